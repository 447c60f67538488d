//! A grid of digits, letters or anything else, and a reader that gets a grid of digits out of a
//! file however that was saved.
//!
//! ```
//! use common::{Direction, Grid, Position};
//!
//! let grid: Grid = "123\r\n456\r\n".parse()?;
//! let below = grid.step(Position::new(2, 0), Direction::Down);
//! assert_eq!(below.map(|position| grid[position]), Some(6));
//! # Ok::<(), common::ReadError>(())
//! ```

mod direction;
mod grid;
mod read;
mod sanitise;

pub use direction::{Axis, Direction};
pub use grid::{Grid, Position};
pub use read::{ReadError, Reading};

// The programs read and quote other text as the reader does. These are not part of the stable API.
#[doc(hidden)]
pub use {
    read::{MAX_MEBIBYTES, bytes_of, decode, puzzle_text},
    sanitise::{abridge, sanitise},
};
