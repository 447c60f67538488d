//! The command line, and the parts that it asks for.

use std::fmt;

use app::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser};
use day17::{Crucible, Method};
use indoc::indoc;

pub const DAY: u8 = 17;

const EXAMPLES: &str = indoc! {"
    Examples:
      day17 input.txt                           Both answers
      cat input.txt | day17 - --json            The same from a pipe, as JSON
      day17 --test \"python3 mine.py\"            Find the bug in your own solver
      day17 --example --show --costs            The routes, and the tables behind them
      day17 input.txt --runs 2-5                Another crucible
      day17 --example --method dfs --trace      Each better route as it is found
      day17 input.txt --part 1 --check RRDDR    What is wrong with your route, without the answer
      day17 input.txt --check=@route            The same from a file
      day17 input.txt --html city.html          A page that plays the search

    Exit status: 0 with every answer (a proven none is one), 1 on failure, 2 on wrong usage."};

/// Advent of Code 2023 day 17, Clumsy Crucible: find the least heat loss
#[derive(Parser)]
#[command(name = "day17", bin_name = "day17", version, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("solving")
    .args(["show", "trace", "costs", "runs", "method", "check", "xy", "hint"])
    .multiple(true)
    .conflicts_with("trial"))]
pub struct Options {
    #[command(flatten)]
    pub args: Args,
    /// Draw a best route on the map, and print its moves
    #[arg(long)]
    pub show: bool,
    /// Show the search at work
    #[arg(long)]
    pub trace: bool,
    /// Print the least heat loss at which the crucible can stop on each block
    #[arg(long)]
    pub costs: bool,
    /// Solve for runs of MIN to MAX blocks, in place of both parts
    #[arg(long, value_name = "MIN-MAX", conflicts_with = "part")]
    runs: Option<Crucible>,
    /// How to search; each is exact
    #[arg(long, value_parser = methods(), default_value = Method::default().name())]
    pub method: Method,
    /// Judge your own route: moves, runs, blocks or a drawn map. Also @FILE, or - for standard
    /// input
    #[arg(long, value_name = "ROUTE")]
    pub check: Option<String>,
    /// Read the route's blocks as (x, y), not as (row, column)
    #[arg(long, requires = "check")]
    pub xy: bool,
    /// Keep back the answer even on a worked example, and have --show draw only your route
    #[arg(long, requires = "check", conflicts_with_all = ["trace", "costs", "html"])]
    pub hint: bool,
    #[command(flatten)]
    pub trial: tester::Options,
}

/// One crucible's question. It displays as the label of its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    One,
    Two,
    Custom(Crucible),
}

fn methods() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
        .try_map(|name| name.parse::<Method>())
}

impl Options {
    /// The puzzle's two parts, or the one that `--runs` puts in their place.
    pub fn parts(&self) -> Vec<Part> {
        self.runs.map_or(vec![Part::One, Part::Two], |crucible| vec![Part::Custom(crucible)])
    }

    /// Whether the user has asked to see how the answer comes about.
    pub fn wants_working(&self) -> bool {
        self.show || self.trace || self.costs || self.args.html.is_some()
    }

    /// Whether `part` is printed. A page has it in any case.
    pub fn wants(&self, part: Part) -> bool {
        self.args.wants(if part == Part::Two { 2 } else { 1 })
    }
}

impl Part {
    pub fn crucible(self) -> Crucible {
        match self {
            Self::One => Crucible::ORDINARY,
            Self::Two => Crucible::ULTRA,
            Self::Custom(crucible) => crucible,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::One => f.write_str("Part 1"),
            Self::Two => f.write_str("Part 2"),
            Self::Custom(crucible) => write!(f, "Runs {crucible}"),
        }
    }
}
