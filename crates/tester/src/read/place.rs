//! A way to pick one number from any run's output.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::output::{Label, Number, Output};
use crate::solver::Ending;

/// A label with more numbers is a log: day 17 has 12 states on its last block, and some solvers
/// list them all. An answer is looked for among so many numbers at either end of a log.
pub const LIST_LENGTH: usize = 12;

/// Such as "the last number after the word `total`".
#[derive(Clone)]
pub struct Place {
    pub list: List,
    count: Count,
    /// How the first runs usually ended. A run that ended otherwise has no end to count from.
    usual_ending: Ending,
    /// The length of the list, if that was the same in all those runs.
    pub usual_length: Option<usize>,
}

/// The numbers that a place picks from.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct List {
    /// Tells apart two lines with one label, such as `All flash on step` and `Total on step`.
    first_word: Option<String>,
    pub label: Label,
}

/// How many numbers of the list come before the place, or after it.
#[derive(Clone, Copy)]
enum Count {
    FromStart(usize),
    FromEnd(usize),
}

impl List {
    pub fn numbers<'a>(&self, output: &'a Output) -> Vec<&'a Number> {
        let has_first_word = |number: &&Number| match &self.first_word {
            Some(word) => number.line.first_word == *word,
            None => true,
        };
        output.under(&self.label).iter().filter(has_first_word).collect()
    }

    /// The whole labels come first, so they win where a first word tells nothing more.
    fn all_in(outputs: &[Output]) -> BTreeSet<Self> {
        let mut lists = BTreeSet::new();
        for (label, numbers) in outputs.iter().flat_map(|output| &output.numbers) {
            lists.insert(Self { first_word: None, label: label.clone() });
            let words: BTreeSet<_> = numbers.iter().map(|number| &number.line.first_word).collect();
            if (2..=LIST_LENGTH).contains(&words.len()) {
                for word in words {
                    lists.insert(Self { first_word: Some(word.clone()), label: label.clone() });
                }
            }
        }
        lists
    }
}

impl Place {
    /// Every place at which one of the first runs has a number.
    pub fn all_in(outputs: &[Output]) -> Vec<Self> {
        let has_clean_run = outputs.iter().any(|output| output.ending == Ending::Clean);
        let usual_ending = if has_clean_run { Ending::Clean } else { outputs[0].ending };
        let mut places = Vec::new();
        for list in List::all_in(outputs) {
            let length = |output: &Output| list.numbers(output).len();
            let longest = outputs.iter().map(length).max().unwrap_or(0);
            let usual_runs = outputs.iter().filter(|output| output.ending == usual_ending);
            let usual_length = usual_runs.map(length).all_equal_value().ok();
            for index in 0..longest.min(LIST_LENGTH) {
                for count in [Count::FromEnd(index), Count::FromStart(index)] {
                    places.push(Self { list: list.clone(), count, usual_ending, usual_length });
                }
            }
        }
        places
    }

    /// The number at this place, counted from the end of its list if the run has its usual end.
    pub fn at_position<'a>(&self, output: &'a Output) -> Option<&'a Number> {
        let numbers = self.list.numbers(output);
        let has_usual_end = match output.ending {
            Ending::Clean => self.usual_ending == Ending::Clean,
            // Some solvers always end with an exit status. But a crash cuts a log off anywhere.
            Ending::Crashed(_) => {
                self.usual_ending == output.ending && numbers.len() <= LIST_LENGTH
            }
            _ => false,
        };
        let (before, after) = self.numbers_before_and_after();
        if has_usual_end && let Some(after) = after.filter(|&after| after < numbers.len()) {
            return Some(numbers[numbers.len() - 1 - after]);
        }
        let index = before?;
        numbers.get(index).copied()
    }

    /// For a later run. A counter that shows only in a long run moves the answer within its
    /// list, and so does a missing part. So if the list has a new length, the `answer` may be
    /// anywhere in it.
    pub fn answer_or_at_position<'a>(&self, output: &'a Output, answer: u64) -> Option<&'a Number> {
        if self.usual_length.is_some() && !self.has_usual_length(output) {
            let mut numbers = self.list.numbers(output).into_iter();
            if let Some(right) = numbers.find(|number| number.value == Some(answer.into())) {
                return Some(right);
            }
        }
        self.at_position(output)
    }

    pub fn has_usual_length(&self, output: &Output) -> bool {
        self.usual_length == Some(self.list.numbers(output).len())
    }

    /// Both are known if the length of the list is.
    fn numbers_before_and_after(&self) -> (Option<usize>, Option<usize>) {
        let from_other_end = |count: usize| self.usual_length?.checked_sub(count + 1);
        match self.count {
            Count::FromStart(before) => (Some(before), from_other_end(before)),
            Count::FromEnd(after) => (from_other_end(after), Some(after)),
        }
    }
}
