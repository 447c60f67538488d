//! A probe is a grid on which one rule decides the number. Its control differs only in that rule.
//!
//! A solver that is right on the control and wrong on the probe breaks the rule, whatever its other
//! bugs. Each day lays its own probes, and these are the terms in which it does so.

use common::{Grid, Position};

/// Has the solver work on a grid, for one part.
pub type Ask<'a> = &'a mut dyn FnMut(&Grid) -> Reply;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Number(i128),
    /// It ended or crashed without one.
    NoNumber,
    /// It was stopped before it printed one, so it may only be slow.
    Stopped,
}

impl Reply {
    pub fn number(self) -> Option<i128> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl From<Option<u64>> for Reply {
    fn from(number: Option<u64>) -> Self {
        number.map_or(Self::NoNumber, |number| Self::Number(number.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What to change.
    pub fix: &'static str,
}

impl Mistake {
    pub const SIZE_BUILT_IN: Self = Self::new("size_built_in", "take the size from the grid");
    pub const MISREADS_FILE: Self = Self::new(
        "misreads_file",
        "trim the text and each of its lines before you use them, and skip any that is empty",
    );

    pub const fn new(name: &'static str, fix: &'static str) -> Self {
        Self { name, fix }
    }
}

/// One rule that a solver breaks.
#[derive(Clone)]
pub struct Finding {
    pub mistake: Option<Mistake>,
    /// What the solver does, in words that follow "It".
    pub does: String,
    pub grid: Grid,
    /// The route or the octopus to look at.
    pub marks: Vec<(Position, char)>,
    /// How the grid and its control show it, without a last full stop. This and `does` are printed
    /// as they stand, so they may hold only numbers from our own grids.
    pub evidence: String,
    /// What usually makes a solver do that, the likeliest first. Each is a phrase.
    pub causes: &'static [&'static str],
    /// What to change, in words that follow "To fix it:". It is empty if that is not known.
    pub fix: String,
    /// Why it cannot change the answer to a real input, if that is so.
    pub harmless: Option<&'static str>,
}

impl Finding {
    pub fn new(mistake: impl Into<Option<Mistake>>, does: impl Into<String>, grid: &Grid) -> Self {
        let mistake = mistake.into();
        Self {
            mistake,
            causes: &[],
            fix: mistake.map(|mistake| mistake.fix.to_owned()).unwrap_or_default(),
            does: does.into(),
            grid: grid.clone(),
            marks: Vec::new(),
            evidence: String::new(),
            harmless: None,
        }
    }

    pub fn because(self, evidence: impl Into<String>) -> Self {
        Self { evidence: evidence.into(), ..self }
    }

    pub fn caused_by(self, causes: &'static [&'static str]) -> Self {
        Self { causes, ..self }
    }

    /// Gives more particular advice than the mistake's own.
    pub fn fixed_by(self, fix: impl Into<String>) -> Self {
        Self { fix: fix.into(), ..self }
    }

    pub fn name(&self) -> Option<&'static str> {
        self.mistake.map(|mistake| mistake.name)
    }
}
