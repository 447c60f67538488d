//! The results as JSON.

use anyhow::Result;
use app::List;
use day11::Fate;
use serde::{Serialize, Serializer};

use crate::options::DAY;
use crate::solve::{Solution, Step, Undecided};

#[derive(Serialize)]
struct Report<'s, 'a, Trace> {
    day: u8,
    width: usize,
    height: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Trace>,
    /// Read only once the trace is out, which may be endless.
    #[serde(flatten, serialize_with = "answers")]
    solution: &'s Solution<'a>,
}

/// An undecided result is absent, because `null` is an answer.
#[derive(Serialize)]
struct Answers<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<&'a Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<u128>,
    #[serde(flatten)]
    part2: Option<Part2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<Undecided>,
}

#[derive(Serialize)]
struct Part2 {
    part2: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cycle: Option<Cycle>,
}

#[derive(Serialize)]
struct Cycle {
    start: u64,
    length: u64,
}

pub fn print(solution: &Solution) -> Result<()> {
    let Solution { grid, options, .. } = solution;
    let trace = options.trace.then_some(List(|| solution.trace()));
    let (width, height) = (grid.width(), grid.height());
    app::print_json(&Report { day: DAY, width, height, steps: options.steps, trace, solution })
}

fn answers<S: Serializer>(solution: &&Solution, serializer: S) -> Result<S::Ok, S::Error> {
    let options = solution.options;
    let count = |wanted: bool| wanted.then(|| solution.part1().ok()).flatten();
    let show = count(options.show).and_then(|count| count.shown.as_ref());
    let part1 = count(options.args.wants(1)).map(|count| count.total);
    let part2 = match options.args.wants(2).then(|| solution.part2()) {
        Some(Fate::InStep(step)) => Some(Part2 { part2: Some(step), cycle: None }),
        Some(Fate::Never(day11::Cycle { start, length })) => {
            Some(Part2 { part2: None, cycle: Some(Cycle { start, length }) })
        }
        _ => None,
    };
    Answers { show, part1, part2, undecided: solution.undecided() }.serialize(serializer)
}
