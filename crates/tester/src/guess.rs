//! `--guess`: whether a number is the answer, and which mistakes would give it.

use std::cmp::Ordering;
use std::io::Write;
use std::thread;

use anyhow::Result;
use app::{note, print, print_json};
use common::Grid;
use serde_json::json;

use crate::grids::telling;
use crate::json::Example;
use crate::puzzle::{Case, Part, Puzzle, Suspect};

pub struct Guess<'a> {
    day: u8,
    part: Part,
    number: i128,
    /// How the number compares with the answer, if there is one.
    leaning: Option<Ordering>,
    /// Each with a small grid that would confirm it. `None` if they were not looked for.
    suspects: Option<Vec<(&'a Suspect, Case)>>,
}

impl<'a> Guess<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: &Grid, part: Part, number: i128) -> Result<Self> {
        let answer = (puzzle.solve)(grid, part)?;
        let leaning = answer.map(|answer| number.cmp(&answer.into()));
        let mut guess = Self { day: puzzle.day, part, number, leaning, suspects: None };
        if guess.is_right() {
            return Ok(guess);
        }
        if grid.cells().len() > puzzle.max_guess_cells {
            note(&format!(
                "suspects are skipped on a grid of over {} cells",
                puzzle.max_guess_cells
            ));
            return Ok(guess);
        }

        let secrets = Part::BOTH.map(|part| (puzzle.solve)(grid, part).ok()?);
        let numbers = thread::scope(|scope| {
            let start = |suspect: &'a Suspect| scope.spawn(|| (suspect.solve)(grid));
            let threads = Vec::from_iter(puzzle.suspects(part, 1).map(start));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().ok().flatten()))
        });
        let mut suspects = Vec::from_iter(puzzle.suspects(part, 1).zip(numbers));
        suspects.retain(|(_, gives)| gives.map(i128::from) == Some(number));
        suspects.dedup_by_key(|(suspect, _)| suspect.name());
        let confirmed =
            |(suspect, _)| Some((suspect, telling(puzzle, suspect, |case| !case.tells(secrets))?));
        guess.suspects = Some(suspects.into_iter().filter_map(confirmed).collect());
        Ok(guess)
    }

    pub fn is_right(&self) -> bool {
        self.leaning == Some(Ordering::Equal)
    }

    fn verdict(&self) -> &'static str {
        match self.leaning {
            Some(Ordering::Equal) => "right",
            Some(Ordering::Greater) => "too_high",
            Some(Ordering::Less) => "too_low",
            None => "no_answer",
        }
    }

    pub fn print_text(&self) -> Result<()> {
        let Self { day, part, number, .. } = *self;
        print(|out| {
            write!(out, "Part {}: ", part.number())?;
            match self.leaning {
                Some(_) => writeln!(out, "{number} is {}", self.verdict().replace('_', " "))?,
                None => writeln!(out, "this input has no answer")?,
            }
            for (suspect, Case { grid, answers }) in self.suspects.iter().flatten() {
                let (mistake, deed) = &suspect.mistakes[0];
                let got = (suspect.solve)(grid).map_or("no answer".into(), |got| got.to_string());
                writeln!(out, "\nSuspect: it {deed} ({}).", mistake.name)?;
                write!(
                    out,
                    "If so, it gives {got} on this grid, where the answer is {}:\n{grid}",
                    answers[part]
                )?;
            }
            match self.suspects.as_deref() {
                Some([]) => writeln!(out, "No single known mistake gives that number.")?,
                Some(_) => {
                    writeln!(out, "\nOne number is weak evidence, so these are only suspects.")?;
                }
                None => {}
            }
            if !self.is_right() {
                writeln!(
                    out,
                    "To find the bug, run day{day} --test 'COMMAND THAT RUNS YOUR SOLVER'"
                )?;
            }
            Ok(())
        })
    }

    pub fn print_json(&self) -> Result<()> {
        let suspects = self.suspects.iter().flatten().map(|(suspect, case)| {
            let got = (suspect.solve)(&case.grid).map(i128::from);
            let mut entry = json!(Example::new(Some(case), self.part, got));
            entry["mistake"] = json!(suspect.name());
            entry
        });
        let guess = json!({ "verdict": self.verdict(), "suspects": Vec::from_iter(suspects) });
        print_json(&json!({ "day": self.day, "guess": guess }))
    }
}
