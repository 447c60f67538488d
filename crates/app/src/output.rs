//! Standard output, with colour where a terminal wants it.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use clap::builder::styling::Style;

pub type Out = BufWriter<AutoStream<StdoutLock<'static>>>;

/// Shows all that `write` writes. Unlike `print!`, it does not panic on a closed pipe or a full
/// disk.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    // `styled` decides on colour, so the stream has nothing to strip.
    let mut out = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout().lock()));
    write(&mut out).and_then(|()| out.flush()).context("cannot write to standard output")
}

/// `style` if standard output is a terminal that wants colour, and otherwise one that writes
/// nothing.
pub fn styled(style: Style) -> Style {
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never { Style::new() } else { style }
}

pub fn paint(style: Style, text: impl Display) -> String {
    let style = styled(style);
    format!("{style}{text}{style:#}")
}

/// The columns of standard output, if it is a terminal.
pub fn terminal_width() -> Option<usize> {
    console::Term::stdout().size_checked().map(|(_, columns)| columns.into())
}
