//! The tuned solver: no queue of stops, but whole lines of them relaxed with vector instructions.
//!
//! The map is cut into tiles that overlap by the longest run, so that every run lies within one of
//! them. A tile is settled on its own, and then offers the costs in its overlaps to its neighbours.
//! The tile with the cheapest new offer goes next, as in Dijkstra's algorithm.

// Iterators and slice copies that are not inlined lose the vector instructions; indexed loops unroll.
#![allow(clippy::needless_range_loop, clippy::manual_memcpy)]

mod heat;
mod line;
mod planes;
#[cfg(test)]
mod tests;
mod tile;
mod transpose;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::{Axis, Grid, Position};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16};

use crate::crucible::{Stop, factory};
use crate::search::Reach;
use crate::{Costs, Crucible, Event, Search, Work};
use line::{MAX_RUN, Plane, Runs, SIDE, UNREACHED, VECTORS};
pub use planes::Planes;
use tile::{Area, COLUMNS, Fresh, ROWS};

/// Why the sweep leaves a map to Dijkstra's algorithm.
type Reason = &'static str;

/// The axis of the last run, for the stops in each of a tile's planes.
const ARRIVAL: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

/// No cost comes into a tile above this, which leaves room in 16 bits to cross the tile.
const MAX_OFFER: i16 = 15_000;
/// Tiles that the map fills so poorly are neither fast nor small.
const MAX_BYTES_PER_BLOCK: usize = 13;
/// Past this many sweeps for each tile reached, a queue is likely to be quicker.
const MAX_SWEEPS_PER_TILE: u64 = 400;
const TILES_PER_REPORT: u64 = 512;

pub struct Tiles<'a, 'p> {
    map: &'a Grid,
    crucible: Crucible,
    /// The longest run that fits on the map, and so the overlap.
    max_run: usize,
    /// How many rows and how many columns of tiles there are.
    counts: [usize; 2],
    tiles: Vec<Option<Tile>>,
    planes: &'p mut Planes,
    /// The cheapest comes first, and of equals the one that is farthest on.
    queue: BinaryHeap<(Reverse<u64>, usize)>,
}

/// A tile that the search has reached.
#[derive(Clone)]
struct Tile {
    /// Which of the planes hold its costs.
    pair: usize,
    fresh: [Fresh; 2],
    /// What its 16-bit costs are counted from.
    base: u64,
    /// The least cost that it has been given since it was last settled.
    waiting: Option<u64>,
}

impl<'a, 'p> Tiles<'a, 'p> {
    pub fn sweep(
        search: &mut Search<'a, '_>,
        planes: &'p mut Planes,
        reach: Reach,
        level: Level,
    ) -> Result<Self, Reason> {
        let mut tiles = Self::new(search.map, search.crucible, planes)?;
        let bytes = tiles.tiles.len() * size_of::<[Plane; 2]>();
        if tiles.tiles.len() > 1 && bytes > MAX_BYTES_PER_BLOCK * search.map.cells().len() {
            return Err("the map is too thin to fill the tiles");
        }
        tiles.settle_all(search, reach, level)?;
        Ok(tiles)
    }

    pub fn heat_loss(&self) -> Option<u64> {
        let last = self.tiles.len() - 1;
        [ROWS, COLUMNS]
            .into_iter()
            .filter_map(|plane| self.cost(last, plane, factory(self.map)))
            .min()
    }

    pub fn costs(&self) -> Costs<'a> {
        let mut costs = Costs::new(self.map, self.crucible);
        for index in (0..self.tiles.len()).filter(|&index| self.tiles[index].is_some()) {
            let [rows, columns] = self.area(index);
            for position in rows.flat_map(|y| columns.clone().map(move |x| Position::new(x, y))) {
                for plane in [ROWS, COLUMNS] {
                    if let Some(cost) = self.cost(index, plane, position) {
                        costs.lower(Stop { position, axis: ARRIVAL[plane] }, cost as u32);
                    }
                }
            }
        }
        costs
    }

    fn new(map: &'a Grid, crucible: Crucible, planes: &'p mut Planes) -> Result<Self, Reason> {
        let sides = [map.height(), map.width()];
        let max_run = crucible.max_run().min(sides[0].max(sides[1])).max(crucible.min_run());
        if max_run > MAX_RUN {
            return Err("runs of more than 10 blocks do not fit the tiles' overlap");
        }
        let counts = sides.map(|side| side.saturating_sub(max_run).div_ceil(SIDE - max_run).max(1));
        let tiles = vec![None; counts[ROWS] * counts[COLUMNS]];
        Ok(Self { map, crucible, max_run, counts, tiles, planes, queue: BinaryHeap::new() })
    }

    fn settle_all(
        &mut self,
        search: &mut Search,
        reach: Reach,
        level: Level,
    ) -> Result<(), Reason> {
        self.planes.reset(self.tiles.len());
        let first = dispatch!(level, simd => Tile::new(simd, self.planes, 0));
        let first = self.tiles[0].insert(first);
        for (plane, fresh) in self.planes.pair_mut(first.pair).0.iter_mut().zip(&mut first.fresh) {
            (*plane[0].block_mut(0), fresh[0]) = (0, true);
        }
        self.wake(0, 0);

        let (mut tiles, mut sweeps, mut lines) = (0, 0, 0);
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some((Reverse(cost), index)) = self.queue.pop()
        {
            if reach == Reach::Factory && self.heat_loss().is_some_and(|best| best <= cost) {
                break;
            }
            let area = self.area(index);
            // A tile that was queued again at a lower cost has been settled already.
            let Some(tile) = self.tiles[index].as_mut().filter(|tile| tile.waiting == Some(cost))
            else {
                continue;
            };
            let work = tile.settle(
                level,
                self.map,
                area,
                self.planes,
                (self.crucible.min_run(), self.max_run),
            );
            let (pair, base) = (tile.pair, tile.base);
            (tiles, sweeps, lines) = (tiles + 1, sweeps + work.0, lines + work.1);
            if tiles % TILES_PER_REPORT == 0 {
                search.tell(Event::Progress(Work::Sweep { tiles, sweeps, lines }));
            }
            let reached = self.planes.pairs() as u64;
            outcome = if sweeps > MAX_SWEEPS_PER_TILE * reached && self.tiles.len() > 1 {
                Err("the best routes wind too much for sweeping to pay")
            } else {
                dispatch!(level, simd => self.offer_around(simd, index, (pair, base), cost))
            };
        }
        search.tell(Event::Finished(Work::Sweep { tiles, sweeps, lines }));
        outcome
    }

    /// Gives the lines that a settled tile shares with each neighbour to that neighbour. No cost
    /// under `floor` is ever found again, which makes it a base for a newly reached tile.
    #[inline(always)]
    fn offer_around<S: Simd>(
        &mut self,
        simd: S,
        index: usize,
        (pair, base): (usize, u64),
        floor: u64,
    ) -> Result<(), Reason> {
        let (place, far_edge) = (self.place(index), SIDE - self.max_run);
        for (plane, stride) in [(ROWS, self.counts[COLUMNS]), (COLUMNS, 1)] {
            let earlier = (place[plane] > 0).then(|| (index - stride, 0, far_edge));
            let later =
                (place[plane] + 1 < self.counts[plane]).then(|| (index + stride, far_edge, 0));
            for (index, from, to) in earlier.into_iter().chain(later) {
                let neighbour = self.tiles[index].get_or_insert_with(
                    #[inline(always)]
                    || Tile::new(simd, self.planes, floor),
                );
                let rebase = i16::try_from(base as i64 - neighbour.base as i64).unwrap_or(i16::MAX);
                let mut cheapest = i16x16::splat(simd, UNREACHED);
                let mut dearest = i16x16::splat(simd, 0);
                for line in 0..self.max_run {
                    let ours = self.planes.pair(pair)[plane][from + line].load(simd);
                    let theirs = &mut self.planes.pair_mut(neighbour.pair).0[plane][to + line];
                    for i in 0..VECTORS {
                        let reached = ours[i].simd_lt(UNREACHED);
                        let offers = reached.select(ours[i].saturating_add(rebase), ours[i]);
                        let declined = theirs.lower(i, offers).simd_eq(0);
                        neighbour.fresh[plane][to + line] |= !declined.all_true();
                        dearest = reached.select(dearest.max(offers), dearest);
                        cheapest = declined.select(cheapest, cheapest.min(offers));
                    }
                }
                if dearest.reduce_max() > MAX_OFFER || rebase.unsigned_abs() > MAX_OFFER as u16 {
                    return Err("the costs within one tile differ by more than 16 bits can hold");
                }
                if cheapest.reduce_min() < UNREACHED {
                    let cost = neighbour.base + cheapest.reduce_min() as u64;
                    self.wake(index, cost);
                }
            }
        }
        Ok(())
    }

    /// Queues a tile that has been given a lower cost.
    fn wake(&mut self, index: usize, cost: u64) {
        if let Some(tile) = &mut self.tiles[index]
            && tile.waiting.is_none_or(|waiting| cost < waiting)
        {
            tile.waiting = Some(cost);
            self.queue.push((Reverse(cost), index));
        }
    }

    fn cost(&self, index: usize, plane: usize, position: Position) -> Option<u64> {
        let (tile, area) = (self.tiles[index].as_ref()?, self.area(index));
        let within = [position.y - area[ROWS].start, position.x - area[COLUMNS].start];
        let cost = self.planes.pair(tile.pair)[plane][within[plane]].block(within[1 - plane]);
        (cost < UNREACHED).then(|| tile.base + cost as u64)
    }

    /// Which row and which column of tiles a tile is in.
    fn place(&self, index: usize) -> [usize; 2] {
        [index / self.counts[COLUMNS], index % self.counts[COLUMNS]]
    }

    fn area(&self, index: usize) -> Area {
        let [top, left] = self.place(index).map(|place| place * (SIDE - self.max_run));
        [top..self.map.height().min(top + SIDE), left..self.map.width().min(left + SIDE)]
    }
}

impl Tile {
    #[inline(always)]
    fn new<S: Simd>(simd: S, planes: &mut Planes, base: u64) -> Self {
        Self { pair: planes.add_pair(simd), fresh: [[false; SIDE]; 2], base, waiting: None }
    }

    /// Returns the sweeps and the lines that it took.
    fn settle(
        &mut self,
        level: Level,
        map: &Grid,
        area: Area,
        planes: &mut Planes,
        runs: Runs,
    ) -> (u64, u64) {
        self.waiting = None;
        let has_heat = planes.heat_of.replace(area.clone()).as_ref() == Some(&area);
        let (costs, workspace) = planes.pair_mut(self.pair);
        if !has_heat {
            dispatch!(level, simd => heat::load(simd, map, &area, workspace));
        }
        let costs = (costs, &mut self.fresh);
        // With limits that are constants, the kernel unrolls into straight code.
        match runs {
            (1, 3) => dispatch!(level, simd => tile::settle(simd, costs, workspace, &area, (1, 3))),
            (4, 10) => {
                dispatch!(level, simd => tile::settle(simd, costs, workspace, &area, (4, 10)))
            }
            _ => dispatch!(level, simd => tile::settle(simd, costs, workspace, &area, runs)),
        }
    }
}
