//! `cargo xtask bench`: the tuned solvers beside the plain ones, on generated inputs.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use anyhow::{Result, ensure};
use app::timing::{median, repeat, time};
use app::{Progress, Random};

use crate::day::{Case, Day, Solver};
use crate::name::DayName;
use crate::{days, table, timing};

const TIME_PER_CASE: Duration = Duration::from_millis(500);
/// A branch predictor learns a few small inputs by heart, so a case has about this many cells.
const CELLS_PER_CASE: usize = 400_000;

pub fn run(names: &[DayName]) -> Result<()> {
    let has_cases = |day: &&Day| !day.bench.is_empty();
    let days: Vec<&Day> =
        names.iter().filter_map(|&name| days::listed(name)).filter(has_cases).collect();
    ensure!(!days.is_empty(), "that day has no benchmarks; `cargo xtask all` times it");

    let progress = Progress::start();
    let head = ["Day", "Input", "Size", "Grids", "Tuned", "Per cell", "Plain", "Ratio"];
    let mut lines = vec![head.map(String::from)];
    for day in days {
        for case @ Case { name, size, .. } in day.bench {
            progress.show(|| format!("day {}: {name}, {size}", day.number));
            let cells = size.0 * size.1;
            let grids = (CELLS_PER_CASE / cells).clamp(1, 256);
            let [tuned, plain] = case.medians(grids)?;
            let per_cell = format!("{:.1} ns", tuned.as_nanos() as f64 / cells as f64);
            let ratio = format!("{:.1}x", plain.div_duration_f64(tuned));
            let [tuned, plain] = [tuned, plain].map(timing::format);
            let line: [&dyn Display; 8] =
                [&day.number, name, size, &grids, &tuned, &per_cell, &plain, &ratio];
            lines.push(line.map(|cell| cell.to_string()));
        }
    }
    progress.clear();
    let (table, level) = (table::format(b"<<>>>>>>", &lines), timing::vector_level());
    let method = "Times are medians on one core, with parsing.";
    app::print(|out| writeln!(out, "{table}\nVector level: {level}. {method}"))
}

impl Case {
    /// The tuned solver's time for a grid and the plain one's. They take turns, so noise hits both.
    fn medians(&self, grids: usize) -> Result<[Duration; 2]> {
        let Self { name, size, generate, solve } = *self;
        let mut random = Random::new(1);
        let texts: Vec<_> = (0..grids).map(|_| generate(size, &mut random).to_string()).collect();
        let mut times = [Vec::new(), Vec::new()];
        repeat(TIME_PER_CASE, || {
            let [tuned, plain] = [Solver::Tuned, Solver::Plain].map(|solver| {
                let solve_all = || texts.iter().map(|text| solve(&text.parse()?, solver)).collect();
                let (answers, taken): (Result<Vec<_>>, _) = time(solve_all);
                times[solver as usize].push(taken / grids as u32);
                answers.ok()
            });
            let agree = tuned.is_some() && tuned == plain;
            ensure!(agree, "the solvers fail or disagree on {name}, {size}");
            Ok(())
        })?;
        Ok(times.map(median))
    }
}
