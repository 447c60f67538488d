//! A part whose number was found in none of the first runs.

use super::trial::Trial;
use super::unnamed;
use crate::fault::{Fault, Miss, Proof};
use crate::part::Part;
use crate::read::Unusable;
use crate::report::{Doubt, Judged, Verdict};
use crate::secrets::Quote;
use crate::solver::Ending;

pub fn verdict(trial: &Trial, part: Part, asked: &[Part]) -> Verdict {
    let reader = &trial.setup.reader;
    // A crash or a hang belongs to the first part without an answer. Of a later part, nothing shows
    // that the solver has it.
    let other = part.other();
    let has_other = reader.finds(other);
    let is_next_in_turn = match part {
        Part::One => !has_other,
        Part::Two => has_other && trial.doubts[other].is_none() || asked == [Part::Two],
    };
    // The later first grids are more like real ones. A run that was cut short shows less.
    let first_attempts = trial.attempts().take(trial.setup.cases.len());
    let failures = first_attempts.filter(|attempt| attempt.ending != Ending::Clean);
    let after_other = failures.filter(|it| !has_other || it.readings[other].is_some());
    let failure = after_other.max_by_key(|attempt| attempt.ending != Ending::CutShort);
    if is_next_in_turn && let Some(failure) = failure {
        let faults = vec![unnamed::without_number(trial, part, failure)];
        return Verdict::judged(Judged { faults, ..Judged::default() });
    }
    match &reader.unusable[part] {
        Some(Unusable::Varying(line)) => {
            let finding = unnamed::varying(&trial.setup.cases[0].grid);
            let (miss, proof) = (Miss::Wrong, Proof::TwoRuns);
            let fault =
                Fault { part, finding, miss, proof, spoils_input: false, closer_look: None };
            Verdict::judged(Judged {
                faults: vec![fault],
                line: trial.quote(&[line]),
                ..Judged::default()
            })
        }
        Some(Unusable::Constant(line)) => Verdict::Unread(Doubt::Constant(trial.quote(&[line]))),
        None => Verdict::Unread(Doubt::NoAnswer),
    }
}

/// The end of one run's output, if there is nothing else to show of it.
pub fn last_lines(trial: &Trial, verdicts: &[(Part, Verdict)]) -> Quote {
    let has_nothing = verdicts.iter().all(|it| matches!(it.1, Verdict::Unread(Doubt::NoAnswer)));
    match trial.attempts().next_back() {
        Some(attempt) if has_nothing => trial.quote(&attempt.last_lines),
        _ => Quote::default(),
    }
}
