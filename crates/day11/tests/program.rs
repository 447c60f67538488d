//! The program as users run it. What both days share is tested here, once.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert, cargo_bin};
use snapbox::dir::DirRoot;
use snapbox::file;

const SMALL: &str = "11111\n19991\n19191\n19991\n11111\n";
const EXAMPLE_ANSWERS: &str = "Part 1: 1656\nPart 2: 195\n";
const SMALL_ANSWERS: &str = "Part 1: 259\nPart 2: 6\n";

fn process(args: &str) -> std::process::Command {
    let mut process = std::process::Command::new(cargo_bin!("day11"));
    process.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    process
}

fn day11(args: &str) -> Command {
    Command::from_std(process(args))
}

fn json_of(run: &OutputAssert) -> Value {
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn in_new_folder(test: impl FnOnce(&Path)) {
    test(DirRoot::mutable_temp().unwrap().path().unwrap());
}

#[test]
fn every_edge_case_prints_its_answers_file() {
    let paths = fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|e| e == "txt")).collect();
    assert_eq!(inputs.len(), 12);
    for input in inputs {
        let answers = fs::read_to_string(input.with_extension("answers")).unwrap();
        day11("--any-shape").arg(input).assert().success().stdout_eq(answers);
    }
}

#[test]
fn snapshots() {
    day11("--help").assert().success().stdout_eq(file!["snapshots/help.txt"]);
    day11("--example --show").assert().success().stdout_eq(file!["snapshots/show.txt"]);
    let json = day11("- --trace --steps 2 --show --json").stdin(SMALL);
    json.assert().success().stdout_eq(file!["snapshots/json.txt"]);
}

#[test]
fn json_has_only_the_parts_asked_for() {
    let run = day11("- --json --part 2").stdin("03").assert().success();
    let cycle = json!({ "start": 0, "length": 9 });
    assert_eq!(
        json_of(&run),
        json!({ "day": 11, "width": 2, "height": 1, "part2": null, "cycle": cycle })
    );
}

#[test]
fn the_checkpoint_goes_from_0_to_past_64_bits() {
    day11("--example --part 1 --steps 0").assert().success().stdout_eq("Part 1: 0\n");
    let far = || day11("- --part 1 --steps 1000000000000000000").stdin("0".repeat(1000));
    far().assert().success().stdout_eq("Part 1: 100000000000000000000\n");
    far().arg("--json").assert().success().stdout_eq("[..]\"part1\":100000000000000000000}\n");
}

#[test]
fn a_note_says_when_output_is_not_what_the_puzzle_asks() {
    for (args, notes) in [
        (
            "--show --steps 195",
            "note: part 1 counts up to step 195 here, so it is not the puzzle's [..]\n",
        ),
        (
            "--trace --part 2",
            "note: the trace stops at step 100: to reach part 2, pass --steps 195\n",
        ),
        ("--trace --part 2 --steps 195", ""),
        ("--trace --part 1 --steps 100", ""),
    ] {
        day11(args).arg("--example").assert().success().stderr_eq(notes);
    }
}

#[test]
fn running_out_of_steps_is_not_never() {
    day11("--example --max-steps 150")
        .assert()
        .code(1)
        .stdout_eq("Part 1: 1656\nPart 2: undecided (not in step and no cycle found by step 150)\n")
        .stderr_eq("note: [..] pass --max-steps 1500\n");
    let run = day11("--example --max-steps 150 --steps 160 --json").assert().code(1);
    let undecided = json!({ "keys": ["part1", "part2"], "steps": 150 });
    assert_eq!(
        json_of(&run),
        json!({ "day": 11, "width": 10, "height": 10, "steps": 160, "undecided": undecided })
    );
}

#[test]
fn wrong_usage_exits_2() {
    for args in ["--part 3", "x --example", "--steps -1", "--steps 1000000000000000001", "--html -"]
    {
        day11(args).assert().code(2).stdout_eq("");
    }
}

#[test]
fn without_an_input_it_takes_the_first_at_hand() {
    in_new_folder(|folder| {
        let run = day11("").current_dir(folder).stdin(SMALL).assert().stdout_eq(EXAMPLE_ANSWERS);
        run.stderr_eq("note: solving the worked example; [..]\nnote: [..] pass - to read it\n");

        let below = folder.join("inputs/day11");
        fs::create_dir_all(&below).unwrap();
        fs::write(below.join("input.txt"), SMALL).unwrap();
        day11("").current_dir(&below).assert().success().stdout_eq(SMALL_ANSWERS);

        fs::write(folder.join("other"), day11::EXAMPLE).unwrap();
        let redirected = File::open(folder.join("other")).unwrap();
        let output = process("").current_dir(folder).stdin(redirected).output().unwrap();
        OutputAssert::new(output).success().stdout_eq(EXAMPLE_ANSWERS);
    });
}

#[test]
fn a_refusal_names_the_file_and_prints_no_result() {
    for (args, cause) in [
        ("missing.txt", "error: missing.txt: there is no such file[..]\n"),
        ("tests", "error: tests: it is a folder[..]\n"),
        ("- --json", "error: standard input: line 2, column 2: 'x' is not a digit\n...\n"),
    ] {
        day11(args).stdin("123\n4x6\n").assert().code(1).stdout_eq("").stderr_eq(cause);
    }
}

#[test]
fn colour_marks_the_flashes_unless_it_is_turned_off() {
    let show = || day11("- --show --steps 1 --part 1").stdin("19").env("CLICOLOR_FORCE", "1");
    show().assert().stdout_eq("...\n3\x1b[1m\x1b[93m0\x1b[0m\n...\n");
    show().env("NO_COLOR", "1").assert().stdout_eq("...\n30\n...\n");
}

#[test]
fn a_closed_pipe_ends_an_endless_trace_quietly_and_loses_no_page() {
    in_new_folder(|folder| {
        let mut endless = process("--example --trace --steps 1000000000000000000 --html page.html");
        endless.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = endless.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let notes = "note: wrote [..]\n";
        OutputAssert::new(child.wait_with_output().unwrap()).success().stderr_eq(notes);
        assert!(folder.join("page.html").is_file());
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in ["--example", "--help", "--version"] {
        let output = process(args).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        OutputAssert::new(output)
            .code(1)
            .stderr_eq("error: cannot write to standard output: [..]\n");
    }
}

#[test]
fn a_damaged_input_is_refused_unless_any_shape_is_passed() {
    for (name, cause) in [
        ("header-of-numbers", "10x11, [..] perhaps a header"),
        ("index-column", "11x10, [..] the numbers of its rows"),
        ("last-column-empty", "9x10, [..] 1 column seems to be lost"),
        ("one-line", "100x1, [..] line breaks"),
        ("flat-list-wrapped", "25x4, [..] line breaks"),
    ] {
        let file = format!("../common/tests/files/pasted/{name}.txt");
        let error = format!("error: [..]: it is {cause}[..] --any-shape [..]\n");
        for args in ["", "--part 1 --guess 7", "--test true"] {
            day11(args).arg(&file).assert().code(1).stdout_eq("").stderr_eq(error.as_str());
        }
        day11("--part 1 --any-shape").arg(&file).assert().success().stderr_eq("");
    }
    day11("- --part 1").stdin("123\n456\n789\n147").assert().success().stderr_eq("");
}

#[cfg(unix)]
#[test]
fn help_and_a_dangling_link_are_named_as_they_are() {
    in_new_folder(|folder| {
        std::os::unix::fs::symlink("gone.txt", folder.join("in.txt")).unwrap();
        let run = day11("in.txt").current_dir(folder).assert();
        run.code(1).stderr_eq("error: in.txt: it is a link to gone.txt, which does not exist\n");

        std::os::unix::fs::symlink(cargo_bin!("day11"), folder.join("day11.exe")).unwrap();
        let help = Command::new(folder.join("day11.exe")).arg("--help").assert();
        help.stdout_eq("...\nUsage: day11 [OPTIONS] [INPUT]\n...\n");
    });
}
