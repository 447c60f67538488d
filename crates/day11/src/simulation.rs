//! Steps in bulk: any step's grid and total, and the proof of whether all ever flash together.
//!
//! There are finitely many grids, so one comes back sooner or later. Brent's algorithm notices
//! in constant memory: keep one earlier grid as a mark, and move the mark up after twice as many
//! steps each time. Once a lap of the cycle is known, whole laps are skipped.

use std::fmt;

use common::Grid;
use fearless_simd::Level;

use crate::cavern::{Cavern, Method, Stop};

/// The step up to which part 1 counts flashes.
pub const CHECKPOINT: u64 = 100;

/// The grids that repeat for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The first step whose grid comes back. Step 0 is the input.
    pub start: u64,
    /// The least number of steps after which it does.
    pub length: u64,
}

/// The answer to part 2. It displays as the program prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The first step in which every octopus flashes.
    InStep(u64),
    /// The octopuses enter a cycle in which they never all flash.
    Never(Cycle),
    /// The budget ran out before either was shown.
    Undecided(OutOfSteps),
}

/// The budget of steps ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfSteps {
    /// The steps taken. In none of them did all flash.
    pub steps: u64,
}

/// A cavern that can be taken to any step.
///
/// ```
/// use day11::{Method, Simulation};
///
/// let grid = "03".parse()?;
/// let mut simulation = Simulation::new(&grid, Method::Tuned);
/// simulation.go_to(9_000_000_000_000)?;
/// assert_eq!(simulation.total_flashes(), 2_000_000_000_000);
/// assert_eq!(simulation.grid(), grid);
/// # Ok::<(), anyhow::Error>(())
/// ```
pub struct Simulation<'a> {
    input: &'a Grid,
    method: Method,
    level: Level,
    max_steps: u64,
    on_progress: Box<dyn FnMut(u64) + 'a>,
    now: Moment<'a>,
    /// The earlier moment that each new grid is compared with.
    mark: Moment<'a>,
    lap: Option<Lap>,
    in_step: Option<u64>,
    /// The work since progress was last reported.
    unreported: u64,
}

#[derive(Clone)]
struct Moment<'a> {
    cavern: Cavern<'a>,
    step: u64,
    total_flashes: u128,
}

/// Once round the cycle.
#[derive(Clone, Copy)]
struct Lap {
    steps: u64,
    flashes: u128,
}

/// In the units of [`Cavern::work_per_step`], which take under a nanosecond each.
const DEFAULT_WORK: u64 = 60_000_000_000;
const FIRST_WAIT: u64 = 500_000;
const WORK_PER_REPORT: u64 = 20_000_000;

impl<'a> Simulation<'a> {
    /// The budget that takes the tuned method up to about a minute to spend on `input`.
    pub fn default_max_steps(input: &Grid) -> u64 {
        DEFAULT_WORK / Cavern::work_per_step(input)
    }

    /// Starts at step 0, with the default budget.
    ///
    /// # Panics
    /// If a cell is no digit, which [`Grid::ensure_digits`] tells beforehand.
    pub fn new(input: &'a Grid, method: Method) -> Self {
        input.ensure_digits().expect("the energies must be digits");
        let now = Moment::first(input, method);
        Self {
            input,
            method,
            level: Level::new(),
            max_steps: Self::default_max_steps(input),
            on_progress: Box::new(|_| ()),
            mark: now.clone(),
            now,
            lap: None,
            in_step: None,
            unreported: 0,
        }
    }

    /// Sets the budget: the last step to take while no cycle is known.
    pub fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Has `report` called many times a second during long work, with the step that it is at.
    pub fn on_progress(self, report: impl FnMut(u64) + 'a) -> Self {
        Self { on_progress: Box::new(report), ..self }
    }

    /// The step that was taken last, or 0.
    pub fn step(&self) -> u64 {
        self.now.step
    }

    /// The energies after the current step. Past step 0, those at 0 have just flashed.
    pub fn grid(&self) -> Grid {
        let energies = self.now.cavern.energies(self.input);
        Grid::new(self.input.width(), energies).expect("a step leaves a digit in every cell")
    }

    /// The flashes in the current step.
    pub fn flashes(&self) -> u64 {
        let energies = self.now.cavern.energies(self.input);
        energies.iter().filter(|&&energy| energy == 0 && self.now.step > 0).count() as u64
    }

    /// The flashes in all steps up to the current one.
    pub fn total_flashes(&self) -> u128 {
        self.now.total_flashes
    }

    /// Goes to the end of `step`. Going back starts again from the input.
    ///
    /// # Errors
    /// If the budget ends before `step` with no cycle found. The first 100 steps are always taken.
    pub fn go_to(&mut self, step: u64) -> Result<(), OutOfSteps> {
        if step < self.now.step {
            self.now = Moment::first(self.input, self.method);
            (self.mark, self.lap, self.in_step) = (self.now.clone(), None, None);
        }
        self.search(step.min(self.max_steps.max(CHECKPOINT)));
        if self.now.step < step {
            let lap = self.lap.ok_or(OutOfSteps { steps: self.now.step })?;
            let laps = (step - self.now.step) / lap.steps;
            self.now.step += laps * lap.steps;
            self.now.total_flashes += u128::from(laps) * lap.flashes;
            self.run_to(step);
        }
        Ok(())
    }

    /// Goes on until all flash, a cycle is proven, or the budget runs out.
    pub fn fate(mut self) -> Fate {
        // Whole laps change no grid, and the proof below needs room to count in.
        if let Some(lap) = self.lap {
            self.now.step = self.mark.step + (self.now.step - self.mark.step) % lap.steps;
        }
        self.search(self.max_steps);
        match (self.in_step, self.lap) {
            (Some(step), _) => Fate::InStep(step),
            (None, Some(lap)) => Fate::Never(self.cycle(lap.steps)),
            (None, None) => Fate::Undecided(OutOfSteps { steps: self.now.step }),
        }
    }

    /// Takes steps up to `last`, or until a lap is known.
    fn search(&mut self, last: u64) {
        // Stopping to move the mark is dear beside a small step, so there the first wait is long.
        let first_wait =
            (FIRST_WAIT / Cavern::work_per_step(self.input)).min(self.max_steps / 8).max(1);
        while self.lap.is_none() && self.now.step < last {
            let due = self.mark.step.saturating_mul(2).max(first_wait);
            if self.now.step >= due {
                self.mark = self.now.clone();
                continue;
            }
            match self.run_towards(due.min(last)) {
                Some(Stop::InStep) => {
                    // From all zeros, everyone flashes together every tenth step.
                    self.in_step = Some(self.now.step);
                    self.lap = Some(Lap { steps: 10, flashes: self.input.cells().len() as u128 });
                }
                Some(Stop::AtMark) => {
                    let flashes = self.now.total_flashes - self.mark.total_flashes;
                    self.lap = Some(Lap { steps: self.now.step - self.mark.step, flashes });
                }
                None => {}
            }
        }
    }

    /// Two caverns that are whole laps apart first agree where the cycle starts.
    fn cycle(mut self, length: u64) -> Cycle {
        let lead = self.now.step.next_multiple_of(length);
        self.run_to(lead);
        let mut behind = Cavern::new(self.input, self.method);
        while behind != self.now.cavern {
            behind.run(self.level, 1, self.input.cells().len() as u64, None);
            self.run_to(self.now.step + 1);
        }
        Cycle { start: self.now.step - lead, length }
    }

    fn run_to(&mut self, step: u64) {
        while self.now.step < step {
            self.run_towards(step);
        }
    }

    fn run_towards(&mut self, step: u64) -> Option<Stop> {
        let octopuses = self.input.cells().len() as u64;
        let mark = self.lap.is_none().then_some(&self.mark.cavern);
        let run = self.now.cavern.run(self.level, step - self.now.step, octopuses, mark);
        self.now.step += run.steps;
        self.now.total_flashes += u128::from(run.flashes);

        self.unreported += run.steps * Cavern::work_per_step(self.input);
        if self.unreported >= WORK_PER_REPORT {
            self.unreported = 0;
            (self.on_progress)(self.now.step);
        }
        run.stop
    }
}

impl<'a> Moment<'a> {
    fn first(input: &'a Grid, method: Method) -> Self {
        Self { cavern: Cavern::new(input, method), step: 0, total_flashes: 0 }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::InStep(step) => write!(f, "{step}"),
            Self::Never(Cycle { start, length }) => {
                write!(f, "none (repeats every {length} steps from step {start})")
            }
            Self::Undecided(out_of_steps) => write!(f, "undecided ({out_of_steps})"),
        }
    }
}

impl fmt::Display for OutOfSteps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "not in step and no cycle found by step {}", self.steps)
    }
}

impl std::error::Error for OutOfSteps {}
