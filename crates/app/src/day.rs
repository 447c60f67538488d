//! The whole program of a day that has only a function to solve it.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use crate::answer::SolveText;
use crate::args::{Args, parse};
use crate::input::Source;
use crate::message::exit;
use crate::output::print;

/// Print the answers to both parts
#[derive(Parser)]
struct Options {
    // `parse` adds its help, which names the day.
    input: Option<PathBuf>,
    /// Solve the worked example
    #[arg(long, conflicts_with = "input")]
    example: bool,
}

/// Such a day's `main`: chooses the input as the other days do, and prints both answers.
pub fn run_day(day: u8, example: &str, solve: SolveText) -> ExitCode {
    // Clap wants a name that lasts as long as the program.
    let name: &str = format!("day{day}").leak();
    match parse(Options::command().name(name).bin_name(name)) {
        Ok(options) => exit(run(options, day, example, solve)),
        Err(status) => status,
    }
}

fn run(options: Options, day: u8, example: &str, solve: SolveText) -> Result<ExitCode> {
    let args = Args { input: options.input, example: options.example, ..Args::default() };
    let source = Source::choose(&args, day);
    let text = source.text(example)?;
    let answers = solve.answers(&text).with_context(|| source.name())?;
    print(|out| {
        for (part, answer) in (1..).zip(answers) {
            // A picture starts on a line of its own, so that its rows line up.
            let gap = if answer.contains('\n') { '\n' } else { ' ' };
            writeln!(out, "Part {part}:{gap}{answer}")?;
        }
        Ok(())
    })?;
    Ok(ExitCode::SUCCESS)
}
