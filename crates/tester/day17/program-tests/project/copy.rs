//! The copy of a project, and the user's files while the command runs there.

use std::fs;
use std::os::unix::fs::symlink;

use day17::EXAMPLE;

use crate::{Project, STOP, assert_has, contents, input, other_input, text_of, words};

#[test]
fn a_command_that_fails_in_the_copy_is_not_run_in_the_users_folder() {
    let project = Project::new(&[("answers.txt", "mine"), ("output.txt", "mine")]);
    assert_has(&project.report(": >answers.txt; exit 1", &[]), &["pass --in-place"]);
    assert_has(&project.report("mien.py | tee output.txt", &[]), &["did not find the program"]);
}

#[test]
fn the_largest_entries_are_left_out_until_the_rest_fits() {
    let project = Project::new(&[("data/input.txt", &input()), ("lib/code", "")]);
    project.write(&[("answers.txt", "mine"), (".git/HEAD", "")]);
    project.add_megabytes("data/video", 250);
    project.add_megabytes("data/picture", 2);
    project.add_megabytes("lib/target/old", 300);
    let copied = project.first_output(": >answers.txt; find . -type f | sort", &[]);
    assert_eq!(words(&copied), "./answers.txt ./data/input.txt ./data/picture ./lib/code");

    let report = project.report("cat data/video", &[]);
    assert_has(&report, &["lacks lib/target, data/video.", "pass --in-place"]);
}

#[test]
fn a_program_that_the_command_names_is_copied_and_large_packages_are_linked_to() {
    let project = Project::new(&[("target/debug/mine", "program "), (".venv/pyvenv.cfg", "")]);
    project.write(&[(".venv/bin/python", "python "), ("node_modules/left-pad", "package")]);
    for path in ["target/debug/deps/all", ".venv/lib/torch", "node_modules/large"] {
        project.add_megabytes(path, 300);
    }
    let command =
        "test -L .venv/lib && cat target/debug/mine .venv/bin/python node_modules/left-pad";
    assert_eq!(project.first_output(command, &[]), "program python package");
}

#[test]
fn only_a_relative_path_to_something_near_widens_the_project() {
    let project = Project::new(&[("a/b/c/d/empty", ""), ("notes", "found"), ("lib/code", "")]);
    let reaches = |from, path: &str| {
        project.first_output(&format!("cat {path}"), &["--from", from]) == "found"
    };
    assert!(reaches("a/b/c", "../../../notes"));
    assert!(!reaches("a/b/c/d", "../../../../notes"));
    project.write(&[("a/day3.txt", "..=../")]);
    assert!(!reaches("a", "../n*"));
    project.write(&[("a/mine.py", "sys.path.append('../lib')")]);
    assert!(reaches("a", "../n*"));
}

#[test]
fn an_absolute_path_in_the_command_leads_into_the_copy() {
    let project = Project::new(&[("input.txt", &input()), ("output.txt", "mine")]);
    let root = project.root.display();
    let command = format!("cd '{root}' && : >output.txt && cmp {{}} ~/mine/input.txt && echo ours");
    project.report_of(project.one_run(&command).env("HOME", &project.top));
    assert_eq!(project.seen(), "ours\n");
}

#[test]
fn the_copy_is_private_and_its_links_never_lead_out_of_it() {
    let project = Project::new(&[("../real/input.txt", EXAMPLE), ("lib/tool", "mine")]);
    let inside = project.root.join("lib/tool");
    let links = [("../real", "data"), ("../real/input.txt", "notes"), (".", "circle")];
    for (target, link) in links.into_iter().chain([(inside.to_str().unwrap(), "tool")]) {
        symlink(target, project.root.join(link)).unwrap();
    }
    let command =
        "cmp {} data/input.txt; echo x | tee notes >tool; cat lib/tool; ls -ld \"${PWD%/*}\"";
    assert!(project.first_output(command, &[]).starts_with("x\ndrwx------"), "{}", project.seen());
    assert_eq!(project.read("../real/input.txt"), EXAMPLE);
}

#[test]
fn a_command_may_itself_put_our_grid_in_the_input() {
    let project = Project::new(&[("input.txt", EXAMPLE)]);
    assert_eq!(
        project.first_output("cp {} input.txt && cmp - input.txt && echo ours", &[]),
        "ours\n"
    );
}

#[test]
fn a_file_of_the_users_that_gets_our_grid_is_restored() {
    let project = Project::new(&[("input.txt", &input())]);
    for copier in ["cp", "ln -sf"] {
        let report = project.report(&format!("{copier} {{}} \"$OWN/input.txt\""), &[]);
        assert_has(&report, &["has been restored", "--in-place"]);
    }
}

/// The command stands in for the user, who works on during the trial.
#[test]
fn what_the_user_does_to_a_grid_during_the_trial_stands() {
    for (edit, file, expected) in [
        ("mv input.txt renamed.txt", "renamed.txt", input()),
        ("rm input.txt", "other.txt", other_input()),
        ("cp other.txt input.txt", "input.txt", other_input()),
        // A slow save starts like this.
        (": >input.txt", "input.txt", String::new()),
    ] {
        let project = Project::new(&[("input.txt", &input()), ("other.txt", &other_input())]);
        let report = text_of(project.trial(&format!("cd \"$OWN\"; {edit}; {STOP}")));
        assert_has(&report, &["input.txt has changed or gone", "error: interrupted"]);
        assert_eq!(project.read(file), expected);
        assert_eq!(fs::exists(project.root.join("input.txt")).unwrap(), file == "input.txt");
        let kept: Vec<_> = contents(&project.temporary()).into_values().collect();
        assert_eq!(kept, [input().into_bytes()]);
    }
}

#[test]
fn a_command_that_goes_to_a_folder_outside_the_project_is_refused() {
    let (project, other) = (Project::new(&[]), Project::new(&[("answers.txt", "mine")]));
    let command = format!("cd '{}' && echo 1 | tee answers.txt", other.root.display());
    assert_has(&project.report(&command, &[]), &["outside the project", "--from"]);
    assert_eq!(other.read("answers.txt"), "mine");
}

#[test]
fn emptying_a_folder_of_packages_in_the_copy_leaves_the_users_whole() {
    let project = Project::new(&[("node_modules/small/index.js", "mine")]);
    project.add_megabytes("node_modules/large.bin", 250);
    project.report("rm -r node_modules/*; false", &[]);
    assert_eq!(project.read("node_modules/small/index.js"), "mine");
}
