//! The plain solver: always go on from the cheapest stop not yet left, whose cost is then final.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::{Context, Result};
use common::{Axis, Grid, Position};

use crate::costs::{Costs, Reach};
use crate::crucible::{Crucible, Stop};
use crate::event::{Event, Observer, Work};

const RUNS_PER_REPORT: u64 = 1 << 22;

pub fn fill<'a>(
    map: &'a Grid,
    crucible: Crucible,
    observer: Observer,
    reach: Reach,
) -> Result<Costs<'a>> {
    let mut costs = Costs::new(map, crucible);
    let mut queue = BinaryHeap::from(Stop::STARTS.map(|start| entry(0, start)));
    let (mut stops, mut runs, mut reported) = (0, 0, 0);

    while let Some((cost, stop)) = queue.pop().map(unpack) {
        if cost > costs.get(stop) {
            continue; // A cheaper way here was found after this one was queued.
        }
        if reach == Reach::Factory && stop.position == map.bottom_right() {
            break;
        }
        // No run is dearer than all the blocks together, so past this test none overflows.
        let dearest_run = 9 * crucible.max_run().min(map.cells().len()) as u32;
        cost.checked_add(dearest_run + 1).context("the heat loss is too large to count")?;

        crucible.runs_after(map, stop, |_, next, heat| {
            runs += 1;
            if costs.lower(next, cost + heat) {
                queue.push(entry(cost + heat, next));
            }
        });
        stops += 1;
        if runs - reported >= RUNS_PER_REPORT {
            reported = runs;
            observer(Event::Progress(Work::Dijkstra { stops, runs }));
        }
    }
    observer(Event::Finished(Work::Dijkstra { stops, runs }));
    Ok(costs)
}

/// The cheapest comes first, and of equals the one that is farthest on.
type Entry = (Reverse<u32>, u32, u32, bool);

fn entry(cost: u32, Stop { position, axis }: Stop) -> Entry {
    (Reverse(cost), position.y as u32, position.x as u32, axis == Axis::Vertical)
}

fn unpack((Reverse(cost), y, x, vertical): Entry) -> (u32, Stop) {
    let position = Position::new(x as usize, y as usize);
    (cost, Stop { position, axis: Axis::ALL[usize::from(vertical)] })
}
