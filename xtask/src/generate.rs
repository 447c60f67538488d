//! Seeded grids. Only whole numbers go into them, so they are the same on every platform.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use app::Random;
use common::Grid;

/// Columns and rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Size(pub usize, pub usize);

/// Heat from 1 to 9: about 8 in the middle, falling in rings to about 2.5 in the corners.
pub fn city(size @ Size(width, height): Size, random: &mut Random) -> Grid {
    // Lengths are in hundredths of the way from the middle to an edge, and heat in hundredths too.
    let off_centre =
        |at: usize, side: usize| (2 * at + 1).abs_diff(side) as u64 * 100 / side as u64;
    fill(size, |x, y| {
        let radius = (off_centre(x, width).pow(2) + off_centre(y, height).pow(2)).isqrt() as usize;
        let least = 1000 - radius * 5;
        loop {
            if let heat @ 4..=12 = random.pick(least..least + 600) / 100 {
                return heat - 3;
            }
        }
    })
}

/// Digits from 1 to 9, all equally likely.
pub fn uniform(size: Size, random: &mut Random) -> Grid {
    fill(size, |_, _| random.pick(1..10))
}

pub fn all<const DIGIT: usize>(size: Size, _: &mut Random) -> Grid {
    fill(size, |_, _| DIGIT)
}

/// Free corridors that go to and fro between walls, wide enough for either crucible to weave in.
pub fn serpentine<const UPRIGHT: bool>(size: Size, _: &mut Random) -> Grid {
    fill(size, |x, y| if on_path(size, (x, y), UPRIGHT, 5, 40) { 0 } else { 9 })
}

/// One such corridor, winding to the middle. The last block is not free, so all of it is searched.
pub fn spiral(size @ Size(width, height): Size, _: &mut Random) -> Grid {
    let (corridor, period) = (5, 40);
    fill(size, |x, y| {
        // Counting the left side one turn deeper joins the rings into a spiral.
        let depth = (x + period).min(y).min(width - 1 - x).min(height - 1 - y);
        let is_factory = (x + 1, y + 1) == (width, height);
        if depth % period < corridor && !is_factory { 0 } else { 9 }
    })
}

/// One octopus about to flash, at the head of a fuse that goes to and fro through the whole cavern.
pub fn fuse<const UPRIGHT: bool>(size: Size, _: &mut Random) -> Grid {
    fill(size, |x, y| match (x, y) {
        (0, 0) => 9,
        _ if on_path(size, (x, y), UPRIGHT, 1, 2) => 8,
        _ => 0,
    })
}

/// Whether a cell is on a `thick` path that crosses the grid every `period` rows, or columns.
fn on_path(size: Size, at: (usize, usize), upright: bool, thick: usize, period: usize) -> bool {
    let ((x, y), width) = if upright { ((at.1, at.0), size.1) } else { (at, size.0) };
    let from_bend = if (y / period).is_multiple_of(2) { width - 1 - x } else { x };
    y % period < thick || from_bend < thick
}

pub fn fill(Size(width, height): Size, mut digit: impl FnMut(usize, usize) -> usize) -> Grid {
    let cells = (0..width * height).map(|at| digit(at % width, at / width) as u8).collect();
    Grid::new(width, cells).expect("a size is checked, and a generator gives digits")
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides =
            text.split_once(['x', 'X']).and_then(|(w, h)| w.parse().ok().zip(h.parse().ok()));
        let (width, height) = sides.context("expected columns and rows as WxH, such as 141x141")?;
        let cells = usize::saturating_mul(width, height);
        ensure!((1..=Grid::MAX_CELLS).contains(&cells), "a grid has from 1 to 100 million cells");
        Ok(Self(width, height))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}
