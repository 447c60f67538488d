//! Putting `habits.rs` on trial.

use std::fs;
use std::path::Path;

use serde_json::Value;
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

/// The command that runs `tests/solver` with some habits.
pub fn solver(habits: &str) -> String {
    let name = format!("examples/solver17{}", std::env::consts::EXE_SUFFIX);
    let path = cargo_bin!("day17").with_file_name(name);
    assert!(path.exists(), "build the solver first: cargo build --examples");
    format!("\"{}\" {habits}", path.display())
}

/// The program, in a folder with no input of the user's in it or above it.
pub fn day17(args: &[&str]) -> Command {
    let empty = std::env::temp_dir().join("day17-tests-empty");
    fs::create_dir_all(&empty).unwrap();
    Command::new(cargo_bin!("day17")).args(args).current_dir(empty)
}

pub fn json_of(command: Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap()
}

pub fn test(habits: &str) -> Command {
    day17(&["--test", &solver(habits)])
}

/// The verdicts on the parts, such as "pass wrong".
pub fn verdicts(command: Command) -> String {
    let found = json_of(command);
    let verdict = |part| found["test"][part]["verdict"].as_str();
    ["part1", "part2"].into_iter().filter_map(verdict).collect::<Vec<_>>().join(" ")
}

pub fn text_of(command: Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

pub fn in_new_folder(test: impl FnOnce(&Path)) {
    test(DirRoot::mutable_temp().unwrap().path().unwrap());
}

pub fn sample() -> (String, [String; 2]) {
    let map = fs::read_to_string("../../inputs/day17/sample.txt").unwrap();
    let answers = fs::read_to_string("../../inputs/day17/sample.answers").unwrap();
    (map, [0, 1].map(|part| answers.lines().nth(part).unwrap()["Part 1: ".len()..].to_owned()))
}
