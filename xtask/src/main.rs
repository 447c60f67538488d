//! `cargo xtask`: checks, times and generates inputs, and runs the developers' chores.

mod all;
mod answers;
mod bench;
mod browser;
mod days;
mod generate;
mod table;
mod timing;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use common::app::{self, flag, option};

use days::{DAYS, Day};
use generate::{Random, Size};

fn main() -> ExitCode {
    app::exit(run(&app::parse(command())))
}

fn command() -> Command {
    let day = Arg::new("day").value_name("DAY").help("11 or 17").value_parser(Day::named);
    let subcommand = |name: &'static str, about: &'static str| Command::new(name).about(about);
    Command::new("xtask").bin_name("cargo xtask").arg_required_else_help(true).subcommands([
        subcommand("all", "Solve, check and time every input").args([
            day.clone(),
            option("inputs", "DIR", "A folder that holds dayNN/*.txt [default: inputs]")
                .value_parser(value_parser!(PathBuf)),
            flag("json", "Print one JSON object"),
        ]),
        subcommand("gen", "Print a grid that is shaped like a real input").args([
            day.clone().required(true),
            option("size", "WxH", "Its columns and rows [default: a real input's]")
                .value_parser(value_parser!(Size)),
            option("seed", "N", "The same seed gives the same grid everywhere")
                .value_parser(value_parser!(u64))
                .default_value("1"),
        ]),
        subcommand("bench", "Time the tuned solvers beside the plain ones").arg(day),
        subcommand("browser", "Lint, type-check and test the pages (needs Node and Chromium)"),
        subcommand("pictures", "Take the README's pictures again (needs Node and Chromium)"),
    ])
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let (name, args) = matches.subcommand().context("name a task")?;
    let days = || Vec::from_iter(args.get_one("day").map_or(DAYS, std::slice::from_ref));
    match name {
        "all" => {
            let folder = args.get_one("inputs").cloned().unwrap_or_else(|| root().join("inputs"));
            return all::run(&days(), &folder, args.get_flag("json"));
        }
        "gen" => {
            let day = days()[0];
            let size = args.get_one("size").copied().unwrap_or(day.real_size);
            let mut random = Random::new(*args.get_one("seed").context("no seed")?);
            print((day.lookalike)(size, &mut random))?;
        }
        "bench" => bench::run(&days())?,
        "browser" => browser::test()?,
        _ => browser::take_pictures()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The workspace's folder, wherever the task is run from.
fn root() -> PathBuf {
    let own = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(own);
    root.pop();
    root
}

/// Unlike `print!`, this does not panic on a closed pipe or a full disk.
fn print(text: impl std::fmt::Display) -> Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    let written = write!(stdout, "{text}").and_then(|()| stdout.flush());
    written.context("cannot write to standard output")
}
