//! The one rule for what may be shown of a solver's output.
//!
//! A number that could be an answer is shown only if it is known to come from one of our grids, and
//! is neither of the answers to the user's input. A solver may open that input by a path that we do
//! not know of, so it is not enough to hide the answers that we know.

use std::collections::BTreeSet;

use common::sanitise;

use crate::examine::Examination;
use crate::puzzle::Puzzle;
use crate::read::as_shown;
use crate::solver::{Ending, Run};

pub const HIDDEN: &str = "###";
/// How much of a solver's line is quoted.
const LINE_LENGTH: usize = 200;
/// No answer to a real input is this small, and so sizes and step 100 can always be shown.
pub const LARGEST_HARMLESS: u64 = 100;

pub struct Secrets {
    /// The answers to the user's input, if we know it.
    answers: Vec<u64>,
    /// The numbers that it prints whatever the grid. `None` if no number depends on the grid.
    constants: Option<BTreeSet<String>>,
}

impl Secrets {
    pub fn new(puzzle: &dyn Puzzle, seen: &Examination) -> Self {
        let answers = match &seen.input {
            Some(input) if input.grid != puzzle.example() => input.answers.to_vec(),
            _ => Vec::new(),
        };
        let constants = if seen.depends_on_grid { Some(constants(&seen.first_runs)) } else { None };
        Self { answers, constants }
    }

    pub fn allow(&self, number: i128) -> bool {
        let digits = number.unsigned_abs().to_string();
        !self.is_an_answer(&digits) && !self.may_be_an_answer(&digits)
    }

    /// A line of the solver's, made safe for a terminal, and without its secrets.
    pub fn quote(&self, line: &str) -> String {
        let line = as_shown(line).replace('\t', "    ");
        let mut quoted = String::new();
        let mut rest = line.as_str();
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            quoted += &rest[..start];
            let length = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            let (digits, after) = rest[start..].split_at(length);
            let is_doubtful = self.may_be_an_answer(digits) && !points_at_source(&quoted, after);
            quoted += if self.is_an_answer(digits) || is_doubtful { HIDDEN } else { digits };
            rest = after;
            if quoted.len() > LINE_LENGTH {
                rest = "";
            }
        }
        quoted += rest;
        sanitise(&quoted.chars().take(LINE_LENGTH).collect::<String>())
    }

    fn is_an_answer(&self, digits: &str) -> bool {
        digits.parse().is_ok_and(|number| self.answers.contains(&number))
    }

    fn may_be_an_answer(&self, digits: &str) -> bool {
        let is_from_our_grid = self.constants.as_ref().is_some_and(|all| !all.contains(digits));
        has_length_of_answer(digits) && !is_from_our_grid
    }
}

/// Three digits are also the end of an answer such as `1,004`.
fn has_length_of_answer(digits: &str) -> bool {
    (3..=4).contains(&digits.len()) && digits != LARGEST_HARMLESS.to_string()
}

/// The numbers that every run printed. A run that broke off may not have got as far as the others.
fn constants(runs: &[Run]) -> BTreeSet<String> {
    let has_clean_run = runs.iter().any(|run| run.ending == Ending::Clean);
    let mut common: Option<BTreeSet<&str>> = None;
    for run in runs {
        let streams = [&run.stdout, &run.stderr].into_iter();
        let all_digits = streams.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        let numbers: BTreeSet<_> = all_digits.filter(|it| has_length_of_answer(it)).collect();
        let has_broken_off = run.ending != Ending::Clean && (has_clean_run || numbers.is_empty());
        if has_broken_off {
            continue;
        }
        common = Some(match common {
            Some(common) => &common & &numbers,
            None => numbers,
        });
    }
    common.into_iter().flatten().map(String::from).collect()
}

/// Whether the digits between two texts are as in `line 123`, `main.rs:123:5` or `aoc/2023/17.py`.
fn points_at_source(before: &str, after: &str) -> bool {
    let word = before.rsplit(' ').next().unwrap_or_default();
    let is_line_in_file =
        word.contains('.') && word.ends_with(':') && after.starts_with([':', ')']);
    let is_folder = word.contains(['/', '\\']) && after.starts_with(['/', '\\']);
    before.ends_with("line ") || is_line_in_file || is_folder
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_a_solver_that_ignores_our_grid_no_number_is_shown_that_could_be_an_answer() {
        let secrets = Secrets { answers: Vec::new(), constants: None };
        for (line, quoted) in [
            ("Part 1: 1679", "Part 1: ###"),
            ("99, 100, 101, 9999, 10000", "99, 100, ###, ###, 10000"),
            ("\x1b[1m1,004\x1b[0m", "1,###"),
            ("input.txt:1679 1679/214", "input.txt:### ###/###"),
            ("File \"aoc/2021/11.py\", line 123", "File \"aoc/2021/11.py\", line 123"),
            ("at src/main.rs:123:5: left 1679", "at src/main.rs:123:5: left ###"),
        ] {
            assert_eq!(secrets.quote(line), quoted);
        }
        assert!(secrets.allow(-1) && secrets.allow(100) && !secrets.allow(101));
    }

    #[test]
    fn of_one_that_reads_it_only_the_users_answers_and_the_constants_are_hidden() {
        let runs = ["777 1000 55", "777 1656 55"].map(Run::so_far);
        let secrets = Secrets { answers: vec![1679, 55], constants: Some(constants(&runs)) };
        assert_eq!(secrets.quote("777 1000 55 line 1679"), "### 1000 ### line ###");
    }

    #[test]
    fn a_run_that_broke_off_early_does_not_clear_a_constant() {
        let clean = |text| Run { ending: Ending::Clean, ..Run::so_far(text) };
        let runs = [Run::so_far("123"), clean("777 1000"), clean("777 1656")];
        assert_eq!(constants(&runs), BTreeSet::from(["777".to_owned()]));
    }
}
