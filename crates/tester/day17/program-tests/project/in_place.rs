//! `--in-place`: whatever happens, the user's input comes back, and nobody is given ours for it.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};

use day17::EXAMPLE;
use snapbox::cmd::{Command, cargo_bin};

use crate::{Project, STOP, assert_has, contents, input, other_input, solver, text_of};

const IN_PLACE: &[&str] = &["--in-place"];
const READS: &[&str] = &["--in-place", "--reads", "input.txt"];

fn with_input() -> Project {
    Project::new(&[("input.txt", &input())])
}

fn our_program() -> String {
    format!("'{}'", cargo_bin!("day17").display())
}

/// Leaves one of our grids in `input.txt`.
fn kill_a_trial(project: &Project) {
    let trial = project.trial("kill -KILL $PPID").args(READS).env("TMPDIR", &project.top);
    trial.assert().interrupted();
    assert_ne!(project.read("input.txt"), input());
}

#[test]
fn a_solver_with_an_absolute_path_is_judged_on_our_grids() {
    let project = Project::new(&[("input.txt", EXAMPLE)]);
    let command = solver("counts-start opens \"$OWN/input.txt\"");
    assert_eq!(project.verdict(&command, IN_PLACE), "wrong");
}

#[test]
fn one_file_is_set_aside_and_in_doubt_the_user_is_asked_which() {
    let project = Project::new(&[("a.txt", &input()), ("day09.txt", EXAMPLE)]);
    assert_eq!(project.with_our_grid("*.txt", IN_PLACE), "a.txt");
    project.write(&[("b.txt", EXAMPLE)]);
    assert_has(&project.report(STOP, IN_PLACE), &["a.txt or b.txt", "pass --reads"]);
    assert_eq!(project.with_our_grid("*.txt", &["--in-place", "--reads", "b.txt"]), "b.txt");
    assert_eq!(project.with_our_grid("*.txt", &["--in-place", "--reads", "new.txt"]), "new.txt");
}

#[test]
fn a_file_outside_the_project_is_found_from_the_source_or_named_by_its_absolute_path() {
    let project = Project::new(&[("../my inputs/17.txt", &input())]);
    let path = project.top.join("my inputs/17.txt").display().to_string();
    let is_ours = |options: &[&str]| {
        let seen = project.first_output("cmp - \"$OWN\"/../my*/17.txt && echo ours", options);
        assert_eq!(project.read(&path), input());
        seen == "ours\n"
    };
    assert!(is_ours(&["--in-place", "--reads", &path]));
    assert_has(&project.report(STOP, &["--reads", &path]), &["error: --reads", "--in-place"]);
    project.write(&[("mine.py", &format!("open('{path}')"))]);
    assert!(is_ours(IN_PLACE));
    assert!(!is_ours(&[]));
}

#[test]
fn the_file_itself_comes_back_after_an_interrupt_even_if_it_is_a_link() {
    let project = with_input();
    symlink("input.txt", project.root.join("link.txt")).unwrap();
    for (file, signal) in [("input.txt", "INT"), ("link.txt", "TERM"), ("input.txt", "HUP")] {
        let inode = || fs::symlink_metadata(project.root.join(file)).unwrap().ino();
        let before = inode();
        let command = format!("kill -{signal} $PPID; sleep 60");
        assert_has(&project.report(&command, &["--in-place", "--reads", file]), &["interrupted"]);
        assert_eq!(inode(), before);
    }
}

#[test]
fn an_input_that_is_saved_during_the_trial_stops_it_and_both_are_kept() {
    for had_file in [true, false] {
        let project = if had_file { with_input() } else { Project::new(&[]) };
        project.write(&[("../download", &other_input())]);
        let report = text_of(project.trial("cp ../download input.txt").args(READS));
        assert_has(&report, &["input.txt has been saved during the trial"]);
        let files: Vec<_> = contents(&project.root).into_values().collect();
        let both = [other_input().into_bytes(), input().into_bytes()];
        assert!(files == both[..=usize::from(had_file)], "{report}");
    }
}

#[test]
fn a_file_that_is_put_back_by_hand_during_the_trial_is_left_alone() {
    let report = with_input().report("mv input.txt.set-aside-for-test input.txt", READS);
    assert_has(&report, &["has been put back"]);
}

#[test]
fn only_the_command_on_trial_may_solve_our_grid() {
    let (project, ours) = (with_input(), our_program());
    assert_has(&project.first_output(&format!("{ours} input.txt"), READS), &["Part 1:"]);
    for arguments in ["input.txt", "--test true"] {
        let seen = project.first_output(&format!("env -i {ours} {arguments}"), READS);
        assert_has(&seen, &["a trial with --in-place is using"]);
        assert!(!seen.contains("Part 1"), "{seen}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn our_grid_is_not_solved_when_the_shell_opens_its_file() {
    let (project, ours) = (with_input(), our_program());
    assert_has(&project.first_output(&format!("{ours} < input.txt"), READS), &["Part 1:"]);
    let during = project.first_output(&format!("env -i {ours} < input.txt"), READS);
    assert_has(&during, &["a trial with --in-place is using"]);

    let before = contents(&project.root);
    kill_a_trial(&project);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{ours} < input.txt")]).current_dir(&project.root);
    let after_kill = shell.output().unwrap();
    assert_eq!((after_kill.status.code(), &after_kill.stdout[..]), (Some(1), &b""[..]));
    assert_has(
        &String::from_utf8_lossy(&after_kill.stderr),
        &["put back", "run the command again"],
    );
    assert!(contents(&project.root) == before);
}

#[test]
fn after_a_forced_kill_the_next_run_puts_the_input_back_before_it_reads_it() {
    let project = with_input();
    let before = contents(&project.root);
    let answers = text_of(project.day17(&["input.txt"]));
    kill_a_trial(&project);
    let after_kill = text_of(project.day17(&["input.txt"]));
    assert!(after_kill.starts_with(&answers) && after_kill.contains("put back"), "{after_kill}");

    kill_a_trial(&project);
    assert_has(&text_of(project.trial(STOP)), &["is now put back", "taking input.txt"]);
    assert!(contents(&project.root) == before);
}

#[test]
fn our_grid_is_not_solved_after_a_forced_kill_even_if_nothing_was_set_aside() {
    let project = Project::new(&[]);
    kill_a_trial(&project);
    for _ in 0..2 {
        let run = project.day17(&["input.txt"]).assert().code(1).stdout_eq("");
        run.stderr_eq("error: [..] has left one of our grids in input.txt[..]\n");
    }
}

#[test]
fn a_grid_that_was_saved_after_a_forced_kill_is_not_lost_either() {
    let project = with_input();
    kill_a_trial(&project);
    project.write(&[("input.txt", EXAMPLE)]);
    assert_has(&project.report(STOP, &[]), &["input.txt has changed since"]);
}

/// The trial is killed while the path holds the user's own grid.
#[test]
fn a_file_that_is_put_back_by_hand_after_a_forced_kill_is_not_taken_for_ours() {
    let project = with_input();
    let before = contents(&project.root);
    let kills = format!("cmp -s input.txt *-aside-* && kill -KILL $PPID; {}", solver(""));
    project.trial(&kills).args(READS).assert().interrupted();
    let aside = project.root.join("input.txt.set-aside-for-test");
    fs::rename(aside, project.root.join("input.txt")).unwrap();
    project.day17(&["input.txt"]).assert().success();
    assert!(contents(&project.root) == before);
}

/// A limit on the size of files stands for a full disk.
#[test]
fn the_input_survives_a_full_disk() {
    let project = with_input();
    let trial = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$@""#, "sh"])
        .arg(cargo_bin!("day17"))
        .args(["--in-place", "--test", "true"]);
    let report = project.report_of(trial.current_dir(&project.root));
    assert_has(&report, &["cannot write", "input.txt: File"]);
}

#[test]
fn our_grid_does_not_stay_in_place_of_an_input_that_is_moved_away_during_the_trial() {
    let project = with_input();
    text_of(project.trial("mv input.txt.set-aside-for-test kept.txt").args(READS));
    assert_eq!(project.read("kept.txt"), input());
    assert!(!project.root.join("input.txt").exists());
}
