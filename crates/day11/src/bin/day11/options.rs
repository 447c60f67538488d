//! The command line.

use app::Args;
use clap::{ArgGroup, Parser, value_parser};
use day11::CHECKPOINT;
use indoc::indoc;

pub const DAY: u8 = 11;

const EXAMPLES: &str = indoc! {"
    Examples:
      day11 input.txt                      Both answers
      day11 --test \"python3 mine.py\"       Find the bug in your own solver
      python3 mine.py | day11 --check -    Find the first wrong step in the grids that it prints
      cat input.txt | day11 - --json       The answers from a pipe, as JSON
      day11 --example --trace --steps 10   Ten steps, to diff against your own program
      day11 input.txt --show --steps 195   The grid after one step
      day11 input.txt --html cavern.html   A page that plays the flashes

    Exit status: 0 with every answer (a proven none is one), 1 on failure, 2 on wrong usage."};

/// Advent of Code 2021 day 11, Dumbo Octopus: count the flashes
#[derive(Parser)]
#[command(name = "day11", bin_name = "day11", version, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("solving")
    .args(["show", "trace", "steps", "max_steps"])
    .multiple(true)
    .conflicts_with("trial"))]
pub struct Options {
    #[command(flatten)]
    pub args: Args,
    /// Print the grid after step --steps
    #[arg(long)]
    pub show: bool,
    /// Print the input, and the grid after every step up to --steps
    #[arg(long)]
    pub trace: bool,
    /// Count part 1's flashes up to step N, to 10^18 [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=10_u64.pow(18)))]
    pub steps: Option<u64>,
    /// Look for a cycle up to step N [default: a minute's work]
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// Judge the grids that your own solver prints. Also @FILE, or - for standard input
    #[arg(long, value_name = "GRIDS", conflicts_with_all = ["solving", "trial", "html"])]
    pub check: Option<String>,
    #[command(flatten)]
    pub trial: tester::Options,
}

impl Options {
    /// The step up to which part 1 counts.
    pub fn checkpoint(&self) -> u64 {
        self.steps.unwrap_or(CHECKPOINT)
    }
}
