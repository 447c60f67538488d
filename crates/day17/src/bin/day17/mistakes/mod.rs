//! Day 17 for `--test` and `--guess`: its mistakes, and the maps that show them.

mod catalogue;
mod maps;
mod model;
mod probes;

use app::Random;
use day17::Direction::{Down, Left, Right, Up};
use day17::{Crucible, Grid, Method, Position, Search};
use tester::{Part, Puzzle};

use crate::options::DAY;

const MISSES_ROUTES: &str = "So it misses routes. The usual causes are a state that leaves \
    something out, a visit that is marked too soon, a guess of the rest that is too high, and a \
    rule that is too strict";
const BREAKS_RULES: &str = "So it takes routes that break a rule, or loses count of heat. Print \
    its route, and pass that to --check";

pub fn puzzle() -> Puzzle {
    Puzzle {
        day: DAY,
        example: day17::EXAMPLE,
        sides: [maps::SIDE, 141],
        solve: |map, part| {
            Search::new(map, [Crucible::ORDINARY, Crucible::ULTRA][part], Method::Sweep).heat_loss()
        },
        // One block has both answers, but no route.
        is_fair: |grid| !grid.cells().contains(&0) && grid.width() > 1,
        unlike_real: |_| None,
        first_grids: probes::first_grids,
        follows: |part, errors| {
            let pair = [&errors[..2], &errors[2..]][part];
            pair[0].filter(|_| pair[0] == pair[1])
        },
        answer_words: &["answer", "result", "solution", "heat", "loss", "cost", "shortest"],
        probes: probes::probes,
        random_grid,
        suspects: catalogue::catalogue().suspects(),
        max_model_cells: 160 * 160,
        working: |part: Part, _| format!("--part {} --show", part.number()),
        if_too_high: [MISSES_ROUTES; 2],
        if_too_low: [BREAKS_RULES; 2],
    }
}

/// A large one is like a real input, with the most heat in its middle.
fn random_grid(random: &mut Random, side: usize) -> Grid {
    let is_large = side > maps::SIDE;
    if !is_large && random.pick(0..3) == 0 {
        return with_trail(random, side);
    }
    let usual = [1..10, 1..10, 1..4, 3..10][random.pick(0..4)].clone();
    let heat = |at: usize| {
        let to_edge = [at % side, at / side].map(|it| it.min(side - 1 - it));
        let least = 1 + 6 * (to_edge[0] + to_edge[1]) / side;
        random.pick(if is_large { least..least + 5 } else { usual.clone() }).min(9) as u8
    };
    Grid::new(side, (0..side * side).map(heat).collect()).expect("these are digits")
}

/// A hot map with a cool trail across it. The trail keeps no rules, so it tempts a solver to break
/// one.
fn with_trail(random: &mut Random, side: usize) -> Grid {
    let mut cells: Vec<_> = (0..side * side).map(|_| random.pick(7..12).min(9) as u8).collect();
    let map = Grid::new(side, cells.clone()).expect("these are digits");
    let (runs, mut at) = ([1..5, 3..8, 3..13][random.pick(0..3)].clone(), Position::new(0, 0));
    let ways = [Right, Right, Down, Down, Left, Up];
    while map.offset(at) + 1 < cells.len() {
        let direction = ways[random.pick(0..ways.len())];
        for _ in 0..random.pick(runs.clone()) {
            at = map.step(at, direction).unwrap_or(at);
            cells[map.offset(at)] = 1;
        }
    }
    Grid::new(side, cells).expect("these are digits")
}

#[cfg(test)]
mod tests;
#[cfg(test)]
#[path = "../../../../tests/solver/verdicts.rs"]
mod verdicts;
