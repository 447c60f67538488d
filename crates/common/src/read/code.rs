//! Rows as they stand in source code: in brackets or quotes, and perhaps several to a line.

use super::line::Line;

const BRACKETS: &[char] = &['[', ']', '(', ')', '{', '}'];
const MARKS: &[char] = &['[', ']', '(', ')', '{', '}', '"', '\''];

/// The rows in a line of code, and the places where a list of rows opens. Any other line is whole.
pub fn rows(line: Line) -> impl Iterator<Item = Line> + Clone {
    let found = name_and_code(line.text).filter(|(_, code)| is_code(code));
    let (name, code) = found.unwrap_or(("", line.text));
    let marks = if found.is_some() { marks_around_rows(code) } else { &[] };
    let mut next = name.len();
    let pieces = code.split(marks).map(move |text| {
        let piece = Line { start: next, text: text.trim_end_matches("vec!"), ..line };
        let is_named = next == name.len() && name.contains('=');
        let follows_bracket = line.text[..next].ends_with(['[', '{']);
        next += text.len() + 1;
        Line { opens_list: piece.is_blank() && (is_named || follows_bracket), ..piece }
    });
    pieces.filter(|piece| piece.opens_list || !piece.is_blank())
}

/// Takes off a start such as `int grid[3][3] =` or `np.array`, and numpy's `dtype` at the end.
fn name_and_code(line: &str) -> Option<(&str, &str)> {
    let line = line.rsplit_once("dtype").map_or(line, |(list, _)| list);
    let value = line.find('=').unwrap_or(0);
    let (name, code) = line.split_at(value + line[value..].find(MARKS)?);
    // `size = (3, 2)` is a title.
    let is_pair = code.starts_with('(') && code[1..].starts_with(char::is_numeric);
    let is_name = name.trim_start().starts_with(char::is_alphabetic)
        && (value > 0 && !is_pair || name.ends_with("array") || name.ends_with("vec!"));
    Some(if is_name { (name, code) } else { ("", line) })
}

/// Code starts or ends with a mark. It may hold a stray word, but `[Day 11]` is a title.
fn is_code(text: &str) -> bool {
    let letters = || text.matches(char::is_alphabetic).count() - 3 * text.matches("vec!").count();
    let is_mostly_digits = || 2 * letters() < text.matches(char::is_numeric).count().max(1);
    text.trim_start().starts_with(MARKS) && is_mostly_digits()
        || text.trim_end_matches([' ', ',', ';']).ends_with(MARKS) && letters() == 0
}

/// Quotes around single digits belong to a row, and so do all within nested lists.
fn marks_around_rows(code: &str) -> &'static [char] {
    let mut quoted = code.split(['"', '\'']).skip(1).step_by(2);
    let is_row = quoted.any(|text| text.len() > 1 && text.starts_with(char::is_numeric));
    let is_strings = (is_row || code.contains(r#"""""#)) && code.matches('[').count() <= 1;
    if is_strings { MARKS } else { BRACKETS }
}
