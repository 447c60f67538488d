//! How a crucible may move.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use common::{Axis, Direction, Grid, Position};

use crate::route::Run;

/// The shortest and the longest straight run that a crucible can make.
///
/// It parses from, and displays as, `MIN-MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crucible {
    min_run: usize,
    max_run: usize,
}

/// Where a run ended, and along which axis. The next run must turn, so it does not matter how long
/// this one was, or which way along the axis it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stop {
    pub position: Position,
    pub axis: Axis,
}

impl Stop {
    /// The first run may go along either axis.
    pub const STARTS: [Self; 2] = [
        Self { position: Position::new(0, 0), axis: Axis::Horizontal },
        Self { position: Position::new(0, 0), axis: Axis::Vertical },
    ];
}

impl Crucible {
    /// Part 1's crucible: runs of 1 to 3 blocks.
    pub const ORDINARY: Self = Self { min_run: 1, max_run: 3 };
    /// Part 2's crucible: runs of 4 to 10 blocks.
    pub const ULTRA: Self = Self { min_run: 4, max_run: 10 };

    /// Any other crucible.
    ///
    /// # Errors
    /// Unless `1 <= min_run <= max_run`.
    pub fn new(min_run: usize, max_run: usize) -> Result<Self> {
        ensure!(min_run >= 1, "a run is at least 1 block long");
        ensure!(min_run <= max_run, "the shortest run, {min_run}, is over the longest, {max_run}");
        Ok(Self { min_run, max_run })
    }

    /// The fewest blocks in a run.
    pub const fn min_run(self) -> usize {
        self.min_run
    }

    /// The most blocks in a run.
    pub const fn max_run(self) -> usize {
        self.max_run
    }

    /// Calls `visit` with each legal run that can follow a stop: the run, its end, and its heat.
    #[inline]
    pub(crate) fn runs_after(self, map: &Grid, from: Stop, mut visit: impl FnMut(Run, Stop, u32)) {
        let axis = from.axis.turned();
        for direction in axis.directions() {
            self.walk(map, from.position, direction, |length, position, heat| {
                visit(Run { direction, length }, Stop { position, axis }, heat);
            });
        }
    }

    /// Calls `visit` with each legal run that can end at a stop: the run, its start, and its heat.
    pub(crate) fn runs_before(self, map: &Grid, to: Stop, mut visit: impl FnMut(Run, Stop, u32)) {
        let axis = to.axis.turned();
        for direction in to.axis.directions() {
            self.walk(map, to.position, direction.opposite(), |length, position, heat_back| {
                let heat = heat_back + u32::from(map[to.position]) - u32::from(map[position]);
                visit(Run { direction, length }, Stop { position, axis }, heat);
            });
        }
    }

    /// Goes straight on, and reports each length at which a run may end, with the block and heat.
    #[inline]
    fn walk(
        self,
        map: &Grid,
        mut position: Position,
        direction: Direction,
        mut visit: impl FnMut(usize, Position, u32),
    ) {
        let (mut length, mut heat) = (0, 0);
        while length < self.max_run
            && let Some(next) = map.step(position, direction)
        {
            (position, length, heat) = (next, length + 1, heat + u32::from(map[next]));
            if length >= self.min_run {
                visit(length, position, heat);
            }
        }
    }
}

impl FromStr for Crucible {
    type Err = Error;

    /// A length too large for a `usize` is far past any map's edge, and becomes `usize::MAX`.
    fn from_str(text: &str) -> Result<Self> {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let (min, max) = (text.split_once('-'))
            .filter(|&(min, max)| is_number(min) && is_number(max))
            .context("expected two whole numbers as MIN-MAX, such as 2-5")?;
        Self::new(min.parse().context("MIN is too large")?, max.parse().unwrap_or(usize::MAX))
    }
}

impl fmt::Display for Crucible {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.min_run, self.max_run)
    }
}
