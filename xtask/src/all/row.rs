//! One input: solved, timed, and checked against its `.answers` file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use app::shown;
use common::puzzle_text;

use super::answers::{self, Answer, Expected, ReadAnswer};
use super::solved::Solved;
use super::{listed, program};
use crate::day::{Day, Solve};
use crate::name::DayName;

pub struct Row {
    pub day: DayName,
    pub name: String,
    pub expected: Vec<Expected>,
    pub solved: Solved,
    /// What is wrong with the input, its `.answers` file or the day.
    pub error: Option<Error>,
}

#[derive(Clone, Copy)]
pub enum Status {
    Right,
    Wrong,
    Unchecked,
    Failed,
}

impl Row {
    pub fn of_listed(day: DayName, input: &Path, entry: &Day) -> Self {
        let read_answer = match entry.solve {
            Solve::Text(_) => answers::all_text,
            Solve::Digits(_) => answers::first_number,
        };
        let mut row = Self::unsolved(day, input, read_answer);
        match listed::solve(entry, input, &row.label()) {
            Ok(solved) => row.solved = solved,
            Err(error) => row.error = Some(error),
        }
        row
    }

    /// `built` is the day's program, or the reason why there is none.
    pub fn of_program(day: DayName, input: &Path, built: &Result<PathBuf>) -> Self {
        let mut row = Self::unsolved(day, input, answers::all_text);
        if let Err(error) = row.run(built, input) {
            row.error = Some(error);
        }
        row
    }

    fn unsolved(day: DayName, input: &Path, read_answer: ReadAnswer) -> Self {
        let name = shown(input.file_name().unwrap_or_default());
        let (expected, error) = match answers::beside(input, read_answer) {
            Ok(expected) => (expected, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        Self { day, name, expected, solved: Solved::default(), error }
    }

    fn run(&mut self, built: &Result<PathBuf>, input: &Path) -> Result<()> {
        let built = built.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        // The program would refuse such a file too, but the row is to have the cause.
        puzzle_text(&app::read_text(input)?)?;
        program::solve(built, input, self.only_part(), &self.label(), &mut self.solved)
    }

    /// The input's name in a message.
    pub fn label(&self) -> String {
        format!("{}/{}", self.day, self.name)
    }

    /// The part that the `.answers` file has, if it has just one.
    pub fn only_part(&self) -> Option<usize> {
        match &self.expected[..] {
            [only] => Some(only.part),
            _ => None,
        }
    }

    /// Each part that got a wrong answer, with the right one.
    pub fn missed(&self) -> Vec<(usize, Answer)> {
        let missed = |expected: &Expected| {
            let given = self.solved.answer(expected.part)?;
            let right = expected.answer_for(given);
            (*given != right).then_some((expected.part, right))
        };
        self.expected.iter().filter_map(missed).collect()
    }

    pub fn status(&self) -> Status {
        if self.error.is_some() {
            Status::Failed
        } else if self.expected.is_empty() {
            Status::Unchecked
        } else if self.missed().is_empty() {
            Status::Right
        } else {
            Status::Wrong
        }
    }
}

/// The sum of one of the times over all inputs.
pub fn total(rows: &[Row], time: fn(&Solved) -> Duration) -> Duration {
    rows.iter().map(|row| time(&row.solved)).sum()
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unchecked => "unchecked",
            Self::Failed => "failed",
        }
    }
}
