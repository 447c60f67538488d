//! `--guess`: whether a number is the answer, and which mistakes would give it.

use std::cmp::Ordering;
use std::io::Write;
use std::thread;

use anyhow::Result;
use app::{note, print, print_json};
use common::Grid;
use itertools::Itertools;
use serde_json::json;

use crate::catalogue::Suspect;
use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::puzzle::Puzzle;
use crate::report::fault_text::drawn;
use crate::report::json::grid_and_numbers;

pub struct Guess {
    day: u8,
    part: Part,
    number: i128,
    /// How the number compares with the answer, if there is one.
    compared: Option<Ordering>,
    /// `None` if they were not looked for.
    suspects: Option<Vec<Check>>,
}

/// The probe on which the user's solver can confirm a suspect, with the two numbers.
struct Check {
    finding: Finding,
    expected: u64,
    got: Option<u64>,
}

impl Guess {
    pub fn new(puzzle: &dyn Puzzle, grid: &Grid, part: Part, number: i128) -> Result<Self> {
        let answer = puzzle.solve(grid, part)?;
        let compared = answer.map(|answer| number.cmp(&answer.into()));
        let mut guess = Self { day: puzzle.day(), part, number, compared, suspects: None };
        if guess.is_right() {
            return Ok(guess);
        }
        if grid.cells().len() > puzzle.max_model_cells() {
            note(&format!(
                "suspects are skipped on a grid of over {} cells",
                puzzle.max_model_cells()
            ));
            return Ok(guess);
        }

        let all = puzzle.suspects();
        let suspects = || all.iter().filter(|suspect| suspect.part == part);
        let give_number: Vec<bool> = thread::scope(|scope| {
            let gives_number = |suspect: &Suspect| suspect.gives(grid, Reply::Number(number));
            let threads = suspects().map(|it| scope.spawn(move || gives_number(it))).collect_vec();
            threads.into_iter().map(|thread| thread.join().unwrap_or(false)).collect()
        });
        let check = |suspect: &Suspect| {
            let finding = puzzle.convict(suspect)?;
            let expected = puzzle.case(&finding.grid)?.answers[part];
            Some(Check { got: (suspect.solve)(&finding.grid), expected, finding })
        };
        let fitting = suspects().zip(give_number).filter(|&(_, gives)| gives);
        let checks = fitting.filter_map(|(suspect, _)| check(suspect));
        guess.suspects = Some(checks.unique_by(|check| check.finding.name()).collect());
        Ok(guess)
    }

    pub fn is_right(&self) -> bool {
        self.compared == Some(Ordering::Equal)
    }

    fn verdict(&self) -> &'static str {
        match self.compared {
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
            match self.compared {
                Some(_) => writeln!(out, "{number} is {}", self.verdict().replace('_', " "))?,
                None => writeln!(out, "this input has no answer")?,
            }
            for Check { finding, expected, got } in self.suspects.iter().flatten() {
                let got = got.map_or("no answer".into(), |got| got.to_string());
                let name = finding.name().unwrap_or_default();
                writeln!(out, "\nSuspect: it {} ({name}).", finding.does)?;
                writeln!(
                    out,
                    "If so, it gives {got} on this grid, where the answer is {expected}:"
                )?;
                write!(out, "{}", drawn(finding))?;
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
                    "To find the bug, run day{day} --test \"COMMAND THAT RUNS YOUR SOLVER\""
                )?;
            }
            Ok(())
        })
    }

    pub fn print_json(&self) -> Result<()> {
        let suspect = |Check { finding, expected, got }: &Check| {
            let mut entry =
                grid_and_numbers(Some(&finding.grid), Some(*expected), got.map(i128::from));
            entry["mistake"] = json!(finding.name());
            entry
        };
        let suspects = self.suspects.iter().flatten().map(suspect).collect_vec();
        let guess = json!({ "verdict": self.verdict(), "suspects": suspects });
        print_json(&json!({ "day": self.day, "guess": guess }))
    }
}
