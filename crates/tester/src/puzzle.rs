//! What a day tells the trial: its grids, its answers, and its catalogue of mistakes.

use std::ops::Index;

use anyhow::Result;
use app::Random;
use common::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    One,
    Two,
}

pub struct Puzzle {
    pub day: u8,
    /// The worked example, and then any grids of a kind too rare to draw.
    pub examples: &'static [&'static str],
    /// The right answer, or `None` where there is none.
    pub solve: fn(&Grid, Part) -> Result<Option<u64>>,
    /// Whether a square grid with two answers is like the puzzle's. Only those can fail a solver.
    pub is_fair: fn(&Case) -> bool,
    /// How a fair grid differs from every real input, if it does.
    pub oddity: fn(&Case) -> Option<&'static str>,
    /// Makes an everyday grid, and how many of those are tried.
    pub everyday: (fn(&mut Random) -> Grid, usize),
    /// Makes a grid on which rare mistakes often show.
    pub tricky: fn(&mut Random) -> Grid,
    /// The digits that a grid is simplified to, the simplest first.
    pub plain_digits: &'static [u8],
    /// From the day's catalogue of mistakes.
    pub suspects: Vec<Suspect>,
    /// The largest input on which they can all be tried in a second.
    pub max_guess_cells: usize,
    /// The options that show the working for a part and its answer.
    pub working: fn(Part, u64) -> String,
    /// What to look at when no suspect fits, and the solver is always too high, or too low.
    pub if_too_high: [&'static str; 2],
    pub if_too_low: [&'static str; 2],
}

/// A fair grid and its answers.
#[derive(Clone)]
pub struct Case {
    pub grid: Grid,
    pub answers: [u64; 2],
}

pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What to change.
    pub fix: &'static str,
    /// Whether its numbers depend on how a solver breaks ties, so that no model gives them all.
    pub depends_on_ties: bool,
}

type Solve = dyn Fn(&Grid) -> Option<u64> + Sync;

/// A wrong solver of one part.
pub struct Suspect {
    pub part: Part,
    /// One mistake or two, each with what the solver does.
    pub mistakes: Vec<(&'static Mistake, String)>,
    pub solve: Box<Solve>,
}

impl Puzzle {
    /// `None` if the grid is not fair.
    pub fn case(&self, grid: Grid) -> Option<Case> {
        let answer = |part| (self.solve)(&grid, part).ok().flatten();
        let case = Case { answers: [answer(Part::One)?, answer(Part::Two)?], grid };
        (case.grid.width() == case.grid.height() && (self.is_fair)(&case)).then_some(case)
    }

    /// The suspects that make exactly so many mistakes in `part`.
    pub fn suspects(&self, part: Part, mistakes: usize) -> impl Iterator<Item = &Suspect> {
        self.suspects.iter().filter(move |one| one.part == part && one.mistakes.len() == mistakes)
    }
}

impl Case {
    /// Whether showing this grid's answers would show one of the `secrets`.
    pub fn tells(&self, secrets: [Option<u64>; 2]) -> bool {
        self.answers.iter().any(|&answer| secrets.contains(&Some(answer)))
    }
}

impl Mistake {
    pub const fn new(name: &'static str, fix: &'static str) -> Self {
        Self { name, fix, depends_on_ties: false }
    }
}

impl Suspect {
    /// The name of its first mistake.
    pub fn name(&self) -> &'static str {
        self.mistakes[0].0.name
    }

    pub fn is_wrong_on(&self, case: &Case) -> bool {
        (self.solve)(&case.grid) != Some(case.answers[self.part])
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
