//! The `.answers` file beside an input: a day's own output, of which only the answers count.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use app::read_text;

/// What such a file says of one part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expected {
    pub part: usize,
    /// `None` is a proven "none".
    pub answer: Option<u64>,
}

/// Nothing is expected of an input without such a file.
pub fn beside(input: &Path) -> Result<Vec<Expected>> {
    let path = input.with_extension("answers");
    if path.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    read_text(&path).and_then(|text| parse(&text)).context("its .answers file")
}

fn parse(text: &str) -> Result<Vec<Expected>> {
    let mut expected = Vec::new();
    for part in 1..=2 {
        let label = format!("Part {part}:");
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        for rest in lines.filter_map(|line| line.trim().strip_prefix(&label)) {
            let answer = match rest.split_whitespace().next().unwrap_or_default() {
                "none" => None,
                word => Some(word.parse().ok().with_context(|| {
                    format!("`{label}` is followed by neither a number nor `none`")
                })?),
            };
            expected.push(Expected { part, answer });
        }
        expected.dedup();
        let answers = expected.iter().filter(|expected| expected.part == part).count();
        ensure!(answers <= 1, "it has two answers for part {part}");
    }
    ensure!(!expected.is_empty(), "it has no line that starts with `Part 1:` or `Part 2:`");
    Ok(expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_word_after_each_label_counts() {
        let text = "\u{feff}Part 1: 17\r\n123\r\nPart 2: none (repeats every 7 steps)\r\n";
        let expect = |part, answer| Expected { part, answer };
        assert_eq!(parse(text).unwrap(), [expect(1, Some(17)), expect(2, None)]);
        assert_eq!(parse("Part 2: 5").unwrap(), [expect(2, Some(5))]);
    }

    #[test]
    fn a_file_that_would_check_nothing_is_refused() {
        for text in ["", "102\n94\n", "Part 1:", "Part 2: undecided", "Part 1: 1\nPart 1: 2"] {
            assert!(parse(text).is_err(), "{text:?}");
        }
    }
}
