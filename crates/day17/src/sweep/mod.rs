//! The tuned solver: no queue of stops, but whole lines of them relaxed with vector instructions.
//!
//! The map is cut into tiles that overlap by the longest run, so that every run lies within one of
//! them. A tile is settled on its own, and then offers the costs in its overlaps to its neighbours.
//! The tile with the cheapest new offer goes next, as in Dijkstra's algorithm.

// An iterator that is not inlined loses the vector instructions, and an indexed loop just unrolls.
#![allow(clippy::needless_range_loop)]

mod heat;
mod line;
mod planes;
mod settle;
#[cfg(test)]
mod tests;
mod tile;
mod transpose;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::{Axis, Grid, Position};
use fearless_simd::{Level, dispatch};

use crate::crucible::{Stop, factory};
use crate::search::Reach;
use crate::{Costs, Crucible, Event, Search, Work};
use line::{MAX_RUN, SIDE};
pub use planes::Planes;
use settle::{Area, COLUMNS, ROWS};
use tile::{Overlap, Store, Tile};

/// Why the sweep leaves a map to Dijkstra's algorithm.
type Reason = &'static str;

/// The axis of the last run, for the stops in each of a tile's planes.
const ARRIVAL: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

/// On a thinner strip, the mostly empty tiles would take over 13 bytes a block.
const MIN_SIDE: usize = 48;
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

impl<'a, 'p> Tiles<'a, 'p> {
    pub fn sweep(
        search: &mut Search<'a, '_>,
        planes: &'p mut Planes,
        reach: Reach,
        level: Level,
    ) -> Result<Self, Reason> {
        let mut tiles = Self::new(search.map, search.crucible, planes)?;
        if tiles.tiles.len() > 1 && search.map.width().min(search.map.height()) < MIN_SIDE {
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
        self.tiles[0] = Some(Tile::first(level, self.planes));
        self.wake(0, 0);

        let (mut tiles, mut sweeps, mut lines) = (0, 0, 0);
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some((Reverse(cost), index)) = self.queue.pop()
        {
            if reach == Reach::Factory && self.heat_loss().is_some_and(|best| best <= cost) {
                break;
            }
            let (area, runs) = (self.area(index), (self.crucible.min_run(), self.max_run));
            // A tile that was queued again at a lower cost has been settled already.
            let Some(tile) = self.tiles[index].as_mut().filter(|tile| tile.waiting == Some(cost))
            else {
                continue;
            };
            let (work, store) = (tile.settle(level, self.planes, self.map, area, runs), tile.store);
            (tiles, sweeps, lines) = (tiles + 1, sweeps + work.0, lines + work.1);
            if tiles % TILES_PER_REPORT == 0 {
                search.tell(Event::Progress(Work::Sweep { tiles, sweeps, lines }));
            }
            let reached = self.planes.pairs() as u64;
            outcome = if sweeps > MAX_SWEEPS_PER_TILE * reached && self.tiles.len() > 1 {
                Err("the best routes wind too much for sweeping to pay")
            } else {
                self.offer_around(level, index, store, cost)
            };
        }
        search.tell(Event::Finished(Work::Sweep { tiles, sweeps, lines }));
        outcome
    }

    /// Gives the lines that a settled tile shares with each neighbour to that neighbour. No cost
    /// under `floor` is ever found again, which makes it a base for a newly reached tile.
    fn offer_around(
        &mut self,
        level: Level,
        index: usize,
        store: Store,
        floor: u64,
    ) -> Result<(), Reason> {
        let (place, far_edge) = (self.place(index), SIDE - self.max_run);
        for (plane, stride) in [(ROWS, self.counts[COLUMNS]), (COLUMNS, 1)] {
            let earlier = (place[plane] > 0).then(|| (index - stride, 0, far_edge));
            let later =
                (place[plane] + 1 < self.counts[plane]).then(|| (index + stride, far_edge, 0));
            for (index, from, to) in earlier.into_iter().chain(later) {
                let tile =
                    self.tiles[index].get_or_insert_with(|| Tile::new(level, self.planes, floor));
                let overlap = Overlap { plane, lines: self.max_run, from, to };
                if let Some(cost) =
                    dispatch!(level, simd => tile.take(simd, self.planes, store, overlap))?
                {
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
        tile.cost(self.planes, plane, within)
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
