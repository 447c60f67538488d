//! What the options ask about a grid, as plain values.

use std::cell::{Cell, OnceCell};

use app::Progress;
use day11::{Fate, Grid, Method, OutOfSteps, Simulation};
use serde::Serialize;

use crate::options::Options;

/// Each result is worked out once, when it is first read. So part 1 can be printed while part 2 is
/// still to come, and a page solves only what was not printed.
pub struct Solution<'a> {
    pub grid: &'a Grid,
    pub options: &'a Options,
    part1: OnceCell<Result<Count, OutOfSteps>>,
    part2: OnceCell<Fate>,
    /// Part 2 goes on from where part 1 ended.
    left_off: Cell<Option<Simulation<'a>>>,
}

/// Part 1's answer.
pub struct Count {
    pub total: u128,
    /// The last step counted, if it is to be shown.
    pub shown: Option<Step>,
}

/// The cavern at the end of a step.
#[derive(Serialize)]
pub struct Step {
    pub step: u64,
    pub flashes: u64,
    pub total: u128,
    #[serde(serialize_with = "app::rows")]
    pub grid: Grid,
}

/// The results that the budget did not reach, by their keys in JSON, and the steps taken.
#[derive(Serialize)]
pub struct Undecided {
    keys: Vec<&'static str>,
    pub steps: u64,
}

impl<'a> Solution<'a> {
    pub fn new(grid: &'a Grid, options: &'a Options) -> Self {
        let (part1, part2, left_off) = Default::default();
        Self { grid, options, part1, part2, left_off }
    }

    /// Every step up to the checkpoint. There may be too many to hold.
    pub fn trace(&self) -> impl Iterator<Item = Step> {
        let mut simulation = Simulation::new(self.grid, Method::Tuned).max_steps(u64::MAX);
        (0..=self.options.checkpoint()).map(move |step| {
            simulation.go_to(step).expect("a trace has no budget to run out of");
            Step::of(&simulation)
        })
    }

    pub fn part1(&self) -> Result<&Count, OutOfSteps> {
        let count = self.part1.get_or_init(|| {
            let mut simulation = self.simulation(1);
            let count = simulation.go_to(self.options.checkpoint()).map(|()| Count {
                total: simulation.total_flashes(),
                shown: self.options.show.then(|| Step::of(&simulation)),
            });
            // Dropping the reporter takes its line off the terminal.
            self.left_off.set(Some(simulation.on_progress(|_| ())));
            count
        });
        count.as_ref().map_err(|&spent| spent)
    }

    pub fn part2(&self) -> Fate {
        // A page shows part 2 even if it was not asked for, but then it is not worth a long wait.
        let share = if self.options.args.wants(2) { 1 } else { 60 };
        *self.part2.get_or_init(|| self.simulation(share).fate())
    }

    pub fn undecided(&self) -> Option<Undecided> {
        let (args, mut keys, mut steps) = (&self.options.args, Vec::new(), 0);
        for (key, wanted) in [("show", self.options.show), ("part1", args.wants(1))] {
            if let Some(Err(spent)) = wanted.then(|| self.part1()) {
                keys.push(key);
                steps = spent.steps;
            }
        }
        if let Some(Fate::Undecided(spent)) = args.wants(2).then(|| self.part2()) {
            keys.push("part2");
            steps = spent.steps;
        }
        (!keys.is_empty()).then_some(Undecided { keys, steps })
    }

    /// Unless the options set a budget, it has one `share` of the default.
    fn simulation(&self, share: u64) -> Simulation<'a> {
        let Self { grid, options, .. } = *self;
        // A trace takes every step up to the checkpoint in any case.
        let traced = if options.trace { options.checkpoint() } else { 0 };
        let budget =
            options.max_steps.unwrap_or(Simulation::default_max_steps(grid) / share).max(traced);
        let progress = Progress::start();
        (self.left_off.take().unwrap_or_else(|| Simulation::new(grid, Method::Tuned)))
            .max_steps(budget)
            .on_progress(move |step| progress.show(|| format!("step {step} of at most {budget}")))
    }
}

impl Step {
    fn of(simulation: &Simulation) -> Self {
        let (flashes, total) = (simulation.flashes(), simulation.total_flashes());
        Self { step: simulation.step(), flashes, total, grid: simulation.grid() }
    }
}
