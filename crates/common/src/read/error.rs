//! A refusal, and how it points at the fault.

use std::fmt;

use super::line::{BROKEN, Line};

/// Why a text holds no usable grid. It displays the cause and, where the fault has a place, the
/// line, the column and a piece of the line with a caret under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    caret: usize,
}

/// How many characters are shown on each side of the fault.
const CONTEXT: usize = 30;

impl ReadError {
    /// The line and the column of the fault, counted from 1, unless the whole file is at fault.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place.as_ref().map(|place| (place.line, place.column))
    }

    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: None }
    }

    /// The same fault, with what follows from it.
    pub(super) fn and(mut self, consequence: &str) -> Self {
        self.cause = format!("{}, {consequence}", self.cause);
        self
    }

    /// A fault that is `offset` bytes into `line`, unless the line has bytes that are not text.
    pub(super) fn at(line: Line, offset: usize, cause: impl Into<String>) -> Self {
        let (offset, cause) = match line.text.find([BROKEN, '\0']) {
            Some(offset) => (offset, "this is not UTF-8 text: save the input as UTF-8".into()),
            None => (offset, cause.into()),
        };
        let before = line.text[..offset].chars().count();
        let hidden = before.saturating_sub(CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "..." } else { "" });
        let caret = excerpt.len() + before - hidden;

        // Printable ASCII is safe in any terminal, and its width keeps the caret in place.
        let mut shown = line.text.chars().skip(hidden).map(|c| match c {
            ' '..='~' => c,
            '\t' => ' ',
            _ => '?',
        });
        excerpt.extend(shown.by_ref().take(2 * CONTEXT));
        if shown.next().is_some() {
            excerpt += "...";
        }
        let place = Place { line: line.number, column: before + 1, excerpt, caret };
        Self { cause, place: Some(place) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Place { line, column, excerpt, caret }) = &self.place else {
            return f.write_str(&self.cause);
        };
        let margin = line.to_string().len();
        writeln!(f, "line {line}, column {column}: {}", self.cause)?;
        writeln!(f, "  {line} | {excerpt}")?;
        write!(f, "  {:margin$} | {:caret$}^", "", "")
    }
}

impl std::error::Error for ReadError {}
