//! What a day tells the tester: its grids, its answers, its probes and its model's mistakes.

use std::ops::Index;

use anyhow::Result;
use app::Random;
use common::Grid;

use crate::probe::{Ask, Finding, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    One,
    Two,
}

pub struct Puzzle {
    pub day: u8,
    pub example: &'static str,
    /// The side of the worked example, and that of a real input.
    pub sides: [usize; 2],
    /// The right answer, or `None` where there is none.
    pub solve: fn(&Grid, Part) -> Result<Option<u64>>,
    /// Whether a square grid is like the puzzle's. Only those can fail a solver.
    pub is_fair: fn(&Grid) -> bool,
    /// How a fair grid differs from every real input, if it does.
    pub unlike_real: fn(&Case) -> Option<&'static str>,
    /// Grids of a given side that are so plain that even a broken solver is right or nearly so.
    pub first_grids: fn(usize) -> Vec<Grid>,
    /// Takes a printed number less the part's answer, for each of the first grids. If the number
    /// follows the answer, gives how far it is off.
    pub follows: fn(Part, &[Option<i128>]) -> Option<i128>,
    /// Words with which solvers print an answer.
    pub answer_words: &'static [&'static str],
    /// Asks about each rule. A side is given if the solver works only at that.
    pub probes: fn(Part, Option<usize>, Ask) -> Vec<Finding>,
    /// Makes a grid of a given side, for a solver that passes the probes.
    pub random_grid: fn(&mut Random, usize) -> Grid,
    pub suspects: Vec<Suspect>,
    /// The largest input on which they can all be tried in a second.
    pub max_model_cells: usize,
    /// The options that show the working for a part and its answer.
    pub working: fn(Part, u64) -> String,
    /// What to look at when no probe names the mistake, and the number is too high, or too low.
    pub if_too_high: [&'static str; 2],
    pub if_too_low: [&'static str; 2],
}

/// A fair grid and its answers.
#[derive(Clone)]
pub struct Case {
    pub grid: Grid,
    pub answers: [u64; 2],
}

type Solve = dyn Fn(&Grid) -> Option<u64> + Sync;

/// The day's model of a solver, with one mistake switched on.
pub struct Suspect {
    pub part: Part,
    pub mistake: Mistake,
    pub solve: Box<Solve>,
}

impl Puzzle {
    /// `None` if the grid is not fair.
    pub fn case(&self, grid: &Grid) -> Option<Case> {
        // This comes first, since another day's input in the user's project can take a minute.
        if grid.width() != grid.height() || !(self.is_fair)(grid) {
            return None;
        }
        let answer = |part| (self.solve)(grid, part).ok().flatten();
        Some(Case { answers: [answer(Part::One)?, answer(Part::Two)?], grid: grid.clone() })
    }

    pub fn example(&self) -> Grid {
        self.example.parse().expect("the worked example is a grid")
    }

    /// What the probes find in a suspect.
    pub fn convict(&self, suspect: &Suspect) -> Option<Finding> {
        let findings = (self.probes)(suspect.part, None, &mut |grid| (suspect.solve)(grid).into());
        findings.into_iter().find(|finding| finding.mistake == Some(suspect.mistake))
    }
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        [Self::Two, Self::One][self]
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl<T> Index<Part> for [T; 2] {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        &self[part as usize]
    }
}
