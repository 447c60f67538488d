//! The one thing that the user should do next.

use itertools::Itertools;

use crate::examine::OnInput;
use crate::part::Part;
use crate::report::shown::{PartReport, Proof, Report, ShownDoubt, ShownFault};
use crate::report::verdict::Verdict;

pub fn next_step(report: &Report) -> String {
    let is_right_on_input = |part: &PartReport| part.on_input == OnInput::Right;
    if report.parts.iter().all(is_right_on_input) {
        if report.remarks.wrong_file.is_some() {
            return "Have it read your input. What it then prints is right".into();
        }
        return "Submit what it prints for your input, which is right".into();
    }

    let harmful = report.faults.iter().find(|fault| fault.finding.harmless.is_none());
    let is_wrong = report.parts.iter().any(|it| it.verdict == Verdict::Wrong);
    match (harmful, &report.remarks.advice) {
        (Some(fault), None) => return next_for_fault(fault).into(),
        (Some(fault), Some(_)) if is_wrong => return next_for_fault(fault).into(),
        (Some(fault), Some(advice)) if !fault.finding.causes.is_empty() => {
            return format!("{}. {advice}", next_for_fault(fault));
        }
        (_, Some(advice)) => return advice.clone(),
        (None, None) => {}
    }
    // That the other part is missing may be just as the user meant it.
    let doubts = report.parts.iter().filter_map(|it| Some((it.part, it.doubt.as_ref()?)));
    if let Some((part, doubt)) =
        doubts.find_or_first(|(_, doubt)| !matches!(doubt, ShownDoubt::OnlyOtherPart))
    {
        return next_for_doubt(part, doubt);
    }
    if report.parts.iter().all(|it| it.on_input == OnInput::Unknown) {
        return "Pass the path of your input too, to have the solver tried on that".into();
    }
    "Make that change, and test again".into()
}

fn next_for_fault(fault: &ShownFault) -> &'static str {
    if fault.finding.fix().is_some() {
        return "Make the first change above and test again, since one bug can hide another";
    }
    if matches!(fault.proof, Proof::WrongStep { .. }) {
        return "Find where your code gives that cell its value, and then test again";
    }
    if !fault.finding.causes.is_empty() {
        return "Check your code for each of the usual causes in turn, and then test again";
    }
    if !fault.error_lines.is_empty() {
        return "Mend the error above, and test again";
    }
    if fault.grid().is_some() && matches!(fault.proof, Proof::Grid { is_known_to_be_read: true }) {
        return "Run your solver on that grid by hand to see where it goes wrong, and then test again";
    }
    "Run the command by hand to see where it goes wrong, and then test again"
}

fn next_for_doubt(part: Part, doubt: &ShownDoubt) -> String {
    let other = part.other();
    let label = format!("`Part {part}: N`");
    match doubt {
        ShownDoubt::IgnoresGrid => {
            format!("Have it read its input and print {label}, and test again")
        }
        ShownDoubt::NoNumberFits => format!("Have it print its answer as {label}, and test again"),
        ShownDoubt::OnlyOtherPart => {
            format!(
                "If it solves only part {other}, pass --part {other}. If not, have it print {label}"
            )
        }
        ShownDoubt::OnlyExample => {
            format!("Have part {part} solve the same grid as part {other}, and test again")
        }
        ShownDoubt::OnlyUsersInput => {
            format!("If part {part} opens your input by an absolute path, pass --in-place")
        }
        ShownDoubt::TwoNumbers(_) => {
            format!("Have it print only your own answer to part {part}, as {label}, and test again")
        }
    }
}
