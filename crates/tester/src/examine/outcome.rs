//! All that was seen of a solver. It may hold the answer to the user's input, so only `report` may
//! turn it into words.

use super::fault::Fault;
use super::trial::Try;
use crate::part::Part;
use crate::puzzle::Case;
use crate::solver::{Ending, Run, Trouble};

pub struct Examination {
    pub outcomes: Vec<(Part, Outcome)>,
    pub runs: usize,
    pub input: Option<Case>,
    pub first_runs: Vec<Run>,
    /// Whether any number that it prints changes with the grid.
    pub depends_on_grid: bool,
    /// Whether some part's number was found in none of the first runs.
    pub has_unread_part: bool,
    /// A run with its steps, if it prints its grids and no wrong one.
    pub steps_right: Option<Try>,
}

pub enum Outcome {
    /// We cannot tell what the solver's answer is.
    Unread(Doubt),
    Judged(Box<Judged>),
}

pub enum Doubt {
    /// Nothing that it prints changes with the grid.
    IgnoresGrid,
    /// No number that it prints looks like either answer.
    NoNumberFits,
    /// It prints only the other part's answer.
    OnlyOtherPart,
    /// It prints the other part's answer, and for this part the worked example's.
    OnlyExample,
    /// For this part it prints the answer to the user's input, whatever the grid.
    OnlyUsersInput,
    /// In this run, two different numbers could each be the answer.
    TwoNumbers(Box<Try>),
}

pub struct Judged {
    pub faults: Vec<Fault>,
    pub on_input: OnInput,
    /// On how many of our small grids it was right.
    pub right_on: usize,
    /// That it works only at a real input's size is worth saying, but fails no solver.
    pub only_real_size: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnInput {
    /// There is no input, or the solver was not given the time for it.
    Unknown,
    Right,
    /// It printed another number, or ended without one.
    Wrong,
    OutOfTime,
    /// It is right on the grid, but not on the file as the user has saved it.
    MisreadsFile,
}

impl Examination {
    /// The first run that says most about why an answer is missing.
    pub fn troubled_run(&self) -> &Run {
        let unclean = self.first_runs.iter().find(|run| run.ending != Ending::Clean);
        unclean.unwrap_or(&self.first_runs[0])
    }

    /// What to give advice on, if some part's number was never found, or never changed.
    pub fn trouble(&self) -> Option<Trouble<'_>> {
        if !self.has_unread_part && self.depends_on_grid {
            return None;
        }
        let run = self.troubled_run();
        let has_failed = self
            .outcomes
            .iter()
            .all(|(_, outcome)| outcome.faults().iter().any(Fault::is_without_number));
        Some(Trouble { run, has_failed, ignores_grid: !self.depends_on_grid && !has_failed })
    }

    pub fn is_known_to_read_grid(&self) -> bool {
        self.depends_on_grid
    }
}

impl Outcome {
    pub fn faults(&self) -> &[Fault] {
        match self {
            Self::Unread(_) => &[],
            Self::Judged(judged) => &judged.faults,
        }
    }
}
