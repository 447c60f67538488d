//! The answers to one input as far as they are known, and the times that they took.

use std::time::Duration;

use super::answers::Answer;
use crate::generate::Size;

#[derive(Default)]
pub struct Solved {
    /// `None` for a part that failed or was not run.
    pub answers: [Option<Answer>; 2],
    /// `None` for a day that does its own parsing, which then counts as solving.
    pub parsed: Option<Parsed>,
    pub solve_time: Duration,
    /// Each part's share of that, if it has a function of its own.
    pub part_times: [Option<Duration>; 2],
}

pub struct Parsed {
    pub size: Size,
    pub time: Duration,
}

impl Solved {
    /// Adds what one function gave: each answer with the number of its part.
    pub fn add(&mut self, answers: Vec<(usize, String)>, time: Duration) {
        self.solve_time += time;
        if let [(part, _)] = answers[..] {
            self.part_times[part - 1] = Some(time);
        }
        for (part, answer) in answers {
            self.answers[part - 1] = Some(Answer::Text(answer));
        }
    }

    pub fn answer(&self, part: usize) -> Option<&Answer> {
        self.answers[part - 1].as_ref()
    }

    pub fn has_an_answer(&self) -> bool {
        self.answers.iter().any(Option::is_some)
    }

    /// It is zero for a day that does its own parsing.
    pub fn parse_time(&self) -> Duration {
        self.parsed.as_ref().map_or(Duration::ZERO, |parsed| parsed.time)
    }
}
