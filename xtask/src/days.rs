//! The one place that lists the days.

use anyhow::{Context, Result, bail};
use common::Grid;
use day11::{Fate, Simulation};
use day17::{Crucible, Search};

use crate::bench::{self, Case};
use crate::generate::{self, Random, Size};

/// Both parts, with `None` for a proven "none".
pub type Answers = [Option<u64>; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Solver {
    Tuned,
    Plain,
}

#[derive(Clone)]
pub struct Day {
    pub number: u8,
    pub solve: fn(&Grid, Solver) -> Result<Answers>,
    pub real_size: Size,
    pub lookalike: fn(Size, &mut Random) -> Grid,
    pub bench: &'static [Case],
}

pub const DAYS: &[Day] = &[
    Day {
        number: 11,
        solve: day11,
        real_size: generate::REAL_CAVERN,
        lookalike: generate::cavern,
        bench: bench::DAY11,
    },
    Day {
        number: 17,
        solve: day17,
        real_size: Size(141, 141),
        lookalike: generate::city,
        bench: bench::DAY17,
    },
];

impl Day {
    /// From `11` or `day11`.
    pub fn named(name: &str) -> Result<Self> {
        let number = name.strip_prefix("day").unwrap_or(name).parse().ok();
        DAYS.iter()
            .find(|day| Some(day.number) == number)
            .cloned()
            .context("the days are 11 and 17")
    }
}

pub fn day11(grid: &Grid, solver: Solver) -> Result<Answers> {
    let mut simulation = simulation(grid, solver);
    simulation.go_to(day11::CHECKPOINT)?;
    let part1 = Some(simulation.total_flashes().try_into()?);
    match simulation.fate() {
        Fate::InStep(step) => Ok([part1, Some(step)]),
        Fate::Never(_) => Ok([part1, None]),
        undecided @ Fate::Undecided(_) => bail!("part 2 is {undecided}"),
    }
}

/// Only the flashes in the first steps: a large cavern's part 2 has no end in sight.
pub fn day11_steps<const STEPS: u64>(grid: &Grid, solver: Solver) -> Result<Answers> {
    let mut simulation = simulation(grid, solver);
    simulation.go_to(STEPS)?;
    Ok([Some(simulation.total_flashes().try_into()?), None])
}

fn simulation(grid: &Grid, solver: Solver) -> Simulation<'_> {
    let method = match solver {
        Solver::Tuned => day11::Method::Tuned,
        Solver::Plain => day11::Method::Plain,
    };
    Simulation::new(grid, method)
}

pub fn day17(map: &Grid, solver: Solver) -> Result<Answers> {
    if solver == Solver::Tuned {
        return day17::solve_grid(map).map(|answers| [answers.part1, answers.part2]);
    }
    let least = |crucible| Search::new(map, crucible, day17::Method::Dijkstra).heat_loss();
    Ok([least(Crucible::ORDINARY)?, least(Crucible::ULTRA)?])
}
