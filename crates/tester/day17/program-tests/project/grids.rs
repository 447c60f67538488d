//! Which files get our grids, and which one holds the user's input.

use day17::EXAMPLE;

use crate::{Project, STOP, assert_has, input, other_input, solver};

const CHECKS_ITSELF: &str = "grep -q 2413432311323 test.txt";

#[test]
fn our_grid_goes_to_every_input_and_test_grid_in_whatever_folder() {
    let (input, other_day) = (input(), "12345\n".repeat(31));
    let ours = [
        ("bin/input.txt", &input[..]),
        ("build/input.txt", &input),
        ("target/classes/input.txt", &input),
        ("example", EXAMPLE),
        ("tiny.txt", "112999\n911111"),
        ("two.txt", &format!("{EXAMPLE}\n{EXAMPLE}")),
    ];
    let project = Project::new(&ours);
    project.write(&[("big.txt", &other_day), ("mine.js", &format!("grid = `{EXAMPLE}`"))]);
    project.write(&[("node_modules/test.txt", EXAMPLE), ("answer.txt", "102\n")]);
    project.write(&[("day3.txt", "12..345.*..6\n..78...9.#..\n")]);
    let mut expected = ours.map(|(path, _)| path);
    expected.sort();
    assert_eq!(project.with_our_grid("$(find * -type f | sort)", &[]), expected.join(" "));
}

#[test]
fn with_reads_it_goes_to_that_file_alone() {
    let project = Project::new(&[("input.txt", &input()), ("test.txt", EXAMPLE)]);
    assert_eq!(project.with_our_grid("*.txt */*", &["--reads", "new/in.txt"]), "new/in.txt");
}

#[test]
fn a_solver_that_checks_itself_keeps_its_test_grid() {
    let project = Project::new(&[("test.txt", EXAMPLE), ("data.txt", &input())]);
    let opens = solver("opens data.txt");
    assert_eq!(project.verdict(&format!("{CHECKS_ITSELF} && {opens}"), &[]), "pass");

    let fails_second_check = format!("{CHECKS_ITSELF} && {opens} && exit 1");
    let then_stops = format!("echo >>runs; test $(wc -l <runs) = 4 && {{ {STOP}; }}");
    let report = project.report(&format!("{then_stops}; {fails_second_check}"), &[]);
    assert_has(&report, &["they are left as they are"]);
}

#[test]
fn a_solver_that_copes_only_with_its_test_grid_is_not_let_off() {
    let project = Project::new(&[("test.txt", EXAMPLE), ("data.txt", &input())]);
    let command = format!("{CHECKS_ITSELF} && {}", solver("opens test.txt"));
    assert_eq!(project.verdict(&command, &[]), "failed");
}

#[test]
fn a_right_solver_that_is_still_switched_to_a_test_grid_is_told_so() {
    let project = Project::new(&[("tiny.txt", EXAMPLE), ("day03.txt", EXAMPLE)]);
    for options in [&[][..], &["--in-place"]] {
        let report = project.report(&solver("opens tiny.txt"), options);
        let (report, _notes) = report.split_once("note:").unwrap();
        assert_has(report, &["tiny.txt"]);
        assert!(!report.contains("day03"), "{report}");
    }
}

#[test]
fn a_number_that_varies_is_not_taken_for_the_answer_to_our_grid() {
    let project = Project::new(&[("example.txt", EXAMPLE), ("input.txt", &input())]);
    let varies = "echo >>runs; echo Part 1: $((102 + $(wc -l <runs)))";
    let report = project.report(varies, &[]);
    assert!(
        report.contains("varies from run to run") && !report.contains("On this grid"),
        "{report}"
    );
}

#[test]
fn the_users_input_is_the_nearest_one_of_this_day_if_that_is_clear() {
    let (one, other) = (input(), other_input());
    for (paths, taken) in [
        (["day17/input.txt", "input.txt"], Some("day17/input.txt")),
        (["input.txt", "sample.txt"], Some("input.txt")),
        (["input.txt", "build/17.txt"], Some("input.txt")),
        (["input.txt", "../friend/17.txt"], Some("input.txt")),
        (["a.txt", "b.txt"], None),
        (["day15/input.txt", "day16/input.txt"], None),
    ] {
        let project = Project::new(&[(paths[0], &one), (paths[1], &other), ("../.git/HEAD", "")]);
        let report = project.report(STOP, &[]);
        let named = report.strip_prefix("note: taking ").and_then(|rest| rest.split(' ').next());
        assert_eq!(named, taken, "{report}");
    }
}

#[test]
fn a_damaged_input_is_refused_unless_any_shape_will_do() {
    let input = input();
    for (damaged, cause) in [(&input[142..], "1 row"), (&input[..input.len() - 9], "input.txt:")] {
        let project = Project::new(&[("input.txt", damaged)]);
        assert_has(&project.report(STOP, &[]), &["error: input.txt", cause, "--any-shape"]);
        assert_eq!(project.with_our_grid("*", &["--any-shape"]), "input.txt");
    }
}

#[test]
fn the_file_of_another_day_or_year_does_not_end_the_trial() {
    let other_year = ("../inputs/day17/input.txt", "target area: x=20..30, y=-10..-5\n");
    let project = Project::new(&[other_year, ("day15/input.txt", &input()[142..])]);
    assert_has(&project.report(STOP, &[]), &["not taken for your input", "error: interrupted"]);
}

#[test]
fn a_failed_download_is_named() {
    let project = Project::new(&[("input.txt", "Puzzle inputs differ by user.")]);
    assert_has(&project.report("false", &[]), &["input.txt holds no input", "log in"]);
}
