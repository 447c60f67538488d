//! The table that every search fills.

use common::{Axis, Grid, Position};

use crate::crucible::{Crucible, Stop};
use crate::route::{Route, Run};
use crate::trail::Trail;

/// The cost of a stop that no route has reached.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// Which costs a search must make final.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    /// Those along a best route to the bottom right.
    Factory,
    Everywhere,
}

/// The least heat loss at which a crucible can stop on each block. The start costs 0 on both axes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs<'a> {
    map: &'a Grid,
    crucible: Crucible,
    /// For each block, by the axis of the last run.
    table: Vec<[u32; 2]>,
}

impl<'a> Costs<'a> {
    /// The least cost of stopping at `position`, or `None` if no route can.
    pub fn at(&self, position: Position) -> Option<u64> {
        Axis::ALL.into_iter().filter_map(|axis| self.by_axis(position, axis)).min()
    }

    /// The same, for the routes whose last run is along `axis`.
    pub fn by_axis(&self, position: Position, axis: Axis) -> Option<u64> {
        let cost = self.map.contains(position).then(|| self.get(Stop { position, axis }))?;
        (cost != UNREACHED).then_some(cost.into())
    }

    /// A best route that stops at `position`.
    pub fn route_to(&self, position: Position) -> Option<Route> {
        self.at(position).and_then(|_| self.trail().route_to(position))
    }

    /// The best routes to all blocks at once: for each block, row by row, the last run of the one
    /// that arrives along each of [`Axis::ALL`]. Following them back, with a turn after each, leads
    /// to the start.
    pub fn last_runs(&self) -> Vec<[Option<Run>; 2]> {
        let mut trail = self.trail();
        let positions = self.map.positions();
        positions
            .map(|position| Axis::ALL.map(|axis| trail.last_run(Stop { position, axis })))
            .collect()
    }

    fn trail(&self) -> Trail<'_, impl Fn(Stop) -> Option<u64>> {
        Trail::new(self.map, self.crucible, |stop| self.by_axis(stop.position, stop.axis))
    }

    /// A table in which only the start is reached.
    pub(crate) fn new(map: &'a Grid, crucible: Crucible) -> Self {
        let mut table = vec![[UNREACHED; 2]; map.cells().len()];
        table[0] = [0, 0];
        Self { map, crucible, table }
    }

    /// For each block, by the axis of the last run.
    pub(crate) fn table_mut(&mut self) -> &mut [[u32; 2]] {
        &mut self.table
    }

    #[inline]
    pub(crate) fn get(&self, stop: Stop) -> u32 {
        self.table[self.map.offset(stop.position)][stop.axis as usize]
    }

    /// Records `cost` if it is the least so far, and says whether it is.
    #[inline]
    pub(crate) fn lower(&mut self, stop: Stop, cost: u32) -> bool {
        let known = &mut self.table[self.map.offset(stop.position)][stop.axis as usize];
        let is_less = cost < *known;
        if is_less {
            *known = cost;
        }
        is_less
    }
}
