//! Day 11 for `--test` and `--guess`: its mistakes, and the grids that show them.

pub mod catalogue;
mod counting;
mod grids;
pub mod model;
pub mod printed;
mod probes;

use crate::{CHECKPOINT, Fate, Grid, Method, Simulation};
use anyhow::{Result, bail};
use tester::{Ask, Case, Finding, Part, Puzzle, Steps, Suspect, Symptom, WrongStep};

use grids::{EARLY, LATE, example, level};
use model::LAST_STEP;
use printed::Origin;

const TOO_MANY: &[&str] = &[
    "an octopus that gains energy after its flash",
    "an octopus that flashes twice in a step",
    "a flash at 9",
];
const TOO_FEW: &[&str] = &[
    "a cascade that ends too soon",
    "a neighbour that is left out",
    "a test for exactly 10 that an energy can jump past",
];

pub struct Day11;

impl Puzzle for Day11 {
    fn day(&self) -> u8 {
        11
    }

    fn real_side(&self) -> usize {
        10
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

    fn first_grids(&self, _side: usize) -> Vec<Grid> {
        vec![level(9), level(1), example()]
    }

    fn answer_words(&self) -> &'static [&'static str] {
        &["answer", "result", "solution", "flash"]
    }

    fn random_grid(&self, random: &mut app::Random, side: usize) -> Grid {
        grids::random(random, side)
    }

    fn max_model_cells(&self) -> usize {
        printed::MAX_MODEL_CELLS
    }

    fn usual_causes(&self, part: Part, symptom: Symptom) -> &'static [&'static str] {
        match (part, symptom) {
            (Part::One, Symptom::TooHigh) => TOO_MANY,
            (Part::One, Symptom::TooLow) => TOO_FEW,
            _ => &[],
        }
    }

    fn how_to_look_closer(&self, part: Part, case: &Case) -> String {
        let steps = [CHECKPOINT, case.answers[part]][part];
        format!(
            "Save the grid as grid.txt, and compare your steps with:\n  day11 grid.txt --part {part} --trace --steps {steps}"
        )
    }

    fn check_steps(&self, printed: &str, starts: &[Grid]) -> Option<Steps> {
        let check = printed::check(printed, starts);
        let run = check.main_run()?;
        // The run's own start may have its rows and columns swapped.
        let start = match run.origin {
            Origin::Given(index) => starts[index].clone(),
            _ => run.start.clone(),
        };
        let described = |mistake| (mistake, catalogue::does(mistake).to_owned());
        let wrong = run.wrong.as_ref().map(|wrong| WrongStep {
            step: wrong.step as u64,
            explanation: wrong.explanation(&str::to_owned),
            mistakes: run.mistakes().into_iter().map(described).collect(),
        });
        Some(Steps { start, last_right: run.last_right as u64, wrong })
    }

    fn solve(&self, grid: &Grid, part: Part) -> Result<Option<u64>> {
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

    fn is_fair(&self, grid: &Grid) -> bool {
        let fate = || Simulation::new(grid, Method::Tuned).max_steps(LAST_STEP).fate();
        grid.width() == 10 && matches!(fate(), Fate::InStep(_))
    }

    fn unlike_real(&self, case: &Case) -> Option<&'static str> {
        match case.answers[Part::Two] {
            ..=CHECKPOINT => Some(EARLY),
            1000.. => Some(LATE),
            _ => None,
        }
    }

    /// A fault within a step spoils the example, and one in counting often spoils the level grids.
    fn offset(&self, part: Part, errors: &[Option<i128>]) -> Option<i128> {
        let &[nines, ones, example] = errors else { return None };
        match part {
            // One step more or less is at most 100 flashes.
            Part::One => (ones == Some(0) || example.is_some_and(|it| it.abs() < 100)).then_some(0),
            Part::Two => {
                let on_example = example.filter(|it| it.abs() <= 1 || (it + 100).abs() <= 1);
                on_example.or(nines.filter(|_| nines == ones))
            }
        }
    }
}
