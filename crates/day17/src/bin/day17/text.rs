//! The results as text.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use common::app::{Output, Written, paint};
use day17::{Costs, Event, Grid, Moves, Position};

use crate::options::Options;
use crate::part::{Part, Solved};

const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const LEGAL: Style = AnsiColor::Green.on_default().bold();
const ILLEGAL: Style = AnsiColor::Red.on_default().bold();

pub fn print(out: &mut Output, map: &Grid, options: &Options, solved: &Solved) -> Result<()> {
    out.line(format_args!("{}: {}", solved.part.label(), solved.answer()))?;
    if let Some(route) = solved.route.as_ref().filter(|_| options.args.show) {
        out.line(drawing(map, &route.moves))?;
        out.line(format!("Moves: {}", route.moves).trim_end())?;
    }
    if let Some(costs) = &solved.costs {
        out.line("Least heat loss to stop on each block (- where the crucible cannot):")?;
        out.line(table(map, costs))?;
    }
    match solved.verdict {
        Some(Ok(heat_loss)) => {
            let rank = match solved.above_best(heat_loss) {
                0 => "which is the best".to_owned(),
                above => format!("{above} above the best"),
            };
            let legal = paint(LEGAL, "legal");
            out.line(format_args!("Your route is {legal}: it loses {heat_loss} heat, {rank}"))?;
        }
        Some(Err(fault)) => {
            out.line(format_args!("Your route is {}: {fault}", paint(ILLEGAL, "illegal")))?;
        }
        None => {}
    }
    out.show_now()
}

pub fn trace(out: &mut Output, part: Part, event: Event) -> Result<()> {
    let news = match event {
        Event::BetterRoute(route) => format!("found {} by {}", route.heat_loss, route.moves),
        Event::HandOver(reason) => format!("sweep hands over to dijkstra: {reason}"),
        Event::Finished(work) => work.to_string(),
        _ => return Ok(()),
    };
    out.line(format_args!("{} {news}", paint(FAINT, format!("[{}]", part.crucible))))?;
    out.show_now()
}

/// The map with an arrow on each block entered, `+` on those entered again, and `S` on the start.
fn drawing(map: &Grid, moves: &Moves) -> impl Display {
    let mut marks = HashMap::new();
    let mut position = Position::new(0, 0);
    for &direction in &moves.0 {
        position = map.step(position, direction).expect("a legal route stays on the map");
        marks.entry(position).and_modify(|mark| *mark = '+').or_insert(direction.arrow());
    }
    marks.insert(Position::new(0, 0), 'S');
    rows(map, move |f, position| match marks.get(&position) {
        Some(mark) => paint(ROUTE, mark).fmt(f),
        None => paint(FAINT, map[position]).fmt(f),
    })
}

fn table(map: &Grid, costs: &Costs) -> impl Display {
    let dearest = map.positions().filter_map(|position| costs.at(position)).max();
    let digits = dearest.unwrap_or(0).to_string().len();
    rows(map, move |f, position| {
        let width = digits + usize::from(position.x > 0);
        match costs.at(position) {
            Some(cost) => write!(f, "{cost:width$}"),
            None => paint(FAINT, format_args!("{:>width$}", '-')).fmt(f),
        }
    })
}

/// A line for each row of the map, made of what `block` writes for each position.
fn rows(map: &Grid, block: impl Fn(&mut fmt::Formatter, Position) -> fmt::Result) -> impl Display {
    Written(move |f: &mut fmt::Formatter| {
        map.positions().try_for_each(|position| {
            if position.x == 0 && position.y > 0 {
                f.write_char('\n')?;
            }
            block(f, position)
        })
    })
}
