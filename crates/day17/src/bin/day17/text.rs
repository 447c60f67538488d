//! The results as text.

use std::collections::HashMap;
use std::io::{self, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use common::app::{self, Out, paint, styled};
use day17::{Costs, Event, Fault, Grid, Moves, Position};

use crate::options::Part;
use crate::solve::{Legal, Solution, Solved};

const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const LEGAL: Style = AnsiColor::Green.on_default().bold();
const ILLEGAL: Style = AnsiColor::Red.on_default().bold();

/// Prints each part as soon as it is solved.
pub fn print(solution: &Solution) -> Result<()> {
    let options = solution.options;
    let shows_work = options.show || options.trace || options.costs || options.check.is_some();
    let parts = options.parts().into_iter().filter(|&part| options.wants(part));
    for (index, part) in parts.enumerate() {
        if shows_work && index > 0 {
            app::print(|out| writeln!(out))?;
        }
        // If the output has failed, printing the answer will say so.
        let watch = |event: Event| drop(app::print(|out| write_event(out, part, event)));
        let solved = solution.of(part, watch)?;
        app::print(|out| write_part(out, solution, solved))?;
    }
    Ok(())
}

pub fn answer(solved: &Solved) -> String {
    let (min, max) = (solved.part.crucible().min_run(), solved.part.crucible().max_run());
    match solved.heat_loss {
        Some(heat_loss) => heat_loss.to_string(),
        None => format!("none (no route with runs of {min} to {max} blocks)"),
    }
}

fn write_part(out: &mut Out, solution: &Solution, solved: &Solved) -> io::Result<()> {
    writeln!(out, "{}: {}", solved.part, answer(solved))?;
    if let Some(route) = solved.route.as_ref().filter(|_| solution.options.show) {
        draw(out, solution.map, &route.moves)?;
        writeln!(out, "{}", format!("Moves: {}", route.moves).trim_end())?;
    }
    if let Some(costs) = &solved.costs {
        write_costs(out, solution.map, costs)?;
    }
    solved.verdict.map_or(Ok(()), |verdict| write_verdict(out, verdict))
}

fn write_event(out: &mut Out, part: Part, event: Event) -> io::Result<()> {
    let news = match event {
        Event::BetterRoute(route) => format!("found {} by {}", route.heat_loss, route.moves),
        Event::HandOver(reason) => format!("sweep hands over to dijkstra: {reason}"),
        Event::Finished(work) => work.to_string(),
        _ => return Ok(()),
    };
    writeln!(out, "{} {news}", paint(FAINT, format!("[{}]", part.crucible())))
}

fn write_verdict(out: &mut Out, verdict: Result<Legal, Fault>) -> io::Result<()> {
    let Legal { heat_loss, above_best } = match verdict {
        Ok(legal) => legal,
        Err(fault) => return writeln!(out, "Your route is {}: {fault}", paint(ILLEGAL, "illegal")),
    };
    write!(out, "Your route is {}: it loses {heat_loss} heat, ", paint(LEGAL, "legal"))?;
    match above_best {
        0 => writeln!(out, "which is the best"),
        _ => writeln!(out, "{above_best} above the best"),
    }
}

/// The map with an arrow on each block entered, `+` on those entered again, and `S` on the start.
fn draw(out: &mut Out, map: &Grid, moves: &Moves) -> io::Result<()> {
    let mut marks = HashMap::new();
    let mut position = Position::new(0, 0);
    for &direction in &moves.0 {
        position = map.step(position, direction).expect("a legal route stays on the map");
        marks.entry(position).and_modify(|mark| *mark = '+').or_insert(direction.arrow());
    }
    marks.insert(Position::new(0, 0), 'S');
    let (route, faint) = (styled(ROUTE), styled(FAINT));
    for y in 0..map.height() {
        for position in (0..map.width()).map(|x| Position::new(x, y)) {
            match marks.get(&position) {
                Some(mark) => write!(out, "{route}{mark}{route:#}")?,
                None => write!(out, "{faint}{}{faint:#}", map[position])?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_costs(out: &mut Out, map: &Grid, costs: &Costs) -> io::Result<()> {
    writeln!(out, "Least heat loss to stop on each block (- where the crucible cannot):")?;
    let dearest = map.positions().filter_map(|position| costs.at(position)).max();
    let (digits, faint) = (dearest.unwrap_or(0).to_string().len(), styled(FAINT));
    for y in 0..map.height() {
        for x in 0..map.width() {
            let width = digits + usize::from(x > 0);
            match costs.at(Position::new(x, y)) {
                Some(cost) => write!(out, "{cost:width$}")?,
                None => write!(out, "{faint}{:>width$}{faint:#}", '-')?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
