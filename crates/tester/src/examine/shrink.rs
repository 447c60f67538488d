//! Making a grid small and level, for as long as the solver still goes wrong on it in the same way.

use anyhow::Result;
use common::{Grid, Position};
use itertools::Itertools;

use super::trial::{Trial, Try};
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::Case;

/// A grid with a longer side is large: it is too wide to print beside its route, and a solver may
/// need far longer for it than for a probe.
pub const LARGE: usize = 32;
/// More runs gain little, and a solver that is built anew for each takes seconds.
const MAX_RUNS: usize = 20;

/// The try on the simplest grid that was found, of those that are `allowed`.
pub fn simplest(
    trial: &mut Trial,
    part: Part,
    miss: Try,
    allowed: &dyn Fn(&Case) -> bool,
) -> Result<Try> {
    // Each further miss would use up the whole time limit.
    if miss.reply(part) == Reply::Stopped {
        return Ok(miss);
    }
    let mut shrinker = Shrinker { trial, part, miss, allowed, runs_left: MAX_RUNS };
    while shrinker.make_smaller()? {}
    shrinker.make_level()?;
    Ok(shrinker.miss)
}

struct Shrinker<'a, 'b> {
    trial: &'a mut Trial<'b>,
    part: Part,
    /// The simplest miss so far.
    miss: Try,
    allowed: &'a dyn Fn(&Case) -> bool,
    runs_left: usize,
}

impl Shrinker<'_, '_> {
    /// Cuts out some rows and the same columns: at the grid's end, its start or its middle.
    fn make_smaller(&mut self) -> Result<bool> {
        let works_at_any_side = self.trial.side == self.trial.puzzle.example_side();
        let grid = self.miss.case.grid.clone();
        let side = grid.width();
        // Cutting two rows at a time gets from the example to the smallest grids within the runs.
        let cut = if side > LARGE { side / 3 } else { 2 };
        if !works_at_any_side || side <= cut {
            return Ok(false);
        }
        for start in [side - cut, 0, (side - cut) / 2] {
            let gap = start..start + cut;
            let is_kept = |at: &Position| !gap.contains(&at.x) && !gap.contains(&at.y);
            let cells = grid.positions().filter(is_kept).map(|at| grid[at]).collect();
            if self.take_if_alike(&Grid::new(side - cut, cells)?)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sets ever shorter stretches of cells to the grid's most common digit.
    fn make_level(&mut self) -> Result<()> {
        let side = self.miss.case.grid.width();
        if side > LARGE {
            return Ok(());
        }
        let counts = self.miss.case.grid.cells().iter().copied().counts();
        let level = (1..=9).max_by_key(|digit| counts.get(digit)).expect("there are digits");
        let (half_the_grid, two_rows, half_a_row) = (side * side / 2, 2 * side, side / 2);
        for length in [half_the_grid, two_rows, half_a_row, 1] {
            for start in (0..side * side).step_by(length.max(1)) {
                let mut cells = self.miss.case.grid.cells().to_vec();
                let end = cells.len().min(start + length);
                cells[start..end].fill(level);
                self.take_if_alike(&Grid::new(side, cells)?)?;
            }
        }
        Ok(())
    }

    /// Tries a grid, and keeps it if the solver goes wrong on it in the same way.
    fn take_if_alike(&mut self, grid: &Grid) -> Result<bool> {
        if self.runs_left == 0 || *grid == self.miss.case.grid {
            return Ok(false);
        }
        let Some(case) = self.trial.puzzle.case(grid) else { return Ok(false) };
        // The report gives this grid's answer.
        if !(self.allowed)(&case) || self.trial.shares_an_answer_with_input(&case) {
            return Ok(false);
        }

        self.runs_left -= 1;
        let seen = self.trial.try_once(self.part, &case, "shrinking")?;
        let is_alike = match seen.reply(self.part) {
            Reply::Number(_) => seen.compared(self.part) == self.miss.compared(self.part),
            Reply::NoNumber => {
                self.miss.reply(self.part) == Reply::NoNumber
                    && seen.error_lines.last() == self.miss.error_lines.last()
            }
            Reply::Stopped => {
                self.runs_left = 0;
                false
            }
        };
        if is_alike {
            self.miss = seen;
        }
        Ok(is_alike)
    }
}
