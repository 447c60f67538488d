//! The results as text.

use std::io::{self, Write};

use anyhow::Result;
use app::{Out, count, paint};
use clap::builder::styling::{AnsiColor, Style};
use day11::Fate;

use crate::solve::{Count, Solution, Step};

const FLASH: Style = AnsiColor::BrightYellow.on_default().bold();

/// Prints each result as soon as it is known.
pub fn print(solution: &Solution) -> Result<()> {
    let options = solution.options;
    if options.trace {
        app::print(|out| solution.trace().try_for_each(|step| write_step(out, &step)))?;
    }
    if options.show {
        app::print(|out| match solution.part1() {
            Ok(Count { shown, .. }) => shown.iter().try_for_each(|step| write_step(out, step)),
            Err(spent) => writeln!(out, "The grid: {}", Fate::Undecided(spent)),
        })?;
    }
    if options.args.wants(1) {
        app::print(|out| writeln!(out, "Part 1: {}", part1(solution)))?;
    }
    if options.args.wants(2) {
        app::print(|out| writeln!(out, "Part 2: {}", solution.part2()))?;
    }
    Ok(())
}

pub fn part1(solution: &Solution) -> String {
    match solution.part1() {
        Ok(count) => count.total.to_string(),
        Err(spent) => Fate::Undecided(spent).to_string(),
    }
}

/// A heading, the grid and a blank line.
fn write_step(out: &mut Out, Step { step, flashes, total, grid }: &Step) -> io::Result<()> {
    let heading = match step {
        0 => "Step 0: the input".to_owned(),
        _ => format!("Step {step}: {}, {total} in all", count(flashes, "flash", "flashes")),
    };
    let zero = if *step > 0 { paint(FLASH, '0').to_string() } else { "0".to_owned() };
    writeln!(out, "{}", paint(Style::new().bold(), heading))?;
    writeln!(out, "{}", grid.to_string().replace('0', &zero))
}
