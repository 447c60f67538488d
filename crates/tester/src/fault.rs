//! A finding, with what shows it. A fault holds nothing that must be kept from the user.

use common::Grid;

use crate::finding::{Finding, Mistake};
use crate::part::Part;
use crate::secrets::Quote;
use crate::solver::Ending;

#[derive(Clone)]
pub struct Fault {
    pub part: Part,
    pub finding: Finding,
    pub miss: Miss,
    pub proof: Proof,
    /// Whether this fault alone is known to spoil the answer to the user's input.
    pub spoils_input: bool,
    /// How to look for the bug, if there is no fix to give.
    pub closer_look: Option<String>,
}

/// The way in which the solver went wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    /// It printed a wrong number or a wrong grid.
    Wrong,
    /// It printed a word such as `NaN` in the answer's place.
    NotANumber,
    /// The run ended so, without this part's answer.
    NoAnswer(Ending),
}

#[derive(Clone)]
pub enum Proof {
    /// The solver was given the finding's grid. The quote is the line with its answer, or else how
    /// the run ended.
    Grid { answer: u64, got: Option<i128>, quote: Quote, is_known_to_be_read: bool },
    /// The first wrong step that it printed. The finding's grid is the start. Unless that is ours,
    /// neither it nor its numbers are given.
    Step {
        step: u64,
        explanation: String,
        is_start_ours: bool,
        answer: Option<u64>,
        got: Option<i128>,
    },
    /// It printed two numbers for one file, so one is wrong whichever grid it solves.
    TwoRuns,
    /// Only the user's input shows it.
    UsersInput,
}

impl Fault {
    /// The grid that shows it, unless that may be the user's.
    pub fn grid(&self) -> Option<&Grid> {
        match self.proof {
            Proof::UsersInput | Proof::Step { is_start_ours: false, .. } => None,
            _ => Some(&self.finding.grid),
        }
    }

    /// Whether it could change the answer to a real input.
    pub fn is_harmful(&self) -> bool {
        self.finding.harmless.is_none()
    }

    /// Any fault fails a solver, except that it works only at a real input's size.
    pub fn fails_solver(&self) -> bool {
        self.is_harmful() || self.finding.mistake != Some(Mistake::SIZE_BUILT_IN)
    }

    pub fn was_stopped(&self) -> bool {
        matches!(self.miss, Miss::NoAnswer(ending) if ending.was_stopped())
    }

    pub fn is_wrong_step(&self) -> bool {
        matches!(self.proof, Proof::Step { .. })
    }
}
