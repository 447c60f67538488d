//! A report as text: the verdicts, the first fault in full, the others in brief, and what to do next.

use app::{count, paint};
use clap::builder::styling::{AnsiColor, Style};
use itertools::Itertools;

use super::secrets::HIDDEN;
use super::shown::{PartReport, Proof, Report, ShownDoubt, ShownFault, Start, StepsRight};
use super::verdict::{Effect, Verdict};
use crate::examine::{LARGE, OnInput};
use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::solver::{Ending, MAX_MEGABYTES};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

impl Report {
    pub fn text(&self) -> String {
        let verdicts = self.parts.iter().map(|part| self.verdict_line(part)).collect();
        let mut paragraphs: Vec<Vec<String>> = vec![verdicts];
        paragraphs.extend(self.fault_paragraphs());
        paragraphs.push(self.what_was_not_read());
        paragraphs.push(self.closing_lines(&paragraphs));

        paragraphs.retain(|lines| !lines.is_empty());
        let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect();
        paragraphs.join("\n")
    }

    fn verdict_line(&self, report: &PartReport) -> String {
        let part = report.part;
        if report.verdict == Verdict::Pass {
            let input = if report.on_input == OnInput::Right { ", and on your input" } else { "" };
            let right = paint(GOOD, "right");
            return format!("Part {part}: {right} on all {} grids{input}", report.right_on);
        }
        let why = match &report.doubt {
            Some(ShownDoubt::IgnoresGrid) => "No number that it prints depends on our grid".into(),
            Some(ShownDoubt::NoNumberFits) => {
                "No number that it prints looks like this answer".into()
            }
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
            None => summary(report, &self.faults_of(part)),
        };
        format!("Part {part}: {}. {why}.", paint(BAD, report.verdict.name()))
    }

    /// A fault that both parts have is told once.
    fn fault_paragraphs(&self) -> Vec<Vec<String>> {
        let (mut in_full, mut in_brief) = (Vec::new(), Vec::new());
        for (index, fault) in self.faults.iter().enumerate() {
            let is_alike = |other: &ShownFault| {
                other.part != fault.part && other.finding.does == fault.finding.does
            };
            if self.faults[..index].iter().any(is_alike) {
                continue;
            }
            let subject = if self.parts.len() == 1 {
                "It".to_owned()
            } else if self.faults.iter().any(is_alike) {
                "In both parts it".to_owned()
            } else {
                format!("In part {} it", fault.part)
            };
            let name = fault.finding.name().map_or(String::new(), |name| format!(" ({name})"));
            let heading = paint(HEADING, format!("{subject} {}{name}.", fault.finding.does));
            if index == 0 {
                in_full.push(heading);
                in_full.extend(self.details(fault));
            } else {
                in_brief.push(heading);
                in_brief.extend(brief(fault, &self.faults[0]));
            }
        }
        vec![in_full, in_brief]
    }

    fn details(&self, fault: &ShownFault) -> Vec<String> {
        let finding = &fault.finding;
        let mut lines = Vec::from_iter(effect(fault));
        lines.extend(proof(fault, self.parts.len() > 1));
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
        if !finding.fix.is_empty() {
            lines.push(format!("To fix it: {}.", finding.fix));
        }
        lines.extend(fault.how_to_look_closer.iter().map(|how| how.trim_end().to_owned()));
        lines
    }

    /// What a run printed, where some part's answer could not be read from it.
    fn what_was_not_read(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let first = self.faults.first();
        if first.is_none_or(|fault| fault.steps_right.is_none()) {
            lines.extend(self.steps_right.map(steps_right));
        }
        for report in &self.parts {
            if let Some(ShownDoubt::TwoNumbers(Some((quoted, answer)))) = &report.doubt {
                let part = report.part;
                let heading = format!(
                    "For one of our grids, whose answer to part {part} is {answer}, it prints:"
                );
                lines.extend(quotation(&heading, quoted));
            }
        }
        // A wrong step says more than the end of the output, which is then only a grid.
        let has_wrong_step = first.is_some_and(|it| matches!(it.proof, Proof::WrongStep { .. }));
        let is_quoted_above = !has_wrong_step && first.is_some_and(|it| !it.error_lines.is_empty());
        if !has_wrong_step && !is_quoted_above {
            lines.extend(quotation("Its output in one run has:", &self.output_lines));
        }
        if !is_quoted_above {
            lines.extend(quotation("Its error output has:", &self.error_lines));
        }
        lines
    }

    fn closing_lines(&self, above: &[Vec<String>]) -> Vec<String> {
        let mut lines = Vec::new();
        if above.iter().flatten().any(|line| line.contains(HIDDEN)) {
            lines.push(format!("{HIDDEN} hides a number that could be the answer to your input."));
        }
        if let Some(file) = &self.remarks.wrong_file {
            lines.push(format!(
                "When you run it yourself it reads {file}, which does not hold your input. Have it \
                 read your input before you submit its answers."
            ));
        }
        if self.passed() {
            return lines;
        }
        let next = self.next_step();
        if let Some(advice) = self.remarks.advice.as_ref().filter(|&advice| !next.contains(advice))
        {
            lines.push(format!("{advice}."));
        }
        lines.push(format!("Next: {next}."));
        lines
    }

    fn next_step(&self) -> String {
        let is_right_on_input = |report: &PartReport| report.on_input == OnInput::Right;
        if self.parts.iter().all(is_right_on_input) {
            return "Submit what it prints for your input, which is right".into();
        }

        let harmful = self.faults.iter().find(|fault| fault.finding.harmless.is_none());
        let is_wrong = self.parts.iter().any(|report| report.verdict == Verdict::Wrong);
        match (harmful, &self.remarks.advice) {
            (Some(fault), None) => return next_for_fault(fault).into(),
            (Some(fault), Some(_)) if is_wrong => return next_for_fault(fault).into(),
            (Some(fault), Some(advice)) if !fault.finding.causes.is_empty() => {
                return format!("{}. {advice}", next_for_fault(fault));
            }
            (_, Some(advice)) => return advice.clone(),
            (None, None) => {}
        }
        // That the other part is missing may be just as the user meant it.
        let doubts =
            self.parts.iter().filter_map(|report| Some((report.part, report.doubt.as_ref()?)));
        if let Some((part, doubt)) =
            doubts.find_or_first(|(_, doubt)| !matches!(doubt, ShownDoubt::OnlyOtherPart))
        {
            return next_for_doubt(part, doubt);
        }
        if self.parts.iter().all(|report| report.on_input == OnInput::Unknown) {
            return "Pass the path of your input too, to have the solver tried on that".into();
        }
        "Make that change, and test again".into()
    }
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

fn brief(fault: &ShownFault, first: &ShownFault) -> Option<String> {
    let finding = &fault.finding;
    let mut sentences = Vec::new();
    if finding.harmless.is_some() && matches!(fault.effect, Effect::Unknown | Effect::Keeps) {
        sentences.push("This cannot touch a real input.".to_owned());
    }
    // A wrong step can well keep a loop from ending.
    if fault.reply == Some(Reply::Stopped) && first.reply != Some(Reply::Stopped) {
        sentences.push("This may go away when the first fault is mended.".to_owned());
    }
    if !finding.fix.is_empty() {
        sentences.push(format!("To fix it: {}.", finding.fix));
    } else if !finding.causes.is_empty() {
        sentences.push(format!("The usual causes: {}.", finding.causes.join("; ")));
    }
    if sentences.is_empty() { None } else { Some(format!("  {}", sentences.join(" "))) }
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

fn on_grid(start: Start) -> &'static str {
    match start {
        Start::Example => "On the worked example",
        Start::OurGrid => "On one of our grids",
        Start::OwnGrid => "On the grid that it starts from",
    }
}

fn steps_right(StepsRight { start, up_to, goes_on, ending }: StepsRight) -> String {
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

fn next_for_fault(fault: &ShownFault) -> &'static str {
    if !fault.finding.fix.is_empty() {
        return "Make the first change above and test again, since one bug can hide another";
    }
    if matches!(fault.proof, Proof::WrongStep { .. }) {
        return "Follow that step through your code, and then test again";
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

fn quotation(heading: &str, quoted: &[String]) -> Vec<String> {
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
