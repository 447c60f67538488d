//! The results as text.

use std::io::{self, Write};

use anyhow::Result;
use app::{Out, count, paint};
use clap::builder::styling::{AnsiColor, Style};
use day11::Fate;

use crate::options::Options;
use crate::solve::{Count, Part1, Step};

const FLASH: Style = AnsiColor::BrightYellow.on_default().bold();

pub fn print_trace(mut trace: impl Iterator<Item = Step>) -> Result<()> {
    app::print(|out| trace.try_for_each(|step| write_step(out, &step)))
}

/// The grid for `--show`, and then the answer.
pub fn print_part1(part1: &Part1, options: &Options) -> Result<()> {
    app::print(|out| {
        match part1 {
            Ok(Count { shown: Some(step), .. }) => write_step(out, step)?,
            Err(_) if options.show => writeln!(out, "The grid: {}", answer(part1))?,
            _ => {}
        }
        if options.args.wants(1) {
            writeln!(out, "Part 1: {}", answer(part1))?;
        }
        Ok(())
    })
}

pub fn print_part2(fate: Fate) -> Result<()> {
    app::print(|out| writeln!(out, "Part 2: {fate}"))
}

pub fn answer(part1: &Part1) -> String {
    match part1 {
        Ok(count) => count.total.to_string(),
        Err(spent) => Fate::Undecided(*spent).to_string(),
    }
}

/// A heading, the grid and a blank line.
fn write_step(out: &mut Out, Step { step, flashes, total, grid }: &Step) -> io::Result<()> {
    let heading = match step {
        0 => "Step 0: the input".to_owned(),
        _ => format!("Step {step}: {}, {total} in all", count(flashes, "flash", "flashes")),
    };
    let zero = if *step > 0 { paint(FLASH, '0') } else { "0".to_owned() };
    writeln!(out, "{}", paint(Style::new().bold(), heading))?;
    writeln!(out, "{}", grid.to_string().replace('0', &zero))
}
