//! Compares the grids that a solver prints with the right ones, for `--check` and `--test`.
//!
//! 1. `rows` and `tables` find the tables of numbers in the text.
//! 2. This file tries each grid that the solver may have started from.
//! 3. `follow` matches the tables with the right steps from a start.
//! 4. `judge` decides whether the tables after the last match show a wrong step.
//! 5. `wrong` shows that step, and `naming` looks for the mistakes that give it.
//!
//! `unparsed` knows a solver that never had the right start, since it left the digits as characters.

mod follow;
mod joined;
mod judge;
mod naming;
mod rows;
mod step;
mod tables;
mod unparsed;
mod wrong;

use std::cmp::Reverse;

use itertools::Itertools;
use tester::{Mistake, Steps, WrongStep};

pub use naming::MAX_MODEL_CELLS;
pub use unparsed::Unparsed;
pub use wrong::{Wrong, wrap};

use super::grids::{example, small_example};
use common::Grid;
use follow::{Followed, follow};
use tables::{Form, Size, Table, Tables};

/// A solver may run both examples and its input, each for both parts. The limit keeps the time in
/// proportion to the text.
const MOST_RUNS: usize = 6;

/// The first tables may be from the middle of a step, so a few are tried as the start.
const PRINTED_STARTS: usize = 3;

/// What a text shows.
pub struct Check {
    /// The runs in it, in their order. Only the last can be wrong.
    pub runs: Vec<Run>,
    /// How many tables it has.
    pub tables: usize,
    /// How many come after the last run and belong to none, without those that say little.
    pub tables_left: usize,
    /// What may be the reason, if no step can be read.
    pub unparsed: Option<Unparsed>,
}

/// The steps that a solver took from one grid.
pub struct Run {
    pub origin: Origin,
    /// The start as the solver prints it, which may be with rows and columns swapped.
    pub start: Grid,
    /// The last step that is known to be right, or 0.
    pub last_right: usize,
    pub wrong: Option<Wrong>,
    /// Whether it ends with tables that may be from the middle of the next step.
    pub ends_within_step: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The one with this index among the grids that the caller gave.
    Given(usize),
    Example,
    SmallExample,
    /// A grid that is known only from the text.
    Printed,
}

/// A start, and what the tables show of the steps from it.
struct Candidate {
    origin: Origin,
    start: Grid,
    followed: Followed,
}

/// The solver may have started from one of the `given` grids, from an example, or from a grid that it
/// prints.
pub fn check(text: &str, given: &[Grid]) -> Check {
    let known = known_starts(given);
    let mut sizes: Vec<Size> = Vec::new();
    for (_, grid) in &known {
        if !sizes.contains(&(grid.width(), grid.height())) {
            sizes.push((grid.width(), grid.height()));
        }
    }
    let tables = tables::find(text, &sizes);

    let mut runs = Vec::new();
    let mut from = 0;
    if let Some(wrong) = unparsed::wrong_step(&tables) {
        let start = wrong.before.clone();
        let same = known.iter().find(|(_, grid)| *grid == start);
        let origin = same.map_or(Origin::Printed, |(origin, _)| *origin);
        runs.push(Run {
            origin,
            start,
            last_right: 0,
            wrong: Some(wrong),
            ends_within_step: false,
        });
        from = tables.all.len();
    }
    while runs.len() < MOST_RUNS {
        let Some(Candidate { origin, start, followed }) = next_run(&known, &sizes, &tables, from)
        else {
            break;
        };
        let Followed { last_right, wrong, ends_within_step, end, .. } = followed;
        from = if wrong.is_some() { tables.all.len() } else { end };
        runs.push(Run { origin, start, last_right, wrong, ends_within_step });
    }
    let tables_left = tables.all[from..].iter().filter(|table| !table.says_little()).count();
    Check { runs, tables: tables.all.len(), tables_left, unparsed: unparsed::sign(&tables) }
}

/// What `--test` needs to know of the steps in a text.
pub fn steps(text: &str, starts: &[Grid]) -> Option<Steps> {
    let check = check(text, starts);
    let run = check.main_run()?;
    if proves_little(run) {
        return None;
    }
    // The run's own start may have its rows and columns swapped.
    let start = match run.origin {
        Origin::Given(index) => starts[index].clone(),
        _ => run.start.clone(),
    };
    let wrong = run.wrong.as_ref().map(|wrong| {
        let mistakes = run.mistakes();
        let mut explanation = wrong.explanation(&str::to_owned);
        if mistakes.is_empty()
            && let Some(hint) = wrong.hint()
        {
            explanation += &format!("\n{hint}");
        }
        WrongStep { step: wrong.step as u64, explanation, mistakes }
    });
    Some(Steps { start, last_right: run.last_right as u64, wrong })
}

/// Whether a run has only level grids. Many a wrong solver gets those right, and one that looks wrong
/// may be from a later step.
fn proves_little(run: &Run) -> bool {
    let ends_level =
        run.wrong.as_ref().is_none_or(|wrong| wrong.printed.cells().iter().all_equal());
    run.start.cells().iter().all_equal() && ends_level
}

impl Check {
    /// The run that matters most: the wrong one, or else the one from the first given grid. `None` if
    /// no step can be read.
    pub fn main_run(&self) -> Option<&Run> {
        let with_steps = self.runs.iter().filter(|run| run.has_steps());
        with_steps.min_by_key(|run| (run.wrong.is_none(), run.origin, Reverse(run.last_right)))
    }
}

impl Run {
    pub fn has_steps(&self) -> bool {
        self.last_right > 0 || self.wrong.is_some()
    }

    /// The mistakes that give exactly the wrong grid, if that tells them from all others.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let Some(wrong) = &self.wrong else { return Vec::new() };
        naming::mistakes(&self.start, wrong)
    }
}

/// The given grids and the examples, each also with its rows and columns swapped. That changes no
/// answer, so a right solver may do it.
fn known_starts(given: &[Grid]) -> Vec<(Origin, Grid)> {
    let given = given.iter().enumerate().map(|(index, grid)| (Origin::Given(index), grid.clone()));
    let examples = [(Origin::Example, example()), (Origin::SmallExample, small_example())];
    let mut known: Vec<(Origin, Grid)> = Vec::new();
    for (origin, grid) in given.chain(examples) {
        let transposed = grid.transposed();
        for grid in [grid, transposed] {
            if known.iter().all(|(_, other)| *other != grid) {
                known.push((origin, grid));
            }
        }
    }
    known
}

/// The run that begins soonest, from the table with the index `from` on.
fn next_run(
    known: &[(Origin, Grid)],
    sizes: &[Size],
    tables: &Tables,
    from: usize,
) -> Option<Candidate> {
    let mut candidates = Vec::new();
    for (origin, start) in known {
        let followed = follow(start, tables, from);
        // What an earlier run leaves over may be the middle of its last step.
        let is_unfinished = followed.wrong.as_ref().is_some_and(|wrong| wrong.could_be_unfinished);
        let is_left_over = from > 0 && followed.matches == 0 && is_unfinished;
        if followed.first_table.is_some() && !is_left_over {
            candidates.push(Candidate { origin: *origin, start: start.clone(), followed });
        }
    }
    // A run takes two tables, its start and a step. So one that matches either of the first two leaves
    // no room for another before it.
    let begins_soon = |Candidate { followed, .. }: &Candidate| {
        followed.matches > 0 && followed.first_table < Some(from + 2)
    };
    if !candidates.iter().any(begins_soon) {
        candidates.extend(from_printed_start(sizes, tables, from));
    }
    candidates.into_iter().min_by_key(|Candidate { origin, followed, .. }| {
        // A right run from a changed example is no wrong run from the example itself.
        let is_last_resort = *origin == Origin::Printed && !followed.is_proven_right();
        (followed.first_table, is_last_resort, Reverse(followed.matches))
    })
}

/// The run from one of the first tables, for a solver whose input we do not have.
fn from_printed_start(sizes: &[Size], tables: &Tables, from: usize) -> Option<Candidate> {
    // Lines of a log can look like a small table, so the usual sizes go first.
    let has_usual_size = |table: &Table| sizes.contains(&table.size());
    let is_any_usual = tables.all[from..].iter().any(has_usual_size);
    let mut starts = Vec::new();
    for (index, table) in tables.all.iter().enumerate().skip(from) {
        if starts.len() == PRINTED_STARTS {
            break;
        }
        if !table.says_little() && (has_usual_size(table) || !is_any_usual) {
            starts.extend(table.as_grid().map(|start| (index, table, start)));
        }
    }

    let mut first_found = None;
    for (tried, (index, table, start)) in starts.into_iter().enumerate() {
        // Real inputs have no 0. A table that has one may be from the middle of a step.
        let is_like_input = tried == 0
            && table.form == Form::Rows
            && has_usual_size(table)
            && !start.cells().contains(&0);
        let mut followed = follow(&start, tables, index);
        // This is asked first, since a run is not proven right by dropping its wrong step below.
        let is_right = followed.is_proven_right();
        let stands = |wrong| {
            is_like_input && is_whole_step(wrong) || is_wrong_step_proven(table, &followed, wrong)
        };
        if tables.could_be_shifted || !followed.wrong.as_ref().is_some_and(stands) {
            followed.wrong = None;
        }
        let has_steps = followed.wrong.is_some()
            || followed.steps_with_flashes > 0
            || is_like_input && followed.last_right > 0;
        // A first table from which no step is right may be no start at all, such as one of counts.
        let is_settled = is_right || has_steps && followed.last_right > 0 && first_found.is_none();
        let candidate = Candidate { origin: Origin::Printed, start, followed };
        if is_settled {
            return Some(candidate);
        }
        if has_steps {
            first_found.get_or_insert(candidate);
        }
    }
    first_found
}

fn is_whole_step(wrong: &Wrong) -> bool {
    !step::is_part_of_a_step(&step::energies_of(&wrong.before), &wrong.printed)
}

/// Whether a wrong step stands, although the `start` does not look like an input. A misread start can
/// give one right step with a few flashes, but hardly two.
fn is_wrong_step_proven(start: &Table, followed: &Followed, wrong: &Wrong) -> bool {
    let has_right_steps = start.form == Form::Rows && followed.steps_with_flashes >= 2;
    let is_whole = start.form != Form::Padded && !wrong.could_be_unfinished;
    has_right_steps || is_whole && naming::comes_of_one_mistake(&wrong.before, &wrong.printed)
}
