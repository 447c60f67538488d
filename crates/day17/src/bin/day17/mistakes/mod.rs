//! Day 17 for `--test` and `--guess`: its mistakes, and the maps that show them.

mod catalogue;
mod model;

use app::Random;
use day17::Direction::{Down, Left, Right, Up};
use day17::{Crucible, Grid, Method, Position, Search};
use tester::{Part, Puzzle};

use crate::options::DAY;
use model::Rules;

const MISSES_ROUTES: &str = "So it misses routes. The usual causes are a state that leaves \
    something out, a visit that is marked too soon, a guess of the rest that is too high, and a \
    rule that is too strict";
const BREAKS_RULES: &str = "So it takes routes that break a rule, or loses count of heat. Print \
    its route, and pass that to --check";

pub fn puzzle() -> Puzzle {
    Puzzle {
        day: DAY,
        examples: &[day17::EXAMPLE],
        solve: |map, part| {
            Search::new(map, [Crucible::ORDINARY, Crucible::ULTRA][part], Method::Sweep).heat_loss()
        },
        // One block has both answers, but no route.
        is_fair: |case| !case.grid.cells().contains(&0) && case.grid.width() > 1,
        oddity: |_| None,
        everyday: (everyday, 48),
        tricky,
        plain_digits: &[1, 9],
        suspects: catalogue::catalogue().suspects(Rules::right, Rules::solve),
        max_guess_cells: 160 * 160,
        working: |part: Part, _| format!("--part {} --show", part.number()),
        if_too_high: [MISSES_ROUTES; 2],
        if_too_low: [BREAKS_RULES; 2],
    }
}

/// Some solvers need room for a run of 10 from the start, so no map is under 12x12.
fn everyday(random: &mut Random) -> Grid {
    if random.pick(0..3) == 0 {
        return tricky(random);
    }
    let side = [12, 12, 13, 13, 14, 18][random.pick(0..6)];
    let heat = [1..10, 1..10, 1..4, 3..10, 6..10][random.pick(0..5)].clone();
    let cells = (0..side * side).map(|_| random.pick(heat.clone()) as u8).collect();
    Grid::new(side, cells).expect("these are digits")
}

/// A hot map with a cool trail across it. The trail keeps no rules, so it tempts a solver to break
/// one.
fn tricky(random: &mut Random) -> Grid {
    let side = random.pick(12..15);
    let mut cells = Vec::from_iter((0..side * side).map(|_| random.pick(7..12).min(9) as u8));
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
mod tests {
    use tester::{all_grids, table};

    use super::*;

    #[test]
    fn the_model_is_right_without_a_switch_and_each_switch_shows_on_two_grids() {
        let puzzle = puzzle();
        let cases = all_grids(&puzzle);
        for part in Part::BOTH {
            for case in &cases {
                assert_eq!(Rules::right(part).solve(&case.grid), Some(case.answers[part]));
            }
            for suspect in puzzle.suspects(part, 1) {
                let mut shown = cases.iter().filter(|case| suspect.is_wrong_on(case));
                assert!(shown.nth(1).is_some(), "{part:?}: {}", suspect.mistakes[0].1);
            }
        }
    }

    #[test]
    fn the_docs_table_is_the_catalogue() {
        let (docs, table) =
            (std::fs::read_to_string("../../docs/day17.md").unwrap(), table(&puzzle()));
        assert!(docs.contains(&format!("\n\n{table}\n")), "the table should be:\n{table}");
    }
}
