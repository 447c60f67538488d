//! What is said of one fault, below the sentence that heads it.

use super::OnInput;
use crate::fault::{Fault, Miss, Proof};
use crate::finding::Finding;
use crate::puzzle::LARGE;
use crate::secrets::Quote;
use crate::solver::{Ending, MAX_MEGABYTES};

pub fn in_full(fault: &Fault, on_input: OnInput) -> Vec<String> {
    let finding = &fault.finding;
    let mut lines = Vec::new();
    if fault.spoils_input && on_input == OnInput::Wrong {
        lines.push("This changes the answer to your input.".to_owned());
    }
    lines.extend(proof(fault));
    if !finding.evidence.is_empty() {
        lines.push(format!("{}.", finding.evidence));
    }
    lines.extend(last_words(fault));
    if !finding.causes.is_empty() {
        lines.push(
            "We have not seen your code. Any of these would do that, and so may others:".into(),
        );
        lines.extend(finding.causes.iter().map(|cause| format!("  - {cause}")));
    }
    lines.extend(finding.fix().map(|fix| format!("To fix it: {fix}.")));
    lines.extend(fault.closer_look.clone());
    lines
}

pub fn in_brief(fault: &Fault, first: &Fault) -> Vec<String> {
    let finding = &fault.finding;
    let mut lines = Vec::new();
    // A fault that spoils part 1's number can well keep part 2's loop from ending.
    if fault.was_stopped() && !first.was_stopped() && fault.part > first.part {
        let advice = "The first fault may cause this. If the solver is only slow, pass --timeout.";
        lines.push(advice.to_owned());
    }
    if let Some(fix) = finding.fix() {
        lines.push(format!("To fix it: {fix}."));
    } else if !finding.causes.is_empty() {
        lines.push(format!("Possible causes: {}.", finding.causes.join("; ")));
    } else if !fault.was_stopped() {
        lines.extend(last_words(fault));
    }
    lines.iter().map(|line| format!("  {line}")).collect()
}

/// What the solver did, and on which grid.
fn proof(fault: &Fault) -> Vec<String> {
    let did = what_it_did(fault);
    let side = fault.finding.grid.width();
    match &fault.proof {
        Proof::UsersInput => vec![format!("On your input, or a large piece of it, {did}.")],
        Proof::TwoRuns => Vec::new(),
        Proof::Step { explanation, .. } => vec![explanation.trim_end().to_owned()],
        Proof::Grid { is_known_to_be_read: false, .. } => {
            vec![format!("When we run the command, {did}.")]
        }
        Proof::Grid { answer, .. } => {
            let did = match fault.miss {
                Miss::NoAnswer(_) => did,
                _ => format!("{did}, and the answer is {answer}"),
            };
            if side > LARGE {
                return vec![format!("On a grid of {side}x{side}, which --json gives, {did}.")];
            }
            vec![format!("On this grid {did}:"), drawn(&fault.finding).trim_end().to_owned()]
        }
    }
}

fn what_it_did(fault: &Fault) -> String {
    let ending = match (fault.miss, &fault.proof) {
        (Miss::Wrong, Proof::Grid { got: Some(got), .. }) => return format!("it prints {got}"),
        (Miss::Wrong, _) => return "it prints a wrong number".to_owned(),
        (Miss::NotANumber, _) => Ending::Clean,
        (Miss::NoAnswer(ending), _) => ending,
    };
    match ending {
        Ending::Clean => "it prints no number".to_owned(),
        Ending::Crashed(Some(status)) => format!("it ends with exit status {status}"),
        Ending::Crashed(None) => "it crashes".to_owned(),
        Ending::TimedOut(time) => format!("it is still running after {time:.1?}"),
        Ending::CutShort => "it is still running when we stop it".to_owned(),
        Ending::Flooded => format!("it is stopped after printing {MAX_MEGABYTES} MB"),
    }
}

/// What it printed in place of a number. A line with a number is quoted under the verdict.
fn last_words(fault: &Fault) -> Vec<String> {
    let Proof::Grid { quote, .. } = &fault.proof else { return Vec::new() };
    match fault.miss {
        Miss::Wrong => Vec::new(),
        Miss::NotANumber => quotation("In the answer's place it prints:", quote),
        Miss::NoAnswer(Ending::Crashed(_)) => quotation("Its error is:", quote),
        Miss::NoAnswer(_) => quotation("Its output ends with:", quote),
    }
}

pub fn quotation(heading: &str, quote: &Quote) -> Vec<String> {
    if quote.lines().is_empty() {
        return Vec::new();
    }
    let mut lines = vec![heading.to_owned()];
    lines.extend(quote.lines().iter().map(|line| format!("  | {line}")));
    lines
}

/// The grid, and beside it the marks.
pub fn drawn(Finding { grid, marks, .. }: &Finding) -> String {
    if marks.is_empty() {
        return grid.to_string();
    }
    let mut beside = grid.map(|_| '.');
    for &(position, mark) in marks {
        beside[position] = mark;
    }
    let (grid, beside) = (grid.to_string(), beside.to_string());
    grid.lines().zip(beside.lines()).map(|(row, marks)| format!("{row}   {marks}\n")).collect()
}
