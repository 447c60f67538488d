//! A day that solves no puzzle: its answers are the number of words, and the last paragraph.
//! With `IN_PARTS` set, it is another day, which has a function for each.

use std::fmt::Display;
use std::process::ExitCode;

use anyhow::{Result, ensure};

fn solve(input: &str) -> Result<(impl Display, &str)> {
    ensure!(!input.starts_with('!'), "cannot solve {input}");
    let last_paragraph = input.rsplit("\n\n").next().unwrap_or_default();
    Ok((input.split_whitespace().count(), last_paragraph))
}

fn words(input: &str) -> Result<impl Display> {
    Ok(solve(input)?.0)
}

fn last_paragraph(input: &str) -> Result<&str> {
    assert!(input.contains("\n\n"), "there is only one paragraph");
    Ok(solve(input)?.1)
}

fn main() -> ExitCode {
    if std::env::var_os("IN_PARTS").is_some() {
        return app::run_parts("day11-2023", "an\n\nexample\n", words, last_paragraph);
    }
    app::run_day(99, "one two\n\nthree\n", &solve)
}
