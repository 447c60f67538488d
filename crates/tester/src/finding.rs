//! A probe is a grid on which one rule decides the number. Its control differs only in that rule.
//!
//! A solver that is right on the control and wrong on the probe breaks the rule, whatever its other
//! bugs. Each day lays its own probes, and these are the terms in which it does so.

use common::{Grid, Position};

/// Has the solver work on a grid, for one part.
pub type Ask<'a> = &'a mut dyn FnMut(&Grid) -> Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// What could make a solver do something, the likeliest first. Each is a phrase.
pub type Causes = &'static [&'static str];

/// A row of a day's table of mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What the solver does, in words that follow "It".
    pub does: &'static str,
    /// What to change, in words that follow "To fix it:".
    pub fix: &'static str,
    pub causes: Causes,
}

/// These two can be made on any day.
impl Mistake {
    pub const SIZE_BUILT_IN: Self = Self {
        name: "size_built_in",
        does: "works only on grids of one size",
        fix: "take the size from the grid",
        causes: &["a size or a goal that is written into the code"],
    };
    pub const MISREADS_FILE: Self = Self {
        name: "misreads_file",
        does: "misreads your file",
        fix: "trim the text and each of its lines before you use them, and skip any that is empty",
        causes: &[],
    };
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
    pub causes: Causes,
    /// Advice that is more particular than the mistake's own.
    pub own_fix: Option<String>,
    /// Why it cannot change the answer to a real input, if that is so.
    pub harmless: Option<&'static str>,
}

impl Finding {
    pub fn new(mistake: impl Into<Option<Mistake>>, does: impl Into<String>, grid: &Grid) -> Self {
        let mistake = mistake.into();
        Self {
            mistake,
            causes: mistake.map_or(&[], |mistake| mistake.causes),
            own_fix: None,
            does: does.into(),
            grid: grid.clone(),
            marks: Vec::new(),
            evidence: String::new(),
            harmless: None,
        }
    }

    /// A finding in the words of the table.
    pub fn of(mistake: Mistake, grid: &Grid) -> Self {
        Self::new(mistake, mistake.does, grid)
    }

    pub fn because(self, evidence: impl Into<String>) -> Self {
        Self { evidence: evidence.into(), ..self }
    }

    pub fn caused_by(self, causes: Causes) -> Self {
        Self { causes, ..self }
    }

    pub fn fixed_by(self, fix: impl Into<String>) -> Self {
        Self { own_fix: Some(fix.into()), ..self }
    }

    /// What to change, if that is known.
    pub fn fix(&self) -> Option<&str> {
        self.own_fix.as_deref().or(self.mistake.map(|mistake| mistake.fix))
    }

    pub fn name(&self) -> Option<&'static str> {
        self.mistake.map(|mistake| mistake.name)
    }
}
