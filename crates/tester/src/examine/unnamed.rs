//! What can be said of a miss that no probe explains.

use std::cmp::Ordering;

use anyhow::Result;
use itertools::Itertools;

use super::shrink::{self, LARGE};
use super::trial::{Trial, Try};
use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::puzzle::{Case, Symptom};
use crate::solver::Ending;

/// A solver that is wrong half the time passes so many repeats only once in 16.
const REPEATS: usize = 4;

/// What a solver's own error says when its search has come to an end without an answer.
const FOUND_NOTHING: [&str; 6] =
    ["no path", "no route", "no solution", "path not found", "route not found", "unreachable code"];

const CAUSES_OF_SIGNALS: &[&str] =
    &["an index that is outside the grid, or outside another array", "a recursion that never ends"];

const CAUSES_OF_VARYING: &[&str] = &[
    "a loop over a hash map or a set, whose order changes from run to run",
    "a variable or an array that is never given a first value, or an index past its end",
    "threads, random numbers or a time limit of its own",
];

/// Gives the finding, and the try that shows it, on a grid that is as simple as is `allowed`.
pub fn describe(
    trial: &mut Trial,
    part: Part,
    miss: Try,
    allowed: &dyn Fn(&Case) -> bool,
) -> Result<(Finding, Try)> {
    if let Some(finding) = varies(trial, part, &miss)? {
        return Ok((finding, miss));
    }
    let miss = shrink::simplest(trial, part, miss, allowed)?;
    let finding = match miss.reply(part) {
        Reply::Number(_) => wrong_number(trial, part, &miss),
        Reply::NoNumber | Reply::Stopped => no_number(trial, part, &miss),
    };
    Ok((finding, miss))
}

/// Runs the solver again on the grid of a miss, and says so if it then prints something else.
pub fn varies(trial: &mut Trial, part: Part, miss: &Try) -> Result<Option<Finding>> {
    if miss.reply(part) == Reply::Stopped {
        return Ok(None);
    }
    let repeats = if miss.case.grid.width() > LARGE { 1 } else { REPEATS };
    for _ in 0..repeats {
        let again = trial.try_once(part, &miss.case, "the same grid again")?;
        if again.reply(part) == Reply::Stopped {
            break;
        }
        if again.reply(part) != miss.reply(part) {
            let finding = Finding::new(None, "varies from run to run", &miss.case.grid)
                .because("It printed something else when it was given the same grid again")
                .caused_by(CAUSES_OF_VARYING);
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// For a run that ended, crashed or was stopped without the part's number.
pub fn no_number(trial: &Trial, part: Part, miss: &Try) -> Finding {
    let finding = |does: &str| Finding::new(None, does, &miss.case.grid);
    let causes = |symptom| trial.puzzle.usual_causes(part, symptom);
    let has_ever_answered = trial.tries().any(|seen| seen.reply(part).number().is_some());

    // It printed a word such as `inf` in the answer's place.
    if miss.readings[part].is_some() {
        if has_ever_answered {
            return finding("finds no answer for some grids");
        }
        return finding("finds no answer for any grid").caused_by(causes(Symptom::SameNumber));
    }
    if miss.ending == Ending::Clean {
        return finding("ends without an answer on some grids");
    }
    if matches!(miss.ending, Ending::Crashed(_)) {
        if !has_ever_answered && says_it_found_nothing(miss) {
            return finding("finds no answer, and stops with an error")
                .caused_by(causes(Symptom::SameNumber));
        }
        let when = if has_ever_answered { " on some grids" } else { "" };
        let causes = if miss.ending.is_by_signal() { CAUSES_OF_SIGNALS } else { &[] };
        return finding(&format!("stops with an error{when}")).caused_by(causes);
    }
    if has_ever_answered {
        return finding("is too slow on some grids, or never ends")
            .because("It has answered in time on others. To give it longer, pass --timeout")
            .caused_by(causes(Symptom::TooSlow));
    }
    let never_ends = finding("probably never ends").caused_by(causes(Symptom::NeverEnds));
    if miss.has_printed {
        return never_ends;
    }
    never_ends.because(
        "We saw no output. Some languages, such as C, hold it back until the program ends, so if \
         your solver gets as far as one answer, flush the output after printing it",
    )
}

fn says_it_found_nothing(miss: &Try) -> bool {
    let error = miss.error_lines.join(" ").to_lowercase();
    FOUND_NOTHING.iter().any(|words| error.contains(words))
}

fn wrong_number(trial: &Trial, part: Part, miss: &Try) -> Finding {
    let finding = |does: &str| Finding::new(None, does, &miss.case.grid);
    let causes = |symptom| trial.puzzle.usual_causes(part, symptom);

    let is_right_when_small = !trial.tries().any(|seen| seen.is_miss(part));
    if is_right_when_small && miss.case.grid.width() > LARGE && trial.side <= LARGE {
        return finding("is right on our small grids, and wrong on a large one")
            .caused_by(causes(Symptom::WrongWhenLarge));
    }

    let comparisons = trial.tries().chain([miss]).filter_map(|seen| seen.compared(part));
    match comparisons.filter(|order| order.is_ne()).all_equal_value() {
        Ok(Ordering::Greater) => {
            finding("is too high whenever it is wrong").caused_by(causes(Symptom::TooHigh))
        }
        Ok(_) => finding("is too low whenever it is wrong").caused_by(causes(Symptom::TooLow)),
        Err(_) => finding("is too high on some grids, and too low on others")
            .caused_by(causes(Symptom::TooHighAndLow)),
    }
}
