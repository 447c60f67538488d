//! Finds the rows of numbers in whatever a solver prints.
//!
//! A row is either what a pair of brackets holds, on however many lines, or else a line without
//! such brackets. So these are all the same row:
//!
//! ```text
//! 5483        Row 0: 5 4 8 3        [5. 4. 8. 3.]        [Some(5), Some(4), Some(8), Some(3)]
//! ```

/// Anything shorter is a position or a count.
pub const SHORTEST_ROW: usize = 3;

/// No grid is printed this deep in brackets, and the limit bounds the memory that they take.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// One number, or several energies with nothing between them.
    Digits(&'a [u8]),
    /// The same, after a minus sign.
    Negative(&'a [u8]),
    /// A sign such as `*`. It may stand for an octopus that has flashed, or only beside one.
    Mark,
}

pub struct Row<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// What stands between the row before and this one. It is the same for all the rows of a grid
    /// but the first.
    pub gap: Gap,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    line_breaks: usize,
    words: usize,
}

/// The text as ASCII, without colour codes and without brackets that have no partner.
pub fn clean(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let mut open_brackets = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            // A colour code ends with a letter.
            '\x1b' => _ = chars.find(char::is_ascii_alphabetic),
            '[' | '(' | '{' if open_brackets.len() < DEEPEST => {
                // It stays a space until its partner is found.
                open_brackets.push(bytes.len());
                bytes.push(b' ');
            }
            ']' | ')' | '}' if !open_brackets.is_empty() => {
                let partner = open_brackets.pop().expect("one is open");
                bytes[partner] = b'[';
                bytes.push(b']');
            }
            '[' | '(' | '{' | ']' | ')' | '}' => bytes.push(b' '),
            // These draw the lines of a table.
            '\u{2500}'..='\u{257f}' => bytes.push(b' '),
            _ if c.is_ascii() => bytes.push(c as u8),
            _ if c.is_whitespace() => bytes.push(b' '),
            _ if c.is_alphabetic() => bytes.push(b'a'),
            _ => bytes.push(b'*'),
        }
    }
    bytes
}

/// The rows of a text that has been through [`clean`].
pub fn find(text: &[u8]) -> Vec<Row<'_>> {
    let mut reader = Reader::default();
    let mut at = 0;
    while at < text.len() {
        at = reader.read_token(text, at);
    }
    reader.end_line();
    reader.rows
}

#[derive(Default)]
struct Reader<'a> {
    rows: Vec<Row<'a>>,
    gap: Gap,
    /// The pieces since the line's last word or colon.
    stretch: Vec<Piece<'a>>,
    /// The line's last stretch that is long enough to be a row.
    last_long_stretch: Vec<Piece<'a>>,
    /// Whether the line has a row in brackets.
    line_has_row: bool,
    /// The brackets that are open, the innermost last.
    brackets: Vec<Bracket<'a>>,
}

#[derive(Default)]
struct Bracket<'a> {
    pieces: Vec<Piece<'a>>,
    /// The pairs of numbers in it, which in a dictionary are the positions of the pieces.
    keys: Vec<(u32, u32)>,
    has_row: bool,
}

impl<'a> Reader<'a> {
    /// Reads what begins at `at`, and gives the place after it.
    fn read_token(&mut self, text: &'a [u8], at: usize) -> usize {
        match text[at] {
            b'0'..=b'9' => return self.read_number(text, at),
            b'a'..=b'z' | b'A'..=b'Z' => return self.read_letters(text, at),
            b'[' => self.brackets.push(Bracket::default()),
            b']' => self.close_bracket(),
            b'\n' if self.brackets.is_empty() => self.end_line(),
            b':' | b'=' if self.brackets.is_empty() => self.end_stretch(),
            b'*' | b'#' | b'.' | b'_' | b'@' | b'!' => self.push(Piece::Mark),
            _ => {}
        }
        at + 1
    }

    fn read_number(&mut self, text: &'a [u8], start: usize) -> usize {
        if let Some(end) = end_of_date(text, start) {
            return end;
        }
        let end = end_of(text, start, |byte| byte.is_ascii_digit());
        let before = if start == 0 { b' ' } else { text[start - 1] };
        let digits = &text[start..end];
        // Python prints a complex key as `(1+3j)`, which is a pair, but `(0+3j)` as `3j`.
        if text[end..].starts_with(b"j:")
            && let Some(dictionary) = self.brackets.last_mut()
        {
            dictionary.keys.push((0, value(digits)));
            return end;
        }
        self.push(if before == b'-' { Piece::Negative(digits) } else { Piece::Digits(digits) });

        // The point of `5.` or `5.0` is no mark.
        if digits.len() <= 2 && before != b'.' && text.get(end) == Some(&b'.') {
            let after_zeros = end_of(text, end + 1, |byte| byte == b'0');
            if !matches!(text.get(after_zeros), Some(b'1'..=b'9' | b'.')) {
                return after_zeros;
            }
        }
        end
    }

    fn read_letters(&mut self, text: &'a [u8], start: usize) -> usize {
        let end = end_of(text, start, |byte| byte.is_ascii_alphabetic());
        let letters = &text[start..end];
        // An energy above 9 is often shown as an X, or as a hexadecimal digit.
        let are_marks = letters.iter().all(|letter| b"ABCDEFX".contains(letter))
            || letters.iter().all(|&letter| letter == b'x');
        if are_marks {
            letters.iter().for_each(|_| self.push(Piece::Mark));
            return end;
        }
        if self.brackets.is_empty() {
            self.gap.words += 1;
            self.end_stretch();
        }
        // The digits of `int64` are part of the word.
        end_of(text, end, |byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.')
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
            // Brackets round one number only mark it, or give its type. It may have a mark on each side.
            bracket.pieces.into_iter().for_each(|piece| self.push(piece));
        } else if let [Piece::Digits(first), Piece::Digits(second)] = bracket.pieces[..] {
            if let Some(outer) = self.brackets.last_mut() {
                outer.keys.push((value(first), value(second)));
            }
        } else {
            self.add_row(bracket.pieces_in_order());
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
            self.add_row(pieces);
        }
        self.line_has_row = false;
        self.gap.line_breaks += 1;
    }

    fn add_row(&mut self, pieces: Vec<Piece<'a>>) {
        self.rows.push(Row { pieces, gap: std::mem::take(&mut self.gap) });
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

pub fn value(digits: &[u8]) -> u32 {
    let append =
        |value: u32, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    digits.iter().fold(0, append)
}

/// The most energies that the pieces could hold.
fn length(pieces: &[Piece]) -> usize {
    let length = |piece: &Piece| match piece {
        Piece::Digits(digits) | Piece::Negative(digits) => digits.len(),
        Piece::Mark => 1,
    };
    pieces.iter().map(length).sum()
}

/// The end of the date or the time of day that begins at `start`, if one does. Loggers print those.
fn end_of_date(text: &[u8], start: usize) -> Option<usize> {
    let fits = |(&byte, &wanted): (&u8, &u8)| {
        if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted }
    };
    for pattern in ["0000-00-00", "0000/00/00", "00:00:00.000", "00:00:00,000", "00:00:00"] {
        let end = start + pattern.len();
        if text.get(start..end).is_some_and(|part| part.iter().zip(pattern.as_bytes()).all(fits)) {
            return Some(end);
        }
    }
    None
}

fn end_of(text: &[u8], start: usize, belongs: fn(u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|&&byte| belongs(byte)).count()
}
