//! Grids of any cell.

use anyhow::Result;
use common::{Direction, Grid, Position};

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
fn bytes_may_hold_ascii_and_be_assigned_to() -> Result<()> {
    let mut grid = Grid::from_cells(2, b"#..#".to_vec())?;
    grid[Position::new(1, 0)] = b'S';
    assert_eq!(grid.to_string(), "#S\n.#\n");
    let error = grid.ensure_digits().unwrap_err();
    assert_eq!(error.to_string(), "a cell holds 83, which is not a digit");
    Ok(())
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
