//! Day 11 for `--test`, `--guess` and `--check`: its mistakes, and the evidence for each.
//!
//! | A solver prints | Which is judged in |
//! |---|---|
//! | Its grids | `printed`, and `wrong_count` if they are right and its answer is not |
//! | Only an answer | `counting` and `probes`, from its `replies` on chosen `grids` |
//!
//! Both compare it with a `model` that has a `catalogue` of mistakes. Where none fits, there is
//! `advice`.

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

pub mod advice;
pub mod catalogue;
pub mod check;
mod counting;
mod grids;
pub mod model;
pub mod printed;
mod probes;
mod replies;
mod wrong_count;

use anyhow::Result;
use tester::{Ask, Case, Finding, Part, Puzzle, Reply, Solve, Steps, Stepwise, Suspect};

use common::Grid;
use grids::{EARLY, LATE, LATE_STEP, SIDE, example, level};
use model::{CHECKPOINT, LAST_STEP};

pub struct Day11 {
    pub solve: Solve,
}

impl Puzzle for Day11 {
    fn day(&self) -> u8 {
        11
    }

    fn example(&self) -> Grid {
        example()
    }

    fn real_side(&self) -> usize {
        SIDE
    }

    fn solve(&self, grid: &Grid, part: Part) -> Result<Option<u64>> {
        (self.solve)(grid, part)
    }

    fn is_fair(&self, grid: &Grid) -> bool {
        if grid.width() != SIDE {
            return false;
        }
        matches!(self.solve(grid, Part::Two), Ok(Some(..=LAST_STEP)))
    }

    fn unlike_real(&self, case: &Case) -> Option<&'static str> {
        match case.answers[Part::Two] {
            ..=CHECKPOINT => Some(EARLY),
            LATE_STEP.. => Some(LATE),
            _ => None,
        }
    }

    fn first_grids(&self, _side: usize) -> Vec<Grid> {
        vec![level(9), level(1), example()]
    }

    fn probe(&self, part: Part, _only_side: Option<usize>, ask: Ask) -> Vec<Finding> {
        probes::probes(part, ask)
    }

    fn random_grid(&self, random: &mut app::Random, _side: usize) -> Grid {
        grids::random(random, self.solve)
    }

    fn suspects(&self) -> Vec<Suspect> {
        catalogue::catalogue().suspects()
    }

    fn max_model_cells(&self) -> usize {
        printed::MAX_MODEL_CELLS
    }

    fn how_to_look_closer(&self, _part: Part, _case: &Case) -> String {
        advice::PRINT_THE_STEPS.to_owned()
    }

    fn stepwise(&self) -> Option<&dyn Stepwise> {
        Some(self)
    }
}

impl Stepwise for Day11 {
    fn steps(&self, printed: &str, starts: &[Grid]) -> Option<Steps> {
        printed::steps(printed, starts)
    }

    fn small_example(&self) -> Grid {
        grids::small_example()
    }

    fn simple_grids(&self) -> Vec<Grid> {
        grids::few_flashes()
    }

    fn explain_count(
        &self,
        part: Part,
        case: &Case,
        last_right: u64,
        reply: Reply,
    ) -> Option<Finding> {
        wrong_count::explain_count(part, case, last_right, reply)
    }
}
