//! The simulator that the README links to. What it does is tested in `xtask/browser`.

use std::fs;
use std::path::Path;

use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

#[test]
fn the_committed_simulator_is_the_page_of_the_example() {
    let folder = DirRoot::mutable_temp().unwrap();
    let written = folder.path().unwrap().join("simulator.html");
    Command::new(cargo_bin!("day11"))
        .args(["--example", "--html"])
        .arg(&written)
        .assert()
        .success();
    let page = fs::read_to_string(written).unwrap();

    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/simulator.html");
    if std::env::var_os("SNAPSHOTS").is_some_and(|action| action == "overwrite") {
        fs::write(&committed, &page).unwrap();
    }
    // All the scripts are on one line, so a diff would be of no use.
    assert!(
        fs::read_to_string(committed).unwrap() == page,
        "docs/simulator.html is out of date: run this test again with SNAPSHOTS=overwrite"
    );
}
