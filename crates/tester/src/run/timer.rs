//! When to stop a run that has not ended by itself.

use std::time::Duration;

use crate::lexer::is_row;
use crate::solver::{Ending, Wait};

/// This is short beside the seconds that a solver gets once it has started.
const LOOK_AT_BUILD_EVERY: Duration = Duration::from_millis(500);

pub struct Timer<'a> {
    wait: Wait<'a>,
    /// The time for a build, until the solver is seen to start.
    for_build: Option<Duration>,
    /// When the solver's own time began.
    started: Duration,
    next_look: Duration,
}

impl<'a> Timer<'a> {
    pub fn new(wait: Wait<'a>, for_build: Option<Duration>) -> Self {
        let next_look = if for_build.is_some() { LOOK_AT_BUILD_EVERY } else { wait.at_least };
        Self { wait, for_build, started: Duration::ZERO, next_look }
    }

    /// How the run ends, if it is to be stopped now. `printed` reads both streams so far.
    pub fn ending(
        &mut self,
        elapsed: Duration,
        printed: impl Fn() -> (String, String),
    ) -> Option<Ending> {
        let limit = self.for_build.unwrap_or(self.wait.at_most);
        if elapsed > self.started + limit {
            return Some(Ending::TimedOut(limit));
        }
        if elapsed <= self.next_look {
            return None;
        }

        let (stdout, stderr) = printed();
        let is_enough = (self.wait.is_enough)(&stdout);
        if self.for_build.is_none() {
            // Reading the output takes time, so it is done ever more seldom.
            self.next_look = elapsed.mul_f64(1.5);
            return is_enough.then_some(Ending::CutShort);
        }
        self.next_look = elapsed + LOOK_AT_BUILD_EVERY;
        if is_enough || has_started(&stdout, &stderr) {
            self.for_build = None;
            self.started = elapsed;
            self.next_look = elapsed + self.wait.at_least;
        }
        None
    }
}

/// Whether the output shows that any build is over, and that the solver itself is running.
pub fn has_started(stdout: &str, stderr: &str) -> bool {
    // Cargo names the program as it starts it. With `--verbose` it does so for the compiler too.
    let after_build = stderr.split_once("Finished ").map(|(_, rest)| rest);
    let cargo_is_done = after_build.is_some_and(|rest| rest.contains("Running `"));
    // No build prints a row of a grid. The dots of a progress bar have no digit among them.
    let is_of_grid = |line: &str| is_row(line) && line.contains(|c: char| c.is_ascii_digit());
    cargo_is_done || stdout.lines().any(is_of_grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_keeps_the_time_for_a_build_until_the_solver_shows_itself() {
        let seconds = Duration::from_secs;
        let cargo = "    Finished `dev` profile in 0.5s\n     Running `target/debug/mine`\n";
        let verbose = "   Compiling mine v0.1.0\n     Running `rustc --crate-name mine`\n";
        for (stdout, stderr, has_started) in [
            ("", "", false),
            ("[ 50%] Building CXX object mine.o\n............\n", "", false),
            ("", verbose, false),
            ("", cargo, true),
            ("Part 1: 102\n", "", true),
            ("2413432311323\n", "", true),
        ] {
            let is_enough = &|stdout: &str| stdout.contains("Part 1");
            let wait = Wait { task: "", at_most: seconds(10), at_least: seconds(10), is_enough };
            let mut timer = Timer::new(wait, Some(seconds(180)));
            let mut ending_at = |time| timer.ending(time, || (stdout.into(), stderr.into()));
            assert_eq!(ending_at(seconds(30)), None);
            assert_eq!(ending_at(seconds(39)), None);
            assert_eq!(ending_at(seconds(41)).is_some(), has_started, "{stdout}{stderr}");
            assert!(ending_at(seconds(181)).is_some());
        }
    }
}
