//! `--test` in a user's project.

mod advice;
mod copy;
mod in_place;
mod search;
#[path = "../solver/mod.rs"]
mod solver;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

const HABITS: &str = include_str!("../solver/habits.rs");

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

/// An input that is not the example, and that is quickly solved.
fn small_input() -> String {
    day17::EXAMPLE.replace('3', "7")
}

/// Every file in a folder, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(contents(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

/// What a trial of part 1 in `folder` prints. The trial must leave every file there as it was.
fn report_in(folder: &Path, command: &str, options: &[&str]) -> String {
    let before = contents(folder);
    let trial = solver::day17(&["--part", "1", "--test", command]).args(options);
    let report = solver::text_of(trial.current_dir(folder));
    assert!(contents(folder) == before, "the files have changed:\n{report}");
    report
}

#[track_caller]
fn assert_has(report: &str, pieces: &[&str]) {
    // The report may break a long sentence into lines.
    let words: Vec<_> = report.split_whitespace().collect();
    for piece in pieces {
        assert!(words.join(" ").contains(piece), "{piece:?} is not in:\n{report}");
    }
}

/// Whether this file system records when a file is read, as most do.
fn records_reads(folder: &Path) -> bool {
    let path = folder.join("probe");
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    fs::write(&path, "probe").unwrap();
    let times = fs::FileTimes::new().set_accessed(long_ago);
    fs::File::options().write(true).open(&path).unwrap().set_times(times).unwrap();
    fs::read(&path).unwrap();
    let last_read = fs::metadata(&path).unwrap().accessed().unwrap();
    fs::remove_file(path).unwrap();
    last_read > long_ago
}
