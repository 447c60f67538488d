//! Reading best routes back from least costs, wherever a search keeps those.

use std::collections::{HashMap, HashSet};

use common::{Axis, Grid, Position};

use crate::crucible::{Crucible, Stop};
use crate::route::{Route, Run};

pub struct Trail<'a, Cost> {
    map: &'a Grid,
    crucible: Crucible,
    cost: Cost,
    /// For the stops read so far, the last run of a best route and the stop before it.
    links: HashMap<Stop, (Run, Stop)>,
}

impl<'a, Cost: Fn(Stop) -> Option<u64>> Trail<'a, Cost> {
    pub fn new(map: &'a Grid, crucible: Crucible, cost: Cost) -> Self {
        Self { map, crucible, cost, links: HashMap::new() }
    }

    pub fn route_to(mut self, position: Position) -> Option<Route> {
        let stops = Axis::ALL.into_iter().map(|axis| Stop { position, axis });
        let reached = stops.filter_map(|stop| Some(((self.cost)(stop)?, stop)));
        let (heat_loss, mut stop) = reached.min_by_key(|&(cost, _)| cost)?;
        self.link(stop);

        let mut runs = Vec::new();
        while let Some(&(run, before)) = self.links.get(&stop) {
            runs.push(run);
            stop = before;
        }
        Some(Route { moves: runs.into_iter().rev().collect(), heat_loss })
    }

    pub fn last_run(&mut self, stop: Stop) -> Option<Run> {
        (self.cost)(stop)?;
        self.link(stop);
        self.links.get(&stop).map(|&(run, _)| run)
    }

    /// Extends the links to a reached stop, by walking back over runs that account for the
    /// difference in cost. Among zeros such a walk can go in circles, so it is a depth-first
    /// search.
    fn link(&mut self, end: Stop) {
        let mut seen = HashSet::from([end]);
        let mut path = Vec::new();
        let mut stop = end;
        while !Stop::STARTS.contains(&stop) && !self.links.contains_key(&stop) {
            let (mut options, cost) = (Vec::new(), (self.cost)(stop));
            self.crucible.runs_before(self.map, stop, |run, before, heat| {
                let fits = (self.cost)(before).map(|earlier| earlier + u64::from(heat)) == cost;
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
        self.links.extend(path);
    }
}
