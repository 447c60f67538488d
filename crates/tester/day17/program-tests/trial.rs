//! `--test` and `--guess` with real processes. A whole trial starts 80 of them, so whatever needs
//! none is in the tester's `tests/verdicts`.

mod solver;

use std::fs;

use serde_json::json;
use solver::{day17, in_new_folder, json_of, sample, test, text_of, verdicts};

#[test]
fn two_mistakes_at_once_are_both_named_each_with_a_small_grid_that_shows_it() {
    let found = &json_of(test("stops-early starts-right").args(["--part", "2"]))["test"]["part2"];
    assert_eq!(found["verdict"], "wrong");
    assert_eq!(found["mistakes"], json!(["starts_one_way", "stops_too_early"]));
    let findings = found["findings"].as_array().unwrap();
    assert_eq!(findings[1]["mistake"], "stops_too_early");
    assert_eq!(findings[0]["grid"], found["grid"]);

    for shown in [found, &findings[1]] {
        let rows: Vec<String> = serde_json::from_value(shown["grid"].clone()).unwrap();
        assert!(rows.len() <= 32 && rows[0].len() == rows.len());
        assert_eq!(shown["expected"], json_of(day17(&["-"]).stdin(rows.join("\n")))["part2"]);
        assert_ne!(shown["expected"], shown["got"]);
    }
}

#[test]
fn a_right_solver_passes_with_the_file_that_stands_for_braces() {
    assert_eq!(verdicts(test("opens {}")), "pass pass");
}

#[test]
fn a_solver_that_hangs_or_floods_is_stopped() {
    assert_eq!(verdicts(test("hangs").args(["--timeout", "0.02"])), "failed unread");
    assert!(text_of(test("floods").args(["--timeout", "60"])).contains("after printing 200 MB"));
}

#[test]
fn no_child_outlives_its_run() {
    in_new_folder(|folder| {
        let path = folder.join("lock");
        let trial = test(&format!("leaves-child \"{}\"", path.display()));
        let report = text_of(trial.env("RUST_BACKTRACE", "0"));
        assert!(report.contains("it gives up"), "{report}");
        // This waits for any child that is still alive.
        fs::File::open(&path).unwrap().lock().unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "");
    });
}

#[test]
fn the_answer_to_the_users_input_is_never_printed() {
    let (map, answers) = sample();
    in_new_folder(|folder| {
        fs::write(folder.join("mine.txt"), &map).unwrap();
        let trial = test("opens mine.txt").args(["mine.txt", "--timeout", "60"]);
        let report = text_of(trial.current_dir(folder));
        assert!(report.contains("grids, and on your input"), "{report}");
        assert!(report.contains("your solver took"), "{report}");
        // The time is in the notes, and could have the digits of an answer.
        let mut lines = report.lines().filter(|line| !line.contains("your solver took"));
        assert!(!lines.any(|line| answers.iter().any(|answer| line.contains(answer))), "{report}");
    });
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_nothing_behind() {
    in_new_folder(|root| {
        let scratch = root.join("scratch");
        fs::create_dir(&scratch).unwrap();
        let run =
            day17(&["--test", "kill -INT $PPID; sleep 60", "--reads", "in"]).current_dir(root);
        run.env("TMPDIR", &scratch).assert().code(1).stderr_eq("error: interrupted\n");
        assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
    });
}

#[test]
fn a_guess_gets_a_verdict_and_suspects_but_not_the_answer() {
    let guess = |number| day17(&["--example", "--part", "2", "--guess", number]);
    guess("94").assert().success().stdout_eq("Part 2: 94 is right\n");

    // The example's first block has a heat of 2.
    assert!(!text_of(guess("96")).contains("94"));
    let found = &json_of(guess("96"))["guess"];
    assert_eq!(found["verdict"], "too_high");
    let mut suspects = found["suspects"].as_array().unwrap().iter();
    assert!(suspects.any(|suspect| suspect["mistake"] == "heat_miscounted"));

    let (map, _) = sample();
    let large =
        day17(&["-", "--part", "1", "--guess", "5"]).stdin(map.repeat(2)).arg("--any-shape");
    large.assert().code(1).stderr_eq("...\nnote: suspects are skipped [..]\n");
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        "--guess 5",
        "--reads in",
        "--test x --show",
        "--test x --guess 5 --part 1",
        "--test x --timeout 0",
        "--guess 5 --part 1 --from .",
    ] {
        day17(&args.split(' ').collect::<Vec<_>>()).assert().code(2).stdout_eq("");
    }
}
