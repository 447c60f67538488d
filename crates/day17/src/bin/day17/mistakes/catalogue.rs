//! The classic mistakes, the most common first, and the ways to make each.

use day17::Direction::{self, Down, Left, Right, Up};
use tester::{Catalogue, Mistake, Part};

use super::model::{Memory, Rules};

const BOTH: &[Part] = &Part::BOTH;
const ONE: &[Part] = &[Part::One];
const TWO: &[Part] = &[Part::Two];

const STATE: &Mistake = &Mistake {
    depends_on_ties: true,
    ..Mistake::new(
        "state_too_small",
        "keep costs and visits by block, direction and run length together",
    )
};
const STOPS: &Mistake =
    &Mistake::new("stops_too_early", "accept the last block only after a run of 4 or more");
const STARTS: &Mistake =
    &Mistake::new("starts_one_way", "start the search both rightwards and downwards");
const FIRST_RUN: &Mistake = &Mistake::new(
    "first_run_miscounted",
    "let a run's length be 0 on the start, and 1 after the first move",
);
const HEAT: &Mistake =
    &Mistake::new("heat_miscounted", "start at 0, and add the heat of each block as it is entered");
const LAST_RUN: &Mistake = &Mistake::new(
    "last_run_off_by_one",
    "let the crucible stop exactly when it may turn, counting the last block",
);
const RUN_LIMIT: &Mistake = &Mistake::new(
    "run_limit_off_by_one",
    "allow runs of 1 to 3 blocks, or 4 to 10, with both ends included",
);
const REVERSES: &Mistake =
    &Mistake::new("reverses", "rule out the opposite of the last move, in all four directions");
const NEVER_BACK: &Mistake = &Mistake::new(
    "never_goes_back",
    "try all four directions, since a best route may go up or left",
);

pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::<Rules>::default();

    let memories: [(&str, Memory); 4] = [
        ("leaves the run length out of its state", |direction, _| (direction as usize, 0)),
        ("leaves the direction out of its state", |_, run| (0, run)),
        ("keeps only the axis of its direction in its state", |way, run| {
            (way.axis() as usize, run)
        }),
        ("keeps one cost for a block", |_, _| (0, 0)),
    ];
    let tie_breaks: [fn(Direction, usize) -> isize; 4] = [
        |_, run| run as isize,
        |_, run| -(run as isize),
        |direction, _| direction as isize,
        |direction, _| -(direction as isize),
    ];
    for (deed, remembers) in memories {
        for tie_break in tie_breaks {
            all.add(STATE, BOTH, deed, move |r| {
                (r.remembers, r.tie_break) = (remembers, Some(tie_break));
            });
        }
    }

    all.add(STOPS, TWO, "lets the crucible stop after a run of under 4 blocks", |r| r.min_stop = 0);

    all.add(STARTS, BOTH, "only starts rightwards", |r| r.starts.retain(|s| s.0 == Right));
    all.add(STARTS, BOTH, "only starts downwards", |r| r.starts.retain(|s| s.0 == Down));

    for (deed, ways, length) in [
        ("counts the start as a block of the first run", &[Right, Down][..], 2),
        ("counts the start as a block of a first run rightwards", &[Right], 2),
        ("counts the start as a block of a first run downwards", &[Down], 2),
        ("does not count the first move as a block of its run", &[Right, Down], 0),
    ] {
        all.add(FIRST_RUN, BOTH, deed, move |r| {
            r.starts.iter_mut().filter(|s| ways.contains(&s.0)).for_each(|s| s.1 = length);
        });
    }

    all.add(HEAT, BOTH, "counts the heat of the start", |r| r.counts_start = true);
    all.add(HEAT, BOTH, "counts the block left, not the block entered", |r| {
        (r.counts_start, r.counts_end) = (true, false);
    });
    all.add(HEAT, BOTH, "leaves out the heat of the last block", |r| r.counts_end = false);

    all.add(LAST_RUN, TWO, "demands a last run of 5", |r| r.min_stop = 5);
    all.add(LAST_RUN, TWO, "accepts a last run of 3", |r| r.min_stop = 3);
    all.add(LAST_RUN, ONE, "demands a last run of 2", |r| r.min_stop = 2);

    for (parts, max_run) in [(TWO, 11), (TWO, 9), (ONE, 4), (ONE, 2)] {
        all.add(RUN_LIMIT, parts, format!("has a longest run of {max_run}"), move |r| {
            r.max_run = max_run;
        });
    }
    for (parts, min, max) in
        [(TWO, 3, 10), (TWO, 5, 10), (TWO, 3, 9), (TWO, 5, 11), (ONE, 2, 3), (ONE, 2, 4)]
    {
        // In a pair of mistakes, a last run that is already wrong stays as it is.
        all.add(RUN_LIMIT, parts, format!("makes runs of {min} to {max} blocks"), move |r| {
            let min_stop = if r.min_stop == r.min_turn { min } else { r.min_stop };
            (r.min_turn, r.min_stop, r.max_run) = (min, min_stop, max);
        });
    }
    for min_turn in [3, 5] {
        all.add(RUN_LIMIT, TWO, format!("turns after a shortest run of {min_turn}"), move |r| {
            r.min_turn = min_turn;
        });
    }

    all.add(REVERSES, BOTH, "lets the crucible turn back", |r| r.reversals = Direction::ALL.into());
    for (way, deed) in [
        (Left, "right to left"),
        (Right, "left to right"),
        (Up, "down to up"),
        (Down, "up to down"),
    ] {
        all.add(REVERSES, BOTH, format!("lets the crucible turn back from {deed}"), move |r| {
            r.reversals = vec![way];
        });
    }

    all.add(NEVER_BACK, BOTH, "only goes right and down", |r| r.directions = vec![Right, Down]);
    all.add(NEVER_BACK, BOTH, "never goes up", |r| r.directions.retain(|&way| way != Up));
    all.add(NEVER_BACK, BOTH, "never goes left", |r| r.directions.retain(|&way| way != Left));
    all
}
