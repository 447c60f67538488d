//! A report as a plain value. Each of the solver's lines and answers in it has passed the `Secrets`.

use common::Grid;

use super::verdict::{Effect, Verdict};
use crate::examine::OnInput;
use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::solver::Ending;

pub struct Report {
    pub(super) day: u8,
    pub(super) runs: usize,
    pub(super) parts: Vec<PartReport>,
    /// The faults of both parts, the most pressing first.
    pub(super) faults: Vec<ShownFault>,
    /// How far the grids that it prints are right, if some answer is missing.
    pub(super) steps_right: Option<StepsRight>,
    /// The end of a run in which some answer was not found.
    pub(super) output_lines: Vec<String>,
    pub(super) error_lines: Vec<String>,
    pub(super) remarks: Remarks,
}

/// What is known from the user's project, and not from the solver's output.
#[derive(Default)]
pub struct Remarks {
    /// How to get the command to work.
    pub advice: Option<String>,
    /// The file that the solver opens, if that does not hold the user's input.
    pub wrong_file: Option<String>,
}

pub struct PartReport {
    pub part: Part,
    pub verdict: Verdict,
    pub doubt: Option<ShownDoubt>,
    /// On how many of our grids it was right.
    pub right_on: usize,
    pub on_input: OnInput,
}

pub enum ShownDoubt {
    IgnoresGrid,
    NoNumberFits,
    OnlyOtherPart,
    OnlyExample,
    OnlyUsersInput,
    /// With their lines and the grid's answer, unless the grid is the user's input.
    TwoNumbers(Option<(Vec<String>, u64)>),
}

pub struct ShownFault {
    pub part: Part,
    pub finding: Finding,
    pub effect: Effect,
    pub proof: Proof,
    /// The answer for the finding's grid, unless that grid may be the user's input.
    pub answer: Option<u64>,
    /// What the solver did, or `None` if it printed a number that may not be shown.
    pub reply: Option<Reply>,
    pub ending: Ending,
    /// The line that its number was read from.
    pub line: Option<String>,
    /// What it said of its crash.
    pub error_lines: Vec<String>,
    /// How far it got before it crashed or hung.
    pub steps_right: Option<StepsRight>,
    /// How to look for the bug, if there is no fix to give.
    pub how_to_look_closer: Option<String>,
}

/// What the report gives to show a fault.
pub enum Proof {
    /// The finding's grid. The solver was given it, and may be known to have read it.
    Grid { is_known_to_be_read: bool },
    /// Nothing, since only the user's input shows it.
    UsersInput,
    /// The first wrong step of a run that began from the finding's grid.
    WrongStep { step: u64, last_right: u64, explanation: String, start: Start },
}

#[derive(Clone, Copy)]
pub struct StepsRight {
    pub start: Start,
    pub up_to: u64,
    /// Whether it printed later steps too, whose numbers are kept back.
    pub goes_on: bool,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Example,
    OurGrid,
    /// It is not known to be ours, so it may be the user's input.
    OwnGrid,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.parts.iter().all(|part| part.verdict == Verdict::Pass)
    }

    pub(super) fn faults_of(&self, part: Part) -> Vec<&ShownFault> {
        self.faults.iter().filter(|fault| fault.part == part).collect()
    }
}

impl ShownFault {
    /// The grid that shows it, unless that is the user's.
    pub fn grid(&self) -> Option<&Grid> {
        match self.proof {
            Proof::UsersInput | Proof::WrongStep { start: Start::OwnGrid, .. } => None,
            _ => Some(&self.finding.grid),
        }
    }
}
