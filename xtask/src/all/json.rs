//! The results as JSON.

use anyhow::Result;
use serde_json::{Number, Value, json};

use super::answers::{Answer, Expected};
use super::row::{Row, Status, total};
use super::solved::{Parsed, Solved};
use crate::generate::Size;
use crate::timing;

pub fn print(rows: &[Row]) -> Result<()> {
    app::print_json(&json!({
        "vector_level": timing::vector_level(),
        "inputs": rows.iter().map(input).collect::<Value>(),
        "parse_ns": total(rows, Solved::parse_time).as_nanos(),
        "solve_ns": total(rows, |solved| solved.solve_time).as_nanos(),
    }))
}

pub fn input(row: &Row) -> Value {
    let mut input = json!({ "day": row.day, "input": row.name, "status": row.status.name() });
    if let Some(Solved { answers, parsed, solve_time }) = &row.solved {
        input["part1"] = value(&answers[0]);
        input["part2"] = value(&answers[1]);
        input["solve_ns"] = json!(solve_time.as_nanos());
        if let Some(Parsed { size: Size(width, height), time }) = parsed {
            input["width"] = json!(width);
            input["height"] = json!(height);
            input["parse_ns"] = json!(time.as_nanos());
        }
    }
    let correction = |right: &Expected| (format!("part{}", right.part), value(&right.answer));
    match &row.status {
        Status::Wrong(missed) => input["expected"] = missed.iter().map(correction).collect(),
        Status::Failed(error) => input["error"] = json!(format!("{error:#}")),
        _ => {}
    }
    input
}

/// Text is given as a number if that loses nothing, so `007` stays a string.
fn value(answer: &Answer) -> Value {
    match answer {
        Answer::Number(number) => json!(number),
        Answer::Text(text) => match text.parse::<Number>() {
            Ok(number) if number.to_string() == *text => Value::Number(number),
            _ => json!(text),
        },
    }
}
