//! Routes, and how they are written.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use common::Direction;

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
