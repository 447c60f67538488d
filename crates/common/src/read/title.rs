//! Telling a title from a damaged row. In doubt it is a row: skipping one would change the answer.

use std::collections::HashSet;

use super::line::BROKEN;
use super::row::{Separator, Shape, is_separator};

/// A Markdown fence, with or without the name of a language.
pub fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    text.len() - language.len() >= 3 && language.trim().chars().all(char::is_alphabetic)
}

/// Whether each cell is what a spreadsheet or a program writes for a value that it has lost.
pub fn is_error_value(text: &str) -> bool {
    const WORDS: [&str; 10] =
        ["#n/a", "#n/d", "#nv", "n/a", "na", "nan", "null", "none", "inf", "undefined"];
    cells(text).all(|cell| {
        let is_word = WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word));
        let is_shouted = cell.starts_with('#')
            && cell.ends_with(['!', '?'])
            && !cell.contains(char::is_lowercase);
        is_word || is_shouted || cell.starts_with("Err:")
    })
}

/// Whether `text` gives each column a name of its own, as `A,B,C` does.
pub fn is_header(text: &str, shape: Shape) -> bool {
    let is_name = |cell: &&str| cell.starts_with(is_letter) && !is_error_value(cell);
    let names: HashSet<&str> = cells(text).take(shape.width).filter(is_name).collect();
    shape.separator != Separator::Nothing
        && names.len() == shape.width
        && cells(text).count() == shape.width
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    let cells = text.split(|c| c != BROKEN && is_separator(c));
    cells.filter(|cell| !cell.is_empty()).map(|cell| cell.trim_matches('"'))
}

/// Whether `text` reads as words, and not as what is left of a row of that shape.
pub fn is_title(text: &str, shape: Shape) -> bool {
    // A title is short, which also bounds the work below.
    if text.len() > 1000 || text.contains('\0') || fills_a_row(text, shape) {
        return false;
    }
    let text = without_dates(text);
    let count = |wanted: fn(char) -> bool| text.chars().filter(|&c| wanted(c)).count();
    let is_row_sized = |digits: usize| digits >= 5 || digits == shape.width;
    text.split(|c: char| !is_letter(c)).any(|word| word.chars().count() >= 2)
        && !text.trim_start_matches(BROKEN).starts_with(char::is_numeric)
        && count(char::is_numeric) <= count(is_letter)
        && !stretches_of_cells(&text, shape).any(is_row_sized)
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == BROKEN
}

/// Whether the text has as many cells as a row, whatever they hold.
fn fills_a_row(text: &str, shape: Shape) -> bool {
    if shape.separator == Separator::Nothing {
        return text.chars().count() == shape.width && !text.contains(' ');
    }
    cells(text).count() == shape.width
        && cells(text).any(|cell| cell.parse::<u8>().is_ok_and(|n| n <= 9))
}

/// The text without the numbers that a title is expected to have: a year, and the N of "day N".
fn without_dates(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (words, from_number) = rest.split_at(start);
        rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &from_number[..from_number.len() - rest.len()];
        let is_day = number.len() <= 2 && words.trim_end().to_lowercase().ends_with("day");
        let is_year = number.len() == 4 && ("2015".."2040").contains(&number);
        kept += words;
        kept += if is_day || is_year { "#" } else { number };
    }
    kept + rest
}

/// The number of digits in each stretch of the text that is written as the rows are.
fn stretches_of_cells(text: &str, shape: Shape) -> impl Iterator<Item = usize> {
    let separated = shape.separator != Separator::Nothing;
    text.split(move |c: char| !(c.is_ascii_digit() || separated && is_separator(c)))
        .map(|stretch| stretch.bytes().filter(u8::is_ascii_digit).count())
}
