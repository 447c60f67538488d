//! `--test` and `--guess`: day 17's mistakes, and every way to read, print and misbehave.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

/// The command that runs `tests/solver` with some habits.
fn solver(habits: &str) -> String {
    let name = format!("examples/solver17{}", std::env::consts::EXE_SUFFIX);
    let path = cargo_bin!("day17").with_file_name(name);
    assert!(path.exists(), "build the solver first: cargo build --examples");
    format!("\"{}\" {habits}", path.display())
}

/// The program, in a folder with no input of the user's in it or above it.
fn day17(args: &[&str]) -> Command {
    Command::new(cargo_bin!("day17")).args(args).current_dir(std::env::temp_dir())
}

fn json_of(command: Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap()
}

fn test(habits: &str) -> Command {
    day17(&["--test", &solver(habits)])
}

/// The verdicts on the parts, such as "pass wrong".
fn verdicts(command: Command) -> String {
    let found = json_of(command);
    let verdict = |part| found["test"][part]["verdict"].as_str();
    Vec::from_iter(["part1", "part2"].into_iter().filter_map(verdict)).join(" ")
}

fn text_of(command: Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn in_new_folder(test: impl FnOnce(&Path)) {
    test(DirRoot::mutable_temp().unwrap().path().unwrap());
}

fn sample() -> (String, [String; 2]) {
    let map = fs::read_to_string("../../inputs/day17/sample.txt").unwrap();
    let answers = fs::read_to_string("../../inputs/day17/sample.answers").unwrap();
    (map, [0, 1].map(|part| answers.lines().nth(part).unwrap()["Part 1: ".len()..].to_owned()))
}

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
        assert!(rows.len() <= 12 && rows[0].len() == rows.len(), "{habit}");
        assert_eq!(found["expected"], json_of(day17(&["-"]).stdin(rows.join("\n")))[&key]);
        assert_ne!(found["expected"], found["got"]);
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let found = json_of(test("stops-early starts-right").args(["--part", "2"]));
    assert_eq!(found["test"]["part2"]["mistakes"], json!(["stops_too_early", "starts_one_way"]));
}

#[test]
fn a_right_solver_passes_however_it_reads() {
    for habits in ["opens {}", "keeps-last", "drops-last", "splits-crlf keeps-last"] {
        assert_eq!(verdicts(test(habits)), "pass pass", "{habits}");
    }
}

#[test]
fn a_right_solver_passes_however_it_prints() {
    for habits in ["prints bare", "prints prose"] {
        assert_eq!(verdicts(test(habits)), "pass pass", "{habits}");
    }
    test("prints part-2").args(["--part", "2"]).assert().success();
}

#[test]
fn an_answer_that_was_not_seen_is_neither_passed_nor_accused() {
    assert_eq!(verdicts(test("prints part-2")), "unread pass");
    assert_eq!(verdicts(test("prints candidates")), "unread unread");
    let advice = "...\n  | 102\n  | 94\nIf it opens a fixed path, pass --reads[..]\n...\n";
    test("prints constants").assert().code(1).stdout_eq(advice);
}

#[test]
fn a_solver_that_is_wrong_on_every_grid_is_read_and_gets_no_false_name() {
    assert_eq!(verdicts(test("prints double")), "wrong pass");
    assert_eq!(verdicts(test("prints prose adds -1")), "wrong wrong");
    let report = text_of(test("prints bare adds 7"));
    assert!(
        report.contains("No known mistake fits.") && report.contains("always too high"),
        "{report}"
    );
}

#[test]
fn a_crash_shows_the_end_of_the_error_output_as_text() {
    let report = text_of(test("crashes").env("RUST_BACKTRACE", "0"));
    assert!(report.starts_with("Part 1: failed. On this grid it crashes"), "{report}");
    assert!(report.contains("beside the start") && !report.contains('\x1b'), "{report}");
}

#[test]
fn a_solver_that_hangs_or_floods_is_stopped() {
    assert_eq!(verdicts(test("hangs").args(["--timeout", "0.2"])), "failed failed");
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
            ("adds 1 only-large", "On your input it prints"),
            ("prints muddled", "On your input it prints a wrong number"),
            ("opens mine.txt", "Part 1: ***"),
        ] {
            let report = report(habits);
            assert!(report.contains(expected), "{report}");
            assert!(!answers.iter().any(|answer| report.contains(answer)), "{report}");
        }
    });
}

#[test]
fn a_fixed_path_is_written_only_in_a_copy_that_is_then_removed() {
    in_new_folder(|root| {
        let [folder, scratch] = ["it's mine", "tem'p \u{e9} dir"].map(|name| root.join(name));
        fs::create_dir_all(folder.join("data")).unwrap();
        fs::create_dir(&scratch).unwrap();
        for name in ["data/input.txt", "notes.txt"] {
            fs::write(folder.join(name), "mine").unwrap();
        }
        for habits in ["opens data/input.txt scribbles notes.txt", "opens \"{}\""] {
            let run = test(habits).args(["--reads", "data/input.txt", "--from"]).arg(&folder);
            run.env("TMPDIR", &scratch).env("TMP", &scratch).assert().success();
        }
        for name in ["data/input.txt", "notes.txt"] {
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "mine");
        }
        assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
    });
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    in_new_folder(|root| {
        let [folder, real] = ["solver", "real"].map(|name| root.join(name));
        [&folder, &real].iter().for_each(|path| fs::create_dir(path).unwrap());
        fs::write(real.join("input.txt"), "mine").unwrap();
        for (target, link) in [("../real", "data"), ("../real/input.txt", "notes"), (".", "circle")]
        {
            std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        }
        let run = test("opens data/input.txt scribbles notes").args(["--reads", "data/input.txt"]);
        run.current_dir(folder).assert().success();
        assert_eq!(fs::read_to_string(real.join("input.txt")).unwrap(), "mine");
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
fn a_copy_has_limits_that_build_output_does_not_count_against() {
    in_new_folder(|folder| {
        let reads = |path| test("opens in").args(["--reads", path]).current_dir(folder).assert();
        for path in ["../in", "/in"] {
            reads(path).code(1).stderr_eq("error: --reads [..] within the folder [..]\n");
        }
        let fill = |name: &str| {
            fs::create_dir(folder.join(name)).unwrap();
            fs::File::create(folder.join(name).join("big")).unwrap().set_len(300_000_000).unwrap();
        };
        fill(".git");
        fill("target");
        reads("in").success();
        fill("videos");
        reads("in").code(1).stderr_eq("error: [..] over the limit of [..] pass --from [..]\n");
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

    let large = day17(&["-", "--part", "1", "--guess", "5"]).stdin(map.repeat(2));
    large.assert().code(1).stderr_eq("note: suspects are skipped [..]\n");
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
        day17(&Vec::from_iter(args.split(' '))).assert().code(2).stdout_eq("");
    }
}
