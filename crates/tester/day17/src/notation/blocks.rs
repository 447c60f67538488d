//! A route as a list of blocks or of a search's states: all of them or only its turns, from 0 or
//! from 1, in either order.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use common::Direction::{self, Down, Left, Right, Up};
use common::Grid;
use itertools::Itertools;

use super::printed_route::{Form, PrintedRoute};
use super::records::{self, Record};
use super::tokens::{Kind, Token};
use super::total;

const ROW_NAMES: [&str; 4] = ["y", "row", "r", "i"];
const COLUMN_NAMES: [&str; 5] = ["x", "col", "column", "c", "j"];

/// How many of a state's numbers may come before its block. A priority queue's entries have the
/// heat first, and A* has its priority before that.
const MAX_BEFORE_BLOCK: usize = 2;

/// Whether the list holds coordinates. A total beside a run's length is not enough for that.
pub fn are_in(tokens: &[Token]) -> bool {
    let unbroken = tokens.iter().filter(|token| token.kind != Kind::NewLine);
    let pairs = unbroken.tuple_windows().filter(|(a, b)| a.is_number() && b.is_number()).count();
    let has_moves = tokens.iter().any(|token| matches!(token.kind, Kind::Moves(_)));
    pairs > usize::from(has_moves) || is_named(tokens)
}

fn is_named(tokens: &[Token]) -> bool {
    named(tokens, &ROW_NAMES).next().is_some() && named(tokens, &COLUMN_NAMES).next().is_some()
}

/// The numbers that follow one of `names`.
fn named<'a>(tokens: &'a [Token], names: &[&str]) -> impl Iterator<Item = &'a Token<'a>> {
    let is_named_number = move |two: &&[Token]| is_one_of(&two[0], names) && two[1].is_number();
    tokens.windows(2).filter(is_named_number).map(|two| &two[1])
}

fn is_one_of(token: &Token, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(token.text))
}

/// A block's two numbers, in the order of the text. They are negative where it is off the map.
type Pair = (i64, i64);

/// One way to take a list.
struct Reading {
    moves: Vec<Direction>,
    /// The number of the first row and column.
    base: i64,
    is_backwards: bool,
    /// How many of the list's two ends are where a route's ends belong.
    ends_in_place: usize,
    /// The indices of the tokens from the first coordinate to the last.
    span: RangeInclusive<usize>,
}

pub fn read(tokens: &[Token], map: &Grid, xy: bool) -> Result<PrintedRoute> {
    let (Reading { moves, span, .. }, form) = choose_reading(tokens, map, xy)?;
    let total = total::stated(&total::margins(tokens, span), moves.len());
    Ok(PrintedRoute { moves, form, total })
}

/// The reading, and what the user is told of it.
fn choose_reading(tokens: &[Token], map: &Grid, xy: bool) -> Result<(Reading, Form)> {
    for (before, token) in tokens.iter().tuple_windows() {
        let is_joined = before.is_number() && token.is_number() && before.touches(token);
        ensure!(!is_joined, "{token} may be negative or follow a dash: put a space before it");
    }
    if is_named(tokens) {
        let is_column_first = true;
        let reading = best_reading(&named_records(tokens)?, 0, map, is_column_first)?;
        let how = format!("read the blocks by their names, {}", reading.counted());
        return Ok((reading, Form::Blocks { how, is_order_assumed: false }));
    }

    let from_header = header_puts_column_first(tokens);
    let xy = from_header.unwrap_or(xy);
    let order = if xy { "x, y" } else { "row, column" };
    // A header outweighs the flag, so the flag would then be of no help.
    let is_order_assumed = !xy && from_header.is_none();
    let advice = if is_order_assumed { "; for (x, y), pass --xy" } else { "" };
    let as_blocks = records::of_blocks(tokens).and_then(|blocks| best_reading(&blocks, 0, map, xy));
    let (reading, what) = match as_blocks {
        Ok(reading) => (reading, format!("blocks as ({order})")),
        Err(error) => {
            let Some((reading, skipped)) = read_states(tokens, map, xy) else { return Err(error) };
            (reading, format!("states as ({}{order}, ...)", "_, ".repeat(skipped)))
        }
    };
    let how = format!("read the {what}, {}{advice}", reading.counted());
    Ok((reading, Form::Blocks { how, is_order_assumed }))
}

/// A header such as `x,y` gives the order of a block's numbers.
fn header_puts_column_first(tokens: &[Token]) -> Option<bool> {
    let mut header = tokens.iter().take_while(|token| !token.is_number());
    let first_name = header.find(|token| {
        token.kind == Kind::Word && is_one_of(token, &["x", "y", "row", "col", "column"])
    })?;
    Some(is_one_of(first_name, &COLUMN_NAMES))
}

/// Each record's column, and then its row. Its other fields do not matter.
fn named_records<'a>(tokens: &'a [Token]) -> Result<Vec<Record<'a>>> {
    let columns = named(tokens, &COLUMN_NAMES).collect_vec();
    let rows = named(tokens, &ROW_NAMES).collect_vec();
    ensure!(columns.len() == rows.len(), "some blocks name only their row or their column");
    Ok(columns.into_iter().zip(rows).map(|(column, row)| vec![column, row]).collect())
}

/// Finds the two numbers of each state that make a route, and how many numbers come before them.
fn read_states(tokens: &[Token], map: &Grid, xy: bool) -> Option<(Reading, usize)> {
    let mut found = Vec::new();
    for states in records::of_states(tokens) {
        for skipped in 0..=MAX_BEFORE_BLOCK {
            if states.len() > 1
                && states.iter().all(|state| state.len() >= skipped + 2)
                && let Ok(reading) = best_reading(&states, skipped, map, xy)
            {
                found.push((reading, skipped));
            }
        }
    }
    let best = found.into_iter().max_set_by_key(|(reading, _)| reading.ends_in_place);
    if !best.iter().map(|(reading, _)| &reading.moves).all_equal() {
        return None;
    }
    best.into_iter().next()
}

/// Takes the two numbers after the `skipped` ones in each record as a block. Of the ways to read
/// that list, the best puts most of its ends where a route's ends belong.
fn best_reading(records: &[Record], skipped: usize, map: &Grid, xy: bool) -> Result<Reading> {
    let mut pairs: Vec<Pair> = Vec::new();
    for record in records {
        pairs.push((coordinate(record[skipped])?, coordinate(record[skipped + 1])?));
    }
    for (&(a, b), &(c, d)) in pairs.iter().tuple_windows() {
        ensure!(a == c || b == d, "no straight run leads from ({a}, {b}) to ({c}, {d})");
    }

    let indices = records.iter().flatten().map(|token| token.index);
    let (first, last) = indices.minmax().into_option().unwrap_or_default();

    let may_count_from_1 = pairs.iter().all(|&(a, b)| a >= 1 && b >= 1);
    let bases: &[i64] = if may_count_from_1 { &[0, 1] } else { &[0] };
    let mut readings = Vec::new();
    for &base in bases {
        for is_backwards in [false, true] {
            readings.extend(Reading::new(&pairs, first..=last, map, xy, base, is_backwards));
        }
    }
    let best = readings.into_iter().max_set_by_key(|reading| reading.ends_in_place);
    ensure!(
        best.iter().map(|reading| &reading.moves).all_equal(),
        "the route could start at either end of the list: add the top left block to it"
    );
    let Some(reading) = best.into_iter().next() else {
        bail!("no straight run leads from the top left block to either end of the list");
    };
    Ok(reading)
}

fn coordinate(token: &Token) -> Result<i64> {
    match token.kind {
        Kind::Number(number) if number.unsigned_abs() <= Grid::MAX_CELLS as u64 => Ok(number),
        _ => bail!("{token} is far off the map"),
    }
}

impl Reading {
    fn new(
        pairs: &[Pair],
        span: RangeInclusive<usize>,
        map: &Grid,
        xy: bool,
        base: i64,
        is_backwards: bool,
    ) -> Option<Self> {
        let mut blocks = Vec::new();
        for &(first, second) in pairs {
            let (x, y) = if xy { (first, second) } else { (second, first) };
            blocks.push((x - base, y - base));
        }
        if is_backwards {
            blocks.reverse();
        }
        let end = (map.width() as i64 - 1, map.height() as i64 - 1);
        let ends_in_place =
            usize::from(*blocks.first()? == (0, 0)) + usize::from(*blocks.last()? == end);
        Some(Self { moves: walk_through(&blocks)?, base, is_backwards, ends_in_place, span })
    }

    /// How the blocks were counted, in words for the note.
    fn counted(&self) -> String {
        let order = if self.is_backwards { ", from the end back to the start" } else { "" };
        format!("counted from {}{order}", self.base)
    }
}

/// The moves from the top left block straight to each `(x, y)` in turn, on the map or off it.
fn walk_through(blocks: &[(i64, i64)]) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    let (mut x, mut y) = (0, 0);
    for &(next_x, next_y) in blocks {
        let (direction, length) = match (next_x - x, next_y - y) {
            (across @ 0.., 0) => (Right, across),
            (across, 0) => (Left, -across),
            (0, down @ 0..) => (Down, down),
            (0, down) => (Up, -down),
            _ => return None,
        };
        let total = moves.len() + length as usize;
        if total > Grid::MAX_CELLS {
            return None;
        }
        moves.resize(total, direction);
        (x, y) = (next_x, next_y);
    }
    Some(moves)
}
