//! The tuned solver: no queue of stops, but whole lines of them relaxed with vector instructions.
//!
//! The map is cut into tiles that overlap by the longest run, so that every run lies within one of
//! them. A tile is settled on its own, and then offers the costs in its overlaps to its neighbours.
//! The tile with the cheapest new offer goes next, as in Dijkstra's algorithm.
//!
//! ```text
//! ┌────────┬─┬────────┐    queue the tile that holds the start
//! │ tile 0 │ │ tile 1 │    while the cheapest offer in the queue may better the best route:
//! ├────────┼─┼────────┤        settle that tile, by passes over its rows and its columns
//! ├────────┼─┼────────┤        offer its overlaps to the four tiles around it
//! │ tile 2 │ │ tile 3 │        queue each of those that takes a lower cost
//! └────────┴─┴────────┘
//! ```

// An iterator that is not inlined loses the vector instructions, and an indexed loop just unrolls.
#![allow(clippy::needless_range_loop)]

mod area;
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

use common::{Grid, Position};
use fearless_simd::{Level, dispatch};

use crate::costs::{Costs, Reach};
use crate::crucible::{Crucible, Stop};
use crate::event::{Event, Observer, Work};
use crate::route::Route;
use crate::trail::Trail;
use area::Way::{Columns, Rows};
use area::{Area, Way};
use line::{MAX_RUN, SIDE};
pub use planes::Planes;
use tile::{Overlap, Reason, Store, Tile};

/// On a thinner strip, the mostly empty tiles would take over 13 bytes a block.
const MIN_SIDE: usize = 48;
/// Past this many passes for each tile reached, a queue is likely to be quicker.
const MAX_PASSES_PER_TILE: u64 = 400;
const TILES_PER_REPORT: u64 = 512;

pub struct Tiles<'a, 'p> {
    map: &'a Grid,
    crucible: Crucible,
    level: Level,
    /// The longest run that fits on the map, and so the overlap.
    max_run: usize,
    /// How many rows and how many columns of tiles there are.
    counts: [usize; 2],
    tiles: Vec<Option<Tile>>,
    planes: &'p mut Planes<'a>,
    /// The cheapest comes first, and of equals the one that is farthest on.
    queue: BinaryHeap<(Reverse<u64>, usize)>,
}

impl<'a, 'p> Tiles<'a, 'p> {
    /// Sweeps the map that `planes` belong to.
    pub fn sweep(
        planes: &'p mut Planes<'a>,
        crucible: Crucible,
        observer: Observer,
        reach: Reach,
    ) -> Result<Self, Reason> {
        let mut tiles = Self::new(planes, crucible, Level::new())?;
        if tiles.tiles.len() > 1 && tiles.map.width().min(tiles.map.height()) < MIN_SIDE {
            return Err("the map is too thin to fill the tiles");
        }
        tiles.settle_all(observer, reach)?;
        Ok(tiles)
    }

    pub fn heat_loss(&self) -> Option<u64> {
        let last = self.tiles.len() - 1;
        Way::BOTH.into_iter().filter_map(|way| self.cost(last, way, self.map.bottom_right())).min()
    }

    /// Reads the tiles themselves, because a table of their costs would take twice their memory.
    pub fn route(&self) -> Option<Route> {
        Trail::new(self.map, self.crucible, |stop| self.least(stop))
            .route_to(self.map.bottom_right())
    }

    pub fn costs(&self) -> Costs<'a> {
        let mut costs = Costs::new(self.map, self.crucible);
        for index in (0..self.tiles.len()).filter(|&index| self.tiles[index].is_some()) {
            let [rows, columns] = self.area(index);
            for position in rows.flat_map(|y| columns.clone().map(move |x| Position::new(x, y))) {
                for way in Way::BOTH {
                    if let Some(cost) = self.cost(index, way, position) {
                        costs.lower(Stop { position, axis: way.arrival() }, cost as u32);
                    }
                }
            }
        }
        costs
    }

    fn new(planes: &'p mut Planes<'a>, crucible: Crucible, level: Level) -> Result<Self, Reason> {
        let map = planes.map();
        let sides = [map.height(), map.width()];
        let max_run =
            crucible.max_run().min(sides[Rows].max(sides[Columns])).max(crucible.min_run());
        if max_run > MAX_RUN {
            return Err("runs of more than 10 blocks do not fit the tiles' overlap");
        }
        let counts = sides.map(|side| side.saturating_sub(max_run).div_ceil(SIDE - max_run).max(1));
        let tiles = vec![None; counts[Rows] * counts[Columns]];
        Ok(Self { map, crucible, level, max_run, counts, tiles, planes, queue: BinaryHeap::new() })
    }

    fn settle_all(&mut self, observer: Observer, reach: Reach) -> Result<(), Reason> {
        self.planes.reset(self.tiles.len());
        self.tiles[0] = Some(Tile::first(self.level, self.planes));
        self.wake(0, 0);

        let (mut tiles, mut passes, mut lines) = (0, 0, 0);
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
            let (effort, store) = (tile.settle(self.level, self.planes, area, runs), tile.store);
            (tiles, passes, lines) = (tiles + 1, passes + effort.passes, lines + effort.lines);
            if tiles % TILES_PER_REPORT == 0 {
                observer(Event::Progress(Work::Sweep { tiles, sweeps: passes, lines }));
            }
            let reached = self.planes.pairs() as u64;
            outcome = if passes > MAX_PASSES_PER_TILE * reached && self.tiles.len() > 1 {
                Err("the best routes wind too much for sweeping to pay")
            } else {
                self.offer_around(index, store, cost)
            };
        }
        observer(Event::Finished(Work::Sweep { tiles, sweeps: passes, lines }));
        outcome
    }

    /// Gives the lines that a settled tile shares with each neighbour to that neighbour. No cost
    /// under `floor` is ever found again, which makes it a base for a newly reached tile.
    fn offer_around(&mut self, index: usize, store: Store, floor: u64) -> Result<(), Reason> {
        let (place, far_edge) = (self.place(index), SIDE - self.max_run);
        for (way, stride) in [(Rows, self.counts[Columns]), (Columns, 1)] {
            let earlier = (place[way] > 0).then(|| (index - stride, 0, far_edge));
            let later = (place[way] + 1 < self.counts[way]).then(|| (index + stride, far_edge, 0));
            for (index, from, to) in earlier.into_iter().chain(later) {
                let tile = self.tiles[index]
                    .get_or_insert_with(|| Tile::new(self.level, self.planes, floor));
                let overlap = Overlap { way, lines: self.max_run, from, to };
                let taken =
                    dispatch!(self.level, simd => tile.take(simd, self.planes, store, overlap));
                if let Some(cost) = taken? {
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

    /// The least cost of a stop in the up to four tiles that cover it.
    fn least(&self, Stop { position, axis }: Stop) -> Option<u64> {
        let way = if axis == Rows.arrival() { Rows } else { Columns };
        let covering = |at: usize, count: usize| {
            let stride = SIDE - self.max_run;
            at.saturating_sub(self.max_run) / stride..=(at / stride).min(count - 1)
        };
        let [rows, columns] = self.counts;
        let row = |row| covering(position.x, columns).map(move |column| row * columns + column);
        covering(position.y, rows)
            .flat_map(row)
            .filter_map(|index| self.cost(index, way, position))
            .min()
    }

    fn cost(&self, index: usize, way: Way, position: Position) -> Option<u64> {
        let (tile, area) = (self.tiles[index].as_ref()?, self.area(index));
        let within = [position.y - area[Rows].start, position.x - area[Columns].start];
        tile.cost(self.planes, way, within)
    }

    /// Which row and which column of tiles a tile is in.
    fn place(&self, index: usize) -> [usize; 2] {
        [index / self.counts[Columns], index % self.counts[Columns]]
    }

    fn area(&self, index: usize) -> Area {
        let [top, left] = self.place(index).map(|place| place * (SIDE - self.max_run));
        [top..self.map.height().min(top + SIDE), left..self.map.width().min(left + SIDE)]
    }
}
