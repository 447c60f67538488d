//! The numbers in a solver's output, each under the ways to find it again in another output.

use std::collections::{BTreeMap, HashMap};

use crate::puzzle::Part;

/// How far places count from either end: among all numbers, and among those with one label.
const REACH: usize = 40;
const REACH_IN_LABEL: usize = 8;
/// With more labels than this, the output is a drawing or a dump.
const MAX_LABELS: usize = 500;
const LABEL_LENGTH: usize = 60;

/// What solvers print in place of a number that they did not find.
const NO_NUMBER: &[&str] = &["none", "null", "nil", "undefined", "nan", "inf", "infinity"];
const TIME_UNITS: &[&str] =
    &["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "milliseconds"];

/// Such as "the last number", or "the first after `part 1:`".
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub label: Option<String>,
    pub from_end: bool,
    nth: usize,
}

#[derive(Clone, Copy)]
pub struct Number {
    /// `None` for a word such as `inf`.
    pub value: Option<i128>,
    /// How many numbers come before it.
    pub index: usize,
    /// The part that its label names.
    pub part: Option<Part>,
    /// Whether many numbers have its label, as in a log.
    pub is_logged: bool,
}

#[derive(Clone)]
pub struct Numbers(pub BTreeMap<Place, Number>);

impl Numbers {
    pub fn new(output: &str) -> Self {
        let found = scan(&output.to_lowercase());
        let mut totals = HashMap::new();
        for (label, _) in &found {
            *totals.entry(label).or_insert(0) += 1;
        }

        let (mut numbers, mut seen) = (BTreeMap::new(), HashMap::new());
        for (index, (label, value)) in found.iter().enumerate() {
            let (total, nth) = (totals[label], seen.entry(label).or_insert(0));
            let is_logged = total > REACH_IN_LABEL;
            let number = Number { value: *value, index, part: part_in(label), is_logged };
            let mut add = |label: Option<&String>, nth: usize, total: usize, reach: usize| {
                for (from_end, nth) in [(false, nth), (true, total - 1 - nth)] {
                    if nth < reach {
                        numbers.insert(Place { label: label.cloned(), from_end, nth }, number);
                    }
                }
            };
            add(None, index, found.len(), REACH);
            if totals.len() <= MAX_LABELS || number.part.is_some() && index < MAX_LABELS {
                add(Some(label), *nth, total, REACH_IN_LABEL);
            }
            *nth += 1;
        }
        Self(numbers)
    }

    pub fn at(&self, place: &Place) -> Option<Number> {
        self.0.get(place).copied()
    }

    pub fn contains(&self, value: u64) -> bool {
        self.0.values().any(|number| number.value == Some(value.into()))
    }
}

/// How many different ones there are among a few values.
pub fn distinct(values: impl Iterator<Item = i128>) -> usize {
    let values = Vec::from_iter(values);
    (0..values.len()).filter(|&index| !values[..index].contains(&values[index])).count()
}

/// Each number with its label: the line so far with `#` for its other numbers, or if that is empty,
/// the heading above it.
fn scan(output: &str) -> Vec<(String, Option<i128>)> {
    let (mut found, mut heading) = (Vec::new(), String::new());
    for line in output.lines().filter(|line| !line.trim().is_empty()) {
        let (words, mut label, before) = (words(line), String::new(), found.len());
        for (index, &word) in words.iter().enumerate() {
            let is_time = words.get(index + 1).is_some_and(|unit| TIME_UNITS.contains(unit));
            let follows = |name| index > 0 && words[index - 1] == name;
            let names_part = (follows("part") || follows("p")) && matches!(word, "1" | "2");
            let value = integer(word);
            if value.is_some() && !is_time && !names_part || NO_NUMBER.contains(&word) {
                found.push((if label.is_empty() { heading.clone() } else { label.clone() }, value));
            }
            let is_figure = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
            if label.len() < LABEL_LENGTH {
                label +=
                    if is_figure && !names_part || NO_NUMBER.contains(&word) { "#" } else { word };
            }
        }
        heading = if found.len() == before { label } else { String::new() };
    }
    found
}

/// The line's runs of letters and its figures, such as `-1`, `0.25` and `1,656`.
fn words(line: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    let digits =
        |at: usize| line.as_bytes().iter().skip(at).take_while(|b| b.is_ascii_digit()).count();
    while let Some(c) = line[start..].chars().next() {
        let is_minus =
            c == '-' && !line[..start].ends_with(|c: char| c.is_alphanumeric() || c == '-');
        let mut end = start + usize::from(is_minus);
        if let whole @ 1.. = digits(end) {
            end += whole;
            end += match (line.as_bytes().get(end), digits(end + 1)) {
                (Some(b'.'), fraction @ 1..) => 1 + fraction,
                (Some(b','), 3) if whole == 1 && !matches!(words.last(), Some(&("part" | "p"))) => {
                    4
                }
                _ => 0,
            };
        } else {
            end = line[start..]
                .find(|c: char| !c.is_alphabetic())
                .map_or(line.len(), |at| start + at);
        }
        words.extend((end > start).then(|| &line[start..end]));
        start = end.max(start + c.len_utf8());
    }
    words
}

fn integer(word: &str) -> Option<i128> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.replace(',', "").parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

fn part_in(label: &str) -> Option<Part> {
    let last = |names: [&str; 3]| names.into_iter().filter_map(|name| label.rfind(name)).max();
    let (one, two) = (last(["part1", "partone", "p1"]), last(["part2", "parttwo", "p2"]));
    one.or(two).map(|_| if one > two { Part::One } else { Part::Two })
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_found_with_their_labels() {
        let output = "part 1: 1,656 (12 ms, 0.5s)\n\n-- part2 --\n-1\np1=94.0, inf\n102,194 day-17";
        let expected = [
            ("part1", Some(1656)),
            ("part2", Some(-1)),
            ("p1", Some(94)),
            ("p1#", None),
            ("", Some(102)),
            ("#", Some(194)),
            ("##day", Some(17)),
        ];
        assert_eq!(super::scan(output), expected.map(|(label, value)| (label.to_owned(), value)));
    }
}
