//! Dijkstra's algorithm, tuned for what the sweep hands over: long runs, thin strips and mazes.
//!
//! It differs from the plain one in two ways. The queue has a bucket for each cost. And a run from
//! A is cut short when it passes a block B that is already known to be as cheap a place to start:
//!
//! ```text
//! A → → → B → → → → → →      B's own runs reach all that is `min_run` or more past it,
//!           └─┬─┘            so A goes on for only `min_run - 1` blocks.
//! ```

use anyhow::{Result, ensure};
use common::{Axis, Grid};

use super::queue::Queue;
use crate::costs::{Costs, Reach};
use crate::crucible::Crucible;
use crate::event::{Event, Observer, Work};

const RUNS_PER_REPORT: u64 = 1 << 22;

struct Buckets<'a> {
    map: &'a Grid,
    min_run: usize,
    max_run: usize,
    /// The least cost so far of each block, by the axis of arrival.
    table: &'a mut [[u32; 2]],
    queue: Queue,
}

pub fn fill<'a>(
    map: &'a Grid,
    crucible: Crucible,
    observer: Observer,
    reach: Reach,
) -> Result<Costs<'a>> {
    let max_run = crucible.max_run().min(map.width().max(map.height()));
    let dearest_run = 9 * max_run as u32;
    let factory = map.offset(map.bottom_right());
    let mut costs = Costs::new(map, crucible);
    let (table, queue) = (costs.table_mut(), Queue::new(dearest_run));
    let mut search = Buckets { map, min_run: crucible.min_run(), max_run, table, queue };
    for axis in Axis::ALL {
        search.queue.push(0, axis, 0);
    }

    let (mut stops, mut runs, mut reported) = (0, 0, 0);
    while let Some((block, arrived, cost)) = search.queue.pop(search.table) {
        if reach == Reach::Factory && block == factory {
            break;
        }
        ensure!(cost < u32::MAX - dearest_run, "the heat loss is too large to count");
        runs += search.leave(block, arrived, cost);
        stops += 1;
        if runs - reported >= RUNS_PER_REPORT {
            reported = runs;
            observer(Event::Progress(Work::Dijkstra { stops, runs }));
        }
    }
    observer(Event::Finished(Work::Dijkstra { stops, runs }));
    Ok(costs)
}

impl Buckets<'_> {
    /// Tries the runs that can follow a stop whose `cost` is final, and counts them.
    #[inline]
    fn leave(&mut self, block: usize, arrived: Axis, cost: u32) -> u64 {
        debug_assert_eq!(self.table[block][arrived as usize], cost);
        let (heats, leaving) = (self.map.cells(), arrived.turned());
        let mut runs = 0;
        for (stride, room) in self.ways(block, leaving) {
            let (mut at, mut offer, mut length) = (block, cost, 0);
            let mut longest = self.max_run.min(room);
            while length < longest {
                at = at.wrapping_add_signed(stride);
                offer += u32::from(heats[at]);
                length += 1;
                let known = &mut self.table[at];
                if length >= self.min_run && offer < known[leaving as usize] {
                    known[leaving as usize] = offer;
                    self.queue.push(at, leaving, offer);
                }
                // This is the block B of the picture.
                if known[arrived as usize] <= offer {
                    longest = longest.min(length.saturating_add(self.min_run - 1));
                }
            }
            runs += length.saturating_sub(self.min_run - 1) as u64;
        }
        runs
    }

    /// For both directions on `axis`: the offset to the next block, and how many lie that way.
    #[inline]
    fn ways(&self, block: usize, axis: Axis) -> [(isize, usize); 2] {
        let (width, height) = (self.map.width(), self.map.height());
        let (stride, before, side) = match axis {
            Axis::Horizontal => (1, block % width, width),
            Axis::Vertical => (width as isize, block / width, height),
        };
        [(stride, side - 1 - before), (-stride, before)]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::super::dijkstra;
    use super::super::queue::MAX_BUCKETS;
    use super::*;

    fn assert_twins(map: &Grid, crucible: Crucible) {
        let plain = dijkstra::fill(map, crucible, &mut |_| (), Reach::Everywhere).unwrap();
        let tuned = |reach| fill(map, crucible, &mut |_| (), reach).unwrap();
        assert!(tuned(Reach::Everywhere) == plain, "the tables differ");

        let route = tuned(Reach::Factory).route_to(map.bottom_right());
        assert_eq!(route.as_ref().map(|route| route.heat_loss), plain.at(map.bottom_right()));
        let checked = route.map(|route| crate::check(map, crucible, &route.moves).unwrap());
        assert_eq!(checked, plain.at(map.bottom_right()));
    }

    fn maps() -> impl Strategy<Value = Grid> {
        let digits: &[&[u8]] =
            &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &[0, 9], &[0, 0, 0, 1], &[0], &[9]];
        let size = prop_oneof![
            (1..40usize, 1..40usize),
            (1..300usize, 1..6usize),
            (1..6usize, 1..300usize)
        ];
        (size, select(digits)).prop_flat_map(|((width, height), digits)| {
            let cells = prop::collection::vec(select(digits), width * height);
            cells.prop_map(move |cells| Grid::new(width, cells).unwrap())
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 500, rng_seed: RngSeed::Fixed(17), ..Default::default()
        })]

        #[test]
        fn matches_the_plain_search(
            map in maps(),
            min in prop_oneof![1..5usize, 1..15usize],
            more in prop_oneof![0..4usize, 0..40usize, Just(usize::MAX)],
        ) {
            assert_twins(&map, Crucible::new(min, min.saturating_add(more)).unwrap());
        }
    }

    #[test]
    fn a_run_may_cost_more_than_a_lap_of_the_ring() {
        // A run of over a lap along the top, and then one down: the turn must not be forgotten.
        let width = MAX_BUCKETS / 4;
        let map = Grid::new(width, vec![9; 3 * width]).unwrap();
        let costs =
            fill(&map, Crucible::new(2, usize::MAX).unwrap(), &mut |_| (), Reach::Everywhere);
        let corner = costs.unwrap().by_axis(map.bottom_right(), Axis::Vertical);
        assert_eq!(corner, Some(9 * (width as u64 + 1)));
    }
}
