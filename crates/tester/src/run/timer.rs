//! When to stop a run that has not ended by itself.

use std::time::Duration;

use crate::read::Output;
use crate::solver::{Ending, Wait};

/// The signs that a solver has started are looked for in so many of the last bytes. That is a
/// screenful, which can be read ten times a second at no cost.
const RECENT_BYTES: usize = 4000;
/// This is short beside the seconds that a solver gets once it has started.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// No build prints a line with so many digits and no letter, and a row of a grid has them.
const ROW_DIGITS: usize = 5;

pub enum Timer<'a> {
    /// For a run of the trial, which ends early once it has printed enough.
    Trial { wait: Wait<'a>, next_look: Duration },
    /// For a run that may build first. It loses the time for that once the solver is seen to start.
    Search { deadline: Duration, once_started: Duration, next_look: Duration },
}

impl<'a> Timer<'a> {
    pub fn of_trial(wait: Wait<'a>) -> Self {
        Self::Trial { next_look: wait.at_least, wait }
    }

    pub fn of_search(at_most: Duration, once_started: Duration) -> Self {
        Self::Search { deadline: at_most, once_started, next_look: LOOK_EVERY }
    }

    /// How the run ends, if it is to be stopped now.
    pub fn ending(&mut self, elapsed: Duration, stdout: &[u8], stderr: &[u8]) -> Option<Ending> {
        match self {
            Self::Trial { wait, next_look } => {
                if elapsed > wait.at_most {
                    return Some(Ending::TimedOut(wait.at_most));
                }
                if elapsed > *next_look {
                    if (wait.is_enough)(&String::from_utf8_lossy(stdout)) {
                        return Some(Ending::CutShort);
                    }
                    // Reading the output takes time, so it is done ever more seldom.
                    *next_look = elapsed.mul_f64(1.5);
                }
            }
            Self::Search { deadline, once_started, next_look } => {
                if elapsed > *deadline {
                    return Some(Ending::TimedOut(*deadline));
                }
                if elapsed > *next_look {
                    *next_look = elapsed + LOOK_EVERY;
                    if has_started(stdout, stderr) {
                        *deadline = (elapsed + *once_started).min(*deadline);
                        *next_look = Duration::MAX;
                    }
                }
            }
        }
        None
    }
}

/// Whether the output shows that any build is over, and that the solver itself is running.
pub fn has_started(stdout: &[u8], stderr: &[u8]) -> bool {
    let (stdout, stderr) = (recent(stdout), recent(stderr));
    let is_row = |line: &str| {
        !line.contains(char::is_alphabetic) && line.matches(char::is_numeric).count() >= ROW_DIGITS
    };
    // Cargo names the program as it starts it. With `--verbose` it does so for the compiler too.
    let last_remark = stderr.lines().last().unwrap_or_default().trim_start();
    let cargo_is_done = last_remark.starts_with("Running `") && stderr.contains("Finished ");
    cargo_is_done || stdout.lines().any(is_row) || Output::has_result(&stdout, &["answer"])
}

fn recent(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(RECENT_BYTES)..]).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_keeps_the_time_for_a_build_until_the_solver_shows_itself() {
        let cargo = "    Finished `dev` profile in 0.5s\n     Running `target/debug/mine`\n";
        for (stdout, stderr, is_stopped) in [
            ("", "", false),
            ("[ 50%] Building CXX object mine.o\n", "", false),
            ("", "   Compiling mine v0.1.0\n     Running `rustc --crate-name mine`\n", false),
            ("", cargo, true),
            ("Part 1: 102\n", "", true),
            ("[1, 9, 9, 9, 1]\n", "", true),
        ] {
            let seconds = Duration::from_secs;
            let mut timer = Timer::of_search(seconds(180), seconds(15));
            let mut ending_at = |time| timer.ending(time, stdout.as_bytes(), stderr.as_bytes());
            assert_eq!(ending_at(seconds(30)), None);
            assert_eq!(ending_at(seconds(44)), None);
            assert_eq!(ending_at(seconds(46)).is_some(), is_stopped, "{stdout}{stderr}");
            assert!(ending_at(seconds(181)).is_some());
        }
    }
}
