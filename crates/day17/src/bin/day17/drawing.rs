//! A route on the map, in characters.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use common::app::{Out, styled, terminal_width};
use day17::{Grid, Moves, Position};

const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();
const FAULT: Style = AnsiColor::Red.on_default().bold().invert();
const HEAT: Style = Style::new().dimmed();

/// For mean heats from 0 to 9. They are lighter than the arrows, so that those stand out.
const SHADES: [char; 10] = [' ', ' ', ' ', '.', '.', '.', ':', ':', '=', '='];

/// How many blocks across a character must stand for, if the map is to fit the terminal.
pub fn scale(map: &Grid) -> usize {
    terminal_width().map_or(1, |columns| map.width().div_ceil(columns.max(1)))
}

/// The map with an arrow on each block entered, `+` on those entered again, `S` on the start, and
/// `!` where the move `at_fault` ends.
pub fn draw(out: &mut Out, map: &Grid, moves: &Moves, at_fault: Option<usize>) -> io::Result<()> {
    // A character is about twice as tall as it is wide.
    let (across, down) = match scale(map) {
        1 => (1, 1),
        scale => (scale, 2 * scale),
    };
    let character = |at: Position| Position::new(at.x / across, at.y / down);
    let mut marks = HashMap::new();
    for (at, direction) in moves.positions(map).skip(1).zip(&moves.0) {
        let is_again = marks.insert(character(at), direction.arrow()).is_some();
        if is_again && across == 1 {
            marks.insert(at, '+');
        }
    }
    marks.insert(Position::new(0, 0), 'S');
    let fault = at_fault.and_then(|number| moves.positions(map).take(number + 1).last());
    marks.extend(fault.map(|at| (character(at), '!')));

    let [route, fault, heat] = [ROUTE, FAULT, HEAT].map(styled);
    for y in (0..map.height()).step_by(down) {
        for corner in (0..map.width()).step_by(across).map(|x| Position::new(x, y)) {
            match marks.get(&character(corner)) {
                Some('!') => write!(out, "{fault}!{fault:#}")?,
                Some(mark) => write!(out, "{route}{mark}{route:#}")?,
                None if across == 1 => write!(out, "{heat}{}{heat:#}", map[corner])?,
                None => write!(out, "{heat}{}{heat:#}", shade(map, corner, across, down))?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn shade(map: &Grid, corner: Position, across: usize, down: usize) -> char {
    let (mut sum, mut blocks) = (0, 0);
    for y in corner.y..map.height().min(corner.y + down) {
        for x in corner.x..map.width().min(corner.x + across) {
            (sum, blocks) = (sum + usize::from(map[Position::new(x, y)]), blocks + 1);
        }
    }
    SHADES[(sum + blocks / 2) / blocks]
}
