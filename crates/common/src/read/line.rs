//! From text to numbered lines, whichever way they end.

/// What a byte that is not UTF-8 has become. In a grid that was saved as Latin-1 it is a no-break
/// space, and in its title a letter.
pub const BROKEN: char = char::REPLACEMENT_CHARACTER;

/// A line, or in source code the piece of one that holds a row.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The whole line, and where `text` starts in it.
    pub whole: &'a str,
    pub start: usize,
    /// Whether a list of rows opens here, and the piece is blank.
    pub opens_list: bool,
}

impl<'a> Line<'a> {
    /// The line without its indentation and its trailing white space.
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(is_padding)
    }

    /// The same for a title, which may start or end with a broken letter.
    pub fn words(self) -> &'a str {
        self.text.trim_matches(|c| c != BROKEN && is_padding(c))
    }

    /// Where [`trimmed`](Self::trimmed) starts, in bytes.
    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(is_padding).len()
    }

    /// A spreadsheet writes an empty row as bare separators. Many broken bytes may be a lost row.
    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_padding(c) || matches!(c, ',' | ';'))
            && self.text.matches(BROKEN).count() < 5
    }
}

/// White space, and the invisible characters that pass for it.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}' | BROKEN)
}

/// Split at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // DOS tools end a file with Ctrl-Z.
    let mut rest = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let mut next = 1;
    std::iter::from_fn(move || {
        let (text, after) = (!rest.is_empty()).then(|| rest.split_at(length(rest)))?;
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
        let number = next;
        next += 1 + text.matches('\n').count();
        Some(Line { number, text, whole: text, ..Line::default() })
    })
}

/// The first line's length. A list of lists counts as one line, since brackets end its rows.
fn length(text: &str) -> usize {
    let (mut depth, mut deepest, mut first_break) = (0, 0, None);
    let end = text.bytes().enumerate().position(|(at, byte)| {
        depth += i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
        deepest = deepest.max(depth);
        let is_break = matches!(byte, b'\n' | b'\r');
        first_break = first_break.or(is_break.then_some(at));
        is_break && depth <= 0
    });
    (if deepest > 1 { end } else { first_break }).unwrap_or(text.len())
}
