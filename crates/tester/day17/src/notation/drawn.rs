//! A route drawn on the map: with an arrow on each block entered, or with one sign on them all.

use anyhow::{Error, Result, anyhow, bail, ensure};
use common::{Direction, Grid, Position};
use itertools::Itertools;

const ARROWS: &str = ">v<^";
const SIGNS: &str = "S+.#*@_xXoO█·";
const AMBIGUOUS: &str =
    "A route that crosses itself cannot be told from its drawing, so give its moves";
/// Each place where marks touch doubles the tries, so a blot of them would never end.
const MAX_TRIES: usize = 10_000_000;

/// The lines that could be a drawing's. Others, such as `Part 1: 102`, are passed over.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| is_drawn(line))
}

fn is_drawn(line: &str) -> bool {
    let is_mark =
        |c: char| matches!(c, '0'..='9' | ' ' | '\t') || ARROWS.contains(c) || SIGNS.contains(c);
    !line.is_empty() && line.chars().all(is_mark)
}

/// The text without the rows of a drawing.
pub fn remarks(text: &str, map: &Grid) -> String {
    let length = |line: &str| line.chars().filter(|c| !c.is_whitespace()).count();
    text.lines().filter(|line| !is_drawn(line) || length(line) != map.width()).join("\n")
}

/// The marks, row after row, of a drawing that has the map's size.
pub fn marks(text: &str, map: &Grid) -> Option<Vec<char>> {
    // Spaces are blocks in a row that is as long as the map's with them, and otherwise padding.
    let is_full = |line: &str| line.chars().count() == map.width();
    let has_blanks = lines(text).any(|line| line.contains(' ') && is_full(line));
    let row = |line: &str| match has_blanks && !line.contains(char::is_numeric) {
        true => line.chars().pad_using(map.width(), |_| ' ').collect_vec(),
        false => line.chars().filter(|c| !c.is_whitespace()).collect(),
    };
    let marks = lines(text).map(row).filter(|row| row.len() == map.width()).concat();
    let is_list = marks.iter().all(|&c| ARROWS.contains(c))
        || marks.iter().all(char::is_ascii_digit) && lines(text).any(|line| line.contains(' '));
    (marks.len() == map.cells().len() && !is_list).then_some(marks)
}

/// The fault of a text that looks like a drawing, but not of this map.
pub fn wrong_size(text: &str, map: &Grid) -> Option<Error> {
    let rows = lines(text).map(str::trim).filter(|row| !row.is_empty() && !row.contains(' '));
    let (width, height) = (rows.clone().next()?.chars().count(), rows.count());
    let size = format!("{}x{}", map.width(), map.height());
    (width > 3 && height > 1)
        .then(|| anyhow!("it looks like a drawing of {width}x{height}, but the map is {size}"))
}

pub fn read(marks: &[char], map: &Grid) -> Result<Vec<Direction>> {
    for at in map.positions().skip(1) {
        let digit = marks[map.offset(at)].to_digit(10);
        let is_heat = digit.is_none_or(|digit| digit == u32::from(map[at]));
        ensure!(is_heat, "the drawing is of another map: its heat differs at {at}");
    }
    match marks[marks.len() - 1] {
        _ if marks.len() == 1 || marks.iter().any(|&c| ARROWS.contains(c)) => {
            follow_arrows(marks, map)
        }
        '0'..='9' => bail!("nothing marks a route to the bottom right block; colours do not count"),
        sign => follow_signs(marks.iter().map(|&mark| mark == sign).collect(), map),
    }
}

fn follow_arrows(marks: &[char], map: &Grid) -> Result<Vec<Direction>> {
    let mark = |at: Position| marks[map.offset(at)];
    if let Some(at) = map.positions().find(|&at| mark(at) == '+') {
        bail!("the route enters {at} twice. {AMBIGUOUS}");
    }
    ensure!(!matches!(marks[0], '<' | '^'), "the route comes back to the start. {AMBIGUOUS}");

    // An arrow tells which block its own was entered from, so no block is reached twice.
    let (mut moves, mut at, mut passed) =
        (Vec::new(), Position::new(0, 0), vec![false; marks.len()]);
    loop {
        passed[map.offset(at)] = true;
        let entered =
            |way: Direction| Some((way, map.step(at, way).filter(|&to| mark(to) == way.arrow())?));
        match Direction::ALL.into_iter().filter_map(entered).at_most_one() {
            Ok(None) => break,
            Ok(Some((direction, next))) => {
                moves.push(direction);
                at = next;
            }
            Err(_) => bail!("the arrows fork at {at}. {AMBIGUOUS}"),
        }
    }
    // A sign that only the last block has is meant as part of the route, too.
    let is_end = |at| {
        at == map.bottom_right()
            && SIGNS.contains(mark(at))
            && marks.iter().filter(|&&c| c == mark(at)).count() == 1
    };
    let is_stray =
        |&at: &Position| !passed[map.offset(at)] && (ARROWS.contains(mark(at)) || is_end(at));
    if let Some(stray) = map.positions().find(is_stray) {
        bail!(
            "the arrows end at {at}, yet {stray} is marked. Each must show how its block was \
                entered. {AMBIGUOUS}"
        );
    }
    Ok(moves)
}

/// The one route from the start to the bottom right block that enters each `marked` block once.
fn follow_signs(mut marked: Vec<bool>, map: &Grid) -> Result<Vec<Direction>> {
    marked[0] = false;
    let length = marked.iter().filter(|&&is_marked| is_marked).count();
    let mut path = vec![(Position::new(0, 0), Direction::ALL.into_iter())];
    let mut found = None;
    for _ in 0..MAX_TRIES {
        let Some((at, untried)) = path.last_mut() else {
            return found.ok_or(anyhow!("no route enters each marked block once. {AMBIGUOUS}"));
        };
        let Some(direction) = untried.next() else {
            marked[map.offset(*at)] = true;
            path.pop();
            continue;
        };
        let Some(next) = map.step(*at, direction).filter(|&to| marked[map.offset(to)]) else {
            continue;
        };
        marked[map.offset(next)] = false;
        path.push((next, Direction::ALL.into_iter()));
        if next == map.bottom_right() && path.len() > length {
            let route =
                path.windows(2).filter_map(|pair| way_between(map, pair[0].0, pair[1].0)).collect();
            ensure!(found.replace(route).is_none(), "the marks allow two routes: draw arrows");
        }
    }
    bail!("the marks touch in too many places to tell the route: draw arrows")
}

fn way_between(map: &Grid, from: Position, to: Position) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| map.step(from, way) == Some(to))
}
