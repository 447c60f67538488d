//! A part whose number was found in none of the first runs.

use super::fault::{Fault, Witness};
use super::first_runs::Setup;
use super::outcome::{Doubt, Judged, OnInput, Outcome};
use super::trial::{Trial, Try};
use super::{steps, unnamed};
use crate::part::Part;
use crate::solver::Ending;

pub fn outcome(trial: &Trial, setup: &Setup, part: Part, asked: &[Part]) -> Outcome {
    // One wrong step spoils both parts, and is told once.
    let is_first_to_tell = part == asked[0] && !setup.layout.has(part.other());
    let mut faults = if is_first_to_tell { steps::wrong_step(trial, part) } else { Vec::new() };
    if let Some(seen) = failure(trial, setup, part) {
        let mut finding = unnamed::no_number(trial, part, seen);
        if setup.layout.has(part.other()) {
            let other = part.other();
            finding =
                finding.because(format!("If it solves only part {other}, pass --part {other}"));
        }
        faults.push(Fault::new(trial, part, finding, Witness::OurGrid(seen.clone())));
    }
    if !faults.is_empty() {
        let on_input = OnInput::Unknown;
        return Outcome::Judged(Box::new(Judged {
            faults,
            on_input,
            right_on: 0,
            only_real_size: None,
        }));
    }

    if setup.layout.has(part.other()) {
        let example = trial.puzzle.case(&trial.puzzle.example());
        if example.is_some_and(|example| setup.layout.has_self_test(example.answers[part])) {
            return Outcome::Unread(Doubt::OnlyExample);
        }
        return Outcome::Unread(Doubt::OnlyOtherPart);
    }
    if setup.layout.depends_on_grid {
        return Outcome::Unread(Doubt::NoNumberFits);
    }
    Outcome::Unread(Doubt::IgnoresGrid)
}

/// A first run whose crash or hang is this part's. That belongs to the part that has no number.
fn failure<'a>(trial: &'a Trial, setup: &Setup, part: Part) -> Option<&'a Try> {
    // A solver that gets as far as part 2 has not failed in part 1.
    if part == Part::One && setup.layout.has(Part::Two) {
        return None;
    }
    let other = part.other();
    let first_tries = setup.cases.iter().filter_map(|case| trial.try_on(&case.grid));
    // If the other part's number is missing too, the solver may never have come to this part.
    let has_come_to_part = |seen: &&Try| !setup.layout.has(other) || seen.readings[other].is_some();
    let failures = first_tries.filter(|seen| seen.ending != Ending::Clean).filter(has_come_to_part);
    // A run that printed some steps shows how far the solver gets. The later grids are more like
    // real ones.
    let failures: Vec<_> = failures.collect();
    let has_steps = |seen: &&&Try| seen.steps.as_ref().is_some_and(|steps| steps.last_right > 0);
    failures.iter().rfind(has_steps).or(failures.first()).copied()
}
