//! Dijkstra's algorithm, tuned for what the sweep hands over: long runs, thin strips and mazes.
//!
//! It differs from the plain one in two ways. The queue is a bucket for each cost. And a run is cut
//! short once it passes a block that can set off the same way for no more:
//!
//! ```text
//! A → → → B → → → → → →      B's own runs reach all that is `min_run` or more past it,
//!           └─┬─┘            so A goes on for only `min_run - 1` blocks.
//! ```

use anyhow::{Context, Result};
use common::{Axis, Grid};

use crate::costs::{Costs, Reach};
use crate::crucible::Crucible;
use crate::event::{Event, Observer, Work};

const RUNS_PER_REPORT: u64 = 1 << 22;
/// The buckets form a ring. With very long runs, costs that are whole laps apart share one.
const MAX_BUCKETS: usize = 1 << 16;

pub fn fill<'a>(
    map: &'a Grid,
    crucible: Crucible,
    observer: Observer,
    reach: Reach,
) -> Result<Costs<'a>> {
    let (width, height, heats) = (map.width(), map.height(), map.cells());
    let (min_run, max_run) = (crucible.min_run(), crucible.max_run().min(width.max(height)));
    let mut costs = Costs::new(map, crucible);
    let table = costs.table_mut();

    // A stop is a block and the axis along which the crucible has arrived there.
    let pack = |block: usize, axis: Axis| (2 * block + axis as usize) as u32;
    let ring = (9 * max_run + 1).next_power_of_two().min(MAX_BUCKETS);
    let mut buckets: Vec<Vec<u32>> = vec![Vec::new(); ring];
    let bucket = |cost: u32| cost as usize & (ring - 1);
    buckets[0].extend(Axis::ALL.map(|axis| pack(0, axis)));
    let (mut cost, mut queued, mut later) = (0_u32, 2_usize, Vec::new());
    let (mut stops, mut runs, mut reported) = (0, 0, 0);

    while queued > 0 {
        let Some(stop) = buckets[bucket(cost)].pop() else {
            // A large ring would hold on to far more memory than is in use at any one time.
            buckets[bucket(cost)].shrink_to(MAX_BUCKETS / ring);
            buckets[bucket(cost)].append(&mut later);
            cost += 1;
            cost.checked_add(9 * max_run as u32 + 1)
                .context("the heat loss is too large to count")?;
            continue;
        };
        let (block, arrived) = (stop as usize / 2, Axis::ALL[stop as usize % 2]);
        let leaving = arrived.turned();
        if table[block][arrived as usize] > cost {
            later.push(stop);
            continue;
        }
        queued -= 1;
        if table[block][arrived as usize] < cost {
            continue; // A cheaper way here was found after this one was queued.
        }
        if reach == Reach::Factory && block == heats.len() - 1 {
            break;
        }

        // The stride to the next block, and how many blocks lie that way.
        let ways = match leaving {
            Axis::Horizontal => [(1, width - 1 - block % width), (-1, block % width)],
            Axis::Vertical => {
                [(width as isize, height - 1 - block / width), (-(width as isize), block / width)]
            }
        };
        for (stride, room) in ways {
            let (mut at, mut offer, mut length, mut longest) = (block, cost, 0, max_run.min(room));
            while length < longest {
                (at, length) = (at.wrapping_add_signed(stride), length + 1);
                offer += u32::from(heats[at]);
                let known = &mut table[at];
                if length >= min_run && offer < known[leaving as usize] {
                    known[leaving as usize] = offer;
                    buckets[bucket(offer)].push(pack(at, leaving));
                    queued += 1;
                }
                if known[arrived as usize] <= offer {
                    longest = longest.min(length.saturating_add(min_run - 1));
                }
            }
            runs += length.saturating_sub(min_run - 1) as u64;
        }
        stops += 1;
        if runs - reported >= RUNS_PER_REPORT {
            reported = runs;
            observer(Event::Progress(Work::Dijkstra { stops, runs }));
        }
    }
    observer(Event::Finished(Work::Dijkstra { stops, runs }));
    Ok(costs)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::super::dijkstra;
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
