//! The program that is judged is the one just built, and no build of the user's gets our grid.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use day17::EXAMPLE;

use crate::{Project, text_of};

/// A package in `folder` that prints the input that is compiled into it.
fn with_package(folder: &str) -> Project {
    let source = r#"fn main() { print!("{}", include_str!("input.txt")) }"#;
    Project::new(&[
        (&format!("{folder}/Cargo.toml"), "[package]\nname = 'mine'\nedition = '2024'"),
        (&format!("{folder}/src/main.rs"), source),
        (&format!("{folder}/src/input.txt"), EXAMPLE),
    ])
}

fn add_old_program(project: &Project, path: &str) {
    project.write(&[(path, "#!/bin/sh\necho old")]);
    fs::set_permissions(project.root.join(path), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn cargo_builds_where_the_command_expects_its_program() {
    let project = with_package("day17");
    add_old_program(&project, "day17/target/debug/mine");
    let command = "cargo build -q --manifest-path day17/Cargo.toml && day17/target/debug/mine";
    assert_eq!(project.first_output(&format!("{command} | cmp - {{}} && echo new"), &[]), "new\n");
}

#[test]
fn a_target_folder_that_is_set_is_followed_but_never_out_of_the_copy() {
    for is_shared in [false, true] {
        let project = with_package(".");
        let shared = project.top.join("shared").display().to_string();
        let target = if is_shared { &shared } else { "out" };
        project.write(&[(".cargo/config.toml", &format!("[build]\ntarget-dir = '{target}'"))]);
        let program = format!("{target}/debug/mine");
        add_old_program(&project, &program);
        let command = format!("{program}; cargo build -q && {program} | cmp - {{}} && echo new");
        assert_eq!(project.first_output(&command, &[]), "old\nnew\n");
        assert!(project.read(&program).ends_with("echo old"));
    }
}

#[test]
fn a_member_of_a_workspace_has_the_rest_of_it() {
    let project = with_package("day17");
    project.write(&[("Cargo.toml", "[workspace]")]);
    assert_eq!(project.first_output("cat ../C*", &["--from", "day17"]), "[workspace]");
}

#[test]
fn cmake_builds_in_the_copy() {
    let project = Project::new(&[("source", "new\n"), ("build/mine", "old\n")]);
    project.write(&[("../mine-library", "library\n")]);
    let root = project.root.display();
    project.write(&[
        ("build/CMakeCache.txt", &format!("CMAKE_CACHEFILE_DIR:INTERNAL={root}/build\n")),
        ("build/rules", &format!("cat \"{root}/source\" {root}-library >\"{root}/build/mine\"")),
    ]);
    assert_eq!(project.first_output("sh build/rules; cat build/mine", &[]), "new\nlibrary\n");
}

#[test]
fn after_a_trial_in_place_the_input_is_newer_than_the_build() {
    let project = Project::new(&[("input.txt", EXAMPLE)]);
    text_of(project.one_run("cp input.txt program").arg("--in-place"));
    let time = |file| project.root.join(file).metadata().unwrap().modified().unwrap();
    assert!(time("input.txt") > time("program"));
}

#[test]
fn what_cargo_sets_for_our_own_program_is_not_handed_on() {
    let project = Project::new(&[]);
    let command = "echo $RUSTUP_TOOLCHAIN $CARGO_MANIFEST_DIR $CARGO_PKG_NAME";
    let trial = || project.one_run(command).env("RUSTUP_TOOLCHAIN", "stable");
    project.report_of(trial().env("CARGO_MANIFEST_DIR", "ours").env("CARGO_PKG_NAME", "day17"));
    assert_eq!(project.seen(), "\n");
    project.report_of(trial().env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_PKG_NAME"));
    assert_eq!(project.seen(), "stable\n");
}
