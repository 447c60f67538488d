//! The program as users run it.

use std::fs;

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;
use snapbox::file;

fn day17(args: &str) -> Command {
    Command::new(cargo_bin!("day17")).args(args.split_whitespace()).env_remove("CLICOLOR_FORCE")
}

fn json_of(command: Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap()
}

#[test]
fn every_method_gives_every_edge_case_its_answers() {
    let paths = fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|e| e == "txt")).collect();
    assert_eq!(inputs.len(), 20);
    for input in inputs {
        let answers = fs::read_to_string(input.with_extension("answers")).unwrap();
        // The depth-first search would spend half a minute on this one, and then give up.
        let too_long = |&method: &&str| method == "dfs" && input.ends_with("cost-past-16-bits.txt");
        for method in ["sweep", "dijkstra", "dfs"].into_iter().filter(|method| !too_long(method)) {
            let run = day17("--method").arg(method).arg(&input).assert();
            run.success().stdout_eq(answers.replace("none", "none (no route [..])"));
        }
    }
}

#[test]
fn the_sweep_itself_counts_past_16_bits() {
    // The case of that name is too thin for the sweep, so this one is as long and has more rows.
    let nines = ("9".repeat(9000) + "\n").repeat(48);
    let found = json_of(day17("- --runs 1-10 --trace").stdin(nines));
    assert_eq!(found["trace"]["custom"]["hand_over"], Value::Null);
    // 900 runs along it need 899 turns between them, and 899 blocks can also add up to 47 down.
    assert_eq!(found["custom"], 9 * (8999 + 899));
}

#[test]
fn an_input_without_its_last_rows_is_refused() {
    let sample = fs::read_to_string("../../inputs/day17/sample.txt").unwrap();
    let run = day17("-").stdin(&sample[..139 * 142]).assert().code(1).stdout_eq("");
    run.stderr_eq("error: standard input: it is 141x139, [..] 2 rows seem to be lost[..]\n");
}

#[test]
fn a_checked_route_keeps_the_answer_back_unless_the_working_is_asked_for() {
    let check = |args: &str| day17("- --part 1 --check RDR").args(args.split_whitespace());
    let map = "137\n999";
    let verdict = "Part 1\nYour route is legal, but not a best one\n...\n";
    check("").stdin(map).assert().success().stdout_eq(verdict);
    for args in ["", "--hint --show"] {
        let found = json_of(check(args).stdin(map));
        let keys: Vec<_> = found.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["check", "day", "height", "width"]);
        assert_eq!(found["check"]["part1"].as_object().unwrap().len(), 2);
    }
    for args in ["--show", "--costs", "--trace"] {
        assert_eq!(json_of(check(args).stdin(map))["part1"], 19);
    }
    let drawn = "Part 1\nYour route is [..]\n[..]\nYour route, with ! [..]\nS>7\n9!>\n";
    check("--hint --show").stdin(map).assert().success().stdout_eq(drawn);
    for (example, answer) in [(day17::EXAMPLE, 102), (day17::SECOND_EXAMPLE, 59)] {
        assert_eq!(json_of(check("").stdin(example))["part1"], answer);
    }
}

#[test]
fn snapshots() {
    for (args, snapshot) in [
        ("--help", file!["snapshots/help.txt"]),
        ("--example --show", file!["snapshots/show.txt"]),
        ("--example --runs 2-99 --trace --show", file!["snapshots/runs.txt"]),
    ] {
        day17(args).assert().success().stdout_eq(snapshot);
    }
}

#[test]
fn json_holds_whatever_is_shown() {
    let found = json_of(
        day17("- --runs 1-2 --show --costs --check DRR --trace --method dijkstra")
            .stdin("119\n911"),
    );
    let work = json!([{ "method": "dijkstra", "stops": 12, "runs": 18 }]);
    let first_loss = json!({ "move": 1, "row": 1, "column": 1, "best": ">" });
    let expected = json!({
        "day": 17, "width": 3, "height": 2, "custom": 3,
        "routes": { "custom": ">v>" },
        "costs": { "custom": {
            "least": [[0, 1, 10], [9, 2, 3]],
            "horizontal": [[0, 1, 10], [11, 10, 3]],
            "vertical": [[0, 11, 12], [9, 2, 11]],
        } },
        "check": { "custom": {
            "legal": true, "heat_loss": 11, "above_best": 8, "first_loss": first_loss,
        } },
        "trace": { "custom": { "work": work, "better_routes": [], "hand_over": null } },
    });
    assert_eq!(found, expected);
}

#[test]
fn no_route_is_null() {
    let expected = json!({
        "day": 17, "width": 2, "height": 1, "part1": 2, "part2": null,
        "routes": { "part1": ">", "part2": null },
    });
    assert_eq!(json_of(day17("- --show").stdin("12")), expected);
}

#[test]
fn a_route_is_judged_for_each_part_asked_for() {
    let judge = |args| day17(args).stdin("119\n911");
    let legal = "Part 1\nYour route is legal, but not a best one\n\
                 It first loses at move 2, from row 1, column 2: it goes right, where a best \
                 route goes down\n";
    judge("- --check rrd --part 1").assert().success().stdout_eq(legal);
    let illegal = "Your route is illegal: move 3, from row 1, column 3, turns too early[..]\n";
    judge("- --check >>v").assert().code(1).stdout_eq(format!("{legal}\nPart 2\n{illegal}"));

    let verdict = &json_of(judge("- --check >>v --part 2"))["check"]["part2"];
    let fields = ["legal", "rule", "move", "row", "column"].map(|key| verdict[key].clone());
    assert_eq!(json!(fields), json!([false, "turn_too_early", 3, 1, 3]));
}

#[test]
fn a_route_comes_from_a_file_or_from_standard_input() {
    let best = "Part 2: 94\nYour route is legal: it loses 94 heat, which is the best\n";
    let root = DirRoot::mutable_temp().unwrap();
    let folder = root.path().unwrap();
    fs::write(folder.join("route"), "(0, 8) (4, 8) (4, 12) (12, 12)").unwrap();
    let judge = |args| day17(args).args(["--part", "2"]).current_dir(folder);
    let how = "note: read the blocks as (row, column), counted from 0; for (x, y), pass --xy\n";
    judge("--example --check @route").assert().success().stdout_eq(best).stderr_eq(how);
    judge("--example --check - --xy").stdin("9,1 9,5 13,5 13,13").assert().stdout_eq(best);
    judge("--example --check @missing").assert().code(1).stderr_eq("error: missing: [..]\n");

    // A file on standard input is the route here, and not the map at hand.
    let mut process = std::process::Command::new(cargo_bin!("day17"));
    process.args(["--part", "2", "--check", "-"]).current_dir(folder);
    let output = process.stdin(fs::File::open(folder.join("route")).unwrap()).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), best);
}

#[test]
fn a_hint_keeps_back_the_answer() {
    let hint = || day17("--example --part 2 --hint --check R7D4R5D8");
    let place = "It first loses at move 8, from row 1, column 8: it goes down, where a best route \
        goes right";
    hint()
        .assert()
        .success()
        .stdout_eq(format!("Part 2\nYour route is legal, but not a best one\n{place}\n"));
    let first_loss = json!({ "move": 8, "row": 1, "column": 8, "best": ">" });
    let check = json!({ "part2": { "legal": true, "first_loss": first_loss } });
    assert_eq!(json_of(hint()), json!({ "day": 17, "width": 13, "height": 13, "check": check }));
    for tells in ["--costs", "--trace", "--html=page.html"] {
        hint().arg(tells).assert().code(2).stdout_eq("");
    }
}

#[test]
fn show_marks_the_move_at_fault() {
    for (moves, drawing) in [(">>v", "S>!\n91v"), (">>>", "S>!\n911"), ("v<", "S19\n!11")] {
        let run = day17("- --part 1 --show --check").arg(moves).stdin("119\n911").assert();
        run.stdout_eq(format!("...\nYour route, with ! on the move at fault:\n{drawing}\n"));
    }
}

#[test]
fn the_longest_run_may_be_any_number() {
    let endless = format!("- --runs 1-{}", "9".repeat(30));
    assert_eq!(json_of(day17(&endless).stdin("1".repeat(50)))["custom"], 49);
}

#[test]
fn wrong_usage_exits_2() {
    let runs = ["--runs 0-3", "--runs 5-2", "--runs 3", "--runs 1-3 --part 1"];
    let others = ["--method bfs", "--example --check RDX", "--hint", "--xy", "- --check -"];
    for args in runs.into_iter().chain(others) {
        day17(args).assert().code(2).stdout_eq("");
    }
}
