//! Random maps, for a solver that passes the probes.

use app::Random;

use super::layout::EXAMPLE_SIDE;
use super::maps::{HOT, square_map};
use common::Direction::{Down, Left, Right, Up};
use common::{Grid, Position};

pub fn map(random: &mut Random, side: usize) -> Grid {
    if side > EXAMPLE_SIDE {
        return like_real(random, side);
    }
    if random.pick(0..3) == 0 {
        return with_trail(random, side);
    }
    // Half of these have every heat. The rest are cool, with many ties, or hot.
    let heats = [1..10, 1..10, 1..4, 3..10][random.pick(0..4)].clone();
    let cells = (0..side * side).map(|_| random.pick(heats.clone()) as u8).collect();
    square_map(side, cells)
}

/// A real input has heats of 1 to 5 in its corners, which rise to 7 to 9 in its middle.
fn like_real(random: &mut Random, side: usize) -> Grid {
    let to_edge = |index: usize| index.min(side - 1 - index);
    let mut cells = Vec::new();
    for y in 0..side {
        for x in 0..side {
            // This is 1 in a corner, and nearly 7 in the middle.
            let least = 1 + 6 * (to_edge(x) + to_edge(y)) / side;
            cells.push(HOT.min(random.pick(least..least + 5) as u8));
        }
    }
    square_map(side, cells)
}

/// A hot map with a cool trail across it. The trail keeps no rules, so it tempts a solver to break
/// one.
fn with_trail(random: &mut Random, side: usize) -> Grid {
    // Most blocks are 9s, and the others are 7s and 8s.
    let mut cells: Vec<u8> = (0..side * side).map(|_| HOT.min(random.pick(7..12) as u8)).collect();
    let map = square_map(side, cells.clone());
    // The lengths lie around the limits of part 1, the lower limit of part 2, or both of its
    // limits.
    let run_lengths = [1..5, 3..8, 3..13][random.pick(0..3)].clone();
    // Right and down are twice as likely, so that the trail soon gets to the end.
    let directions = [Right, Right, Down, Down, Left, Up];
    let mut block = Position::new(0, 0);
    while block != map.bottom_right() {
        let direction = directions[random.pick(0..directions.len())];
        for _ in 0..random.pick(run_lengths.clone()) {
            block = map.step(block, direction).unwrap_or(block);
            cells[map.offset(block)] = 1;
        }
    }
    square_map(side, cells)
}
