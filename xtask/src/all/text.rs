//! The results as a table.

use std::io::Write;

use anyhow::Result;
use app::count;
use itertools::Itertools;

use super::answers::Expected;
use super::row::{Row, Solved, Status, total};
use crate::{table, timing};

pub fn print(rows: &[Row]) -> Result<()> {
    let head = ["Day", "Input", "Size", "Part 1", "Part 2", "Parse", "Solve", "Check"];
    let mut lines = vec![head.map(String::from)];
    for Row { day, name, solved, status } in rows {
        let [size, part1, part2, parse, solve] = solved.as_ref().map(figures).unwrap_or_default();
        let (day, name) = (day.to_string(), name.clone());
        lines.push([day, name, size, part1, part2, parse, solve, verdict(status)]);
    }

    let tally = rows.iter().map(|row| row.status.name()).sorted().dedup_with_count();
    let tally = tally.map(|(number, status)| format!("{number} {status}")).join(", ");
    let parse = timing::format(total(rows, |solved| solved.parse));
    let solve = timing::format(total(rows, |solved| solved.solve));
    let inputs = count(rows.len(), "input", "inputs");
    lines.push(["Total", &inputs, "", "", "", &parse, &solve, &tally].map(String::from));

    let (table, level) = (table::format(b"<<>>>>><", &lines), timing::vector_level());
    let method = "Times are medians on one core, without the file read.";
    app::print(|out| writeln!(out, "{table}\nVector level: {level}. {method}"))
}

fn figures(solved: &Solved) -> [String; 5] {
    let [part1, part2] = solved.answers.map(in_words);
    let [parse, solve] = [solved.parse, solved.solve].map(timing::format);
    [solved.size.to_string(), part1, part2, parse, solve]
}

fn verdict(status: &Status) -> String {
    let correction =
        |right: &Expected| format!("part {} should be {}", right.part, in_words(right.answer));
    match status {
        Status::Wrong(missed) => format!("WRONG: {}", missed.iter().map(correction).join(", ")),
        Status::Failed(_) => "FAILED: see below".to_owned(),
        Status::Right { unchecked_part: Some(part) } => format!("right (part {part} unchecked)"),
        _ => status.name().to_owned(),
    }
}

fn in_words(answer: Option<u64>) -> String {
    answer.map_or("none".to_owned(), |number| number.to_string())
}
