//! The general reader: finds the rows among titles and blank lines, and takes only one grid.

use super::error::ReadError;
use super::line::{self, Line};
use super::row::{self, Shape};
use super::title::{is_error_value, is_fence, is_header, is_title};
use super::{code, mistaken};
use crate::grid::Grid;
use crate::sanitise::abridge;

/// With more lines of text than this around it, a grid is likely a piece of something else.
const MAX_SKIPPED: usize = 8;

/// The grid, and a note for each line that was skipped.
pub fn read(text: &str) -> Result<(Grid, Vec<String>), ReadError> {
    mistaken::refuse(text)?;
    let lines = line::lines(text).flat_map(code::rows);
    let shape = usual_shape(lines.clone())?;

    let mut cells = Vec::new();
    let mut notes = Vec::new();
    let mut spacing = Spacing::default();
    for line in lines {
        if line.opens_list && !cells.is_empty() {
            return Err(ReadError::at(
                line,
                0,
                "a second list starts here: keep one of the two grids",
            ));
        } else if row::is_row(line) {
            spacing.row(line)?;
            read_row(line, shape, &mut cells)?;
        } else if !line.opens_list {
            notes.push(skip(line, shape, cells.is_empty())?);
            spacing.text_after_rows = spacing.text_after_rows.or(spacing.last_row.and(Some(line)));
            if notes.len() > MAX_SKIPPED {
                let cause = "there is too much text around the grid: keep only its rows";
                return Err(ReadError::at(line, line.indent(), cause));
            }
        }
    }
    let grid = Grid::new(shape.width, cells).map_err(|error| ReadError::new(error.to_string()))?;
    Ok((grid, notes))
}

/// The shape of most of the first rows, so that a fault in the very first is blamed on that one.
fn usual_shape<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<Shape, ReadError> {
    let rows = lines.clone().filter(|&line| row::is_row(line)).take(3);
    let shapes: Vec<Shape> = rows.filter_map(|line| row::read(line, |_| ()).ok()).collect();
    match shapes[..] {
        [_, second, third] if second == third => Ok(second),
        [first, ..] => Ok(first),
        [] => Err(no_grid(lines)),
    }
}

fn no_grid<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> ReadError {
    let Some(first) = lines.next() else {
        return ReadError::new(mistaken::EMPTY);
    };
    // A fault in a line that is mostly digits says more than one in a title.
    let mostly_digits = |line: &Line| {
        line.text.bytes().filter(u8::is_ascii_digit).count() * 3 > line.trimmed().len()
    };
    let likely_row = [first].into_iter().chain(lines).take(MAX_SKIPPED).find(mostly_digits);
    if let Some(line) = likely_row {
        if let Some((at, cause)) = row::foreign(line) {
            return ReadError::at(
                line,
                at,
                format!("{cause}, so the file holds no grid of digits"),
            );
        } else if let Err(fault) = row::read(line, |_| ()) {
            return fault;
        }
    }
    let cause = "the file holds no grid of digits: is it another puzzle's input?";
    ReadError::at(first, first.indent(), cause)
}

fn read_row(line: Line, expected: Shape, cells: &mut Vec<u8>) -> Result<(), ReadError> {
    let room = Grid::MAX_CELLS - cells.len();
    let found = row::read(line, |digit| {
        if cells.len() < Grid::MAX_CELLS {
            cells.push(digit);
        }
    })?;
    if found.width > room {
        return Err(ReadError::new("the grid is over the limit of 100 million cells"));
    }

    let (offset, cause) = if found.width != expected.width {
        // The caret goes under the first digit too many, or where the first missing one belongs.
        let mut digits = line.text.match_indices(|c: char| c.is_ascii_digit());
        let end = line.indent() + line.trimmed().len();
        let offset = digits.nth(expected.width).map_or(end, |(offset, _)| offset);
        let digits = if found.width == 1 { "digit" } else { "digits" };
        let are = if expected.width == 1 { "is" } else { "are" };
        let (found, expected) = (found.width, expected.width);
        let mut cause = format!("the row has {found} {digits} where {expected} {are} expected");
        if found == 2 * expected && ends_with_first_row(cells, expected) {
            cause += ": the first row starts again here, so the input may have been saved twice";
        }
        (offset, cause)
    } else if found.separator != expected.separator {
        let (found, expected) = (found.separator.name(), expected.separator.name());
        let cause = format!("the row has {found} between its digits, and others have {expected}");
        (line.indent(), cause)
    } else if found.margin != expected.margin {
        (line.indent(), "the row starts in another column than the others".into())
    } else {
        return Ok(());
    };
    Err(ReadError::at(line, offset, cause))
}

/// Without a final line break, a second copy of an input starts on the last line of the first.
/// If the row before that copy is the same too, as where all rows are alike, this shows nothing.
fn ends_with_first_row(cells: &[u8], width: usize) -> bool {
    let first = &cells[..width];
    let before_last = &cells[..cells.len() - width];
    cells.ends_with(first) && !before_last.ends_with(first)
}

/// The note for a line that is no row, or its fault if it may be a damaged one.
fn skip(line: Line, shape: Shape, is_above: bool) -> Result<String, ReadError> {
    let text = line.words();
    let kind = if is_fence(line.trimmed()) {
        "a Markdown fence"
    } else if is_error_value(text) {
        let cause = "the line is a spreadsheet's error value, so a row is missing";
        return Err(ReadError::at(line, line.indent(), cause));
    } else if is_above && is_header(text, shape) {
        "a header"
    } else if is_title(text, shape) {
        "a title"
    } else {
        let fault = row::read(line, |_| ()).err();
        return Err(fault.unwrap_or_else(|| ReadError::at(line, 0, "the line is no row of digits")));
    };
    Ok(format!("skipped line {} as {kind}: {}", line.number, abridge(text)))
}

/// Watches that rows are evenly spaced, with no text between: anything else may be two grids.
#[derive(Default)]
struct Spacing<'a> {
    last_row: Option<usize>,
    /// The first row's line, and how far below it the second stands.
    first_gap: Option<(usize, usize)>,
    text_after_rows: Option<Line<'a>>,
}

impl Spacing<'_> {
    fn row(&mut self, line: Line) -> Result<(), ReadError> {
        if let Some(text) = self.text_after_rows {
            let cause = "text splits the rows into two grids: keep one grid, or remove the line";
            return Err(ReadError::at(text, text.indent(), cause));
        }
        let Some(last) = self.last_row.replace(line.number) else { return Ok(()) };
        let gap = line.number - last;
        let (first, first_gap) = *self.first_gap.get_or_insert((last, gap));
        if gap == first_gap {
            return Ok(());
        }
        if gap.min(first_gap) == 0 {
            return Err(ReadError::at(line, 0, "put each row on a line of its own, or all on one"));
        }
        let blank =
            Line { number: if gap > first_gap { last } else { first } + 1, ..Line::default() };
        let cause =
            "a blank line splits the rows into two grids: keep one grid, or remove the line";
        Err(ReadError::at(blank, 0, cause))
    }
}
