//! The advice for a command that gives no answer, and the wait for a build.

use crate::solver::{in_new_folder, sample, solver};
use crate::{assert_has, records_reads, report_in, small_input, write};

#[test]
fn a_command_that_gives_no_answer_gets_the_advice_that_fits() {
    let constant = "echo Part 1: 102";
    let cases: [(&str, bool, &[&str], &str); 9] = [
        ("no-such-program", false, &[], "did not find the program"),
        (&solver("opens lost.txt"), false, &[], "It cannot find a file"),
        (&solver("only-asserts"), false, &[], "stops at an assertion"),
        (&solver("sleeps"), false, &["--timeout", "0.2"], "build it first"),
        ("exit 3", false, &[], "put {} in the command"),
        ("echo mine.ipynb --to script", false, &[], "Put print() around"),
        (constant, false, &[], "no file in its project holds a grid"),
        (constant, true, &[], "whatever grid we put in in.txt"),
        (constant, true, &["--reads", "in.txt"], "If its input is compiled in"),
    ];
    for (command, has_file, options, advice) in cases {
        in_new_folder(|root| {
            if has_file {
                write(root, &[("in.txt", day17::EXAMPLE)]);
            }
            let report = report_in(root, command, options);
            assert_has(&report, &[advice]);
            assert!(!report.contains("Part 1: 102"), "{report}");
        });
    }
}

#[test]
fn the_source_file_with_a_pasted_grid_is_named() {
    let zeros = "0000000000\n".repeat(10);
    let rows = "[1, 1, 1, 1, 1],\n".repeat(5);
    for (source, advice) in [
        (format!("grid = `\n{}`;\nother = `{zeros}`", day17::EXAMPLE), "switched to the example"),
        (format!("grid = [{rows}]"), "switched to the example"),
        (format!("grid = `\n{}`", sample().0), "A grid is pasted"),
    ] {
        in_new_folder(|root| {
            let other_day = format!("grid = `{}`", "12345\n".repeat(5));
            write(root, &[("day17.js", &source), ("day09.js", &other_day)]);
            write(root, &[("input.txt", &sample().0)]);
            assert_has(&report_in(root, "echo Part 1: 102", &[]), &[advice, "into day17.js"]);
        });
    }
}

#[test]
fn saved_output_is_not_taken_for_a_source_with_a_pasted_grid() {
    in_new_folder(|root| {
        write(root, &[("test.out", &format!("The map:\n{}", day17::EXAMPLE))]);
        let report = report_in(root, "echo Part 1: 7", &[]);
        assert!(!report.contains("test.out"), "{report}");
    });
}

#[test]
fn a_script_that_crashes_on_a_pasted_grid_is_asked_about_that_grid() {
    in_new_folder(|root| {
        write(root, &[("mine.js", &format!("grid = `\n{}`", day17::EXAMPLE))]);
        let report = report_in(root, "echo started mine.js && exit 1", &[]);
        assert_has(&report, &["switched to the example? One is pasted into mine.js"]);
    });
}

#[test]
fn a_solver_that_opens_the_users_own_file_is_told_to_run_in_place() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        let command = solver(&format!("opens \"{}\"", root.join("input.txt").display()));
        let report = report_in(root, &command, &[]);
        assert_has(&report, &["pass --in-place"]);
        if records_reads(root) {
            assert_has(&report, &["It reads input.txt, and it finds your own file"]);
        }
    });
}

#[cfg(unix)]
#[test]
fn a_program_that_is_missing_from_a_pipe_is_noticed() {
    in_new_folder(|root| {
        let report = report_in(root, "no-such-program | sort", &[]);
        assert_has(&report, &["did not find the program"]);
    });
}

#[cfg(unix)]
#[test]
fn a_script_is_not_told_to_build_first() {
    in_new_folder(|root| {
        write(root, &[("mine.py", "#!/bin/sh\nsleep 60")]);
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        std::fs::set_permissions(root.join("mine.py"), mode).unwrap();
        let report = report_in(root, "./mine.py", &["--timeout", "0.2"]);
        assert_has(&report, &["Part 1: failed", "pass --timeout"]);
        assert!(!report.contains("build"), "{report}");
    });
}

#[cfg(unix)]
#[test]
fn the_first_run_has_time_to_build_unless_the_user_sets_a_limit() {
    use crate::solver::{day17, verdicts};
    in_new_folder(|root| {
        let builds =
            r#"test -f built || { sleep 16; touch built; }; test "$PYTHONIOENCODING" = utf-8"#;
        let command = format!("{builds} && {}", solver(""));
        let trial = || day17(&["--test", &command]).current_dir(root);
        assert_eq!(verdicts(trial().args(["--timeout", "0.2"])), "failed failed");
        assert_eq!(verdicts(trial()), "pass pass");
    });
}

#[test]
fn a_file_outside_the_copy_is_not_said_to_have_had_our_grids() {
    in_new_folder(|top| {
        let source = format!("open('{}')", top.join("elsewhere.txt").display());
        write(top, &[("elsewhere.txt", &small_input()), ("mine/mine.py", &source)]);
        let report = report_in(&top.join("mine"), "echo Part 1: 102", &[]);
        assert_has(&report, &["no file in its project holds a grid"]);
    });
}
