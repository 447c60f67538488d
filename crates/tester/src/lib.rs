//! Finding the bug in a user's solver, without telling the answer to the user's input.
//!
//! ```text
//! run ──> examine ──> report ──> text or JSON
//!            │
//!           read
//! ```
//!
//! `run` makes a [`Solver`] of the user's command. `examine` gives it grid after grid, and `read`
//! finds the answers that it states. What goes wrong becomes a `fault`, in which the solver's own
//! words have passed the `secrets`, and `report` puts that into words.
//! All of them know a day only as a [`Puzzle`].

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

mod catalogue;
mod examine;
mod fault;
mod finding;
mod form;
mod guess;
pub mod lexer;
mod limits;
mod options;
mod part;
mod puzzle;
mod read;
mod report;
mod run;
mod secrets;
mod solver;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use app::{Args, Input, note, print, print_json, unless_closed};
pub use catalogue::{Catalogue, Suspect, Switch, fitting};
pub use examine::examine;
pub use finding::{Ask, Causes, Finding, Mistake, Reply};
use guess::Guess;
pub use limits::Limits;
pub use options::Options;
pub use part::Part;
pub use puzzle::{Case, Puzzle, Solve, Steps, Stepwise, Symptom, WrongStep};
pub use report::Report;
use run::Shell;
pub use solver::{Ending, Run, Solver, Wait};

/// Runs `--test` or `--guess`, whichever `options` ask for.
pub fn run(puzzle: &dyn Puzzle, args: &Args, options: &Options) -> Result<ExitCode> {
    let parts: Vec<_> = Part::BOTH.into_iter().filter(|part| args.wants(part.number())).collect();
    if let Some(number) = options.guess {
        let input =
            Input::load(args, puzzle.day(), puzzle.real_side(), &puzzle.example().to_string())?;
        let guess = Guess::new(puzzle, &input.grid, parts[0], number)?;
        let printed = if args.json { guess.print_json() } else { guess.print_text() };
        return exit_status(guess.is_right(), printed);
    }

    let report = test(puzzle, args, options, &parts)?;
    let printed = if args.json {
        print_json(&report.json())
    } else {
        print(|out| out.write_all(report.text().as_bytes()))
    };
    exit_status(report.passed(), printed)
}

fn test(puzzle: &dyn Puzzle, args: &Args, options: &Options, parts: &[Part]) -> Result<Report> {
    let mut shell = Shell::new(puzzle, args, options)?;
    let input = shell.users_input()?;
    let report = examine(puzzle, &mut shell, options.limits(), input.as_ref(), parts)?;
    drop(shell);
    if report.passed() && input.is_none() {
        note("to have the solver tried on your own input too, pass its path");
    }
    Ok(report)
}

/// The status is the verdict, even if nobody reads the report to its end.
fn exit_status(has_passed: bool, printed: Result<()>) -> Result<ExitCode> {
    unless_closed(printed.map(|()| ExitCode::SUCCESS))?;
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
