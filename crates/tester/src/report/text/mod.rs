//! A report as text: the verdicts, the first fault in full, the others in brief, and what to do next.

mod fault;
mod next;
mod verdict_line;

use app::paint;
use clap::builder::styling::Style;

use super::secrets::HIDDEN;
use super::shown::{Proof, Report, ShownDoubt, ShownFault};
pub use fault::drawn;
use fault::{quotation, steps_right};
use verdict_line::verdict_line;

const HEADING: Style = Style::new().bold();

impl Report {
    pub fn text(&self) -> String {
        let verdicts =
            self.parts.iter().map(|part| verdict_line(part, &self.faults_of(part.part))).collect();
        let mut paragraphs: Vec<Vec<String>> = vec![verdicts];
        paragraphs.extend(self.fault_paragraphs());
        paragraphs.push(self.what_was_not_read());
        paragraphs.push(self.closing_lines(&paragraphs));

        paragraphs.retain(|lines| !lines.is_empty());
        let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect();
        paragraphs.join("\n")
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
                in_full.extend(fault::in_full(fault, self.parts.len() > 1));
            } else {
                in_brief.push(heading);
                in_brief.extend(fault::in_brief(fault, &self.faults[0]));
            }
        }
        vec![in_full, in_brief]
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
            lines.push(format!(
                "{HIDDEN} stands for a number that could be the answer to your input."
            ));
        }
        if let Some(file) = &self.remarks.wrong_file {
            lines.push(format!(
                "When you run it yourself it reads {file}, which does not hold your input. So do \
                 not submit what it prints there."
            ));
        }
        if self.passed() {
            return lines;
        }
        let next = next::next_step(self);
        if let Some(advice) = self.remarks.advice.as_ref().filter(|&advice| !next.contains(advice))
        {
            lines.push(format!("{advice}."));
        }
        lines.push(format!("Next: {next}."));
        lines
    }
}
