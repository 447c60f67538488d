//! Finding the bug in a user's solver, without telling the answer to the user's input.
//!
//! ```text
//! grids ──> tries ──> numbers ──> place ──> judge ──> blame, shrink ──> text or json
//! ```
//!
//! `grids` picks what to try, and `tries` runs the user's `solver` on each. `numbers` lists what it
//! printed, and `place` learns which of those are its answers. `judge` compares them with ours,
//! `blame` looks for a mistake that gives the same, and `shrink` makes a failing grid small.
//!
//! None of it knows either puzzle. A day describes itself as a [`Puzzle`].

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

mod blame;
mod catalogue;
mod column;
mod copy;
mod grids;
mod guess;
mod json;
mod judge;
mod numbers;
mod options;
mod place;
mod process;
mod puzzle;
mod shrink;
mod solver;
mod table;
mod text;
mod tries;

use std::process::ExitCode;

use anyhow::Result;
use app::{Args, Input, note, unless_closed};
pub use catalogue::Catalogue;
pub use grids::all as all_grids;
pub use options::Options;
pub use puzzle::{Case, Mistake, Part, Puzzle};
pub use table::table;

/// Runs `--test` or `--guess`, whichever `options` ask for.
pub fn run(puzzle: &Puzzle, args: &Args, options: &Options) -> Result<ExitCode> {
    let parts = Vec::from_iter(Part::BOTH.into_iter().filter(|part| args.wants(part.number())));
    // The exit status is the verdict, even if nobody reads the report to its end.
    let (passed, printed) = if let Some(number) = options.guess {
        let input = Input::load(args, puzzle.day, puzzle.examples[0])?;
        let guess = guess::Guess::new(puzzle, &input.grid, parts[0], number)?;
        (guess.is_right(), if args.json { guess.print_json() } else { guess.print_text() })
    } else {
        let input = Input::users_own(args, puzzle.day)?;
        let has_input = input.is_some();
        let found = judge::judge(puzzle, options, input.map(|input| input.grid), &parts)?;
        if found.passed() && !has_input {
            note("to have the solver tried on your own input too, pass its path");
        }
        (found.passed(), if args.json { json::print(&found) } else { text::print(&found) })
    };
    unless_closed(printed.map(|()| ExitCode::SUCCESS))?;
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
