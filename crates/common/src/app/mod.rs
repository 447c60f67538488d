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
pub use args::{Args, command, flag, option, parse, usage_error};
pub use input::{Input, read_file};
pub use output::{Output, count, json_list, json_rows, paint};
pub use page::{Page, PageFile};
pub use progress::Progress;

/// Turns the outcome of a program into its exit status, and reports an error.
pub fn exit(outcome: Result<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        // The reader of `day11 --trace | head` has all that it wants.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(AnsiColor::Red.on_default().bold(), "error", &format!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// Tells the user something on standard error.
pub fn note(message: &str) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", message);
}

fn tell(style: Style, label: &str, message: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
