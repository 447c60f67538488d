//! The results as a table.

use std::io::Write;

use anyhow::Result;
use app::count;
use itertools::Itertools;

use super::answers::Expected;
use super::row::{Row, Status, total};
use super::solved::Solved;
use crate::{table, timing};

pub fn print(rows: &[Row]) -> Result<()> {
    app::print(|out| write!(out, "{}", report(rows)))
}

pub fn report(rows: &[Row]) -> String {
    let head = ["Day", "Input", "Size", "Part 1", "Part 2", "Parse", "Solve", "Check"];
    let mut lines = vec![head.map(String::from)];
    for Row { day, name, solved, status } in rows {
        let [size, part1, part2, parse, solve] = solved.as_ref().map(figures).unwrap_or_default();
        let (day, name) = (day.to_string(), name.clone());
        lines.push([day, name, size, part1, part2, parse, solve, verdict(status)]);
    }

    let tally = rows.iter().map(|row| row.status.name()).sorted().dedup_with_count();
    let tally = tally.map(|(number, status)| format!("{number} {status}")).join(", ");
    let parse = timing::format(total(rows, Solved::parse_time));
    let solve = timing::format(total(rows, |solved| solved.solve_time));
    let inputs = count(rows.len(), "input", "inputs");
    lines.push(["Total", &inputs, "", "", "", &parse, &solve, &tally].map(String::from));

    let (table, level) = (table::format(b"<<>>>>><", &lines), timing::vector_level());
    let method = "Times are medians on one core, without the file read.";
    let mut report = format!("{table}\nVector level: {level}. {method}\n");
    if rows.iter().flat_map(|row| &row.solved).any(|solved| solved.parsed.is_none()) {
        report += "Where Parse is blank, Solve includes it.\n";
    }
    report
}

fn figures(solved: &Solved) -> [String; 5] {
    let [part1, part2] = &solved.answers;
    let (size, parse) = match &solved.parsed {
        Some(parsed) => (parsed.size.to_string(), timing::format(parsed.time)),
        None => (String::new(), String::new()),
    };
    [size, part1.to_string(), part2.to_string(), parse, timing::format(solved.solve_time)]
}

fn verdict(status: &Status) -> String {
    let correction = |right: &Expected| format!("part {} should be {}", right.part, right.answer);
    match status {
        Status::Wrong(missed) => format!("WRONG: {}", missed.iter().map(correction).join(", ")),
        Status::Failed(_) => "FAILED: see below".to_owned(),
        Status::Right { unchecked_part: Some(part) } => format!("right (part {part} unchecked)"),
        _ => status.name().to_owned(),
    }
}
