//! One line as a row of digits: packed, as the puzzles give it, or separated, as in a spreadsheet.

use super::error::ReadError;
use super::line::{BROKEN, Line};
use crate::sanitise::abridge;

/// What stands between the digits of a row. Mixing them is refused: `1,5;2,5` holds decimals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Nothing,
    Space,
    Comma,
    Semicolon,
}

impl Separator {
    fn of(c: char) -> Option<Self> {
        match c {
            ',' => Some(Self::Comma),
            ';' => Some(Self::Semicolon),
            _ => is_space(c).then_some(Self::Space),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Space => "white space",
            Self::Comma => "commas",
            Self::Semicolon => "semicolons",
        }
    }
}

/// White space that no program takes for the end of a line.
fn is_space(c: char) -> bool {
    (c.is_whitespace() || c == BROKEN)
        && !matches!(c, '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_separator(c: char) -> bool {
    Separator::of(c).is_some()
}

/// What all the rows of a grid have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub separator: Separator,
    /// Empty spreadsheet columns to the left of the grid.
    pub margin: usize,
}

/// Whether the line is meant as a row, sound or not: it has digits, and nothing foreign to a row.
pub fn is_row(line: Line) -> bool {
    foreign(line).is_none() && line.text.contains(|c: char| c.is_ascii_digit())
}

/// The place of the first character that no row can hold, and what is wrong with it.
pub fn foreign(line: Line) -> Option<(usize, String)> {
    let belongs = |c: char| c.is_ascii_digit() || matches!(c, '"' | '\'') || is_separator(c);
    let (at, c) = line.trimmed().char_indices().find(|&(_, c)| !belongs(c))?;
    let name = if c.is_ascii_graphic() {
        format!("'{c}'")
    } else {
        format!("{c:?} (U+{:04X})", u32::from(c))
    };
    Some((line.indent() + at, format!("{name} is not a digit")))
}

/// Hands each digit of the row to `keep`.
pub fn read(line: Line, mut keep: impl FnMut(u8)) -> Result<Shape, ReadError> {
    let text = line.trimmed().trim_end_matches(',');
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.bytes().for_each(|byte| keep(byte - b'0'));
        return Ok(Shape { width: text.len(), separator: Separator::Nothing, margin: 0 });
    }

    let fault = |rest: &str, cause: String| {
        ReadError::at(line, line.indent() + text.len() - rest.len(), cause)
    };
    if let Some((at, cause)) = foreign(line) {
        return Err(ReadError::at(line, at, cause));
    }

    let mut rest = text.trim_start_matches(is_separator);
    let margin = text[..text.len() - rest.len()].matches([',', ';']).count();
    let mut shape = Shape { width: 0, separator: Separator::Nothing, margin };
    loop {
        let (value, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        match value.as_bytes() {
            [digit @ b'0'..=b'9'] | [b'"' | b'\'', digit @ b'0'..=b'9', b'"' | b'\''] => {
                keep(digit - b'0');
            }
            _ => return Err(fault(rest, not_one_digit(value))),
        }
        shape.width += 1;

        rest = after.trim_start_matches(is_separator);
        if rest.is_empty() {
            return Ok(shape);
        }
        let Some(separator) = separator_in(&after[..after.len() - rest.len()]) else {
            return Err(fault(after, "a cell is empty, and every cell needs a digit".into()));
        };
        if shape.width > 1 && separator != shape.separator {
            let (first, second) = (shape.separator.name(), separator.name());
            return Err(fault(after, format!("the row mixes {first} and {second} as separators")));
        }
        shape.separator = separator;
    }
}

/// What separates two values, or `None` if the gap holds an empty cell.
fn separator_in(gap: &str) -> Option<Separator> {
    let mut marks = gap.chars().filter_map(Separator::of).filter(|&mark| mark != Separator::Space);
    match (marks.next(), marks.next()) {
        (None, _) => (gap.matches('\t').count() <= 1).then_some(Separator::Space),
        (mark, None) => mark,
        _ => None,
    }
}

fn not_one_digit(value: &str) -> String {
    match abridge(value) {
        value if value.contains(['"', '\'']) => {
            format!("{value} is not a digit: remove the quotes")
        }
        value if value.len() >= 5 => {
            "the values look like rows: put each on a line of its own".into()
        }
        value => {
            format!("the row is separated into values and holds {value}, but a value is one digit")
        }
    }
}
