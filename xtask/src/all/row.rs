//! One input: solved, timed, and checked against its `.answers` file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Error, Result};
use app::shown;

use super::answers::{self, Expected};
use super::solved::Solved;
use crate::day::Day;

pub struct Row {
    pub day: u8,
    pub name: String,
    pub solved: Option<Solved>,
    pub status: Status,
}

pub enum Status {
    Right {
        unchecked_part: Option<usize>,
    },
    /// With the right answer of each part that is wrong.
    Wrong(Vec<Expected>),
    Unchecked,
    /// The input or its `.answers` file is of no use.
    Failed(Error),
}

impl Row {
    pub fn new(day: &Day, path: &Path) -> Self {
        let name = shown(path.file_name().unwrap_or_default());
        let (status, solved) = match Solved::new(day, path, &name) {
            Ok(solved) => (check(&solved, day, path).unwrap_or_else(Status::Failed), Some(solved)),
            Err(error) => (Status::Failed(error), None),
        };
        Self { day: day.number, name, solved, status }
    }
}

/// The sum of one of the times over all inputs.
pub fn total(rows: &[Row], time: fn(&Solved) -> Duration) -> Duration {
    rows.iter().filter_map(|row| row.solved.as_ref()).map(time).sum()
}

fn check(solved: &Solved, day: &Day, input: &Path) -> Result<Status> {
    let expected = answers::beside(input, day.solve)?;
    if expected.is_empty() {
        return Ok(Status::Unchecked);
    }
    let unchecked_part = (1..=2).find(|&part| expected.iter().all(|known| known.part != part));
    let is_missed = |right: &Expected| right.answer != solved.answers[right.part - 1];
    let missed: Vec<Expected> = expected.into_iter().filter(is_missed).collect();
    if missed.is_empty() {
        return Ok(Status::Right { unchecked_part });
    }
    Ok(Status::Wrong(missed))
}

impl Status {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Right { .. } => "right",
            Self::Wrong(_) => "wrong",
            Self::Unchecked => "unchecked",
            Self::Failed(_) => "failed",
        }
    }
}
