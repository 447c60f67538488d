//! A day that solves no puzzle: its answers are the number of words, and the last paragraph.

use std::fmt::Display;
use std::process::ExitCode;

use anyhow::{Result, ensure};

fn solve(input: &str) -> Result<(impl Display, &str)> {
    ensure!(!input.starts_with('!'), "cannot solve {input}");
    let last_paragraph = input.rsplit("\n\n").next().unwrap_or_default();
    Ok((input.split_whitespace().count(), last_paragraph))
}

fn main() -> ExitCode {
    app::run_day(99, "one two\n\nthree\n", &solve)
}
