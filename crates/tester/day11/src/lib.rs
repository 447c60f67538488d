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
use tester::{Ask, Case, Finding, Part, Puzzle, Reply, Solve, Steps, Suspect, Symptom};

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

    /// A fault within a step spoils the example, and one in counting often spoils the level grids.
    /// So either is enough to show that a number follows the answer.
    fn offset(&self, part: Part, errors: &[Option<i128>]) -> Option<i128> {
        let &[on_nines, on_ones, on_example] = errors else { return None };
        if part == Part::One {
            // One step more or less changes the total by less than a flash for each octopus.
            let is_near = on_example.is_some_and(|error| error.abs() < (SIDE * SIDE) as i128);
            return if on_ones == Some(0) || is_near { Some(0) } else { None };
        }
        // The count may be one off.
        if on_example.is_some_and(|error| error.abs() <= 1) {
            return on_example;
        }
        // It may also lack the steps of part 1. But the example's total after 4 steps is just as
        // large, so the number must not be a total, which on the 9s is at least 100.
        let lacks_part_1 =
            on_example.is_some_and(|error| (error + i128::from(CHECKPOINT)).abs() <= 1);
        let may_be_a_total = on_nines.is_some_and(|error| error + 1 >= (SIDE * SIDE) as i128);
        if lacks_part_1 && !may_be_a_total {
            return on_example;
        }
        if on_nines == on_ones { on_nines } else { None }
    }

    fn answer_words(&self) -> &'static [&'static str] {
        &["answer", "result", "solution", "flash"]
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

    fn usual_causes(&self, part: Part, symptom: Symptom) -> &'static [&'static str] {
        advice::usual_causes(part, symptom)
    }

    fn how_to_look_closer(&self, part: Part, case: &Case) -> String {
        advice::how_to_look_closer(part, case)
    }

    fn check_steps(&self, printed: &str, starts: &[Grid]) -> Option<Steps> {
        printed::steps(printed, starts)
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
