//! The findings as text: the smallest case, then the cause, then what to try.

use std::cmp::Ordering;
use std::io::{self, Write};

use anyhow::Result;
use app::{Out, paint};
use clap::builder::styling::{AnsiColor, Style};
use common::Grid;

use crate::judge::{Fault, Findings, Miss, Verdict};
use crate::place::Doubt;
use crate::process::{Ending, MAX_MEGABYTES};
use crate::puzzle::{Part, Puzzle};
use crate::solver::Run;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

const HOW_IT_READS: &str = "If it opens a fixed path, pass --reads with that path, and name the \
    script by a relative path.\nIf it takes a file name, put {} in the command. It must not \
    expect a real input's size.";

pub fn print(findings: &Findings) -> Result<()> {
    app::print(|out| {
        let mut previous = None;
        for (part, verdict) in &findings.verdicts {
            if matches!(previous, Some(&Verdict::Fault(_))) {
                writeln!(out)?;
            }
            previous = Some(verdict);
            write!(out, "Part {}: ", part.number())?;
            let name = paint(BAD, verdict.name());
            match verdict {
                Verdict::Pass { grids, own_input } => {
                    let own = if *own_input { ", and on your input" } else { "" };
                    writeln!(out, "{} on all {grids} grids{own}", paint(GOOD, "right"))?;
                }
                Verdict::Unread(doubt) => writeln!(out, "{name}. {}", explain(*doubt, *part))?,
                Verdict::NeverAnswered => {
                    let ending = no_number(findings.sample.run.ending);
                    writeln!(out, "{name}. No answer could be read. On the grid below, {ending}.")?;
                }
                Verdict::Fault(fault) => {
                    write!(out, "{name}. ")?;
                    write_fault(out, findings.puzzle, *part, fault)?;
                }
            }
        }
        write_sample(out, findings)
    })
}

fn explain(doubt: Doubt, part: Part) -> String {
    let label = format!("print it as `Part {}: N`", part.number());
    match doubt {
        Doubt::NoNumbers => "It prints no number on standard output.".into(),
        Doubt::SameOnEveryGrid => "It prints the same numbers whatever the grid.".into(),
        Doubt::NoneFits => format!("No number that it prints looks like this answer: {label}."),
        Doubt::Candidates => {
            format!("The right answer is among its numbers, but not in one place: {label}.")
        }
        Doubt::OnlyOtherPart => {
            let other = part.other().number();
            format!("If it solves only part {other}, pass --part {other}. If not, {label}.")
        }
    }
}

fn no_number(ending: Ending) -> String {
    match ending {
        Ending::Clean => "it prints no number".into(),
        Ending::Crashed(status) => format!("it crashes ({status})"),
        Ending::TimedOut(time) => {
            format!("it is still running after {time:?} (--timeout gives it longer)")
        }
        Ending::Flooded => format!("it is stopped after printing {MAX_MEGABYTES} MB"),
    }
}

fn write_fault(out: &mut Out, puzzle: &Puzzle, part: Part, fault: &Fault) -> io::Result<()> {
    let Fault { miss: Miss { case, run, got }, grids, .. } = fault;
    let answer = case.answers[part];
    let deed = match (fault.shown, got) {
        (Some(number), _) => format!("it prints {number}"),
        (None, Some(_)) => "it prints a wrong number".to_owned(),
        (None, None) => no_number(run.ending),
    };
    if fault.is_secret {
        writeln!(out, "On your input {deed}, and no small grid was found that shows it.")?;
    } else {
        write!(out, "On this grid {deed}, and the answer is {answer}:\n{}", case.grid)?;
    }
    if got.is_none() {
        quote(out, "Its error output ends:", &run.errors)?;
    }

    let all_lean = |way| fault.leanings.iter().all(|&leaning| leaning == Some(way));
    let tally = match fault.leanings.len() {
        1 => "That is its only miss, and it is".to_owned(),
        misses => format!("It misses {misses} of {grids} grids, and is always"),
    };
    if let Some(blame) = &fault.blame {
        for (index, suspect) in blame.suspects.iter().enumerate() {
            for (second, (mistake, deed)) in suspect.mistakes.iter().enumerate() {
                let lead = [["Likely mistake", "And"], ["Or", "And"]][index.min(1)][second];
                writeln!(
                    out,
                    "{lead}: it {deed} ({}).\nTo fix it: {}.",
                    mistake.name, mistake.fix
                )?;
            }
        }
        let share = if blame.matched == blame.weighed {
            "all".into()
        } else {
            format!("{} of", blame.matched)
        };
        writeln!(out, "That does what your solver does on {share} {} grids.", blame.weighed)?;
    } else if all_lean(Ordering::Greater) {
        writeln!(out, "No known mistake fits. {tally} too high.\n{}.", puzzle.if_too_high[part])?;
    } else if all_lean(Ordering::Less) {
        writeln!(out, "No known mistake fits. {tally} too low.\n{}.", puzzle.if_too_low[part])?;
    } else if !fault.is_secret {
        writeln!(
            out,
            "No known mistake fits. It misses {} of {grids} grids.",
            fault.leanings.len()
        )?;
    }
    if fault.is_secret {
        return Ok(());
    }
    if let Some(oddity) = (puzzle.oddity)(case) {
        let own = if fault.own_input { ", and on your input" } else { "" };
        writeln!(out, "This cannot touch a real input: {oddity}.")?;
        writeln!(out, "It is right on every grid that is like a real one{own}.")?;
    }
    writeln!(out, "See the working: {}", working(puzzle, &case.grid, part, answer))
}

/// A command that shows how the answer to `grid` comes about.
fn working(puzzle: &Puzzle, grid: &Grid, part: Part, answer: u64) -> String {
    let (day, options) = (puzzle.day, (puzzle.working)(part, answer));
    if cfg!(windows) {
        return format!("save the grid as grid.txt, and run day{day} grid.txt {options}");
    }
    format!("printf '{}' | day{day} - {options}", grid.to_string().replace('\n', "\\n"))
}

/// What the solver printed, if some answer could not be read from it.
fn write_sample(out: &mut Out, findings: &Findings) -> io::Result<()> {
    let any = |wanted: fn(&Verdict) -> bool| findings.verdicts.iter().any(|(_, one)| wanted(one));
    if any(|verdict| matches!(verdict, Verdict::Unread(_) | Verdict::NeverAnswered)) {
        let Run { printed, errors, .. } = &findings.sample.run;
        write!(out, "\nOne of the grids:\n{}", findings.sample.case.grid)?;
        quote(out, "Its output on that ends:", printed)?;
        quote(out, "Its error output ends:", errors)?;
    }
    let has_read = |verdict: &Verdict| {
        matches!(
            verdict,
            Verdict::Pass { .. }
                | Verdict::Fault(_)
                | Verdict::Unread(Doubt::Candidates | Doubt::OnlyOtherPart)
        )
    };
    if any(has_read) { Ok(()) } else { writeln!(out, "{HOW_IT_READS}") }
}

fn quote(out: &mut Out, heading: &str, lines: &[String]) -> io::Result<()> {
    if lines.is_empty() { Ok(()) } else { writeln!(out, "{heading}\n  | {}", lines.join("\n  | ")) }
}
