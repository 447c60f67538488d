//! The numbers on one line, and what the words around each one claim for it.

use itertools::Itertools;

use crate::finding::Reply;
use crate::lexer::{Kind, Token, thousands, tokens};
use crate::part::Part;

// Words are compared by their first four letters, so that `flash` and `flashes` are the same.
const STEM: usize = 4;
const ANSWER_WORDS: [&str; 6] = ["ans", "answ", "res", "resu", "solu", "outp"];
const TOPIC_WORDS: [&str; 14] = [
    "tota", "sum", "coun", "flas", "step", "sync", "heat", "loss", "cost", "min", "mini", "leas",
    "shor", "best",
];
const TIME_UNITS: [&str; 12] =
    ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seco", "mill", "micr", "nano"];
/// What solvers print in place of a number that they did not find.
const NO_NUMBER: [&str; 7] = ["none", "null", "nil", "undefined", "nan", "inf", "infinity"];

/// Square brackets with more numbers in them hold a route or a grid.
const SHORT_LIST: usize = 4;
/// So does a line with more numbers, unless it calls one an answer. A logger's date takes four.
const MOST_NUMBERS: usize = 6;

pub struct Line {
    pub text: String,
    /// Its words, with `#` for each number. Lines of one shape come from one `print`.
    pub shape: String,
    pub numbers: Vec<Number>,
    /// The part that it names, if it has no number. It may then be a heading.
    pub heading: Option<Part>,
    pub has_long_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: Reply,
    pub part: Option<Part>,
    pub claim: Claim,
    /// Whether a word follows it, so that it may be a count of something, as in `291 states`.
    pub is_before_word: bool,
}

/// How firmly a line says that a number is an answer, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// As in `visited 94 states`.
    Mention,
    /// The line has a word of the puzzle's, as in `heat loss 94`.
    Topic,
    /// The line has nothing else, but perhaps the other part's number.
    Bare,
    /// The line names a part or an answer, as in `Part 1 took 94 steps` or `Answer: 94`.
    Answer,
    /// As in `Part 1: 94`, with no other word on either side.
    PartAlone,
}

enum Piece {
    Word(String),
    Part(Part),
    Number { value: Reply, is_before_word: bool },
}

impl Line {
    pub fn new(text: String) -> Self {
        let shortened = without_long_list(&text);
        let mut pieces = pieces(&shortened.as_ref().unwrap_or(&text).to_lowercase());
        let is_bare = is_bare(&text, &pieces);
        let mut numbers = numbers(&pieces, is_bare);
        // Whatever follows `Part 1: 94` is a remark, which may differ from run to run.
        if numbers.first().is_some_and(|it| it.claim == Claim::PartAlone)
            && only_part(&pieces).is_some()
        {
            numbers.truncate(1);
            let answer = pieces.iter().position(|piece| matches!(piece, Piece::Number { .. }));
            pieces.truncate(answer.map_or(0, |index| index + 1));
        }
        let shape = format!("{}{}", if is_bare { "bare " } else { "" }, shape(&pieces));
        let heading = if numbers.is_empty() { only_part(&pieces) } else { None };
        let has_long_list = shortened.is_some() || numbers.len() > MOST_NUMBERS;
        if numbers.len() > MOST_NUMBERS {
            numbers.retain(|number| number.claim >= Claim::Answer);
            numbers.truncate(MOST_NUMBERS);
        }
        Self { text, shape, numbers, heading, has_long_list }
    }

    pub fn is_bare(&self) -> bool {
        self.numbers.first().is_some_and(|number| number.claim == Claim::Bare)
    }

    /// Makes a bare number the answer to the part that the line above it names.
    pub fn put_under_heading(&mut self, part: Part) {
        self.shape = format!("part{part} {}", self.shape);
        self.numbers[0] = Number { part: Some(part), claim: Claim::PartAlone, ..self.numbers[0] };
    }
}

impl Piece {
    fn is_one_of(&self, words: &[&str]) -> bool {
        matches!(self, Self::Word(word) if words.contains(&word.as_str()))
    }
}

fn shape(pieces: &[Piece]) -> String {
    const ROUTE: &str = "~";
    let in_shape = |piece: &Piece| match piece {
        // Such a word may be moves, which differ from run to run.
        Piece::Word(word) if word.chars().all(|letter| "rdluvnesw".contains(letter)) => {
            ROUTE.into()
        }
        Piece::Word(word) => word.clone(),
        Piece::Part(part) => format!("part{part}"),
        Piece::Number { .. } => "#".to_owned(),
    };
    pieces.iter().map(in_shape).dedup_by(|one, next| one == ROUTE && next == ROUTE).join(" ")
}

fn numbers(pieces: &[Piece], is_bare: bool) -> Vec<Number> {
    let has_word = |words| pieces.iter().any(|piece| piece.is_one_of(words));
    let mut numbers = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let &Piece::Number { value, is_before_word } = piece else { continue };
        let before = &pieces[..index];
        let part = part_before(before).or(only_part(pieces));
        let is_alone = matches!(before.last(), Some(Piece::Part(_))) && !is_before_word;
        let claim = if part.is_some() && is_alone {
            Claim::PartAlone
        } else if part.is_some() || has_word(&ANSWER_WORDS) || has_word(&["part"]) {
            Claim::Answer
        } else if is_bare {
            Claim::Bare
        } else if has_word(&TOPIC_WORDS) {
            Claim::Topic
        } else {
            Claim::Mention
        };
        numbers.push(Number { value, part, claim, is_before_word });
    }
    numbers
}

/// The last part that is named. In `Part 1, part 2: 102 94` neither name says which is its number.
fn part_before(pieces: &[Piece]) -> Option<Part> {
    let index = pieces.iter().rposition(|piece| matches!(piece, Piece::Part(_)))?;
    only_part(&pieces[index.saturating_sub(1)..=index])
}

fn only_part(pieces: &[Piece]) -> Option<Part> {
    let named = |piece: &Piece| if let Piece::Part(part) = piece { Some(*part) } else { None };
    pieces.iter().filter_map(named).all_equal_value().ok()
}

/// Other signs than these would make it a row of a drawing, and a last comma a piece of a list.
fn is_bare(text: &str, pieces: &[Piece]) -> bool {
    let is_plain = |token: Token| token.kind != Kind::Sign || "()[],;:.'\"_".contains(token.text);
    let has_only_numbers = pieces.iter().all(|piece| matches!(piece, Piece::Number { .. }));
    has_only_numbers
        && pieces.len() <= Part::BOTH.len()
        && tokens(text).all(is_plain)
        && !text.ends_with(',')
}

/// Of `(102, [(0, 0), (0, 1), (0, 2)])` only the 102 is left. `None` if there is no such list.
fn without_long_list(line: &str) -> Option<String> {
    let (before, rest) = line.split_once("[(").or(line.split_once('['))?;
    let (list, after) = rest.rsplit_once(']').unwrap_or((rest, ""));
    let mut numbers = tokens(list).filter(|token| token.kind == Kind::Number);
    numbers.nth(SHORT_LIST).map(|_| format!("{before} {after}"))
}

/// The line must be in lower case. Times, fractions and the 11 of `day11` are no answers.
fn pieces(line: &str) -> Vec<Piece> {
    let tokens: Vec<Token> = tokens(line).collect();
    let mut pieces = Vec::new();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let (before, rest) = tokens.split_at(index);
        if let Some((part, length)) = part_name(rest) {
            pieces.push(Piece::Part(part));
            index += length;
            continue;
        }
        // A space sets thousands apart only after a label. Elsewhere `1 656` is two numbers.
        let has_label = before.last().is_some_and(|sign| [":", "="].contains(&sign.text));
        let grouped = thousands(rest).filter(|&(_, length)| has_label || length != 2);
        let (value, length) = grouped.map_or((token.whole(), 1), |(value, n)| (Some(value), n));
        let is_before_word = rest.get(length).is_some_and(|next| next.kind == Kind::Word)
            && part_name(&rest[length..]).is_none();
        let is_day = before.last().is_some_and(|word| word.text == "day" && word.touches(token));
        if let Some(value) = value
            && !is_day
            && !is_time(before, &rest[..length], &rest[length..])
        {
            pieces.push(Piece::Number { value: Reply::Number(value), is_before_word });
        } else if NO_NUMBER.contains(&token.text) {
            pieces.push(Piece::Number { value: Reply::NoNumber, is_before_word });
        } else if token.kind == Kind::Word && !is_unit_of_time(before, token) {
            pieces.push(Piece::Word(stem(token)));
        }
        index += length;
    }
    pieces
}

fn stem(word: &Token) -> String {
    word.text.chars().take(STEM).collect()
}

/// The part that the first tokens name, as in `part_one`, `pt. II`, `p2` or `ans2`, and how many
/// tokens that takes.
fn part_name(tokens: &[Token]) -> Option<(Part, usize)> {
    let [word, next, ..] = tokens else { return None };
    let is_spelt_out = ["part", "pt"].contains(&word.text);
    // The number in `answer 2` may be the answer, so after these words it must touch.
    let is_short = word.touches(next) && (word.text == "p" || ANSWER_WORDS.contains(&&*stem(word)));
    let index = usize::from(is_spelt_out && ["_", "-", "#", "."].contains(&next.text)) + 1;
    let part = match tokens.get(index)?.text {
        "1" | "01" | "one" | "i" => Part::One,
        "2" | "02" | "two" | "ii" => Part::Two,
        _ => return None,
    };
    (is_spelt_out || is_short).then_some((part, index + 1))
}

/// The unit changes from run to run, so it must not count for the line's shape.
fn is_unit_of_time(before: &[Token], word: &Token) -> bool {
    before.last().is_some_and(|it| it.kind == Kind::Number) && TIME_UNITS.contains(&&*stem(word))
}

/// As in `12 ms`, or as each number in `12:30:45`.
fn is_time(before: &[Token], number: &[Token], after: &[Token]) -> bool {
    let joins = |left: &Token, colon: &Token, right: &Token| {
        let are_numbers = left.kind == Kind::Number && right.kind == Kind::Number;
        let has_minutes = right.text.split('.').next().is_some_and(|digits| digits.len() == 2);
        let has_hours = left.text.len() == 2;
        are_numbers && has_hours && has_minutes && colon.text == ":" && colon.touches(right)
    };
    let has_unit = after.first().is_some_and(|next| is_unit_of_time(number, next));
    let starts_clock = matches!(after, [colon, right, ..] if joins(&number[0], colon, right));
    let ends_clock = matches!(before, [.., left, colon] if joins(left, colon, &number[0]));
    has_unit || starts_clock || ends_clock
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each number as its value, its claim and the part that is named for it.
    fn described(text: &str) -> String {
        let describe = |number: &Number| {
            let value = number.value.number().map_or("none".to_owned(), |it| it.to_string());
            let part = number.part.map_or(String::new(), |part| format!(" {part}"));
            format!("{value} {:?}{part}", number.claim)
        };
        Line::new(text.to_owned()).numbers.iter().map(describe).join(", ")
    }

    #[test]
    fn each_number_has_the_claim_that_its_line_makes() {
        for (text, expected) in [
            ("Part 1: 94, moves: 12", "94 PartAlone 1"),
            ("part_two -> -1", "-1 PartAlone 2"),
            ("pt. II None", "none PartAlone 2"),
            ("ans1: 72", "72 PartAlone 1"),
            ("Part 1: 102 Part 2: 94", "102 PartAlone 1, 94 PartAlone 2"),
            ("[part 1] 291 states, heat loss 24", "291 Answer 1, 24 Answer 1"),
            ("94 for part 2", "94 Answer 2"),
            ("Part 1, part 2: 102 94", "102 Mention, 94 Mention"),
            ("Answer 2", "2 Answer"),
            ("day11: all flash on day 195", "195 Topic"),
            ("Output: 99999999999", "99999999999 Answer"),
            ("102 94.0", "102 Bare, 94 Bare"),
            ("(102, [(0, 0), (0, 1), (0, 2)])", "102 Bare"),
            ("██94██", "94 Mention"),
            ("Least heat loss: 94", "94 Topic"),
            ("12:30:45.123 found 94 in 12 ms, or 0.5", "94 Mention"),
            ("Total: 1 656, 1.656 or 1,656", "1656 Topic, 1656 Topic, 1656 Topic"),
            ("12 8 148", "12 Mention, 8 Mention, 148 Mention"),
            ("-----11-", "-11 Mention"),
            ("open={(3, 1), (2, 0), (0, 2), (2, 2)}", ""),
            ("undefined, 92,", "none Mention, 92 Mention"),
            ("1 656", "1 Bare, 656 Bare"),
        ] {
            assert_eq!(described(text), expected, "{text}");
        }
    }

    #[test]
    fn a_shape_is_the_same_whatever_the_numbers_and_the_route() {
        let shape = |text: &str| Line::new(text.to_owned()).shape;
        assert_eq!(shape("After 1 step: 9 by RRD"), shape("after 12 steps: None by DR"));
        assert_eq!(shape("Total 9 (499.9µs)"), shape("Total 94 (2 s)"));
        assert_eq!(shape("Part 1: 9"), shape("Part 1: 94, a new record"));
        assert_ne!(shape("Part 1: 9"), shape("Part 2: 9"));
    }
}
