//! A list of moves or blocks, cut into the pieces that carry meaning.

use std::fmt;

use anyhow::{Result, ensure};
use common::{Direction, abridge};
use tester::lexer;

/// No route that a solver prints has more, and each takes memory.
const MAX_TOKENS: usize = 5_000_000;

/// It displays as a short quotation with its place.
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Counted from 1.
    character: usize,
    /// Its place in the list of tokens.
    pub index: usize,
}

#[derive(PartialEq)]
pub enum Kind {
    Moves(Vec<Direction>),
    Number(i64),
    /// A word before `:` or `=`.
    Name,
    Word,
    Bracket,
    NewLine,
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut rest, mut character) = (Vec::new(), text, 1);
    while let Some(first) = lexer::tokens(rest).next() {
        let (space, from_first) = rest.split_at(first.start);
        let (piece, kind) = next_token(from_first, first);
        character += space.chars().count();
        let index = tokens.len();
        tokens.extend(kind.map(|kind| Token { kind, text: piece, character, index }));
        ensure!(tokens.len() <= MAX_TOKENS, "the list is too long: write bare moves, as in >>v>");
        (rest, character) = (&from_first[piece.len()..], character + piece.chars().count());
    }
    // In `R: 2, D: 1` the names are the moves.
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Moves(_))) {
        for token in &mut tokens {
            if let Some(moves) = moves_in(token.text).filter(|moves| moves.len() == 1) {
                token.kind = Kind::Moves(moves);
            }
        }
    }
    Ok(tokens)
}

/// The start of `text`, and what it is unless it only separates. It may take more than the lexer's
/// first `token`.
fn next_token<'a>(text: &'a str, token: lexer::Token) -> (&'a str, Option<Kind>) {
    if let Some((length, number)) = integer(token).or_else(|| numpy_integer(text)) {
        return (&text[..length], Some(Kind::Number(number)));
    }
    let first = text.chars().next().expect("a token is not empty");
    let (sign, after) = text.split_at(first.len_utf8());
    let with =
        |goes_on: fn(char) -> bool| &text[..text.len() - after.trim_start_matches(goes_on).len()];
    let through = |end: char| text.split_inclusive(end).next().unwrap_or(text);
    let is_path = |c: char| c.is_alphanumeric() || "./\\_-".contains(c);
    match first {
        '-' | '=' if after.starts_with('>') => (&text[..2], None),
        // Rust's `dbg!` starts with `[src/main.rs:14:5]`.
        '[' if text[with(is_path).len()..].starts_with(':') && with(is_path).ends_with(".rs") => {
            (through(']'), None)
        }
        // Python prints an enum as `<Dir.DOWN: 2>`.
        '<' if text[with(is_path).len()..].starts_with(':') && with(is_path).contains('.') => {
            (through('>'), Some(moves_in(&with(is_path)[1..]).map_or(Kind::Word, Kind::Moves)))
        }
        // It is a time, a date or a version.
        _ if token.kind == lexer::Kind::Number => {
            (with(|c| c.is_ascii_digit() || c == '.'), Some(Kind::Word))
        }
        _ if first.is_alphabetic() => {
            let word = with(|c| c.is_alphabetic() || c == '.').trim_end_matches('.');
            word_in(text, word)
        }
        '>' | '<' | '^' => {
            let arrows = with(|c| ">v<^".contains(c));
            (arrows, spell(arrows, ">v<^").map(Kind::Moves))
        }
        '→' | '↓' | '←' | '↑' => (sign, spell(sign, "→↓←↑").map(Kind::Moves)),
        '(' | ')' | '[' | ']' | '{' | '}' => (sign, Some(Kind::Bracket)),
        '\n' => (sign, Some(Kind::NewLine)),
        _ if ",;:.='\"`".contains(first) => (sign, None),
        _ => (sign, Some(Kind::Word)),
    }
}

/// The length of a number without decimals, and its value or the nearest that fits.
fn integer(token: lexer::Token) -> Option<(usize, i64)> {
    let value = token.whole().filter(|_| !token.text.contains('.'))?;
    Some((token.end() - token.start, value.try_into().unwrap_or(i64::MAX)))
}

/// The same for `np.int64(3)`, which is how NumPy prints an integer.
fn numpy_integer(text: &str) -> Option<(usize, i64)> {
    let type_name = text.strip_prefix("np.")?;
    let inside = type_name.trim_start_matches(char::is_alphanumeric).strip_prefix('(')?;
    let (length, number) = integer(lexer::tokens(inside).next().filter(|it| it.start == 0)?)?;
    let rest = inside[length..].strip_prefix(')')?;
    Some((text.len() - rest.len(), number))
}

/// The same as `next_token`, for a `text` that starts with `word`.
fn word_in<'a>(text: &'a str, word: &'a str) -> (&'a str, Option<Kind>) {
    let after = text[word.len()..].trim_start_matches([' ', '"', '\'']);
    if word.eq_ignore_ascii_case("part") && after.starts_with(['1', '2']) {
        return (&text[..text.len() - after.len() + 1], Some(Kind::Name));
    }
    let kind = match after.as_bytes() {
        [b':', b':', ..] => None,
        [b':' | b'=', ..] if !after.starts_with("=>") => Some(Kind::Name),
        _ => Some(moves_in(word).map_or(Kind::Word, Kind::Moves)),
    };
    (word, kind)
}

/// The moves that a word stands for, by name or by letter. Dots may stand in it.
pub fn moves_in(word: &str) -> Option<Vec<Direction>> {
    let moves = |part: &str| match part.to_lowercase().as_str() {
        "right" | "east" => spell("r", "rdlu"),
        "down" | "south" => spell("d", "rdlu"),
        "left" | "west" => spell("l", "rdlu"),
        "up" | "north" => spell("u", "rdlu"),
        letters => spell(&letters.replace('v', "d"), "rdlu").or_else(|| spell(letters, "eswn")),
    };
    match word.split('.').map(moves).collect::<Option<Vec<_>>>() {
        // `D.R` may be two moves, or one whose type is `D`.
        Some(parts) if parts.len() == 2 && parts[1].len() == 1 => None,
        Some(parts) => Some(parts.concat()),
        None => moves(word.rsplit('.').next()?),
    }
}

/// `alphabet` has the signs for right, down, left and up.
fn spell(word: &str, alphabet: &str) -> Option<Vec<Direction>> {
    word.chars()
        .map(|c| Some(Direction::ALL[alphabet.chars().position(|sign| sign == c)?]))
        .collect()
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Word) && self.text.starts_with(char::is_alphabetic)
    }

    /// It is 1 for an opening bracket, -1 for a closing one, and otherwise 0.
    pub fn change_of_depth(&self) -> isize {
        match self.kind {
            Kind::Bracket if "([{".contains(self.text) => 1,
            Kind::Bracket => -1,
            _ => 0,
        }
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.character + self.text.chars().count() == next.character
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` at character {}", abridge(self.text), self.character)
    }
}
