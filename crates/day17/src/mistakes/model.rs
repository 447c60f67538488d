//! A plain solver that goes block by block, as most users' do, with a switch for each mistake.

use crate::{Direction, Grid, Position};
use tester::Part;

/// Longer runs are not told apart. Every switch that has a limit keeps below this.
const RUN_LIMIT: usize = 13;

/// Of a direction and a run length, what tells two states on one block apart.
pub type Memory = fn(Direction, usize) -> (usize, usize);

pub struct Rules {
    /// The shortest run that may turn, the shortest that may stop, and the longest.
    pub min_turn: usize,
    pub min_stop: usize,
    pub max_run: usize,
    /// The ways to start, each with the length that its run is taken to have after one block.
    pub starts: Vec<(Direction, usize)>,
    pub directions: Vec<Direction>,
    /// The directions that may be taken straight after their opposite.
    pub reversals: Vec<Direction>,
    pub counts_start: bool,
    pub counts_end: bool,
    /// What it takes each block of the rest of the way to cost, as A* does.
    pub guess_per_block: usize,
    pub remembers: Memory,
    /// Which of two states that look alike and cost the same goes on: the one with less of this.
    pub tie_break: Option<fn(Direction, usize) -> isize>,
}

impl Rules {
    pub fn right(part: Part) -> Self {
        let (min_run, max_run) = [(0, 3), (4, 10)][part];
        Self {
            min_turn: min_run,
            min_stop: min_run,
            max_run,
            starts: vec![(Direction::Right, 1), (Direction::Down, 1)],
            directions: Direction::ALL.to_vec(),
            reversals: Vec::new(),
            counts_start: false,
            counts_end: true,
            guess_per_block: 0,
            remembers: |direction, run| (direction as usize, run),
            tie_break: None,
        }
    }

    /// Dijkstra's algorithm, with a list of states for each cost.
    pub fn solve(&self, map: &Grid) -> Option<u64> {
        let (start, end) = (Position::new(0, 0), map.bottom_right());
        let index = |block, (direction, run)| (map.offset(block) * 4 + direction) * RUN_LIMIT + run;
        let mut queued = vec![false; map.cells().len() * 4 * RUN_LIMIT];
        let mut left = queued.clone();
        let mut by_cost: Vec<Vec<(Position, Direction, usize)>> = Vec::new();
        let guess = |at: Position| self.guess_per_block * (end.x - at.x + end.y - at.y);
        // Every way into a block costs the same heat, so a state's first offer is its cheapest.
        let mut enter = |by_cost: &mut Vec<Vec<_>>, cost: usize, from, direction, run| {
            let Some(block) = map.step(from, direction) else { return };
            if !std::mem::replace(&mut queued[index(block, (direction as usize, run))], true) {
                let cost = cost + usize::from(map[block]) + guess(block) - guess(from);
                while by_cost.len() <= cost {
                    by_cost.push(Vec::new());
                }
                by_cost[cost].push((block, direction, run));
            }
        };
        for &(direction, run) in &self.starts {
            enter(&mut by_cost, guess(start), start, direction, run);
        }

        let mut cost = 0;
        while let Some(mut states) = by_cost.get_mut(cost).map(std::mem::take) {
            if let Some(tie_break) = self.tie_break {
                states.sort_by_key(|&(_, heading, run)| tie_break(heading, run));
            }
            for &(block, heading, run) in &states {
                if block == end && run >= self.min_stop {
                    let added = if self.counts_start { map[start] } else { 0 };
                    let dropped = if self.counts_end { 0 } else { map[end] };
                    return Some(cost as u64 + u64::from(added) - u64::from(dropped));
                }
                let is_left = &mut left[index(block, (self.remembers)(heading, run))];
                if std::mem::replace(is_left, true) {
                    continue;
                }
                for &direction in &self.directions {
                    let is_barred =
                        || direction == heading.opposite() && !self.reversals.contains(&direction);
                    if direction == heading && run < self.max_run {
                        enter(&mut by_cost, cost, block, direction, (run + 1).min(RUN_LIMIT - 1));
                    } else if direction != heading && run >= self.min_turn && !is_barred() {
                        enter(&mut by_cost, cost, block, direction, 1);
                    }
                }
            }
            // Blocks of no heat add to the list that was just taken, and a guess to earlier ones.
            cost = if states.is_empty() {
                cost + 1
            } else {
                cost.saturating_sub(self.guess_per_block)
            };
        }
        None
    }
}
