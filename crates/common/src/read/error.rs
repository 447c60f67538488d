//! A refusal, and how it points at the fault.

use std::fmt;

use super::line::{BROKEN, Line};

/// Why a text holds no usable grid. It displays the cause and, where the fault has a place, the
/// line, the column and a piece of the line with a caret under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    line_and_column: Option<(usize, usize)>,
}

/// How many characters are shown on each side of the fault.
const CONTEXT: usize = 30;

impl ReadError {
    /// The line and the column of the fault, counted from 1, unless the whole file is at fault.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.line_and_column
    }

    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { message: cause.into(), line_and_column: None }
    }

    /// A fault that is `offset` bytes into `line`, unless the line has bytes that are not text.
    pub(super) fn at(line: Line, offset: usize, cause: impl Into<String>) -> Self {
        let (offset, cause) = match line.whole.find([BROKEN, '\0']) {
            Some(offset) => (offset, "this is not UTF-8 text: save the input as UTF-8".into()),
            None => (line.start + offset, cause.into()),
        };
        // A list of lists may take many lines of the file.
        let start = line.whole[..offset].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let number = line.number + line.whole[..start].matches('\n').count();
        let before = line.whole[start..offset].chars().count();
        let hidden = before.saturating_sub(CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "..." } else { "" });
        let caret = excerpt.len() + before - hidden;

        // Printable ASCII is safe in any terminal, and its width keeps the caret in place.
        let text = line.whole[start..].chars().take_while(|c| !matches!(c, '\n' | '\r'));
        let mut shown = text.skip(hidden).map(|c| match c {
            ' '..='~' => c,
            '\t' => ' ',
            _ => '?',
        });
        excerpt.extend(shown.by_ref().take(2 * CONTEXT));
        if shown.next().is_some() {
            excerpt += "...";
        }
        let column = before + 1;
        let margin = " ".repeat(number.to_string().len());
        let picture = format!("  {number} | {excerpt}\n  {margin} | {:caret$}^", "");
        let message = format!("line {number}, column {column}: {cause}\n{picture}");
        Self { message, line_and_column: Some((number, column)) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
