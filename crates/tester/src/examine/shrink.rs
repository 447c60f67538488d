//! Making a grid small and level, for as long as the solver still goes wrong on it in the same way.

use anyhow::Result;
use common::{Grid, Position};
use itertools::Itertools;

use super::attempt::Attempt;
use super::trial::Trial;
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::{Case, LARGE};

/// More runs gain little, and a solver that is built anew for each takes seconds.
const MAX_RUNS: usize = 20;

/// The attempt on the simplest grid that was found, of those that are allowed.
pub fn simplest(
    trial: &mut Trial,
    part: Part,
    mut miss: Attempt,
    is_allowed: &dyn Fn(&Case) -> bool,
) -> Result<Attempt> {
    let works_at_any_side = trial.setup.on_small_grid.is_none();
    let mut candidates = simpler_grids(&miss.case.grid, works_at_any_side).into_iter();
    let mut runs = 0;
    // After a run that was stopped, each further one could use up the whole time limit.
    let mut is_stopped = miss.reply(part) == Reply::Stopped;
    while runs < MAX_RUNS && !is_stopped {
        let Some(grid) = candidates.next() else { break };
        let Some(case) = trial.puzzle.case(&grid).filter(is_allowed) else { continue };
        // The report gives this grid's answer.
        if grid == miss.case.grid || trial.shares_an_answer_with_input(&case) {
            continue;
        }
        runs += 1;
        let attempt = trial.ask_once(part, &case, &trial.setup.form.save(&grid), "shrinking")?;
        is_stopped = attempt.reply(part) == Reply::Stopped;
        if is_alike(&attempt, &miss, part) {
            candidates = simpler_grids(&grid, works_at_any_side).into_iter();
            miss = attempt;
        }
    }
    Ok(miss)
}

fn is_alike(attempt: &Attempt, miss: &Attempt, part: Part) -> bool {
    match attempt.reply(part) {
        Reply::Number(_) => attempt.compared(part) == miss.compared(part),
        reply => reply == miss.reply(part) && attempt.last_lines.last() == miss.last_lines.last(),
    }
}

/// The boldest changes come first.
fn simpler_grids(grid: &Grid, may_be_smaller: bool) -> Vec<Grid> {
    let side = grid.width();
    let mut grids = Vec::new();
    // Cutting two rows at a time gets from the example to the smallest grids within the runs.
    let cut = if side > LARGE { side / 3 } else { 2 };
    if may_be_smaller && side > cut {
        for start in [side - cut, 0, (side - cut) / 2] {
            let gap = start..start + cut;
            let is_kept = |at: &Position| !gap.contains(&at.x) && !gap.contains(&at.y);
            let cells = grid.positions().filter(is_kept).map(|at| grid[at]).collect();
            grids.extend(Grid::new(side - cut, cells));
        }
    }
    if side > LARGE {
        return grids;
    }

    // Ever shorter stretches of cells get the grid's most common digit.
    let counts = grid.cells().iter().copied().counts();
    let level = (1..=9).max_by_key(|digit| counts.get(digit)).expect("there are digits");
    let (half_the_grid, two_rows, half_a_row) = (side * side / 2, 2 * side, side.div_ceil(2));
    for length in [half_the_grid, two_rows, half_a_row] {
        for start in (0..side * side).step_by(length) {
            let mut cells = grid.cells().to_vec();
            cells[start..(start + length).min(side * side)].fill(level);
            grids.extend(Grid::new(side, cells));
        }
    }
    grids
}
