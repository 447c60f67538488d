//! What a trial found, as a plain value, which `text` and `json` write out.

pub mod fault_text;
pub mod json;
mod next;
mod text;

use crate::fault::{Fault, Miss};
use crate::part::Part;
use crate::secrets::Quote;

pub struct Report {
    pub day: u8,
    pub runs: usize,
    pub verdicts: Vec<(Part, Verdict)>,
    /// How far the grids that it prints are right, if some answer is missing.
    pub steps_right: Option<String>,
    /// How one run ended, if no answer was found at all.
    pub last_lines: Quote,
    /// One of the test grids, if it still reads such a grid when the user runs it.
    pub test_grid_read: Option<String>,
    /// How to get the command to work.
    pub advice: Option<String>,
}

pub enum Verdict {
    Judged(Judged),
    /// We cannot tell what the solver's answer is.
    Unread(Doubt),
}

#[derive(Default)]
pub struct Judged {
    /// The most pressing comes first.
    pub faults: Vec<Fault>,
    pub on_input: OnInput,
    /// On how many of our small grids it was right.
    pub right_on: usize,
    /// The line that was read, for one of our grids.
    pub line: Quote,
    /// Whether nothing but its place says that this line is about this part.
    pub is_assumed: bool,
}

#[derive(Clone)]
pub enum Doubt {
    NoAnswer,
    /// It prints this line whatever the grid.
    Constant(Quote),
    /// In one run, these lines could each be the answer. Nothing is quoted for the user's input.
    TwoAnswers(Quote),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnInput {
    /// There is no input, or the solver was not given the time for it.
    #[default]
    Unknown,
    Right,
    /// It printed another number, or ended without one.
    Wrong,
    OutOfTime,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.verdicts.iter().all(|(_, verdict)| verdict.is_pass())
    }

    /// The faults of both parts, the most pressing first.
    fn faults(&self) -> Vec<&Fault> {
        let mut faults: Vec<_> = self.verdicts.iter().flat_map(|(_, it)| it.faults()).collect();
        faults.sort_by_key(|fault| urgency(fault));
        faults
    }

    fn judged(&self) -> impl Iterator<Item = (Part, &Judged)> {
        self.verdicts.iter().filter_map(|(part, verdict)| match verdict {
            Verdict::Judged(judged) => Some((*part, judged)),
            Verdict::Unread(_) => None,
        })
    }
}

impl Verdict {
    pub fn judged(mut judged: Judged) -> Self {
        judged.faults.sort_by_key(urgency);
        Self::Judged(judged)
    }

    pub fn faults(&self) -> &[Fault] {
        match self {
            Self::Judged(judged) => &judged.faults,
            Self::Unread(_) => &[],
        }
    }

    fn is_pass(&self) -> bool {
        matches!(self, Self::Judged(_)) && !self.faults().iter().any(Fault::fails_solver)
    }

    fn name(&self) -> &'static str {
        let is_wrong = |fault: &Fault| fault.fails_solver() && fault.miss == Miss::Wrong;
        match self {
            Self::Unread(_) => "unread",
            _ if self.is_pass() => "pass",
            _ if self.faults().iter().any(is_wrong) => "wrong",
            _ => "failed",
        }
    }
}

/// Faults are told in this order. A wrong step is the nearest that we come to the bug, and slowness
/// often goes away with another fault.
fn urgency(fault: &Fault) -> impl Ord + use<> {
    (
        !fault.fails_solver(),
        !fault.is_harmful(),
        fault.was_stopped(),
        !fault.is_wrong_step(),
        !fault.spoils_input,
    )
}
