//! Each part's verdict, and what each fault does to the answer to the user's input.

use crate::examine::{Fault, Forecast, OnInput, Outcome};
use crate::finding::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Pass,
    /// It printed a wrong number or a wrong grid.
    Wrong,
    /// It printed none that is wrong, but sometimes none at all.
    Failed,
    Unread,
}

/// What a fault does to the answer to the user's input. Faults are told in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Changes,
    MayChange,
    /// There is nothing to go on, or it is a matter of time and not of the answer.
    Unknown,
    Keeps,
}

impl Verdict {
    /// Any fault fails a solver, even a harmless one. Only `Judged::only_real_size` does not.
    pub fn of(outcome: &Outcome) -> Self {
        let Outcome::Judged(judged) = outcome else { return Self::Unread };
        if judged.faults.is_empty() {
            return Self::Pass;
        }
        if judged.faults.iter().all(Fault::is_without_number) {
            return Self::Failed;
        }
        Self::Wrong
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Failed => "failed",
            Self::Unread => "unread",
        }
    }
}

impl Effect {
    /// A fault is said to change the answer only if the solver is wrong on the input, and this
    /// fault alone would make it so.
    pub fn of(fault: &Fault, on_input: OnInput) -> Self {
        if fault.is_out_of_time() && on_input != OnInput::Right {
            return Self::Unknown;
        }
        let is_about_file = fault.finding.mistake == Some(Mistake::MISREADS_FILE);
        match (on_input, fault.forecast) {
            (OnInput::Right, _) => Self::Keeps,
            (OnInput::MisreadsFile, _) if is_about_file => Self::Changes,
            (OnInput::MisreadsFile, _) | (_, Forecast::Keeps) => Self::Keeps,
            (OnInput::Wrong, Forecast::Changes) => Self::Changes,
            (OnInput::Wrong, Forecast::Unsure) => Self::MayChange,
            (OnInput::Unknown | OnInput::OutOfTime, _) => Self::Unknown,
        }
    }
}
