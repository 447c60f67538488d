//! A report as text: each part's verdict, and for each fault what it does, a grid, and the fix.

use std::io::{self, Write};

use anyhow::Result;
use app::{Out, count, paint};
use clap::builder::styling::{AnsiColor, Style};
use common::sanitise;

use crate::finding::{Finding, Reply};
use crate::output::as_shown;
use crate::report::{Doubt, Effect, Fault, PartReport, Report, Verdict};
use crate::shrink::LARGE;
use crate::solver::{Ending, MAX_MEGABYTES};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// How much of a solver's line is quoted.
const LINE_LENGTH: usize = 200;

pub fn print(report: &Report) -> Result<()> {
    app::print(|out| {
        for (index, part) in report.parts.iter().enumerate() {
            if index > 0 && !report.parts[0].faults.is_empty() {
                writeln!(out)?;
            }
            writeln!(out, "Part {}: {}", part.part.number(), verdict(report, part))?;
            for fault in &part.faults {
                write_fault(out, fault)?;
            }
        }
        write_first_run(out, report)?;
        report.advice.iter().try_for_each(|advice| writeln!(out, "{advice}."))
    })
}

fn verdict(report: &Report, part: &PartReport) -> String {
    let (name, faults) =
        (paint(BAD, part.verdict.name()), count(part.faults.len(), "fault", "faults"));
    let label = format!("print it as `Part {}: N`", part.part.number());
    let other = part.part.other().number();
    let why = match (part.verdict, &report.first_run) {
        (Verdict::Pass, _) => {
            let input = if part.on_input.is_some() { ", and on your input" } else { "" };
            return format!("{} on all {} grids{input}", paint(GOOD, "right"), part.right);
        }
        (Verdict::Failed, Some((_, run))) if part.faults.is_empty() => {
            format!("No answer could be read. On the grid below, {}", no_number(run.ending))
        }
        (Verdict::Wrong | Verdict::Failed, _) => match part.on_input {
            Some(true) => format!("It has {faults}, but is right on your input"),
            Some(false) => format!("It has {faults}, and fails on your input"),
            None => format!("It has {faults}"),
        },
        (Verdict::Unread(doubt), _) => match doubt {
            Doubt::IgnoresGrid => "No number that it prints depends on the grid".into(),
            Doubt::NoneFits => format!("No number that it prints looks like this answer: {label}"),
            Doubt::InList => {
                format!("The answer is among its numbers, but not in one place: {label}")
            }
            Doubt::OnlyOtherPart => {
                format!("If it solves only part {other}, pass --part {other}. If not, {label}")
            }
        },
    };
    format!("{name}. {why}.")
}

fn no_number(ending: Ending) -> String {
    match ending {
        Ending::Clean => "it prints no number".into(),
        Ending::Crashed(Some(status)) => format!("it crashes with exit status {status}"),
        Ending::Crashed(None) => "it crashes".into(),
        Ending::TimedOut(time) => format!("it is still running after {time:.1?}"),
        Ending::CutShort => "it is still running when its time is up".into(),
        Ending::Flooded => format!("it is stopped after printing {MAX_MEGABYTES} MB"),
    }
}

fn write_fault(out: &mut Out, fault: &Fault) -> io::Result<()> {
    let Fault { finding, .. } = fault;
    let name = finding.name().map_or(String::new(), |name| format!(" ({name})"));
    writeln!(out, "\n{}", paint(Style::new().bold(), format!("It {}{name}.", finding.does)))?;
    match (finding.harmless, fault.effect) {
        (_, Effect::Changes) => writeln!(out, "This changes the answer to your input.")?,
        (Some(why), _) => writeln!(out, "This cannot touch a real input: {why}.")?,
        (None, Effect::MayChange) => writeln!(out, "This may change the answer to your input.")?,
        (None, Effect::Keeps) => {
            writeln!(out, "This alone does not change the answer to your input.")?;
        }
        (None, Effect::Unknown) => {}
    }

    let outcome = match fault.reply {
        Some(Reply::Number(number)) => format!("it prints {number}"),
        Some(_) => no_number(fault.ending),
        None => "it prints a wrong number".into(),
    };
    let small = fault.grid().filter(|grid| grid.width() <= LARGE).zip(fault.expected);
    match (small, fault.expected) {
        (Some((_, answer)), _) => {
            write!(out, "On this grid {outcome}, and the answer is {answer}:\n{}", drawn(finding))?;
        }
        (None, Some(answer)) => writeln!(
            out,
            "On a grid of {0}x{0}, which --json gives, {outcome}, and the answer is {answer}.",
            finding.grid.width()
        )?,
        (None, None) => writeln!(out, "On your input, or a large piece of it, {outcome}.")?,
    }
    if !finding.evidence.is_empty() {
        writeln!(out, "{}.", finding.evidence)?;
    }
    let heading = if fault.has_number() { "Its number was read from:" } else { "It says:" };
    quote(out, heading, fault.lines.iter().map(String::as_str))?;
    if !finding.causes.is_empty() {
        writeln!(out, "The usual causes, the likeliest first:")?;
        for cause in finding.causes {
            writeln!(out, "  - {cause}")?;
        }
    }
    if !finding.fix.is_empty() {
        writeln!(out, "To fix it: {}.", finding.fix)?;
    }
    match small.and(fault.working.as_ref()) {
        Some(how) => writeln!(out, "{how}"),
        None => Ok(()),
    }
}

/// The grid, and beside it the marks.
pub fn drawn(Finding { grid, marks, .. }: &Finding) -> String {
    let mut beside = vec!['.'; grid.cells().len()];
    marks.iter().for_each(|&(at, mark)| beside[grid.offset(at)] = mark);
    let line = |(row, beside): (&str, &[char])| match marks.is_empty() {
        true => format!("{row}\n"),
        false => format!("{row}   {}\n", beside.iter().collect::<String>()),
    };
    grid.to_string().lines().zip(beside.chunks(grid.width())).map(line).collect()
}

/// What the solver printed, if some answer could not be read from it.
fn write_first_run(out: &mut Out, report: &Report) -> io::Result<()> {
    let Some((case, run)) = &report.first_run else { return Ok(()) };
    // Output that does not depend on our grid may be the answer to the user's input.
    if report.parts.iter().any(|part| part.verdict == Verdict::Unread(Doubt::IgnoresGrid)) {
        return Ok(());
    }
    if case.grid.width() <= LARGE {
        write!(out, "\nOne of the grids:\n{}", case.grid)?;
    }
    quote(out, "Its output on that has:", run.output_lines().into_iter())?;
    quote(out, "Its error output has:", run.error_lines().into_iter())
}

fn quote<'a>(out: &mut Out, heading: &str, lines: impl Iterator<Item = &'a str>) -> io::Result<()> {
    for (index, line) in lines.enumerate() {
        if index == 0 {
            writeln!(out, "{heading}")?;
        }
        let line: String = as_shown(line).replace('\t', "    ").chars().take(LINE_LENGTH).collect();
        writeln!(out, "  | {}", sanitise(&line))?;
    }
    Ok(())
}
