//! `cargo xtask new`: makes a day's crate from `xtask/template`, and a folder for its inputs.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::name::DayName;
use crate::workspace;

const MANIFEST: &str = include_str!("../template/manifest.toml");
const MAIN: &str = include_str!("../template/main.rs");

pub fn run(day: DayName) -> Result<()> {
    let root = workspace::root();
    let folder = root.join(format!("crates/{day}"));
    if let Some(taken) = workspace::days()?.into_iter().find(|other| other.is_same_puzzle(day)) {
        bail!(
            "crates/{taken} exists already. For another year's puzzle, \
             run `cargo xtask new {} --year YEAR`",
            day.number
        );
    }
    // The user may have saved an input there already.
    fs::create_dir_all(root.join(format!("inputs/{day}")))
        .with_context(|| format!("cannot make inputs/{day}"))?;
    write_crate(&folder, day).with_context(|| format!("cannot make crates/{day}"))?;

    let short = day.short();
    app::print(|out| {
        writeln!(
            out,
            "Made crates/{day} and inputs/{day}. Now:\n\
             1. In crates/{day}/src/main.rs, paste the example, and put its answers in the tests.\n\
             2. Write part1 and part2 there, and try them with `cargo test -p {day}`.\n\
             3. Save your input as inputs/{day}/input.txt, and run `cargo run -p {day}`.\n\
             4. Record the answers with `cargo run -p {day} > inputs/{day}/input.answers`.\n   \
             From then on, `cargo xtask all {short}` checks them."
        )
    })
}

fn write_crate(folder: &Path, day: DayName) -> io::Result<()> {
    // This fails if the folder exists, so nothing below can overwrite a file.
    fs::create_dir(folder)?;
    fs::write(folder.join("Cargo.toml"), MANIFEST.replace("NAME", &day.to_string()))?;
    fs::create_dir(folder.join("src"))?;
    fs::write(folder.join("src/main.rs"), MAIN)
}
