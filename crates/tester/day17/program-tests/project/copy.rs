//! The copy of a project, and the user's own folder for a command that does not work in one.

use std::fs;
use std::path::Path;

use crate::solver::{day17, in_new_folder, json_of, sample, solver, test, text_of};
use crate::{
    HABITS, assert_has, cargo_run, in_member, report_in, small_input, write, write_workspace,
};

#[test]
fn cargo_run_judges_the_source_as_it_is_now_from_a_member_with_no_flags() {
    in_new_folder(|root| {
        write_workspace(root, HABITS);
        write(root, &[("inputs/17.txt", &sample().0), ("inputs/example.txt", day17::EXAMPLE)]);
        cargo_run(root).assert().success();
        let trial = |command: &str| {
            let command = format!("{command} opens ../inputs/17.txt");
            in_member(day17(&["--part", "1", "--test", &command]), root)
        };

        let bug = HABITS.replace("if counts_start {", "if !counts_start {");
        write(root, &[("mine/src/main.rs", &bug)]);
        assert_eq!(
            json_of(trial("cargo run --"))["test"]["part1"]["mistakes"][0],
            "heat_miscounted"
        );

        // The user's own build was not touched.
        let old = Path::new("..").join("target").join("debug").join("mine");
        let report = text_of(trial(&old.to_string_lossy()));
        assert!(
            report.contains("and on your input") && report.contains("it reads ../inputs"),
            "{report}"
        );
        assert_eq!(fs::read_to_string(root.join("inputs/17.txt")).unwrap(), sample().0);
    });
}

#[test]
fn a_build_with_our_grid_in_it_stays_in_the_copy() {
    in_new_folder(|top| {
        let (root, shared) = (top.join("project"), top.join("shared"));
        write_workspace(&root, r#"fn main() { print!("{}", include_str!("input.txt")) }"#);
        let config = format!("[build]\ntarget-dir = '{}'", shared.display());
        write(&root, &[("mine/src/input.txt", day17::EXAMPLE), (".cargo/config.toml", &config)]);
        cargo_run(&root).assert().stdout_eq(day17::EXAMPLE);

        let trial = || in_member(day17(&["--test", "cargo run"]), &root);
        for trial in [trial(), trial().env("CARGO_TARGET_DIR", &shared)] {
            assert!(text_of(trial).contains("it reads src"));
            cargo_run(&root).assert().stdout_eq(day17::EXAMPLE);
        }
    });
}

#[cfg(unix)]
#[test]
fn only_a_relative_path_to_a_near_file_widens_the_project() {
    in_new_folder(|top| {
        write(top, &[("mine.js", ""), ("a/b/c/d/notes.txt", "")]);
        let works_in_copy = |from: &str, check: &str| {
            let report = report_in(&top.join(from), &format!("{check} && {}", solver("")), &[]);
            assert_has(&report, &["Part 1: right"]);
            !report.contains("runs in your own folder")
        };
        assert!(works_in_copy("a/b/c", "test -f ../../../mine.js"));
        assert!(!works_in_copy("a/b/c/d", "test -f ../../../../mine.js"));
        let absolute = format!("test -f '{}/mine.js' && ls ../*.js", top.display());
        assert!(!works_in_copy("a", &absolute));
    });
}

#[test]
fn a_fixed_path_is_written_only_in_a_copy_that_is_then_removed() {
    in_new_folder(|root| {
        let [folder, scratch] = ["it's mine", "tem'p \u{e9} dir"].map(|name| root.join(name));
        write(&folder, &[("data/input.txt", "mine"), ("notes.txt", "mine")]);
        fs::create_dir(&scratch).unwrap();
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
fn the_copy_is_private_and_its_links_never_lead_out_of_it() {
    in_new_folder(|root| {
        write(root, &[("real/input.txt", "mine"), ("solver/lib/tool", "mine")]);
        let folder = root.join("solver");
        let inside = folder.join("lib/tool");
        let links = [("../real", "data"), ("../real/input.txt", "notes"), (".", "circle")];
        for (target, link) in links.into_iter().chain([(inside.to_str().unwrap(), "tool")]) {
            std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        }
        let is_private = r#"ls -ld "$(dirname "$GRID_FILE")" | grep -q '^drwx------'"#;
        let writes = "test -L tool && echo x > tool && grep -q x lib/tool";
        let solver = solver("opens data/input.txt scribbles notes");
        let command = format!("{is_private} && {writes} && {solver}");
        day17(&["--test", &command, "--reads", "data/input.txt"])
            .current_dir(folder)
            .assert()
            .success();
        for file in [root.join("real/input.txt"), inside] {
            assert_eq!(fs::read_to_string(file).unwrap(), "mine");
        }
    });
}

#[test]
fn a_copy_has_limits_that_build_output_does_not_count_against() {
    in_new_folder(|folder| {
        let reads = |path| test("opens in").args(["--reads", path]).current_dir(folder).assert();
        reads("/in").code(1).stderr_eq("error: --reads [..] or pass --in-place [..]\n");
        let fill = |name: &str, bytes| {
            fs::create_dir_all(folder.join(name)).unwrap();
            fs::File::create(folder.join(name).join("big")).unwrap().set_len(bytes).unwrap();
        };
        fill(".git", 300_000_000);
        fill("target", 300_000_000);
        fill("videos", 199_000_000);
        reads("in").success();
        fill("videos", 201_000_000);
        reads("in").code(1).stderr_eq("error: [..] over the limit of [..] pass --from [..]\n");
    });
}

#[cfg(unix)]
#[test]
fn a_command_that_writes_our_grid_over_the_input_does_so_only_in_the_copy() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        let copies = format!("cp {{}} input.txt && {}", solver("opens input.txt"));
        for command in [copies, format!("tee input.txt | {}", solver(""))] {
            assert_has(&report_in(root, &command, &[]), &["Part 1: right", "and on your input"]);
        }
    });
}

#[test]
fn a_solver_that_reads_standard_input_stays_in_the_copy() {
    in_new_folder(|root| {
        write(root, &[("notes.txt", "mine")]);
        assert_has(&report_in(root, &solver("scribbles notes.txt"), &[]), &["Part 1: right"]);
    });
}

#[cfg(unix)]
#[test]
fn an_input_that_is_written_over_by_its_absolute_path_is_restored() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input())]);
        let input = root.join("input.txt").display().to_string();
        for copier in ["cp", "ln -sf"] {
            let command = format!("{copier} {{}} '{input}' && {}", solver("opens {}"));
            assert_has(&report_in(root, &command, &[]), &["has been restored", "--in-place"]);
        }
        let command = format!("cp {{}} '{input}' && {}", solver(&format!("opens '{input}'")));
        assert_has(&report_in(root, &command, &["--in-place"]), &["Part 1: right"]);
    });
}

#[test]
fn a_grid_that_changes_in_another_way_during_a_run_is_kept() {
    in_new_folder(|top| {
        let (root, scratch) = (top.join("project"), top.join("scratch"));
        write(top, &[("project/input.txt", &small_input()), ("scratch/empty", "")]);
        let trial = test(&format!("scribbles \"{}\"", root.join("input.txt").display()));
        let trial = trial.current_dir(&root).env("TMPDIR", &scratch).env("TMP", &scratch);
        assert_has(&text_of(trial), &["input.txt has changed during a run"]);
        assert!(crate::contents(&scratch).values().any(|bytes| *bytes == small_input().as_bytes()));
    });
}

/// `.git` is never copied, so it stands for anything that a build needs from outside the project.
#[cfg(unix)]
#[test]
fn a_command_that_fails_only_in_the_copy_runs_in_the_users_folder_if_it_opens_no_file() {
    in_new_folder(|root| {
        write(root, &[("input.txt", &small_input()), (".git/library", "")]);
        let needs_library = |rest: &str| format!("ls .git/library >/dev/null && {rest}");
        let report = report_in(root, &needs_library(&solver("")), &[]);
        assert_has(&report, &["Part 1: right", "runs in your own folder"]);

        let opens = solver("opens input.txt");
        for command in [&opens, &format!("cp {{}} input.txt && {opens}")] {
            let command = needs_library(command);
            let report = report_in(root, &command, &[]);
            assert_has(&report, &["| ls:", "pass --in-place"]);
            assert_has(&report_in(root, &command, &["--in-place"]), &["and on your input"]);
        }
    });
}

/// CMake looks at the files of the copy, and yet compiles and links where it was set up.
#[cfg(unix)]
#[test]
fn the_program_that_was_just_built_is_judged_and_not_the_old_one() {
    in_new_folder(|root| {
        let program = root.join("build/mine").display().to_string();
        let object = format!("{program}.o");
        let builds_in_original = format!(
            "cmp -s new build/mine.o || cp new '{object}'; \
             cmp -s build/mine.o build/mine || cp build/mine.o '{program}'; sh build/mine"
        );
        let runs_original = format!("install new build/mine && '{program}'");
        for command in [builds_in_original, runs_original] {
            write(root, &[("new", &solver("counts-start")), ("build/mine", &solver(""))]);
            write(root, &[("build/mine.o", &solver(""))]);
            let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
            fs::set_permissions(&program, mode).unwrap();
            let trial = day17(&["--part", "1", "--test", &command]).current_dir(root);
            assert_eq!(json_of(trial)["test"]["part1"]["verdict"], "wrong", "{command}");
        }
    });
}
