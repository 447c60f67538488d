//! Finds the rows of numbers in whatever a solver prints.
//!
//! A row is either what a pair of brackets holds, on however many lines, or else a line without
//! such brackets. So these are all the same row:
//!
//! ```text
//! 5483        Row 0: 5 4 8 3        [5. 4. 8. 3.]        [Some(5), Some(4), Some(8), Some(3)]
//! ```

use itertools::Itertools;
use tester::lexer::{self, Kind, Token};

/// Anything shorter is a position or a count.
pub const SHORTEST_ROW: usize = 3;

/// No grid is printed this deep in brackets, and the limit bounds the memory that they take.
const DEEPEST: usize = 16;

/// Any larger number is read as this, so that sums of energies cannot overflow.
const LARGEST: u32 = 999_999_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// One number, or several energies with nothing between them.
    Digits(&'a str),
    /// The same, after a minus sign.
    Negative(&'a str),
    /// A sign such as `*`. It may stand for an octopus that has flashed, or only beside one.
    Mark,
    NotANumber,
}

pub struct Row<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// What stands between the row before and this one. It is the same for all the rows of a grid
    /// but the first.
    pub gap: Gap,
    /// The line on which it begins, counted from 0.
    pub line: usize,
    /// Whether a word has come on the line on which it ends.
    pub has_words: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    line_breaks: usize,
    words: usize,
}

/// The text as a terminal shows it, without the brackets that have no partner.
pub fn clean(text: &str) -> String {
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    let is_plain = ['\x1b', '\r', '\x08'].into_iter().all(|control| !text.contains(control));
    let shown = || text.split(line_break).map(lexer::as_shown).join("\n");
    let mut text = if is_plain { text.to_owned() } else { shown() };
    let (mut open, mut alone) = (Vec::new(), Vec::new());
    for (at, bracket) in text.match_indices(['[', '(', '{', ']', ')', '}']) {
        match bracket {
            "[" | "(" | "{" if open.len() < DEEPEST => open.push(at),
            "]" | ")" | "}" if !open.is_empty() => _ = open.pop(),
            _ => alone.push(at),
        }
    }
    for at in open.into_iter().chain(alone) {
        text.replace_range(at..=at, " ");
    }
    text
}

/// The rows of a text that has been through [`clean`].
pub fn find(text: &str) -> Vec<Row<'_>> {
    let mut reader = Reader::default();
    let mut skipped_to = 0;
    for token in lexer::tokens(text) {
        if let Some(length) = length_of_date(&text[token.start..]) {
            skipped_to = token.start + length;
        }
        if token.start >= skipped_to {
            reader.read(token, text);
        }
    }
    reader.end_line();
    reader.rows
}

#[derive(Default)]
struct Reader<'a> {
    rows: Vec<Row<'a>>,
    gap: Gap,
    line: usize,
    /// Where the last word ended. The digits of `int64` are part of the word.
    word_end: Option<usize>,
    /// The pieces since the line's last word or colon.
    stretch: Vec<Piece<'a>>,
    /// The line's last stretch that is long enough to be a row.
    last_long_stretch: Vec<Piece<'a>>,
    /// Whether the line has a row in brackets.
    line_has_row: bool,
    line_has_words: bool,
    /// The brackets that are open, the innermost last.
    brackets: Vec<Bracket<'a>>,
}

#[derive(Default)]
struct Bracket<'a> {
    pieces: Vec<Piece<'a>>,
    /// The pairs of numbers in it, which in a dictionary are the positions of the pieces.
    keys: Vec<(u32, u32)>,
    has_row: bool,
    line: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, token: Token<'a>, text: &str) {
        let is_outside_brackets = self.brackets.is_empty();
        match (token.kind, token.text) {
            (Kind::Number, _) if self.word_end == Some(token.start) => {}
            (Kind::Number, _) => self.read_number(token, text),
            (Kind::Word, "NaN") => self.push(Piece::NotANumber),
            // An energy above 9 is often shown as an X, or as a hexadecimal digit.
            (Kind::Word, letters) if letters.chars().all(|letter| "ABCDEFXx".contains(letter)) => {
                letters.chars().for_each(|_| self.push(Piece::Mark));
            }
            (Kind::Word, _) => {
                self.word_end = Some(token.end());
                if is_outside_brackets {
                    self.gap.words += 1;
                    self.line_has_words = true;
                    self.end_stretch();
                }
            }
            (Kind::LineBreak, _) => {
                if is_outside_brackets {
                    self.end_line();
                }
                self.line += 1;
            }
            (_, "[" | "(" | "{") => {
                self.brackets.push(Bracket { line: self.line, ..Bracket::default() });
            }
            (_, "]" | ")" | "}") => self.close_bracket(),
            (_, ":" | "=") if is_outside_brackets => self.end_stretch(),
            (_, sign) if sign.starts_with(is_mark) => self.push(Piece::Mark),
            _ => {}
        }
    }

    fn read_number(&mut self, token: Token<'a>, text: &str) {
        let unsigned = token.text.trim_start_matches('-');
        // Python prints a complex key as `(1+3j)`, which is a pair, but `(0+3j)` as `3j`.
        if text[token.end()..].starts_with("j:")
            && let Some(dictionary) = self.brackets.last_mut()
        {
            dictionary.keys.push((0, value(unsigned)));
            return;
        }
        let (digits, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        // Among digits with nothing between them, a `-1` follows a digit.
        let is_negative = text[..token.end() - unsigned.len()].ends_with('-');
        self.push(if is_negative { Piece::Negative(digits) } else { Piece::Digits(digits) });
        // The point of `5.0` is a decimal one, and that of `88.7476555` a mark.
        let is_float = digits.len() <= 2 && token.whole().is_some();
        if !decimals.is_empty() && !is_float {
            self.push(Piece::Mark);
            self.push(Piece::Digits(decimals));
        }
    }

    fn push(&mut self, piece: Piece<'a>) {
        match self.brackets.last_mut() {
            Some(bracket) => bracket.pieces.push(piece),
            None => self.stretch.push(piece),
        }
    }

    fn close_bracket(&mut self) {
        let Some(bracket) = self.brackets.pop() else { return };
        if bracket.has_row {
            self.note_row();
            return;
        }
        let numbers = bracket.pieces.iter().filter(|piece| **piece != Piece::Mark).count();
        if numbers <= 1 && bracket.pieces.len() <= 3 {
            // Brackets round one number only mark it, or give its type. It may have a mark on each
            // side.
            bracket.pieces.into_iter().for_each(|piece| self.push(piece));
        } else if let [Piece::Digits(first), Piece::Digits(second)] = bracket.pieces[..] {
            if let Some(outer) = self.brackets.last_mut() {
                outer.keys.push((value(first), value(second)));
            }
        } else {
            self.add_row(bracket.line, bracket.pieces_in_order());
            self.note_row();
        }
    }

    /// What surrounds a row in brackets is no row itself.
    fn note_row(&mut self) {
        match self.brackets.last_mut() {
            Some(outer) => outer.has_row = true,
            None => self.line_has_row = true,
        }
    }

    /// What stands before a word or a colon is a label, unless no row follows on the line.
    fn end_stretch(&mut self) {
        let pieces = std::mem::take(&mut self.stretch);
        if length(&pieces) >= SHORTEST_ROW {
            self.last_long_stretch = pieces;
        }
    }

    fn end_line(&mut self) {
        self.end_stretch();
        let pieces = std::mem::take(&mut self.last_long_stretch);
        if !pieces.is_empty() && !self.line_has_row {
            self.add_row(self.line, pieces);
        }
        self.line_has_row = false;
        self.line_has_words = false;
        self.gap.line_breaks += 1;
    }

    fn add_row(&mut self, line: usize, pieces: Vec<Piece<'a>>) {
        let gap = std::mem::take(&mut self.gap);
        self.rows.push(Row { pieces, gap, line, has_words: self.line_has_words });
    }
}

impl<'a> Bracket<'a> {
    /// A dictionary may list its positions in any order.
    fn pieces_in_order(self) -> Vec<Piece<'a>> {
        if self.keys.len() != self.pieces.len() {
            return self.pieces;
        }
        let mut entries: Vec<_> = self.keys.into_iter().zip(self.pieces).collect();
        entries.sort_by_key(|&(key, _)| key);
        entries.into_iter().map(|(_, piece)| piece).collect()
    }
}

pub fn value(digits: &str) -> u32 {
    digits.parse().unwrap_or(LARGEST).min(LARGEST)
}

/// The most energies that the pieces could hold.
pub fn length(pieces: &[Piece]) -> usize {
    let length = |piece: &Piece| match piece {
        Piece::Digits(digits) | Piece::Negative(digits) => digits.len(),
        Piece::Mark | Piece::NotANumber => 1,
    };
    pieces.iter().map(length).sum()
}

fn is_mark(sign: char) -> bool {
    let draws_a_line = matches!(sign, '\u{2500}'..='\u{257f}');
    "*#._@!".contains(sign) || !sign.is_ascii() && !draws_a_line
}

/// The length of the date or the time of day that a text begins with. Loggers print those.
fn length_of_date(text: &str) -> Option<usize> {
    let fits =
        |(c, wanted): (u8, u8)| if wanted == b'0' { c.is_ascii_digit() } else { c == wanted };
    ["0000-00-00", "0000/00/00", "00:00:00,000", "00:00:00"]
        .into_iter()
        .find(|pattern| text.len() >= pattern.len() && text.bytes().zip(pattern.bytes()).all(fits))
        .map(str::len)
}
