//! A route as the puzzle draws it: the map, with an arrow on each block entered.

use anyhow::{Error, Result, anyhow, bail, ensure};
use day17::{Direction, Grid, Moves, Position};

const AMBIGUOUS: &str =
    "A route that crosses itself cannot be told from its drawing, so give its moves";

/// The lines that could be a drawing's. Others, such as `Part 1: 102`, are passed over.
fn lines(text: &str) -> Vec<&[u8]> {
    let is_drawn = |line: &&[u8]| line.iter().all(|mark| b"0123456789>v<^S+.#".contains(mark));
    let lines = text.split(['\n', '\r']).map(|line| line.trim().as_bytes());
    lines.filter(|line| !line.is_empty()).filter(is_drawn).collect()
}

/// The rows of a drawing that has the map's size.
pub fn rows<'a>(text: &'a str, map: &Grid) -> Option<Vec<&'a [u8]>> {
    let rows = lines(text);
    (rows.len() == map.height() && rows.iter().all(|row| row.len() == map.width())).then_some(rows)
}

/// The fault of a text that looks like a drawing, but not of this map.
pub fn wrong_size(text: &str, map: &Grid) -> Option<Error> {
    let (rows, size) = (lines(text), format!("{}x{}", map.width(), map.height()));
    let width = rows.first().map(|row| row.len()).filter(|&width| width > 3 && rows.len() > 1)?;
    Some(anyhow!("it looks like a drawing of {width}x{}, but the map is {size}", rows.len()))
}

pub fn read(rows: &[&[u8]], map: &Grid) -> Result<Moves> {
    let mark = |at: Position| char::from(rows[at.y][at.x]);
    let start = Position::new(0, 0);
    for at in map.positions() {
        let is_heat =
            mark(at).to_digit(10).is_none_or(|digit| digit == u32::from(map[at]) || at == start);
        ensure!(is_heat, "the drawing is of another map: its heat differs at {at}");
        ensure!(mark(at) != '+', "the route enters {at} twice. {AMBIGUOUS}");
    }
    ensure!(!matches!(mark(start), '<' | '^'), "the route comes back to the start. {AMBIGUOUS}");

    // An arrow tells which block its own was entered from, so no block is reached twice.
    let (mut moves, mut at, mut passed) = (Vec::new(), start, vec![false; map.cells().len()]);
    loop {
        passed[map.offset(at)] = true;
        let entered =
            |way: Direction| Some((way, map.step(at, way).filter(|&to| mark(to) == way.arrow())?));
        match Vec::from_iter(Direction::ALL.into_iter().filter_map(entered))[..] {
            [] => break,
            [(direction, next)] => {
                moves.push(direction);
                at = next;
            }
            _ => bail!("the arrows fork at {at}. {AMBIGUOUS}"),
        }
    }
    if let Some(stray) =
        map.positions().find(|&at| ">v<^".contains(mark(at)) && !passed[map.offset(at)])
    {
        bail!(
            "the arrows end at {at}, yet there is one at {stray}. Each must show how its block \
                was entered. {AMBIGUOUS}"
        );
    }
    Ok(Moves(moves))
}
