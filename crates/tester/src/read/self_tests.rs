//! Numbers that a solver prints whatever the grid, because it first checks itself on an example.
//!
//! They are taken out of every output. Otherwise one would be read as the answer wherever the real
//! answer is missing.

use super::output::{Label, Output};
use super::place::LIST_LENGTH;

/// The values under one label in one run.
type Values = Vec<Option<i128>>;

#[derive(Clone, Default)]
pub struct SelfTests(Vec<SelfTest>);

#[derive(Clone)]
struct SelfTest {
    label: Label,
    value: Option<i128>,
    /// Where it stood among the numbers with its label.
    index: usize,
}

impl SelfTests {
    /// Takes the outputs on the first grids.
    pub fn learn(outputs: &[Output], example_answers: &[u64]) -> Self {
        let example_answers: Values = example_answers.iter().map(|&it| Some(it.into())).collect();
        let labels = outputs[0].numbers.keys();
        Self(labels.flat_map(|label| under(label, outputs, &example_answers)).collect())
    }

    pub fn have(&self, answer: u64) -> bool {
        self.0.iter().any(|self_test| self_test.value == Some(answer.into()))
    }

    pub fn remove_from(&self, output: &mut Output) {
        // Going backwards keeps the other indexes true.
        for self_test in self.0.iter().rev() {
            let Some(numbers) = output.numbers.get_mut(&self_test.label) else { continue };
            // The answer to our grid may have the same value, so only the nearest one goes.
            let equal = (0..numbers.len()).filter(|&index| numbers[index].value == self_test.value);
            if let Some(index) = equal.min_by_key(|index| index.abs_diff(self_test.index)) {
                numbers.remove(index);
            }
        }
    }
}

/// A number that every run has is a self-test if it is one of the example's answers, or if it comes
/// before a number that changes. Any other may be a wrong answer, such as -1.
fn under(label: &Label, outputs: &[Output], example_answers: &Values) -> Vec<SelfTest> {
    let mut unexplained: Vec<Values> = outputs.iter().map(|output| output.values(label)).collect();
    let mut to_check: Vec<_> = outputs[0].values(label).into_iter().enumerate().collect();
    // Every log of steps starts with the same numbers.
    if unexplained.iter().any(|values| values.len() > LIST_LENGTH) {
        to_check.retain(|(_, value)| example_answers.contains(value));
        to_check.truncate(example_answers.len());
    }

    let mut self_tests = Vec::new();
    for (index, value) in to_check {
        if !is_in_all(&unexplained, value) {
            continue;
        }
        if example_answers.contains(&value) || is_before_a_change(&unexplained, value) {
            self_tests.push(SelfTest { label: label.clone(), value, index });
            for values in &mut unexplained {
                remove_first(values, value);
            }
        }
    }
    self_tests
}

fn is_in_all(runs: &[Values], value: Option<i128>) -> bool {
    runs.iter().all(|values| values.contains(&value))
}

/// Whether in some run it is followed by a number that another run lacks.
fn is_before_a_change(runs: &[Values], value: Option<i128>) -> bool {
    runs.iter().any(|values| {
        let mut from_it_on = values.iter().skip_while(|&&other| other != value);
        from_it_on.any(|&other| !is_in_all(runs, other))
    })
}

fn remove_first(values: &mut Values, value: Option<i128>) {
    if let Some(index) = values.iter().position(|&other| other == value) {
        values.remove(index);
    }
}
