//! A report as text: the verdicts, the first fault in full, the others in brief, and what to do.

use app::{count, paint};
use clap::builder::styling::{AnsiColor, Style};
use itertools::Itertools;

use super::fault_text::{in_brief, in_full, quotation};
use super::next::next_step;
use super::{Doubt, Judged, OnInput, Report, Verdict};
use crate::fault::Fault;
use crate::part::Part;
use crate::secrets::HIDDEN;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

impl Report {
    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.verdict_paragraph()];
        paragraphs.extend(self.fault_paragraphs());
        let last_lines = quotation("In one run, its output ends with:", &self.last_lines);
        paragraphs.push(self.steps_right.iter().cloned().chain(last_lines).collect());
        paragraphs.push(self.closing_lines(&paragraphs));

        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs.iter().map(|lines| lines.join("\n") + "\n").join("\n")
    }

    fn verdict_paragraph(&self) -> Vec<String> {
        // A solver that fails before any answer may have either part, so neither is blamed.
        if let [(_, first), (_, Verdict::Unread(Doubt::NoAnswer))] = &self.verdicts[..]
            && first.name() == "failed"
            && self.has_no_line()
        {
            let failed = paint(BAD, "failed");
            return vec![format!("It {failed}, and no answer to either part was found.")];
        }
        // A part that may not be written yet does not lead the report.
        let is_absent =
            |it: &Verdict| matches!(it, Verdict::Unread(Doubt::NoAnswer | Doubt::Constant(_)));
        let verdicts = self.verdicts.iter().sorted_by_key(|(_, verdict)| is_absent(verdict));
        verdicts.flat_map(|(part, verdict)| verdict_lines(*part, verdict)).collect()
    }

    /// Without a line that was read, nothing tells which part the solver was at.
    fn has_no_line(&self) -> bool {
        self.judged().all(|(_, judged)| judged.line.lines().is_empty())
    }

    /// The first fault in full, and the others in brief. One that both parts have is told once.
    fn fault_paragraphs(&self) -> [Vec<String>; 2] {
        let faults = self.faults();
        let (mut first, mut others) = (Vec::new(), Vec::new());
        for (index, fault) in faults.iter().enumerate() {
            if faults[..index].iter().any(|earlier| are_one_fault(earlier, fault)) {
                continue;
            }
            let subject = if self.verdicts.len() == 1 || self.has_no_line() {
                "It".to_owned()
            } else if faults.iter().any(|other| are_one_fault(other, fault)) {
                "In both parts it".to_owned()
            } else {
                format!("In part {} it", fault.part)
            };
            let name = fault.finding.name().map_or(String::new(), |name| format!(" ({name})"));
            let heading = format!("{subject} {}{name}", fault.finding.does);
            if let Some(why) = fault.finding.harmless {
                others.push(format!("{heading}. This cannot touch a real input: {why}."));
            } else if index == 0 {
                first.push(paint(HEADING, format!("{heading}.")));
                first.extend(in_full(fault, self.on_input(fault.part)));
            } else {
                others.push(paint(HEADING, format!("{heading}.")));
                others.extend(in_brief(fault, faults[0]));
            }
        }
        [first, others]
    }

    fn on_input(&self, part: Part) -> OnInput {
        self.judged().find(|it| it.0 == part).map_or(OnInput::Unknown, |it| it.1.on_input)
    }

    fn closing_lines(&self, above: &[Vec<String>]) -> Vec<String> {
        let mut lines = Vec::new();
        if above.iter().flatten().any(|line| line.contains(HIDDEN)) {
            lines.push(format!("{HIDDEN} stands for a number that could be an answer of yours."));
        }
        if let Some(file) = &self.test_grid_read {
            lines.push(format!(
                "When you run it yourself, it solves a test grid, such as {file}. Switch it to \
                 your input before you submit."
            ));
        }
        if !self.passed() {
            lines.push(format!("Next: {}.", next_step(self)));
        }
        lines
    }
}

/// Whether two parts have the same mistake or wrong step, with no advice of their own.
fn are_one_fault(one: &Fault, other: &Fault) -> bool {
    let is_known = |fault: &Fault| fault.finding.mistake.is_some() || fault.is_wrong_step();
    let is_plain = |fault: &Fault| is_known(fault) && fault.finding.own_fix.is_none();
    let has_same_mistake = one.finding.mistake == other.finding.mistake;
    one.part != other.part && has_same_mistake && is_plain(one) && is_plain(other)
}

fn verdict_lines(part: Part, verdict: &Verdict) -> Vec<String> {
    let judged = match verdict {
        Verdict::Judged(judged) => judged,
        Verdict::Unread(doubt) => return doubt_lines(part, doubt),
    };
    let mut lines = vec![format!("Part {part}: {}.", summary(verdict, judged))];
    let read = |line: &String| format!("  For one of our grids we read: {}", line.trim_start());
    lines.extend(judged.line.lines().iter().map(read));
    lines
}

fn summary(verdict: &Verdict, judged: &Judged) -> String {
    let right = paint(GOOD, "right");
    if verdict.is_pass() {
        let input = if judged.on_input == OnInput::Right { ", and on your input" } else { "" };
        return format!("{right} on all {} grids{input}", judged.right_on);
    }
    let name = paint(BAD, verdict.name());
    let is_harmless = !judged.faults.iter().any(Fault::is_harmful);
    let grids = if is_harmless { "grids unlike any real input" } else { "some other grids" };
    let faults = count(judged.faults.len(), "fault", "faults");
    match judged.on_input {
        OnInput::Right => format!("{right} on your input, but {name} on {grids}"),
        OnInput::Unknown if is_harmless => format!("{name}, but only on {grids}"),
        OnInput::Unknown => format!("{name}. It has {faults}"),
        OnInput::Wrong => format!("{name}. It has {faults}, and fails on your input"),
        OnInput::OutOfTime => format!("{name}. It has {faults}, and does not finish your input"),
    }
}

fn doubt_lines(part: Part, doubt: &Doubt) -> Vec<String> {
    match doubt {
        Doubt::NoAnswer => {
            vec![format!("Part {part}: no answer was found. It may not be written yet.")]
        }
        Doubt::Constant(quote) => vec![format!(
            "Part {part}: it prints `{}` for every grid. It may not be written yet.",
            quote.lines().concat().trim_start()
        )],
        Doubt::TwoAnswers(quote) if quote.lines().is_empty() => {
            vec![format!("Part {part}: two answers were found for your input, and they differ.")]
        }
        Doubt::TwoAnswers(quote) => {
            quotation(&format!("Part {part}: two answers were found for one of our grids:"), quote)
        }
    }
}
