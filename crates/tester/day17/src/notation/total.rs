//! The total that a solver states beside its route.

use std::ops::RangeInclusive;

use itertools::{Itertools, chain};

use super::tokens::{Kind, Token};

/// Each of these calls the number beside it the route's heat.
const NAMES: [&str; 13] = [
    "total",
    "cost",
    "costs",
    "totalcost",
    "heat",
    "heatloss",
    "loss",
    "lost",
    "loses",
    "part",
    "answer",
    "result",
    "sum",
];

/// These may stand beside a name. Any other word may make it the total of something else.
const FILLERS: [&str; 15] = [
    "the", "a", "is", "of", "in", "with", "best", "least", "lowest", "min", "minimal", "minimum",
    "final", "path", "route",
];

/// The one number in the `margins` that stands alone, or is called the heat and nothing else.
pub fn stated(margins: &[&[Token]], moves: usize) -> Option<u64> {
    // A number up to that of the blocks may count them, or be a label or a distance.
    let blocks = moves as u64 + 1;
    let mut totals = Vec::new();
    for margin in margins {
        for (index, token) in margin.iter().enumerate() {
            if let Kind::Number(number) = token.kind
                && is_total(&margin[..index], &margin[index + 1..])
            {
                totals.push(u64::try_from(number).ok()?);
            }
        }
    }
    totals.into_iter().filter(|&total| total > blocks).all_equal_value().ok()
}

/// Whether the words `before` and `after` a number let it be the total.
fn is_total(before: &[Token], after: &[Token]) -> bool {
    let is_in_phrase =
        |token: &&Token| token.text.starts_with(char::is_alphabetic) || token.text == "_";
    if !chain!(before.last(), after.first()).any(|token| is_in_phrase(&token)) {
        return true;
    }
    let before = before.iter().rev().take_while(is_in_phrase);
    // A word with a colon after it belongs to what comes next.
    let after = after.iter().take_while(|token| is_in_phrase(token) && token.kind != Kind::Name);
    // `Part 1` is one token.
    let letters = |token: &Token| token.text.replace(|c: char| !c.is_alphabetic(), "");
    let mut words = chain!(before, after).map(|token| letters(token).to_lowercase()).collect_vec();
    words.retain(|word| !word.is_empty() && !FILLERS.contains(&word.as_str()));
    !words.is_empty() && words.iter().all(|word| NAMES.contains(&word.as_str()))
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
