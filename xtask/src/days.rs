//! The days that are compiled into xtask, for their generators and benchmarks.
//!
//! Any other day needs no entry here: `cargo xtask all` finds it, and runs its program.

use anyhow::{Result, bail};
use app::Random;
use common::Grid;
use day11::{Fate, Simulation};
use day17::{Crucible, Search};

use crate::day::{Case, Day, Generator, Numbers, Solve, Solver};
use crate::generate::{Size, all, city, fill, fuse, serpentine, spiral, uniform};
use crate::name::DayName;

const DAYS: &[Day] = &[DAY_11, DAY_17];

const REAL_CAVERN: Size = Size(10, 10);

const DAY_11: Day = Day {
    number: 11,
    solve: Solve::Digits(day11),
    generator: Some(Generator {
        real_size: REAL_CAVERN,
        generate: |size, random| cavern(size, random).to_string(),
    }),
    bench: BENCH_11,
};

const DAY_17: Day = Day {
    number: 17,
    solve: Solve::Digits(day17),
    generator: Some(Generator {
        real_size: Size(141, 141),
        generate: |size, random| city(size, random).to_string(),
    }),
    bench: BENCH_17,
};

const BENCH_11: &[Case] = &[
    Case::new("like real, both parts", REAL_CAVERN, cavern, day11),
    Case::new("like real, 100 steps", Size(32, 32), cavern, steps::<100>),
    Case::new("like real, 100 steps", Size(100, 100), cavern, steps::<100>),
    Case::new("like real, 100 steps", Size(1000, 1000), cavern, steps::<100>),
    Case::new("all zeros, both parts", Size(1000, 1000), all::<0>, day11),
    Case::new("wide strip, 100 steps", Size(100_000, 2), cavern, steps::<100>),
    Case::new("tall strip, 100 steps", Size(2, 100_000), cavern, steps::<100>),
    Case::new("one cascade, along rows", Size(1000, 1000), fuse::<false>, steps::<1>),
    Case::new("one cascade, along columns", Size(1000, 1000), fuse::<true>, steps::<1>),
];

const BENCH_17: &[Case] = &[
    Case::new("like real", Size(141, 141), city, day17),
    Case::new("like real", Size(446, 446), city, day17),
    Case::new("like real", Size(1410, 1410), city, day17),
    Case::new("uniform", Size(1410, 1410), uniform, day17),
    Case::new("serpentine, along rows", Size(1000, 1000), serpentine::<false>, day17),
    Case::new("serpentine, along columns", Size(1000, 1000), serpentine::<true>, day17),
    Case::new("spiral", Size(1000, 1000), spiral, day17),
    Case::new("all zeros", Size(1000, 1000), all::<0>, day17),
    Case::new("wide strip", Size(100_000, 5), uniform, day17),
    Case::new("tall strip", Size(5, 100_000), uniform, day17),
    Case::new("strip, too thin to sweep", Size(20_000, 47), uniform, day17),
    Case::new("runs of 1 to 11", Size(446, 446), uniform, runs::<1, 11>),
    Case::new("runs of 2 to 20", Size(446, 446), uniform, runs::<2, 20>),
    Case::new("runs of 1 to 282", Size(282, 282), uniform, runs::<1, 282>),
    Case::new("all nines, past 16 bits", Size(8000, 270), all::<9>, day17),
];

pub fn listed(name: DayName) -> Option<&'static Day> {
    DAYS.iter().find(|day| name.year.is_none() && name.number == day.number)
}

fn day11(grid: &Grid, solver: Solver) -> Result<Numbers> {
    let day11::Answers { part1, part2 } = match solver {
        Solver::Tuned => day11::solve_grid(grid)?,
        Solver::Plain => {
            let mut plain = simulation(grid, solver);
            plain.go_to(day11::CHECKPOINT)?;
            day11::Answers { part1: plain.total_flashes(), part2: plain.fate() }
        }
    };
    let part2 = match part2 {
        Fate::InStep(step) => Some(step),
        Fate::Never(_) => None,
        Fate::Undecided(_) => bail!("part 2 is {part2}"),
    };
    Ok([Some(part1.try_into()?), part2])
}

/// Only the flashes in the first steps: a large cavern's part 2 has no end in sight.
fn steps<const STEPS: u64>(grid: &Grid, solver: Solver) -> Result<Numbers> {
    let mut simulation = simulation(grid, solver);
    simulation.go_to(STEPS)?;
    Ok([Some(simulation.total_flashes().try_into()?), None])
}

fn simulation(grid: &Grid, solver: Solver) -> Simulation<'_> {
    match solver {
        Solver::Tuned => Simulation::new(grid, day11::Method::Tuned),
        Solver::Plain => Simulation::new(grid, day11::Method::Plain),
    }
}

/// Energies from 1 to 8. At the real size, drawn until they fall in step when real inputs do.
fn cavern(size: Size, random: &mut Random) -> Grid {
    loop {
        let grid = fill(size, |_, _| random.pick(1..9));
        let fate = || Simulation::new(&grid, day11::Method::Tuned).max_steps(800).fate();
        if size != REAL_CAVERN || matches!(fate(), Fate::InStep(200..)) {
            return grid;
        }
    }
}

fn day17(map: &Grid, solver: Solver) -> Result<Numbers> {
    let plain = |crucible| Search::new(map, crucible, day17::Method::Dijkstra).heat_loss();
    match solver {
        Solver::Tuned => day17::solve_grid(map).map(|answers| [answers.part1, answers.part2]),
        Solver::Plain => Ok([plain(Crucible::ORDINARY)?, plain(Crucible::ULTRA)?]),
    }
}

fn runs<const MIN: usize, const MAX: usize>(map: &Grid, solver: Solver) -> Result<Numbers> {
    let method = match solver {
        Solver::Tuned => day17::Method::Sweep,
        Solver::Plain => day17::Method::Dijkstra,
    };
    Ok([Search::new(map, Crucible::new(MIN, MAX)?, method).heat_loss()?, None])
}
