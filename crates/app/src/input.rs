//! Choosing the input and reading it.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, StdinLock};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use common::{Grid, MAX_MEBIBYTES, Reading, bytes_of, decode, puzzle_text};
use same_file::Handle;

use crate::args::Args;
use crate::message::{note, shown};
use crate::set_aside;
use crate::slips::refuse_slips;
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
    pub fn load(args: &Args, day: u8, real_side: usize, example: &str) -> Result<Self> {
        let source = Source::choose(args, &format!("day{day}"));
        let grid = source.grid(&source.bytes(example)?, args, real_side)?;
        Ok(Self { grid, source })
    }
}

/// The user's own input, with its file as it is saved.
pub struct SavedInput {
    pub grid: Grid,
    pub bytes: Vec<u8>,
}

impl SavedInput {
    pub fn named(args: &Args, real_side: usize) -> Result<Option<Self>> {
        Source::named(args).map_or(Ok(None), |source| Self::read(source, args, real_side))
    }

    pub fn at_hand(args: &Args, day: u8, real_side: usize) -> Result<Option<Self>> {
        Self::read(Source::at_hand(args, &format!("day{day}")), args, real_side)
    }

    /// `None` unless the file holds a grid.
    pub fn of_file(path: &Path) -> Option<Self> {
        let bytes = Source::File(path.to_owned()).bytes("").ok()?;
        Some(Self { grid: Reading::from_reader(&bytes[..]).ok()?.grid, bytes })
    }

    fn read(source: Source, args: &Args, real_side: usize) -> Result<Option<Self>> {
        if matches!(source, Source::Example) {
            return Ok(None);
        }
        let bytes = source.bytes("")?;
        Ok(Some(Self { grid: source.grid(&bytes, args, real_side)?, bytes }))
    }
}

impl Source {
    /// `day` is the name of the day's crate, and so of its folder of inputs.
    pub(crate) fn choose(args: &Args, day: &str) -> Self {
        Self::named(args).unwrap_or_else(|| Self::at_hand(args, day).announce(args, day))
    }

    fn named(args: &Args) -> Option<Self> {
        match &args.input {
            Some(path) if path.as_os_str() == "-" => Some(Self::Stdin),
            Some(path) => Some(Self::File(path.clone())),
            None => args.example.then_some(Self::Example),
        }
    }

    /// Never a terminal or a pipe: nobody may be about to write to it.
    fn at_hand(args: &Args, day: &str) -> Self {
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

    fn announce(self, args: &Args, day: &str) -> Self {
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

    /// The input of a day that does its own parsing.
    pub(crate) fn text(&self, example: &str) -> Result<String> {
        let lacks_example = matches!(self, Self::Example) && example.trim().is_empty();
        ensure!(!lacks_example, "the worked example is empty: paste it into EXAMPLE in main.rs");
        puzzle_text(&decode(&self.bytes(example)?)).with_context(|| self.name())
    }

    fn bytes(&self, example: &str) -> Result<Vec<u8>> {
        let source: Result<Box<dyn Read>> = match self {
            Self::File(path) => open(path).map(|file| Box::new(file) as _),
            Self::Example => Ok(Box::new(example.as_bytes())),
            Self::Stdin => set_aside::refuse_our_grid_on_stdin()
                .map(|()| Box::new(open_stdin("the input")) as _),
        };
        source.and_then(|source| Ok(bytes_of(source, MAX_MEBIBYTES)?)).with_context(|| self.name())
    }

    fn grid(&self, bytes: &[u8], args: &Args, real_side: usize) -> Result<Grid> {
        let reading = Reading::from_text(&decode(bytes)).with_context(|| self.name())?;
        for remark in &reading.notes {
            note(&format!("{}: {remark}", self.name()));
        }
        if !args.any_shape
            && let Err(slip) = refuse_slips(&reading.grid, real_side)
        {
            bail!(
                "{}: {slip}. Save it again, or pass --any-shape to take it as it is",
                self.name()
            );
        }
        Ok(reading.grid)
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
    Ok(decode(&bytes_of(open(path)?, MAX_MEBIBYTES)?).into_owned())
}

pub fn open(path: &Path) -> Result<File> {
    set_aside::put_back_unless_in_use(path)?;
    ensure!(!path.is_dir(), "it is a folder: name the input file in it");
    File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => match path.read_link() {
            Ok(target) => anyhow!("it is a link to {}, which does not exist", shown(target)),
            Err(_) => anyhow!("there is no such file: check the path"),
        },
        _ => anyhow!("it cannot be opened: {error}"),
    })
}

/// On a terminal it asks for `what` it wants.
pub fn open_stdin(what: &str) -> StdinLock<'static> {
    if io::stdin().is_terminal() {
        note(&format!("paste {what}, then press Ctrl-D (on Windows, Ctrl-Z and Enter)"));
    }
    io::stdin().lock()
}

fn saved_input(day: &str) -> String {
    format!("inputs/{day}/input.txt")
}
