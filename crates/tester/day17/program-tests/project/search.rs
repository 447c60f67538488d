//! Finding the file that a solver reads.

use crate::solver::{day17, in_new_folder, sample, solver, test, text_of, verdicts};
use crate::{assert_has, in_member, records_reads, report_in, write, write_workspace};

fn second_example() -> String {
    std::fs::read_to_string("../../inputs/day17/example-second.txt").unwrap()
}

#[test]
fn the_file_that_is_read_is_found_among_others_and_is_no_input_if_it_is_the_example() {
    in_new_folder(|root| {
        write(root, &[("day17/input.txt", &sample().0), ("test.txt", day17::EXAMPLE)]);
        let report = text_of(test("opens test.txt").current_dir(root));
        assert!(
            report.contains("it reads test.txt") && report.contains("pass its path"),
            "{report}"
        );
        assert_eq!(verdicts(test("").current_dir(root)), "pass pass");

        let with_input = |habits| text_of(test(habits).arg("day17/input.txt").current_dir(root));
        assert!(with_input("opens test.txt").contains("test.txt, which does not hold your input"));
        assert!(!with_input("opens day17/input.txt").contains("does not hold your input"));
    });
}

#[test]
fn a_file_on_which_the_solver_checks_itself_is_not_its_input() {
    in_new_folder(|root| {
        let (map, answers) = sample();
        write(root, &[("sample17.txt", day17::EXAMPLE), ("data.txt", &map)]);
        for check in ["asserts-on", "first-solves"] {
            let habits = format!("{check} sample17.txt opens data.txt");
            let report = report_in(root, &solver(&habits), &[]);
            assert_has(&report, &["it reads data.txt,", "Part 1: right", "and on your input"]);
            assert!(!report.contains(&answers[0]), "{report}");

            let report = report_in(root, &solver(&format!("{habits} adds 1 only-large")), &[]);
            assert_has(&report, &["Part 1: wrong"]);
        }
    });
}

#[test]
fn a_test_grid_of_a_real_inputs_size_is_known_by_its_name() {
    in_new_folder(|root| {
        write(root, &[("sample17.txt", &sample().0.replace('3', "4")), ("data.txt", &sample().0)]);
        let report = report_in(root, &solver("first-solves sample17.txt opens data.txt"), &[]);
        assert_has(&report, &["it reads data.txt,"]);
    });
}

#[test]
fn a_grid_unlike_the_puzzles_is_tried_only_if_it_is_small() {
    for (rows, is_tried) in [(30, true), (31, false)] {
        in_new_folder(|root| {
            write(root, &[("grid.txt", &"12345\n".repeat(rows))]);
            let trial = test("opens-hidden").env("HIDDEN_PATH", "grid.txt").current_dir(root);
            let report = text_of(trial.args(["--part", "1"]));
            assert_eq!(report.contains("it reads grid.txt"), is_tried, "{report}");
        });
    }
}

#[test]
fn a_file_that_is_compiled_in_but_not_used_is_not_its_input() {
    in_new_folder(|root| {
        let source = r#"const _UNUSED: &str = include_str!("day17.txt");
            fn main() { print!("{}", include_str!("used.txt")) }"#;
        write_workspace(root, source);
        write(root, &[("mine/src/day17.txt", &sample().0), ("mine/src/used.txt", day17::EXAMPLE)]);
        let report = text_of(in_member(day17(&["--test", "cargo run", "--part", "1"]), root));
        assert_has(&report, &["used.txt, so it runs in a copy"]);
        assert!(!report.contains("day17.txt"), "{report}");
    });
}

#[cfg(unix)]
#[test]
fn a_solver_never_has_cause_to_download_its_input() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &sample().0)]);
        let downloads = format!("test -s input.txt || touch '{}/downloaded'", root.display());
        let command = format!("{downloads}; {}", solver("opens input.txt"));
        assert_has(&report_in(root, &command, &[]), &["and on your input"]);
    });
}

#[test]
fn small_test_grids_and_files_under_src_bin_are_found() {
    let (map, second_example) = (sample().0, second_example());
    for (path, grid) in [
        ("src/bin/input.txt", &map[..]),
        ("second.txt", &second_example),
        ("tiny.txt", "12999\n11111\n99991"),
    ] {
        in_new_folder(|root| {
            write(root, &[(path, grid), ("day17.txt", &map)]);
            let trial = test("opens-hidden").env("HIDDEN_PATH", path).current_dir(root);
            let report = text_of(trial.args(["--part", "1"]));
            let path: std::path::PathBuf = path.split('/').collect();
            assert_has(&report, &[&format!("it reads {},", path.display()), "Part 1: right"]);
        });
    }
}

#[test]
fn a_file_is_found_among_many_if_the_command_names_it_or_is_seen_to_open_it() {
    in_new_folder(|root| {
        let map = sample().0;
        for year in 2001..=2020 {
            write(root, &[(&format!("{year}/day17.txt"), &map)]);
        }
        write(root, &[("mine.txt", &map)]);
        assert_has(&report_in(root, &solver("opens mine.txt"), &[]), &["it reads mine.txt,"]);
        if records_reads(root) {
            let trial = test("opens-hidden").env("HIDDEN_PATH", "mine.txt").current_dir(root);
            assert_has(&text_of(trial.args(["--part", "1"])), &["it reads mine.txt,"]);
        }
    });
}

#[test]
fn each_part_may_have_a_file_of_its_own() {
    let (map, second_example) = (sample().0, second_example());
    for [one, two] in [[&map[..], &map], [day17::EXAMPLE, &second_example]] {
        in_new_folder(|root| {
            write(root, &[("one.txt", one), ("two.txt", two), ("unused.txt", &map)]);
            let report = text_of(test("opens one.txt part-2-opens two.txt").current_dir(root));
            assert_has(&report, &["one.txt and two.txt,", "Part 1: right", "Part 2: right"]);
        });
    }
}

#[test]
fn a_solver_that_ignores_the_path_that_it_is_given_has_its_file_found() {
    in_new_folder(|root| {
        write(root, &[("input.txt", day17::EXAMPLE)]);
        assert_has(&report_in(root, &solver("{} opens input.txt"), &[]), &["Part 1: right"]);
    });
}

#[test]
fn a_solver_that_reads_our_grid_and_prints_a_constant_is_told_so() {
    in_new_folder(|root| {
        write(root, &[("input.txt", day17::EXAMPLE)]);
        let mut ways = vec![""];
        if records_reads(root) {
            ways.extend(["opens {}", "opens input.txt"]);
        }
        for way in ways {
            let report = report_in(root, &solver(&format!("prints-100 {way}")), &[]);
            assert_has(&report, &["same number for every grid"]);
        }
    });
}

#[test]
fn the_file_of_an_unfinished_solver_is_found() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &sample().0), ("day17.txt", day17::EXAMPLE)]);
        let mut habits = vec!["needs-141", "waits"];
        if records_reads(root) {
            habits.extend(["hangs", "prints-100", "prints-nothing"]);
        }
        for habit in habits {
            let trial = test(&format!("opens-hidden {habit}")).env("HIDDEN_PATH", "input.txt");
            let report = text_of(trial.args(["--part", "1", "--timeout", "1"]).current_dir(root));
            assert_has(&report, &["it reads input.txt,"]);
        }
    });
}
