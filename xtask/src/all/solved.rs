//! One input, solved and timed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use app::SolveText;
use common::{Grid, Reading, puzzle_text};

use super::answers::Answer;
use crate::day::{Day, Generator, Solve, SolveDigits, Solver};
use crate::generate::Size;
use crate::timing;

/// Long enough for a steady median, and short enough for a folder of many inputs.
const TIME_PER_INPUT: Duration = Duration::from_millis(30);

pub struct Solved {
    pub answers: [Answer; 2],
    /// `None` for a day that does its own parsing, which then counts as solving.
    pub parsed: Option<Parsed>,
    pub solve_time: Duration,
}

pub struct Parsed {
    pub size: Size,
    pub time: Duration,
}

impl Solved {
    pub fn new(day: &Day, path: &Path, name: &str) -> Result<Self> {
        let text = app::read_text(path)?;
        let attempt = || match day.solve {
            Solve::Text(solve) => Self::of_text(&text, solve),
            Solve::Digits(solve) => {
                refuse_slips(day, path, &text)?;
                Self::of_digits(&text, solve, &format!("day{}/{name}", day.number))
            }
        };
        // A day that is still being written must not keep the others from being checked.
        match catch_unwind(AssertUnwindSafe(attempt)) {
            Ok(solved) => solved,
            Err(_) => bail!("the solver panicked"),
        }
    }

    fn of_text(text: &str, solve: SolveText) -> Result<Self> {
        let text = puzzle_text(text)?;
        let mut times = Vec::new();
        let answers = timing::repeat(TIME_PER_INPUT, || {
            let (answers, time) = timing::time(|| solve.answers(&text));
            times.push(time);
            answers
        })?;
        Ok(Self {
            answers: answers.map(Answer::Text),
            parsed: None,
            solve_time: timing::median(times),
        })
    }

    fn of_digits(text: &str, solve: SolveDigits, name: &str) -> Result<Self> {
        let Reading { grid, notes, .. } = Reading::from_text(text)?;
        for note in notes {
            app::note(&format!("{name}: {note}"));
        }
        let (mut parses, mut solves) = (Vec::new(), Vec::new());
        let numbers = timing::repeat(TIME_PER_INPUT, || {
            parses.push(timing::time(|| text.parse::<Grid>()).1);
            let (numbers, time) = timing::time(|| solve(&grid, Solver::Tuned));
            solves.push(time);
            numbers
        })?;
        let size = Size(grid.width(), grid.height());
        Ok(Self {
            answers: numbers.map(Answer::Number),
            parsed: Some(Parsed { size, time: timing::median(parses) }),
            solve_time: timing::median(solves),
        })
    }

    /// It is zero for a day that does its own parsing.
    pub fn parse_time(&self) -> Duration {
        self.parsed.as_ref().map_or(Duration::ZERO, |parsed| parsed.time)
    }
}

/// An `.answers` file says that a grid's shape is meant.
fn refuse_slips(day: &Day, path: &Path, text: &str) -> Result<()> {
    let Some(Generator { real_size: Size(real_side, _), .. }) = day.generator else {
        return Ok(());
    };
    if path.with_extension("answers").exists() {
        return Ok(());
    }
    app::refuse_slips(&text.parse()?, real_side)
        .map_err(|slip| anyhow!("{slip}. Save it again, or give it an .answers file"))
}
