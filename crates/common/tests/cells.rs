//! Grids of other cells have the same helpers, and a plain `Grid` still means digits.

use std::str::FromStr;

use anyhow::Result;
use common::{Direction, Grid, Position};

/// A trait of a user's own.
trait Total {
    const NAME: &str;
    fn total(&self) -> u32;
}

impl Total for Grid {
    const NAME: &str = "digits";

    fn total(&self) -> u32 {
        self.cells().iter().map(|&digit| u32::from(digit)).sum()
    }
}

/// Most of this test is that it compiles: no line names the type of a cell.
#[test]
fn a_plain_grid_needs_no_cell_type() -> Result<()> {
    let grid = Grid::new(3, vec![1, 2, 3])?;
    let annotated: Grid = "123".parse()?;
    assert_eq!(grid, annotated);
    assert_eq!("123".parse::<Grid>()?, grid);
    assert_eq!(Grid::from_str("123")?.cells()[0].pow(2), 1);
    assert_eq!(Grid::from_str("123")?.to_string(), "123\n");
    assert_eq!(Grid::new(1, Vec::new()).ok(), None);
    assert_eq!(Grid::new(1, vec![7])?[Position::new(0, 0)].leading_zeros(), 5);
    assert_eq!(Grid::MAX_CELLS, 100_000_000);
    assert_eq!((Grid::NAME, grid.total()), ("digits", 6));
    assert_eq!([&grid].map(Grid::width), [3]);
    assert_eq!(format!("{grid:?}"), "Grid { width: 3, height: 1, cells: [1, 2, 3] }");

    let positions = grid.positions();
    drop(grid);
    assert_eq!(positions.count(), 3);
    Ok(())
}

#[test]
fn any_cells_have_the_same_helpers() -> Result<()> {
    let grid = Grid::from_cells(3, vec![10, 20, 30, 40, 50, 60])?;
    let corner = grid.bottom_right();
    assert_eq!(grid.step(corner, Direction::Up).map(|at| grid[at]), Some(30));
    assert_eq!(grid.neighbours(corner).map(|at| grid[at]).collect::<Vec<_>>(), [20, 30, 50]);
    assert_eq!(grid.transposed().rows().collect::<Vec<_>>(), [[10, 40], [20, 50], [30, 60]]);
    assert!(Grid::from_cells(2, vec![true; 3]).is_err());
    Ok(())
}

#[test]
fn bytes_must_be_digits_however_the_grid_is_made() {
    assert!(Grid::from_cells(1, vec![9_u8]).is_ok());
    let error = Grid::from_cells(1, vec![10_u8]).unwrap_err();
    assert_eq!(error.to_string(), "a cell holds 10, which is not a digit");
}

#[test]
fn characters_are_read_however_the_lines_end() {
    for text in ["#.\nab\n", "#.\nab", "#.\r\nab\r\n", "\u{feff}\n#.\nab\n\n\n"] {
        let grid = Grid::parse_chars(text).unwrap();
        assert_eq!((grid.width(), grid.cells()), (2, &['#', '.', 'a', 'b'][..]), "{text:?}");
    }
}

#[test]
fn what_the_reader_of_digits_takes_for_code_or_padding_is_a_cell() {
    for text in ["[[.\n.]]\n", " a \nb  \n", "./.\\\n", "<br\n>v^\n", "█░\n░█\n", "1,2\n3,4\n"]
    {
        assert_eq!(Grid::parse_chars(text).unwrap().to_string(), text);
    }
}

#[test]
fn a_refusal_of_characters_names_its_cause() {
    let causes = [
        ("", "it is empty"),
        (" \n\n", "it is empty"),
        ("abc\nab\nabc\n", "line 2, column 3: the row has 2 characters where 3 are expected"),
        ("\nabcd\nabc\nabc\n", "line 2, column 4: the row has 4 characters where 3 are expected"),
        ("é\néé\n", "line 2, column 2: the row has 2 characters where 1 is expected"),
        ("ab\n\n\nab\n", "line 2, column 1: a blank line splits the rows"),
        ("a\tb\n", "line 1, column 2: '\\t' is a control character"),
        ("a\u{fffd}\n", "line 1, column 2: this is not UTF-8 text"),
        ("Puzzle inputs differ by user.\n", "log in and download it again"),
        ("<!DOCTYPE html>\n", "it is a web page"),
    ];
    for (text, cause) in causes {
        let message = Grid::parse_chars(text).unwrap_err().to_string();
        assert!(message.contains(cause), "no {cause:?} in: {message}");
    }
}
