//! The results as JSON.

use anyhow::Result;
use serde_json::{Value, json};

use super::answers::Expected;
use super::row::{Row, Solved, Status, total};
use crate::generate::Size;
use crate::timing;

pub fn print(rows: &[Row]) -> Result<()> {
    app::print_json(&json!({
        "vector_level": timing::vector_level(),
        "inputs": rows.iter().map(input).collect::<Value>(),
        "parse_ns": total(rows, |solved| solved.parse).as_nanos(),
        "solve_ns": total(rows, |solved| solved.solve).as_nanos(),
    }))
}

fn input(row: &Row) -> Value {
    let mut input = json!({ "day": row.day, "input": row.name, "status": row.status.name() });
    if let Some(Solved { size: Size(width, height), answers, parse, solve }) = &row.solved {
        (input["width"], input["height"]) = (json!(width), json!(height));
        (input["part1"], input["part2"]) = (json!(answers[0]), json!(answers[1]));
        (input["parse_ns"], input["solve_ns"]) = (json!(parse.as_nanos()), json!(solve.as_nanos()));
    }
    let correction = |right: &Expected| (format!("part{}", right.part), right.answer);
    match &row.status {
        Status::Wrong(missed) => input["expected"] = missed.iter().map(correction).collect(),
        Status::Failed(error) => input["error"] = json!(format!("{error:#}")),
        _ => {}
    }
    input
}
