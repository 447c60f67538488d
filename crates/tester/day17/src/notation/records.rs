//! Sorting a list's numbers into records, one for each block or state.

use anyhow::{Result, ensure};

use super::tokens::{Kind, Token};

pub type Record<'a> = Vec<&'a Token<'a>>;

/// The numbers of a list that holds nothing but blocks, two for each.
pub fn of_blocks<'a>(tokens: &'a [Token]) -> Result<Vec<Record<'a>>> {
    let has_brackets = tokens.iter().any(|token| token.kind == Kind::Bracket);
    let groups = split_at(tokens, if has_brackets { Kind::Bracket } else { Kind::NewLine });
    for numbers in &groups {
        // A line may hold several blocks, and so may brackets around the whole list.
        let may_hold_several = !has_brackets || groups.len() == 1;
        ensure!(
            numbers.len() == 2 || numbers.len() % 2 == 0 && may_hold_several,
            "the group with {} does not hold pairs of numbers, as blocks are written",
            numbers[0]
        );
    }
    Ok(groups.concat().chunks(2).map(<[_]>::to_vec).collect())
}

/// The ways in which a list may hold a search's states: each in its brackets, or each on its line.
pub fn of_states<'a>(tokens: &'a [Token]) -> [Vec<Record<'a>>; 2] {
    let mut in_brackets = in_brackets_at(tokens, 1);
    if in_brackets.len() == 1 {
        // Those brackets are around the whole list.
        in_brackets = in_brackets_at(tokens, 2);
    }
    [in_brackets, split_at(tokens, Kind::NewLine)]
}

/// The numbers between one `divider` and the next. A number alone at either end is the total.
fn split_at<'a>(tokens: &'a [Token], divider: Kind) -> Vec<Record<'a>> {
    let mut records = Vec::new();
    for group in tokens.split(|token| token.kind == divider) {
        let numbers: Record = group.iter().filter(|token| token.is_number()).collect();
        if !numbers.is_empty() {
            records.push(numbers);
        }
    }
    if records.first().is_some_and(|total| total.len() == 1) {
        records.remove(0);
    } else if records.last().is_some_and(|total| total.len() == 1) {
        records.pop();
    }
    records
}

/// The numbers within each pair of brackets at a `depth`, where the outermost are at 1.
fn in_brackets_at<'a>(tokens: &'a [Token], depth: usize) -> Vec<Record<'a>> {
    let mut records: Vec<Record> = Vec::new();
    let mut open = 0_usize;
    for token in tokens {
        open = open.saturating_add_signed(token.change_of_depth());
        if token.change_of_depth() > 0 && open == depth {
            records.push(Vec::new());
        } else if token.is_number()
            && open >= depth
            && let Some(record) = records.last_mut()
        {
            record.push(token);
        }
    }
    records.retain(|record| !record.is_empty());
    records
}
