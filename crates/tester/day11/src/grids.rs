//! The grids that day 11's solvers are tried on.

use app::Random;
use common::{Grid, Position};
use tester::{Part, Solve};

/// The side of a real input, and of every grid here but the small example.
pub const SIDE: usize = 10;

/// No real input that we know of takes this long for all to flash in the same step.
pub const LATE_STEP: u64 = 1000;

pub const EARLY: &str =
    "it shows only if all flash together within 100 steps, and real inputs take longer";
pub const LATE: &str =
    "it shows only after 1000 steps or more, and real inputs take up to about 800";

const EXAMPLE: &str = "5483143223\n2745854711\n5264556173\n6141336146\n6357385478\n\
    4167524645\n2176841721\n6882881134\n4846848554\n5283751526";

const EVER_SLOWER: [&str; 6] = [
    "5617617316\n8665811165\n8563636655\n7213545463\n7226648326\n\
     4854214635\n6263755867\n5771734187\n4185642524\n1147118235",
    EXAMPLE,
    "4362775434\n3763215423\n7227336354\n4831653344\n5842381321\n\
     4277178125\n8432751413\n3654184725\n3652636234\n5474324156",
    "4112448814\n4334171166\n7657113185\n2118168181\n1361813573\n\
     3431324484\n5187581276\n1737158761\n7713761118\n1134512613",
    "6621882888\n2276148461\n7464182127\n6163773222\n4512563265\n\
     8867643225\n2357716273\n4536874665\n5131532857\n7451464671",
    "8333272411\n6764682275\n4248762156\n6312532348\n5428221528\n\
     2344476245\n2726486783\n8611563575\n5134678164\n6264666844",
];

/// On these, all flash in the same step ever later: on the first before step 100, and on the last
/// after step 1000. Only one random grid in 25,000 is that slow.
pub fn ever_slower() -> Vec<Grid> {
    EVER_SLOWER.iter().map(|text| text.parse().expect("it is a grid")).collect()
}

pub fn example() -> Grid {
    EXAMPLE.parse().expect("the worked example is a grid")
}

/// The puzzle's other example, which shows two steps.
pub fn small_example() -> Grid {
    "11111\n19991\n19191\n19991\n11111".parse().expect("the small example is a grid")
}

/// A grid on which all have the same energy.
pub fn level(energy: u8) -> Grid {
    level_with(energy, &[])
}

/// A level grid but for a few octopuses.
pub fn level_with(energy: u8, others: &[(Position, u8)]) -> Grid {
    let mut cells = vec![energy; SIDE * SIDE];
    for &(at, energy) in others {
        cells[SIDE * at.y + at.x] = energy;
    }
    Grid::new(SIDE, cells).expect("these are digits")
}

/// All flash in step 1, in waves that spread from the 9.
pub fn eights_with_a_nine(at: Position) -> Grid {
    level_with(8, &[(at, 9)])
}

/// On each, only one or two octopuses flash in step 1. The others have too little energy.
pub fn few_flashes() -> Vec<Grid> {
    let (middle, left, right) = (Position::new(5, 5), Position::new(4, 5), Position::new(6, 5));
    let ready: [&[(Position, u8)]; 6] = [
        &[(middle, 9)],
        &[(Position::new(0, 0), 9)],
        &[(Position::new(9, 9), 9)],
        // Each gives the other energy, whichever flashes first.
        &[(middle, 9), (right, 9)],
        // One sets off the other, with the order of a scan and against it.
        &[(middle, 9), (right, 8)],
        &[(middle, 9), (left, 8)],
    ];
    ready.iter().map(|others| level_with(1, others)).collect()
}

/// Half are nearly level, so that all flash together soon, even for a solver with a broken cascade.
/// The others take as long as real inputs do. Like those, all have energies from 1 to 8.
pub fn random(random: &mut Random, solve: Solve) -> Grid {
    let is_nearly_level = random.pick(0..2) == 0;
    if is_nearly_level {
        let mut others = Vec::new();
        for _ in 0..random.pick(1..12) {
            let at = Position::new(random.pick(0..SIDE), random.pick(0..SIDE));
            others.push((at, random.pick(1..9) as u8));
        }
        return level_with(random.pick(1..9) as u8, &others);
    }
    loop {
        let cells = (0..SIDE * SIDE).map(|_| random.pick(1..9) as u8).collect();
        let grid = Grid::new(SIDE, cells).expect("these are digits");
        if let Ok(Some(150..=500)) = solve(&grid, Part::Two) {
            return grid;
        }
    }
}
