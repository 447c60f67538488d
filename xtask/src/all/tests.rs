//! A listed day that has only a function, here a stand-in, is checked and timed like the others.

use std::fs;

use anyhow::Result;
use serde_json::{Value, json};
use snapbox::assert_data_eq;
use snapbox::dir::DirRoot;

use super::row::Row;
use crate::day::Day;

/// The number on the first line, and the rest of the text.
fn stand_in(input: &str) -> Result<(i128, &str)> {
    let (first, rest) = input.split_once('\n').expect("the input has two lines");
    Ok((first.parse()?, rest))
}

/// A row for each input, with the text of its `.answers` file if it has one.
fn rows(inputs: &[(&str, Option<&str>)]) -> Vec<Row> {
    let root = DirRoot::mutable_temp().unwrap();
    let mut rows = Vec::new();
    for (index, (input, answers)) in inputs.iter().enumerate() {
        let path = root.path().unwrap().join(format!("{index}.txt"));
        fs::write(&path, input).unwrap();
        if let Some(answers) = answers {
            fs::write(path.with_extension("answers"), answers).unwrap();
        }
        rows.push(Row::of_listed("99".parse().unwrap(), &path, &Day::new(99, &stand_in)));
    }
    rows
}

#[test]
fn the_table_has_its_answers_and_carries_on_past_its_failures() {
    let rows = rows(&[
        ("a panic", None),
        ("an error\n", None),
        ("-5\r\na b\r\n", Some("Part 1: -5\nPart 2: a b\n")),
        ("-5\na b\n", Some("Part 1: -5\nPart 2: a c\n")),
        ("7\r\n.#\r\n##\r\n", Some("Part 2:\n.#\n##\n")),
    ]);
    let expected = "\
Day    Input     Size  Part 1  Part 2 [..] Solve  Check
99     0.txt [..] FAILED: see below
99     1.txt [..] FAILED: see below
99     2.txt               -5     a b [..]s  right
99     3.txt               -5     a b [..]s  WRONG: part 2 should be a c
99     4.txt                7  .#[..]n## [..]s  right (part 1 unchecked)
Total  5 inputs [..]s  2 failed, 2 right, 1 wrong

Vector level: [..]
Where Parse is blank, Solve includes it.[..]
";
    assert_data_eq!(super::text::report(&rows), expected);
}

#[test]
fn in_json_an_answer_is_a_number_only_if_nothing_is_lost() {
    let past_64_bits = "18446744073709551616";
    let rows = rows(&[("-5\n007", Some("Part 1: 6")), (&format!("{past_64_bits}\na\nb"), None)]);
    let inputs: Vec<Value> = rows.iter().map(super::json::input).collect();
    assert_eq!(json!([inputs[0]["part1"], inputs[0]["part2"]]), json!([-5, "007"]));
    assert_eq!(json!([inputs[1]["part1"], inputs[1]["part2"]]), json!([past_64_bits, "a\nb"]));
    assert_eq!(inputs[0]["expected"], json!({ "part1": 6 }));

    let keys: Vec<&String> = inputs[1].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["day", "input", "part1", "part2", "solve_ns", "status"]);
}

#[test]
fn debug_prints_below_an_answer_are_no_part_of_it() {
    let rows = rows(&[
        ("7\n8", Some("parsed\nPart 1: 7\nqueue = [1]\nPart 2: 8\n")),
        ("7\n8", Some("Part 1: 6\nqueue = [1]\nPart 2: 8\n")),
        // A picture counts whole, wherever it starts.
        ("7\n.#\n##", Some("Part 2: .#\n##\n")),
        ("7\n.#\n#.", Some("Part 2: .#\n##\n")),
        ("7\n.#", Some("Part 2:\n.#\n##\n")),
    ]);
    let expected: Value =
        rows.iter().map(|row| super::json::input(row)["expected"].clone()).collect();
    let picture = json!({ "part2": ".#\n##" });
    assert_eq!(expected, json!([null, { "part1": 6 }, null, picture, picture]));
}
