//! A report as JSON.

use anyhow::Result;
use app::print_json;
use common::Grid;
use serde_json::{Value, json};

use crate::report::{Fault, PartReport, Report, Verdict};

pub fn print(report: &Report) -> Result<()> {
    let mut test = json!({ "runs": report.runs });
    for part in &report.parts {
        test[format!("part{}", part.part.number())] = of_part(report, part);
    }
    print_json(&json!({ "day": report.day, "test": test }))
}

fn of_part(report: &Report, part: &PartReport) -> Value {
    let mut object = match (part.verdict, part.faults.first(), &report.first_run) {
        (Verdict::Wrong | Verdict::Failed, Some(first), _) => of_fault(first),
        (Verdict::Failed, None, Some((case, _))) => {
            example(Some(&case.grid), Some(case.answers[part.part]), None)
        }
        _ => json!({}),
    };
    let finding = |fault: &Fault| {
        let mut object = of_fault(fault);
        object["mistake"] = json!(fault.finding.name());
        object
    };
    object["verdict"] = json!(part.verdict.name());
    object["mistakes"] = part.faults.iter().filter_map(|fault| fault.finding.name()).collect();
    object["findings"] = part.faults.iter().map(finding).collect();
    object
}

fn of_fault(fault: &Fault) -> Value {
    example(fault.grid(), fault.expected, fault.reply.and_then(|reply| reply.number()))
}

/// A grid that shows a fault, with its answer and the solver's number.
pub fn example(grid: Option<&Grid>, expected: Option<u64>, got: Option<i128>) -> Value {
    let rows: Option<Value> = grid.map(|grid| grid.to_string().lines().collect());
    // JSON's library has no room for a longer number, and nor would most scripts.
    let got = got.map(|got| got.clamp(i64::MIN.into(), u64::MAX.into()));
    json!({ "grid": rows, "expected": expected, "got": got })
}
