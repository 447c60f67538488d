//! The table that every search fills, and the routes that can be read back from it.

use std::collections::{HashMap, HashSet};

use common::{Axis, Grid, Position};

use crate::crucible::{Crucible, Stop};
use crate::route::{Route, Run};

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

/// For some stops, the last run of a best route and the stop before it.
type Trail = HashMap<Stop, (Run, Stop)>;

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
        let heat_loss = self.at(position)?;
        let axis = Axis::ALL.into_iter().find(|&a| self.by_axis(position, a) == Some(heat_loss))?;
        let mut stop = Stop { position, axis };
        let mut trail = Trail::new();
        self.link(stop, &mut trail);

        let mut runs = Vec::new();
        while let Some(&(run, before)) = trail.get(&stop) {
            runs.push(run);
            stop = before;
        }
        Some(Route { moves: runs.into_iter().rev().collect(), heat_loss })
    }

    /// The best routes to all blocks at once: for each block, row by row, the last run of the one
    /// that arrives along each of [`Axis::ALL`]. Following them back, with a turn after each, leads
    /// to the start.
    pub fn last_runs(&self) -> Vec<[Option<Run>; 2]> {
        let mut trail = Trail::new();
        let mut last_run = |stop: Stop| {
            self.by_axis(stop.position, stop.axis)?;
            self.link(stop, &mut trail);
            trail.get(&stop).map(|&(run, _)| run)
        };
        let positions = self.map.positions();
        positions.map(|position| Axis::ALL.map(|axis| last_run(Stop { position, axis }))).collect()
    }

    /// Extends `trail` to a reached stop, by walking back over runs that account for the difference
    /// in cost. Among zeros such a walk can go in circles, so it is a depth-first search.
    fn link(&self, end: Stop, trail: &mut Trail) {
        let mut seen = HashSet::from([end]);
        let mut path = Vec::new();
        let mut stop = end;
        while !Stop::STARTS.contains(&stop) && !trail.contains_key(&stop) {
            let mut options = Vec::new();
            self.crucible.runs_before(self.map, stop, |run, before, heat| {
                let fits = self.get(before).checked_add(heat) == Some(self.get(stop));
                if fits && !seen.contains(&before) {
                    options.push((run, before));
                }
            });
            let from_start = |(_, before): &(Run, Stop)| before.position.x + before.position.y;
            match options.into_iter().min_by_key(from_start) {
                Some((run, before)) => {
                    seen.insert(before);
                    path.push((stop, (run, before)));
                    stop = before;
                }
                None => (stop, _) = path.pop().expect("a least cost is the cost of some route"),
            }
        }
        trail.extend(path);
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
