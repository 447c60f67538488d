//! Maps of 9s, with a route laid in 1s. Leaving the route costs at least 8 more than keeping to it.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Grid, Moves, Position};

/// A route, or a piece of one, as its runs.
pub type Runs<'a> = &'a [(Direction, usize)];

/// The example's side. No map is smaller, since some solvers need room for a run of 10.
pub const SIDE: usize = 13;
/// Every route fits in this.
const MAX_SIDE: usize = 40;

/// A map, and the route on it that a probe asks about.
#[derive(Clone)]
pub struct Laid {
    pub map: Grid,
    pub route: Moves,
}

/// How to make up the rest of a route.
pub struct Filler {
    /// The side of the map, if the solver works only at that.
    pub side: Option<usize>,
    /// Lengths that the solver is known to take.
    pub lengths: RangeInclusive<usize>,
}

impl Filler {
    /// The smallest square map with a route that starts with `head` and ends with `tail`. Unless
    /// those say otherwise, it starts rightwards and ends downwards.
    pub fn lay(&self, head: Runs, tail: Runs) -> Option<Laid> {
        let mut sides = self.side.map_or(SIDE..=MAX_SIDE, |side| side..=side);
        sides.find_map(|side| {
            let route = moves(&[head, &self.between(head, tail, side)?, tail].concat());
            let nines = Grid::new(side, vec![9; side * side]).expect("these are digits");
            let fits = route.positions(&nines).count() > route.0.len();
            fits.then(|| Laid { map: nines, route: route.clone() }.with_ones(&route))
        })
    }

    /// Runs that go right and down by turns, as many and as even as they can be.
    fn between(&self, head: Runs, tail: Runs, side: usize) -> Option<Vec<(Direction, usize)>> {
        let sum = |way| {
            head.iter().chain(tail).filter(|run| run.0 == way).map(|run| run.1).sum::<usize>()
        };
        let across = (side - 1 + sum(Left)).checked_sub(sum(Right))?;
        let down = (side - 1 + sum(Up)).checked_sub(sum(Down))?;
        let starts_down = head.last().is_some_and(|run| run.0 == Right);
        let ends_right = tail.first().is_some_and(|run| run.0 == Down);
        (0..=across).rev().find_map(|rights| {
            let downs = (rights + usize::from(starts_down)).checked_sub(usize::from(ends_right))?;
            let rights = self.split(across, rights)?.map(|length| (Right, length));
            let downs = self.split(down, downs)?.map(|length| (Down, length));
            Some(match starts_down {
                true => itertools::interleave(downs, rights).collect(),
                false => itertools::interleave(rights, downs).collect(),
            })
        })
    }

    fn split(&self, total: usize, runs: usize) -> Option<impl Iterator<Item = usize>> {
        let fits = (runs * self.lengths.start()..=runs * self.lengths.end()).contains(&total);
        fits.then(|| (0..runs).map(move |run| total * (run + 1) / runs - total * run / runs))
    }
}

impl Laid {
    /// With 1s along another route from the start too.
    pub fn with_ones(self, other: &Moves) -> Self {
        let blocks: Vec<_> = other.positions(&self.map).collect();
        self.with(&blocks, 1)
    }

    pub fn with(self, blocks: &[Position], heat: u8) -> Self {
        let mut cells = self.map.cells().to_vec();
        blocks.iter().for_each(|&block| cells[self.map.offset(block)] = heat);
        Self { map: Grid::new(self.map.width(), cells).expect("these are digits"), ..self }
    }

    pub fn transposed(&self) -> Self {
        let route = Moves(self.route.0.iter().map(|&way| transposed(way)).collect());
        Self { map: self.map.transposed(), route }
    }

    /// The route's blocks, from the start on.
    pub fn blocks(&self) -> Vec<Position> {
        self.route.positions(&self.map).collect()
    }

    pub fn heat_loss(&self) -> i128 {
        self.blocks()[1..].iter().map(|&block| i128::from(self.map[block])).sum()
    }

    pub fn arrows(&self) -> Vec<(Position, char)> {
        let arrows = self.route.0.iter().map(|way| way.arrow());
        self.blocks().into_iter().zip(['S'].into_iter().chain(arrows)).collect()
    }
}

pub fn moves(runs: Runs) -> Moves {
    Moves(runs.iter().flat_map(|&(way, length)| repeat_n(way, length)).collect())
}

pub fn transposed(way: Direction) -> Direction {
    match way {
        Right => Down,
        Down => Right,
        Left => Up,
        Up => Left,
    }
}
