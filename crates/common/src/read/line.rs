//! From text to numbered lines, whichever way they end.

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The line without its indentation and its trailing white space.
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(is_padding)
    }

    /// Where [`trimmed`](Self::trimmed) starts, in bytes.
    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(is_padding).len()
    }

    /// A spreadsheet writes an empty row as bare separators.
    fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_padding(c) || matches!(c, ',' | ';'))
    }
}

/// White space, and the invisible characters that pass for it.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// The lines that are not blank, split at LF, CRLF or CR.
pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // DOS tools end a file with Ctrl-Z.
    let mut rest = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let lines = (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
        Some(Line { number, text })
    });
    lines.filter(|line| !line.is_blank())
}
