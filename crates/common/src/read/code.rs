//! Rows as they stand in source code: in brackets or quotes, and perhaps several to a line.

use super::line::Line;

const BRACKETS: &[char] = &['[', ']', '(', ')', '{', '}'];
const QUOTES: &[char] = &['"', '\''];
const BOTH: &[char] = &['[', ']', '(', ')', '{', '}', '"', '\''];

/// The rows in a line of code. Any other line is left whole.
pub fn rows(line: Line) -> impl Iterator<Item = Line> + Clone {
    let (code, marks) = code_in(line.text).unwrap_or((line.text, &[]));
    let mut next = line.text.len() - code.len();
    let pieces = code.split(marks).map(move |text| {
        let start = next;
        next += text.len() + 1;
        Line {
            start,
            text: if marks.is_empty() { text } else { text.trim_end_matches("vec!") },
            ..line
        }
    });
    pieces.filter(|piece| !piece.is_blank())
}

/// The line without a start such as `grid = np.array`, and the marks that wrap its rows.
fn code_in(text: &str) -> Option<(&str, &'static [char])> {
    let (before, code) = text.split_at(text.find(BOTH)?);
    let is_name =
        (before.contains('=') || before.ends_with("array")) && code[1..].starts_with(BOTH);
    let is_macro = before.ends_with("vec!") && (before.trim() == "vec!" || before.contains('='));
    let code = if is_name || is_macro { code } else { text };

    let has_word =
        code.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && word != "vec");
    let is_wrapped = code.trim_start().starts_with(BOTH) || code.trim_end().ends_with(r#"""""#);
    // Quotes around single digits belong to a row, and so do all within nested lists.
    let first_quoted = code.split(QUOTES).nth(1).unwrap_or_default();
    let is_row = first_quoted.len() > 1 && first_quoted.starts_with(|c: char| c.is_ascii_digit());
    let is_strings = (is_row || code.contains(r#"""""#)) && code.matches('[').count() <= 1;
    // A list that goes on in the next line would pass for two rows.
    let is_open = code.contains(['[', '(', '{']) != code.contains([']', ')', '}'])
        && code.contains(|c: char| c.is_ascii_digit());
    (is_wrapped && !has_word && (is_strings || !is_open))
        .then_some((code, if is_strings { BOTH } else { BRACKETS }))
}
