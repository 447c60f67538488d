//! Day 17 for `--test` and `--guess`: its mistakes, and the maps that show them.

pub mod catalogue;
mod maps;
pub mod model;
mod probes;

use crate::Direction::{Down, Left, Right, Up};
use crate::{Crucible, Grid, Method, Position, Search};
use app::Random;
use tester::{Ask, Case, Finding, Part, Puzzle, Suspect, Symptom};

const MISSES_ROUTES: &[&str] = &[
    "a state that leaves something out",
    "a visit that is marked too soon",
    "a guess of the rest that is too high",
    "a rule that is too strict",
];
const BREAKS_RULES: &[&str] = &["a route that breaks a rule", "heat that is not counted"];

pub struct Day17;

impl Puzzle for Day17 {
    fn day(&self) -> u8 {
        17
    }

    fn real_side(&self) -> usize {
        141
    }

    fn example(&self) -> Grid {
        crate::EXAMPLE.parse().expect("the worked example is a grid")
    }

    fn probe(&self, part: Part, only_side: Option<usize>, ask: Ask) -> Vec<Finding> {
        probes::probes(part, only_side, ask)
    }

    fn suspects(&self) -> Vec<Suspect> {
        catalogue::catalogue().suspects()
    }

    fn solve(&self, map: &Grid, part: Part) -> anyhow::Result<Option<u64>> {
        Search::new(map, [Crucible::ORDINARY, Crucible::ULTRA][part], Method::Sweep).heat_loss()
    }

    fn is_fair(&self, map: &Grid) -> bool {
        // One block has both answers, but no route.
        !map.cells().contains(&0) && map.width() > 1
    }

    fn first_grids(&self, side: usize) -> Vec<Grid> {
        probes::first_grids(side)
    }

    fn offset(&self, part: Part, errors: &[Option<i128>]) -> Option<i128> {
        let pair = [&errors[..2], &errors[2..]][part];
        if pair[0] == pair[1] { pair[0] } else { None }
    }

    fn answer_words(&self) -> &'static [&'static str] {
        &["answer", "result", "solution", "heat", "loss", "cost", "shortest"]
    }

    fn random_grid(&self, random: &mut Random, side: usize) -> Grid {
        random_grid(random, side)
    }

    fn max_model_cells(&self) -> usize {
        160 * 160
    }

    fn usual_causes(&self, _part: Part, symptom: Symptom) -> &'static [&'static str] {
        match symptom {
            Symptom::TooHigh => MISSES_ROUTES,
            Symptom::TooLow => BREAKS_RULES,
            _ => &[],
        }
    }

    fn how_to_look_closer(&self, part: Part, _case: &Case) -> String {
        format!(
            "Save the map as grid.txt, and compare your route with:\n  day17 grid.txt --part {part} --show"
        )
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
