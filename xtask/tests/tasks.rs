//! The tasks as developers run them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

fn xtask(args: &str) -> Command {
    Command::new(cargo_bin!("xtask")).args(args.split_whitespace())
}

fn all(folder: &Path) -> Command {
    xtask("all --inputs").arg(folder)
}

#[test]
fn the_samples_are_what_gen_prints() {
    for day in ["11", "17"] {
        let sample = fs::read_to_string(format!("../inputs/day{day}/sample.txt")).unwrap();
        xtask("gen").arg(day).assert().success().stdout_eq(sample);
    }
}

#[test]
fn gen_takes_a_size_and_a_seed() {
    let grid = |args| String::from_utf8(xtask(args).output().unwrap().stdout).unwrap();
    assert_eq!(grid("gen 17 --size 7x2").lines().map(str::len).collect::<Vec<_>>(), [7, 7]);
    assert_ne!(grid("gen 11 --seed 2"), grid("gen 11 --seed 3"));
    xtask("gen 17 --size 0x5").assert().code(2);
}

#[test]
fn all_carries_on_past_failures_and_then_exits_1() {
    let root = DirRoot::mutable_temp().unwrap();
    let folder = root.path().unwrap();
    all(folder).assert().code(1).stderr_eq("error: there are no inputs[..]\n");

    fs::create_dir(folder.join("day17")).unwrap();
    let save =
        |name: &str, bytes: &[u8]| fs::write(folder.join("day17").join(name), bytes).unwrap();
    let powershell =
        "\u{feff}Part 1: 2\r\nPart 2: none\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    save("c.txt", b"12");
    save("c.answers", &powershell.collect::<Vec<_>>());
    save("d.txt", b"12");
    all(folder).assert().success().stdout_eq("...\nTotal [..] 1 right, 1 unchecked\n...\n");

    save("a.txt", b"1x");
    save("b.txt", b"12");
    save("b.answers", b"Part 1: 3\nPart 2: none\n");
    all(folder).assert().code(1).stdout_eq("...\n17 [..] WRONG: part 1 should be 3\n...\n");

    let report: Value =
        serde_json::from_slice(&all(folder).arg("--json").output().unwrap().stdout).unwrap();
    let statuses = report["inputs"].as_array().unwrap().iter().map(|input| input["status"].clone());
    assert_eq!(statuses.collect::<Value>(), json!(["failed", "wrong", "right", "unchecked"]));
    assert_eq!(report["inputs"][1]["expected"], json!({ "part1": 3 }));
}

#[test]
fn all_refuses_a_damaged_shape_unless_it_has_answers() {
    let root = DirRoot::mutable_temp().unwrap();
    let folder = root.path().unwrap();
    fs::write(folder.join("row.txt"), "0000000000\n").unwrap();
    let run = || all(folder).arg("11").assert();
    run().code(1).stderr_eq("error: day11/row.txt: it is 10x1, [..]\n");
    fs::write(folder.join("row.answers"), "Part 1: 100\n").unwrap();
    run().success();
}

#[test]
fn all_takes_a_folder_of_one_days_inputs() {
    let folder = Path::new("../crates/day11/tests/cases");
    all(folder).arg("11").assert().success().stdout_eq("...\nTotal [..] 12 right\n...\n");
    all(folder).assert().code(1).stderr_eq("error: [..] name their day\n");
}
