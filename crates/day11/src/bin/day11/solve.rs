//! Solving what the options ask about a grid. The results are plain values.

use app::Progress;
use day11::{Fate, Grid, Method, OutOfSteps, Simulation};

use crate::options::Options;

/// A page shows part 2 even if it was not asked for. Then it gets a sixtieth of the default budget,
/// which is about a second.
const UNASKED_SHARE: u64 = 60;

/// A part that was not solved is `None`.
#[derive(Default)]
pub struct Solution {
    pub part1: Option<Part1>,
    pub part2: Option<Fate>,
}

pub type Part1 = Result<Count, OutOfSteps>;

pub struct Count {
    pub total: u128,
    /// The last step counted, if it is to be shown.
    pub shown: Option<Step>,
}

/// The cavern at the end of a step.
pub struct Step {
    pub step: u64,
    pub flashes: u64,
    pub total: u128,
    pub grid: Grid,
}

/// The results that the budget did not reach, by their keys in JSON, and the steps taken.
pub struct Undecided {
    pub keys: Vec<&'static str>,
    pub steps: u64,
}

pub struct Solver<'a> {
    grid: &'a Grid,
    options: &'a Options,
    /// Part 2 goes on from where part 1 ended.
    left_off: Option<Simulation<'a>>,
}

impl<'a> Solver<'a> {
    pub fn new(grid: &'a Grid, options: &'a Options) -> Self {
        Self { grid, options, left_off: None }
    }

    /// Every step up to the checkpoint. There may be too many to hold.
    pub fn trace(&self) -> impl Iterator<Item = Step> {
        let mut simulation = Simulation::new(self.grid, Method::Tuned).max_steps(u64::MAX);
        (0..=self.options.checkpoint()).map(move |step| {
            simulation.go_to(step).expect("a trace has no budget to run out of");
            Step::of(&simulation)
        })
    }

    pub fn part1(&mut self) -> Part1 {
        let mut simulation = self.simulation(1);
        let count = simulation.go_to(self.options.checkpoint()).map(|()| Count {
            total: simulation.total_flashes(),
            shown: self.options.show.then(|| Step::of(&simulation)),
        });
        // Dropping the reporter takes its line off the terminal.
        self.left_off = Some(simulation.on_progress(|_| ()));
        count
    }

    pub fn part2(&mut self) -> Fate {
        let share = if self.options.args.wants(2) { 1 } else { UNASKED_SHARE };
        self.simulation(share).fate()
    }

    /// Unless the options set a budget, it has one `share` of the default.
    fn simulation(&mut self, share: u64) -> Simulation<'a> {
        let Self { grid, options, .. } = *self;
        // A trace takes every step up to the checkpoint in any case.
        let traced = if options.trace { options.checkpoint() } else { 0 };
        let budget =
            options.max_steps.unwrap_or(Simulation::default_max_steps(grid) / share).max(traced);
        let progress = Progress::start();
        let simulation =
            self.left_off.take().unwrap_or_else(|| Simulation::new(grid, Method::Tuned));
        simulation
            .max_steps(budget)
            .on_progress(move |step| progress.show(|| format!("step {step} of at most {budget}")))
    }
}

impl Solution {
    pub fn undecided(&self, options: &Options) -> Option<Undecided> {
        let mut keys = Vec::new();
        let mut steps = 0;
        if let Some(Err(spent)) = self.part1 {
            keys.extend(options.show.then_some("show"));
            keys.extend(options.args.wants(1).then_some("part1"));
            steps = spent.steps;
        }
        if let Some(Fate::Undecided(spent)) = self.part2 {
            keys.push("part2");
            steps = spent.steps;
        }
        (!keys.is_empty()).then_some(Undecided { keys, steps })
    }
}

impl Step {
    fn of(simulation: &Simulation) -> Self {
        let (flashes, total) = (simulation.flashes(), simulation.total_flashes());
        Self { step: simulation.step(), flashes, total, grid: simulation.grid() }
    }
}
