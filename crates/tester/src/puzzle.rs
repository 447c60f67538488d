//! What a day tells the tester: its grids, its answers, its probes and its usual mistakes.

use anyhow::Result;
use app::Random;
use common::Grid;

use crate::catalogue::Suspect;
use crate::finding::{Ask, Causes, Finding, Mistake, Reply};
use crate::part::Part;

/// A grid with a longer side is large: it is too wide to print beside its route, and a solver may
/// need far longer for it than for a probe.
pub const LARGE: usize = 32;

/// A day's own solver: a part's answer, or `None` where there is none. The day's program hands it
/// over, since the day depends on the tester.
pub type Solve = fn(&Grid, Part) -> Result<Option<u64>>;

pub trait Puzzle {
    fn day(&self) -> u8;

    /// The worked example, which has both answers.
    fn example(&self) -> Grid;

    /// The side of a real input.
    fn real_side(&self) -> usize;

    /// The right answer, or `None` where there is none.
    fn solve(&self, grid: &Grid, part: Part) -> Result<Option<u64>>;

    /// Whether a square grid is like the puzzle's. Only those can fail a solver.
    fn is_fair(&self, grid: &Grid) -> bool;

    /// How a fair grid differs from every real input, if it does.
    fn unlike_real(&self, _case: &Case) -> Option<&'static str> {
        None
    }

    /// Grids of a given side that are so plain that even a broken solver is right or nearly so.
    /// The last is the most like a real input.
    fn first_grids(&self, side: usize) -> Vec<Grid>;

    /// Asks about each rule. `only_side` is given if the solver works only on grids of that side.
    fn probe(&self, part: Part, only_side: Option<usize>, ask: Ask) -> Vec<Finding>;

    /// Makes a grid of a given side, for a solver that passes the probes.
    fn random_grid(&self, random: &mut Random, side: usize) -> Grid;

    /// The day's model of a solver, with each mistake switched on in turn.
    fn suspects(&self) -> Vec<Suspect>;

    /// The largest input on which all the suspects can be tried in a second or two.
    fn max_model_cells(&self) -> usize;

    /// What could lie behind a symptom that no probe explains.
    fn possible_causes(&self, _symptom: Symptom) -> Causes {
        &[]
    }

    /// How to look for a bug that has no name, as lines of sentences and indented commands. The
    /// solver is wrong on the `case`, which is small.
    fn how_to_look_closer(&self, part: Part, case: &Case) -> String;

    /// For a puzzle that goes by steps, which a solver may print.
    fn stepwise(&self) -> Option<&dyn Stepwise> {
        None
    }

    /// The grid with its answers, or `None` if it is not fair.
    fn case(&self, grid: &Grid) -> Option<Case> {
        // This comes first, since another day's input in the user's project can take a minute.
        if grid.width() != grid.height() || !self.is_fair(grid) {
            return None;
        }
        let answer = |part| self.solve(grid, part).ok().flatten();
        Some(Case { answers: [answer(Part::One)?, answer(Part::Two)?], grid: grid.clone() })
    }

    fn example_answers(&self) -> [u64; 2] {
        self.case(&self.example()).expect("the worked example is fair").answers
    }

    /// The finding that the probes give for a suspect.
    fn convict(&self, suspect: &Suspect) -> Option<Finding> {
        let findings = self.probe(suspect.part, None, &mut |grid| (suspect.solve)(grid).into());
        findings.into_iter().find(|finding| finding.mistake == Some(suspect.mistake))
    }
}

pub trait Stepwise {
    /// Compares the grids that a solver `printed` with the right ones. The run may have begun from
    /// one of the `starts`, or from a grid of its own. `None` if no step can be read.
    fn steps(&self, printed: &str, starts: &[Grid]) -> Option<Steps>;

    /// The example with which the puzzle explains a step.
    fn small_example(&self) -> Grid;

    /// Grids on which little happens in the first step, the simplest first.
    fn simple_grids(&self) -> Vec<Grid>;

    /// The solver printed the steps of the `case` rightly up to `last_right`, and no wrong one. Yet
    /// its `reply` is not the answer. Says what that proves, if anything.
    fn explain_count(
        &self,
        part: Part,
        case: &Case,
        last_right: u64,
        reply: Reply,
    ) -> Option<Finding>;
}

/// A fair grid and its answers.
#[derive(Clone)]
pub struct Case {
    pub grid: Grid,
    pub answers: [u64; 2],
}

/// How a solver goes wrong, as far as its numbers alone tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    TooHigh,
    TooLow,
    /// It is too high on some grids, and too low on others.
    TooHighAndLow,
    /// It is right on the small grids, and wrong on one of a real input's size.
    WrongWhenLarge,
    /// It runs out of time, though it has answered on easier or smaller grids.
    TooSlow,
    /// It runs out of time even on the plainest grids.
    NeverEnds,
}

/// What the grids that one run printed show.
#[derive(Clone)]
pub struct Steps {
    /// The grid that the run began from.
    pub start: Grid,
    /// The last step that is known to be right, or 0.
    pub last_right: u64,
    pub wrong: Option<WrongStep>,
}

/// The first step after which a solver's grid is not the right one.
#[derive(Clone)]
pub struct WrongStep {
    pub step: u64,
    /// The grid before, the solver's and the right one side by side, and then one octopus in words.
    pub explanation: String,
    /// The mistakes that give just that grid.
    pub mistakes: Vec<Mistake>,
}
