//! The lines of a run's output that are worth reading for an answer.

use std::hash::{DefaultHasher, Hasher};

use super::tokens::as_shown;
use crate::solver::Ending;

/// A line with so many digits is a row of a grid, since no grid that is tried is narrower.
pub const ROW_LENGTH: usize = 10;
/// An endless loop prints more than can be read in time, so only this much at each end is read.
const BYTES_OF_ENDLESS_OUTPUT: usize = 250_000;

/// Rows of grids that follow one another. They can be megabytes, and hold no answer. But they show
/// that the solver reads our grid, so one line that changes with them takes their place.
#[derive(Default)]
struct Rows {
    count: usize,
    hasher: DefaultHasher,
}

pub fn lines_to_read(text: &str, ending: Ending) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rows = Rows::default();
    let mut start = 0;
    for line in text.split('\n') {
        let end = start + line.len();
        let is_near_an_end =
            end < BYTES_OF_ENDLESS_OUTPUT || text.len() - start < BYTES_OF_ENDLESS_OUTPUT;
        start = end + 1;
        if line.is_empty() || ending.was_stopped() && !is_near_an_end {
            continue;
        }
        if is_row(line) {
            rows.count += 1;
            rows.hasher.write(line.as_bytes());
            continue;
        }
        let line = as_shown(line);
        if is_failed_assertion(&line) {
            break;
        }
        if !line.is_empty() {
            lines.extend(rows.take_as_line());
            lines.push(line);
        }
    }
    lines.extend(rows.take_as_line());
    lines
}

impl Rows {
    fn take_as_line(&mut self) -> Option<String> {
        let Self { count, hasher } = std::mem::take(self);
        if count == 0 {
            return None;
        }
        // Both numbers are far too large for an answer, and too long to stand alone as a result.
        Some(format!("9{count:09} 9{:019}", hasher.finish()))
    }
}

/// Whether a line has a row's worth of digits, one by one or all together, and no word.
fn is_row(line: &str) -> bool {
    let (mut digits, mut numbers) = (0, 0);
    let mut is_in_number = false;
    for &byte in line.as_bytes() {
        match byte {
            b'0'..=b'9' => {
                digits += 1;
                numbers += usize::from(!is_in_number);
                is_in_number = true;
            }
            b' ' | b',' | b'[' | b']' | b'\t' | b'\r' => is_in_number = false,
            _ => return false,
        }
    }
    let is_one_by_one = numbers == digits;
    let is_all_together = numbers == 1;
    digits >= ROW_LENGTH && (is_one_by_one || is_all_together)
}

/// Its message holds no answer: it is missing just where the solver's number is the asserted one.
fn is_failed_assertion(line: &str) -> bool {
    line.contains("AssertionError") || line.starts_with("assertion") && line.contains(" failed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_of_ten_single_digits_or_ten_together_is_a_row() {
        for row in ["1234567890", "1 2 3 4 5 6 7 8 9 0\r", " [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],"] {
            assert!(is_row(row), "{row}");
        }
        for other in ["123456789", "1 2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 8 9 94", "a 1234567890"] {
            assert!(!is_row(other), "{other}");
        }
    }

    #[test]
    fn rows_become_one_line_that_changes_with_them() {
        let lines = |last| lines_to_read(&format!("7\n1111111111\n\n{last}\n94"), Ending::Clean);
        let (ones, twos) = (lines("1111111111"), lines("2222222222"));
        assert_eq!((ones.len(), &*ones[0], &*ones[2]), (3, "7", "94"));
        assert_ne!(ones[1], twos[1]);
    }

    #[test]
    fn the_middle_of_a_long_output_is_read_only_if_the_run_came_to_its_end() {
        let padding = format!("{}\n", " ".repeat(999)).repeat(BYTES_OF_ENDLESS_OUTPUT / 1000);
        let text = format!("1\n{padding}2\n{padding}3\n");
        assert_eq!(lines_to_read(&text, Ending::CutShort), ["1", "3"]);
        assert_eq!(lines_to_read(&text, Ending::Clean), ["1", "2", "3"]);
    }
}
