//! The classic mistakes, the most common first, and the switches that make each in the model.

use itertools::iproduct;
use tester::{Catalogue, Mistake, Part, Switch};

use super::model::Order::{Queue, Recursive, Scan, Stack, Waves, WavesAtOnce, WhileCharging};
use super::model::{AROUND, Counted, DIAGONAL, Edge, Leftovers, Reset, Rules, Wrapping};

pub const STOPS: Mistake = Mistake {
    name: "stops_when_in_step",
    does: "stops counting flashes at the first step in which all flash",
    fix: "count the flashes of 100 steps, whenever all first flash",
    causes: &[],
};
pub const LOOKS_LATE: Mistake = Mistake {
    name: "looks_only_after_100",
    does: "looks for a step in which all flash only from step 100 on",
    fix: "look for a step in which all flash from step 1 on",
    causes: &[],
};
pub const REUSES: Mistake = Mistake {
    name: "reuses_grid",
    does: "starts from the grid that part 1 left",
    fix: "give part 2 a fresh, deep copy of the input",
    causes: &[],
};
pub const OFF_BY_ONE: Mistake = Mistake {
    name: "step_off_by_one",
    does: "takes or counts a step too many or too few",
    fix: "check where your count of the steps starts and ends, given that the first is step 1",
    causes: &[],
};
pub const GIVES_UP: Mistake = Mistake {
    name: "gives_up",
    does: "stops looking after some number of steps",
    fix: "go on until all flash, with no limit on the steps",
    causes: &[],
};
pub const DIAGONALS: Mistake = Mistake {
    name: "no_diagonals",
    does: "forgets the diagonal neighbours",
    fix: "give energy to all eight neighbours",
    causes: &[],
};
pub const NEIGHBOURS: Mistake = Mistake {
    name: "misses_neighbours",
    does: "leaves out some of the neighbours of an octopus that flashes",
    fix: "give energy to all eight neighbours, also in the first and last rows and columns",
    causes: &[],
};
pub const CHARGES: Mistake = Mistake {
    name: "charges_after_flash",
    does: "lets an octopus gain energy after it has flashed",
    fix: "remember who has flashed, and set those to 0 when the step ends",
    causes: &[],
};
pub const EXACTLY_10: Mistake = Mistake {
    name: "flashes_at_exactly_10",
    does: "misses the flash of an octopus that jumps past 10",
    fix: "let every octopus above 9 flash, unless it has in this step",
    causes: &[],
};
pub const CASCADE: Mistake = Mistake {
    name: "short_cascade",
    does: "ends a step before all its flashes have spread",
    fix: "repeat the pass until nobody new flashes",
    causes: &[],
};
pub const WRAPS: Mistake = Mistake {
    name: "wraps_around",
    does: "lets flashes reach across an edge",
    fix: "check the row and the column of a neighbour against both edges",
    causes: &[],
};
pub const AT_9: Mistake = Mistake {
    name: "flashes_at_9",
    does: "lets an octopus flash at 9",
    fix: "let an octopus flash only when its energy is above 9",
    causes: &[],
};
pub const TWICE: Mistake = Mistake {
    name: "flashes_twice",
    does: "lets an octopus flash more than once in a step",
    fix: "mark every octopus as it flashes, and let no marked one flash again in that step",
    causes: &[],
};
pub const NEVER_RESETS: Mistake = Mistake {
    name: "never_resets",
    does: "does not set an octopus back to 0 after its flash",
    fix: "set every octopus that has flashed to 0 when the step ends",
    causes: &[],
};
pub const MISCOUNTED: Mistake = Mistake {
    name: "flashes_miscounted",
    does: "takes the right steps, but miscounts their flashes",
    fix: "add 1 to one total for every flash, in the place where the octopus flashes",
    causes: &[
        "flashes that are counted in only one of the places where they happen",
        "a total that is set in each step, and not added to",
        "a flash that is counted twice",
    ],
};

/// The mistakes that change the grid.
const WITHIN_STEP: [Mistake; 9] =
    [DIAGONALS, NEIGHBOURS, CHARGES, EXACTLY_10, CASCADE, WRAPS, AT_9, TWICE, NEVER_RESETS];

/// The switches that `--guess` tries, and that the probes are proven to find.
pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::new(Rules::right, Rules::solve);
    let (both, one, two) = (&Part::BOTH[..], &[Part::One][..], &[Part::Two][..]);

    all.add(STOPS, one, |r| r.stops_when_in_step = true);
    for first_look in [101, 100] {
        all.add(LOOKS_LATE, two, move |r| r.first_look = first_look);
    }
    all.add(REUSES, two, |r| (r.first_look, r.added_to_step) = (101, -100));
    for slip in [-1, 1] {
        all.add(OFF_BY_ONE, two, move |r| r.added_to_step += slip);
    }
    for steps in [101, 99] {
        all.add(OFF_BY_ONE, one, move |r| r.steps = steps);
    }
    for last_look in [500, 1000, 400, 300, 200] {
        all.add(GIVES_UP, two, move |r| r.last_look = last_look);
    }

    all.add(DIAGONALS, both, |r| r.left_out = DIAGONAL);
    all.add(NEIGHBOURS, both, |r| r.unreached = &[Edge::Bottom, Edge::Right]);
    all.add(NEIGHBOURS, both, |r| r.left_out = &[(1, 0)]);
    // This comes of skipping a neighbour when `dx == 0 || dy == 0`.
    all.add(NEIGHBOURS, one, |r| r.left_out = &[(0, -1), (-1, 0), (1, 0), (0, 1)]);
    for order in [Scan, Waves, WavesAtOnce, Queue, Stack, Recursive] {
        all.add(CHARGES, both, move |r| (r.reset, r.order) = (Reset::AtOnce, order));
    }
    all.add(CHARGES, one, |r| (r.reset, r.order) = (Reset::AtOnce, WhileCharging));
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
    for wrapping in [Wrapping::BelowZero, Wrapping::All, Wrapping::JoinRows] {
        all.add(WRAPS, both, move |r| r.wrapping = wrapping);
    }
    all.add(AT_9, both, |r| r.least_to_flash = 9);
    for order in [Recursive, Queue] {
        all.add(TWICE, one, move |r| (r.flashes_again, r.order) = (true, order));
    }
    all.add(NEVER_RESETS, one, |r| r.reset = Reset::Never);
    all.add(MISCOUNTED, one, |r| r.counted = Counted::OfLastStep);
    all.add(MISCOUNTED, one, |r| (r.counted, r.order) = (Counted::SetOff, Recursive));
    all
}

/// The model's ways of going wrong within a step, as far as a `part` can tell them apart.
///
/// For part 1 there are more than in the catalogue, since a printed grid, or many totals, can tell
/// them apart. `--guess` has one number and part 2 has few, which one of so many would give by
/// chance.
pub fn step_switches(part: Part) -> Vec<Switch<Rules>> {
    let mut all = catalogue();
    let one = &[Part::One];

    for neighbour in AROUND.chunks(1) {
        all.add(NEIGHBOURS, one, move |r| r.left_out = neighbour);
    }
    // These come of a range that ends too soon, and of a wrong test for the octopus itself.
    let groups: [&[_]; 5] = [
        &[(1, -1), (1, 0), (1, 1)],
        &[(-1, 1), (0, 1), (1, 1)],
        &[(1, -1), (1, 0), (1, 1), (-1, 1), (0, 1)],
        &[(-1, -1), (1, 1)],
        &[(1, -1), (-1, 1)],
    ];
    for group in groups {
        all.add(NEIGHBOURS, one, move |r| r.left_out = group);
    }
    for edge in [Edge::Top, Edge::Left, Edge::Bottom, Edge::Right].chunks(1) {
        all.add(NEIGHBOURS, one, move |r| r.unreached = edge);
    }
    all.add(NEIGHBOURS, one, |r| r.unreached = &[Edge::Top, Edge::Left]);
    for order in [Scan, Recursive] {
        all.add(CHARGES, one, move |r| (r.reset, r.order) = (Reset::AtOnceThenOwnFlash, order));
    }
    all.add(CHARGES, one, |r| (r.reset, r.order) = (Reset::AtOnceAsMark, WhileCharging));
    for order in [Waves, Scan] {
        all.add(TWICE, one, move |r| (r.flashes_again, r.order) = (true, order));
    }
    all.add(TWICE, one, |r| {
        (r.flashes_again, r.order, r.leftovers) = (true, Queue, Leftovers::Reset);
    });
    for reset in [Reset::ToOne, Reset::OnlyFromTen] {
        all.add(NEVER_RESETS, one, move |r| r.reset = reset);
    }

    all.switches.retain(|switch| switch.part == part && WITHIN_STEP.contains(&switch.mistake));
    all.switches
}
