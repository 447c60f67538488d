//! Day 17 for `--test` and `--guess`: its mistakes, and the maps that show them.
//!
//! The `probes` put questions to a solver, on `maps` that a `layout` completes. Their findings name
//! a mistake of the `catalogue`, and its usual `causes`. The `model` is a solver that can make each
//! mistake.

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

pub mod catalogue;
mod causes;
mod layout;
mod maps;
pub mod model;
pub mod notation;
mod probes;
mod random;

use std::ops::Range;

use app::Random;
use indoc::formatdoc;
use itertools::Itertools;
use tester::{Ask, Case, Causes, Finding, Part, Puzzle, Solve, Suspect, Symptom};

use common::Grid;
use layout::Layout;

/// The middle 12 of the 25 blocks that a plain route has at the example's size.
const MIDDLE_OF_ROUTE: Range<usize> = 6..18;

const EXAMPLE: &str = "2413432311323\n3215453535623\n3255245654254\n3446585845452\n\
    4546657867536\n1438598798454\n4457876987766\n3637877979653\n4654967986887\n\
    4564679986453\n1224686865563\n2546548887735\n4322674655533";

pub struct Day17 {
    pub solve: Solve,
    pub real_side: usize,
}

impl Puzzle for Day17 {
    fn day(&self) -> u8 {
        17
    }

    fn example(&self) -> Grid {
        EXAMPLE.parse().expect("the worked example is a grid")
    }

    fn real_side(&self) -> usize {
        self.real_side
    }

    fn solve(&self, map: &Grid, part: Part) -> anyhow::Result<Option<u64>> {
        (self.solve)(map, part)
    }

    fn is_fair(&self, map: &Grid) -> bool {
        // A map of one block has both answers, but no route.
        !map.cells().contains(&0) && map.width() > 1
    }

    /// A pair of maps for part 1, and then a pair for part 2.
    fn first_grids(&self, side: usize) -> Vec<Grid> {
        Part::BOTH.map(|part| first_pair(Layout::usual(part, Some(side)))).concat()
    }

    fn probe(&self, part: Part, only_side: Option<usize>, ask: Ask) -> Vec<Finding> {
        probes::probe(part, only_side, ask)
    }

    fn random_grid(&self, random: &mut Random, side: usize) -> Grid {
        random::map(random, side)
    }

    fn suspects(&self) -> Vec<Suspect> {
        catalogue::catalogue().suspects()
    }

    fn max_model_cells(&self) -> usize {
        // This leaves some room above a real input's 141x141.
        160 * 160
    }

    fn possible_causes(&self, symptom: Symptom) -> Causes {
        causes::of_symptom(symptom)
    }

    fn how_to_look_closer(&self, part: Part, case: &Case) -> String {
        let map = case.grid.to_string();
        let save = if cfg!(windows) {
            let rows = map.lines().map(|row| format!("'{row}'")).join(",");
            format!("in PowerShell:\n  Set-Content small-map.txt {rows}")
        } else {
            format!("as a file:\n  printf '%s\\n' {} > small-map.txt", map.lines().join(" "))
        };
        formatdoc! {"
            To look closer, save this map {save}
            Run your solver on it, and have it print its route's moves or states. Then check those:
              day17 small-map.txt --part {part} --check \"YOUR ROUTE\""
        }
    }
}

/// The first map has a plain route that starts rightwards, and one that starts downwards. The
/// second has more heat in the middle of both, so that a solver's number must rise with the answer.
///
/// ```text
/// 1 1 1 9 9      1 1 1 9 9
/// 1 9 1 9 9      1 9 2 9 9
/// 1 1 1 1 1      1 2 2 2 1
/// 9 9 1 9 1      9 9 2 9 1
/// 9 9 1 1 1      9 9 1 1 1
/// ```
fn first_pair(layout: Layout) -> [Grid; 2] {
    let rightwards = layout.plain_route();
    let downwards = rightwards.transposed();
    let both = rightwards.with_ones_along(&downwards.route);
    let raised = both
        .with_heat(&rightwards.blocks()[MIDDLE_OF_ROUTE], 2)
        .with_heat(&downwards.blocks()[MIDDLE_OF_ROUTE], 2);
    [both.map, raised.map]
}
