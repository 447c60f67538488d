//! The results on standard output, as text or as JSON.

use std::fmt::{self, Display, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use common::app::{Output, Progress, Written, count, json_rows, note, paint};
use day11::{Cycle, Fate, Grid, Method, OutOfSteps, Simulation};
use serde_json::json;

use crate::DAY;
use crate::options::Options;

const FLASH: Style = AnsiColor::BrightYellow.on_default().bold();

/// Prints each result as soon as it is known, and leaves part 2's in `known_fate`.
pub fn print(grid: &Grid, options: &Options, known_fate: &mut Option<Fate>) -> Result<ExitCode> {
    let (args, checkpoint) = (&options.args, options.checkpoint());
    let mut out = Output::new(args.json, DAY, grid);
    let progress = Progress::start();
    let mut simulation = options.simulation(grid, &progress);
    let mut undecided = Undecided::default();

    if let Some(steps) = options.steps {
        out.field("steps", steps)?;
    }
    if args.trace {
        trace(&mut out, grid, checkpoint)?;
    }
    if args.wants(1) || args.show {
        let reached = simulation.go_to(checkpoint);
        progress.clear();
        if args.show {
            match reached {
                Ok(()) => show(&mut out, &simulation)?,
                Err(spent) => undecided.add(&mut out, "show", "The grid", spent)?,
            }
        }
        if args.wants(1) {
            match reached.map(|()| simulation.total_flashes()) {
                Ok(total) => answer(&mut out, 1, total, total)?,
                Err(spent) => undecided.add(&mut out, "part1", "Part 1", spent)?,
            }
        }
        out.show_now()?;
    }
    if args.wants(2) {
        let fate = *known_fate.insert(simulation.fate());
        progress.clear();
        match fate {
            Fate::InStep(step) => answer(&mut out, 2, step, step)?,
            Fate::Never(Cycle { start, length }) => {
                answer(&mut out, 2, fate, "null")?;
                out.field("cycle", format_args!(r#"{{"start":{start},"length":{length}}}"#))?;
            }
            Fate::Undecided(spent) => undecided.add(&mut out, "part2", "Part 2", spent)?,
        }
    }
    undecided.finish(out)
}

/// The results that the budget did not reach. In JSON they are absent, because `null` is an answer.
#[derive(Default)]
struct Undecided {
    keys: Vec<&'static str>,
    steps: u64,
}

impl Undecided {
    fn add(
        &mut self,
        out: &mut Output,
        key: &'static str,
        label: &str,
        spent: OutOfSteps,
    ) -> Result<()> {
        self.keys.push(key);
        self.steps = spent.steps;
        out.line(format_args!("{label}: {}", Fate::Undecided(spent)))
    }

    fn finish(self, mut out: Output) -> Result<ExitCode> {
        let Self { keys, steps } = self;
        if keys.is_empty() {
            return out.finish().map(|()| ExitCode::SUCCESS);
        }
        out.field("undecided", json!({ "keys": keys, "steps": steps }))?;
        out.finish()?;
        note(&format!(
            "the search ran out of steps, which proves nothing: to go further, pass --max-steps {}",
            steps.saturating_mul(10).max(1000)
        ));
        Ok(ExitCode::FAILURE)
    }
}

fn answer(out: &mut Output, part: u8, text: impl Display, json: impl Display) -> Result<()> {
    out.line(format_args!("Part {part}: {text}"))?;
    out.field(&format!("part{part}"), json)
}

fn show(out: &mut Output, simulation: &Simulation) -> Result<()> {
    out.line(as_text(simulation))?;
    out.field("show", as_json(simulation))
}

fn trace(out: &mut Output, grid: &Grid, last: u64) -> Result<()> {
    let mut simulation = Simulation::new(grid, Method::Tuned).max_steps(last);
    out.field("trace", "[")?;
    for step in 0..=last {
        simulation.go_to(step)?;
        out.line(as_text(&simulation))?;
        out.json(format_args!("{}{}", if step > 0 { "," } else { "" }, as_json(&simulation)))?;
    }
    out.json("]")?;
    out.show_now()
}

/// A heading and the grid. It ends with a new line, which leaves a blank one under it.
fn as_text(simulation: &Simulation) -> impl Display {
    Written(|f: &mut fmt::Formatter| {
        let (step, total) = (simulation.step(), simulation.total_flashes());
        let heading = match step {
            0 => "Step 0: the input".to_owned(),
            _ => format!(
                "Step {step}: {}, {total} in all",
                count(simulation.flashes(), "flash", "flashes")
            ),
        };
        writeln!(f, "{}", paint(Style::new().bold(), heading))?;
        simulation.grid().to_string().chars().try_for_each(|c| match c {
            '0' if step > 0 => paint(FLASH, c).fmt(f),
            _ => f.write_char(c),
        })
    })
}

/// Written out, because a total can be too large for a `serde_json` number.
fn as_json(simulation: &Simulation) -> impl Display {
    Written(|f: &mut fmt::Formatter| {
        let (step, flashes) = (simulation.step(), simulation.flashes());
        let (total, grid) = (simulation.total_flashes(), json_rows(&simulation.grid()));
        write!(f, r#"{{"step":{step},"flashes":{flashes},"total":{total},"grid":{grid}}}"#)
    })
}
