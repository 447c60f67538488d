//! The `.answers` file beside an input: a day's own output, of which only the answers count.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use app::read_text;
use common::abridge;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// `None` is a proven "none".
    Number(Option<u64>),
    Text(String),
}

/// An answer on one line, for the table.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(Some(number)) => write!(f, "{number}"),
            Self::Number(None) => f.write_str("none"),
            Self::Text(text) if text.contains('\n') => f.write_str(&abridge(text)),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// What such a file says of one part.
#[derive(Clone, Debug, PartialEq)]
pub struct Expected {
    pub part: usize,
    answer: Answer,
    /// Whether the answer starts on its label's line, and not below it.
    is_beside_label: bool,
}

impl Expected {
    /// The answer that a `given` one should be. The lines below an answer may be a day's debug
    /// prints, or else the rest of a picture that a day's own `main` began beside the label.
    pub fn answer_for(&self, given: &Answer) -> Answer {
        if let (Answer::Text(recorded), Answer::Text(given)) = (&self.answer, given)
            && let Some((first_line, _)) = recorded.split_once('\n')
            && self.is_beside_label
            && !given.contains('\n')
        {
            return Answer::Text(first_line.to_owned());
        }
        self.answer.clone()
    }
}

/// Reads the answer from what follows a label: the rest of its line, and the lines below that.
/// It gives `None` if the part is not to be checked.
pub type ReadAnswer = fn(label: &str, rest: &str, below: &[&str]) -> Result<Option<Answer>>;

const LABELS: [&str; 2] = ["Part 1:", "Part 2:"];

/// Nothing is expected of an input without such a file.
pub fn beside(input: &Path, read_answer: ReadAnswer) -> Result<Vec<Expected>> {
    let path = input.with_extension("answers");
    if path.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    read_text(&path).and_then(|text| parse(&text, read_answer)).context("its .answers file")
}

fn parse(text: &str, read_answer: ReadAnswer) -> Result<Vec<Expected>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let mut expected = Vec::new();
    for (part, label) in (1..).zip(LABELS) {
        for (index, line) in lines.iter().enumerate() {
            let Some(rest) = line.trim().strip_prefix(label) else { continue };
            if let Some(answer) = read_answer(label, rest, &lines[index + 1..])? {
                let is_beside_label = !rest.trim().is_empty();
                expected.push(Expected { part, answer, is_beside_label });
            }
        }
        expected.dedup();
        let answers = expected.iter().filter(|expected| expected.part == part).count();
        ensure!(answers <= 1, "it has two answers for part {part}");
    }
    ensure!(
        !expected.is_empty(),
        "it has no line that starts with `Part 1:` or `Part 2:` and gives an answer"
    );
    Ok(expected)
}

/// A day that takes a grid of digits may print a remark after the number, and a grid below it.
pub fn first_number(label: &str, rest: &str, _below: &[&str]) -> Result<Option<Answer>> {
    let word = rest.split_whitespace().next().unwrap_or_default();
    if word == "none" {
        return Ok(Some(Answer::Number(None)));
    }
    let number = word.parse().ok();
    ensure!(number.is_some(), "`{label}` is followed by neither a number nor `none`");
    Ok(Some(Answer::Number(number)))
}

/// For the other days, all the text up to the next label may belong to the answer.
pub fn all_text(_label: &str, rest: &str, below: &[&str]) -> Result<Option<Answer>> {
    let mut lines = vec![rest.trim_start()];
    for line in below {
        if LABELS.iter().any(|label| line.trim_start().starts_with(label)) {
            break;
        }
        lines.push(line);
    }
    let answer = app::tidy(&lines.join("\n"));
    if answer.is_empty() {
        return Ok(None);
    }
    Ok(Some(Answer::Text(answer)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(text: &str, read_answer: ReadAnswer) -> Vec<(usize, Answer)> {
        parse(text, read_answer).unwrap().into_iter().map(|it| (it.part, it.answer)).collect()
    }

    #[test]
    fn only_the_word_after_each_label_counts() {
        let text = "\u{feff}Part 1: 17\r\n123\r\nPart 2: none (repeats every 7 steps)\r\n";
        let expect = |part, number| (part, Answer::Number(number));
        assert_eq!(answers(text, first_number), [expect(1, Some(17)), expect(2, None)]);
        assert_eq!(answers("Part 2: 5", first_number), [expect(2, Some(5))]);
    }

    #[test]
    fn a_file_that_would_check_nothing_is_refused() {
        for text in ["", "102\n94\n", "Part 1:", "Part 1: 1\nPart 1: 2"] {
            assert!(parse(text, first_number).is_err(), "{text:?}");
            assert!(parse(text, all_text).is_err(), "{text:?}");
        }
        assert!(parse("Part 2: undecided", first_number).is_err());
    }

    #[test]
    fn an_answer_of_text_runs_up_to_the_next_label() {
        let text = "Part 1: two words \r\n\r\nPart 2:\r\n # \r\n###\r\n";
        let expect = |part, text: &str| (part, Answer::Text(text.to_owned()));
        assert_eq!(answers(text, all_text), [expect(1, "two words"), expect(2, " #\n###")]);
        assert_eq!(answers("Part 1: -5\nPart 2: \n", all_text), [expect(1, "-5")]);
    }
}
