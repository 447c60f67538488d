//! `--test` and `--guess`: day 17's mistakes, and the ways in which a process reads and misbehaves.

mod solver;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use solver::{day17, in_new_folder, json_of, sample, test, text_of, verdicts};

#[test]
fn each_mistake_is_named_with_a_small_grid_that_shows_it() {
    for (habit, part, mistake) in [
        ("forgets-run", "1", "state_too_small"),
        ("stops-early", "2", "stops_too_early"),
        ("starts-right", "2", "starts_one_way"),
        ("run-from-1", "2", "first_run_miscounted"),
        ("counts-start", "1", "heat_miscounted"),
        ("stops-late", "2", "last_run_off_by_one"),
        ("runs-long", "2", "run_limit_off_by_one"),
        ("reverses", "2", "reverses"),
        ("never-up", "1", "never_goes_back"),
    ] {
        let key = format!("part{part}");
        let found = &json_of(test(habit).args(["--part", part]))["test"][&key];
        assert_eq!((&found["verdict"], &found["mistakes"]), (&json!("wrong"), &json!([mistake])));

        let rows: Vec<String> = serde_json::from_value(found["grid"].clone()).unwrap();
        assert!(rows.len() <= 32 && rows[0].len() == rows.len(), "{habit}");
        assert_eq!(found["expected"], json_of(day17(&["-"]).stdin(rows.join("\n")))[&key]);
        assert_ne!(found["expected"], found["got"]);
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let found = json_of(test("stops-early starts-right").args(["--part", "2"]));
    assert_eq!(found["test"]["part2"]["mistakes"], json!(["starts_one_way", "stops_too_early"]));
    let findings = found["test"]["part2"]["findings"].as_array().unwrap();
    assert_eq!(findings[1]["mistake"], "stops_too_early");
    assert_eq!(findings[0]["grid"], found["test"]["part2"]["grid"]);
}

#[test]
fn a_right_solver_passes_however_it_reads() {
    for habits in ["opens {}", "keeps-last", "drops-last", "splits-crlf keeps-last"] {
        assert_eq!(verdicts(test(habits)), "pass pass", "{habits}");
    }
}

#[test]
fn a_crash_shows_the_line_that_says_why_as_text() {
    let report = text_of(test("crashes").env("RUST_BACKTRACE", "full"));
    assert!(report.starts_with("Part 1: failed."), "{report}");
    assert!(report.contains("beside the start") && !report.contains('\x1b'), "{report}");
}

#[test]
fn a_solver_that_hangs_or_floods_is_stopped() {
    assert_eq!(verdicts(test("hangs").args(["--timeout", "0.2"])), "failed unread");
    assert!(text_of(test("floods").args(["--timeout", "60"])).contains("after printing 200 MB"));
}

#[test]
fn a_solver_that_waits_after_answering_is_judged_by_its_answers() {
    assert_eq!(verdicts(test("waits").args(["--timeout", "1"])), "pass pass");
}

#[test]
fn no_child_outlives_its_run() {
    in_new_folder(|folder| {
        test("leaves-child late.txt").current_dir(folder).assert().success();
        sleep(Duration::from_millis(2500));
        assert!(!folder.join("late.txt").exists());
    });
}

#[test]
fn the_answer_to_the_users_input_is_never_printed() {
    let (map, answers) = sample();
    in_new_folder(|folder| {
        fs::write(folder.join("mine.txt"), &map).unwrap();
        let report = |habits| {
            text_of(test(habits).args(["mine.txt", "--timeout", "60"]).current_dir(folder))
        };
        for (habits, expected) in [
            ("", "grids, and on your input"),
            ("adds 1 only-large", "On your input, or a large piece of it, it prints"),
            ("muddled", "it prints a wrong number"),
            ("opens mine.txt", "your solver took"),
        ] {
            let report = report(habits);
            assert!(report.contains(expected), "{report}");
            assert!(!answers.iter().any(|answer| report.contains(answer)), "{report}");
        }
    });
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_nothing_behind() {
    in_new_folder(|root| {
        let scratch = root.join("scratch");
        fs::create_dir(&scratch).unwrap();
        let interrupts = format!("kill -INT $PPID; sleep 1; touch '{}/late'", scratch.display());
        let run = day17(&["--test", &interrupts, "--reads", "in"]).current_dir(root);
        run.env("TMPDIR", &scratch).assert().code(1).stderr_eq("error: interrupted\n");
        sleep(Duration::from_millis(1500));
        assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
    });
}

#[test]
fn a_guess_gets_a_verdict_and_suspects_but_not_the_answer() {
    let (map, [_, answer]) = sample();
    let guess = |number: &str| day17(&["-", "--part", "2", "--guess", number]).stdin(&map);
    guess(&answer).assert().success().stdout_eq(format!("Part 2: {answer} is right\n"));

    let start = u64::from(map.as_bytes()[0] - b'0');
    let with_start = (answer.parse::<u64>().unwrap() + start).to_string();
    assert!(!text_of(guess(&with_start)).contains(&answer));
    let found = &json_of(guess(&with_start))["guess"];
    assert_eq!(found["verdict"], "too_high");
    let mut suspects = found["suspects"].as_array().unwrap().iter();
    assert!(suspects.any(|suspect| suspect["mistake"] == "heat_miscounted"));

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
