//! What a trial found, as a plain value. Nothing in it tells an answer to the user's input.

use common::Grid;

use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::puzzle::Case;
use crate::solver::{Ending, Run, Trouble};
use crate::trial::Try;

pub struct Report {
    pub day: u8,
    pub runs: usize,
    pub parts: Vec<PartReport>,
    /// A run to show, if some part's answer was not found.
    pub first_run: Option<(Case, Run)>,
    /// How to get the command to work.
    pub advice: Option<String>,
}

pub struct PartReport {
    pub part: Part,
    pub verdict: Verdict,
    /// On how many of our grids it was right.
    pub right: usize,
    /// Whether it was right on the user's input, if that is known.
    pub on_input: Option<bool>,
    /// Those that change the answer to the user's input come first.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Pass,
    Wrong,
    Failed,
    Unread(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    IgnoresGrid,
    NoneFits,
    OnlyOtherPart,
    InList,
}

/// What a fault does to the answer to the user's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Changes,
    MayChange,
    /// There is no input to try.
    Unknown,
    Keeps,
}

/// A finding, with what the solver did on its grid.
pub struct Fault {
    pub finding: Finding,
    pub effect: Effect,
    /// The grid's answer, or `None` if that and the grid must be kept back.
    pub expected: Option<u64>,
    /// `None` for a number that must be kept back.
    pub reply: Option<Reply>,
    pub ending: Ending,
    /// The line that its number was read from, or else what it said of its crash.
    pub lines: Vec<String>,
    /// The options that show how the answer comes about.
    pub working: Option<String>,
}

impl Fault {
    pub fn new(finding: Finding, part: Part, seen: &Try) -> Self {
        Self {
            finding,
            effect: Effect::Unknown,
            expected: Some(seen.case.answers[part]),
            reply: Some(seen.replies[part]),
            ending: seen.ending,
            lines: seen.lines[part].clone().map_or(seen.error_lines.clone(), |line| vec![line]),
            working: None,
        }
    }

    /// For a fault on the user's input: drops the grid, the output and anything like its `answers`.
    pub fn keep_back(&mut self, answers: [u64; 2]) {
        self.expected = None;
        self.lines.clear();
        self.reply = self.reply.filter(|&reply| answers.iter().all(|&it| reply != Some(it).into()));
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.expected.map(|_| &self.finding.grid)
    }

    pub fn has_number(&self) -> bool {
        self.reply.is_none_or(|reply| reply.number().is_some())
    }
}

impl Report {
    pub fn trouble(&self) -> Option<Trouble<'_>> {
        let (_, run) = self.first_run.as_ref()?;
        let all_are = |verdict| self.parts.iter().all(|part| part.verdict == verdict);
        let ignores_grid = all_are(Verdict::Unread(Doubt::IgnoresGrid));
        Some(Trouble { run, ignores_grid, has_failed: all_are(Verdict::Failed) })
    }

    pub fn passed(&self) -> bool {
        self.parts.iter().all(PartReport::passed)
    }
}

impl PartReport {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub fn has_harmful_fault(&self) -> bool {
        self.faults.iter().any(|fault| fault.finding.harmless.is_none())
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Failed => "failed",
            Self::Unread(_) => "unread",
        }
    }
}
