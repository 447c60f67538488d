//! One input: solved, timed, and checked against its `.answers` file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Error, Result};
use app::shown;
use common::{Grid, Reading};

use super::answers::{self, Expected};
use crate::days::{Answers, Day, Solver};
use crate::generate::Size;
use crate::timing;

const TIME_PER_INPUT: Duration = Duration::from_millis(30);

pub struct Row {
    pub day: u8,
    pub name: String,
    pub solved: Option<Solved>,
    pub status: Status,
}

pub struct Solved {
    pub size: Size,
    pub answers: Answers,
    pub parse: Duration,
    pub solve: Duration,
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
            Ok(solved) => (solved.check(path).unwrap_or_else(Status::Failed), Some(solved)),
            Err(error) => (Status::Failed(error), None),
        };
        Self { day: day.number, name, solved, status }
    }
}

/// The sum of one of the times over all inputs.
pub fn total(rows: &[Row], time: fn(&Solved) -> Duration) -> Duration {
    rows.iter().filter_map(|row| row.solved.as_ref()).map(time).sum()
}

impl Solved {
    fn new(day: &Day, path: &Path, name: &str) -> Result<Self> {
        let text = app::read_text(path)?;
        let Reading { grid, notes, .. } = Reading::from_text(&text)?;
        for note in notes.into_iter().chain(app::suspicion(&grid)) {
            app::note(&format!("day{}/{name}: {note}", day.number));
        }
        let (mut parses, mut solves, mut answers) = (Vec::new(), Vec::new(), Ok([None; 2]));
        timing::repeat(TIME_PER_INPUT, || {
            parses.push(timing::time(|| text.parse::<Grid>()).1);
            let (solved, time) = timing::time(|| (day.solve)(&grid, Solver::Tuned));
            answers = solved;
            solves.push(time);
        });
        let (parse, solve) = (timing::median(parses), timing::median(solves));
        Ok(Self { size: Size(grid.width(), grid.height()), answers: answers?, parse, solve })
    }

    fn check(&self, input: &Path) -> Result<Status> {
        let expected = answers::beside(input)?;
        let unchecked_part = (1..=2).find(|&part| expected.iter().all(|known| known.part != part));
        let is_missed = |right: &Expected| right.answer != self.answers[right.part - 1];
        let missed: Vec<_> = expected.iter().copied().filter(is_missed).collect();
        Ok(if expected.is_empty() {
            Status::Unchecked
        } else if missed.is_empty() {
            Status::Right { unchecked_part }
        } else {
            Status::Wrong(missed)
        })
    }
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
