//! `--in-place`: whatever happens, the user's input comes back.

use std::fs;

use crate::solver::{day17, in_new_folder, solver, text_of};
use crate::{assert_has, cargo_run, in_member, report_in, small_input, write, write_workspace};

#[test]
fn a_file_outside_the_project_is_found_from_the_source_or_named_by_its_absolute_path() {
    in_new_folder(|top| {
        let input = top.join("my inputs").join("17.txt").display().to_string();
        write(top, &[("my inputs/17.txt", &small_input()), ("mine/mine.py", "")]);
        let run = |options: &[&str]| {
            let trial = day17(&["--in-place", "--part", "1", "--test", &solver("opens-hidden")]);
            let trial = trial.args(options).env("HIDDEN_PATH", &input);
            assert_has(&text_of(trial.current_dir(top.join("mine"))), &["and on your input"]);
            assert_eq!(fs::read_dir(top.join("my inputs")).unwrap().count(), 1);
            assert_eq!(fs::read_to_string(&input).unwrap(), small_input());
        };
        run(&["--reads", &input]);
        write(top, &[("mine/mine.py", &format!("open('{input}')"))]);
        run(&[]);
    });
}

#[test]
fn a_project_that_is_too_large_to_copy_works_in_place() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        fs::File::create(root.join("video")).unwrap().set_len(201_000_000).unwrap();
        let trial = || day17(&["--part", "1", "--test", &solver("opens input.txt")]);
        assert_has(&text_of(trial().current_dir(root)), &["pass --in-place"]);
        assert_has(&text_of(trial().arg("--in-place").current_dir(root)), &["and on your input"]);

        let trial = day17(&["--test", "tee input.txt"]).current_dir(root);
        assert_has(&text_of(trial), &["writes over input.txt", "pass --in-place"]);
    });
}

#[test]
fn a_file_that_the_user_did_not_have_is_removed() {
    in_new_folder(|root| {
        let report =
            report_in(root, &solver("opens new.txt"), &["--in-place", "--reads", "new.txt"]);
        assert_has(&report, &["Part 1: right"]);
    });
}

#[test]
fn the_users_next_build_has_their_own_input() {
    in_new_folder(|root| {
        write_workspace(root, r#"fn main() { print!("{}", include_str!("input.txt")) }"#);
        write(root, &[("mine/src/input.txt", day17::EXAMPLE)]);
        let trial = day17(&["--test", "cargo run", "--in-place", "--part", "1"]);
        assert_has(&text_of(in_member(trial, root)), &["our grids take the place of src"]);
        cargo_run(root).assert().stdout_eq(day17::EXAMPLE);
    });
}

#[cfg(unix)]
#[test]
fn the_file_itself_comes_back_after_an_interrupt_even_if_it_is_a_link() {
    use std::os::unix::fs::MetadataExt;
    in_new_folder(|root| {
        write(root, &[("real.txt", &small_input())]);
        std::os::unix::fs::symlink("real.txt", root.join("link.txt")).unwrap();
        for (file, signal) in [("real.txt", "INT"), ("link.txt", "TERM"), ("real.txt", "HUP")] {
            let inode = || fs::symlink_metadata(root.join(file)).unwrap().ino();
            let before = inode();
            let command = format!("kill -{signal} $PPID; sleep 5");
            let report = report_in(root, &command, &["--in-place", "--reads", file]);
            assert_has(&report, &["error: interrupted"]);
            assert_eq!(inode(), before);
        }
    });
}

/// Leaves one of our grids in `input.txt`.
#[cfg(unix)]
fn kill_a_run(root: &std::path::Path, scratch: &std::path::Path) {
    let kills = format!("grep -q {} input.txt || kill -KILL $PPID", &small_input()[..13]);
    let trial = day17(&["--test", &kills, "--in-place", "--reads", "input.txt"]);
    trial.current_dir(root).env("TMPDIR", scratch).assert().interrupted();
    assert_ne!(fs::read_to_string(root.join("input.txt")).unwrap(), small_input());
}

#[cfg(unix)]
#[test]
fn after_a_forced_kill_the_next_run_puts_the_input_back_before_it_reads_it() {
    in_new_folder(|top| {
        let root = top.join("mine");
        write(&root, &[("input.txt", &small_input())]);
        let before = crate::contents(&root);
        kill_a_run(&root, top);
        let trial = day17(&["input.txt", "--part", "1", "--test", &solver("")]);
        assert_has(&text_of(trial.current_dir(&root)), &["input.txt is now put back"]);
        assert!(crate::contents(&root) == before);
    });
}

#[cfg(unix)]
#[test]
fn a_grid_that_was_saved_after_a_forced_kill_is_not_lost_either() {
    in_new_folder(|top| {
        let root = top.join("mine");
        write(&root, &[("input.txt", &small_input())]);
        kill_a_run(&root, top);
        write(&root, &[("input.txt", day17::EXAMPLE)]);
        assert_has(&report_in(&root, &solver(""), &[]), &["input.txt has changed since"]);
    });
}

#[cfg(unix)]
#[test]
fn a_second_run_leaves_the_file_of_a_running_one_alone() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        let second = format!("'{}' --test true", snapbox::cmd::cargo_bin!("day17").display());
        let report = report_in(root, &second, &["--in-place", "--reads", "input.txt"]);
        assert_has(&report, &["another run with --in-place is using"]);
    });
}

/// A limit on the size of files stands for a full disk. Our small grids fit within it, and the one
/// of a real input's size does not.
#[cfg(unix)]
#[test]
fn the_input_survives_a_full_disk() {
    in_new_folder(|root| {
        write(root, &[("input.txt", day17::EXAMPLE)]);
        let before = crate::contents(root);
        let trial = snapbox::cmd::Command::new("sh")
            .args(["-c", r#"trap '' XFSZ; ulimit -f 2; exec "$@""#, "sh"])
            .arg(snapbox::cmd::cargo_bin!("day17"))
            .args(["--in-place", "--test", &solver("opens input.txt")]);
        assert_has(&text_of(trial.current_dir(root)), &["cannot write", "input.txt: File"]);
        assert!(crate::contents(root) == before);
    });
}

#[cfg(unix)]
#[test]
fn a_plain_run_solves_the_users_input_after_a_forced_kill_and_our_grid_during_a_trial() {
    in_new_folder(|top| {
        let root = top.join("mine");
        write(&root, &[("input.txt", &small_input())]);
        let solve = || text_of(day17(&["input.txt"]).current_dir(&root));
        let answers = solve();
        kill_a_run(&root, top);
        let after_kill = solve();
        assert!(
            after_kill.starts_with(&answers) && after_kill.contains("put back"),
            "{after_kill}"
        );

        let ours = format!("'{}' input.txt", snapbox::cmd::cargo_bin!("day17").display());
        assert_has(&report_in(&root, &ours, &["--in-place"]), &["Part 1: right"]);
    });
}

#[cfg(unix)]
#[test]
fn a_file_that_is_put_back_by_hand_during_a_trial_is_left_alone() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        let command = "mv input.txt.set-aside-for-test input.txt";
        let report = report_in(root, command, &["--in-place", "--reads", "input.txt"]);
        assert_has(&report, &["has been put back during the trial"]);
    });
}

/// The run is killed while the path holds the user's own grid, so their file matches our record.
#[cfg(unix)]
#[test]
fn a_file_that_is_put_back_by_hand_after_a_forced_kill_is_not_taken_for_ours() {
    in_new_folder(|top| {
        let root = top.join("mine");
        write(&root, &[("input.txt", &small_input())]);
        let before = crate::contents(&root);
        let trial = day17(&["--in-place", "--test", "test -f input.txt && kill -KILL $PPID"]);
        trial.current_dir(&root).env("TMPDIR", top).assert().interrupted();
        let record = fs::read_to_string(root.join("input.txt.record-of-test")).unwrap();
        assert_eq!(record, small_input());

        fs::rename(root.join("input.txt.set-aside-for-test"), root.join("input.txt")).unwrap();
        day17(&["input.txt"]).current_dir(&root).assert().success();
        assert!(crate::contents(&root) == before);
    });
}

#[cfg(unix)]
#[test]
fn a_file_that_is_named_through_a_link_to_its_folder_is_set_aside_once() {
    in_new_folder(|root| {
        write(root, &[("real/input.txt", &crate::solver::sample().0)]);
        std::os::unix::fs::symlink("real", root.join("data")).unwrap();
        let report = report_in(root, &solver(""), &["--in-place", "--reads", "data/input.txt"]);
        assert_has(&report, &["Part 1: right"]);
    });
}
