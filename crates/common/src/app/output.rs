//! Standard output: lines of text, or one JSON object, written as the results come.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use clap::builder::styling::Style;

use crate::Grid;

/// Takes both forms of each result and writes the one that was asked for.
pub struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    json: bool,
    /// Held back until there is a result, so that a failure leaves no half of an object.
    opening: String,
}

const FAILED: &str = "cannot write to standard output";

impl Output {
    pub fn new(json: bool, day: u8, grid: &Grid) -> Self {
        // `paint` decides on colour, so the stream has nothing to strip.
        let stream = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout().lock()));
        let (width, height) = (grid.width(), grid.height());
        Self {
            stream,
            json,
            opening: format!(r#"{{"day":{day},"width":{width},"height":{height}"#),
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// A line of the text form.
    pub fn line(&mut self, text: impl Display) -> Result<()> {
        if self.json { Ok(()) } else { writeln!(self.stream, "{text}").context(FAILED) }
    }

    /// A member of the JSON form. `value` must display as JSON.
    pub fn field(&mut self, key: &str, value: impl Display) -> Result<()> {
        self.json(format_args!(r#","{key}":{value}"#))
    }

    /// A piece of the JSON form, for a value that is too long to hold.
    pub fn json(&mut self, piece: impl Display) -> Result<()> {
        let opening = std::mem::take(&mut self.opening);
        if self.json { write!(self.stream, "{opening}{piece}").context(FAILED) } else { Ok(()) }
    }

    /// Shows the text so far, ahead of long work. Half a JSON object would be of no use.
    pub fn show_now(&mut self) -> Result<()> {
        if self.json { Ok(()) } else { self.stream.flush().context(FAILED) }
    }

    pub fn finish(mut self) -> Result<()> {
        self.json("}\n")?;
        self.stream.flush().context(FAILED)
    }
}

/// `text` in `style`, if standard output is a terminal that wants colour.
pub fn paint(style: Style, text: impl Display) -> impl Display {
    static COLOUR: LazyLock<bool> =
        LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    Written(
        move |f: &mut fmt::Formatter| {
            if *COLOUR { write!(f, "{style}{text}{style:#}") } else { text.fmt(f) }
        },
    )
}

/// "1 step" or "2 steps".
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// A JSON array that is written item by item, and never held whole.
pub fn json_list<I: Iterator<Item: Display>>(items: impl Fn() -> I) -> impl Display {
    Written(move |f: &mut fmt::Formatter| {
        f.write_str("[")?;
        for (index, item) in items().enumerate() {
            write!(f, "{}{item}", if index > 0 { "," } else { "" })?;
        }
        f.write_str("]")
    })
}

/// A JSON object that is written in the same way. Its keys need no escapes.
pub fn json_object<'a, I, V>(members: impl Fn() -> I) -> impl Display
where
    I: Iterator<Item = (&'a str, V)>,
    V: Display,
{
    Written(move |f: &mut fmt::Formatter| {
        f.write_str("{")?;
        for (index, (key, value)) in members().enumerate() {
            write!(f, r#"{}"{key}":{value}"#, if index > 0 { "," } else { "" })?;
        }
        f.write_str("}")
    })
}

/// A grid in JSON: one string of digits a row.
pub fn json_rows(grid: &Grid) -> serde_json::Value {
    grid.to_string().lines().collect()
}

/// Displays as whatever its function writes.
pub struct Written<F>(pub F);

impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Written<F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0(f)
    }
}
