//! What one run printed on one stream, and the spots in it that any other run has too.

use std::collections::{HashMap, HashSet};

use super::line::{Claim, Line, Number};
use crate::finding::Reply;
use crate::lexer::{as_shown, is_row};
use crate::solver::Ending;

/// An endless loop prints more than can be read in time, so only this much at each end is read.
const BYTES_OF_ENDLESS_OUTPUT: usize = 250_000;

/// So many lines are read at each end of a log. Day 17 has 12 states on its last block, and some
/// solvers list them all.
pub const END_OF_LOG: usize = 12;

pub struct Output {
    pub ending: Ending,
    /// The lines that have a number.
    pub lines: Vec<Line>,
    /// The rows of grids and the long lists, which hold no answer.
    rows: Vec<String>,
    /// The indexes of the lines of each shape.
    by_shape: HashMap<String, Vec<usize>>,
}

/// Such as "the first number on the second line of the shape `total #`".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub shape: String,
    /// Counted from 0 among the lines of that shape. `None` is the last line of a log.
    pub line: Option<usize>,
    pub number: usize,
}

impl Output {
    pub fn new(text: &str, ending: Ending) -> Self {
        let shown = shown_lines(text, ending);
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for (index, text) in shown.iter().enumerate() {
            // Ten digits alone on the last line are more likely a very wrong answer.
            let is_lone_end =
                index + 1 == shown.len() && (index == 0 || !is_row(&shown[index - 1]));
            if is_row(text) && !is_lone_end {
                rows.push(text.clone());
                continue;
            }
            let line = Line::new(text.clone());
            if line.has_long_list {
                rows.push(text.clone());
            }
            lines.push(line);
        }
        apply_headings(&mut lines);
        lines.retain(|line| !line.numbers.is_empty());

        let mut by_shape: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            by_shape.entry(line.shape.clone()).or_default().push(index);
        }
        Self { ending, lines, rows, by_shape }
    }

    pub fn lines_of(&self, shape: &str) -> impl DoubleEndedIterator<Item = &Line> {
        self.by_shape.get(shape).into_iter().flatten().map(|&index| &self.lines[index])
    }

    pub fn count(&self, shape: &str) -> usize {
        self.by_shape.get(shape).map_or(0, Vec::len)
    }

    pub fn at(&self, spot: &Spot) -> Option<(&Line, Number)> {
        let line = match spot.line {
            Some(index) => self.lines_of(&spot.shape).nth(index)?,
            // A crash or a hang cuts a log off anywhere.
            None if self.ending != Ending::Clean => return None,
            None => self.lines_of(&spot.shape).next_back()?,
        };
        Some((line, *line.numbers.get(spot.number)?))
    }

    /// Whether the run came to its end with a line of this shape.
    pub fn ends_with(&self, shape: &str) -> bool {
        self.ending == Ending::Clean && self.lines.last().is_some_and(|line| line.shape == shape)
    }

    /// How many lines follow a spot, if the run has it.
    pub fn lines_after(&self, spot: &Spot) -> Option<usize> {
        let indexes = self.by_shape.get(&spot.shape)?;
        let index = spot.line.map_or(indexes.last(), |line| indexes.get(line))?;
        Some(self.lines.len() - 1 - index)
    }

    pub fn value_at(&self, spot: &Spot) -> Option<Reply> {
        self.at(spot).map(|(_, number)| number.value)
    }

    /// Whether it has anything that could be an answer, which the output of a build does not.
    pub fn has_claim(&self) -> bool {
        let without_paths = self.lines.iter().filter(|line| !line.text.contains('/'));
        without_paths.flat_map(|line| &line.numbers).any(|number| number.claim > Claim::Mention)
    }

    /// How many of its rows and lines the `other` output lacks. Times make no difference.
    pub fn differences(&self, other: &Self) -> usize {
        let rows: HashSet<&String> = other.rows.iter().collect();
        let lines: HashSet<_> = other.lines.iter().map(content).collect();
        let new_rows = self.rows.iter().filter(|row| !rows.contains(row));
        let new_lines = self.lines.iter().filter(|line| !lines.contains(&content(line)));
        if self.ending != Ending::Clean {
            // Where a crash or a hang cuts a log off is chance.
            return new_rows.count();
        }
        new_rows.count() + new_lines.count()
    }
}

fn content(line: &Line) -> (&str, Vec<Option<i128>>) {
    (&line.shape, line.numbers.iter().map(|number| number.value.number()).collect())
}

/// The lines that a terminal would show, up to a failed assertion. Its message holds no answer: it
/// is missing just where the solver's number is the asserted one.
fn shown_lines(text: &str, ending: Ending) -> Vec<String> {
    let ends = if ending.was_stopped() && text.len() > 2 * BYTES_OF_ENDLESS_OUTPUT {
        let (start, end) = (BYTES_OF_ENDLESS_OUTPUT, text.len() - BYTES_OF_ENDLESS_OUTPUT);
        [&text[..line_break_from(text, start)], &text[line_break_from(text, end)..]]
    } else {
        [text, ""]
    };
    let is_failed_assertion = |line: &String| {
        line.contains("AssertionError") || line.starts_with("assertion") && line.contains(" failed")
    };
    let all_lines: Vec<&str> = ends.into_iter().flat_map(str::lines).collect();
    let lines = without_middles_of_logs(&all_lines).into_iter().map(as_shown);
    lines.filter(|line| !line.is_empty()).take_while(|line| !is_failed_assertion(line)).collect()
}

/// Of the lines that differ only in their digits, the first and the last few are enough to know
/// them for a log. Reading all the others would take longer than the solver does.
fn without_middles_of_logs<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut alike: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let mut without_digits = line.as_bytes().to_vec();
        without_digits.retain(|byte| !byte.is_ascii_digit());
        alike.entry(without_digits).or_default().push(index);
    }
    let mut is_kept = vec![false; lines.len()];
    for indexes in alike.values() {
        for &index in indexes.iter().take(END_OF_LOG).chain(indexes.iter().rev().take(END_OF_LOG)) {
            is_kept[index] = true;
        }
    }
    lines.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept).map(|(line, _)| *line).collect()
}

/// The first line break at or after a byte, or else the end of the text.
fn line_break_from(text: &str, start: usize) -> usize {
    let ahead = text.as_bytes()[start..].iter().position(|&byte| byte == b'\n');
    ahead.map_or(text.len(), |ahead| start + ahead)
}

/// A heading names the bare number under it, unless that is the start of a list.
fn apply_headings(lines: &mut [Line]) {
    for index in 1..lines.len() {
        let starts_list = lines.get(index + 1).is_some_and(Line::is_bare);
        if let Some(part) = lines[index - 1].heading
            && lines[index].is_bare()
            && lines[index].numbers.len() == 1
            && !starts_list
        {
            lines[index].put_under_heading(part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, ending: Ending) -> Vec<String> {
        Output::new(text, ending).lines.into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn grids_and_failed_assertions_are_passed_over() {
        let text = "7\n1111111111\n2222222222\n94\n2147483647\nAssertionError: 8\n9";
        assert_eq!(texts(text, Ending::Clean), ["7", "94", "2147483647"]);
    }

    #[test]
    fn the_middle_of_a_long_output_is_read_only_if_the_run_came_to_its_end() {
        let padding = format!("{}\n", " ".repeat(999)).repeat(BYTES_OF_ENDLESS_OUTPUT / 900);
        let text = format!("1\n{padding}2\n{padding}3\n");
        assert_eq!(texts(&text, Ending::CutShort), ["1", "3"]);
        assert_eq!(texts(&text, Ending::Clean), ["1", "2", "3"]);
    }
}
