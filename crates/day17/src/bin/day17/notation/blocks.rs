//! A route as a list of blocks: all of them or its turns, from 0 or from 1, in either order.

use anyhow::{Result, bail, ensure};
use day17::{Grid, Moves, Position};
use itertools::Itertools;

use super::tokens::{Kind, Token};

const ROW_NAMES: [&str; 4] = ["y", "row", "r", "i"];
const COLUMN_NAMES: [&str; 5] = ["x", "col", "column", "c", "j"];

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
    let is_name = |token: &Token| names.iter().any(|name| name.eq_ignore_ascii_case(token.text));
    tokens.windows(2).filter(move |two| is_name(&two[0]) && two[1].is_number()).map(|two| &two[1])
}

/// The route, and a sentence on how its numbers were read.
pub fn read(tokens: &[Token], map: &Grid, xy: bool) -> Result<(Moves, String)> {
    // A header such as `x,y` gives the order too.
    let mut header = tokens.iter().take_while(|token| !token.is_number());
    let first_name = header.find(|token| {
        token.kind == Kind::Word && ["x", "y", "row", "col", "column"].contains(&token.text)
    });
    let xy = is_named(tokens) || first_name.map_or(xy, |name| COLUMN_NAMES.contains(&name.text));
    let numbers = if is_named(tokens) { named_numbers(tokens)? } else { bare_numbers(tokens)? };
    let numbers: Vec<usize> = numbers.into_iter().map(coordinate).try_collect()?;
    let pairs: Vec<(usize, usize)> = numbers.into_iter().tuples().collect();
    if let Some([(a, b), (c, d)]) =
        pairs.windows(2).find(|two| two[0].0 != two[1].0 && two[0].1 != two[1].1)
    {
        bail!("no straight run leads from ({a}, {b}) to ({c}, {d})");
    }

    // Of the ways to take the list, the best puts most of its ends where a route's ends belong.
    let take = |(base, backwards): (usize, bool)| {
        let position = |&(first, second): &(usize, usize)| {
            let (x, y) = if xy { (first, second) } else { (second, first) };
            Some(Position::new(x.checked_sub(base)?, y.checked_sub(base)?))
        };
        let mut positions: Vec<_> = pairs.iter().map(position).collect::<Option<_>>()?;
        if backwards {
            positions.reverse();
        }
        let ends_in_place = u8::from(*positions.first()? == Position::new(0, 0))
            + u8::from(*positions.last()? == map.bottom_right());
        Some((ends_in_place, Moves::from_positions(positions).ok()?, base, backwards))
    };
    let ways = [0, 1].into_iter().cartesian_product([false, true]).filter_map(take);
    let best = ways.max_set_by_key(|&(ends_in_place, ..)| ends_in_place);
    let Some((_, moves, base, backwards)) = best.first() else {
        bail!("no straight run leads from the top left block to either end of the list");
    };
    ensure!(
        best.iter().all(|(_, other, ..)| other == moves),
        "the route could start at either end of the list: add the top left block to it"
    );

    let order = if *backwards { ", from the end back to the start" } else { "" };
    let how = match xy {
        _ if is_named(tokens) => {
            format!("read the blocks by their names, counted from {base}{order}")
        }
        true => format!("read the blocks as (x, y), counted from {base}{order}"),
        false => format!(
            "read the blocks as (row, column), counted from {base}{order}; for (x, y), pass --xy"
        ),
    };
    Ok((moves.clone(), how))
}

/// Each record's column, and then its row. Its other fields do not matter.
fn named_numbers<'a>(tokens: &'a [Token]) -> Result<Vec<&'a Token<'a>>> {
    let (columns, rows) = (|| named(tokens, &COLUMN_NAMES), || named(tokens, &ROW_NAMES));
    ensure!(columns().count() == rows().count(), "some blocks name only their row or their column");
    Ok(columns().interleave(rows()).collect())
}

fn bare_numbers<'a>(tokens: &'a [Token]) -> Result<Vec<&'a Token<'a>>> {
    let has_brackets = tokens.iter().any(|token| token.kind == Kind::Bracket);
    let divider = if has_brackets { Kind::Bracket } else { Kind::NewLine };
    let groups = tokens.split(|token| token.kind == divider);
    let groups = groups.map(|group| group.iter().filter(|token| token.is_number()).collect_vec());
    let groups = groups.filter(|numbers| !numbers.is_empty()).collect_vec();
    // A number on its own at either end is the total.
    let groups = match &groups[..] {
        [total, blocks @ ..] | [blocks @ .., total] if total.len() == 1 => blocks,
        blocks => blocks,
    };
    for numbers in groups {
        let (first, count) = (numbers[0], numbers.len());
        ensure!(
            count == 2 || count % 2 == 0 && (!has_brackets || groups.len() == 1),
            "the group with {first} does not hold pairs of numbers, as blocks are written"
        );
    }
    Ok(groups.concat())
}

fn coordinate(token: &Token) -> Result<usize> {
    match token.kind {
        Kind::Number(..0) => bail!("{token} is negative, so it is off the map"),
        Kind::Number(number) if number <= Grid::MAX_CELLS as i64 => Ok(number as usize),
        _ => bail!("{token} is far off the map"),
    }
}
