//! `--test` in a user's project: finding the file that is read, the copy, and the advice.

mod solver;

use std::fs;
use std::path::Path;

use snapbox::cmd::Command;
use solver::{day17, in_new_folder, json_of, sample, solver, test, text_of, verdicts};

const HABITS: &str = include_str!("solver/habits.rs");

fn write(root: &Path, files: &[(&str, &str)]) {
    for (path, text) in files {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
}

/// A workspace whose member `mine` has this source.
fn write_workspace(root: &Path, source: &str) {
    let member = "[package]\nname = 'mine'\nedition = '2024'";
    let workspace = "[workspace]\nmembers = ['mine']\nresolver = '3'\n[profile.dev]\nopt-level = 1";
    write(
        root,
        &[("Cargo.toml", workspace), ("mine/Cargo.toml", member), ("mine/src/main.rs", source)],
    );
}

fn in_member(command: Command, root: &Path) -> Command {
    command.current_dir(root.join("mine")).env_remove("CARGO_TARGET_DIR")
}

fn cargo_run(root: &Path) -> Command {
    let cargo = Command::new(env!("CARGO")).args(["run", "-q", "--", "opens", "../inputs/17.txt"]);
    in_member(cargo, root)
}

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
    });
}

#[test]
fn a_command_that_gives_no_answer_gets_the_one_piece_of_advice_that_fits() {
    let source =
        format!("grid = `\n{}`;\nanother_day = `{}`", day17::EXAMPLE, "0000000000\n".repeat(10));
    let constant = "echo Part 1: 102";
    let cases: [(&str, &str, &[&str], &str); 8] = [
        ("no-such-program", "", &[], "did not find the program"),
        (&solver("opens lost.txt"), "", &[], "It misses a file"),
        (&solver("only-asserts"), "", &[], "stops at an assertion"),
        (&solver("hangs"), "", &["--timeout", "0.2"], "build it first"),
        (constant, "", &[], "no file in its project holds a grid"),
        (constant, "mine.js", &[], "pasted into mine.js"),
        (constant, "in.txt", &[], "does not miss in.txt"),
        (constant, "in.txt", &["--reads", "in.txt"], "If that file is compiled in"),
    ];
    for (command, file, options, advice) in cases {
        in_new_folder(|root| {
            if !file.is_empty() {
                write(root, &[(file, if file == "mine.js" { &source } else { day17::EXAMPLE })]);
            }
            let output = day17(&["--test", command]).args(options).current_dir(root).output();
            let report = String::from_utf8(output.unwrap().stdout).unwrap();
            assert!(report.lines().last().unwrap().contains(advice), "{report}");
            assert!(!report.contains("Part 1: 102"), "{report}");
        });
    }
}

#[test]
fn only_a_relative_path_to_a_near_file_widens_the_project() {
    in_new_folder(|top| {
        let source = format!("grid = `\n{}`", day17::EXAMPLE);
        write(top, &[("mine.js", &source), ("a/b/c/d/notes.txt", "")]);
        let is_in_project = |from: &str, path: &str| {
            let trial = day17(&["--test", &format!("echo {path}")]);
            text_of(trial.current_dir(top.join(from))).contains("A grid is pasted into")
        };
        assert!(is_in_project("a/b/c", "../../../mine.js"));
        assert!(!is_in_project("a/b/c/d", "../../../../mine.js"));
        assert!(!is_in_project("a", top.join("mine.js").to_str().unwrap()));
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

#[cfg(unix)]
#[test]
fn the_first_run_has_time_to_build_unless_the_user_sets_a_limit() {
    in_new_folder(|root| {
        let builds =
            r#"test -f built || { sleep 11; touch built; }; test "$PYTHONIOENCODING" = utf-8"#;
        let command = format!("{builds} && {}", solver(""));
        let trial = || day17(&["--test", &command]).current_dir(root);
        assert_eq!(verdicts(trial().args(["--timeout", "0.2"])), "failed failed");
        assert_eq!(verdicts(trial()), "pass pass");
    });
}

#[test]
fn a_copy_has_limits_that_build_output_does_not_count_against() {
    in_new_folder(|folder| {
        let reads = |path| test("opens in").args(["--reads", path]).current_dir(folder).assert();
        reads("/in").code(1).stderr_eq("error: --reads [..] from the folder [..]\n");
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
