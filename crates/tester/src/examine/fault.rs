//! A finding, with what shows it and what it would do to the answer to the user's input.

use itertools::Itertools;

use super::trial::{Trial, Try};
use crate::finding::{Finding, Reply};
use crate::part::Part;

pub struct Fault {
    pub finding: Finding,
    pub witness: Witness,
    pub part: Part,
    pub forecast: Forecast,
}

/// What shows a fault.
pub enum Witness {
    /// The solver's reply to one of our grids.
    OurGrid(Try),
    /// The solver's reply to the user's input, or to a piece of it that is too large to show.
    UsersInput(Try),
    /// A grid that the solver printed in this run.
    WrongStep(Try),
}

/// What a fault alone would do to the answer to the user's input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forecast {
    Changes,
    Keeps,
    Unsure,
}

impl Fault {
    pub fn new(trial: &Trial, part: Part, finding: Finding, witness: Witness) -> Self {
        Self { forecast: forecast(trial, part, &finding), finding, witness, part }
    }

    pub fn seen(&self) -> &Try {
        match &self.witness {
            Witness::OurGrid(seen) | Witness::UsersInput(seen) | Witness::WrongStep(seen) => seen,
        }
    }

    /// Whether it could change the answer to a real input.
    pub fn is_harmful(&self) -> bool {
        self.finding.harmless.is_none()
    }

    /// Whether all that it shows is a missing number, and no wrong one.
    pub fn is_without_number(&self) -> bool {
        let is_wrong_step = matches!(self.witness, Witness::WrongStep(_));
        !is_wrong_step && self.seen().reply(self.part).number().is_none()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.is_without_number() && self.seen().reply(self.part) == Reply::Stopped
    }
}

/// The solver may have other bugs too, so this asks the day's model with just this mistake.
fn forecast(trial: &Trial, part: Part, finding: &Finding) -> Forecast {
    let puzzle = trial.puzzle;
    let Some(input) = trial.input.as_ref().map(|input| &input.case) else {
        return Forecast::Unsure;
    };
    if finding.harmless.is_some() && puzzle.unlike_real(input).is_none() {
        return Forecast::Keeps;
    }
    if input.grid.cells().len() > puzzle.max_model_cells() {
        return Forecast::Unsure;
    }

    // One mistake has several suspects, such as runs of 11 and runs of 9.
    let mut suspects = puzzle.suspects();
    suspects.retain(|suspect| {
        suspect.part == part
            && Some(suspect.mistake) == finding.mistake
            && puzzle.convict(suspect).is_some_and(|own| own.does == finding.does)
    });
    let answer = Some(input.answers[part]);
    match suspects.iter().map(|suspect| (suspect.solve)(&input.grid) == answer).all_equal_value() {
        Ok(true) => Forecast::Keeps,
        Ok(false) => Forecast::Changes,
        Err(_) => Forecast::Unsure,
    }
}
