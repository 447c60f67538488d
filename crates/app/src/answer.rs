//! The answers of a day that has only a function to solve it, as text.

use std::fmt::Display;

use anyhow::Result;
use common::sanitise;

/// Any function from an input's text to two answers that can be displayed.
///
/// The lifetime lets an answer borrow from the input. The compiler assumes that it does whenever
/// the function returns `impl Display`.
pub trait Answers<'input>: Sync {
    /// They are as the function gives them, so whoever shows them must [`tidy`] them.
    fn answers(&self, input: &'input str) -> Result<[String; 2]>;
}

/// Such a function, whatever the types of its answers.
pub type SolveText = &'static dyn for<'input> Answers<'input>;

impl<'input, Function, Part1, Part2> Answers<'input> for Function
where
    Function: Fn(&'input str) -> Result<(Part1, Part2)> + Sync,
    Part1: Display,
    Part2: Display,
{
    fn answers(&self, input: &'input str) -> Result<[String; 2]> {
        let (part1, part2) = self(input)?;
        Ok([part1.to_string(), part2.to_string()])
    }
}

/// An answer as it is printed and compared: safe for a terminal, and without the white space that
/// an editor may add or remove. An answer of several lines is a picture, and keeps its indentation.
pub fn tidy(answer: &str) -> String {
    let lines: Vec<String> = answer.lines().map(|line| sanitise(line.trim_end())).collect();
    let text = lines.join("\n");
    let text = text.trim_matches('\n');
    if text.contains('\n') { text.to_owned() } else { text.trim_start().to_owned() }
}
