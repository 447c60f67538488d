//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use common::app::{self, Args, flag, option};
use day17::{Crucible, Method, Moves};
use indoc::indoc;

use crate::part::Part;

const EXAMPLES: &str = indoc! {"
    Examples:
      day17 input.txt                           Both answers
      cat input.txt | day17 - --json            The same from a pipe, as JSON
      day17 --example --show --costs            The routes, and the tables behind them
      day17 input.txt --runs 2-5                Another crucible
      day17 --example --method dfs --trace      Each better route as it is found
      day17 input.txt --part 1 --check RRDDR    What is wrong with your own route
      day17 input.txt --html city.html          A page that plays the search

    Exit status: 0 with every answer (a proven none is one), 1 on failure, 2 on wrong usage."};

pub struct Options {
    pub args: Args,
    pub costs: bool,
    pub method: Method,
    pub check: Option<Moves>,
    runs: Option<Crucible>,
}

impl Options {
    pub fn parse() -> Self {
        let methods = PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
            .try_map(|name| name.parse::<Method>());
        let show = "Draw a best route on the map, and print its moves";
        let trace = "Show the search at work";
        let command = app::command("day17", show, trace)
            .about("Advent of Code 2023 day 17, Clumsy Crucible: find the least heat loss")
            .after_help(EXAMPLES)
            .args([
                flag(
                    "costs",
                    "Print the least heat loss at which the crucible can stop on each block",
                ),
                option(
                    "runs",
                    "MIN-MAX",
                    "Solve for runs of MIN to MAX blocks, in place of both parts",
                )
                .value_parser(value_parser!(Crucible))
                .conflicts_with("part"),
                option("method", "METHOD", "How to search; each is exact")
                    .value_parser(methods)
                    .default_value(Method::default().name()),
                option("check", "MOVES", "Judge your own route, written as >v<^ or RDLU")
                    .value_parser(value_parser!(Moves)),
            ]);
        let matches = app::parse(command);
        Self {
            args: Args::new(&matches),
            costs: matches.get_flag("costs"),
            method: matches.get_one("method").copied().unwrap_or_default(),
            check: matches.get_one("check").cloned(),
            runs: matches.get_one("runs").copied(),
        }
    }

    /// The puzzle's two parts, or the one that `--runs` puts in their place.
    pub fn parts(&self) -> Vec<Part> {
        let part = |key, crucible, wanted| Part { key, crucible, wanted };
        match self.runs {
            Some(crucible) => vec![part("custom", crucible, true)],
            None => vec![
                part("part1", Crucible::ORDINARY, self.args.wants(1)),
                part("part2", Crucible::ULTRA, self.args.wants(2)),
            ],
        }
    }

    /// Whether a part prints more than its answer.
    pub fn shows_work(&self) -> bool {
        self.args.show || self.args.trace || self.costs || self.check.is_some()
    }
}
