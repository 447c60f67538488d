//! Slips in saving an input that still leave a valid grid. Real inputs are square, so the shape
//! gives them away.

use common::Grid;

/// No real input is smaller, and a small grid such as 8x2 fills a square by chance.
const SMALLEST_SIDE: usize = 10;

/// A note for a grid that shows such a slip. It is valid as it stands, so it is solved all the same.
pub fn suspicion(grid: &Grid) -> Option<String> {
    let cause = saved_again(grid).or_else(|| nearly_square(grid))?;
    Some(format!("it is {}x{}, {cause}", grid.width(), grid.height()))
}

/// An input that is saved again at the end of its file makes one tall grid.
fn saved_again(grid: &Grid) -> Option<String> {
    let (width, height) = (grid.width(), grid.height());
    // A square is the shape of one input, and rows that are all alike repeat by their nature.
    if width == height || repeats_every(1, grid) {
        return None;
    }
    // A square may have any number of copies. For other shapes, more than two are likely a pattern.
    let rows = [width, height / 2].into_iter().find(|&rows| repeats_every(rows, grid))?;
    let times = match height / rows {
        2 => "twice".to_owned(),
        copies => format!("{copies} times"),
    };
    Some(format!(
        "and may be a {width}x{rows} grid that was saved {times}: its rows start again at row {}",
        rows + 1
    ))
}

/// Whether the grid is nothing but its first `rows` rows, over and over.
fn repeats_every(rows: usize, grid: &Grid) -> bool {
    if !grid.height().is_multiple_of(rows) {
        return false;
    }
    let length = rows * grid.width();
    let first = &grid.cells()[..length];
    grid.cells().chunks(length).all(|copy| copy == first)
}

/// A grid that is nearly square may have gained or lost something on its way.
fn nearly_square(grid: &Grid) -> Option<String> {
    let (width, height) = (grid.width(), grid.height());
    let side = (width * height).isqrt();
    let fills_a_square = side > 1 && side * side == width * height;
    let cause = if height == 1 && fills_a_square {
        format!("and may be a {side}x{side} grid without its line breaks")
    } else if fills_a_square && width != height && side >= SMALLEST_SIDE {
        format!("and may be a {side}x{side} grid wrapped at another width")
    } else if height == width + 1 {
        "one column short of a square: its first row may be a header, or a column may be lost"
            .into()
    } else if width == height + 1 {
        "one row short of a square: its first column may be an index, or a row may be lost".into()
    } else {
        return None;
    };
    Some(cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: &str = "123\n456\n789\n";
    const OBLONG: &str = "1234567\n7654321\n";

    fn note(text: &str) -> Option<String> {
        suspicion(&text.parse().unwrap())
    }

    #[test]
    fn an_input_that_was_saved_again_gets_a_note() {
        assert_eq!(
            note(&SQUARE.repeat(2)).unwrap(),
            "it is 3x6, and may be a 3x3 grid that was saved twice: its rows start again at row 4"
        );
        assert!(note(&SQUARE.repeat(4)).unwrap().contains("3x3 grid that was saved 4 times"));
        assert!(note(&OBLONG.repeat(2)).unwrap().contains("7x2 grid that was saved twice"));
    }

    #[test]
    fn a_grid_of_one_digit_or_a_pattern_gets_none() {
        let one_digit = "555\n".repeat(6);
        let stripes = "123\n".repeat(6);
        let chessboard = "1919\n9191\n".repeat(2);
        let nearly_twice = format!("{SQUARE}123\n456\n780\n");
        let once_and_a_bit = format!("{SQUARE}123\n456\n");
        for text in [one_digit, stripes, chessboard, nearly_twice, once_and_a_bit, OBLONG.repeat(5)]
        {
            assert_eq!(note(&text), None, "{text}");
        }
    }
}
