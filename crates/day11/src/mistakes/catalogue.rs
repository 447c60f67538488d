//! The classic mistakes, the most common first, and the switches that make each in the model.

use itertools::iproduct;
use tester::{Catalogue, Mistake, Part};

use super::model::Order::{Queue, Recursive, Scan, Stack, Waves, WavesAtOnce, WhileCharging};
use super::model::{DIAGONAL_STEPS, Edges, Leftovers, Rules};

pub const STOPS: Mistake =
    Mistake::new("stops_when_in_step", "count the flashes of 100 steps, whenever all first flash");
pub const LOOKS_LATE: Mistake =
    Mistake::new("looks_only_after_100", "look for a step in which all flash from step 1 on");
pub const REUSES: Mistake =
    Mistake::new("reuses_grid", "give part 2 a fresh, deep copy of the input");
pub const STEP: Mistake = Mistake::new(
    "step_off_by_one",
    "number the steps from 1, and count part 1's flashes in steps 1 to 100",
);
pub const GIVES_UP: Mistake =
    Mistake::new("gives_up", "go on until all flash, with no limit on the steps");
pub const DIAGONALS: Mistake = Mistake::new("no_diagonals", "give energy to all eight neighbours");
pub const NEIGHBOURS: Mistake = Mistake::new(
    "misses_neighbours",
    "give energy to all eight neighbours, in every row and column up to the last",
);
pub const CHARGES: Mistake = Mistake::new(
    "charges_after_flash",
    "remember who has flashed, and set those to 0 when the step ends",
);
pub const EXACTLY_10: Mistake = Mistake::new(
    "flashes_at_exactly_10",
    "let every octopus above 9 flash, unless it has in this step",
);
pub const CASCADE: Mistake =
    Mistake::new("short_cascade", "repeat the pass until nobody new flashes");
pub const WRAPS: Mistake =
    Mistake::new("wraps_around", "check the row and the column of a neighbour against both edges");

pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::new(Rules::right, Rules::solve);
    let (both, one, two) = (&Part::BOTH[..], &[Part::One][..], &[Part::Two][..]);

    all.add(STOPS, one, |r| r.stops_in_step = true);
    for first_look in [101, 100] {
        all.add(LOOKS_LATE, two, move |r| r.first_look = first_look);
    }
    all.add(REUSES, two, |r| (r.first_look, r.miscount) = (101, -100));
    for slip in [-1, 1] {
        all.add(STEP, two, move |r| r.miscount += slip);
    }
    for steps in [101, 99] {
        all.add(STEP, one, move |r| r.steps = steps);
    }
    for last_look in [500, 1000, 400, 300, 200] {
        all.add(GIVES_UP, two, move |r| r.last_look = last_look);
    }

    all.add(DIAGONALS, both, |r| r.left_out = DIAGONAL_STEPS);
    all.add(NEIGHBOURS, both, |r| r.edges = Edges::OneShort);
    all.add(NEIGHBOURS, both, |r| r.left_out = &[(1, 0)]);
    for order in [Scan, Waves, WavesAtOnce, Queue, Stack, Recursive, WhileCharging] {
        all.add(CHARGES, both, move |r| (r.resets_early, r.order) = (true, order));
    }
    for (parts, order, leftovers) in [
        (both, WavesAtOnce, Leftovers::ResetAndCount),
        (both, WavesAtOnce, Leftovers::Reset),
        (both, Scan, Leftovers::ResetAndCount),
        (one, Scan, Leftovers::Reset),
    ] {
        all.add(EXACTLY_10, parts, move |r| {
            (r.most_to_flash, r.order, r.leftovers) = (10, order, leftovers);
        });
    }
    let leftovers = [Leftovers::Wait, Leftovers::Reset, Leftovers::ResetAndCount];
    for cascade in iproduct!(1..=4, [Scan, Waves], leftovers) {
        all.add(CASCADE, both, move |r| (r.passes, r.order, r.leftovers) = cascade);
    }
    for edges in [Edges::WrapBelowZero, Edges::WrapAll, Edges::JoinRows] {
        all.add(WRAPS, both, move |r| r.edges = edges);
    }
    all
}
