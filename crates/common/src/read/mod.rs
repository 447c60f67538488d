//! From bytes to text to a [`Grid`]. A file is read only if it can mean one grid and no other.

mod chars;
mod clean;
mod code;
mod error;
mod layout;
mod line;
mod mistaken;
mod row;
mod text;
mod title;

use std::borrow::Cow;
use std::io::Read;
use std::str::FromStr;

use crate::grid::Grid;

pub use error::ReadError;
pub use text::puzzle_text;

/// The largest grid fits, with two bytes for a cell.
pub const MAX_MEBIBYTES: usize = 256;

/// A grid, with what the reader passed over to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The grid.
    pub grid: Grid,
    /// A sentence for each title, header or Markdown fence that was skipped.
    pub notes: Vec<String>,
}

impl Reading {
    /// Reads a file or stream of up to 256 MiB, in UTF-8 or in UTF-16 with a byte order mark.
    ///
    /// # Errors
    /// If the source fails, is too long, or does not hold exactly one grid.
    pub fn from_reader(source: impl Read) -> Result<Self, ReadError> {
        Self::from_text(&decode(&bytes_of(source, MAX_MEBIBYTES)?))
    }

    /// Reads text that is already decoded.
    ///
    /// # Errors
    /// If it does not hold exactly one grid.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        match clean::read(text) {
            Some(grid) => Ok(Self { grid, notes: Vec::new() }),
            None => layout::read(text).map(|(grid, notes)| Self { grid, notes }),
        }
    }
}

/// All of `source`, if it is within a limit.
pub fn bytes_of(source: impl Read, mebibytes: usize) -> Result<Vec<u8>, ReadError> {
    let (mut bytes, limit) = (Vec::new(), mebibytes << 20);
    let read = source.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| ReadError::new(format!("it cannot be read: {error}")))?;
    if bytes.len() > limit {
        return Err(ReadError::new(format!("it is over the limit of {mebibytes} MiB")));
    }
    Ok(bytes)
}

/// A byte order mark overrides UTF-8. Bytes that are no text arrive as U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

impl Grid<char> {
    /// Reads a grid in which each character is a cell, such as a letter, `#`, `.` or a space. Empty
    /// lines above and below it are passed over.
    ///
    /// ```
    /// use common::{Grid, Position};
    ///
    /// let mut maze = Grid::parse_chars("#.#\n..#\n")?;
    /// maze[Position::new(1, 0)] = 'S';
    /// assert_eq!(maze.to_string(), "#S#\n..#\n");
    /// # Ok::<(), common::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length, have an empty line between them, or hold a control character.
    pub fn parse_chars(text: &str) -> Result<Self, ReadError> {
        chars::read(text)
    }
}

// `Grid<char>` has no `FromStr`, since `Grid::from_str(text)` would then need its type written out.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reading::from_text(text).map(|reading| reading.grid)
    }
}
