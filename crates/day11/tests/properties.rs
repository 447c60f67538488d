//! The library against `simple.rs`, whose every grid is remembered here.

use std::collections::HashMap;

use day11::{Cascade, Cycle, Fate, Grid, Method, OutOfSteps, Simulation, simple};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = Grid> {
    prop_oneof![(1..7usize, 1..7usize), Just((10, 10))].prop_flat_map(|(width, height)| {
        prop::collection::vec(0..10u8, width * height)
            .prop_map(move |c| Grid::new(width, c).unwrap())
    })
}

/// The grid after one step, and its flashes.
fn step(grid: &Grid) -> (Grid, u128) {
    let mut after = grid.clone();
    let flashes = simple::step(&mut after);
    (after, flashes as u128)
}

/// Every grid and running total until one comes back, and the step that it comes back from.
struct History {
    steps: Vec<(Grid, u128)>,
    start: usize,
}

impl History {
    fn new(input: &Grid) -> Self {
        let (mut seen, mut steps) = (HashMap::new(), vec![(input.clone(), 0)]);
        loop {
            let (grid, total) = steps.last().unwrap();
            if let Some(start) = seen.insert(grid.clone(), steps.len() - 1) {
                return Self { steps, start };
            }
            let (next, flashes) = step(grid);
            steps.push((next, total + flashes));
        }
    }

    fn length(&self) -> u64 {
        (self.steps.len() - 1 - self.start) as u64
    }

    fn fate(&self) -> Fate {
        let all_flash =
            |&step: &usize| self.steps[step].0.cells().iter().all(|&energy| energy == 0);
        let cycle = Cycle { start: self.start as u64, length: self.length() };
        (1..self.steps.len()).find(all_flash).map_or(Fate::Never(cycle), |s| Fate::InStep(s as u64))
    }

    fn after(&self, step: u64) -> (Grid, u128) {
        let laps = step.saturating_sub(self.start as u64) / self.length();
        let per_lap = self.steps.last().unwrap().1 - self.steps[self.start].1;
        let (grid, total) = &self.steps[(step - laps * self.length()) as usize];
        (grid.clone(), total + u128::from(laps) * per_lap)
    }
}

#[test]
fn long_work_reports_its_steps_in_order() {
    let grid =
        Grid::new(200, (0..40_000).map(|at: usize| (at * at % 97 % 10) as u8).collect()).unwrap();
    let mut reports = Vec::new();
    let simulation = Simulation::new(&grid, Method::Tuned).on_progress(|step| reports.push(step));
    simulation.max_steps(2000).fate();
    assert!(reports.len() >= 3 && reports.is_sorted() && reports[0] > 0, "{reports:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), ..Default::default() })]

    #[test]
    fn any_steps_in_any_order_and_then_the_fate(
        grid in grids(),
        steps in prop::collection::vec(prop_oneof![0..3u64, 0..3000u64, 0..=10u64.pow(18)], 0..4),
    ) {
        let history = History::new(&grid);
        for method in [Method::Tuned, Method::Plain] {
            let mut simulation = Simulation::new(&grid, method);
            for &step in &steps {
                simulation.go_to(step).unwrap();
                let reached = (simulation.grid(), simulation.total_flashes());
                prop_assert_eq!(reached, history.after(step));
            }
            prop_assert_eq!(simulation.fate(), history.fate());
        }
    }

    #[test]
    fn a_budget_gives_the_truth_or_says_that_it_ran_out(grid in grids(), budget in 0..600u64) {
        let truth = History::new(&grid).fate();
        let fate = Simulation::new(&grid, Method::Tuned).max_steps(budget).fate();
        let spent = Fate::Undecided(OutOfSteps { steps: budget });
        match truth {
            Fate::InStep(step) => prop_assert_eq!(fate, if step <= budget { truth } else { spent }),
            Fate::Never(Cycle { start, length }) if 3 * start.max(length) <= budget => {
                prop_assert_eq!(fate, truth);
            }
            _ => prop_assert!(fate == truth || fate == spent),
        }
    }

    #[test]
    fn both_answers_are_those_of_the_simple_solution(grid in grids()) {
        let answers = day11::solve_grid(&grid).unwrap();
        let part2 = if let Fate::InStep(step) = answers.part2 { Some(step as usize) } else { None };
        prop_assert_eq!(answers.part1, simple::part1(&grid) as u128);
        prop_assert_eq!(part2, simple::part2(&grid));
    }

    #[test]
    fn the_answers_survive_transposition(grid in grids()) {
        let solve = |grid: &Grid| day11::solve(&grid.to_string()).unwrap();
        prop_assert_eq!(solve(&grid), solve(&grid.transposed()));
    }

    #[test]
    fn the_waves_hold_each_flash_of_the_step_once(grid in grids()) {
        let (after, _) = step(&grid);
        let mut flashed: Vec<_> = Cascade::new(&grid).flat_map(|wave| wave.flashing).collect();
        flashed.sort_by_key(|&octopus| grid.offset(octopus));
        let at_zero: Vec<_> = after.positions().filter(|&at| after[at] == 0).collect();
        prop_assert_eq!(flashed, at_zero);
    }
}
