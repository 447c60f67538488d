//! The results as text.

use std::io::{self, Write};

use anyhow::Result;
use app::{Out, paint, styled};
use clap::builder::styling::{AnsiColor, Style};
use day17::{Costs, Direction, Event, Fault, Grid, Position, Rule};

use crate::drawing::draw;
use crate::loss::Loss;
use crate::options::{Options, Part};
use crate::solve::{Legal, Question, Solved};
use crate::total::WrongTotal;

const FAINT: Style = Style::new().dimmed();
const LEGAL: Style = AnsiColor::Green.on_default().bold();
const ILLEGAL: Style = AnsiColor::Red.on_default().bold();

/// A blank line, if each part takes more than a line.
pub fn print_gap(options: &Options) -> Result<()> {
    let shows_work = options.show || options.trace || options.costs || options.check.is_some();
    if shows_work { app::print(|out| writeln!(out)) } else { Ok(()) }
}

pub fn print_event(part: Part, event: Event) {
    // If the output has failed, printing the answer will say so.
    let _ = app::print(|out| write_event(out, part, event));
}

pub fn print_part(question: &Question, solved: &Solved) -> Result<()> {
    app::print(|out| write_part(out, question, solved))
}

/// The route's heat may be the answer, so it is kept back with that.
pub fn print_wrong_total(question: &Question) -> Result<()> {
    let Some(WrongTotal { stated, heat_loss, cause }) = question.wrong_total else { return Ok(()) };
    let mut text = format!("The number {stated} was taken for your total, but ");
    if question.keeps_answer_back() {
        text += "it is not the heat of your route";
    } else {
        text += &format!("your route loses {heat_loss}");
    }
    if let Some(cause) = cause {
        text += &format!("\nIt is as if your solver {}", cause.does);
    }
    app::print(|out| writeln!(out, "\n{text}"))
}

fn answer(solved: &Solved) -> String {
    let (min, max) = (solved.part.crucible().min_run(), solved.part.crucible().max_run());
    match solved.heat_loss {
        Some(heat_loss) => heat_loss.to_string(),
        None => format!("none (no route with runs of {min} to {max} blocks)"),
    }
}

fn write_part(out: &mut Out, question: &Question, solved: &Solved) -> io::Result<()> {
    let Question { map, options, own_route, .. } = question;
    if question.keeps_answer_back() {
        writeln!(out, "{}", solved.part)?;
    } else {
        writeln!(out, "{}: {}", solved.part, answer(solved))?;
    }
    if let Some(route) = solved.route.as_ref().filter(|_| options.show) {
        draw(out, map, &route.moves, None)?;
        writeln!(out, "{}", format!("Moves: {}", route.moves).trim_end())?;
    }
    if let Some(costs) = solved.costs.as_ref().filter(|_| options.costs) {
        write_costs(out, map, costs)?;
    }
    if let Some((moves, judged)) = own_route.as_ref().zip(solved.verdict) {
        let words = verdict(judged, solved.first_loss, question.keeps_answer_back(), paint);
        writeln!(out, "{words}")?;
        if let (Err(fault), Some(loss)) = (judged, solved.first_loss) {
            writeln!(out, "{}", departure(fault, loss))?;
        }
        if options.show {
            let key =
                if solved.move_at_fault().is_some() { ", with ! on the move at fault" } else { "" };
            writeln!(out, "Your route{key}:")?;
            draw(out, map, moves, solved.move_at_fault())?;
        }
    }
    Ok(())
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

/// Whether the route is legal, and where a legal one first loses. It names no heat if the answer
/// `is_kept_back`.
pub fn verdict(
    verdict: Result<Legal, Fault>,
    first_loss: Option<Loss>,
    is_kept_back: bool,
    paint: fn(Style, &'static str) -> String,
) -> String {
    let Legal { heat_loss, above_best } = match verdict {
        Ok(legal) => legal,
        Err(fault) => return format!("Your route is {}: {fault}", paint(ILLEGAL, "illegal")),
    };
    let rank = match (is_kept_back, above_best) {
        (true, 0) => ", and a best one".to_owned(),
        (true, _) => ", but not a best one".to_owned(),
        (false, 0) => format!(": it loses {heat_loss} heat, which is the best"),
        (false, _) => format!(": it loses {heat_loss} heat, {above_best} above the best"),
    };
    let mut text = format!("Your route is {}{rank}", paint(LEGAL, "legal"));
    if let Some(loss) = first_loss {
        text += &format!("\nIt first loses at {}", place_of(loss));
    }
    text
}

/// Where an illegal route leaves every best one. That is at its fault, or before.
pub fn departure(fault: Fault, loss: Loss) -> String {
    // A route that ends wrongly is faulted at its last move, which broke no rule itself.
    let ends_wrongly = matches!(fault.rule, Rule::StopTooEarly | Rule::EndsElsewhere);
    if loss.move_number < fault.move_number || ends_wrongly {
        return format!("Before that, it leaves every best route at {}", place_of(loss));
    }
    format!("There it {}, where a best route {}", goes(Some(loss.taken)), goes(loss.best))
}

fn place_of(Loss { move_number, position, taken, best }: Loss) -> String {
    let (taken, best) = (goes(Some(taken)), goes(best));
    format!("move {move_number}, from {position}: it {taken}, where a best route {best}")
}

fn goes(direction: Option<Direction>) -> String {
    direction.map_or("ends".to_owned(), |way| format!("goes {way:?}").to_lowercase())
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
