//! A day that is listed in `days.rs`, solved and timed in this process, both parts at once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use app::SolveText;
use app::timing::{self, TIME_PER_INPUT};
use common::{Grid, Reading, puzzle_text};

use super::answers::Answer;
use super::solved::{Parsed, Solved};
use crate::day::{Day, Generator, Solve, SolveDigits, Solver};
use crate::generate::Size;

pub fn solve(day: &Day, input: &Path, label: &str) -> Result<Solved> {
    let text = app::read_text(input)?;
    let attempt = || match day.solve {
        Solve::Text(solve) => of_text(&text, solve),
        Solve::Digits(solve) => {
            check_shape(day, input, &text)?;
            of_digits(&text, solve, label)
        }
    };
    // A day that is still being written must not keep the others from being checked.
    match catch_unwind(AssertUnwindSafe(attempt)) {
        Ok(solved) => solved,
        Err(_) => bail!("the solver panicked"),
    }
}

fn of_text(text: &str, solve: SolveText) -> Result<Solved> {
    let text = puzzle_text(text)?;
    let (answers, solve_time) = timing::measure(|| solve.answers(&text))
        // The message may quote the input.
        .map_err(|error| anyhow!(app::tidy(&format!("{error:#}"))))?;
    let answers = answers.map(|answer| Some(Answer::Text(app::tidy(&answer))));
    Ok(Solved { answers, solve_time, ..Solved::default() })
}

fn of_digits(text: &str, solve: SolveDigits, label: &str) -> Result<Solved> {
    let Reading { grid, notes, .. } = Reading::from_text(text)?;
    for note in notes {
        app::note(&format!("{label}: {note}"));
    }
    let (mut parses, mut solves) = (Vec::new(), Vec::new());
    let numbers = timing::repeat(TIME_PER_INPUT, || {
        parses.push(timing::time(|| text.parse::<Grid>()).1);
        let (numbers, time) = timing::time(|| solve(&grid, Solver::Tuned));
        solves.push(time);
        numbers
    })?;
    let size = Size(grid.width(), grid.height());
    Ok(Solved {
        answers: numbers.map(Answer::Number).map(Some),
        parsed: Some(Parsed { size, time: timing::median(parses) }),
        solve_time: timing::median(solves),
        part_times: [None, None],
    })
}

/// An `.answers` file says that a grid's shape is meant.
fn check_shape(day: &Day, input: &Path, text: &str) -> Result<()> {
    let Some(Generator { real_size: Size(real_side, _), .. }) = day.generator else {
        return Ok(());
    };
    if input.with_extension("answers").exists() {
        return Ok(());
    }
    app::refuse_slips(&text.parse()?, real_side)
        .map_err(|slip| anyhow!("{slip}. Save it again, or give it an .answers file"))
}
