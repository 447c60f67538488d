//! `--test` and `--guess` on day 11's mistakes. Day 17 tests what both days share.

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};

/// The command that runs `tests/solver` with some habits.
fn solver(habits: &str) -> String {
    let name = format!("examples/solver11{}", std::env::consts::EXE_SUFFIX);
    let path = cargo_bin!("day11").with_file_name(name);
    assert!(path.exists(), "build the solver first: cargo build --examples");
    format!("\"{}\" {habits}", path.display())
}

/// The program, in a folder with no input of the user's in it or above it.
fn day11(args: &[&str]) -> Command {
    let empty = std::env::temp_dir().join("day11-tests-empty");
    std::fs::create_dir_all(&empty).unwrap();
    Command::new(cargo_bin!("day11")).args(args).current_dir(empty)
}

fn json_of(command: Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap()
}

#[test]
fn a_right_solver_passes_even_with_a_log() {
    let right = "Part 1: right on all [..] grids.\n[..]\nPart 2: right on all [..] grids.\n[..]\n";
    day11(&["--test", &solver("logs")]).assert().success().stdout_eq(right);
}

fn assert_named(habit: &str, part: &str, mistake: &str) {
    let found = json_of(day11(&["--test", &solver(habit), "--part", part]));
    let found = &found["test"][format!("part{part}")];
    assert_eq!(
        (&found["verdict"], &found["mistakes"]),
        (&json!("wrong"), &json!([mistake])),
        "{habit}"
    );

    let rows: Vec<String> = serde_json::from_value(found["grid"].clone()).unwrap();
    assert!(rows.len() == 10 && rows[0].len() == 10);
    let answers = json_of(day11(&["-"]).stdin(rows.join("\n")));
    assert_eq!(found["expected"], answers[format!("part{part}")]);
    assert_ne!(found["expected"], found["got"]);
}

#[test]
fn each_mistake_in_counting_steps_is_named() {
    assert_named("stops", "1", "stops_when_in_step");
    assert_named("goes-on", "2", "looks_only_after_100");
    assert_named("reuses", "2", "reuses_grid");
    assert_named("from-zero", "1", "step_off_by_one");
    assert_named("gives-up", "2", "gives_up");
}

#[test]
fn each_mistake_in_a_step_is_named() {
    assert_named("straight", "1", "no_diagonals");
    assert_named("resets", "1", "charges_after_flash");
    assert_named("one-pass", "1", "short_cascade");
    assert_named("last-row", "1", "misses_neighbours");
    assert_named("wraps", "1", "wraps_around");
    assert_named("only-diagonals", "1", "misses_neighbours");
    assert_named("at-9", "1", "flashes_at_9");
    assert_named("back-to-1", "1", "never_resets");
}

#[test]
fn a_right_number_in_a_log_does_not_hide_a_wrong_answer() {
    assert_named("logs one-less", "2", "step_off_by_one");
}

#[test]
fn a_harmless_fault_is_called_so_and_hides_no_other() {
    let harmless =
        "...\n[..]. This cannot touch a real input: it shows only if all flash together[..]\n...\n";
    day11(&["--test", &solver("stops"), "--part", "1"]).assert().code(1).stdout_eq(harmless);

    let report = day11(&["--test", &solver("stops from-zero"), "--part", "1"]).output().unwrap();
    let report = String::from_utf8(report.stdout).unwrap();
    assert!(report.find("takes 101 steps").unwrap() < report.find("cannot touch").unwrap());
}

#[test]
fn a_guess_gets_a_verdict_and_its_suspects() {
    let guess = |number| json_of(day11(&["--example", "--part", "2", "--guess", number]));
    assert_eq!(guess("195"), json!({ "day": 11, "guess": { "verdict": "right", "suspects": [] } }));
    let reused = &guess("95")["guess"];
    assert_eq!(reused["verdict"], "too_low");
    assert_eq!(reused["suspects"][0]["mistake"], "reuses_grid");

    let never = day11(&["-", "--part", "2", "--guess", "5"]).stdin("03");
    assert_eq!(json_of(never)["guess"]["verdict"], "no_answer");
}

#[test]
fn a_total_that_runs_on_until_all_flash_is_one_fault() {
    let input = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/in-step-late.txt");
    let found = json_of(day11(&[input, "--test", &solver("stops no-limit"), "--part", "1"]));
    let found = &found["test"]["part1"];
    assert_eq!(found["mistakes"], json!(["stops_when_in_step"]));
    assert_eq!(found["findings"].as_array().unwrap().len(), 1);
}
