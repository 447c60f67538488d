//! The total that a solver states beside its route.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::tokens::{Kind, Token};

/// A word that starts with one of these calls the number beside it the route's heat.
const NAMES: [&str; 9] =
    ["total", "cost", "heat", "los", "part", "answer", "result", "dist", "sum"];

/// The one number in the `margins` that stands alone or is called the heat. A number of blocks or
/// of `moves` is no total, and neither is a time or anything else with another name.
pub fn stated(margins: &[&[Token]], moves: usize) -> Option<u64> {
    let mut totals = Vec::new();
    for margin in margins {
        for (index, token) in margin.iter().enumerate() {
            let Kind::Number(number) = token.kind else { continue };
            let before = margin[..index].iter().rfind(|it| !matches!(it.text, "is" | "of"));
            let words = before.into_iter().chain(margin.get(index + 1)).filter(|it| it.is_word());
            let words = words.map(|word| word.text.to_lowercase()).collect_vec();
            let is_name = |word: &String| NAMES.iter().any(|name| word.starts_with(name));
            if words.is_empty() || words.iter().any(is_name) {
                totals.push(u64::try_from(number).ok()?);
            }
        }
    }
    let is_length = |total: &u64| [moves, moves + 1].map(|length| length as u64).contains(total);
    totals.into_iter().filter(|total| !is_length(total)).all_equal_value().ok()
}

/// What stands before a list and after it, given the `span` from its first coordinate to its last.
pub fn margins<'a>(tokens: &'a [Token], span: RangeInclusive<usize>) -> [&'a [Token<'a>]; 2] {
    let mut depths = Vec::new();
    for token in tokens {
        depths.push(depths.last().unwrap_or(&0) + token.change_of_depth());
    }
    let list_depth = depths[span.clone()].iter().copied().min().unwrap_or(0);
    // A state's other numbers are in the same brackets, or on the same line if it has one to
    // itself.
    let ends_line = |at: usize| tokens[at].kind == Kind::NewLine;
    let has_lines = list_depth == 0 && span.clone().any(|at| ends_line(at) && depths[at] == 0);
    let is_outside = |&at: &usize| depths[at] <= list_depth && (!has_lines || ends_line(at));
    let start = (0..*span.start()).rfind(is_outside).map_or(0, |at| at + 1);
    let end = (span.end() + 1..tokens.len()).find(is_outside).unwrap_or(tokens.len());
    [&tokens[..start], &tokens[end..]]
}
