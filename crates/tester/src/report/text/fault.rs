//! What is said of one fault, below the sentence that heads it.

use crate::examine::LARGE;
use crate::finding::{Finding, Reply};
use crate::report::shown::{Proof, ShownFault, Start, StepsRight};
use crate::report::verdict::Effect;
use crate::solver::{Ending, MAX_MEGABYTES};

pub fn in_full(fault: &ShownFault, has_two_parts: bool) -> Vec<String> {
    let finding = &fault.finding;
    let mut lines = Vec::from_iter(effect(fault));
    lines.extend(proof(fault, has_two_parts));
    if !finding.evidence.is_empty() {
        lines.push(format!("{}.", finding.evidence));
    }
    if !matches!(fault.proof, Proof::WrongStep { .. }) {
        if let Some(line) = &fault.line {
            lines.push(format!("We read that from its line: {}", line.trim_start()));
        }
        lines.extend(quotation("Its error output has:", &fault.error_lines));
    }
    lines.extend(fault.steps_right.map(steps_right));
    if !finding.causes.is_empty() {
        lines.push("The usual causes, the likeliest first:".into());
        lines.extend(finding.causes.iter().map(|cause| format!("  - {cause}")));
    }
    if finding.fix().is_some() {
        lines.push(format!("To fix it: {}.", finding.fix().unwrap_or_default()));
    }
    lines.extend(fault.how_to_look_closer.iter().map(|how| how.trim_end().to_owned()));
    lines
}

pub fn in_brief(fault: &ShownFault, first: &ShownFault) -> Option<String> {
    let finding = &fault.finding;
    let mut sentences = Vec::new();
    if finding.harmless.is_some() && matches!(fault.effect, Effect::Unknown | Effect::Keeps) {
        sentences.push("This cannot touch a real input.".to_owned());
    }
    // A fault that spoils part 1's number can well keep part 2's loop from ending.
    let is_slow_beside_first =
        fault.reply == Some(Reply::Stopped) && first.reply != Some(Reply::Stopped);
    if is_slow_beside_first && fault.part > first.part {
        sentences.push("This may go away when the first fault is mended.".to_owned());
    }
    if finding.fix().is_some() {
        sentences.push(format!("To fix it: {}.", finding.fix().unwrap_or_default()));
    } else if !finding.causes.is_empty() {
        sentences.push(format!("The usual causes: {}.", finding.causes.join("; ")));
    }
    if sentences.is_empty() { None } else { Some(format!("  {}", sentences.join(" "))) }
}

fn effect(fault: &ShownFault) -> Option<String> {
    match (fault.effect, fault.finding.harmless) {
        (Effect::Changes, _) => Some("This changes the answer to your input.".into()),
        (Effect::MayChange, _) => Some("This may be why it fails on your input.".into()),
        (_, Some(why)) => Some(format!("This cannot touch a real input: {why}.")),
        (Effect::Keeps, None) => {
            Some("This alone does not change the answer to your input.".into())
        }
        (Effect::Unknown, None) => None,
    }
}

/// What the solver did, and on which grid.
fn proof(fault: &ShownFault, has_two_parts: bool) -> Vec<String> {
    let did = what_it_did(fault);
    let side = fault.finding.grid.width();
    let mut answer = String::new();
    if fault.line.is_some()
        && let Some(number) = fault.answer
    {
        let part = if has_two_parts { format!(" to part {}", fault.part) } else { String::new() };
        answer = format!(", and the answer{part} is {number}");
    }
    match &fault.proof {
        Proof::UsersInput => vec![format!("On your input, or a large piece of it, {did}.")],
        Proof::Grid { is_known_to_be_read: false } => {
            vec![format!("When we run the command, {did}.")]
        }
        Proof::Grid { .. } if side > LARGE => {
            vec![format!("On a grid of {side}x{side}, which --json gives, {did}{answer}.")]
        }
        Proof::Grid { .. } => {
            let grid = drawn(&fault.finding).trim_end().to_owned();
            vec![format!("On this grid {did}{answer}:"), grid]
        }
        Proof::WrongStep { step, last_right, explanation, start } => {
            let steps = match last_right {
                0 => format!("its grid is wrong after step {step}"),
                _ => format!(
                    "its grid is right after step {last_right}, and wrong after step {step}"
                ),
            };
            vec![format!("{}, {steps}:", on_grid(*start)), explanation.trim_end().to_owned()]
        }
    }
}

fn what_it_did(fault: &ShownFault) -> String {
    match (fault.reply, fault.ending) {
        (None, _) => "it prints a wrong number".into(),
        (Some(Reply::Number(number)), _) => format!("it prints {number}"),
        (Some(Reply::NoNumber), _) if fault.line.is_some() => "it prints no number".into(),
        (_, Ending::Clean) => "it prints no number".into(),
        (_, Ending::Crashed(Some(status))) => format!("it ends with exit status {status}"),
        (_, Ending::Crashed(None)) => "it crashes".into(),
        (_, Ending::TimedOut(time)) => format!("it is still running after {time:.1?}"),
        (_, Ending::CutShort) => "it is still running when we stop it".into(),
        (_, Ending::Flooded) => format!("it is stopped after printing {MAX_MEGABYTES} MB"),
    }
}

fn on_grid(start: Start) -> &'static str {
    match start {
        Start::Example => "On the worked example",
        Start::OurGrid => "On one of our grids",
        Start::OwnGrid => "On the grid that it starts from",
    }
}

pub fn steps_right(StepsRight { start, up_to, goes_on, ending }: StepsRight) -> String {
    let grid = on_grid(start);
    if goes_on {
        return format!("{grid}, its grids are right up to step {up_to} and beyond.");
    }
    let right = match up_to {
        0 => "its grid before step 1 is right".to_owned(),
        1 => "its grid after step 1 is right".to_owned(),
        _ => format!("its grids are right up to step {up_to}"),
    };
    let next = up_to + 1;
    let then = match ending {
        Ending::Clean => "it ends",
        Ending::Crashed(_) => "it crashes",
        _ => "its time runs out",
    };
    format!("{grid}, {right}. We find no grid from the end of step {next} before {then}.")
}

pub fn quotation(heading: &str, quoted: &[String]) -> Vec<String> {
    if quoted.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![heading.to_owned()];
    lines.extend(quoted.iter().map(|line| format!("  | {line}")));
    lines
}

/// The grid, and beside it the marks.
pub fn drawn(Finding { grid, marks, .. }: &Finding) -> String {
    if marks.is_empty() {
        return grid.to_string();
    }
    let mut beside = vec!['.'; grid.cells().len()];
    for &(position, mark) in marks {
        beside[grid.offset(position)] = mark;
    }
    let mut text = String::new();
    for (row, marks) in grid.to_string().lines().zip(beside.chunks(grid.width())) {
        text += &format!("{row}   {}\n", String::from_iter(marks));
    }
    text
}
