//! Splitting one line of a solver's output into words, numbers and the signs that matter.

use crate::part::Part;

/// What solvers print in place of a number that they did not find.
const NO_NUMBER: &[&str] = &["none", "null", "nil", "undefined", "nan", "inf", "infinity"];
const TIME_UNITS: &[&str] = &[
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "millis",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];
pub const THOUSANDS_SEPARATORS: [char; 7] = [',', '.', '_', '\'', ' ', '\u{a0}', '\u{202f}'];
/// A long row of a grid is cut to so many digits, which fit a number and still change with the grid.
const MAX_DIGITS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// `None` for a word such as `inf`.
    Number(Option<i128>),
    /// Such as `part 1`, `pt2`, `part II` or `part_one`.
    Part(Part),
    /// A sign after which a value is stated, as in `total: 94`.
    Colon,
    /// A sign that sets the next remark apart, as in `94, moves: 12`.
    Comma,
}

/// The two ways to read one digit, a separator and three more digits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Thousands {
    /// `2 144` is two numbers, and `1.656` is a fraction.
    #[default]
    Apart,
    /// They are 2144 and 1656.
    Joined,
}

impl Thousands {
    pub fn other(self) -> Self {
        match self {
            Self::Apart => Self::Joined,
            Self::Joined => Self::Apart,
        }
    }

    /// Whether a text reads differently in the two ways.
    pub fn matter_in(text: &str) -> bool {
        let mut is_in_number = false;
        for (at, character) in text.char_indices() {
            let is_digit = character.is_ascii_digit();
            if is_digit && !is_in_number && with_thousands(&text[at..]).is_some() {
                return true;
            }
            is_in_number = is_digit;
        }
        false
    }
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

/// The line must be in lower case. Times and fractions are left out, since they are no answers.
pub fn tokenise(line: &str, thousands: Thousands) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(next) = rest.chars().next() {
        // The dash in `day-11` or `4-10` is no minus sign.
        let before = &line[..line.len() - rest.len()];
        let is_hyphen = next == '-' && before.ends_with(char::is_alphanumeric);

        if let Some((part, after)) = part_name(rest) {
            tokens.push(Token::Part(part));
            rest = after;
        } else if !is_hyphen && let Some((value, after)) = number(rest, thousands) {
            if value.is_some() && !is_time(&tokens, after) {
                tokens.push(Token::Number(value));
            }
            rest = after;
        } else if next.is_alphabetic() {
            let (word, after) = word(rest);
            let is_no_number = NO_NUMBER.contains(&word);
            tokens.push(if is_no_number { Token::Number(None) } else { Token::Word(word) });
            rest = after;
        } else {
            match next {
                ':' | '=' | '>' | '→' => tokens.push(Token::Colon),
                ',' | ';' | '(' | '|' => tokens.push(Token::Comma),
                _ => {}
            }
            rest = &rest[next.len_utf8()..];
        }
    }
    tokens
}

/// Whether a unit of time stands after a number, as in `12 ms`, or before it, as in `in ms: 12`.
fn is_time(before: &[Token], after: &str) -> bool {
    let (next_word, _) = word(after.trim_start());
    if next_word == "s" || TIME_UNITS.contains(&next_word) {
        return true;
    }
    match before {
        [.., Token::Word("in") | Token::Comma, Token::Word(unit), Token::Colon] => {
            TIME_UNITS.contains(unit)
        }
        _ => false,
    }
}

// Each of the following splits something off the start of a text, and gives it with the rest.

fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

fn part_name(text: &str) -> Option<(Part, &str)> {
    let rest = text.strip_prefix('p')?;
    let is_spelt_out = rest.starts_with("art");
    let rest = rest.strip_prefix("art").or(rest.strip_prefix('t')).unwrap_or(rest);
    let rest = rest.trim_start_matches([' ', '_', '-', '#', '.']);
    let (name, after) =
        if rest.starts_with(char::is_alphabetic) { word(rest) } else { digits(rest) };
    // A backtrace has lines such as `part1.rb:62`.
    let is_file_name =
        after.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic));
    if is_file_name {
        return None;
    }
    match name {
        "i" if is_spelt_out => Some((Part::One, after)),
        "ii" if is_spelt_out => Some((Part::Two, after)),
        "1" | "01" | "one" => Some((Part::One, after)),
        "2" | "02" | "two" => Some((Part::Two, after)),
        _ => None,
    }
}

/// Such as `-1` or `94.0`. The value is `None` for a fraction.
fn number(text: &str, thousands: Thousands) -> Option<(Option<i128>, &str)> {
    let (sign, unsigned) = match text.strip_prefix('-') {
        Some(unsigned) => (-1, unsigned),
        None => (1, text),
    };
    let (value, rest) = match thousands {
        Thousands::Joined => with_thousands(unsigned).or_else(|| whole_number(unsigned))?,
        Thousands::Apart => whole_number(unsigned)?,
    };
    let (decimals, after_decimals) = digits(rest.strip_prefix('.').unwrap_or(""));
    if decimals.is_empty() {
        return Some((Some(sign * value), rest));
    }
    let is_whole = decimals.bytes().all(|digit| digit == b'0');
    Some((is_whole.then_some(sign * value), after_decimals))
}

fn whole_number(text: &str) -> Option<(i128, &str)> {
    let (digits, rest) = digits(text);
    let value = digits[..digits.len().min(MAX_DIGITS)].parse().ok()?;
    Some((value, rest))
}

/// Such as `1,656`. No answer reaches 10,000, so `102 194` is always two numbers.
fn with_thousands(text: &str) -> Option<(i128, &str)> {
    let (first, rest) = digits(text);
    let (group, rest) = digits(rest.strip_prefix(THOUSANDS_SEPARATORS)?);
    if first.len() != 1 || first == "0" || group.len() != 3 {
        return None;
    }
    let value = format!("{first}{group}").parse().ok()?;
    Some((value, rest))
}

#[cfg(test)]
mod tests {
    use super::Token::{Colon, Comma, Word};
    use super::*;

    const fn number(value: i128) -> Token<'static> {
        Token::Number(Some(value))
    }

    #[test]
    fn a_line_is_split_into_its_tokens() {
        let [one, two] = Part::BOTH.map(Token::Part);
        let table: &[(&str, &[Token])] = &[
            ("part 1: 94", &[one, Colon, number(94)]),
            ("pt2=94", &[two, Colon, number(94)]),
            ("part_one -> -1", &[one, Colon, number(-1)]),
            ("p02 inf", &[two, Token::Number(None)]),
            ("part ii: 94", &[two, Colon, number(94)]),
            ("pi 3", &[Word("pi"), number(3)]),
            ("part1.rb:62", &[Word("part"), number(1), Word("rb"), Colon, number(62)]),
            ("part 12", &[Word("part"), number(12)]),
            ("step 1", &[Word("step"), number(1)]),
            ("day-11, 4-10", &[Word("day"), number(11), Comma, number(4), number(10)]),
            ("94.0 94.5 94.", &[number(94), number(94)]),
            ("94 (12 ms)", &[number(94), Comma, Word("ms")]),
            ("3s", &[Word("s")]),
            ("in ms: 0", &[Word("in"), Word("ms"), Colon]),
            ("time (ns): 7", &[Word("time"), Comma, Word("ns"), Colon]),
            ("3 ms: 94", &[Word("ms"), Colon, number(94)]),
            ("first time: 195", &[Word("first"), Word("time"), Colon, number(195)]),
        ];
        for (line, tokens) in table {
            assert_eq!(tokenise(line, Thousands::Apart), *tokens, "{line}");
        }
    }

    #[test]
    fn only_one_digit_before_three_can_be_read_in_two_ways() {
        let table: &[(&str, &[Token], &[Token])] = &[
            ("2 144", &[number(2), number(144)], &[number(2144)]),
            ("1.656", &[], &[number(1656)]),
            ("1,656.0", &[number(1), Comma, number(656)], &[number(1656)]),
            ("1\u{202f}004", &[number(1), number(4)], &[number(1004)]),
            ("102 194", &[number(102), number(194)], &[number(102), number(194)]),
            ("1 1656", &[number(1), number(1656)], &[number(1), number(1656)]),
            ("0.125", &[], &[]),
        ];
        for (line, apart, joined) in table {
            assert_eq!(tokenise(line, Thousands::Apart), *apart, "{line}");
            assert_eq!(tokenise(line, Thousands::Joined), *joined, "{line}");
            assert_eq!(Thousands::matter_in(line), apart != joined, "{line}");
        }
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
}
