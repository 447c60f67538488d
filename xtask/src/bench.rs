//! `cargo xtask bench`: the tuned solvers beside the plain ones, on generated inputs.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::Grid;
use common::app::Progress;

use crate::days::{Answers, Day, Solver, day11, day11_steps, day17};
use crate::generate::{Random, Size, all, cavern, city, fuse, serpentine, spiral, uniform};
use crate::{print, table, timing};

const TIME_PER_CASE: Duration = Duration::from_millis(500);
/// A branch predictor learns a few small inputs by heart, so a case has about this many cells.
const CELLS_PER_CASE: usize = 400_000;

type Generate = fn(Size, &mut Random) -> Grid;
type Solve = fn(&Grid, Solver) -> Result<Answers>;

/// What it is, its size, how it is made, and what is solved.
pub struct Case(&'static str, Size, Generate, Solve);

pub const DAY11: &[Case] = &[
    Case("lookalike, both parts", Size(10, 10), cavern, day11),
    Case("lookalike, 100 steps", Size(32, 32), cavern, day11_steps::<100>),
    Case("lookalike, 100 steps", Size(100, 100), cavern, day11_steps::<100>),
    Case("lookalike, 100 steps", Size(1000, 1000), cavern, day11_steps::<100>),
    Case("all zeros, both parts", Size(1000, 1000), all::<0>, day11),
    Case("wide strip, 100 steps", Size(100_000, 2), cavern, day11_steps::<100>),
    Case("tall strip, 100 steps", Size(2, 100_000), cavern, day11_steps::<100>),
    Case("one cascade, along rows", Size(1000, 1000), fuse, day11_steps::<1>),
    Case(
        "one cascade, along columns",
        Size(1000, 1000),
        |s, r| fuse(s, r).transposed(),
        day11_steps::<1>,
    ),
];

pub const DAY17: &[Case] = &[
    Case("lookalike", Size(141, 141), city, day17),
    Case("lookalike", Size(446, 446), city, day17),
    Case("lookalike", Size(1410, 1410), city, day17),
    Case("uniform", Size(1410, 1410), uniform, day17),
    Case("serpentine, along rows", Size(1000, 1000), serpentine, day17),
    Case(
        "serpentine, along columns",
        Size(1000, 1000),
        |s, r| serpentine(s, r).transposed(),
        day17,
    ),
    Case("spiral", Size(1000, 1000), spiral, day17),
    Case("all zeros", Size(1000, 1000), all::<0>, day17),
    Case("wide strip", Size(100_000, 5), uniform, day17),
    Case("tall strip", Size(5, 100_000), uniform, day17),
    Case("all nines, past 16 bits", Size(8000, 270), all::<9>, day17),
];

pub fn run(days: &[&Day]) -> Result<()> {
    let progress = Progress::start();
    let head = ["Day", "Input", "Size", "Grids", "Tuned", "Per cell", "Plain", "Ratio"];
    let mut lines = vec![head.map(String::from)];
    for day in days {
        for case @ Case(name, size, ..) in day.bench {
            progress.show(|| format!("day {}: {name}, {size}", day.number));
            let cells = size.0 * size.1;
            let grids = (CELLS_PER_CASE / cells).clamp(1, 256);
            let [tuned, plain] = case.medians(grids)?;
            lines.push([
                day.number.to_string(),
                name.to_string(),
                size.to_string(),
                grids.to_string(),
                timing::format(tuned),
                format!("{:.1} ns", tuned.as_nanos() as f64 / cells as f64),
                timing::format(plain),
                format!("{:.1}x", plain.div_duration_f64(tuned)),
            ]);
        }
    }
    progress.clear();
    let (table, level) = (table::format(b"<<>>>>>>", &lines), timing::vector_level());
    print(format!("{table}\nVector level: {level}. Times are medians on one core, with parsing.\n"))
}

impl Case {
    /// The tuned solver's time for a grid and the plain one's. They take turns, so noise hits both.
    fn medians(&self, grids: usize) -> Result<[Duration; 2]> {
        let Self(name, size, generate, solve) = *self;
        let mut random = Random::new(1);
        let texts = Vec::from_iter((0..grids).map(|_| generate(size, &mut random).to_string()));
        let (mut times, mut agree) = ([Vec::new(), Vec::new()], true);
        timing::repeat(TIME_PER_CASE, || {
            let [tuned, plain] = [Solver::Tuned, Solver::Plain].map(|solver| {
                let solve_all = || texts.iter().map(|text| solve(&text.parse()?, solver)).collect();
                let (answers, time): (Result<Vec<_>>, _) = timing::time(solve_all);
                times[solver as usize].push(time / grids as u32);
                answers.ok()
            });
            agree &= tuned.is_some() && tuned == plain;
        });
        ensure!(agree, "the solvers fail or disagree on {name}, {size}");
        Ok(times.map(timing::median))
    }
}
