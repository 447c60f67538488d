//! The `.answers` file beside an input: a day's own output, of which only the answers count.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::app::read_text;

/// For each part, its answer if one is recorded.
pub type Expected = [Option<Option<u64>>; 2];

/// Nothing is expected of an input without such a file.
pub fn beside(input: &Path) -> Result<Expected> {
    let path = input.with_extension("answers");
    if path.symlink_metadata().is_err() {
        return Ok([None; 2]);
    }
    read_text(&path).and_then(|text| parse(&text)).context("its .answers file")
}

fn parse(text: &str) -> Result<Expected> {
    let mut expected = [None; 2];
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim) {
        for (part, slot) in (1..).zip(&mut expected) {
            let Some(rest) = line.strip_prefix(&format!("Part {part}:")) else { continue };
            let answer = match rest.split_whitespace().next().unwrap_or_default() {
                "none" => None,
                word => Some(word.parse().ok().with_context(|| {
                    format!("`Part {part}:` is followed by neither a number nor `none`")
                })?),
            };
            ensure!(*slot.get_or_insert(answer) == answer, "it has two answers for part {part}");
        }
    }
    ensure!(expected != [None; 2], "it has no line that starts with `Part 1:` or `Part 2:`");
    Ok(expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_word_after_each_label_counts() {
        let text = "\u{feff}Part 1: 17\r\n123\r\nPart 2: none (repeats every 7 steps)\r\n";
        assert_eq!(parse(text).unwrap(), [Some(Some(17)), Some(None)]);
        assert_eq!(parse("Part 2: 5").unwrap(), [None, Some(Some(5))]);
    }

    #[test]
    fn a_file_that_would_check_nothing_is_refused() {
        for text in ["", "102\n94\n", "Part 1:", "Part 2: undecided", "Part 1: 1\nPart 1: 2"] {
            assert!(parse(text).is_err(), "{text:?}");
        }
    }
}
