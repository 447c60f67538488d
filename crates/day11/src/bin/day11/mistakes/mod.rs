//! Day 11 for `--test` and `--guess`: its mistakes, and the grids that show them.

mod catalogue;
mod model;

use anyhow::{Result, bail};
use app::Random;
use day11::{CHECKPOINT, Fate, Grid, Method, Simulation};
use tester::{Case, Part, Puzzle};

use crate::options::DAY;
use model::{LAST_STEP, Rules};

/// This falls in step about as late as any real input does.
const SLOW: &str = "4112448814\n4334171166\n7657113185\n2118168181\n1361813573\n\
                    3431324484\n5187581276\n1737158761\n7713761118\n1134512613";
/// One random grid in 25,000 takes over 1000 steps to fall in step, as these two do.
const LATE: &str = "6621882888\n2276148461\n7464182127\n6163773222\n4512563265\n\
                    8867643225\n2357716273\n4536874665\n5131532857\n7451464671";
const LATER: &str = "8333272411\n6764682275\n4248762156\n6312532348\n5428221528\n\
                     2344476245\n2726486783\n8611563575\n5134678164\n6264666844";

const TOO_MANY: &str = "The usual causes are an octopus that gains energy after its flash, \
    flashes twice in a step, or flashes at 9";
const TOO_FEW: &str = "The usual causes are a cascade that ends too soon, a neighbour that is \
    left out, and a test for exactly 10 that an energy can jump past";
const COMPARE: &str = "Print its grid after each step, and compare that with the working";

pub fn puzzle() -> Puzzle {
    Puzzle {
        day: DAY,
        examples: &[day11::EXAMPLE, SLOW, LATE, LATER],
        solve,
        is_fair: |case| case.grid.width() == 10 && case.answers[Part::Two] <= LAST_STEP,
        oddity,
        everyday: (everyday, 24),
        tricky: any,
        plain_digits: &[1],
        suspects: catalogue::catalogue().suspects(Rules::right, Rules::solve),
        max_guess_cells: 20 * 20,
        working: |part, answer| {
            format!("--part {} --trace --steps {}", part.number(), [CHECKPOINT, answer][part])
        },
        if_too_high: [TOO_MANY, COMPARE],
        if_too_low: [TOO_FEW, COMPARE],
    }
}

fn solve(grid: &Grid, part: Part) -> Result<Option<u64>> {
    let mut simulation = Simulation::new(grid, Method::Tuned);
    if part == Part::One {
        simulation.go_to(CHECKPOINT)?;
        return Ok(Some(simulation.total_flashes().try_into()?));
    }
    match simulation.fate() {
        Fate::InStep(step) => Ok(Some(step)),
        Fate::Never(_) => Ok(None),
        undecided @ Fate::Undecided(_) => bail!("part 2 is {undecided}"),
    }
}

fn oddity(case: &Case) -> Option<&'static str> {
    match case.answers[Part::Two] {
        ..=CHECKPOINT => Some("this grid falls in step by step 100, and real ones never do"),
        1000.. => Some("this grid takes 1000 steps or more, and real ones take up to about 800"),
        _ => None,
    }
}

/// Half are grids that take as long as real inputs do. The others are level but for a few
/// octopuses, and fall in step so soon that even a solver with a broken cascade comes to an end.
fn everyday(random: &mut Random) -> Grid {
    if random.pick(0..2) == 0 {
        let mut cells = vec![random.pick(1..9) as u8; 100];
        for _ in 0..random.pick(1..12) {
            cells[random.pick(0..100)] = random.pick(1..9) as u8;
        }
        return Grid::new(10, cells).expect("these are digits");
    }
    loop {
        let grid = any(random);
        if let Fate::InStep(150..) = Simulation::new(&grid, Method::Tuned).max_steps(500).fate() {
            return grid;
        }
    }
}

/// Real inputs have energies from 1 to 8.
fn any(random: &mut Random) -> Grid {
    let cells = (0..100).map(|_| random.pick(1..9) as u8).collect();
    Grid::new(10, cells).expect("these are digits")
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
        // A reader learns more from a tiny grid than from one like the puzzle's.
        let is_fair = |case: &Case| case.answers[Part::Two] <= LAST_STEP;
        let table = table(&Puzzle { is_fair, oddity: |_| None, ..puzzle() });
        let docs = std::fs::read_to_string("../../docs/day11.md").unwrap();
        assert!(docs.contains(&format!("\n\n{table}\n")), "the table should be:\n{table}");
    }
}
