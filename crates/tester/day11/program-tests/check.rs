//! `--check` as users run it.

#[path = "../tests/check/forms.rs"]
mod forms;
#[path = "../tests/check/solver.rs"]
#[allow(dead_code, reason = "the tests of the library use the rest")]
mod solver;

use std::path::Path;

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};

use crate::forms::FORMS;
use crate::solver::{Bug, Rows, rows_of, steps};

/// The program, in a folder that has no saved input in it or above it.
fn day11(args: &[&str]) -> Command {
    let root = std::env::temp_dir().ancestors().last().unwrap().to_owned();
    Command::new(cargo_bin!("day11")).args(args).env("NO_COLOR", "1").current_dir(root)
}

/// The full name of a file, given its name within the program's crate.
fn path(file: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file).display().to_string()
}

fn stdout_of(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_wrong_step_is_shown_and_one_octopus_explained() {
    let sample = path("../tester/day11/tests/printed/wraps-node-wrapped-rows.txt");
    let command = day11(&[&format!("--check=@{sample}")]);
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
            "The steps start from the worked example. All that could be followed are right.\n"
        );
    }
    for steps in ["193", "197"] {
        assert!(said(steps).ends_with(&format!("Steps 1 to {steps} are right.\n")));
    }
}

#[test]
fn a_named_input_is_the_start_even_if_it_is_not_printed() {
    let input = &path("tests/cases/in-step-late.txt");
    let seventh = stdout_of(day11(&[input, "--show", "--steps", "7"]));
    let said = "The steps start from your input. Steps 1 to 7 are right.\n";
    day11(&[input, "--check", &seventh]).assert().success().stdout_eq(said);
    let advice = "...\nIf the steps start from your input, name it: day11 input.txt --check -\n";
    day11(&["--check", &seventh]).assert().code(2).stderr_eq(advice);
}

#[test]
fn a_text_of_over_16_mebibytes_cannot_pass() {
    let text = "34543\n40004\n50005\n40004\n34543\n".to_owned() + &" ".repeat(16 << 20);
    let said = "note: only the first 16 MiB are checked, which is the limit\n[..]no pass[..]\n";
    day11(&["--check", "-"]).stdin(text).assert().code(2).stderr_eq(said);
}

#[test]
fn right_steps_before_an_unread_grid_are_no_pass() {
    let mut grids = example_steps(3);
    grids[2].reverse();
    let said = "error: --check: not everything can be read, so this is no pass.\n\
                The grid on line 23 cannot be matched with a step.[..]\n...\n";
    let found = day11(&["--check", &text_of(&grids, 1)]).assert().code(2).stderr_eq(said);
    found.stdout_eq("The steps start from the worked example. Steps 1 and 2 are right.\n");
    day11(&["--check", &text_of(&grids, 1), "--json"]).assert().code(2);
}

#[test]
fn what_cannot_be_read_gives_status_2_and_its_cause() {
    let causes: [(&[&str], &str); 4] = [
        (&["--check=@missing"], "there is no such file"),
        (&["--check", &path("Cargo.toml")], "pass --check=@"),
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
    let early = &path("tests/cases/in-step-before-100.txt");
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
    let check = |grids| day11(&["--check", &text_of(grids, 1)]).assert();
    let said = "[..] Step 1 is wrong [..]\n...\n[..]energies of 48 to 57[..]\n...\n";
    check(&grids).code(1).stdout_eq(said);
    check(&grids[..1]).code(2).stderr_eq("...\n[..]energies of 48 to 57[..]\n...\n");
    check(&grids[1..3]).code(2).stderr_eq("...\n[..]as if all had flashed in step 1[..]\n...\n");
}

#[test]
fn a_step_without_a_name_gets_a_cause_where_one_fits_and_the_small_example() {
    let said = |grids: &[Rows]| stdout_of(day11(&["--check", &text_of(grids, 1)]));
    let next = "Next: Follow that octopus through the step in your code, and then check again.\n\
                Or check your steps from the puzzle's 5x5 example, where a fault is easier \
                to see:\n\
                11111\n19991\n19191\n19991\n11111\n";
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
