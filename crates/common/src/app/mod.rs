//! What the binaries share: arguments, input, output, progress, the page shell and exit statuses.

mod args;
mod input;
mod output;
mod page;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};

pub use crate::sanitise::sanitise;
pub use args::{Args, command, flag, option, parse};
pub use input::{Input, read_text};
pub use output::{Output, Written, count, json_list, json_object, json_rows, paint};
pub use page::{Page, PageFile};
pub use progress::Progress;

/// Turns the outcome of a program into its exit status, and reports an error.
pub fn exit(outcome: Result<ExitCode>) -> ExitCode {
    unless_closed(outcome).unwrap_or_else(|failure| {
        error(&format!("{failure:#}"));
        ExitCode::FAILURE
    })
}

/// Takes a closed output pipe for success: the reader of `day11 --trace | head` has all it wants.
pub fn unless_closed(outcome: Result<ExitCode>) -> Result<ExitCode> {
    outcome.or_else(|error| match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(ExitCode::SUCCESS),
        _ => Err(error),
    })
}

/// Tells the user something on standard error.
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
