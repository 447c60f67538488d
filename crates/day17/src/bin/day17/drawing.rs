//! A route on the map, in characters.

use std::collections::BTreeMap;
use std::io::{self, Write};

use app::{Out, styled, terminal_width};
use clap::builder::styling::{AnsiColor, Style};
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
    let character = |at: Position| (at.y / down, at.x / across);
    let mut marks = BTreeMap::new();
    for (at, direction) in moves.positions(map).skip(1).zip(&moves.0) {
        let is_again = marks.insert(character(at), direction.arrow()).is_some();
        if is_again && across == 1 {
            marks.insert(character(at), '+');
        }
    }
    marks.insert((0, 0), 'S');
    let fault = at_fault.and_then(|number| moves.positions(map).take(number + 1).last());
    marks.extend(fault.map(|at| (character(at), '!')));

    let [route, fault, heat] = [ROUTE, FAULT, HEAT].map(styled);
    for (line, y) in (0..map.height()).step_by(down).enumerate() {
        let ground = |x| match Position::new(x, y) {
            at if across == 1 => char::from(b'0' + map[at]),
            corner => shade(map, corner, across, down),
        };
        let ground: String = (0..map.width()).step_by(across).map(ground).collect();
        let mut written = 0;
        for (&(_, column), &mark) in marks.range((line, 0)..(line + 1, 0)) {
            let style = if mark == '!' { fault } else { route };
            write!(out, "{heat}{}{heat:#}{style}{mark}{style:#}", &ground[written..column])?;
            written = column + 1;
        }
        writeln!(out, "{heat}{}{heat:#}", &ground[written..])?;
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
