//! What can be said of a miss that no probe explains.

use std::cmp::Ordering;

use anyhow::Result;
use common::Grid;
use itertools::Itertools;

use super::attempt::Attempt;
use super::trial::Trial;
use super::{proof, shrink};
use crate::fault::Fault;
use crate::finding::{Causes, Finding, Reply};
use crate::part::Part;
use crate::puzzle::{Case, LARGE, Symptom};
use crate::solver::Ending;

/// A solver that is wrong half the time passes so many repeats only once in 16.
const REPEATS: usize = 4;

const CAUSES_OF_VARYING: Causes = &[
    "a loop over a hash map or a set, whose order changes from run to run",
    "a variable or an array that is never given a first value, or an index past its end",
    "threads, random numbers or a time limit of its own",
];

/// The fault, on a grid that is as simple as is allowed.
pub fn fault(
    trial: &mut Trial,
    part: Part,
    miss: Attempt,
    is_allowed: &dyn Fn(&Case) -> bool,
) -> Result<Fault> {
    if let Some(fault) = varies(trial, part, &miss)? {
        return Ok(fault);
    }
    let miss = shrink::simplest(trial, part, miss, is_allowed)?;
    if miss.reply(part).number().is_some() {
        return Ok(wrong_number(trial, part, &miss));
    }
    Ok(without_number(trial, part, &miss))
}

/// Gives the solver the very bytes of a miss again, and says so if it then prints another number.
pub fn varies(trial: &mut Trial, part: Part, miss: &Attempt) -> Result<Option<Fault>> {
    let Reply::Number(first) = miss.reply(part) else { return Ok(None) };
    let repeats = if miss.case.grid.width() > LARGE { 1 } else { REPEATS };
    for _ in 0..repeats {
        let again = trial.ask_once(part, &miss.case, &miss.file, "the same file again")?;
        let Reply::Number(second) = again.reply(part) else { break };
        if second != first {
            let finding = varying(&miss.case.grid);
            return Ok(Some(Fault {
                closer_look: None,
                ..proof::fault(trial, part, finding, miss)
            }));
        }
    }
    Ok(None)
}

pub fn varying(grid: &Grid) -> Finding {
    Finding::new(None, "varies from run to run", grid)
        .because("It printed two different numbers when it was given the same file twice")
        .caused_by(CAUSES_OF_VARYING)
}

/// For a run that ended, crashed or was stopped without the part's number.
pub fn without_number(trial: &Trial, part: Part, miss: &Attempt) -> Fault {
    let finding = |does: &str| Finding::new(None, does, &miss.case.grid);
    let has_ever_answered = trial.attempts().any(|it| it.reply(part).number().is_some());
    let finding = match miss.ending {
        _ if miss.readings[part].is_some() => finding("finds no answer for some grids"),
        Ending::Clean => finding("ends without an answer on some grids"),
        Ending::Crashed(_) if has_ever_answered => finding("stops with an error on some grids"),
        Ending::Crashed(_) => finding("stops with an error"),
        _ if has_ever_answered => finding("is too slow on some grids, or never ends")
            .because("It has answered in time on others. To give it longer, pass --timeout")
            .caused_by(trial.puzzle.possible_causes(Symptom::TooSlow)),
        _ => never_ends(trial, finding("is too slow, or never ends"), miss),
    };
    proof::fault(trial, part, finding, miss)
}

fn never_ends(trial: &Trial, finding: Finding, miss: &Attempt) -> Finding {
    // The last line may be cut off.
    if let [whole_lines @ .., _] = &miss.last_lines[..]
        && whole_lines.len() > 2
        && whole_lines.iter().all_equal()
    {
        return finding.because("It prints one line over and over, so the loop around it is stuck");
    }
    let finding = finding.caused_by(trial.puzzle.possible_causes(Symptom::NeverEnds));
    if miss.printed.iter().any(|text| !text.is_empty()) {
        return finding.because("To give it longer, pass --timeout");
    }
    finding.because(
        "We saw no output. Some languages, such as C, hold it back until the program ends, so if \
         your solver gets as far as one answer, flush the output after printing it",
    )
}

fn wrong_number(trial: &Trial, part: Part, miss: &Attempt) -> Fault {
    let is_right_when_small = !trial.attempts().any(|attempt| attempt.is_miss(part));
    let is_large = miss.case.grid.width() > LARGE && trial.setup.side <= LARGE;
    let comparisons = trial.attempts().chain([miss]).filter_map(|attempt| attempt.compared(part));
    let (does, symptom) = match comparisons.filter(|order| order.is_ne()).all_equal_value() {
        _ if is_right_when_small && is_large => {
            ("is right on our small grids, and wrong on a large one", Symptom::WrongWhenLarge)
        }
        Ok(Ordering::Greater) => ("is too high whenever it is wrong", Symptom::TooHigh),
        Ok(_) => ("is too low whenever it is wrong", Symptom::TooLow),
        Err(_) => ("is too high on some grids, and too low on others", Symptom::TooHighAndLow),
    };
    let finding = Finding::new(None, does, &miss.case.grid);
    proof::fault(trial, part, finding.caused_by(trial.puzzle.possible_causes(symptom)), miss)
}
