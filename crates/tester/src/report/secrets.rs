//! The one rule for what may be shown of a solver's output.
//!
//! A number that could be an answer is shown only if it is known to come from one of our grids, and
//! is neither of the answers to the user's input. A solver may open that input by a path that we do
//! not know of, so it is not enough to hide the answers that we know.

use std::collections::BTreeSet;

use common::sanitise;

use crate::examine::Examination;
use crate::puzzle::Puzzle;
use crate::read::{THOUSANDS_SEPARATORS, as_shown};
use crate::solver::{Ending, Run};

pub const HIDDEN: &str = "[hidden]";
/// How much of a solver's line is quoted.
const LINE_LENGTH: usize = 200;
/// No answer to a real input is this small, and so sizes and step 100 can always be shown.
pub const LARGEST_ALWAYS_SHOWN: u64 = 100;

pub struct Secrets {
    /// The answers to the user's input, if we know it.
    answers: Vec<u64>,
    doubtful: Doubtful,
}

/// The numbers that are not known to come from one of our grids.
enum Doubtful {
    /// Nothing that the solver prints depends on our grid.
    All,
    /// It prints these whatever the grid.
    Only(BTreeSet<String>),
}

impl Secrets {
    pub fn new(puzzle: &dyn Puzzle, examination: &Examination) -> Self {
        let answers = match &examination.input {
            Some(input) if input.grid != puzzle.example() => input.answers.to_vec(),
            _ => Vec::new(),
        };
        if !examination.depends_on_grid {
            return Self { answers, doubtful: Doubtful::All };
        }
        Self { answers, doubtful: Doubtful::Only(constants(&examination.first_runs)) }
    }

    pub fn allow(&self, number: i128) -> bool {
        let digits = number.unsigned_abs().to_string();
        // It may have been printed as `1,679`.
        let is_secret_when_split = digits.len() == 4 && self.is_doubtful(&digits[1..]);
        !self.is_an_answer(&digits) && !self.may_be_an_answer(&digits) && !is_secret_when_split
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
            quoted += if self.is_secret(&quoted, digits, after) { HIDDEN } else { digits };
            rest = after;
            if quoted.len() > LINE_LENGTH {
                rest = "";
            }
        }
        quoted += rest;
        sanitise(&quoted.chars().take(LINE_LENGTH).collect::<String>())
    }

    fn is_secret(&self, before: &str, digits: &str, after: &str) -> bool {
        if self.is_an_answer(digits) {
            return true;
        }
        if digits.len() == 3
            && let Some(thousands) = thousands_at_end(before)
        {
            let whole = format!("{thousands}{digits}");
            return self.is_an_answer(&whole) || self.is_doubtful(digits);
        }
        self.may_be_an_answer(digits) && !points_at_source(before, after)
    }

    fn is_an_answer(&self, digits: &str) -> bool {
        digits.parse().is_ok_and(|number| self.answers.contains(&number))
    }

    fn may_be_an_answer(&self, digits: &str) -> bool {
        let is_always_shown = digits == LARGEST_ALWAYS_SHOWN.to_string();
        has_length_of_answer(digits) && !is_always_shown && self.is_doubtful(digits)
    }

    fn is_doubtful(&self, digits: &str) -> bool {
        match &self.doubtful {
            Doubtful::All => true,
            Doubtful::Only(constants) => constants.contains(digits),
        }
    }
}

/// The answers to real inputs are all between 100 and 10,000.
fn has_length_of_answer(digits: &str) -> bool {
    (3..=4).contains(&digits.len())
}

/// The 1, if a text ends as the start of `1,679` does.
fn thousands_at_end(text: &str) -> Option<char> {
    let mut backwards = text.strip_suffix(THOUSANDS_SEPARATORS)?.chars().rev();
    let digit = backwards.next().filter(char::is_ascii_digit)?;
    let is_single = backwards.next().is_none_or(|other| !other.is_ascii_digit());
    is_single.then_some(digit)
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
        word.contains(['.', '/']) && word.ends_with(':') && after.starts_with([':', ')']);
    let is_folder = word.contains(['/', '\\']) && after.starts_with(['/', '\\']);
    before.ends_with("line ") || is_line_in_file || is_folder
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_a_solver_that_ignores_our_grid_no_number_is_shown_that_could_be_an_answer() {
        let secrets = Secrets { answers: Vec::new(), doubtful: Doubtful::All };
        for (line, quoted) in [
            ("Part 1: 1679", "Part 1: [hidden]"),
            ("99, 100, 101, 9999, 10000", "99, 100, [hidden], [hidden], 10000"),
            ("\x1b[1m1,004\x1b[0m", "1,[hidden]"),
            ("AssertionError: 1,100", "AssertionError: 1,[hidden]"),
            ("input.txt:1679 1679/214", "input.txt:[hidden] [hidden]/[hidden]"),
            ("File \"aoc/2021/11.py\", line 123", "File \"aoc/2021/11.py\", line 123"),
            ("at src/main.rs:123:5: left 1679", "at src/main.rs:123:5: left [hidden]"),
        ] {
            assert_eq!(secrets.quote(line), quoted);
        }
        assert!(secrets.allow(-1) && secrets.allow(100) && !secrets.allow(101));
    }

    #[test]
    fn of_one_that_reads_it_only_the_users_answers_and_the_constants_are_hidden() {
        let runs = ["777 1000 55", "777 1656 55"].map(Run::so_far);
        let secrets =
            Secrets { answers: vec![1679, 55], doubtful: Doubtful::Only(constants(&runs)) };
        assert_eq!(secrets.quote("777 1000 55 line 1679"), "[hidden] 1000 [hidden] line [hidden]");
    }

    #[test]
    fn an_answer_is_hidden_with_its_thousands_set_apart_too() {
        let runs = ["1,679 1000", "1,679 1656"].map(Run::so_far);
        let secrets = Secrets { answers: vec![1100], doubtful: Doubtful::Only(constants(&runs)) };
        assert_eq!(secrets.quote("1,679 1.100 1,656"), "1,[hidden] 1.[hidden] 1,656");
        assert!(!secrets.allow(1679) && secrets.allow(1656));
    }

    #[test]
    fn a_run_that_broke_off_early_does_not_clear_a_constant() {
        let clean = |text| Run { ending: Ending::Clean, ..Run::so_far(text) };
        let runs = [Run::so_far("123"), clean("777 1000"), clean("777 1656")];
        assert_eq!(constants(&runs), BTreeSet::from(["777".to_owned()]));
    }
}
