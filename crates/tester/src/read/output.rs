//! The numbers that a run printed, each under its label.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::lines::{ROW_LENGTH, lines_to_read};
use super::tokens::{Thousands, Token, tokenise};
use crate::part::Part;
use crate::solver::{Ending, Run};

#[derive(Clone)]
pub struct Output {
    pub ending: Ending,
    /// The numbers with each label, in the order in which they were printed.
    pub numbers: BTreeMap<Label, Vec<Number>>,
    /// Whether it would read differently with the other kind of `Thousands`.
    pub has_thousands: bool,
    count_on_stdout: usize,
}

/// What the text around a number says of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub on_stderr: bool,
    /// The part that its line, or the heading above it, names.
    pub part: Option<Part>,
    /// Whether it is given as a value: after a colon, the word `is` or the name of a part.
    pub is_stated: bool,
    pub after: After,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum After {
    /// Its line has only this number, or one for each part.
    Alone,
    /// It follows the start of its line or the name of a part.
    NoWord,
    /// The last word before it.
    Word(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// `None` for a word such as `inf`.
    pub value: Option<i128>,
    /// How many numbers come before it in its stream.
    pub index: usize,
    pub line: Rc<Line>,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub first_word: String,
    /// Whether its numbers stand alone, or it has a word for an answer.
    pub is_result: bool,
}

impl Output {
    pub fn new(run: &Run, answer_words: &[&str], thousands: Thousands) -> Self {
        let mut output = Self {
            ending: run.ending,
            numbers: BTreeMap::new(),
            has_thousands: false,
            count_on_stdout: 0,
        };
        output.count_on_stdout = output.add(&run.stdout, false, answer_words, thousands);
        output.add(&run.stderr, true, answer_words, thousands);
        output
    }

    /// Whether a text has anything that could be an answer, which the output of a build does not.
    pub fn has_result(stdout: &str, answer_words: &[&str]) -> bool {
        let output = Self::new(&Run::so_far(stdout), answer_words, Thousands::Joined);
        output.numbers.iter().any(|(label, numbers)| {
            label.part.is_some() || numbers.iter().any(|number| number.line.is_result)
        })
    }

    /// Whether two runs printed the same numbers under the same labels.
    pub fn is_alike(one: &Run, other: &Run) -> bool {
        let [one, other] = [one, other].map(|run| Self::new(run, &[], Thousands::Apart));
        let mut labels = one.numbers.keys().chain(other.numbers.keys());
        labels.all(|label| one.values(label) == other.values(label))
    }

    pub fn under(&self, label: &Label) -> &[Number] {
        self.numbers.get(label).map_or(&[], Vec::as_slice)
    }

    pub fn values(&self, label: &Label) -> Vec<Option<i128>> {
        self.under(label).iter().map(|number| number.value).collect()
    }

    /// How many numbers follow this one on standard output.
    pub fn numbers_after(&self, number: &Number) -> usize {
        self.count_on_stdout.saturating_sub(number.index + 1)
    }

    /// Adds one stream's numbers, and counts them.
    fn add(&mut self, text: &str, on_stderr: bool, words: &[&str], thousands: Thousands) -> usize {
        let lines = lines_to_read(text, self.ending);
        self.has_thousands |= lines.iter().any(|line| Thousands::matter_in(line));
        let lowercase: Vec<_> = lines.iter().map(|line| line.to_lowercase()).collect();
        let tokens: Vec<_> = lowercase.iter().map(|line| tokenise(line, thousands)).collect();
        let is_alone = |row: usize| row < lines.len() && stands_alone(&lines[row], &tokens[row]);

        let mut count = 0;
        for (row, text) in lines.iter().enumerate() {
            let mut numbers = label_numbers(&tokens[row], on_stderr);
            if is_alone(row) {
                // A heading names the number under it, unless that is the start of a list.
                let is_single = row > 0 && numbers.len() == 1 && !is_alone(row + 1);
                let part = if is_single { heading(&tokens[row - 1]) } else { None };
                for (label, _) in &mut numbers {
                    let is_stated = part.is_some();
                    *label = Label { on_stderr, part, is_stated, after: After::Alone };
                }
            }
            let line = Rc::new(Line {
                text: text.clone(),
                first_word: first_word(&tokens[row]).to_owned(),
                is_result: is_alone(row) || words.iter().any(|word| lowercase[row].contains(word)),
            });
            for (label, value) in numbers {
                let number = Number { value, index: count, line: Rc::clone(&line) };
                self.numbers.entry(label).or_default().push(number);
                count += 1;
            }
        }
        count
    }
}

/// Whether a line is only one part's number, or both parts'.
fn stands_alone(line: &str, tokens: &[Token]) -> bool {
    let has_words = tokens.iter().any(|token| matches!(token, Token::Word(_) | Token::Part(_)));
    let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
    if has_words || !(1..=2).contains(&numbers) {
        return false;
    }
    line.split(|c: char| !c.is_ascii_digit()).all(|digits| digits.len() < ROW_LENGTH)
}

fn first_word<'a>(tokens: &[Token<'a>]) -> &'a str {
    for token in tokens {
        if let Token::Word(word) = token {
            return word;
        }
    }
    ""
}

/// The part that a line names, if it names one and gives no number.
fn heading(tokens: &[Token]) -> Option<Part> {
    let mut named = None;
    for token in tokens {
        match token {
            Token::Number(_) => return None,
            Token::Part(_) if named.is_some() => return None,
            Token::Part(part) => named = Some(*part),
            _ => {}
        }
    }
    named
}

/// A line's numbers with their labels. A colon, `is` or a part's name makes the next number a stated
/// one, unless a word or a comma comes between.
fn label_numbers(tokens: &[Token], on_stderr: bool) -> Vec<(Label, Option<i128>)> {
    let mut numbers = Vec::new();
    let mut label = Label { on_stderr, part: None, is_stated: false, after: After::NoWord };
    let mut part_has_number = false;
    for token in tokens {
        match *token {
            // In `Part 1, part 2: 102 94` neither name says which number is its own.
            Token::Part(_) if label.part.is_some() && !part_has_number => label.part = None,
            Token::Part(part) => {
                label =
                    Label { on_stderr, part: Some(part), is_stated: true, after: After::NoWord };
                part_has_number = false;
            }
            Token::Colon | Token::Word("is") => label.is_stated = true,
            Token::Word(word) => {
                label.after = After::Word(word.to_owned());
                label.is_stated = false;
            }
            Token::Comma => {
                // In `Part 1: 94, moves: 12` the rest is no longer about the answer.
                if part_has_number && label.after == After::NoWord {
                    label.part = None;
                }
                label.is_stated = false;
            }
            Token::Number(value) => {
                numbers.push((label.clone(), value));
                part_has_number |= label.is_stated;
                label.is_stated = false;
            }
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Each number as `value/part/word`. A `!` after the part means that the number is stated.
    fn labels(text: &str) -> String {
        let output = Output::new(&Run::so_far(text), &[], Thousands::Apart);
        let mut described = BTreeMap::new();
        for (label, numbers) in &output.numbers {
            let part = label.part.map_or(String::new(), |part| part.to_string());
            let stated = if label.is_stated { "!" } else { "" };
            let word = match &label.after {
                After::Alone => "alone",
                After::NoWord => "",
                After::Word(word) => word,
            };
            for number in numbers {
                let value = number.value.unwrap();
                described.insert(number.index, format!("{value}/{part}{stated}/{word}"));
            }
        }
        described.values().join(" ")
    }

    #[test]
    fn each_number_is_filed_under_its_label() {
        for (text, expected) in [
            ("94", "94//alone"),
            ("102 94", "102//alone 94//alone"),
            ("1 2 3", "1// 2// 3//"),
            ("123456789\n1234567890.", "123456789//alone 1234567890//"),
            ("Part 1: 94, moves: 12", "94/1!/ 12/!/moves"),
            ("Part 2 is 94", "94/2!/"),
            ("Part 1: 100 steps give 1656 flashes", "100/1!/ 1656/1/give"),
            ("Part 1, part 2: 102 94", "102/!/ 94//"),
            ("Part 1: 102 Part 2: 94", "102/1!/ 94/2!/"),
            ("Part two\n\n94", "94/2!/alone"),
            ("Part two\n97\n94", "97//alone 94//alone"),
            ("7\nAssertionError: 94 != 8", "7//alone"),
        ] {
            assert_eq!(labels(text), expected, "{text:?}");
        }
    }
}
