//! The results as a table.

use std::io::Write;

use anyhow::Result;
use app::count;
use itertools::Itertools;

use super::answers::Answer;
use super::row::{Row, Status, total};
use super::solved::Solved;
use crate::{table, timing};

pub fn print(rows: &[Row]) -> Result<()> {
    app::print(|out| write!(out, "{}", report(rows)))
}

pub fn report(rows: &[Row]) -> String {
    let head = ["Day", "Input", "Size", "Part 1", "Part 2", "Parse", "Solve", "Check"];
    let mut lines = vec![head.map(String::from)];
    for row in rows {
        let [size, part1, part2, parse, solve] = figures(&row.solved);
        let (day, name) = (row.day.short(), row.name.clone());
        lines.push([day, name, size, part1, part2, parse, solve, verdict(row)]);
    }

    let tally = rows.iter().map(|row| row.status().name()).sorted().dedup_with_count();
    let tally = tally.map(|(number, status)| format!("{number} {status}")).join(", ");
    let parse = timing::format(total(rows, Solved::parse_time));
    let solve = timing::format(total(rows, |solved| solved.solve_time));
    let inputs = count(rows.len(), "input", "inputs");
    lines.push(["Total", &inputs, "", "", "", &parse, &solve, &tally].map(String::from));

    let (table, level) = (table::format(b"<<>>>>><", &lines), timing::vector_level());
    let method = "Times are medians on one core, without the file read.";
    let mut report = format!("{table}\nVector level: {level}. {method}\n");
    if rows.iter().any(|row| row.solved.has_an_answer() && row.solved.parsed.is_none()) {
        report += "Where Parse is blank, Solve includes it. A sum is part 1 plus part 2.\n";
    }
    report
}

fn figures(solved: &Solved) -> [String; 5] {
    if !solved.has_an_answer() {
        return Default::default();
    }
    let [part1, part2] =
        [1, 2].map(|part| solved.answer(part).map(Answer::to_string).unwrap_or_default());
    let (size, parse) = match &solved.parsed {
        Some(parsed) => (parsed.size.to_string(), timing::format(parsed.time)),
        None => (String::new(), String::new()),
    };
    let solve = match solved.part_times {
        [Some(first), Some(second)] => [first, second].map(timing::format).join(" + "),
        _ => timing::format(solved.solve_time),
    };
    [size, part1, part2, parse, solve]
}

fn verdict(row: &Row) -> String {
    let correction = |(part, right)| format!("part {part} should be {right}");
    let corrections = row.missed().into_iter().map(correction).join(", ");
    match (row.status(), row.only_part()) {
        (Status::Wrong, _) => format!("WRONG: {corrections}"),
        (Status::Failed, _) if corrections.is_empty() => "FAILED: see below".to_owned(),
        (Status::Failed, _) => format!("FAILED: see below, and {corrections}"),
        (Status::Right, Some(1)) => "right (part 2 unchecked)".to_owned(),
        (Status::Right, Some(_)) => "right (part 1 unchecked)".to_owned(),
        (status, _) => status.name().to_owned(),
    }
}
