//! The line that gives a part's verdict.

use app::{count, paint};
use clap::builder::styling::{AnsiColor, Style};

use crate::examine::OnInput;
use crate::report::shown::{PartReport, ShownDoubt, ShownFault};
use crate::report::verdict::Verdict;
use crate::solver::Ending;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn verdict_line(report: &PartReport, faults: &[&ShownFault]) -> String {
    let part = report.part;
    if report.verdict == Verdict::Pass {
        let input = if report.on_input == OnInput::Right { ", and on your input" } else { "" };
        let right = paint(GOOD, "right");
        return format!("Part {part}: {right} on all {} grids{input}", report.right_on);
    }
    let why = match &report.doubt {
        Some(ShownDoubt::IgnoresGrid) => "No number that it prints depends on our grid".into(),
        Some(ShownDoubt::NoNumberFits) => "No number that it prints looks like this answer".into(),
        Some(ShownDoubt::OnlyOtherPart) => {
            format!("It seems to solve only part {} so far", part.other())
        }
        Some(ShownDoubt::OnlyExample) => {
            "It prints the worked example's answer, and none for our grid".into()
        }
        Some(ShownDoubt::OnlyUsersInput) => {
            "It prints the answer to your input, whatever grid we give it".into()
        }
        Some(ShownDoubt::TwoNumbers(_)) => {
            "It prints two different numbers that could each be this answer".into()
        }
        None => summary(report, faults),
    };
    format!("Part {part}: {}. {why}.", paint(BAD, report.verdict.name()))
}

/// For a part that is wrong or has failed.
fn summary(report: &PartReport, faults: &[&ShownFault]) -> String {
    if faults.iter().all(|fault| fault.finding.harmless.is_some()) {
        return match report.on_input {
            OnInput::Right => {
                "But it is right on your input, and fails only on grids unlike any real one".into()
            }
            _ => "But it fails only on grids unlike any real input".into(),
        };
    }
    let what = if report.verdict == Verdict::Failed {
        failure(faults[0]).to_owned()
    } else {
        format!("It has {}", count(faults.len(), "fault", "faults"))
    };
    match report.on_input {
        OnInput::Unknown => what,
        OnInput::Right => format!("{what}, but is right on your input"),
        OnInput::OutOfTime => format!("{what}, and does not finish your input"),
        OnInput::Wrong | OnInput::MisreadsFile => format!("{what}, and fails on your input"),
    }
}

fn failure(fault: &ShownFault) -> &'static str {
    if fault.line.is_some() {
        return "It does not always find an answer";
    }
    match fault.ending {
        Ending::Clean => "It does not always print an answer",
        Ending::Crashed(_) => "It crashes",
        Ending::TimedOut(_) | Ending::CutShort | Ending::Flooded => "It runs out of time",
    }
}
