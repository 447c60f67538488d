//! Day 11 for `--test` and `--guess`: its mistakes, and the grids that show them.

mod catalogue;
mod counting;
mod grids;
mod model;
mod probes;

use anyhow::{Result, bail};
use day11::{CHECKPOINT, Fate, Grid, Method, Simulation};
use tester::{Case, Part, Puzzle};

use crate::options::DAY;
use grids::{EARLY, LATE, example, level};
use model::LAST_STEP;

const TOO_MANY: &str = "The usual causes are an octopus that gains energy after its flash, \
    flashes twice in a step, or flashes at 9";
const TOO_FEW: &str = "The usual causes are a cascade that ends too soon, a neighbour that is \
    left out, and a test for exactly 10 that an energy can jump past";
const COMPARE: &str = "Print its grid after each step, and compare that with the working";

pub fn puzzle() -> Puzzle {
    Puzzle {
        day: DAY,
        example: day11::EXAMPLE,
        sides: [10, 10],
        solve,
        is_fair,
        unlike_real,
        first_grids: |_| vec![level(9), level(1), example()],
        follows,
        answer_words: &["answer", "result", "solution", "flash"],
        probes: probes::probes,
        random_grid: grids::random,
        suspects: catalogue::catalogue().suspects(),
        max_model_cells: 20 * 20,
        working: |part, answer| {
            format!("--part {} --trace --steps {}", part.number(), [CHECKPOINT, answer][part])
        },
        if_too_high: [TOO_MANY, COMPARE],
        if_too_low: [TOO_FEW, COMPARE],
    }
}

fn solve(grid: &Grid, part: Part) -> Result<Option<u64>> {
    let mut simulation = Simulation::new(grid, Method::Tuned);
    if part == Part::One {
        simulation.go_to(CHECKPOINT)?;
        return Ok(Some(simulation.total_flashes().try_into()?));
    }
    match simulation.fate() {
        Fate::InStep(step) => Ok(Some(step)),
        Fate::Never(_) => Ok(None),
        undecided @ Fate::Undecided(_) => bail!("part 2 is {undecided}"),
    }
}

fn is_fair(grid: &Grid) -> bool {
    let fate = || Simulation::new(grid, Method::Tuned).max_steps(LAST_STEP).fate();
    grid.width() == 10 && matches!(fate(), Fate::InStep(_))
}

fn unlike_real(case: &Case) -> Option<&'static str> {
    match case.answers[Part::Two] {
        ..=CHECKPOINT => Some(EARLY),
        1000.. => Some(LATE),
        _ => None,
    }
}

/// A fault within a step spoils the example, and one in counting often spoils the level grids.
fn follows(part: Part, errors: &[Option<i128>]) -> Option<i128> {
    let &[nines, ones, example] = errors else { return None };
    match part {
        // One step more or less is at most 100 flashes.
        Part::One => (ones == Some(0) || example.is_some_and(|it| it.abs() < 100)).then_some(0),
        Part::Two => {
            let on_example = example.filter(|it| it.abs() <= 1 || (it + 100).abs() <= 1);
            on_example.or(nines.filter(|_| nines == ones))
        }
    }
}

#[cfg(test)]
mod tests;
