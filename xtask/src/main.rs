//! `cargo xtask`: checks, times and generates inputs, and runs the developers' chores.

mod all;
mod bench;
mod browser;
mod days;
mod generate;
mod table;
mod timing;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use app::Random;
use clap::Parser;

use days::Day;
use generate::Size;

#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Task {
    /// Solve, check and time every input
    All {
        #[arg(value_parser = Day::named, help = Day::numbers(" or "))]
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
        #[arg(value_parser = Day::named, help = Day::numbers(" or "))]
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
        #[arg(value_parser = Day::named, help = Day::numbers(" or "))]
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
            return all::run(Day::or_all(day), &inputs.unwrap_or(root().join("inputs")), json);
        }
        Task::Gen { day, size, seed } => {
            let grid = (day.generate)(size.unwrap_or(day.real_size), &mut Random::new(seed));
            app::print(|out| write!(out, "{grid}"))?;
        }
        Task::Bench { day } => bench::run(Day::or_all(day))?,
        Task::Browser => browser::npm_run(&root(), &["lint", "types", "test"])?,
        Task::Pictures => browser::npm_run(&root(), &["pictures"])?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The workspace's folder, wherever the task is run from.
fn root() -> PathBuf {
    let own = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(own).with_file_name("")
}
