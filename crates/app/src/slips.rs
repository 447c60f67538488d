//! Slips in saving an input that still leave a rectangle of digits. Every real input of a day is a
//! square of one size, so the shape gives them away.

use anyhow::{Result, bail};
use common::Grid;

use crate::message::count;

/// Refuses a grid that is most likely a damaged input, and names the likely cause.
pub fn refuse_slips(grid: &Grid, real_side: usize) -> Result<()> {
    let Some(cause) = likely_slip(grid, real_side) else { return Ok(()) };
    let (width, height) = (grid.width(), grid.height());
    bail!("it is {width}x{height}, and a real input is {real_side}x{real_side}: {cause}")
}

fn likely_slip(grid: &Grid, real_side: usize) -> Option<String> {
    let (width, height) = (grid.width(), grid.height());
    if width == height {
        return None;
    }
    // Rows that are all alike repeat by their nature.
    if repeats_every(width, grid) && !repeats_every(1, grid) {
        let row = width + 1;
        return Some(format!("it seems to be saved more than once, and starts again at row {row}"));
    }
    if width * height == real_side * real_side {
        return Some("its line breaks seem to be lost or moved".to_owned());
    }
    if width == real_side && height < real_side {
        return Some(format!("{} to be lost", count(real_side - height, "row seems", "rows seem")));
    }
    if width == real_side {
        let extra = count(height - real_side, "row", "rows");
        return Some(format!("it has {extra} too many, perhaps a header or the worked example"));
    }
    if height == real_side && width < real_side {
        let lost = count(real_side - width, "column seems", "columns seem");
        return Some(format!("{lost} to be lost"));
    }
    if height == real_side {
        let extra = count(width - real_side, "column", "columns");
        return Some(format!("it has {extra} too many, perhaps the numbers of its rows"));
    }
    None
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const SQUARE: &str = "123\n456\n789\n";

    fn of_shape(width: usize, height: usize) -> Grid {
        let mut random = Random::new(0);
        Grid::new(width, (0..width * height).map(|_| random.pick(0..10) as u8).collect()).unwrap()
    }

    #[test]
    fn a_damaged_input_is_refused_with_its_cause() {
        for (grid, cause) in [
            (of_shape(10, 9), "it is 10x9, and a real input is 10x10: 1 row seems to be lost"),
            (of_shape(10, 5), "5 rows seem to be lost"),
            (of_shape(10, 11), "1 row too many, perhaps a header"),
            (of_shape(10, 20), "10 rows too many, perhaps a header or the worked example"),
            (of_shape(8, 10), "2 columns seem to be lost"),
            (of_shape(11, 10), "1 column too many"),
            (of_shape(100, 1), "line breaks"),
            (of_shape(20, 5), "line breaks"),
            (of_shape(10, 10).to_string().repeat(2).parse().unwrap(), "starts again at row 11"),
            (SQUARE.repeat(4).parse().unwrap(), "starts again at row 4"),
        ] {
            let error = refuse_slips(&grid, 10).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn any_other_rectangle_is_taken() {
        let stripes = "123\n".repeat(6);
        let nearly_twice = format!("{SQUARE}123\n456\n780\n");
        let oblong_twice = "1234567\n7654321\n".repeat(2);
        let patterns = [stripes, nearly_twice, oblong_twice].map(|text| text.parse().unwrap());
        let shapes = [of_shape(10, 10), of_shape(11, 11), of_shape(12, 11), of_shape(9, 1)];
        for grid in patterns.iter().chain(&shapes) {
            assert!(refuse_slips(grid, 10).is_ok(), "{grid}");
        }
    }
}
