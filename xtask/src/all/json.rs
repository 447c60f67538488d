//! The results as JSON.

use anyhow::Result;
use serde_json::{Number, Value, json};

use super::answers::Answer;
use super::row::{Row, total};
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
    let Row { day, name, solved, .. } = row;
    let mut input = json!({ "day": day.number, "input": name, "status": row.status().name() });
    if let Some(year) = day.year {
        input["year"] = json!(year);
    }
    for (index, key) in ["part1", "part2"].into_iter().enumerate() {
        if let Some(answer) = &solved.answers[index] {
            input[key] = value(answer);
        }
        if let Some(time) = solved.part_times[index] {
            input[format!("{key}_ns")] = json!(time.as_nanos());
        }
    }
    if solved.has_an_answer() {
        input["solve_ns"] = json!(solved.solve_time.as_nanos());
    }
    if let Some(Parsed { size: Size(width, height), time }) = &solved.parsed {
        input["width"] = json!(width);
        input["height"] = json!(height);
        input["parse_ns"] = json!(time.as_nanos());
    }
    for (part, answer) in row.missed() {
        input["expected"][format!("part{part}")] = value(&answer);
    }
    if let Some(error) = &row.error {
        input["error"] = json!(format!("{error:#}"));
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
