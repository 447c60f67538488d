//! `--check` as users run it.

#[path = "../tests/check/forms.rs"]
mod forms;
#[path = "../tests/check/solver.rs"]
#[allow(dead_code, reason = "the tests of the library use the rest")]
mod solver;

use std::fs;

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};

use crate::forms::FORMS;
use crate::solver::{Bug, Rows, rows_of, steps};

fn day11(args: &[&str]) -> Command {
    Command::new(cargo_bin!("day11")).args(args).env("NO_COLOR", "1")
}

/// Has it run where no input is saved, neither in the folder nor above it.
fn without_input(command: Command) -> Command {
    command.current_dir(std::env::temp_dir())
}

fn stdout_of(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn every_sample_gives_its_expected_row() {
    let expected = fs::read_to_string("../tester/day11/tests/printed/EXPECTED.tsv").unwrap();
    assert_eq!(
        expected.lines().count(),
        fs::read_dir("../tester/day11/tests/printed").unwrap().count()
    );
    for line in expected.lines().skip(1) {
        let [file, result, octopuses, mistake] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four columns");
        };
        let output = day11(&[&format!("--check=@../tester/day11/tests/printed/{file}"), "--json"])
            .output()
            .unwrap();
        if result == "refused" {
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{file}");
            continue;
        }
        let check = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["check"];
        let Some(step) = result.strip_prefix("step ") else {
            assert_eq!((output.status.code(), &check["step"]), (Some(0), &Value::Null), "{file}");
            continue;
        };
        assert_eq!(output.status.code(), Some(1), "{file}");
        assert_eq!(check["step"].to_string(), step, "{file}");
        assert_eq!(check["mistakes"], json!([mistake]), "{file}");
        if let Ok(octopuses) = octopuses.parse::<usize>() {
            assert_eq!(check["differences"].as_array().unwrap().len(), octopuses, "{file}");
        }
    }
}

#[test]
fn a_wrong_step_is_shown_and_one_octopus_explained() {
    let command = day11(&["--check=@../tester/day11/tests/printed/wraps-node-wrapped-rows.txt"]);
    command.assert().code(1).stderr_eq("").stdout_eq(snapbox::file!["check.txt"]);
}

#[test]
fn json_counts_rows_and_columns_from_1() {
    let text = "34543\n40004\n50005\n40004\n34543\n\n45654\n51115\n61116\n51115\n45754\n";
    let found = stdout_of(day11(&["--check", text, "--json"]));
    let differences = [json!({ "row": 5, "column": 3, "expected": 6, "got": 7 })];
    let check = json!({ "right_steps": 1, "step": 2, "differences": differences, "mistakes": [] });
    assert_eq!(
        serde_json::from_str::<Value>(&found).unwrap(),
        json!({ "day": 11, "check": check })
    );
}

#[test]
fn the_step_in_which_all_flash_is_kept_back() {
    let said = |steps: &str| {
        let trace = stdout_of(day11(&["--example", "--trace", "--steps", steps]));
        stdout_of(day11(&["--check", "-"]).stdin(trace))
    };
    for steps in ["194", "195", "196"] {
        assert_eq!(
            said(steps),
            "The steps start from the worked example. All of them are right.\n"
        );
    }
    for steps in ["193", "197"] {
        assert!(said(steps).ends_with(&format!("Steps 1 to {steps} are right.\n")));
    }
}

#[test]
fn a_named_input_is_the_start_even_if_it_is_not_printed() {
    let input = "tests/cases/in-step-late.txt";
    let seventh = stdout_of(day11(&[input, "--show", "--steps", "7"]));
    let said = "The steps start from your input. Steps 1 to 7 are right.\n";
    day11(&[input, "--check", &seventh]).assert().success().stdout_eq(said);
    let unknown = "error: --check: 1 table of numbers was found, but no step [..]\n...\n";
    without_input(day11(&["--check", &seventh])).assert().code(2).stderr_eq(unknown);
    let advice = "...\nIf the steps start from your input, name it: day11 input.txt --check -\n";
    without_input(day11(&["--check", &seventh])).assert().stderr_eq(advice);
}

#[test]
fn only_the_first_16_mebibytes_are_read() {
    let grid = "\n34543\n40004\n50005\n40004\n34543";
    let ending_at = |length: usize| " ".repeat(length - grid.len()) + grid;
    day11(&["--check", "-"]).stdin(ending_at(16 << 20)).assert().success().stderr_eq("");
    let note = "note: only the first 16 MiB are checked, which is the limit\n...\n";
    day11(&["--check", "-"]).stdin(ending_at((16 << 20) + 1)).assert().code(2).stderr_eq(note);
}

#[test]
fn what_cannot_be_read_gives_status_2_and_its_cause() {
    let causes: [(&[&str], &str); 4] = [
        (&["--check=@missing"], "there is no such file"),
        (&["--check", "Cargo.toml"], "pass --check=@Cargo.toml"),
        (&["-", "--check", "-"], "standard input cannot hold both"),
        (&["--check", "-", "--trace"], "cannot be used with"),
    ];
    for (args, cause) in causes {
        day11(args).assert().code(2).stderr_eq(format!("error: [..]{cause}[..]\n...\n"));
    }
}

fn text_of(grids: &[Rows], form: usize) -> String {
    grids.iter().map(|grid| FORMS[form].1(grid) + "\n\n").collect()
}

fn example_steps(count: usize) -> Vec<Rows> {
    steps(&rows_of(day11::EXAMPLE), count, Bug::None).into_iter().map(|step| step.end).collect()
}

#[test]
fn json_keeps_back_the_step_in_which_all_flash_too() {
    let numbers = |grids: &[Rows]| {
        let found = stdout_of(day11(&["--check", "-", "--json"]).stdin(text_of(grids, 0)));
        let check = &serde_json::from_str::<Value>(&found).unwrap()["check"];
        json!([check["right_steps"], check["step"], check["differences"].as_array().unwrap().len()])
    };
    let mut grids = example_steps(195);
    assert_eq!(numbers(&grids[..193]), json!([193, null, 0]));
    assert_eq!(numbers(&grids), json!([100, null, 0]));
    // On this grid all flash sooner, so 100 would not be true.
    let early = "tests/cases/in-step-before-100.txt";
    let trace = stdout_of(day11(&[early, "--trace", "--steps", "48"]));
    let found = stdout_of(day11(&["--check", "-", "--json"]).stdin(trace));
    assert_eq!(serde_json::from_str::<Value>(&found).unwrap()["check"]["right_steps"], 20);
    grids[193][0][0] = 3;
    assert_eq!(numbers(&grids[..194]), json!([100, null, 1]));
}

#[test]
fn digits_that_are_left_as_characters_are_pointed_out() {
    let mut codes = rows_of(day11::EXAMPLE);
    codes.iter_mut().flatten().for_each(|energy| *energy += 48);
    let mut grids = vec![codes];
    grids.extend((0..5).map(|energy| vec![vec![energy; 10]; 10]));
    for form in [0, 1] {
        let check = |grids| day11(&["--check", &text_of(grids, form)]).assert();
        let said = "[..] Step 1 is wrong [..]\n...\n[..]energies of 48 to 57[..]\n...\n";
        check(&grids).code(1).stdout_eq(said);
        check(&grids[..1]).code(2).stderr_eq("...\n[..]energies of 48 to 57[..]\n...\n");
        check(&grids[1..3])
            .code(2)
            .stderr_eq("...\n[..]as if all had flashed in step 1[..]\n...\n");
    }
}

#[test]
fn a_step_without_a_name_gets_a_cause_where_one_fits_and_a_next_step() {
    let said = |grids: &[Rows]| stdout_of(day11(&["--check", &text_of(grids, 1)]));
    let next = "Next: Follow that octopus through the step in your code, and then check again.\n";
    let cause = "flashed in the step before";

    let mut grids = example_steps(3);
    for (y, x) in itertools::iproduct!(0..10, 0..10) {
        if grids[1][y][x] == 0 {
            grids[2][y][x] = 0;
        }
    }
    assert!(said(&grids).contains(cause) && said(&grids).ends_with(next));
    grids[2][1][0] += 1;
    assert!(!said(&grids).contains(cause) && said(&grids).ends_with(next));
}
