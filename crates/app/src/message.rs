//! What a program says on standard error, and how it ends.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use common::sanitise;

/// The option whose value is at fault, as the context of an error that clap cannot see.
#[derive(Debug)]
pub struct WrongUsage(pub &'static str);

impl Display for WrongUsage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Turns the outcome of a program into its exit status, and reports an error.
pub fn exit(outcome: Result<ExitCode>) -> ExitCode {
    unless_closed(outcome).unwrap_or_else(|failure| {
        error(&format!("{failure:#}"));
        ExitCode::from(if failure.is::<WrongUsage>() { 2 } else { 1 })
    })
}

/// Takes a closed output pipe for success: the reader of `day11 --trace | head` has all it wants.
pub fn unless_closed(outcome: Result<ExitCode>) -> Result<ExitCode> {
    outcome.or_else(|error| match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(ExitCode::SUCCESS),
        _ => Err(error),
    })
}

pub fn note(message: &str) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", message);
}

pub fn error(message: &str) {
    tell(AnsiColor::Red.on_default().bold(), "error", message);
}

fn tell(style: Style, label: &str, message: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// A path as it was typed, safe to print.
pub fn shown(path: impl AsRef<Path>) -> String {
    sanitise(&path.as_ref().to_string_lossy())
}

/// "1 step" or "2 steps".
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
