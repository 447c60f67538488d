//! A report as JSON.

use common::Grid;
use serde_json::{Value, json};

use super::{Report, Verdict};
use crate::fault::{Fault, Proof};

impl Report {
    pub fn json(&self) -> Value {
        let mut test = json!({ "runs": self.runs });
        for (part, verdict) in &self.verdicts {
            test[format!("part{part}")] = of_part(verdict);
        }
        json!({ "day": self.day, "test": test })
    }
}

fn of_part(verdict: &Verdict) -> Value {
    let faults = verdict.faults();
    let mut object = match faults.first() {
        Some(first) if !verdict.is_pass() => proof(first),
        _ => json!({}),
    };
    object["verdict"] = json!(verdict.name());
    object["mistakes"] = faults.iter().filter_map(|fault| fault.finding.name()).collect();
    object["findings"] = faults.iter().map(finding).collect();
    object
}

fn finding(fault: &Fault) -> Value {
    let mut object = proof(fault);
    object["mistake"] = json!(fault.finding.name());
    object["message"] = json!(format!("It {}.", fault.finding.does));
    if let Proof::Step { step, .. } = fault.proof {
        object["step"] = json!(step);
    }
    object
}

fn proof(fault: &Fault) -> Value {
    match fault.proof {
        Proof::Grid { answer, got, .. } => grid_and_numbers(fault.grid(), Some(answer), got),
        Proof::Step { answer, got, .. } => grid_and_numbers(fault.grid(), answer, got),
        Proof::TwoRuns | Proof::UsersInput => grid_and_numbers(fault.grid(), None, None),
    }
}

/// A grid that shows a fault, with its answer and the solver's number.
pub fn grid_and_numbers(grid: Option<&Grid>, expected: Option<u64>, got: Option<i128>) -> Value {
    let rows: Option<Value> = grid.map(|grid| grid.to_string().lines().collect());
    json!({ "grid": rows, "expected": expected, "got": got })
}
