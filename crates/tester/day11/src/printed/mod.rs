//! Compares the grids that a solver prints with the right ones, for `--check` and `--test`.
//!
//! The rule is that the first grid after the last exact match is the wrong step. If a right step
//! passes through that grid it is doubtful, and if it is nothing like the step it is left unread.
//!
//! 1. `rows` and `tables` find the tables of numbers, but not those that a test has `quoted`.
//! 2. `follow` matches them with the right steps, and so finds each `run`.
//! 3. `judge` applies the rule where the matches break off.
//! 4. `wrong` shows that step, and `naming` looks for the mistakes that give it.

mod follow;
mod joined;
mod judge;
mod naming;
mod quoted;
mod rows;
mod run;
mod step;
mod tables;
mod wrong;

use std::cmp::Reverse;

use common::Grid;
use itertools::{Itertools, chain};
use tester::{Steps, WrongStep};

pub use naming::{MAX_MODEL_CELLS, mistakes};
pub use run::{Origin, Run};
pub use tables::{Cause, Unread};
pub use wrong::{Wrong, wrap};

use crate::advice::{CHARACTER_CODES_SEEN, FLASHES_NOT_CLEARED};
use step::is_level;
use tables::{NARROWEST_GRID, Tables};

const ALL_FLASH_AT_ONCE: &str = "The first grid is all 0s and the next all 1s, as if all had \
    flashed in step 1. That happens if the digits are left as characters or strings. Turn each \
    into a number as you read the input, and print the grid before step 1 to see what was read.";

/// What a text shows.
pub struct Check {
    /// The runs that have steps, in their order. Only the last can be wrong.
    pub runs: Vec<Run>,
    /// The first thing that looks like a grid, and belongs to no right step.
    pub unread: Option<Unread>,
    /// What was seen that points to a cause, in sentences. It is for a wrong step without a name,
    /// or for a text without a step.
    pub hint: Option<String>,
}

/// The solver may have started from one of the `given` grids, from an example, or from a grid that
/// it prints.
pub fn check(text: &str, given: &[Grid]) -> Check {
    let known = run::known_starts(given);
    let sizes: Vec<_> = known.iter().map(|start| start.size()).collect();
    let tables = tables::find(text, &sizes);
    let mut runs = follow::runs(&tables, &known);
    let unread = first_unread(&tables, &runs);
    runs.retain(Run::has_steps);
    let hint = hint(&tables, runs.last().and_then(|run| run.wrong.as_ref()), unread);
    Check { runs, unread, hint: hint.as_deref().map(wrap) }
}

impl Check {
    /// The run that matters most: the wrong one, or else the one from the first given grid.
    pub fn main_run(&self) -> Option<&Run> {
        let rank = |run: &&Run| (run.wrong.is_none(), run.start.origin, Reverse(run.last_right));
        self.runs.iter().min_by_key(rank)
    }
}

/// What `--test` needs to know of the steps in a text.
pub fn steps(text: &str, starts: &[Grid]) -> Option<Steps> {
    let check = check(text, starts);
    let run = check.main_run()?;
    // Many a wrong solver gets level grids right, and one that looks wrong may be from a later
    // step.
    if is_level(&run.start.grid) && run.wrong.as_ref().is_none_or(|wrong| is_level(&wrong.printed))
    {
        return None;
    }
    // The run's own start may have its rows and columns swapped.
    let start = match run.start.origin {
        Origin::Given(index) => starts[index].clone(),
        _ => run.start.grid.clone(),
    };
    let wrong = run.wrong.as_ref().map(|wrong| {
        let mistakes = mistakes(run);
        let hint = check.hint.clone().filter(|_| mistakes.is_empty());
        let explanation = chain!([wrong.explanation(&str::to_owned)], hint).join("\n");
        WrongStep { step: wrong.step as u64, explanation, mistakes }
    });
    Some(Steps { start, last_right: run.last_right as u64, wrong })
}

fn hint(tables: &Tables, wrong: Option<&Wrong>, first_unread: Option<Unread>) -> Option<String> {
    // A right solver may keep the codes, and flash above that of `9`.
    if tables.has_character_codes && wrong.is_none_or(|wrong| is_level(&wrong.printed)) {
        return Some(format!("As it is printed, {CHARACTER_CODES_SEEN}"));
    }
    if matches!(&tables.all[..], [first, second, ..] if first.is_all(0) && second.is_all(1)) {
        return Some(ALL_FLASH_AT_ONCE.to_owned());
    }
    if wrong?.leaves_out_last_flashes() {
        return Some(FLASHES_NOT_CLEARED.to_owned());
    }
    // The wrong grid counts as unread too, so these ragged rows come before it.
    let Unread { line, .. } = first_unread.filter(|it| it.cause == Cause::Ragged)?;
    Some(format!(
        "The rows from about line {line} of the output make no grid. If they are a step of yours, \
         the grid above is from a later one."
    ))
}

fn first_unread(tables: &Tables, runs: &[Run]) -> Option<Unread> {
    let width = runs.iter().map(|run| run.start.grid.width()).min().unwrap_or(NARROWEST_GRID);
    let is_wide = |row_length: usize| 5 * row_length >= 4 * width;
    let unmatched = tables.all.iter().enumerate().find(|&(index, table)| {
        is_wide(table.energies.width()) && !runs.iter().any(|run| run.explains(index, table))
    });
    let other = tables.others.iter().find(|other| {
        is_wide(other.width) && !runs.iter().any(|run| run.surrounds(other.tables_before))
    });
    let unmatched =
        unmatched.map(|(_, table)| Unread { line: table.line, cause: Cause::Unmatched });
    chain!(unmatched, other.map(|other| other.unread)).min_by_key(|unread| unread.line)
}
