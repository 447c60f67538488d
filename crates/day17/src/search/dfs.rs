//! Depth-first search with branch and bound: follow one route to the end, then back up and look
//! for better ones.
//!
//! Two memos keep that from taking for ever, and both are kept by stop, not by block. One is the
//! least cost so far of getting there. The other is a floor under the cost of the rest of the way,
//! which rises as the search learns what lies beyond.

use anyhow::{Result, ensure};
use common::Grid;

use crate::costs::{Costs, UNREACHED};
use crate::crucible::{Crucible, Stop};
use crate::event::{Event, Observer, Work};
use crate::route::{Route, Run};

/// The search gives up after trying this many runs, which takes about half a minute.
pub const MAX_RUNS: u64 = 2_000_000_000;
/// The memos take 16 bytes a block, which on a larger map is most of a gigabyte.
const MAX_BLOCKS: usize = 50_000_000;
const RUNS_PER_REPORT: u64 = 1 << 22;

/// A stop on the route that is being followed.
#[derive(Clone, Copy)]
struct Frame {
    stop: Stop,
    cost: u32,
    /// The run that led here.
    run: Option<Run>,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// Enters each stop once. With no best route to prune by, entering again can take for ever.
    AnyRoute,
    BestRoute,
}

struct Dfs<'a> {
    map: &'a Grid,
    crucible: Crucible,
    observer: Observer<'a>,
    /// For each block and axis, a cost that the rest of the way cannot be under.
    floors: Vec<[u32; 2]>,
    best: Option<Route>,
    max_runs: u64,
    stops: u64,
    runs: u64,
    routes: u64,
}

pub fn best_route(
    map: &Grid,
    crucible: Crucible,
    observer: Observer,
    max_runs: u64,
) -> Result<Option<Route>> {
    ensure!(
        map.cells().len() <= MAX_BLOCKS,
        "the map is too large for a depth-first search, which takes up to {MAX_BLOCKS} blocks"
    );
    let floors = first_floors(map);
    let mut dfs =
        Dfs { map, crucible, observer, floors, best: None, max_runs, stops: 0, runs: 0, routes: 0 };
    dfs.explore(Goal::AnyRoute)?;
    if dfs.best.is_some() {
        dfs.explore(Goal::BestRoute)?;
    }
    dfs.tell(Event::Finished);
    Ok(dfs.best)
}

impl Dfs<'_> {
    fn explore(&mut self, goal: Goal) -> Result<()> {
        let mut costs = Costs::new(self.map, self.crucible);
        let mut stack = Stop::STARTS.map(|stop| Frame { stop, cost: 0, run: None }).to_vec();
        let mut reported = self.runs;
        while let Some(&frame) = stack.last() {
            if frame.stop.position == self.map.bottom_right() {
                self.arrive(&stack, frame.cost.into());
                if goal == Goal::AnyRoute {
                    break;
                }
                stack.pop();
            } else if let Some(next) = self.choose(frame, &costs, goal) {
                costs.lower(next.stop, next.cost);
                stack.push(next);
                self.stops += 1;
            } else {
                stack.pop();
            }

            if self.runs - reported >= RUNS_PER_REPORT {
                reported = self.runs;
                self.tell(Event::Progress);
            }
            ensure!(
                self.runs <= self.max_runs,
                "the map is too large for a depth-first search, which gave up after trying {} runs",
                self.max_runs
            );
        }
        Ok(())
    }

    /// The most promising run that is cheaper than any before it, and might beat the best route.
    #[inline]
    fn choose(&mut self, from: Frame, costs: &Costs, goal: Goal) -> Option<Frame> {
        let (map, bound) = (self.map, self.bound());
        let mut choice: Option<(u32, Frame)> = None;
        let mut floor = u32::MAX;
        self.crucible.runs_after(map, from.stop, |run, stop, heat| {
            self.runs += 1;
            let cost = from.cost.saturating_add(heat);
            let rest = heat.saturating_add(*self.floor(stop));
            floor = floor.min(rest);
            let is_open = goal == Goal::BestRoute || costs.get(stop) == UNREACHED;
            if is_open && cost < costs.get(stop) && u64::from(from.cost) + u64::from(rest) < bound {
                // Passing the factory by could wall it off behind the route itself.
                let rank = if stop.position == map.bottom_right() { 0 } else { rest };
                if choice.is_none_or(|(least, _)| rank < least) {
                    choice = Some((rank, Frame { stop, cost, run: Some(run) }));
                }
            }
        });
        *self.floor(from.stop) = floor.max(*self.floor(from.stop));
        choice.map(|(_, frame)| frame)
    }

    fn arrive(&mut self, stack: &[Frame], heat_loss: u64) {
        if heat_loss < self.bound() {
            let moves = stack.iter().filter_map(|frame| frame.run).collect();
            self.routes += 1;
            (self.observer)(Event::BetterRoute(self.best.insert(Route { moves, heat_loss })));
        }
    }

    fn floor(&mut self, stop: Stop) -> &mut u32 {
        &mut self.floors[self.map.offset(stop.position)][stop.axis as usize]
    }

    fn bound(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, |route| route.heat_loss)
    }

    fn tell(&mut self, event: fn(Work) -> Event<'static>) {
        let Self { stops, runs, routes, .. } = *self;
        (self.observer)(event(Work::Dfs { stops, runs, routes }));
    }
}

/// The route has yet to enter each column to its right and each row below it, at no less than the
/// coolest block there. Plain distance would be too high on a map with zeros.
fn first_floors(map: &Grid) -> Vec<[u32; 2]> {
    let (columns, rows) = (still_to_enter(&map.transposed()), still_to_enter(map));
    map.positions().map(|at| [columns[at.x] + rows[at.y]; 2]).collect()
}

/// For each row, the sum of the coolest block in each row below it.
fn still_to_enter(map: &Grid) -> Vec<u32> {
    let coolest = || map.rows().map(|row| row.iter().copied().min().map_or(0, u32::from));
    let mut left: u32 = coolest().sum();
    let enter = |heat| {
        left -= heat;
        left
    };
    coolest().map(enter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn having_no_route_takes_little_work() {
        let cells = (0..60 * 60).map(|at: usize| (at * at % 97 % 9 + 1) as u8).collect();
        let map = Grid::new(60, cells).unwrap();
        assert_eq!(
            best_route(&map, Crucible::new(2, 2).unwrap(), &mut |_| (), 10_000).unwrap(),
            None
        );
    }

    #[test]
    fn a_huge_map_is_refused_before_any_work() {
        let map = Grid::new(1, vec![0; MAX_BLOCKS + 1]).unwrap();
        let error = best_route(&map, Crucible::ORDINARY, &mut |_| (), MAX_RUNS).unwrap_err();
        assert!(error.to_string().ends_with("takes up to 50000000 blocks"));
    }

    #[test]
    fn it_gives_up_and_says_why() {
        let map = crate::EXAMPLE.parse().unwrap();
        let error = best_route(&map, Crucible::ORDINARY, &mut |_| (), 100).unwrap_err();
        assert!(error.to_string().ends_with("gave up after trying 100 runs"));
    }
}
