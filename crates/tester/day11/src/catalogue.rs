//! The classic mistakes, the most common first, and the switches that make each in the model.

use itertools::iproduct;
use tester::{Catalogue, Mistake, Part, Switch};

use super::model::Order::{Queue, Recursive, Scan, Stack, Waves, WavesAtOnce, WhileCharging};
use super::model::{AROUND, Counted, DIAGONAL, Edge, Leftovers, Reset, Rules, Wrapping};

pub const STOPS: Mistake =
    Mistake::new("stops_when_in_step", "count the flashes of 100 steps, whenever all first flash");
pub const LOOKS_LATE: Mistake =
    Mistake::new("looks_only_after_100", "look for a step in which all flash from step 1 on");
pub const REUSES: Mistake =
    Mistake::new("reuses_grid", "give part 2 a fresh, deep copy of the input");
pub const OFF_BY_ONE: Mistake = Mistake::new(
    "step_off_by_one",
    "check where your count of the steps starts and ends, given that the first is step 1",
);
pub const GIVES_UP: Mistake =
    Mistake::new("gives_up", "go on until all flash, with no limit on the steps");
pub const DIAGONALS: Mistake = Mistake::new("no_diagonals", "give energy to all eight neighbours");
pub const NEIGHBOURS: Mistake = Mistake::new(
    "misses_neighbours",
    "give energy to all eight neighbours, also in the first and last rows and columns",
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
pub const AT_9: Mistake =
    Mistake::new("flashes_at_9", "let an octopus flash only when its energy is above 9");
pub const TWICE: Mistake = Mistake::new(
    "flashes_twice",
    "mark every octopus as it flashes, and let no marked one flash again in that step",
);
pub const NEVER_RESETS: Mistake =
    Mistake::new("never_resets", "set every octopus that has flashed to 0 when the step ends");
pub const MISCOUNTED: Mistake = Mistake::new(
    "flashes_miscounted",
    "add 1 to one total for every flash, in the place where the octopus flashes",
);

/// The mistakes that change the grid, each with what it does, in words that follow "It".
const WITHIN_STEP: [(Mistake, &str); 9] = [
    (DIAGONALS, "forgets the diagonal neighbours"),
    (NEIGHBOURS, "leaves out some of the neighbours of an octopus that flashes"),
    (CHARGES, "lets an octopus gain energy after it has flashed"),
    (EXACTLY_10, "misses the flash of an octopus that jumps past 10"),
    (CASCADE, "ends a step before all its flashes have spread"),
    (WRAPS, "lets flashes reach across an edge"),
    (AT_9, "lets an octopus flash at 9"),
    (TWICE, "lets an octopus flash more than once in a step"),
    (NEVER_RESETS, "does not set an octopus back to 0 after its flash"),
];

/// What a mistake within a step does, in words that follow "It".
pub fn does(mistake: Mistake) -> &'static str {
    let entry = WITHIN_STEP.iter().find(|(known, _)| *known == mistake);
    entry.expect("it is a mistake within a step").1
}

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
/// For part 1 there are more than in the catalogue, since a printed grid, or many totals, can tell them
/// apart. `--guess` has one number and part 2 has few, which one of so many would give by chance.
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

    let is_within_step = |mistake| WITHIN_STEP.iter().any(|&(known, _)| known == mistake);
    all.switches.retain(|switch| switch.part == part && is_within_step(switch.mistake));
    all.switches
}
