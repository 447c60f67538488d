//! Making a grid small and plain, while it stays fair and still shows a fault.

use common::{Grid, Position};

use crate::puzzle::{Case, Puzzle};

/// How many grids each of the two stages may try. A model is quick, and a user's solver is not.
pub const WITH_A_MODEL: usize = 300;
pub const WITH_A_SOLVER: usize = 25;

/// A grid with a longer side is cut to two thirds at once, and is too large to print.
pub const LARGE: usize = 30;

/// First drops rows and columns, and then simplifies digits, for as long as the grid `shows` it.
pub fn shrink(
    puzzle: &Puzzle,
    mut case: Case,
    tries: usize,
    mut shows: impl FnMut(&Case) -> bool,
) -> Case {
    let oddity = (puzzle.oddity)(&case);
    let fair = |grid| puzzle.case(grid).filter(|case| (puzzle.oddity)(case) == oddity);

    let mut left = tries;
    loop {
        let candidates = smaller(&case.grid).into_iter().filter_map(fair).take(left);
        match candidates.inspect(|_| left -= 1).find(&mut shows) {
            Some(smaller) => case = smaller,
            None => break,
        }
    }

    // Whole rows first, and then single cells.
    let (side, mut left) = (case.grid.width(), tries);
    let stretches =
        [side, 1].map(|length| (0..side * side).step_by(length).map(move |at| at..at + length));
    for stretch in stretches.into_iter().flatten().filter(|_| side <= LARGE) {
        for &digit in puzzle.plain_digits {
            let mut cells = case.grid.cells().to_vec();
            cells[stretch.clone()].fill(digit);
            if left == 0 || cells == case.grid.cells() {
                break;
            }
            let plainer = Grid::new(side, cells).ok().and_then(fair).inspect(|_| left -= 1);
            if let Some(plainer) = plainer.filter(&mut shows) {
                case = plainer;
                break;
            }
        }
    }
    case
}

/// A square grid without some rows and as many columns, in each of a few ways.
fn smaller(grid: &Grid) -> Vec<Grid> {
    let side = grid.width();
    let (cut, starts) = match side / 3 {
        third if side > LARGE => (third, vec![side - third, 0, third]),
        _ => (1, Vec::from_iter((0..side).rev())),
    };
    let without = |(left, top): (usize, usize)| {
        let stays = |at: &Position| {
            !(left..left + cut).contains(&at.x) && !(top..top + cut).contains(&at.y)
        };
        Grid::new(side - cut, grid.positions().filter(stays).map(|at| grid[at]).collect()).ok()
    };
    // The cuts along the diagonal come first, so that a few tries reach every row and column.
    let shifted = |by| starts.iter().copied().zip(starts.iter().copied().cycle().skip(by));
    (0..starts.len()).flat_map(shifted).filter_map(without).collect()
}
