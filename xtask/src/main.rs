//! `cargo xtask`: checks, times and generates inputs, and runs the developers' chores.

mod all;
mod bench;
mod browser;
mod day;
mod days;
mod generate;
mod table;
mod timing;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use app::Random;
use clap::Parser;

use day::Day;
use generate::Size;

#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Task {
    /// Solve, check and time every input
    All {
        #[arg(value_parser = days::named, help = days::numbers("or"))]
        day: Option<&'static Day>,
        /// A folder that holds dayNN/*.txt, or for one DAY, *.txt [default: inputs]
        #[arg(long, value_name = "DIR")]
        inputs: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print a grid that is shaped like a real input
    Gen {
        #[arg(value_parser = days::named, help = days::numbers("or"))]
        day: &'static Day,
        /// Its columns and rows [default: a real input's]
        #[arg(long, value_name = "WxH")]
        size: Option<Size>,
        /// The same seed gives the same grid everywhere
        #[arg(long, value_name = "N", default_value = "1")]
        seed: u64,
    },
    /// Time the tuned solvers beside the plain ones
    Bench {
        #[arg(value_parser = days::named, help = days::numbers("or"))]
        day: Option<&'static Day>,
    },
    /// Lint, type-check and test the pages (needs Node and Chromium)
    Browser,
    /// Take the README's pictures again (needs Node and Chromium)
    Pictures,
}

fn main() -> ExitCode {
    app::main(run)
}

fn run(task: Task) -> Result<ExitCode> {
    match task {
        Task::All { day, inputs, json } => {
            let days = days::one_or_all(day);
            let own_folder = root().join("inputs");
            if inputs.is_none() {
                all::note_days_without_inputs(days, &own_folder);
            }
            let folder = inputs.unwrap_or(own_folder);
            return all::run(days, &folder, json);
        }
        Task::Gen { day, size, seed } => {
            let input = generated(day, size, seed)?;
            app::print(|out| write!(out, "{input}"))?;
        }
        Task::Bench { day } => bench::run(days::one_or_all(day))?,
        Task::Browser => browser::npm_run(&root(), &["lint", "types", "test"])?,
        Task::Pictures => browser::npm_run(&root(), &["pictures"])?,
    }
    Ok(ExitCode::SUCCESS)
}

fn generated(day: &Day, size: Option<Size>, seed: u64) -> Result<String> {
    let Some(generator) = &day.generator else { bail!("day {} has no generator", day.number) };
    Ok((generator.generate)(size.unwrap_or(generator.real_size), &mut Random::new(seed)))
}

/// The workspace's folder, wherever the task is run from.
fn root() -> PathBuf {
    let own = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(own).with_file_name("")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stand_in(input: &str) -> Result<(usize, &str)> {
        Ok((input.len(), input))
    }

    #[test]
    fn gen_and_bench_say_that_a_day_has_neither() {
        let day = Day::new(99, &stand_in);
        assert_eq!(generated(&day, None, 1).unwrap_err().to_string(), "day 99 has no generator");
        assert_eq!(
            bench::run(&[day]).unwrap_err().to_string(),
            "day 99 has no benchmarks; `cargo xtask all 99` times it"
        );
    }
}
