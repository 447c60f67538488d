//! `--test` in a user's project.
//!
//! The commands are written for `sh`. Most of them interrupt the trial once they have seen enough.
#![cfg(unix)]

mod advice;
mod builds;
mod copy;
mod grids;
mod in_place;
mod network;
mod processes;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

const STOP: &str = "kill -INT $PPID; sleep 60";

/// A project in `top/mine`, with the trial's temporary folder beside it.
struct Project {
    top: PathBuf,
    root: PathBuf,
    _folder: DirRoot,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = DirRoot::mutable_temp().unwrap();
        let top = folder.path().unwrap().to_owned();
        let project = Self { root: top.join("mine"), top, _folder: folder };
        fs::create_dir(&project.root).unwrap();
        fs::create_dir(project.temporary()).unwrap();
        project.write(files);
        project
    }

    /// Its name has what a shell would misread.
    fn temporary(&self) -> PathBuf {
        self.top.join("tem'p \u{e9} dir")
    }

    fn write(&self, files: &[(&str, &str)]) {
        for (path, text) in files {
            fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
            fs::write(self.root.join(path), text).unwrap();
        }
    }

    /// Adds a file that takes no room on the disk.
    fn add_megabytes(&self, path: &str, megabytes: u64) {
        self.write(&[(path, "")]);
        fs::File::create(self.root.join(path)).unwrap().set_len(megabytes * 1_000_000).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// `$OWN` leads to the user's own folder, as an absolute path in a solver's source does.
    fn day17(&self, args: &[&str]) -> Command {
        let command = Command::new(cargo_bin!("day17")).args(args).current_dir(&self.root);
        let command = command.env("TMPDIR", self.temporary()).env("OWN", &self.root);
        command.env("SEEN", self.top.join("seen")).env_remove("CARGO_TARGET_DIR")
    }

    fn trial(&self, command: &str) -> Command {
        self.day17(&["--part", "1", "--test", command])
    }

    /// All that a `trial` prints. It must leave the project as it was, and no temporary file.
    #[track_caller]
    fn report_of(&self, trial: Command) -> String {
        let before = contents(&self.root);
        let report = text_of(trial);
        assert!(contents(&self.root) == before, "the files have changed:\n{report}");
        assert_eq!(fs::read_dir(self.temporary()).unwrap().count(), 0, "{report}");
        report
    }

    #[track_caller]
    fn report(&self, command: &str, options: &[&str]) -> String {
        self.report_of(self.trial(command).args(options))
    }

    #[track_caller]
    fn verdict(&self, command: &str, options: &[&str]) -> String {
        let report = self.report_of(self.trial(command).args(options).arg("--json"));
        let json = serde_json::Deserializer::from_str(&report).into_iter::<Value>().next();
        let json = json.and_then(Result::ok).unwrap_or_else(|| panic!("no verdict in:\n{report}"));
        json["test"]["part1"]["verdict"].as_str().unwrap().to_owned()
    }

    /// A trial that ends after one run of the command, whose output is then `seen`.
    fn one_run(&self, command: &str) -> Command {
        self.trial(&format!("({command}) >\"$SEEN\" 2>&1; {STOP}"))
    }

    fn seen(&self) -> String {
        fs::read_to_string(self.top.join("seen")).unwrap()
    }

    /// What the command prints on its first run.
    #[track_caller]
    fn first_output(&self, command: &str, options: &[&str]) -> String {
        assert_has(&self.report_of(self.one_run(command).args(options)), &["error: interrupted"]);
        self.seen()
    }

    /// Those of the `files` that hold our grid in the first run.
    #[track_caller]
    fn with_our_grid(&self, files: &str, options: &[&str]) -> String {
        let command = format!("for file in {files}; do cmp -s {{}} $file && echo $file; done");
        words(&self.first_output(&command, options))
    }
}

fn example_program(name: &str) -> PathBuf {
    let path = cargo_bin!("day17").with_file_name("examples").join(name);
    assert!(path.exists(), "build it first: cargo build --examples");
    path
}

/// A solver that is right, unless its habits say otherwise.
fn solver(habits: &str) -> String {
    format!("'{}' {habits}", example_program("solver17").display())
}

/// A map of a real input's size.
fn input() -> String {
    fs::read_to_string("../../inputs/day17/sample.txt").unwrap()
}

fn other_input() -> String {
    input().replace('3', "4")
}

fn text_of(command: Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Every file in a folder, with its bytes. A large one has only its length, and a link its target.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let length = path.symlink_metadata().unwrap().len();
        if let Ok(target) = path.read_link() {
            files.insert(path, target.into_os_string().into_encoded_bytes());
        } else if path.is_dir() {
            files.extend(contents(&path));
        } else if length > 1_000_000 {
            files.insert(path, length.to_string().into_bytes());
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(report: &str, pieces: &[&str]) {
    // The report may break a long sentence into lines.
    for piece in pieces {
        assert!(words(report).contains(piece), "{piece:?} is not in:\n{report}");
    }
}
