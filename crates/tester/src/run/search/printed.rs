//! Whether a change of grid has changed what a command prints, as opposed to a clock or a build.

use std::collections::HashMap;
use std::mem::discriminant;

use crate::solver::{Ending, Run};

/// So many lines at each end of a stream are compared. A solver prints its grid near the start and
/// its answer near the end, and a log between them may have millions of lines.
const LINES: usize = 2000;
const TIME_UNITS: [&str; 9] = ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds"];
/// The number after one of these words is a time.
const TIME_WORDS: [&str; 4] = ["time", "took", "elapsed", "duration"];

/// What one run printed, without its words and its times.
#[derive(Clone)]
pub struct Printed {
    pub ending: Ending,
    stdout: Vec<String>,
    stderr: Vec<String>,
}

impl Printed {
    pub fn of(run: &Run) -> Self {
        let stdout = numbers_in(&run.stdout, run.ending);
        Self { ending: run.ending, stdout, stderr: numbers_in(&run.stderr, run.ending) }
    }

    /// How often each number is printed. With a `limit`, only so many of the first numbers on
    /// standard output are counted.
    fn counts(&self, limit: Option<usize>) -> HashMap<&str, usize> {
        let numbers = match limit {
            Some(limit) => [&self.stdout[..limit], &[]],
            None => [&self.stdout[..], &self.stderr],
        };
        let mut counts = HashMap::new();
        for number in numbers.into_iter().flatten() {
            *counts.entry(number.as_str()).or_default() += 1;
        }
        counts
    }
}

/// Whether something sets every run of `these` apart from every run of `those`: how it ends, or how
/// often it prints some number.
pub fn differ(these: &[Printed], those: &[Printed]) -> bool {
    let ends_like_one_of_those = |this: &Printed| {
        those.iter().any(|that| discriminant(&that.ending) == discriminant(&this.ending))
    };
    if !these.iter().any(ends_like_one_of_those) {
        return true;
    }
    let all = || these.iter().chain(those);
    // If a run was stopped, they can be compared only as far as all of them got.
    let mut limit = None;
    if all().any(|printed| printed.ending.was_stopped()) {
        limit = all().map(|printed| printed.stdout.len()).min();
    }
    let these: Vec<_> = these.iter().map(|printed| printed.counts(limit)).collect();
    let those: Vec<_> = those.iter().map(|printed| printed.counts(limit)).collect();
    has_more_of_a_number(&these, &those) || has_more_of_a_number(&those, &these)
}

fn has_more_of_a_number(these: &[HashMap<&str, usize>], those: &[HashMap<&str, usize>]) -> bool {
    these[0].keys().any(|number| {
        let count = |counts: &HashMap<&str, usize>| counts.get(number).copied().unwrap_or(0);
        these.iter().map(count).min() > those.iter().map(count).max()
    })
}

fn numbers_in(text: &str, ending: Ending) -> Vec<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    if ending.was_stopped() {
        // The last line may be cut off.
        if !text.ends_with('\n') {
            lines.pop();
        }
        lines.truncate(LINES);
    } else if lines.len() > 2 * LINES {
        lines.drain(LINES..lines.len() - LINES);
    }
    lines.into_iter().flat_map(numbers_on).collect()
}

fn numbers_on(line: &str) -> Vec<String> {
    let mut numbers = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        let length = from_number.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, after) = from_number.split_at(length.unwrap_or(from_number.len()));
        let number = number.trim_end_matches('.').trim_end_matches(".0");
        let unit = after.trim_start().split(|c: char| !c.is_alphabetic()).next();
        let is_time = number.contains('.')
            || TIME_UNITS.contains(&unit.unwrap_or_default())
            || TIME_WORDS.iter().any(|word| before.to_lowercase().contains(word));
        if !is_time {
            numbers.push(number.to_owned());
        }
        rest = after;
    }
    numbers
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn runs(ending: Ending, outputs: &[&str]) -> Vec<Printed> {
        let run = |stdout: &&str| Run {
            ending,
            took: Duration::ZERO,
            stdout: stdout.to_string(),
            stderr: String::new(),
            has_read_grid: false,
        };
        outputs.iter().map(|stdout| Printed::of(&run(stdout))).collect()
    }

    #[test]
    fn only_a_steady_difference_in_the_numbers_counts() {
        let cases: [(&[&str], &[&str], bool); 6] = [
            (&["Part 1: 102 (3 ms)", "Part 1: 102 (4 ms)"], &["Part 1: 94 (3 ms)"], true),
            (&["102.0"], &["94.0"], true),
            (&["1 1 9"], &["1 9 9"], true),
            (&["102 in 3ms, 0.003, took 3"], &["102 in 4ms, 0.004, took 4"], false),
            (&["pid 7: 102", "pid 8: 102"], &["pid 9: 102", "pid 10: 102"], false),
            (&["102", "Compiling day17\n102"], &["Compiling day17\n102"], false),
        ];
        for (these, those, expected) in cases {
            let is_different = differ(&runs(Ending::Clean, these), &runs(Ending::Clean, those));
            assert_eq!(is_different, expected, "{these:?}");
        }
    }

    #[test]
    fn stopped_runs_are_compared_as_far_as_both_got() {
        let stopped = |stdout| runs(Ending::TimedOut(Duration::ZERO), &[stdout]);
        assert!(!differ(&stopped("1\n2\n30\n4\n"), &stopped("1\n2\n3")));
        assert!(differ(&stopped("1\n2\n30\n4\n"), &stopped("1\n5\n")));
        assert!(differ(&stopped("1\n"), &runs(Ending::Clean, &["1\n"])));
    }
}
