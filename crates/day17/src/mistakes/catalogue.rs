//! The classic mistakes, the most common first, and the switches that make each in the model.

use crate::Direction::{self, Down, Left, Right, Up};
use tester::{Catalogue, Mistake, Part};

use super::model::{Memory, Rules};

pub const STATE: Mistake = Mistake::new(
    "state_too_small",
    "keep costs and visits by block, direction and run length together",
);
pub const STOPS: Mistake =
    Mistake::new("stops_too_early", "accept the last block only after a run of 4 or more");
pub const STARTS: Mistake =
    Mistake::new("starts_one_way", "start the search both rightwards and downwards");
pub const FIRST_RUN: Mistake = Mistake::new(
    "first_run_miscounted",
    "let a run's length be 0 on the start, and 1 after the first move",
);
pub const HEAT: Mistake =
    Mistake::new("heat_miscounted", "start at 0, and add the heat of each block as it is entered");
pub const FIRST_ROUTE: Mistake = Mistake::new(
    "takes_first_route",
    "always go on from the cheapest state, take its cost as final only when it leaves the queue, \
     and guess at most 1 a block for the rest of the way",
);
pub const LAST_RUN: Mistake = Mistake::new(
    "last_run_off_by_one",
    "hold the last run to the same limits as the others, counting the last block",
);
pub const RUN_LIMIT: Mistake = Mistake::new(
    "run_limit_off_by_one",
    "allow runs of 1 to 3 blocks, or 4 to 10, with both ends included",
);
pub const NO_LIMIT: Mistake = Mistake::new(
    "no_run_limit",
    "count the blocks of each run, and keep it to 1 to 3, or in part 2 to 4 to 10",
);
pub const REVERSES: Mistake =
    Mistake::new("reverses", "rule out the opposite of the last move, in all four directions");
pub const NEVER_BACK: Mistake = Mistake::new(
    "never_goes_back",
    "try all four directions, since a best route may go up or left",
);

pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::new(Rules::right, Rules::solve);
    let (both, one, two) = (&Part::BOTH[..], &[Part::One][..], &[Part::Two][..]);

    let memories: [Memory; 4] = [
        |direction, _| (direction as usize, 0),
        |_, run| (0, run),
        |direction, run| (direction.axis() as usize, run),
        |_, _| (0, 0),
    ];
    let tie_breaks: [fn(Direction, usize) -> isize; 4] = [
        |_, run| run as isize,
        |_, run| -(run as isize),
        |direction, _| direction as isize,
        |direction, _| -(direction as isize),
    ];
    for (remembers, tie_break) in itertools::iproduct!(memories, tie_breaks) {
        all.add(STATE, both, move |r| (r.remembers, r.tie_break) = (remembers, Some(tie_break)));
    }
    all.add(STOPS, two, |r| r.min_stop = 0);
    for way in [Right, Down] {
        all.add(STARTS, both, move |r| r.starts.retain(|start| start.0 == way));
    }
    for (ways, length) in
        [(&[Right, Down][..], 2), (&[Right], 2), (&[Down], 2), (&[Right, Down], 0)]
    {
        all.add(FIRST_RUN, both, move |r| {
            r.starts.iter_mut().filter(|it| ways.contains(&it.0)).for_each(|it| it.1 = length);
        });
    }
    for counts in [(true, true), (true, false), (false, false)] {
        all.add(HEAT, both, move |r| (r.counts_start, r.counts_end) = counts);
    }
    for guess in [2, 5] {
        all.add(FIRST_ROUTE, both, move |r| r.guess_per_block = guess);
    }
    for (parts, min_stop) in [(two, 5), (two, 3), (one, 2)] {
        all.add(LAST_RUN, parts, move |r| r.min_stop = min_stop);
    }

    for (parts, max_run) in [(one, 4), (one, 2), (two, 11), (two, 9)] {
        all.add(RUN_LIMIT, parts, move |r| r.max_run = max_run);
    }
    for (parts, min, max) in
        [(two, 3, 10), (two, 5, 10), (two, 3, 9), (two, 5, 11), (one, 2, 3), (one, 2, 4)]
    {
        // In a pair of mistakes, a last run that is already wrong stays as it is.
        all.add(RUN_LIMIT, parts, move |r| {
            let min_stop = if r.min_stop == r.min_turn { min } else { r.min_stop };
            (r.min_turn, r.min_stop, r.max_run) = (min, min_stop, max);
        });
    }
    for min_turn in [3, 5] {
        all.add(RUN_LIMIT, two, move |r| r.min_turn = min_turn);
    }
    all.add(NO_LIMIT, both, |r| r.max_run = usize::MAX);
    all.add(NO_LIMIT, two, |r| (r.min_turn, r.min_stop) = (0, 0));

    for ways in [&Direction::ALL[..], &[Left], &[Right], &[Up], &[Down]] {
        all.add(REVERSES, both, move |r| r.reversals = ways.into());
    }
    for ways in [&[Up, Left][..], &[Up], &[Left]] {
        all.add(NEVER_BACK, both, move |r| r.directions.retain(|way| !ways.contains(way)));
    }
    all
}
