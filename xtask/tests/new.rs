//! Making days and finding them, in a workspace of the test's own. `.ci/new-day` also solves some.

use std::fs;
use std::path::PathBuf;

use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

struct Workspace(DirRoot);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(DirRoot::mutable_temp().unwrap());
        fs::create_dir(workspace.path("crates")).unwrap();
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().unwrap().join(name)
    }

    fn save(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A crate with no dependencies, which is quick to build.
    fn add_crate(&self, name: &str, main: &str) {
        self.save("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '3'\n");
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n");
        self.save(&format!("crates/{name}/Cargo.toml"), &manifest);
        self.save(&format!("crates/{name}/src/main.rs"), main);
    }

    fn xtask(&self, args: &str) -> Command {
        Command::new(cargo_bin!("xtask"))
            .env("CARGO_MANIFEST_DIR", self.path("xtask"))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .args(args.split_whitespace())
    }
}

#[test]
fn a_name_that_is_taken_is_refused_and_a_year_makes_another() {
    let workspace = Workspace::new();
    workspace.xtask("new 11").assert().success().stdout_eq("Made crates/day11 and [..]\n...");
    workspace.save("crates/day11/src/main.rs", "mine");
    let refusal = "error: crates/day11 exists already. [..] `cargo xtask new 11 --year YEAR`\n";
    workspace.xtask("new 11").assert().code(1).stderr_eq(refusal);

    workspace.xtask("new 11 --year 2023").assert().success();
    assert!(workspace.read("crates/day11-2023/Cargo.toml").contains("name = \"day11-2023\""));
    assert!(workspace.path("inputs/day11-2023").is_dir());
    assert_eq!(workspace.read("crates/day11/src/main.rs"), "mine");
}

#[test]
fn an_input_that_was_saved_first_is_kept() {
    let workspace = Workspace::new();
    workspace.save("inputs/day4/input.txt", "mine");
    workspace.xtask("new 04").assert().success();
    assert!(workspace.path("crates/day4/src/main.rs").is_file());
    assert_eq!(workspace.read("inputs/day4/input.txt"), "mine");
}

#[test]
fn a_day_or_year_that_has_no_puzzle_is_refused() {
    let workspace = Workspace::new();
    for args in ["new 0", "new 26", "new ../4", "new 4 --year 23"] {
        workspace.xtask(args).assert().code(2);
    }
    assert_eq!(workspace.path("crates").read_dir().unwrap().count(), 0);
}

#[test]
fn gen_and_bench_say_that_a_new_day_has_neither() {
    let workspace = Workspace::new();
    workspace.xtask("new 11 --year 2023").assert().success();
    let refused = |args| workspace.xtask(args).assert().failure();
    refused("gen 11-2023").stderr_eq("error: day11-2023 has no generator\n");
    refused("bench day11-2023").stderr_eq("error: that day has no benchmarks[..]\n");
    refused("gen 12").stderr_eq("error: [..] the days are 11-2023\n...");
}

#[test]
fn a_folder_without_a_day_and_a_day_without_inputs_get_notes() {
    let workspace = Workspace::new();
    workspace.xtask("new 4").assert().success();
    workspace.xtask("new 17").assert().success();
    workspace.save("inputs/day04/input.txt", "12");
    workspace.save("inputs/day17/input.txt", "12\n34\n");
    workspace.xtask("all").assert().success().stderr_eq(
        "note: no day claims the inputs in day04: [..]\n\
         note: day4 has no inputs: save them as inputs/day4/*.txt\n",
    );
}

#[test]
fn a_broken_day_fails_only_its_own_rows() {
    let workspace = Workspace::new();
    let days = [("day1", "not Rust"), ("day2", "fn main() {}"), ("day17", "")];
    for (name, main) in days {
        workspace.add_crate(name, main);
        workspace.save(&format!("inputs/{name}/input.txt"), "12");
    }
    workspace
        .xtask("all")
        .assert()
        .code(1)
        .stdout_eq("...\nTotal [..] 2 failed, 1 unchecked\n...")
        .stderr_eq(
            "...\n\
             error: day1/input.txt: the day does not compile\n\
             error: day2/input.txt: the day's program did not answer part 1\n",
        );
}

#[test]
fn a_day_whose_name_has_a_leading_zero_is_found() {
    let workspace = Workspace::new();
    workspace.add_crate("day04", "fn main() {}");
    workspace.save("inputs/day04/input.txt", "12");
    let was_run = "error: day04/input.txt: the day's program did not answer part 1\n";
    for args in ["all", "all 4", "all 04"] {
        workspace.xtask(args).assert().code(1).stderr_eq(was_run);
    }
    workspace.xtask("new 4").assert().code(1).stderr_eq("error: crates/day04 exists [..]\n");
}

#[test]
fn a_day_without_a_folder_of_inputs_does_not_take_loose_ones() {
    let workspace = Workspace::new();
    workspace.add_crate("day17", "");
    workspace.save("inputs/other.txt", "12");
    workspace.xtask("all 17").assert().code(1).stdout_eq("").stderr_eq(
        "note: day17 has no inputs: save them as inputs/day17/*.txt\n\
         error: there are no inputs: [..] holds no day17/*.txt\n",
    );
}
