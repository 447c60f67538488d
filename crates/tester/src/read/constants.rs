//! Numbers that a solver prints whatever the grid, because it first checks itself on an example.
//!
//! They are taken out of every output. Otherwise one would be read as the answer wherever the real
//! answer is missing.

use super::output::{Label, Output};
use super::place::LIST_LENGTH;

#[derive(Clone, Default)]
pub struct Constants(Vec<Constant>);

#[derive(Clone)]
struct Constant {
    label: Label,
    value: Option<i128>,
    /// Where it stood among the numbers with its label.
    index: usize,
}

impl Constants {
    /// Takes the outputs on the first grids. A constant that always ends its list is kept, since it may be
    /// a wrong answer such as -1, unless it is one of the `example_answers`.
    pub fn learn(outputs: &[Output], example_answers: &[u64]) -> Self {
        let example_answers: Vec<_> = example_answers.iter().map(|&it| Some(it.into())).collect();
        let mut constants = Vec::new();
        for label in outputs[0].numbers.keys() {
            let mut lists: Vec<_> = outputs.iter().map(|output| output.values(label)).collect();
            let is_log = lists.iter().any(|list| list.len() > LIST_LENGTH);
            let mut values: Vec<_> = lists[0].iter().copied().enumerate().collect();
            if is_log {
                values.retain(|(_, value)| example_answers.contains(value));
                values.truncate(example_answers.len());
            }

            for (index, value) in values {
                if !is_in_all(&lists, value) {
                    continue;
                }
                if example_answers.contains(&value) || is_before_a_change(&lists, value) {
                    constants.push(Constant { label: label.clone(), value, index });
                    lists.iter_mut().for_each(|list| remove_first(list, value));
                }
            }
        }
        Self(constants)
    }

    pub fn remove_from(&self, output: &mut Output) {
        // Going backwards keeps the other constants' indexes true.
        for constant in self.0.iter().rev() {
            let Some(numbers) = output.numbers.get_mut(&constant.label) else { continue };
            // The answer to our grid may have the same value, and must stay.
            let equal = (0..numbers.len()).filter(|&index| numbers[index].value == constant.value);
            if let Some(index) = equal.min_by_key(|index| index.abs_diff(constant.index)) {
                numbers.remove(index);
            }
        }
    }
}

fn is_in_all(lists: &[Vec<Option<i128>>], value: Option<i128>) -> bool {
    lists.iter().all(|list| list.contains(&value))
}

/// Whether in some run a number that is no constant comes after the value.
fn is_before_a_change(lists: &[Vec<Option<i128>>], value: Option<i128>) -> bool {
    lists.iter().any(|list| {
        let mut from_it_on = list.iter().skip_while(|&&other| other != value);
        from_it_on.any(|&other| !is_in_all(lists, other))
    })
}

fn remove_first(list: &mut Vec<Option<i128>>, value: Option<i128>) {
    if let Some(index) = list.iter().position(|&other| other == value) {
        list.remove(index);
    }
}
