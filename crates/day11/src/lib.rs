//! Advent of Code 2021 day 11, Dumbo Octopus.
//!
//! In a step every octopus gains one energy. One that is above 9 flashes and gives one to each
//! neighbour, which may flash in turn. Whoever flashed ends the step at 0. Part 1 counts the
//! flashes in 100 steps, and part 2 is the first step in which all flash.
//!
//! ```
//! use day11::{Cycle, Fate};
//!
//! let answers = day11::solve(day11::EXAMPLE)?;
//! assert_eq!((answers.part1, answers.part2), (1656, Fate::InStep(195)));
//!
//! // Many grids never fall in step, and that is proven, not guessed.
//! assert_eq!(day11::solve("03")?.part2, Fate::Never(Cycle { start: 0, length: 9 }));
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! [`simple`] has the whole solution in one plain file.
//! [`Simulation`] gives any step's grid and total, and [`Cascade`] the waves within one step.

mod cascade;
mod cavern;
pub mod simple;
mod simulation;

use anyhow::Result;
use indoc::indoc;

pub use cascade::{Cascade, Wave};
pub use cavern::Method;
pub use common::{Grid, Position};
pub use simulation::{CHECKPOINT, Cycle, Fate, OutOfSteps, Simulation};

/// The side of every real input.
pub const REAL_SIDE: usize = 10;

/// The puzzle's worked example.
pub const EXAMPLE: &str = indoc! {"
    5483143223
    2745854711
    5264556173
    6141336146
    6357385478
    4167524645
    2176841721
    6882881134
    4846848554
    5283751526
"};

/// Both parts' answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// The flashes in steps 1 to 100.
    pub part1: u128,
    /// Whether and when all flash in one step.
    pub part2: Fate,
}

/// Parses `input` and solves both parts, on one thread and within the default budget of steps.
///
/// # Errors
/// If `input` does not hold exactly one grid. A spent budget is [`Fate::Undecided`], not an error.
pub fn solve(input: &str) -> Result<Answers> {
    solve_grid(&input.parse()?)
}

/// Solves both parts for a grid that is already parsed.
///
/// # Errors
/// If a cell is no digit.
pub fn solve_grid(grid: &Grid) -> Result<Answers> {
    grid.ensure_digits()?;
    let mut simulation = Simulation::new(grid, Method::Tuned);
    simulation.go_to(CHECKPOINT)?;
    Ok(Answers { part1: simulation.total_flashes(), part2: simulation.fate() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_and_its_transpose() {
        let grid: Grid = EXAMPLE.parse().unwrap();
        for grid in [grid.transposed(), grid] {
            let answers = Answers { part1: 1656, part2: Fate::InStep(195) };
            assert_eq!(solve(&grid.to_string()).unwrap(), answers);
            for method in [Method::Tuned, Method::Plain] {
                let mut simulation = Simulation::new(&grid, method);
                for (step, total) in [(10, 204), (100, 1656)] {
                    simulation.go_to(step).unwrap();
                    assert_eq!(simulation.total_flashes(), total);
                }
                assert_eq!(simulation.fate(), answers.part2);
            }
        }
    }

    #[test]
    fn a_grid_of_other_bytes_is_refused() {
        let grid = Grid::from_cells(2, b"12".to_vec()).unwrap();
        assert!(solve_grid(&grid).unwrap_err().to_string().contains("not a digit"));
        assert!(std::panic::catch_unwind(|| Simulation::new(&grid, Method::Plain).step()).is_err());
        assert!(std::panic::catch_unwind(|| Cascade::new(&grid).count()).is_err());
    }

    #[test]
    fn the_small_example_step_by_step() {
        let steps = [
            indoc! {"
                11111
                19991
                19191
                19991
                11111
            "},
            indoc! {"
                34543
                40004
                50005
                40004
                34543
            "},
            indoc! {"
                45654
                51115
                61116
                51115
                45654
            "},
        ];
        let grid = steps[0].parse().unwrap();
        for method in [Method::Tuned, Method::Plain] {
            let mut simulation = Simulation::new(&grid, method);
            for (step, flashes) in [(0, 0), (1, 9), (2, 0)] {
                simulation.go_to(step).unwrap();
                assert_eq!(simulation.grid().to_string(), steps[step as usize]);
                assert_eq!(simulation.flashes(), flashes);
            }
        }
    }
}
