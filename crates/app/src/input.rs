//! Choosing the input and reading it.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use common::{Grid, Reading, text_of};
use same_file::Handle;

use crate::args::Args;
use crate::message::{note, shown};
use crate::squareness::suspicion;
use crate::stdin;

/// The grid to solve, and where it came from.
pub struct Input {
    pub grid: Grid,
    pub(crate) source: Source,
}

pub(crate) enum Source {
    File(PathBuf),
    Stdin,
    Example,
}

impl Input {
    /// Reads the input that `args` name, or else the first that is at hand.
    pub fn load(args: &Args, day: u8, example: &str) -> Result<Self> {
        let source =
            Source::named(args).unwrap_or_else(|| Source::at_hand(args, day).announce(args, day));
        Self::read(source, example)
    }

    /// The same, but nothing in place of the worked example.
    pub fn users_own(args: &Args, day: u8) -> Result<Option<Self>> {
        match Source::named(args).unwrap_or_else(|| Source::at_hand(args, day)) {
            Source::Example => Ok(None),
            source => Self::read(source, "").map(Some),
        }
    }

    fn read(source: Source, example: &str) -> Result<Self> {
        let reading = source.read(example).with_context(|| source.name())?;
        for remark in reading.notes.iter().chain(&suspicion(&reading.grid)) {
            note(&format!("{}: {remark}", source.name()));
        }
        Ok(Self { grid: reading.grid, source })
    }
}

impl Source {
    fn named(args: &Args) -> Option<Self> {
        match &args.input {
            Some(path) if path.as_os_str() == "-" => Some(Self::Stdin),
            Some(path) => Some(Self::File(path.clone())),
            None => args.example.then_some(Self::Example),
        }
    }

    /// Never a terminal or a pipe: nobody may be about to write to it.
    fn at_hand(args: &Args, day: u8) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let mut candidates = here.ancestors().map(|folder| folder.join(saved_input(day)));
        if !args.stdin_is_taken && stdin::is_filled_file() {
            Self::Stdin
        } else if let Some(path) = candidates.find(|path| path.symlink_metadata().is_ok()) {
            Self::File(path.strip_prefix(&here).unwrap_or(&path).to_owned())
        } else {
            Self::Example
        }
    }

    fn announce(self, args: &Args, day: u8) -> Self {
        let how = match self {
            Self::Example => format!("for your own, save it as {} or pass", saved_input(day)),
            _ => "for another, pass".to_owned(),
        };
        note(&format!("solving {}; {how} its path", self.name()));
        if !args.stdin_is_taken && stdin::is_pipe() {
            note("standard input is a pipe and was not read; pass - to read it");
        }
        self
    }

    fn read(&self, example: &str) -> Result<Reading> {
        match self {
            Self::File(path) => Ok(Reading::from_text(&read_text(path)?)?),
            Self::Example => Ok(Reading::from_text(example)?),
            Self::Stdin => Ok(Reading::from_text(&read_stdin("the grid")?)?),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => shown(path),
            Self::Stdin => "standard input".to_owned(),
            Self::Example => "the worked example".to_owned(),
        }
    }

    /// Whether `other`, a regular file, is this input under any name.
    pub(crate) fn is_file(&self, other: &Path) -> bool {
        let own = match self {
            Self::File(path) if path.is_file() => Handle::from_path(path),
            Self::Stdin => Handle::stdin(),
            _ => return false,
        };
        own.is_ok_and(|own| Handle::from_path(other).is_ok_and(|other| own == other))
    }
}

/// Reads a file in any encoding that a grid may have. An error does not name the file.
pub fn read_text(path: &Path) -> Result<String> {
    ensure!(!path.is_dir(), "it is a folder: name the input file in it");
    let file = File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => match path.read_link() {
            Ok(target) => anyhow!("it is a link to {}, which does not exist", shown(target)),
            Err(_) => anyhow!("there is no such file: check the path"),
        },
        _ => anyhow!("it cannot be opened: {error}"),
    })?;
    Ok(text_of(file)?)
}

/// The same for standard input. On a terminal it asks for `what` it wants.
pub fn read_stdin(what: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        note(&format!("paste {what}, then press Ctrl-D (on Windows, Ctrl-Z and Enter)"));
    }
    Ok(text_of(io::stdin().lock())?)
}

fn saved_input(day: u8) -> String {
    format!("inputs/day{day}/input.txt")
}
