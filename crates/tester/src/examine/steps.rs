//! What the grids that a solver prints after each step say of its faults. This runs nothing.
//!
//! They are looked at only where a number is wrong or missing. So a solver whose answers are right
//! is not accused for the way in which it prints a grid.

use super::fault::{Fault, Witness};
use super::trial::{Trial, Try};
use crate::finding::Finding;
use crate::part::Part;
use crate::solver::Ending;

/// Puts the first wrong step ahead of the `faults`, in place of those that say less. If the steps
/// are right, it blames the counting instead.
pub fn improve(trial: &Trial, part: Part, mut faults: Vec<Fault>) -> Vec<Fault> {
    if !faults.iter().any(Fault::is_harmful) {
        return faults;
    }
    let mut better = wrong_step(trial, part);
    let has_name = |fault: &Fault| fault.is_harmful() && fault.finding.mistake.is_some();
    if better.is_empty() && !faults.iter().any(has_name) {
        better.extend(wrong_count(trial, part));
    }
    if better.is_empty() {
        return faults;
    }

    faults.retain(|fault| match fault.finding.mistake {
        Some(mistake) => better.iter().all(|other| other.finding.mistake != Some(mistake)),
        None => fault.is_without_number(),
    });
    better.extend(faults);
    better
}

/// A fault for each mistake in the first wrong step, or one without a name.
pub fn wrong_step(trial: &Trial, part: Part) -> Vec<Fault> {
    for seen in tries_with_steps(trial) {
        // A right total in part 1 vouches for the steps, however they look.
        if seen.is_right(part) || seen.is_right(Part::One) {
            continue;
        }
        let Some(steps) = &seen.steps else { continue };
        let Some(wrong) = &steps.wrong else { continue };

        let mut findings = Vec::new();
        for mistake in &wrong.mistakes {
            findings.push(Finding::of(*mistake, &steps.start));
        }
        if findings.is_empty() {
            findings.push(Finding::new(None, "has a wrong grid after a step", &steps.start));
        }
        let fault = |finding| Fault::new(trial, part, finding, Witness::WrongStep(seen.clone()));
        return findings.into_iter().map(fault).collect();
    }
    Vec::new()
}

/// A run that printed some steps, if all that the solver has printed in any run are right.
pub fn right_so_far(trial: &Trial) -> Option<Try> {
    let tries = tries_with_steps(trial);
    if tries.iter().filter_map(|seen| seen.steps.as_ref()).any(|steps| steps.wrong.is_some()) {
        return None;
    }
    tries.first().map(|&seen| seen.clone())
}

fn wrong_count(trial: &Trial, part: Part) -> Option<Fault> {
    right_so_far(trial)?;
    for seen in tries_with_steps(trial) {
        let Some(steps) = &seen.steps else { continue };
        // A crash is reason enough for a missing number.
        let has_crashed =
            matches!(seen.ending, Ending::Crashed(_)) && seen.readings[part].is_none();
        if !seen.is_miss(part) || has_crashed || steps.start != seen.case.grid {
            continue;
        }
        let reply = seen.reply(part);
        if let Some(finding) = trial.puzzle.explain_count(part, &seen.case, steps.last_right, reply)
        {
            return Some(Fault::new(trial, part, finding, Witness::OurGrid(seen.clone())));
        }
    }
    None
}

/// The worked example comes first, since the user can compare it with the puzzle's page. Then come
/// the grids that are like real ones.
fn tries_with_steps<'a>(trial: &'a Trial) -> Vec<&'a Try> {
    let example = trial.puzzle.example();
    let mut tries: Vec<_> = trial.tries().filter(|seen| seen.steps.is_some()).collect();
    tries.sort_by_key(|seen| {
        (seen.case.grid != example, trial.puzzle.unlike_real(&seen.case).is_some())
    });
    tries
}
