//! Depth-first search with branch and bound: follow one route to the end, then back up and look
//! for better ones.
//!
//! Two memos keep that from taking for ever, and both are kept by stop, not by block. One is the
//! least cost so far of getting there. The other is a floor under the cost of the rest of the way,
//! which rises as the search learns what lies beyond.

use anyhow::{Result, bail};
use common::Grid;

use crate::crucible::{Stop, factory};
use crate::{Costs, Event, Route, Run, Search, Work};

/// The search gives up after trying this many runs, which takes about half a minute.
pub const MAX_RUNS: u64 = 2_000_000_000;
const RUNS_PER_REPORT: u64 = 1 << 22;

/// A stop on the route that is being followed.
struct Frame {
    stop: Stop,
    cost: u32,
    /// The run that led here.
    run: Option<Run>,
}

pub fn best_route(search: &mut Search, max_runs: u64) -> Result<Option<Route>> {
    let (map, crucible) = (search.map, search.crucible);
    let mut costs = Costs::new(map, crucible);
    let mut floors = Floors::new(map);
    let mut best: Option<Route> = None;
    let (mut stops, mut runs, mut routes, mut reported) = (0, 0, 0, 0);

    for start in Stop::STARTS {
        let mut stack = vec![Frame { stop: start, cost: 0, run: None }];
        while let Some(&Frame { stop, cost, .. }) = stack.last() {
            let bound = best.as_ref().map_or(u64::MAX, |route| route.heat_loss);
            if stop.position == factory(map) {
                if u64::from(cost) < bound {
                    let moves = stack.iter().filter_map(|frame| frame.run).collect();
                    routes += 1;
                    search.tell(Event::BetterRoute(
                        best.insert(Route { moves, heat_loss: cost.into() }),
                    ));
                }
                stack.pop();
                continue;
            }

            // The most promising run that is cheaper than any before it, and might beat the best.
            let mut choice: Option<(u32, Frame)> = None;
            let mut floor = u32::MAX;
            crucible.runs_after(map, stop, |run, next, heat| {
                runs += 1;
                let rest = heat.saturating_add(floors.get(next));
                floor = floor.min(rest);
                let cost = cost.saturating_add(heat);
                if cost < costs.get(next)
                    && u64::from(cost) + u64::from(floors.get(next)) < bound
                    && choice.as_ref().is_none_or(|(least, _)| rest < *least)
                {
                    choice = Some((rest, Frame { stop: next, cost, run: Some(run) }));
                }
            });
            floors.raise(stop, floor);
            match choice {
                Some((_, frame)) => {
                    costs.lower(frame.stop, frame.cost);
                    stack.push(frame);
                    stops += 1;
                }
                None => drop(stack.pop()),
            }

            if runs - reported >= RUNS_PER_REPORT {
                reported = runs;
                search.tell(Event::Progress(Work::Dfs { stops, runs, routes }));
            }
            if runs > max_runs {
                bail!(
                    "the map is too large for a depth-first search, which gave up after trying \
                     {max_runs} runs: use --method sweep or --method dijkstra"
                );
            }
        }
    }
    search.tell(Event::Finished(Work::Dfs { stops, runs, routes }));
    Ok(best)
}

/// For each stop, a cost that the rest of the way cannot be under.
struct Floors<'a> {
    map: &'a Grid,
    table: Vec<[u32; 2]>,
}

impl<'a> Floors<'a> {
    /// The route has yet to enter each column to its right and each row below it, at no less than
    /// the coolest block there. Plain distance would be too high on a map with zeros.
    fn new(map: &'a Grid) -> Self {
        let (columns, rows) = (still_to_enter(&map.transposed()), still_to_enter(map));
        Self { map, table: map.positions().map(|at| [columns[at.x] + rows[at.y]; 2]).collect() }
    }

    fn get(&self, stop: Stop) -> u32 {
        self.table[self.map.offset(stop.position)][stop.axis as usize]
    }

    fn raise(&mut self, stop: Stop, floor: u32) {
        let known = &mut self.table[self.map.offset(stop.position)][stop.axis as usize];
        *known = floor.max(*known);
    }
}

/// For each row, the sum of the coolest block in each row below it.
fn still_to_enter(map: &Grid) -> Vec<u32> {
    let coolest = || map.rows().map(|row| row.iter().copied().min().map_or(0, u32::from));
    let mut left: u32 = coolest().sum();
    coolest()
        .map(|heat| {
            left -= heat;
            left
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::{Crucible, EXAMPLE, Method, Search};

    #[test]
    fn it_gives_up_with_advice() {
        let map = EXAMPLE.parse().unwrap();
        let mut search = Search::new(&map, Crucible::ORDINARY, Method::Dfs);
        let error = super::best_route(&mut search, 100).unwrap_err();
        assert!(error.to_string().ends_with("use --method sweep or --method dijkstra"));
    }
}
