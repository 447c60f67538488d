//! An entry in `days.rs`. Only its number and a way to solve it are required.

use anyhow::Result;
use app::{Random, SolveText};
use common::Grid;

use crate::generate::Size;

pub struct Day {
    pub number: u8,
    pub solve: Solve,
    pub generator: Option<Generator>,
    pub bench: &'static [Case],
}

impl Day {
    /// A day that has only a function from the input's text to two answers.
    #[allow(dead_code, reason = "both of our own days take grids of digits")]
    pub const fn new(number: u8, solve: SolveText) -> Self {
        Self { number, solve: Solve::Text(solve), generator: None, bench: &[] }
    }
}

#[derive(Clone, Copy)]
pub enum Solve {
    /// From any text to any two answers. The function does its own parsing.
    Text(SolveText),
    /// From a grid of digits to two numbers. Parsing is timed apart.
    Digits(SolveDigits),
}

/// Both parts, with `None` for a proven "none".
pub type Numbers = [Option<u64>; 2];

pub type SolveDigits = fn(&Grid, Solver) -> Result<Numbers>;
type GenerateDigits = fn(Size, &mut Random) -> Grid;

#[derive(Clone, Copy)]
pub enum Solver {
    Tuned,
    Plain,
}

/// Makes an input that is shaped like a real one.
pub struct Generator {
    pub real_size: Size,
    pub generate: fn(Size, &mut Random) -> String,
}

/// A row of the benchmark.
pub struct Case {
    pub name: &'static str,
    pub size: Size,
    pub generate: GenerateDigits,
    pub solve: SolveDigits,
}

impl Case {
    pub const fn new(
        name: &'static str,
        size: Size,
        generate: GenerateDigits,
        solve: SolveDigits,
    ) -> Self {
        Self { name, size, generate, solve }
    }
}
