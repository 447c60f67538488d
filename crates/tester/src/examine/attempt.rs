//! One run on one grid, and what the solver made of it.

use std::cmp::Ordering;
use std::rc::Rc;
use std::time::Duration;

use crate::finding::Reply;
use crate::lexer::is_row;
use crate::part::Part;
use crate::puzzle::Case;
use crate::read::Reading;
use crate::solver::{Ending, Run};

/// So much of each stream is kept for its grids. That is over 3000 steps of a real input.
const BYTES_KEPT: usize = 1_000_000;

#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    /// The bytes that the solver was given.
    pub file: Vec<u8>,
    pub ending: Ending,
    pub took: Duration,
    pub readings: [Option<Reading>; 2],
    /// What it said of its crash, or else the end of its output.
    pub last_lines: Vec<String>,
    /// The start of its standard output, and of its standard error.
    pub printed: Rc<[String; 2]>,
}

impl Attempt {
    pub fn new(case: &Case, file: &[u8], run: &Run, readings: [Option<Reading>; 2]) -> Self {
        let mut last_lines = match run.ending {
            Ending::Crashed(_) => [run.crash_in_output(), run.error_lines()].concat(),
            _ if run.stdout.is_empty() => run.error_lines(),
            _ => run.last_lines(),
        };
        last_lines.retain(|line| !is_row(line));
        Self {
            case: case.clone(),
            file: file.to_vec(),
            ending: run.ending,
            took: run.took,
            readings,
            last_lines: last_lines.into_iter().map(String::from).collect(),
            printed: Rc::new(start_of_streams(run)),
        }
    }

    pub fn reply(&self, part: Part) -> Reply {
        match &self.readings[part] {
            Some(reading) => reading.value,
            None if self.ending.was_stopped() => Reply::Stopped,
            None => Reply::NoNumber,
        }
    }

    /// How the solver's number compares with the answer.
    pub fn compared(&self, part: Part) -> Option<Ordering> {
        let answer = i128::from(self.case.answers[part]);
        self.reply(part).number().map(|number| number.cmp(&answer))
    }

    pub fn is_right(&self, part: Part) -> bool {
        self.compared(part) == Some(Ordering::Equal)
    }

    /// A run that was cut short is neither right nor a miss, since it did not have all its time.
    pub fn is_miss(&self, part: Part) -> bool {
        !self.is_right(part) && !self.was_cut_short(part)
    }

    pub fn is_out_of_time(&self, part: Part) -> bool {
        self.reply(part) == Reply::Stopped && !self.was_cut_short(part)
    }

    pub fn has_crashed_before(&self, part: Part) -> bool {
        self.readings[part].is_none() && matches!(self.ending, Ending::Crashed(_))
    }

    pub fn was_cut_short(&self, part: Part) -> bool {
        self.ending == Ending::CutShort && self.reply(part) == Reply::Stopped
    }
}

/// A line that the limit cuts in two is left out.
pub fn start_of_streams(run: &Run) -> [String; 2] {
    [&run.stdout, &run.stderr].map(|text| {
        if text.len() <= BYTES_KEPT {
            return text.clone();
        }
        let last_break = text.as_bytes()[..BYTES_KEPT].iter().rposition(|&byte| byte == b'\n');
        text[..last_break.unwrap_or(0)].to_owned()
    })
}
