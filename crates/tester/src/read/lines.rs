//! The lines of a run's output that are worth reading for an answer.

use std::hash::{DefaultHasher, Hasher};

use super::tokens::as_shown;
use crate::solver::Ending;

/// A line with so many digits is a row of a grid, since no grid that is tried is narrower.
pub const ROW_LENGTH: usize = 10;
/// An endless loop prints more than can be read in time, so only this much at each end is read.
const BYTES_OF_ENDLESS_OUTPUT: usize = 250_000;

/// Rows of grids that follow one another, which can be megabytes. Only the last can hold an answer,
/// as a table of costs does. The others show that the solver reads our grid, so one line that
/// changes with them takes their place.
#[derive(Default)]
struct Rows<'a> {
    last: Option<&'a str>,
    earlier: Option<DefaultHasher>,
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
            rows.push(line);
            continue;
        }
        let line = as_shown(line);
        if is_failed_assertion(&line) {
            break;
        }
        if !line.is_empty() {
            rows.move_to(&mut lines);
            lines.push(line);
        }
    }
    rows.move_to(&mut lines);
    lines
}

impl<'a> Rows<'a> {
    fn push(&mut self, row: &'a str) {
        if let Some(previous) = self.last.replace(row) {
            self.earlier.get_or_insert_default().write(previous.as_bytes());
        }
    }

    fn move_to(&mut self, lines: &mut Vec<String>) {
        // This number is far too large for an answer, and too long to stand alone as a result.
        lines.extend(self.earlier.take().map(|hasher| format!("9{:020}", hasher.finish())));
        lines.extend(self.last.take().map(as_shown));
    }
}

/// Whether a line has a row's worth of numbers, or of digits all together, and no word.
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
    numbers >= ROW_LENGTH || numbers == 1 && digits >= ROW_LENGTH
}

/// Its message holds no answer: it is missing just where the solver's number is the asserted one.
fn is_failed_assertion(line: &str) -> bool {
    line.contains("AssertionError") || line.starts_with("assertion") && line.contains(" failed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_of_ten_numbers_or_of_ten_digits_together_is_a_row() {
        for row in ["1234567890", "1 2 3 4 5 6 7 8 9 10\r", " [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],"] {
            assert!(is_row(row), "{row}");
        }
        for other in ["123456789", "1 2 3 4 5 6 7 8 9", "10 20 30 40 50", "a 1234567890"] {
            assert!(!is_row(other), "{other}");
        }
    }

    #[test]
    fn all_rows_but_the_last_become_one_line_that_changes_with_them() {
        let lines =
            |row| lines_to_read(&format!("7\n1111111111\n{row}\n\n3333333333\n94"), Ending::Clean);
        let (ones, twos) = (lines("1111111111"), lines("2222222222"));
        assert_eq!(ones, ["7", &ones[1], "3333333333", "94"]);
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
