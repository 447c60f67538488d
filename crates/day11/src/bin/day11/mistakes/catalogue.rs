//! The classic mistakes, the most common first, and the ways to make each.

use app::count;
use tester::{Catalogue, Mistake, Part};

use super::model::Order::{Queue, Recursive, Scan, Stack, Waves, WavesAtOnce, WhileCharging};
use super::model::{Edges, Leftovers, Rules};

const BOTH: &[Part] = &Part::BOTH;
const ONE: &[Part] = &[Part::One];
const TWO: &[Part] = &[Part::Two];

const STOPS: &Mistake =
    &Mistake::new("stops_when_in_step", "take all 100 steps, even if all flash before then");
const LOOKS_LATE: &Mistake =
    &Mistake::new("looks_only_after_100", "look for a step in which all flash from step 1 on");
const REUSES: &Mistake =
    &Mistake::new("reuses_grid", "give part 2 a fresh, deep copy of the input");
const STEP: &Mistake = &Mistake::new(
    "step_off_by_one",
    "number the steps from 1, and count part 1's flashes in steps 1 to 100",
);
const GIVES_UP: &Mistake =
    &Mistake::new("gives_up", "go on until all flash, with no limit on the steps");
const DIAGONALS: &Mistake = &Mistake::new("no_diagonals", "give energy to all eight neighbours");
const CHARGES: &Mistake = &Mistake::new(
    "charges_after_flash",
    "remember who has flashed, and set those to 0 when the step ends",
);
const CASCADE: &Mistake =
    &Mistake::new("short_cascade", "repeat the pass until nobody new flashes");
const WRAPS: &Mistake =
    &Mistake::new("wraps_around", "check the row and the column of a neighbour against both edges");

pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::<Rules>::default();
    all.add(STOPS, ONE, "ends part 1 at the first step in which all flash", |r| {
        r.stops_in_step = true;
    });
    all.add(LOOKS_LATE, TWO, "starts to look for part 2 only after step 100", |r| {
        r.first_look = 101;
    });
    all.add(LOOKS_LATE, TWO, "starts to look for part 2 only at step 100", |r| r.first_look = 100);
    all.add(REUSES, TWO, "starts part 2's count on the grid that part 1 left", |r| {
        (r.first_look, r.miscount) = (101, -100);
    });

    all.add(STEP, TWO, "counts the steps from 0", |r| r.miscount -= 1);
    all.add(STEP, TWO, "counts one step too many", |r| r.miscount += 1);
    for steps in [101, 99] {
        all.add(STEP, ONE, format!("takes {steps} steps"), move |r| r.steps = steps);
    }
    for last in [500, 1000, 400, 300, 200] {
        all.add(GIVES_UP, TWO, format!("stops looking after about {last} steps"), move |r| {
            r.last_look = last;
        });
    }

    all.add(DIAGONALS, BOTH, "forgets the diagonal neighbours", |r| r.diagonals = false);
    for order in [Scan, Waves, WavesAtOnce, Queue, Stack, Recursive, WhileCharging] {
        all.add(CHARGES, BOTH, "lets an octopus gain energy after it has flashed", move |r| {
            (r.resets_early, r.order) = (true, order);
        });
    }
    for passes in 1..=4 {
        let deed =
            format!("makes only {} over the grid in a step", count(passes, "pass", "passes"));
        for order in [Scan, Waves] {
            for leftovers in [Leftovers::Wait, Leftovers::Reset, Leftovers::ResetAndCount] {
                all.add(CASCADE, BOTH, &deed, move |r| {
                    (r.passes, r.order, r.leftovers) = (passes, order, leftovers);
                });
            }
        }
    }
    for (edges, deed) in [
        (Edges::WrapBelowZero, "lets the index -1 reach the opposite edge"),
        (Edges::WrapAll, "lets each edge touch the opposite one"),
        (Edges::JoinRows, "lets a row's end touch the next row's start"),
    ] {
        all.add(WRAPS, BOTH, deed, move |r| r.edges = edges);
    }
    all
}
