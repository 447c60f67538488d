//! The one place that hides answers. Nothing that a solver prints is shown but as a [`Quote`].
//!
//! A solver may open the user's input by a path that we do not know of. So it is not enough to hide
//! the answers that we know: a number is also hidden if it could be an answer, and does not change
//! with our grids.

use std::ops::RangeInclusive;

use common::sanitise;

use crate::lexer::{Token, as_shown, has_number, is_digit, thousands, tokens};
use crate::solver::{Ending, Run};

pub const HIDDEN: &str = "[hidden]";
/// No answer to a real input is this small, so sizes and step 100 can always be shown.
pub const LARGEST_ALWAYS_SHOWN: u64 = 100;
const LIKE_AN_ANSWER: RangeInclusive<u128> = LARGEST_ALWAYS_SHOWN as u128 + 1..=9999;
/// The years of the event, which stand in names such as `aoc2023`.
const YEARS: RangeInclusive<u128> = 2015..=2039;
/// How much of a solver's line is quoted.
const LINE_LENGTH: usize = 200;

/// Lines of a solver's, safe for a terminal and without any answer to the user's input.
#[derive(Clone, Default)]
pub struct Quote(Vec<String>);

pub struct Secrets {
    /// The answers to the user's input, if we know it.
    answers: Vec<u64>,
    /// Everyone knows these.
    example_answers: [u64; 2],
    /// What it printed for different grids. A number that is in all of these may be about another
    /// grid. With none to go by, so may any number.
    outputs: Vec<String>,
}

impl Quote {
    pub fn new(lines: &[impl AsRef<str>], secrets: &Secrets) -> Self {
        Self(lines.iter().map(|line| secrets.hide_in(line.as_ref())).collect())
    }

    pub fn lines(&self) -> &[String] {
        &self.0
    }

    /// Whether a number that was read from these lines is still to be seen in them.
    pub fn shows(&self, number: i128) -> bool {
        self.0.iter().any(|line| {
            let tokens: Vec<Token> = tokens(line).collect();
            let is_grouped = |index| thousands(&tokens[index..]).is_some_and(|it| it.0 == number);
            (0..tokens.len())
                .any(|index| tokens[index].whole() == Some(number) || is_grouped(index))
        })
    }
}

impl Secrets {
    /// Takes the runs on the first grids, unless nothing in them depends on the grid.
    pub fn new(answers: Vec<u64>, example_answers: [u64; 2], runs: &[Run]) -> Self {
        // A run that broke off may not have got as far as the others.
        let has_clean_run = runs.iter().any(|run| run.ending == Ending::Clean);
        let whole_runs = runs.iter().filter(|run| run.ending == Ending::Clean || !has_clean_run);
        let outputs = whole_runs.map(|run| format!("{}\n{}", run.stdout, run.stderr));
        Self {
            answers,
            example_answers,
            outputs: outputs.filter(|output| !output.trim().is_empty()).collect(),
        }
    }

    fn hide_in(&self, line: &str) -> String {
        let line = as_shown(line).replace('\t', "    ");
        let tokens: Vec<Token> =
            tokens(&line).take_while(|it| it.start < 2 * LINE_LENGTH).collect();
        let mut quoted = String::new();
        let mut copied = 0;
        for (index, token) in tokens.iter().enumerate() {
            let grouped = thousands(&tokens[index..]);
            for (value, length) in grouped.into_iter().chain(token.whole().map(|it| (it, 1))) {
                let (start, end) = (token.start, tokens[index + length - 1].end());
                let (before, text, after) = (&line[..start], &line[start..end], &line[end..]);
                let value = value.unsigned_abs();
                if start >= copied && self.is_secret(value, [before, text, after]) {
                    quoted += &format!("{}{HIDDEN}", &line[copied..start]);
                    copied = end;
                }
            }
        }
        quoted += &line[copied..tokens.last().map_or(0, Token::end).max(copied)];
        sanitise(&quoted.chars().take(LINE_LENGTH).collect::<String>())
    }

    /// Takes a number's text, with the rest of its line on each side.
    fn is_secret(&self, value: u128, [before, text, after]: [&str; 3]) -> bool {
        // To hide a line's number would tell that it is the answer.
        if is_number_of_line(before, after) {
            return false;
        }
        if self.answers.iter().any(|&answer| value == answer.into()) {
            return true;
        }
        let is_for_example = self.example_answers.iter().any(|&answer| value == answer.into());
        !is_for_example
            && !is_in_a_name(value, [before, text, after])
            && LIKE_AN_ANSWER.contains(&value)
            && self.outputs.iter().all(|output| has_number(output, text))
    }
}

/// As in `line 123` or `main.rs:123:5`, but not in `input.txt:1679` or `Day11.part1:1679`.
fn is_number_of_line(before: &str, after: &str) -> bool {
    let word = before.rsplit(' ').next().unwrap_or_default();
    let Some(place) = word.strip_suffix(':') else { return before.ends_with("line ") };
    let without_line = place.rsplit_once(':').filter(|(_, line)| line.chars().all(is_digit));
    let file = without_line.map_or(place, |(file, _)| file);
    let is_source = |extension: &str| {
        extension.len() <= 4 && extension.chars().all(char::is_alphabetic) && extension != "txt"
    };
    let has_column = file.contains('/') && (without_line.is_some() || after.starts_with(':'));
    has_column || file.rsplit_once('.').is_some_and(|(_, extension)| is_source(extension))
}

/// Whether a number is part of a path, an address, an error's code or a name with a year.
fn is_in_a_name(value: u128, [before, text, after]: [&str; 3]) -> bool {
    let start_of_word = before.rsplit(' ').next().unwrap_or_default();
    let end_of_word = after.split(' ').next().unwrap_or_default();
    let word = format!("{start_of_word}{text}{end_of_word}");

    let has_slash = end_of_word.contains('/') || start_of_word.contains('\\');
    let is_path = has_slash && end_of_word.contains(char::is_alphabetic);
    let has_four_parts = word.split('.').filter(|it| it.starts_with(is_digit)).count() == 4;
    let is_address = word.starts_with("0x") || has_four_parts;
    let follows_letters = start_of_word.trim_end_matches(['-', '_']).ends_with(char::is_alphabetic);
    let is_code_or_year = follows_letters && (text.starts_with('0') || YEARS.contains(&value));
    is_path || is_address || is_code_or_year
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted(line: &str, secrets: &Secrets) -> String {
        Quote::new(&[line], secrets).0.remove(0)
    }

    #[test]
    fn of_a_solver_that_ignores_our_grid_no_number_is_shown_that_could_be_an_answer() {
        let secrets = Secrets::new(Vec::new(), [102, 94], &[]);
        for (line, expected) in [
            ("left: \"1679\\n\" Day11.part1:1679", "left: \"[hidden]\\n\" Day11.part1:[hidden]"),
            ("10x10:1679 0214", "10x10:[hidden] [hidden]"),
            ("Part 1: 1679", "Part 1: [hidden]"),
            ("102, 100, 101, 9999, 10000", "102, 100, [hidden], [hidden], 10000"),
            ("\x1b[1m1,004\x1b[0m 1.679 1679.0", "[hidden] [hidden] [hidden]"),
            (
                "input.txt:1679 1679/214 total1679",
                "input.txt:[hidden] [hidden]/[hidden] total[hidden]",
            ),
            ("at src/main.rs:123:456: left 1679", "at src/main.rs:123:456: left [hidden]"),
        ] {
            assert_eq!(quoted(line, &secrets), expected);
        }
    }

    #[test]
    fn names_addresses_and_line_numbers_are_shown() {
        let secrets = Secrets::new(vec![345], [102, 94], &[]);
        for line in [
            "error[E0554]: could not compile `aoc2023`",
            "File \"aoc/2021/day-111/11.py\", line 123",
            "at log (node:internal/console:345:13)",
            "at Day17.main(Day17.java:123)",
            "<Node object at 0x7f123a4567b0> 127.0.0.123:8080",
        ] {
            assert_eq!(quoted(line, &secrets), line);
        }
    }

    #[test]
    fn of_one_that_reads_it_only_the_users_answers_and_the_constants_are_hidden() {
        let runs = ["777 1,679 1000", "777 1,679 1656"].map(Run::so_far);
        let secrets = Secrets::new(vec![1100, 55], [102, 94], &runs);
        let quote = Quote::new(&["777, 1,679, 1.100, 55, 1,656"], &secrets);
        assert_eq!(quote.lines(), ["[hidden], [hidden], [hidden], [hidden], 1,656"]);
        assert!(quote.shows(1656) && !quote.shows(1679));
    }

    #[test]
    fn a_known_answer_is_hidden_in_a_name_too() {
        let secrets = Secrets::new(vec![1679], [102, 94], &[]);
        assert_eq!(quoted("1679/step 0x1679", &secrets), "[hidden]/step 0x[hidden]");
    }

    #[test]
    fn a_run_that_broke_off_early_does_not_clear_a_constant() {
        let clean = |text| Run { ending: Ending::Clean, ..Run::so_far(text) };
        let runs = [Run::so_far("123"), clean("777 1000"), clean("777 1656")];
        assert_eq!(
            quoted("777 1000", &Secrets::new(Vec::new(), [102, 94], &runs)),
            "[hidden] 1000"
        );
    }
}
