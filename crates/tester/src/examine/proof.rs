//! Makes a fault of a finding and the attempt that shows it, with only what the user may see.

use super::attempt::Attempt;
use super::trial::Trial;
use crate::fault::{Fault, Miss, Proof};
use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::puzzle::LARGE;
use crate::solver::Ending;

pub fn fault(trial: &Trial, part: Part, mut finding: Finding, attempt: &Attempt) -> Fault {
    let reply = attempt.reply(part);
    let miss = match (reply, &attempt.readings[part]) {
        (Reply::Number(_), _) => Miss::Wrong,
        (_, Some(_)) => Miss::NotANumber,
        (_, None) => Miss::NoAnswer(attempt.ending),
    };
    // The solver's own error says more than any list of ours.
    if matches!(miss, Miss::NoAnswer(Ending::Crashed(_))) {
        finding.causes = &[];
    }
    let spoils_input = would_spoil_input(trial, part, &finding, Some(reply));
    let mut fault =
        Fault { part, finding, miss, proof: Proof::UsersInput, spoils_input, closer_look: None };
    if trial.is_users(&attempt.case.grid) {
        return fault;
    }

    let quote = match &attempt.readings[part] {
        Some(reading) => trial.quote(&[&reading.line]),
        None => trial.quote(&attempt.last_lines),
    };
    fault.proof = Proof::Grid {
        answer: attempt.case.answers[part],
        got: reply.number().filter(|&number| quote.shows(number)),
        quote,
        is_known_to_be_read: trial.is_grid_read,
    };
    // A solver that prints 0 or -1 has no working to look at. One that hangs may have steps.
    let has_steps = reply == Reply::Stopped && trial.puzzle.stepwise().is_some();
    let has_working = reply.number().is_some_and(|number| number > 0) || has_steps;
    if has_working && fault.finding.fix().is_none() && attempt.case.grid.width() <= LARGE {
        fault.closer_look = Some(trial.puzzle.how_to_look_closer(part, &attempt.case));
    }
    fault
}

/// The solver may have other bugs too, so this asks the day's model with just this mistake. Of the
/// mistake's forms, such as runs of 11 and runs of 9, it takes one that gives the solver's `reply`.
pub fn would_spoil_input(
    trial: &Trial,
    part: Part,
    finding: &Finding,
    reply: Option<Reply>,
) -> bool {
    let Some(input) = trial.input.as_ref().map(|input| &input.case) else { return false };
    if input.grid.cells().len() > trial.puzzle.max_model_cells() {
        return false;
    }
    let mut suspects = trial.puzzle.suspects();
    suspects.retain(|suspect| suspect.part == part && Some(suspect.mistake) == finding.mistake);
    let same = suspects.iter().find(|it| reply.is_none_or(|reply| it.gives(&finding.grid, reply)));
    same.is_some_and(|suspect| !suspect.gives(&input.grid, Some(input.answers[part]).into()))
}
