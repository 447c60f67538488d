//! Real inputs are square. A grid that nearly is may have gained or lost something on its way.

use common::Grid;

/// No real input is smaller, and a small grid such as 8x2 fills a square by chance.
const SMALLEST_SIDE: usize = 10;

/// A note for such a grid. It is valid as it stands, so it is solved all the same.
pub fn suspicion(grid: &Grid) -> Option<String> {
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
    Some(format!("it is {width}x{height}, {cause}"))
}
