//! Routes, and how they are written.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use common::{Direction, Grid, Position};

/// A straight stretch of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Which way it goes.
    pub direction: Direction,
    /// How many blocks it enters.
    pub length: usize,
}

/// A walk from the top left block, legal or not: one direction for each block entered.
///
/// It parses from `>v<^` or `RDLU` in either case, with any white space or commas between the
/// moves, and displays as `>v<^`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<Direction>);

/// A legal route and its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The way it goes.
    pub moves: Moves,
    /// The heat of the blocks that it enters.
    pub heat_loss: u64,
}

impl Moves {
    /// The walk from the top left block that goes straight to each position in turn. So they may be
    /// all of its blocks or only its turns and its end, with or without the start.
    ///
    /// ```
    /// use day17::{Moves, Position};
    ///
    /// let moves = Moves::from_positions([Position::new(2, 0), Position::new(2, 1)])?;
    /// assert_eq!(moves.to_string(), ">>v");
    /// assert_eq!(moves.positions(&"123\n456".parse()?).nth(1), Some(Position::new(1, 0)));
    /// # Ok::<(), anyhow::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a position is in neither the row nor the column of the one before it, or if the walk
    /// takes more moves than the largest map has blocks.
    pub fn from_positions(positions: impl IntoIterator<Item = Position>) -> Result<Self> {
        let (mut moves, mut from) = (Vec::new(), Position::new(0, 0));
        for to in positions {
            let (direction, length) = match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
                (Equal | Greater, Equal) => (Direction::Right, to.x - from.x),
                (Less, Equal) => (Direction::Left, from.x - to.x),
                (Equal, Greater) => (Direction::Down, to.y - from.y),
                (Equal, Less) => (Direction::Up, from.y - to.y),
                _ => bail!("no straight run leads from {from} to {to}"),
            };
            ensure!(length <= Grid::MAX_CELLS - moves.len(), "the route is too long for any map");
            moves.extend(std::iter::repeat_n(direction, length));
            from = to;
        }
        Ok(Self(moves))
    }

    /// The start, and then each block entered, for as long as the walk stays on `map`.
    pub fn positions(&self, map: &Grid) -> impl Iterator<Item = Position> {
        let mut moves = self.0.iter();
        std::iter::successors(Some(Position::new(0, 0)), move |&at| map.step(at, *moves.next()?))
    }
}

impl FromIterator<Run> for Moves {
    fn from_iter<I: IntoIterator<Item = Run>>(runs: I) -> Self {
        let moves = |run: Run| std::iter::repeat_n(run.direction, run.length);
        Self(runs.into_iter().flat_map(moves).collect())
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut moves = Vec::new();
        for (index, c) in text.chars().enumerate() {
            moves.push(match c.to_ascii_lowercase() {
                '>' | 'r' => Direction::Right,
                'v' | 'd' => Direction::Down,
                '<' | 'l' => Direction::Left,
                '^' | 'u' => Direction::Up,
                _ if c == ',' || c.is_whitespace() => continue,
                _ => bail!("character {}, {c:?}, is no move: write >v<^ or RDLU", index + 1),
            });
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|direction| f.write_char(direction.arrow()))
    }
}
