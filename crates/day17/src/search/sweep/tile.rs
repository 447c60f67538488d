//! A tile that the search has reached: its costs, counted in 16 bits from a base of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16};

use super::area::{Area, Way};
use super::heat;
use super::line::{LINE_HEAT, Runs, SIDE, UNREACHED, VECTORS};
use super::planes::Planes;
use super::settle::{Effort, Fresh, settle};

/// Why the sweep leaves a map to Dijkstra's algorithm.
pub type Reason = &'static str;

/// No cost comes into a tile above this, which leaves room in 16 bits to cross the tile.
const MAX_OFFER: i16 = 15_000;
// A route must zigzag to cross a tile, but it needs less heat than ten straight lines hold.
const _: () = assert!(MAX_OFFER + 10 * LINE_HEAT < UNREACHED);

#[derive(Clone)]
pub struct Tile {
    pub store: Store,
    /// The least cost that it has been given since it was last settled.
    pub waiting: Option<u64>,
    fresh: [Fresh; 2],
}

/// Which pair of planes holds a tile's costs, and what they are counted from.
#[derive(Clone, Copy)]
pub struct Store {
    pair: usize,
    base: u64,
}

/// Lines that two tiles share, and where they start in the one that offers and the one that takes.
pub struct Overlap {
    pub way: Way,
    pub lines: usize,
    pub from: usize,
    pub to: usize,
}

impl Tile {
    /// A tile in which nothing is reached, and nothing ever will be for less than `base`.
    pub fn new(level: Level, planes: &mut Planes, base: u64) -> Self {
        let pair = dispatch!(level, simd => planes.add_pair(simd));
        Self { store: Store { pair, base }, waiting: None, fresh: [[false; SIDE]; 2] }
    }

    /// The tile that holds the start, which costs nothing on either axis.
    pub fn first(level: Level, planes: &mut Planes) -> Self {
        let mut tile = Self::new(level, planes, 0);
        for (plane, fresh) in planes.pair_mut(tile.store.pair).0.iter_mut().zip(&mut tile.fresh) {
            (*plane[0].block_mut(0), fresh[0]) = (0, true);
        }
        tile
    }

    /// The cost in one plane, at a row and a column of the tile.
    pub fn cost(&self, planes: &Planes, way: Way, within: [usize; 2]) -> Option<u64> {
        let cost = planes.pair(self.store.pair)[way][within[way]].block(within[way.other()]);
        (cost < UNREACHED).then(|| self.store.base + cost as u64)
    }

    pub fn settle(&mut self, level: Level, planes: &mut Planes, area: Area, runs: Runs) -> Effort {
        self.waiting = None;
        let has_heat = planes.heat_of.replace(area.clone()).as_ref() == Some(&area);
        let map = planes.map();
        let (costs, workspace) = planes.pair_mut(self.store.pair);
        if !has_heat {
            dispatch!(level, simd => heat::load(simd, map, &area, workspace));
        }
        let costs = (costs, &mut self.fresh);
        // With limits that are constants, the kernel unrolls into straight code.
        match runs {
            (1, 3) => dispatch!(level, simd => settle(simd, costs, workspace, &area, (1, 3))),
            (4, 10) => dispatch!(level, simd => settle(simd, costs, workspace, &area, (4, 10))),
            _ => dispatch!(level, simd => settle(simd, costs, workspace, &area, runs)),
        }
    }

    /// Takes those of a neighbour's costs in the overlap that are less, and returns the least.
    #[inline(always)]
    pub fn take<S: Simd>(
        &mut self,
        simd: S,
        planes: &mut Planes,
        neighbour: Store,
        Overlap { way, lines, from, to }: Overlap,
    ) -> Result<Option<u64>, Reason> {
        let Store { pair, base } = self.store;
        let rebase = i16::try_from(neighbour.base as i64 - base as i64).unwrap_or(i16::MAX);
        let mut cheapest = i16x16::splat(simd, UNREACHED);
        let mut dearest = i16x16::splat(simd, 0);
        for line in 0..lines {
            let theirs = planes.pair(neighbour.pair)[way][from + line].load(simd);
            let ours = &mut planes.pair_mut(pair).0[way][to + line];
            for i in 0..VECTORS {
                let reached = theirs[i].simd_lt(UNREACHED);
                let offers = reached.select(theirs[i].saturating_add(rebase), theirs[i]);
                let declined = ours.lower(i, offers).simd_eq(0);
                self.fresh[way][to + line] |= !declined.all_true();
                dearest = reached.select(dearest.max(offers), dearest);
                cheapest = declined.select(cheapest, cheapest.min(offers));
            }
        }
        if dearest.reduce_max() > MAX_OFFER || rebase.unsigned_abs() > MAX_OFFER as u16 {
            return Err("the costs within one tile differ by more than 16 bits can hold");
        }
        Ok((cheapest.reduce_min() < UNREACHED).then(|| base + cheapest.reduce_min() as u64))
    }
}
