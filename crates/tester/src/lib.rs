//! Finding the bug in a user's solver, without telling the answer to the user's input.
//!
//! ```text
//! setup ──> the day's probes ──> random ──> large ──> report ──> text or json
//! ```
//!
//! `judge` goes through those steps. `setup` learns how the solver reads a grid and, with `output`
//! and `answers`, where it prints each part. From then on a `trial` turns a grid into a number. The
//! probes ask about one rule at a time, `random` looks for what they miss, and `large` tries the
//! user's input.
//!
//! They know the user's code only as a [`Solver`], which `run` makes of a command, and a day only
//! as a [`Puzzle`].

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

mod answers;
mod catalogue;
mod finding;
mod form;
mod guess;
mod json;
mod judge;
mod large;
mod limits;
mod options;
mod output;
mod part;
mod puzzle;
mod random;
mod report;
mod run;
mod setup;
mod shrink;
mod solver;
mod text;
mod trial;

use std::process::ExitCode;

use anyhow::Result;
use app::{Args, Input, SavedInput, note, unless_closed};
pub use catalogue::{Catalogue, Suspect, Switch};
pub use finding::{Ask, Finding, Mistake, Reply};
pub use judge::judge;
pub use limits::Limits;
pub use options::Options;
pub use part::Part;
pub use puzzle::{Case, Puzzle, Steps, Symptom, WrongStep};
pub use report::Report;
use run::Shell;
pub use solver::{Ending, Run, Solver, Wait};

/// Runs `--test` or `--guess`, whichever `options` ask for.
pub fn run(puzzle: &dyn Puzzle, args: &Args, options: &Options) -> Result<ExitCode> {
    let parts: Vec<_> = Part::BOTH.into_iter().filter(|part| args.wants(part.number())).collect();
    // The exit status is the verdict, even if nobody reads the report to its end.
    let (passed, printed) = if let Some(number) = options.guess {
        let input = Input::load(args, puzzle.day(), &puzzle.example().to_string())?;
        let guess = guess::Guess::new(puzzle, &input.grid, parts[0], number)?;
        (guess.is_right(), if args.json { guess.print_json() } else { guess.print_text() })
    } else {
        let report = test(puzzle, args, options, &parts)?;
        (report.passed(), if args.json { json::print(&report) } else { text::print(&report) })
    };
    unless_closed(printed.map(|()| ExitCode::SUCCESS))?;
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn test(puzzle: &dyn Puzzle, args: &Args, options: &Options, parts: &[Part]) -> Result<Report> {
    run::put_back_after_kill(options, args.input.as_deref())?;
    let named = SavedInput::named(args)?;
    let mut shell = Shell::new(puzzle, options)?;
    let input = match named.or_else(|| shell.users_input().filter(|_| !args.example)) {
        None if !args.example => SavedInput::at_hand(args, puzzle.day())?,
        input => input,
    };
    let mut report =
        judge(puzzle, &mut shell, options.limits().small_grid(), input.as_ref(), parts)?;
    report.advice = report.trouble().and_then(|trouble| shell.advice(&trouble));
    drop(shell);
    if report.passed() && input.is_none() {
        note("to have the solver tried on your own input too, pass its path");
    }
    Ok(report)
}
