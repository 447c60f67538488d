//! Advent of Code 2023 day 17, Clumsy Crucible.
//!
//! A crucible goes from the top left block of a map to the bottom right, and loses the heat of
//! each block that it enters. It moves in straight runs, each at right angles to the last: of 1 to
//! 3 blocks in part 1, and of 4 to 10 in part 2. The answer is the least heat loss.
//!
//! ```
//! let answers = day17::solve(day17::EXAMPLE)?;
//! assert_eq!((answers.part1, answers.part2), (Some(102), Some(94)));
//!
//! // This map is too small for a run of four.
//! assert_eq!(day17::solve("12\n34")?.part2, None);
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! [`simple`] has the whole solution in one plain file.
//! [`Search`] gives routes and cost tables for any [`Crucible`], and [`check`] judges a route.

mod check;
mod costs;
mod crucible;
mod event;
mod route;
mod search;
pub mod simple;
mod trail;

use anyhow::Result;
use indoc::indoc;

pub use check::{Fault, Rule, check};
pub use common::{Axis, Direction, Grid, Position};
pub use costs::Costs;
pub use crucible::Crucible;
pub use event::{Event, Work};
pub use route::{Moves, Route, Run};
pub use search::{Method, Search};

/// The side of every real input.
pub const REAL_SIDE: usize = 141;

/// The puzzle's first worked example.
pub const EXAMPLE: &str = indoc! {"
    2413432311323
    3215453535623
    3255245654254
    3446585845452
    4546657867536
    1438598798454
    4457876987766
    3637877979653
    4654967986887
    4564679986453
    1224686865563
    2546548887735
    4322674655533
"};

/// The worked example that part 2 adds.
pub const SECOND_EXAMPLE: &str = indoc! {"
    111111111111
    999999999991
    999999999991
    999999999991
    999999999991
"};

/// Both parts' least heat loss, or `None` where there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// With runs of 1 to 3 blocks.
    pub part1: Option<u64>,
    /// With runs of 4 to 10 blocks.
    pub part2: Option<u64>,
}

/// Parses `input` and solves both parts, on one thread.
///
/// # Errors
/// If `input` does not hold exactly one grid.
pub fn solve(input: &str) -> Result<Answers> {
    solve_grid(&input.parse()?)
}

/// Solves both parts for a map that is already parsed.
///
/// # Errors
/// If a cell is no digit.
pub fn solve_grid(map: &Grid) -> Result<Answers> {
    let mut search = Search::new(map, Crucible::ORDINARY, Method::Sweep);
    let part1 = search.heat_loss_of(Crucible::ORDINARY)?;
    Ok(Answers { part1, part2: search.heat_loss_of(Crucible::ULTRA)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_of_other_bytes_is_refused() {
        let map = Grid::from_cells(2, b"1234".to_vec()).unwrap();
        assert!(solve_grid(&map).unwrap_err().to_string().contains("not a digit"));
        for &method in Method::ALL {
            let search = || Search::new(&map, Crucible::ORDINARY, method);
            assert!(search().heat_loss().is_err() && search().costs().is_err(), "{method:?}");
        }
    }

    #[test]
    fn the_worked_examples_and_their_transposes() {
        for (example, part1, part2) in [(EXAMPLE, 102, 94), (SECOND_EXAMPLE, 59, 71)] {
            let map: Grid = example.parse().unwrap();
            for map in [map.transposed(), map] {
                let answers = Answers { part1: Some(part1), part2: Some(part2) };
                assert_eq!(solve(&map.to_string()).unwrap(), answers);
                for &method in Method::ALL {
                    let least = |crucible| Search::new(&map, crucible, method).heat_loss().unwrap();
                    assert_eq!(least(Crucible::ORDINARY), answers.part1, "{method:?}");
                    assert_eq!(least(Crucible::ULTRA), answers.part2, "{method:?}");
                }
            }
        }
    }
}
