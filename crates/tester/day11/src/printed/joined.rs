//! Splits a row such as `88117476555`, in which an energy above 9 runs together with the others.

use std::ops::Range;

use super::rows;
use super::step::{Energies, Step};
use common::{Grid, Position};

/// An energy that the step cannot give weighs more than any number of those that it can.
const IMPOSSIBLE: u32 = 1000;

/// An octopus gains from the step, from eight neighbours, and in some solvers from its own flash.
const MOST_GAIN: u32 = 10;

/// Beyond these, two digits are two energies. A right solver never gets past 19, and this leaves
/// room for a wrong one.
const TWO_DIGITS: Range<u32> = 10..30;

/// The reading of the rows that is the most like the `step`, so that a doubt never counts against
/// the solver.
pub fn split_like(rows: &[String], step: &Step) -> Energies {
    let width = step.after.width();
    let mut cells = Vec::new();
    for (y, digits) in rows.iter().enumerate() {
        let cost = |x, energy: u32| {
            let at = Position::new(x, y);
            let (before, after) = (step.before[at], step.after[at]);
            let flashes = after == 0;
            if energy > before + MOST_GAIN || !flashes && !(before + 1..=after).contains(&energy) {
                return IMPOSSIBLE + energy.abs_diff(before);
            }
            if energy == after || flashes && energy > 9 {
                return 0;
            }
            // It is on its way, or else it has gained after its flash.
            if energy > before { 1 } else { 2 }
        };
        cells.extend(split(digits, width, &cost).expect("the row was split when it was found"));
    }
    Grid::from_cells(width, cells).expect("each row is as wide as the grid")
}

/// The `width` energies that have these digits and the least total `cost`, which is a function of a
/// column and its energy.
pub fn split(digits: &str, width: usize, cost: &dyn Fn(usize, u32) -> u32) -> Option<Vec<u32>> {
    if !(width..=2 * width).contains(&digits.len()) {
        return None;
    }
    // `best[n]` is the cheapest way for the columns so far to take the first `n` digits.
    let mut best: Vec<Option<(u32, Vec<u32>)>> = vec![None; digits.len() + 1];
    best[0] = Some((0, Vec::new()));
    for column in 0..width {
        let mut next: Vec<Option<(u32, Vec<u32>)>> = vec![None; digits.len() + 1];
        for (start, way) in best.iter().enumerate() {
            let Some((cost_so_far, energies)) = way else { continue };
            for end in start + 1..=digits.len().min(start + 2) {
                let energy = rows::value(&digits[start..end]);
                if end - start == 2 && !TWO_DIGITS.contains(&energy) {
                    continue;
                }
                let total = cost_so_far + cost(column, energy);
                if next[end].as_ref().is_none_or(|(least, _)| total < *least) {
                    next[end] = Some((total, [&energies[..], &[energy]].concat()));
                }
            }
        }
        best = next;
    }
    best.pop()?.map(|(_, energies)| energies)
}
