//! All that the tester needs of a solver: a file goes in, and text comes out.

use std::time::Duration;

use anyhow::Result;

/// A run that prints more is stopped.
pub const MAX_MEGABYTES: usize = 200;

pub trait Solver {
    fn run(&mut self, file: &[u8], wait: Wait) -> Result<Run>;

    /// How often it has run.
    fn runs(&self) -> usize;

    /// Tells the user something while the trial goes on.
    fn note(&self, message: &str);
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
}

impl Run {
    /// The line of its error output that says why it crashed.
    pub fn why(&self) -> Option<&str> {
        const SIGNS: [&str; 6] = ["error", "exception", "panic", "fault", "not found", "no such"];
        // The frames of a backtrace are indented.
        let is_aside = |line: &str| line.starts_with([' ', '\t']) || line.starts_with("warning");
        let says_why = |line: &&str| SIGNS.iter().any(|sign| line.to_lowercase().contains(sign));
        self.stderr.lines().filter(|line| !is_aside(line)).find(says_why)
    }

    /// The few lines around that one, or else the last few.
    pub fn error_lines(&self) -> Vec<&str> {
        let (why, around) = (self.why(), 3);
        let lines: Vec<_> = self.stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        let middle = lines.iter().position(|&line| Some(line) == why).unwrap_or(lines.len());
        lines.into_iter().take(middle + around + 1).skip(middle.saturating_sub(around)).collect()
    }
}
