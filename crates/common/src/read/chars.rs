//! A grid in which each character is a cell. Any line could be a row, so no title is skipped.

use super::error::ReadError;
use super::line::{BROKEN, Line};
use super::mistaken;
use crate::grid::Grid;

pub fn read(text: &str) -> Result<Grid<char>, ReadError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']);
    mistaken::refuse_for_any_puzzle(text)?;
    let rows = text
        .lines()
        .zip(1..)
        .map(|(text, number)| Line { number, text, whole: text, ..Line::default() })
        .skip_while(|line| line.text.is_empty());
    let width = usual_width(rows.clone());

    let mut cells = Vec::new();
    for row in rows {
        check_row(row, width)?;
        if cells.len() + width > Grid::MAX_CELLS {
            return Err(ReadError::new("the grid is over the limit of 100 million cells"));
        }
        cells.extend(row.text.chars());
    }
    Grid::from_cells(width, cells).map_err(|error| ReadError::new(error.to_string()))
}

/// The width of most of the first rows, so that a fault in the very first is blamed on that one.
fn usual_width<'a>(rows: impl Iterator<Item = Line<'a>>) -> usize {
    let widths: Vec<usize> = rows.take(3).map(|row| row.text.chars().count()).collect();
    match widths[..] {
        [_, second, third] if second == third && second > 0 => second,
        [first, ..] => first,
        [] => 0,
    }
}

fn check_row(row: Line, width: usize) -> Result<(), ReadError> {
    if row.text.is_empty() {
        let cause = "a blank line splits the rows, so the text is more than one grid";
        return Err(ReadError::at(row, 0, cause));
    }
    for (offset, c) in row.text.char_indices() {
        // `ReadError::at` gives its own cause for a row that is not UTF-8.
        if c.is_control() || c == BROKEN {
            let cause = format!("{c:?} is a control character, and cannot be a cell");
            return Err(ReadError::at(row, offset, cause));
        }
    }
    let found = row.text.chars().count();
    if found == width {
        return Ok(());
    }
    // The caret goes under the first character too many, or where the first missing one belongs.
    let offset = row.text.char_indices().nth(width).map_or(row.text.len(), |(offset, _)| offset);
    let characters = if found == 1 { "character" } else { "characters" };
    let are = if width == 1 { "is" } else { "are" };
    let cause = format!("the row has {found} {characters} where {width} {are} expected");
    Err(ReadError::at(row, offset, cause))
}
