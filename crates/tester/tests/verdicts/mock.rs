//! Putting a closure on trial.

use std::fs;
use std::time::Duration;

use crate::puzzle11::DAY_11;
use crate::puzzle17::DAY_17;
use anyhow::Result;
use app::SavedInput;
use common::Grid;
use itertools::Itertools;
use serde_json::Value;
use tester::{Ending, Limits, Part, Puzzle, Run, Solver, Wait, examine};
use tester17::Day17;

pub const SMALL_REAL_SIDE: usize = 40;
pub const HANGS: Ending = Ending::TimedOut(Duration::from_secs(10));
pub const CRASHES: Ending = Ending::Crashed(Some(1));

pub struct Tried {
    pub text: String,
    pub json: Value,
    pub notes: String,
    pub runs: usize,
    /// How long a real solver's hangs would have taken.
    pub waited: Duration,
}

struct Mock<'a> {
    solve: &'a dyn Fn(&[u8]) -> Run,
    runs: usize,
    waited: Duration,
    notes: std::cell::RefCell<String>,
}

impl Solver for Mock<'_> {
    fn run(&mut self, file: &[u8], wait: Wait) -> Result<Run> {
        self.runs += 1;
        let mut run = (self.solve)(file);
        if run.ending == HANGS {
            (run.ending, run.took) =
                if (wait.is_enough)(&run.stdout) && wait.at_least < wait.at_most {
                    (Ending::CutShort, wait.at_least)
                } else {
                    (Ending::TimedOut(wait.at_most), wait.at_most)
                };
            self.waited += run.took;
        }
        Ok(run)
    }

    fn runs(&self) -> usize {
        self.runs
    }

    fn note(&self, message: &str) {
        *self.notes.borrow_mut() += &format!("{message}\n");
    }
}

impl Tried {
    /// Such as "pass, wrong reverses".
    pub fn verdicts(&self) -> String {
        let parts = ["part1", "part2"].map(|key| &self.json["test"][key]);
        let mut parts = parts.into_iter().filter(|part| !part.is_null()).map(|part| {
            let words = [&part["verdict"]].into_iter().chain(part["mistakes"].as_array().unwrap());
            words.map(|word| word.as_str().unwrap()).join(" ")
        });
        parts.join(", ")
    }

    #[track_caller]
    pub fn is(&self, verdicts: &str) -> &Self {
        assert_eq!(self.verdicts(), verdicts, "\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words:?} is not in\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) -> &Self {
        let all = format!("{}{}{}", self.text, self.notes, self.json);
        assert!(!all.contains(words), "{words:?} is in\n{all}");
        self
    }
}

pub fn day11(input: Option<&str>, solve: impl Fn(&Grid) -> Run) -> Tried {
    trial(&DAY_11, input, &|file| solve(&grid_in(file)))
}

pub fn day17(input: Option<&str>, solve: impl Fn(&Grid) -> Run) -> Tried {
    trial(&DAY_17, input, &|file| solve(&grid_in(file)))
}

/// As if real inputs had [`SMALL_REAL_SIDE`], which is far quicker.
pub fn small_day17(solve: impl Fn(&Grid) -> Run) -> Tried {
    let puzzle = Day17 { real_side: SMALL_REAL_SIDE, ..DAY_17 };
    trial(&puzzle, None, &|file| solve(&grid_in(file)))
}

pub fn trial(puzzle: &dyn Puzzle, input: Option<&str>, solve: &dyn Fn(&[u8]) -> Run) -> Tried {
    trial_of_parts(puzzle, &Part::BOTH, input, solve)
}

pub fn trial_of_parts(
    puzzle: &dyn Puzzle,
    parts: &[Part],
    input: Option<&str>,
    solve: &dyn Fn(&[u8]) -> Run,
) -> Tried {
    let input = input.map(|text| SavedInput { grid: grid_in(text.as_bytes()), bytes: text.into() });
    let mut mock = Mock { solve, runs: 0, waited: Duration::ZERO, notes: Default::default() };
    let report = examine(puzzle, &mut mock, Limits::new(None), input.as_ref(), parts).unwrap();
    assert!(!report.text().contains("\x1b[2J"), "the report would clear the screen");
    let text = anstream::adapter::strip_str(&report.text()).to_string();
    Tried {
        text,
        json: report.json(),
        notes: mock.notes.take(),
        runs: mock.runs,
        waited: mock.waited,
    }
}

pub fn grid_in(file: &[u8]) -> Grid {
    str::from_utf8(file).unwrap().trim_start_matches('\u{feff}').parse().unwrap()
}

pub fn sample(day: u8) -> String {
    fs::read_to_string(format!("../../inputs/day{day}/sample.txt")).unwrap()
}

pub fn prints(stdout: impl AsRef<str>) -> Run {
    ends(Ending::Clean, stdout)
}

pub fn ends(ending: Ending, stdout: impl AsRef<str>) -> Run {
    Run { ending, ..Run::so_far(stdout.as_ref()) }
}

/// In a style, `A` and `B` are the answers, `W` is always wrong, and `C` is some counter.
pub fn styled(style: &str, grid: &Grid, [one, two]: [u64; 2]) -> String {
    let counter = grid.cells().iter().map(|&cell| 3 * u64::from(cell)).sum::<u64>() + 1000;
    let mut text = style.replace("<grid>", &grid.to_string());
    for (name, value) in [('A', one), ('B', two), ('W', 2 * one), ('C', counter)] {
        text = text.replace(&format!("<{name}>"), &value.to_string());
    }
    text
}
