//! The one thing that the user should do next.

use itertools::Itertools;

use super::{Doubt, OnInput, Report, Verdict};
use crate::fault::{Fault, Miss, Proof};
use crate::part::Part;
use crate::solver::Ending;

pub fn next_step(report: &Report) -> String {
    let on_input: Vec<OnInput> = report.judged().map(|(_, judged)| judged.on_input).collect();
    let right_on_input = on_input.iter().filter(|&&it| it == OnInput::Right).count();
    if right_on_input == report.verdicts.len() {
        return "Submit what it prints for your input, which is right".to_owned();
    }
    let lacks_a_part =
        report.verdicts.iter().any(|it| matches!(it.1, Verdict::Unread(Doubt::NoAnswer)));
    if lacks_a_part
        && let Some((part, _)) = report.judged().find(|it| it.1.on_input == OnInput::Right)
    {
        let other = part.other();
        return format!(
            "Submit its answer to part {part}, which is right for your input. To have part {other} \
             judged, have it print `Part {other}: N`, or else pass --part {part}"
        );
    }
    let fault = report.faults().into_iter().find(|fault| fault.is_harmful());
    match (fault, &report.advice) {
        (Some(fault), Some(advice)) => return format!("{}. {advice}", for_fault(fault)),
        (None, Some(advice)) => return advice.clone(),
        (Some(fault), None) => return with_doubt_of_part(report, fault),
        (None, None) => {}
    }
    let doubts = report.verdicts.iter().filter_map(|(part, verdict)| match verdict {
        Verdict::Unread(doubt) => Some((*part, doubt)),
        Verdict::Judged(_) => None,
    });
    // That a part is missing may be just as the user meant it.
    if let Some((part, doubt)) = doubts.find_or_first(|it| !matches!(it.1, Doubt::NoAnswer)) {
        return for_doubt(part, doubt, !on_input.is_empty());
    }
    "Pass the path of your input too, to have the solver tried on that".to_owned()
}

fn with_doubt_of_part(report: &Report, fault: &Fault) -> String {
    let next = for_fault(fault);
    let has_lone_number = report.verdicts.len() == 2
        && report.judged().count() == 1
        && fault.finding.mistake.is_none();
    if has_lone_number && report.judged().any(|(part, it)| part == Part::One && it.is_assumed) {
        return format!("If the line that we read is meant for part 2, pass --part 2. {next}");
    }
    next.to_owned()
}

fn for_fault(fault: &Fault) -> &'static str {
    if fault.finding.fix().is_some() {
        return "Make the first change above and test again, since one bug can hide another";
    }
    if fault.is_wrong_step() {
        return "Find where your code gives the starred octopuses their energy, and then test again";
    }
    if fault.closer_look.is_some() {
        return "Look closer, in the way described above";
    }
    if matches!(fault.miss, Miss::NoAnswer(Ending::Crashed(_))) {
        return "Find out why it stops, and then test again";
    }
    if matches!(fault.proof, Proof::Grid { is_known_to_be_read: true, .. }) {
        return "Run your solver on that grid to see where it goes wrong, and then test again";
    }
    "Run the command by hand to see where it goes wrong, and then test again"
}

fn for_doubt(part: Part, doubt: &Doubt, has_other_part: bool) -> String {
    let label = format!("`Part {part}: N`");
    let mend = match doubt {
        Doubt::TwoAnswers(_) => {
            return format!("Have it print one answer to part {part}, as {label}, and test again");
        }
        Doubt::NoAnswer => format!("print its answer as {label}"),
        Doubt::Constant(_) => {
            format!("solve part {part} for the grid that it is given, and print {label}")
        }
    };
    if has_other_part {
        let other = part.other();
        return format!(
            "If it solves only part {other}, pass --part {other}. If not, have it {mend}"
        );
    }
    format!("Have it {mend}, and test again")
}
