//! The advice for a command that gives no answer.

use day17::EXAMPLE;

use crate::{Project, assert_has, input};

const CONSTANT: &str = "echo Part 1: 7654";

#[test]
fn a_command_that_gives_no_answer_gets_the_advice_that_fits() {
    for (command, advice) in [
        ("no-such-program | sort", "did not find the program"),
        ("cat lost.txt", "It cannot find a file"),
        ("echo AssertionError >&2; exit 1", "stops at an assertion"),
        ("exit 3", "put {} in the command"),
        ("echo mine.ipynb --to script", "Put print() around"),
        ("echo done", "prints no number at all"),
        (CONSTANT, "If its input is compiled in"),
    ] {
        assert_has(&Project::new(&[]).report(command, &[]), &[advice]);
    }
    let project = Project::new(&[("in.txt", EXAMPLE)]);
    assert_has(&project.report(CONSTANT, &[]), &["standard input, and to in.txt.", "--reads"]);
}

#[test]
fn only_a_command_that_may_build_is_told_to_build_first() {
    for (command, may_build) in [("sleep 60", true), ("tail -f /dev/null", false)] {
        let report = Project::new(&[]).report(command, &["--timeout", "0.05"]);
        assert_has(&report, &["pass --timeout"]);
        assert_eq!(crate::words(&report).contains("build it first"), may_build, "{report}");
    }
}

#[test]
fn the_source_with_a_pasted_grid_is_named() {
    let lists = "[1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 4],\n".repeat(13);
    let text = format!("grid = `\n{EXAMPLE}`");
    for source in [&text, &format!("grid = [{lists}]"), &format!("grid = {:?}", input())] {
        let project = Project::new(&[("solve.js", source), ("day09.js", &text), ("a.out", &text)]);
        assert_has(&project.report(CONSTANT, &[]), &["A grid is pasted into solve.js"]);
    }
}

#[test]
fn a_source_with_an_absolute_path_is_told_to_run_in_place() {
    let project = Project::new(&[("input.txt", EXAMPLE)]);
    let source = format!("open('{}/input.txt')", project.root.display());
    project.write(&[("mine.py", &source)]);
    assert_has(&project.report(CONSTANT, &[]), &["pass --in-place --reads input.txt"]);
}
