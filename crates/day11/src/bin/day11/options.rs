//! The command line, and the simulation that it asks for.

use clap::value_parser;
use common::app::{self, Args, Progress, option};
use day11::{CHECKPOINT, Grid, Method, Simulation};
use indoc::indoc;

const LAST_CHECKPOINT: u64 = 10_u64.pow(18);

const EXAMPLES: &str = indoc! {"
    Examples:
      day11 input.txt                      Both answers
      cat input.txt | day11 - --json       The same from a pipe, as JSON
      day11 --example --trace --steps 10   Ten steps, to diff against your own program
      day11 input.txt --show --steps 195   The grid after one step
      day11 input.txt --html cavern.html   A page that plays the flashes

    Exit status: 0 with every answer (a proven none is one), 1 on failure, 2 on wrong usage."};

pub struct Options {
    pub args: Args,
    pub steps: Option<u64>,
    max_steps: Option<u64>,
}

impl Options {
    pub fn parse() -> Self {
        let show = "Print the grid after step --steps";
        let trace = "Print the input, and the grid after every step up to --steps";
        let command = app::command("day11", show, trace)
            .about("Advent of Code 2021 day 11, Dumbo Octopus: count the flashes")
            .after_help(EXAMPLES)
            .args([
                option(
                    "steps",
                    "N",
                    "Count part 1's flashes up to step N, to 10^18 [default: 100]",
                )
                .value_parser(value_parser!(u64).range(..=LAST_CHECKPOINT)),
                option(
                    "max-steps",
                    "N",
                    "Look for a cycle up to step N [default: a minute's work]",
                )
                .value_parser(value_parser!(u64)),
            ]);
        let matches = app::parse(command);
        let number = |name| matches.get_one(name).copied();
        Self { args: Args::new(&matches), steps: number("steps"), max_steps: number("max-steps") }
    }

    pub fn checkpoint(&self) -> u64 {
        self.steps.unwrap_or(CHECKPOINT)
    }

    pub fn simulation<'a>(&self, grid: &'a Grid, progress: &'a Progress) -> Simulation<'a> {
        // A trace takes every step up to the checkpoint in any case.
        let traced = if self.args.trace { self.checkpoint() } else { 0 };
        let budget = self.max_steps.unwrap_or(Simulation::default_max_steps(grid)).max(traced);
        Simulation::new(grid, Method::Tuned)
            .max_steps(budget)
            .on_progress(move |step| progress.show(|| format!("step {step} of at most {budget}")))
    }
}
