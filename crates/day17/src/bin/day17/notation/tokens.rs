//! A list of moves or blocks, cut into the pieces that carry meaning.

use std::fmt;

use anyhow::{Result, bail};
use common::abridge;
use day17::Direction::{self, Down, Left, Right, Up};

/// No route that a solver prints has more, and each takes memory.
const MAX_TOKENS: usize = 5_000_000;

/// It displays as a short quotation with its place.
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Counted from 1.
    character: usize,
}

pub enum Kind {
    Moves(Vec<Direction>),
    Number(i64),
    Word,
    Bracket,
    NewLine,
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut rest, mut character) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let width = first.len_utf8();
        let run_of = |wanted: fn(char) -> bool| {
            rest[width..].find(|c| !wanted(c)).map_or(rest.len(), |at| width + at)
        };
        let is_negative = first == '-' && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let (length, kind) = match first {
            _ if rest.starts_with("->") || rest.starts_with("=>") => (2, None),
            _ if first.is_ascii_digit() || is_negative => {
                let length = run_of(|c| c.is_ascii_digit());
                let endless = if is_negative { i64::MIN } else { i64::MAX };
                (length, Some(Kind::Number(rest[..length].parse().unwrap_or(endless))))
            }
            _ if first.is_alphabetic() => {
                let (word, after) = rest.split_at(run_of(char::is_alphabetic));
                // As in `path = [...]` and `Direction.RIGHT`.
                let is_label = tokens.is_empty() && after.trim_start().starts_with([':', '=']);
                let is_type = after.starts_with("::") || after.starts_with('.');
                let kind = moves_in(word).map_or(Kind::Word, Kind::Moves);
                let is_name = matches!(kind, Kind::Word) && word.len() > 1 && (is_label || is_type);
                (word.len(), Some(kind).filter(|_| !is_name))
            }
            '>' | '→' => (width, Some(Kind::Moves(vec![Right]))),
            '↓' => (width, Some(Kind::Moves(vec![Down]))),
            '<' | '←' => (width, Some(Kind::Moves(vec![Left]))),
            '^' | '↑' => (width, Some(Kind::Moves(vec![Up]))),
            '(' | ')' | '[' | ']' | '{' | '}' => (1, Some(Kind::Bracket)),
            '\n' => (1, Some(Kind::NewLine)),
            _ if first.is_whitespace() || ",;:.='\"`".contains(first) => (width, None),
            _ => (width, Some(Kind::Word)),
        };
        let (piece, after) = rest.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text: piece, character }));
        if tokens.len() > MAX_TOKENS {
            bail!("the list is too long: write the route as plain moves, such as >>v>");
        }
        (rest, character) = (after, character + piece.chars().count());
    }
    Ok(tokens)
}

/// The moves that a word stands for, by name or by letter.
fn moves_in(word: &str) -> Option<Vec<Direction>> {
    let word = word.to_lowercase();
    let by_name =
        |names: [&str; 4]| Some(vec![Direction::ALL[names.iter().position(|&name| name == word)?]]);
    let by_letter = |letters: &str| {
        word.chars()
            .map(|letter| [Right, Down, Left, Up, Down].get(letters.find(letter)?).copied())
            .collect()
    };
    (by_name(["right", "down", "left", "up"])
        .or_else(|| by_name(["east", "south", "west", "north"])))
    .or_else(|| by_letter("rdluv"))
    .or_else(|| by_letter("eswn"))
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` at character {}", abridge(self.text), self.character)
    }
}
