//! All that the tester needs of a solver: a file goes in, and text comes out.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

/// A run that prints more is stopped.
pub const MAX_MEGABYTES: usize = 200;

/// So many lines are quoted from the end of standard output.
const LAST_LINES: usize = 5;
/// So many are quoted on each side of an error, or else from the end of the error output.
const AROUND: usize = 3;

pub trait Solver {
    fn run(&mut self, file: &[u8], wait: Wait) -> Result<Run>;

    /// How often it has run.
    fn runs(&self) -> usize;

    /// Tells the user something while the trial goes on.
    fn note(&self, message: &str);

    /// What to do about the command, if it gives no answer.
    fn advice(&self, _trouble: &Trouble) -> Option<String> {
        None
    }

    /// From now on, the test grids in its project are as the user saved them. Gives their names, or
    /// nothing if our grids were taking the place of none.
    fn put_back_test_grids(&mut self) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// How long to wait for a run.
#[derive(Clone, Copy)]
pub struct Wait<'a> {
    /// What the run is for, to show on a terminal.
    pub task: &'a str,
    pub at_most: Duration,
    /// After this time, the run is stopped as soon as its standard output `is_enough`.
    pub at_least: Duration,
    pub is_enough: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub took: Duration,
    pub stdout: String,
    pub stderr: String,
}

/// A run from which no answer could be read, for advice on the command.
pub struct Trouble<'a> {
    pub run: &'a Run,
    /// Whether nothing that it printed, on any grid, depended on the grid.
    pub ignores_grid: bool,
    /// Whether every part failed, by a crash or by running out of time.
    pub has_failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Clean,
    /// With its exit status, unless a signal ended it.
    Crashed(Option<i32>),
    TimedOut(Duration),
    /// It had printed enough, and was still running.
    CutShort,
    Flooded,
}

impl Ending {
    pub fn was_stopped(self) -> bool {
        !matches!(self, Self::Clean | Self::Crashed(_))
    }

    /// As after a segmentation fault. A shell reports a signal as 128 plus its number.
    pub fn is_by_signal(self) -> bool {
        matches!(self, Self::Crashed(None | Some(129..=159)))
    }
}

impl Run {
    /// A run that is still going, and has printed this.
    pub fn so_far(stdout: &str) -> Self {
        let (stdout, stderr) = (stdout.to_owned(), String::new());
        Self { ending: Ending::CutShort, took: Duration::ZERO, stdout, stderr }
    }

    /// The lines of its error output around the one that says why it crashed, or else the last few.
    pub fn error_lines(&self) -> Vec<&str> {
        around_why(&self.stderr).unwrap_or_else(|| last_lines(&self.stderr, AROUND))
    }

    /// Why it crashed, if it says that on standard output, as `cargo test` does.
    pub fn crash_in_output(&self) -> Vec<&str> {
        if !matches!(self.ending, Ending::Crashed(_)) {
            return Vec::new();
        }
        around_why(&self.stdout).unwrap_or_default()
    }

    /// The end of its standard output.
    pub fn last_lines(&self) -> Vec<&str> {
        last_lines(&self.stdout, LAST_LINES)
    }
}

fn says_why(line: &str) -> bool {
    const SIGNS: [&str; 6] = ["error", "exception", "panic", "fault", "not found", "no such"];
    // The frames of a backtrace are indented.
    let is_aside = line.starts_with([' ', '\t']) || line.starts_with("warning");
    !is_aside && SIGNS.iter().any(|sign| line.to_lowercase().contains(sign))
}

fn around_why(text: &str) -> Option<Vec<&str>> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let why = lines().position(says_why)?;
    Some(lines().take(why + AROUND + 1).skip(why.saturating_sub(AROUND)).collect())
}

fn last_lines(text: &str, count: usize) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty()).tail(count).collect()
}
