//! A route as a list of blocks: all of them or its turns, from 0 or from 1, in either order.

use anyhow::{Result, bail, ensure};
use day17::{Grid, Moves, Position};
use itertools::Itertools;

use super::tokens::{Kind, Token};

/// One way to take the list.
struct Reading {
    moves: Moves,
    base: usize,
    backwards: bool,
    /// How many of its ends are where a route's ends belong.
    ends_in_place: u8,
}

/// Whether two numbers stand side by side, with at most a coordinate's name between them.
pub fn are_in(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
    let is_name =
        |token: &&Token| ["x", "y", "c", "j", "row", "col", "column"].contains(&token.text);
    let rest = Vec::from_iter(tokens.iter().filter(|token| !is_name(token)));
    let has_moves = |token: &Token| matches!(token.kind, Kind::Moves(_)) && token.text != "r";
    let has_brackets = tokens.iter().any(|token| matches!(token.kind, Kind::Bracket));
    rest.iter().tuple_windows().any(|(one, next)| is_number(one) && is_number(next))
        && (has_brackets || !tokens.iter().any(has_moves))
}

/// The route, and a sentence on how its numbers were read.
pub fn read(tokens: &[Token], map: &Grid, xy: bool) -> Result<(Moves, String)> {
    let mut before_numbers =
        tokens.iter().take_while(|token| !matches!(token.kind, Kind::Number(_)));
    let xy = xy || before_numbers.any(|token| ["x", "col", "column"].contains(&token.text));
    let pairs = pairs(tokens)?;
    if let Some([(a, b), (c, d)]) =
        pairs.windows(2).find(|two| two[0].0 != two[1].0 && two[0].1 != two[1].1)
    {
        bail!("no straight run leads from ({a}, {b}) to ({c}, {d})");
    }

    let ways = [(0, false), (0, true), (1, false), (1, true)];
    let mut readings = Vec::from_iter(
        ways.into_iter()
            .filter_map(|(base, backwards)| Reading::new(&pairs, map, xy, base, backwards)),
    );
    let best = readings.iter().map(|reading| reading.ends_in_place).max();
    readings.retain(|reading| Some(reading.ends_in_place) == best);
    let Some((Reading { moves, base, backwards, .. }, others)) = readings.split_first() else {
        bail!("no straight run leads from the top left block to either end of the list");
    };
    ensure!(
        others.iter().all(|other| other.moves == *moves),
        "the route could start at either end of the list: add the top left block to it"
    );

    let order = if *backwards { ", from the end back to the start" } else { "" };
    let how = match xy {
        true => format!("read the blocks as (x, y), counted from {base}{order}"),
        false => format!(
            "read the blocks as (row, column), counted from {base}{order}; for (x, y), pass --xy"
        ),
    };
    Ok((moves.clone(), how))
}

fn pairs(tokens: &[Token]) -> Result<Vec<(usize, usize)>> {
    let is_bracket = |token: &Token| matches!(token.kind, Kind::Bracket);
    let has_brackets = tokens.iter().any(is_bracket);
    let groups = tokens.split(|token| {
        if has_brackets { is_bracket(token) } else { matches!(token.kind, Kind::NewLine) }
    });
    let is_number = |token: &&Token| matches!(token.kind, Kind::Number(_));
    let groups = groups.map(|group| Vec::from_iter(group.iter().filter(is_number)));
    let groups = Vec::from_iter(groups.filter(|numbers| !numbers.is_empty()));

    let mut pairs = Vec::new();
    for numbers in &groups {
        let (first, count) = (numbers[0], numbers.len());
        ensure!(
            count == 2 || count % 2 == 0 && (!has_brackets || groups.len() == 1),
            "the group with {first} holds {count} numbers, and blocks are pairs of them"
        );
        for pair in numbers.chunks(2) {
            pairs.push((coordinate(pair[0])?, coordinate(pair[1])?));
        }
    }
    Ok(pairs)
}

fn coordinate(token: &Token) -> Result<usize> {
    match token.kind {
        Kind::Number(..0) => bail!("{token} is negative, so it is off the map"),
        Kind::Number(number) if number <= Grid::MAX_CELLS as i64 => Ok(number as usize),
        _ => bail!("{token} is far off the map"),
    }
}

impl Reading {
    fn new(
        pairs: &[(usize, usize)],
        map: &Grid,
        xy: bool,
        base: usize,
        backwards: bool,
    ) -> Option<Self> {
        let position = |&(first, second): &(usize, usize)| {
            let (x, y) = if xy { (first, second) } else { (second, first) };
            Some(Position::new(x.checked_sub(base)?, y.checked_sub(base)?))
        };
        let mut positions: Vec<_> = pairs.iter().map(position).collect::<Option<_>>()?;
        if backwards {
            positions.reverse();
        }
        let factory = map.bottom_right();
        let ends_in_place = u8::from(positions[0] == Position::new(0, 0))
            + u8::from(positions.last() == Some(&factory));
        Some(Self { moves: Moves::from_positions(positions).ok()?, base, backwards, ends_in_place })
    }
}
