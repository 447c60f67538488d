//! The one way to cut a solver's output into numbers, words and signs.

/// A line with so many digits is a row of a grid, since no grid on which an answer is judged
/// is narrower.
const ROW_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the whole text, in bytes.
    pub start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Digits, perhaps with a minus sign and decimals, as in `-1` or `94.0`.
    Number,
    /// Letters.
    Word,
    LineBreak,
    /// Any other single character.
    Sign,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether nothing stands between this token and the `next`.
    pub fn touches(&self, next: &Token) -> bool {
        self.end() == next.start
    }

    /// The value of a number that has no decimals but zeros. One that is too long for any answer
    /// or coordinate gives the nearest value that fits.
    pub fn whole(&self) -> Option<i128> {
        let (whole, decimals) = self.text.split_once('.').unwrap_or((self.text, ""));
        if self.kind != Kind::Number || decimals.bytes().any(|digit| digit != b'0') {
            return None;
        }
        let nearest = if whole.starts_with('-') { i64::MIN.into() } else { u64::MAX.into() };
        let value: i128 = whole.parse().unwrap_or(nearest);
        Some(value.clamp(i64::MIN.into(), u64::MAX.into()))
    }
}

/// Every token of a text. White space only separates them, except for line breaks.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut position = 0;
    std::iter::from_fn(move || {
        let start = position + length_of(&text[position..], |c| c.is_whitespace() && c != '\n');
        let (before, rest) = text.split_at(start);
        let first = rest.chars().next()?;
        let (kind, length) = if starts_number(before, rest) {
            (Kind::Number, length_of_number(rest))
        } else if first.is_alphabetic() {
            (Kind::Word, length_of(rest, char::is_alphabetic))
        } else if first == '\n' {
            (Kind::LineBreak, 1)
        } else {
            (Kind::Sign, first.len_utf8())
        };
        position = start + length;
        Some(Token { kind, text: &rest[..length], start })
    })
}

fn starts_number(before: &str, rest: &str) -> bool {
    let Some(unsigned) = rest.strip_prefix('-') else { return rest.starts_with(is_digit) };
    // The dash in `day-11` or `4-10` is no minus sign.
    unsigned.starts_with(is_digit) && !before.ends_with(char::is_alphanumeric)
}

fn length_of_number(text: &str) -> usize {
    // The first character is a digit or the minus sign.
    let whole = 1 + length_of(&text[1..], is_digit);
    let decimals = text[whole..].strip_prefix('.').map_or(0, |rest| length_of(rest, is_digit));
    if decimals == 0 { whole } else { whole + 1 + decimals }
}

/// The bytes at the start of a text whose characters all `belong`.
fn length_of(text: &str, belong: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belong(c)).unwrap_or(text.len())
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The number that the first tokens spell with its thousands set apart, as in `1,656`, and how many
/// tokens that takes. No answer reaches 10,000, so `102 194` is always two numbers.
pub fn thousands(tokens: &[Token]) -> Option<(i128, usize)> {
    let (first, group, length) = match tokens {
        [whole, ..] if whole.text.contains('.') => {
            let (first, group) = whole.text.split_once('.')?;
            (first, group, 1)
        }
        [first, sign, group, ..] if [",", "_", "'"].contains(&sign.text) && sign.touches(group) => {
            (first.text, group.text, 3)
        }
        [first, group, ..] => (first.text, group.text, 2),
        _ => return None,
    };
    let is_grouped = first.len() == 1 && first != "0" && group.len() == 3;
    if !is_grouped || !first.chars().chain(group.chars()).all(is_digit) {
        return None;
    }
    Some((format!("{first}{group}").parse().ok()?, length))
}

/// Whether a text has these digits with no others beside them.
pub fn has_number(output: &str, number: &str) -> bool {
    output.match_indices(number).any(|(start, _)| {
        !output[..start].ends_with(is_digit)
            && !output[start + number.len()..].starts_with(is_digit)
    })
}

/// A line as a terminal leaves it: without colours, and without what was erased or written over.
pub fn as_shown(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code_length = piece.find(|c| matches!(c, '@'..='~')).map_or(0, |last| last + 1);
        let (code, text) = piece.split_at(code_length);
        let is_colour = code.ends_with('m');
        if !is_colour {
            plain.push('\r');
        }
        plain += text;
    }
    let last_written = plain.rsplit(['\r', '\x08']).find(|piece| !piece.trim().is_empty());
    last_written.unwrap_or_default().trim_end().to_owned()
}

/// Whether a line is a row of a grid or of a drawn map. Such a line has no word, and a row's worth
/// of cells. A cell is a number or a mark, or each digit where nothing sets the numbers apart.
pub fn is_row(line: &str) -> bool {
    const MARKS: &str = "<>^v#.*-";
    const GAPS: &str = " \t\r,;|[]()'\"";
    if !line.chars().all(|c| is_digit(c) || MARKS.contains(c) || GAPS.contains(c)) {
        return false;
    }
    let pieces: Vec<&str> = line.split(|c| GAPS.contains(c)).filter(|it| !it.is_empty()).collect();
    match pieces[..] {
        [only] => only.len() >= ROW_LENGTH,
        _ => pieces.len() >= ROW_LENGTH,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_text_is_cut_into_numbers_words_and_signs() {
        for (text, expected) in [
            ("Part1: -94", "Part|1|:|-94"),
            ("day-11, 4-10", "day|-|11|,|4|-|10"),
            ("94.0 94.5 94. -", "94.0|94.5|94|.|-"),
            ("3µs\r\n→ é", "3|µs|\n|→|é"),
        ] {
            assert_eq!(tokens(text).map(|token| token.text).join("|"), expected);
        }
    }

    #[test]
    fn only_a_whole_number_has_a_value() {
        let text = format!("007 -1 94.00 94.5 x {}", "9".repeat(50));
        let values = tokens(&text).map(|token| token.whole()).collect_vec();
        assert_eq!(values, [Some(7), Some(-1), Some(94), None, None, Some(u64::MAX.into())]);
    }

    #[test]
    fn a_line_is_read_as_a_terminal_shows_it() {
        for (line, shown) in [
            ("\x1b[1m94\x1b[0m heat", "94 heat"),
            ("12\r94\r", "94"),
            ("12\x1b[2K\x1b[1G94", "94"),
            ("12\x08\x0894", "94"),
        ] {
            assert_eq!(as_shown(line), shown);
        }
    }

    #[test]
    fn a_row_has_ten_cells_and_no_word() {
        for row in
            ["1234567890", "2>>34^>>>1323", "1 2 3 4 5 6 7 8 9 10\r", "[1,2,3,4,5,6,7,8,9,0],"]
        {
            assert!(is_row(row), "{row}");
        }
        for other in ["123456789", "1 2 3 4 5 6 7 8 9", "1000 20000 3000", "a 1234567890", ""] {
            assert!(!is_row(other), "{other}");
        }
    }
}
