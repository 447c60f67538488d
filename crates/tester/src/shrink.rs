//! Making a grid small and level, for as long as it still shows a fault.

use anyhow::Result;
use common::{Grid, Position};
use itertools::Itertools;

/// A grid with a longer side is too large to print, and loses a third of its rows at a time.
pub const LARGE: usize = 32;

pub fn shrink(mut grid: Grid, mut shows_fault: impl FnMut(&Grid) -> Result<bool>) -> Result<Grid> {
    let mut candidates = smaller(&grid).into_iter();
    while let Some(candidate) = candidates.next() {
        if shows_fault(&candidate)? {
            candidates = smaller(&candidate).into_iter();
            grid = candidate;
        }
    }

    // Ever shorter stretches of cells are set to the grid's most common digit.
    let (side, counts) = (grid.width(), grid.cells().iter().copied().counts());
    let level = (1..=9).max_by_key(|digit| counts.get(digit)).expect("there are digits");
    for length in [side * side / 2, 2 * side, side / 2, 1] {
        for start in (0..side * side).step_by(length.max(1)).filter(|_| side <= LARGE) {
            let mut cells = grid.cells().to_vec();
            cells.iter_mut().skip(start).take(length).for_each(|cell| *cell = level);
            let candidate = Grid::new(side, cells)?;
            if candidate != grid && shows_fault(&candidate)? {
                grid = candidate;
            }
        }
    }
    Ok(grid)
}

/// A square grid without some rows and the same columns: at its end, its start or its middle.
fn smaller(grid: &Grid) -> Vec<Grid> {
    let side = grid.width();
    let cut = if side > LARGE { side / 3 } else { 2.min(side) };
    let without = |start: usize| {
        let is_kept =
            |at: &Position| ![at.x, at.y].iter().any(|it| (start..start + cut).contains(it));
        Grid::new(side - cut, grid.positions().filter(is_kept).map(|at| grid[at]).collect()).ok()
    };
    [side - cut, 0, (side - cut) / 2].into_iter().filter_map(without).collect()
}
