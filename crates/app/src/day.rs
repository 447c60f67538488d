//! The whole program of a day that has only functions to solve it.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, Parser, value_parser};

use crate::answer::{SolveText, tidy};
use crate::args::{Args, parse};
use crate::input::Source;
use crate::message::exit;
use crate::output::print;
use crate::timing;

/// Print the answers to both parts
#[derive(Parser)]
struct Options {
    // `parse` adds its help, which names the day.
    input: Option<PathBuf>,
    /// Solve the worked example
    #[arg(long, conflicts_with = "input")]
    example: bool,
    /// Solve one part only
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// Report to `cargo xtask all`, in lines of `Timed`
    #[arg(long, hide = true)]
    timed: bool,
}

/// What a program tells `cargo xtask all` about one of its functions, as a line of JSON: its
/// answers, each with the number of its part, and its time, or else its error.
pub type Timed = Result<(Vec<(usize, String)>, Duration), String>;

/// One of a day's functions, with the parts that it answers.
///
/// The input lasts as long as the program, so that an answer may borrow from it.
struct Function<'a> {
    parts: &'a [u8],
    call: &'a dyn Fn(&'static str) -> Result<Vec<String>>,
}

/// The `main` of a day that has a function for each part. `name` is that of its crate.
pub fn run_parts<Answer1: Display, Answer2: Display>(
    name: &'static str,
    example: &str,
    part1: impl Fn(&'static str) -> Result<Answer1>,
    part2: impl Fn(&'static str) -> Result<Answer2>,
) -> ExitCode {
    let first = Function { parts: &[1], call: &|input| Ok(vec![part1(input)?.to_string()]) };
    let second = Function { parts: &[2], call: &|input| Ok(vec![part2(input)?.to_string()]) };
    main(name, example, &[first, second])
}

/// The `main` of a day whose one function gives both answers. `day` is such as `4` or `"11-2023"`.
pub fn run_day(day: impl Display, example: &str, solve: SolveText) -> ExitCode {
    let both = Function { parts: &[1, 2], call: &|input| Ok(solve.answers(input)?.into()) };
    // Clap wants a name that lasts as long as the program.
    main(format!("day{day}").leak(), example, &[both])
}

fn main(name: &'static str, example: &str, functions: &[Function]) -> ExitCode {
    match parse(Options::command().name(name).bin_name(name)) {
        Ok(options) => exit(run(options, name, example, functions)),
        Err(status) => status,
    }
}

fn run(options: Options, name: &str, example: &str, functions: &[Function]) -> Result<ExitCode> {
    let Options { input, example: wants_example, part, timed } = options;
    let args = Args { input, example: wants_example, part, ..Args::default() };
    let source = Source::choose(&args, name);
    let input: &str = source.text(example)?.leak();

    let is_wanted = |function: &&Function| function.parts.iter().any(|&part| args.wants(part));
    for function in functions.iter().filter(is_wanted) {
        if timed {
            let line = serde_json::to_string(&function.timed(input))?;
            // The function may have printed something, and left its last line open.
            print(|out| writeln!(out, "\n{line}"))?;
            continue;
        }
        let answers = (function.call)(input).map_err(|error| anyhow!(message(&error)));
        for (&part, answer) in function.parts.iter().zip(answers.with_context(|| source.name())?) {
            if args.wants(part) {
                let answer = tidy(&answer);
                // A picture starts on a line of its own, so that its rows line up.
                let gap = if answer.contains('\n') { '\n' } else { ' ' };
                print(|out| writeln!(out, "Part {part}:{gap}{answer}"))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Function<'_> {
    fn timed(&self, input: &'static str) -> Timed {
        let measured = timing::measure(|| (self.call)(input));
        let (answers, time) = measured.map_err(|error| message(&error))?;
        let parts = self.parts.iter().map(|&part| usize::from(part));
        Ok((parts.zip(answers.iter().map(|answer| tidy(answer))).collect(), time))
    }
}

/// A solver's error, made safe for a terminal, since it may quote the input.
fn message(error: &anyhow::Error) -> String {
    tidy(&format!("{error:#}"))
}
