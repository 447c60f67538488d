//! A route as moves, each with the length of its run after it, or before it, or with none.

use anyhow::{Result, bail, ensure};
use common::{Direction, Grid};
use itertools::Itertools;

use super::printed_route::{Form, PrintedRoute};
use super::tokens::{Kind, Token, moves_in};
use super::total;

/// With fewer, `1R 2D 3R` is as likely to be runs as a numbered list.
const FEWEST_NUMBERED: usize = 5;

/// A longer word is more likely to be a run of letters with some mistyped.
const LONGEST_LABEL: usize = 20;

/// A total and its words take at most this many tokens, as in `the best route loses 102 by way of`.
const LONGEST_MARGIN: usize = 11;

pub fn read(all: &[Token], map: &Grid) -> Result<PrintedRoute> {
    let is_layout = |token: &&Token| matches!(token.kind, Kind::Bracket | Kind::NewLine);
    let tokens = all.iter().filter(|token| !is_layout(token)).collect_vec();
    let mut tokens = without_bare_label(without_total(without_label(&tokens), map)).to_vec();
    let margins = match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => vec![&all[..first.index], &all[last.index + 1..]],
        _ => Vec::new(),
    };
    drop_what_is_between_moves(&mut tokens);
    if let [first, second, ..] = tokens[..] {
        let is_unclear = first.text == "S" && second.text.starts_with(['>', 'v', '→', '↓']);
        ensure!(!is_unclear, "{first} may mark the start or go south: leave it out");
    }
    let length_first = tokens.first().is_some_and(|token| token.is_number());
    if length_first {
        tokens.chunks_exact_mut(2).for_each(|run| run.swap(0, 1));
    }
    // Any longer run has left the map by then, so the verdict is the same.
    let longest = map.width().max(map.height());

    let (mut moves, mut last) = (Vec::new(), None);
    for token in tokens {
        match (&token.kind, last.take()) {
            (Kind::Moves(directions), _) if !length_first || directions.len() == 1 => {
                moves.extend(directions);
                last = directions.last().copied();
            }
            (&Kind::Number(length @ 1..), Some(direction)) => {
                let more = usize::try_from(length).unwrap_or(longest).min(longest) - 1;
                ensure!(moves.len() + more <= Grid::MAX_CELLS, "the route is too long for any map");
                moves.extend(std::iter::repeat_n(direction, more));
            }
            (Kind::Number(_), _) => bail!("{token} is not the length of a run, as in R2 D1"),
            _ => bail!(
                "{token} is no move: write >v<^ or RDLU, runs such as R2 D1, or blocks such as \
                    (0, 1)"
            ),
        }
    }
    Ok(PrintedRoute { total: total::stated(&margins, moves.len()), moves, form: Form::Moves })
}

/// A label ends with the last name before the first move.
fn without_label<'a>(tokens: &'a [&'a Token]) -> &'a [&'a Token<'a>] {
    let first_move = tokens.iter().position(|token| matches!(token.kind, Kind::Moves(_)));
    let name = tokens[..first_move.unwrap_or(0)].iter().rposition(|token| token.kind == Kind::Name);
    &tokens[name.map_or(0, |at| at + 1)..]
}

/// Words before the route are a label even without a colon, unless they may be mistyped moves.
fn without_bare_label<'a>(tokens: &'a [&'a Token]) -> &'a [&'a Token<'a>] {
    let (words, route) = tokens.split_at(tokens.iter().take_while(|it| it.is_word()).count());
    let (Some(last_word), Some(first)) = (words.last(), route.first()) else { return tokens };
    let is_label = |word: &&Token| word.text.len() <= LONGEST_LABEL && !is_nearly_moves(word.text);
    let has_moves = route.iter().any(|token| !moves_of(token).is_empty());
    if has_moves && !last_word.touches(first) && words.iter().all(is_label) {
        route
    } else {
        tokens
    }
}

/// Whether a word would be moves without one of its letters, or with two of them swapped.
fn is_nearly_moves(word: &str) -> bool {
    let letters = word.chars().collect_vec();
    (0..letters.len()).any(|at| {
        let (mut shorter, mut swapped) = (letters.clone(), letters.clone());
        shorter.remove(at);
        swapped.swap(at, at.saturating_sub(1));
        [shorter, swapped].into_iter().any(|it| moves_in(&String::from_iter(it)).is_some())
    })
}

/// A total stands apart at either end, perhaps among words, and is no run's length.
fn without_total<'a>(tokens: &'a [&'a Token], map: &Grid) -> &'a [&'a Token<'a>] {
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    let moves: usize = tokens.iter().map(|token| moves_of(token).len()).sum();
    let is_total = |token: &&Token| match token.kind {
        Kind::Number(number) if number >= map.width().max(map.height()) as i64 => numbers != moves,
        Kind::Number(_) => numbers == 1 && moves > 1 && moves >= map.width() + map.height() - 2,
        _ => false,
    };
    let is_word = |token: &Token| {
        !token.is_number() && moves_of(token).is_empty() && moves_in(token.text).is_none()
    };
    let is_margin = |margin: &[&Token]| {
        margin.iter().filter(|token| !is_word(token)).exactly_one().is_ok_and(is_total)
    };
    let lengths = || (1..tokens.len().min(LONGEST_MARGIN + 1)).rev();
    let is_gap = |at: usize| !tokens[at - 1].touches(tokens[at]);
    let start = lengths().find(|&at| is_gap(at) && is_margin(&tokens[..at])).unwrap_or(0);
    let mut ends = lengths().map(|length| tokens.len() - length).filter(|&at| at > start);
    &tokens[start..ends.find(|&at| is_gap(at) && is_margin(&tokens[at..])).unwrap_or(tokens.len())]
}

/// The numbers of a numbered list, and the arrows of `D → R → R`.
fn drop_what_is_between_moves(tokens: &mut Vec<&Token>) {
    let numbers = tokens.iter().filter(|token| token.is_number()).map(|token| &token.kind);
    let counts_from = |first| numbers.clone().zip(first..).all(|(n, i)| *n == Kind::Number(i));
    let count = numbers.clone().count();
    if count >= FEWEST_NUMBERED && 2 * count == tokens.len() && (counts_from(0) || counts_from(1)) {
        tokens.retain(|token| !token.is_number());
    }

    let moves = tokens.iter().filter(|token| !token.is_number());
    if let Ok(arrow @ ("→" | ">")) =
        moves.clone().skip(1).step_by(2).map(|token| token.text).all_equal_value()
        && moves.clone().step_by(2).all(|token| token.text != arrow)
        && moves.step_by(2).any(|token| moves_of(token).contains(&Direction::Right))
    {
        tokens.retain(|token| token.text != arrow);
    }
}

fn moves_of<'a>(token: &'a Token) -> &'a [Direction] {
    if let Kind::Moves(moves) = &token.kind { moves } else { &[] }
}
