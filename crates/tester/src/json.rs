//! The findings as JSON.

use anyhow::Result;
use app::print_json;
use serde::Serialize;

use crate::judge::{Findings, Verdict};
use crate::puzzle::{Case, Part};

#[derive(Serialize)]
struct Report {
    day: u8,
    test: Test,
}

#[derive(Serialize)]
struct Test {
    runs: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<PartReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<PartReport>,
}

#[derive(Serialize)]
struct PartReport {
    verdict: &'static str,
    #[serde(flatten)]
    example: Option<Example>,
    mistakes: Vec<&'static str>,
}

/// A grid that shows a fault. The user's own input is not shown, and nor is its answer.
#[derive(Serialize)]
pub struct Example {
    grid: Option<Vec<String>>,
    expected: Option<u64>,
    got: Option<i128>,
}

impl Example {
    pub fn new(case: Option<&Case>, part: Part, got: Option<i128>) -> Self {
        let grid = case.map(|case| case.grid.to_string().lines().map(String::from).collect());
        Self { grid, expected: case.map(|case| case.answers[part]), got }
    }
}

pub fn print(findings: &Findings) -> Result<()> {
    let mut parts = [None, None];
    for &(part, ref verdict) in &findings.verdicts {
        let mut report =
            PartReport { verdict: verdict.name(), example: None, mistakes: Vec::new() };
        match verdict {
            Verdict::Fault(fault) => {
                let case = Some(&fault.miss.case).filter(|_| !fault.is_secret);
                report.example = Some(Example::new(case, part, fault.shown));
                let suspects = fault.blame.iter().flat_map(|blame| &blame.suspects);
                report.mistakes.extend(
                    suspects.flat_map(|one| &one.mistakes).map(|(mistake, _)| mistake.name),
                );
            }
            Verdict::NeverAnswered => {
                report.example = Some(Example::new(Some(&findings.sample.case), part, None));
            }
            _ => {}
        }
        parts[part as usize] = Some(report);
    }
    let [part1, part2] = parts;
    print_json(&Report {
        day: findings.puzzle.day,
        test: Test { runs: findings.runs, part1, part2 },
    })
}
