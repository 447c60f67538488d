//! Every `console` block of the README and the manual is run, and must print what it shows.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use snapbox::IntoData;
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

/// Where the manual runs a user's solver, it shows one of our stand-ins.
const USERS_SOLVERS: [(&str, &str); 2] = [
    (
        r#"input.txt --test "cargo run""#,
        r#"inputs/day17/sample.txt --test "solver17 stops-early starts-right opens {}""#,
    ),
    ("python3 mine.py |", "cat crates/tester/day11/tests/printed/gains-after-flash-lists.txt |"),
];

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("../docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["../README.md".into()]).collect()
}

/// Each command, with what it prints on both streams.
fn transcripts(page: &Path) -> Vec<(String, String)> {
    let mut transcripts = Vec::new();
    for block in fs::read_to_string(page).unwrap().split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => transcripts.push((command.to_owned(), String::new())),
                None => transcripts.last_mut().unwrap().1 += &format!("{line}\n"),
            }
        }
    }
    transcripts
}

/// The repository as it is cloned, whatever a user has saved in `inputs` since.
fn lay_out_clone(root: &Path) {
    let repository = fs::canonicalize("..").unwrap();
    symlink(repository.join("crates"), root.join("crates")).unwrap();
    for input in ["day11/example-small.txt", "day17/sample.txt"] {
        let copy = root.join("inputs").join(input);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(repository.join("inputs").join(input), copy).unwrap();
    }
}

#[test]
fn the_transcripts_are_true() {
    let built = cargo_bin!("xtask").parent().unwrap();
    assert!(built.join("examples/solver17").exists(), "run this with cargo test --workspace");
    let path = format!("{0}:{0}/examples:{1}", built.display(), std::env::var("PATH").unwrap());

    let folder = DirRoot::mutable_temp().unwrap();
    let root = folder.path().unwrap();
    lay_out_clone(root);

    let transcripts: Vec<_> = pages().iter().flat_map(|page| transcripts(page)).collect();
    assert!(transcripts.len() >= 10, "the blocks are no longer found");
    for (command, output) in transcripts {
        let stand_in = |command: String, (users, ours): &(&str, &str)| command.replace(users, ours);
        let command = USERS_SOLVERS.iter().fold(command, stand_in);
        let shell = Command::new("sh").arg("-c").arg(format!("exec 2>&1; {command}"));
        let run = shell.current_dir(root).env("PATH", &path).env("NO_COLOR", "1").assert();
        // A line of three dots stands for lines that a page leaves out.
        run.stdout_eq(if output.contains("\n...\n") { output.into_data() } else { output.raw() });
    }
}
