//! The numbers that a run printed, each under its label.

use std::collections::BTreeMap;

use crate::part::Part;
use crate::solver::{Ending, Run};

/// What solvers print in place of a number that they did not find.
const NO_NUMBER: &[&str] = &["none", "null", "nil", "undefined", "nan", "inf", "infinity"];
const TIME_UNITS: &[&str] =
    &["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "milliseconds"];
/// So many digits alone on a line are a row of a grid, since no grid that is tried is narrower.
const ROW_LENGTH: usize = 10;

pub struct Output {
    pub ending: Ending,
    /// The numbers with each label, in the order in which they were printed.
    pub numbers: BTreeMap<Label, Vec<Number>>,
    /// The lines that hold numbers.
    lines: Vec<String>,
    on_stdout: usize,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub on_stderr: bool,
    /// The part that the line gives the number as, as `Part 1: 94` does.
    pub part: Option<Part>,
    /// The last word before the number. It is empty if the number stands alone.
    pub word: String,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    /// `None` for a word such as `inf`.
    pub value: Option<i128>,
    /// How many numbers come before it.
    pub index: usize,
    /// Whether it stands alone, or on a line that has a word for an answer.
    pub is_result: bool,
    line: usize,
}

enum Token<'a> {
    Word(&'a str),
    Number(Option<i128>),
    Name(Part),
    /// A sign after which a value is stated, as in `total: 94`.
    Colon,
    /// A sign that sets the next remark apart, as in `94, moves: 12`.
    Comma,
}

impl Output {
    pub fn new(run: &Run, answer_words: &[&str]) -> Self {
        let mut output = Self::of_text(&run.stdout, answer_words);
        output.ending = run.ending;
        output.add(&run.stderr, true, answer_words);
        output
    }

    /// What a run that is still going has printed so far.
    pub fn of_text(stdout: &str, answer_words: &[&str]) -> Self {
        let (numbers, lines) = (BTreeMap::new(), Vec::new());
        let mut output = Self { ending: Ending::CutShort, numbers, lines, on_stdout: 0 };
        output.on_stdout = output.add(stdout, false, answer_words);
        output
    }

    pub fn line(&self, number: Number) -> &str {
        &self.lines[number.line]
    }

    /// How many numbers follow this one on standard output.
    pub fn after(&self, number: Number) -> usize {
        self.on_stdout.saturating_sub(number.index + 1)
    }

    /// Whether it has anything that could be an answer, which the output of a build does not.
    pub fn has_result(&self) -> bool {
        let is_result = |number: &Number| number.is_result;
        self.numbers.iter().any(|(label, all)| label.part.is_some() || all.iter().any(is_result))
    }

    pub fn values(&self, label: &Label) -> Vec<Option<i128>> {
        self.numbers.get(label).into_iter().flatten().map(|number| number.value).collect()
    }

    /// The labels under which the two outputs have different numbers.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Label> {
        let labels = self.numbers.keys().chain(other.numbers.keys());
        labels.filter(|label| self.values(label) != other.values(label))
    }

    /// Adds one stream's numbers, and counts them.
    fn add(&mut self, text: &str, on_stderr: bool, answer_words: &[&str]) -> usize {
        let lines = text.lines().map(as_shown).filter(|line| !line.is_empty());
        let mut lines = lines.take_while(|line| !is_failed_assertion(line)).peekable();
        let (mut index, mut heading) = (0, None);
        while let Some(line) = lines.next() {
            let lowercase = line.to_lowercase();
            let tokens = tokens(&lowercase);
            let (mut found, left_open) = labelled(&tokens, on_stderr);
            let is_alone = stands_alone(&line, &tokens);
            if is_alone {
                // A heading names the number under it, unless that is the start of a list.
                let starts_list =
                    || lines.peek().is_some_and(|next| stands_alone(next, &self::tokens(next)));
                let part = heading.filter(|_| found.len() == 1).filter(|_| !{ starts_list }());
                found.iter_mut().for_each(|one| one.0 = Label { on_stderr, part, word: "".into() });
            }
            heading = left_open;

            let is_result = is_alone || answer_words.iter().any(|word| lowercase.contains(word));
            let count = found.len();
            for (label, value) in found {
                let number = Number { value, index, is_result, line: self.lines.len() };
                self.numbers.entry(label).or_default().push(number);
                index += 1;
            }
            self.lines.extend((count > 0).then_some(line));
        }
        index
    }
}

/// A line as a terminal leaves it: without colours, and without what was erased or written over.
pub fn as_shown(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, text) =
            piece.split_at(piece.find(|c| matches!(c, '@'..='~')).map_or(0, |at| at + 1));
        plain += if code.ends_with('m') { "" } else { "\r" };
        plain += text;
    }
    let last = plain.rsplit(['\r', '\x08']).find(|piece| !piece.trim().is_empty());
    last.unwrap_or_default().trim_end().to_owned()
}

/// Its message holds no answer: it is missing just where the solver's number is the asserted one.
fn is_failed_assertion(line: &str) -> bool {
    line.contains("AssertionError") || line.starts_with("assertion") && line.contains(" failed")
}

/// Whether a line is only one part's number, or both parts'.
fn stands_alone(line: &str, tokens: &[Token]) -> bool {
    let is_row = line.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() >= ROW_LENGTH);
    let has_words = tokens.iter().any(|token| matches!(token, Token::Word(_) | Token::Name(_)));
    let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
    !is_row && !has_words && (1..=2).contains(&numbers)
}

/// A line's numbers with their labels, and a part that it names without giving a number for it.
fn labelled(tokens: &[Token], on_stderr: bool) -> (Vec<(Label, Option<i128>)>, Option<Part>) {
    let mut found: Vec<(Label, _)> = Vec::new();
    let (mut word, mut named, mut is_given, mut is_stated) = ("#", None, false, false);
    for token in tokens {
        match *token {
            // In `Part 1, part 2: 102 94` neither name says which number is its own.
            Token::Name(_) if named.is_some() && !is_given => named = None,
            Token::Name(part) => {
                (named, word, is_given, is_stated) = (Some(part), "#", false, true);
            }
            Token::Colon | Token::Word("is") => is_stated = true,
            Token::Word(next) => (word, is_stated) = (next, false),
            Token::Comma if is_given && word == "#" => named = None,
            Token::Comma => is_stated = false,
            Token::Number(value) => {
                let part = named.filter(|_| is_stated);
                found.push((Label { on_stderr, part, word: word.into() }, value));
                (is_given, is_stated) = (is_given || is_stated, false);
            }
        }
    }
    let left_open = named.filter(|_| found.is_empty());
    (found, left_open)
}

/// Times and fractions are left out, since they are no answers and differ from run to run.
fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(c) = rest.chars().next() {
        let follows_word = line[..line.len() - rest.len()].ends_with(char::is_alphanumeric);
        let (token, after) = if let Some((part, after)) = part_name(rest) {
            (Some(Token::Name(part)), after)
        } else if let Some((figure, after)) = figure(rest).filter(|_| c != '-' || !follows_word) {
            let is_time = TIME_UNITS.contains(&word(after.trim_start()).0);
            (integer(figure).filter(|_| !is_time).map(|value| Token::Number(Some(value))), after)
        } else if c.is_alphabetic() {
            let (word, after) = word(rest);
            let is_number = NO_NUMBER.contains(&word);
            (Some(if is_number { Token::Number(None) } else { Token::Word(word) }), after)
        } else {
            let sign = match c {
                ':' | '=' | '>' | '→' => Some(Token::Colon),
                ',' | ';' | '(' | '|' => Some(Token::Comma),
                _ => None,
            };
            (sign, &rest[c.len_utf8()..])
        };
        tokens.extend(token);
        rest = after;
    }
    tokens
}

// Each of these splits something off the start of a text.

fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// Such as `part 1`, `pt2` or `part_one`.
fn part_name(text: &str) -> Option<(Part, &str)> {
    let rest = ["part", "pt", "p"].into_iter().find_map(|start| text.strip_prefix(start))?;
    let rest = rest.trim_start_matches([' ', '_', '-', '#', '.']);
    match if rest.starts_with(char::is_alphabetic) { word(rest) } else { digits(rest) } {
        ("1" | "01" | "one", after) => Some((Part::One, after)),
        ("2" | "02" | "two", after) => Some((Part::Two, after)),
        _ => None,
    }
}

/// Such as `-1`, `94.0` or `1,656`. No answer reaches 10,000, so `102 194` is two numbers.
fn figure(text: &str) -> Option<(&str, &str)> {
    let (whole, mut rest) = digits(text.strip_prefix('-').unwrap_or(text));
    let thousands = rest.strip_prefix([',', '_', '\'', ' ', '\u{a0}', '\u{202f}']).map(digits);
    if let Some((_, after)) = thousands.filter(|(group, _)| whole.len() == 1 && group.len() == 3) {
        rest = after;
    }
    if let Some((_, after)) = rest.strip_prefix('.').map(digits).filter(|it| !it.0.is_empty()) {
        rest = after;
    }
    (!whole.is_empty()).then(|| text.split_at(text.len() - rest.len()))
}

fn integer(figure: &str) -> Option<i128> {
    let (whole, fraction) = figure.split_once('.').unwrap_or((figure, ""));
    let whole = whole.replace(|c: char| !c.is_ascii_digit() && c != '-', "");
    // A long row of a grid is still a number that changes with the grid.
    let value = whole[..whole.len().min(30)].parse().ok();
    value.filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
