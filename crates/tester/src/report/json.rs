//! A report as JSON.

use common::Grid;
use serde_json::{Value, json};

use super::shown::{PartReport, Proof, Report, ShownFault};
use super::verdict::Verdict;
use crate::finding::Reply;

impl Report {
    pub fn json(&self) -> Value {
        let mut test = json!({ "runs": self.runs });
        for part in &self.parts {
            test[format!("part{}", part.part)] = of_part(part, &self.faults_of(part.part));
        }
        json!({ "day": self.day, "test": test })
    }
}

fn of_part(part: &PartReport, faults: &[&ShownFault]) -> Value {
    let mut object = match faults.first() {
        Some(first) if part.verdict != Verdict::Pass => proof(first),
        _ => json!({}),
    };
    object["verdict"] = json!(part.verdict.name());
    object["mistakes"] = faults.iter().filter_map(|fault| fault.finding.name()).collect();
    object["findings"] = faults.iter().map(|fault| finding(fault)).collect();
    object
}

fn finding(fault: &ShownFault) -> Value {
    let mut object = proof(fault);
    object["mistake"] = json!(fault.finding.name());
    object["message"] = json!(format!("It {}.", fault.finding.does));
    if let Proof::WrongStep { step, .. } = fault.proof {
        object["step"] = json!(step);
    }
    object
}

fn proof(fault: &ShownFault) -> Value {
    grid_and_numbers(fault.grid(), fault.answer, fault.reply.and_then(Reply::number))
}

/// A grid that shows a fault, with its answer and the solver's number.
pub fn grid_and_numbers(grid: Option<&Grid>, expected: Option<u64>, got: Option<i128>) -> Value {
    let rows: Option<Value> = grid.map(|grid| grid.to_string().lines().collect());
    // JSON's library has no room for a longer number, and nor would most scripts.
    let got = got.map(|got| got.clamp(i64::MIN.into(), u64::MAX.into()));
    json!({ "grid": rows, "expected": expected, "got": got })
}
