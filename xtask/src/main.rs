//! `cargo xtask`: makes days, checks, times and generates inputs, and runs the developers' chores.

mod all;
mod bench;
mod browser;
mod day;
mod days;
mod generate;
mod name;
mod new;
mod table;
mod timing;
mod workspace;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use app::Random;
use clap::{Parser, value_parser};

use generate::Size;
use name::DayName;
use workspace::root;

#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Task {
    /// Make a crate and a folder of inputs for another day
    New {
        /// Its number, from 1 to 25
        #[arg(value_parser = value_parser!(u8).range(1..=25))]
        day: u8,
        /// Put the year in its name, as in day11-2023
        #[arg(long, value_parser = value_parser!(u16).range(2015..=9999))]
        year: Option<u16>,
    },
    /// Solve, check and time every input
    All {
        /// A day, such as 11, or 11-2023 if its name has a year
        #[arg(value_parser = workspace::day)]
        day: Option<DayName>,
        /// A folder that holds dayNN/*.txt, or for one DAY, *.txt [default: inputs]
        #[arg(long, value_name = "DIR")]
        inputs: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print a grid that is shaped like a real input
    Gen {
        /// A day, such as 11, or 11-2023 if its name has a year
        #[arg(value_parser = workspace::day)]
        day: DayName,
        /// Its columns and rows [default: a real input's]
        #[arg(long, value_name = "WxH")]
        size: Option<Size>,
        /// The same seed gives the same grid everywhere
        #[arg(long, value_name = "N", default_value = "1")]
        seed: u64,
    },
    /// Time the tuned solvers beside the plain ones
    Bench {
        /// A day, such as 11, or 11-2023 if its name has a year
        #[arg(value_parser = workspace::day)]
        day: Option<DayName>,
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
        Task::New { day, year } => new::run(DayName { year, number: day, is_padded: false })?,
        Task::All { day, inputs, json } => return all::run(day, inputs, json),
        Task::Gen { day, size, seed } => {
            let input = generated(day, size, seed)?;
            app::print(|out| write!(out, "{input}"))?;
        }
        Task::Bench { day: Some(day) } => bench::run(&[day])?,
        Task::Bench { day: None } => bench::run(&workspace::days()?)?,
        Task::Browser => browser::npm_run(&root(), &["lint", "types", "test"])?,
        Task::Pictures => browser::npm_run(&root(), &["pictures"])?,
    }
    Ok(ExitCode::SUCCESS)
}

fn generated(day: DayName, size: Option<Size>, seed: u64) -> Result<String> {
    let generator = days::listed(day).and_then(|day| day.generator.as_ref());
    let Some(generator) = generator else { bail!("{day} has no generator") };
    Ok((generator.generate)(size.unwrap_or(generator.real_size), &mut Random::new(seed)))
}
