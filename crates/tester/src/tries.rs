//! Running a solver on grid after grid, in the form that it takes, and knowing when to stop.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::grids::GENTLE;
use crate::process::Ending;
use crate::puzzle::{Case, Part, Puzzle};
use crate::solver::{FORMS, Run, Solver};

/// After so many runs that had to be stopped, more would only take time.
const MAX_STOPPED: usize = 10;

/// One grid, and what the solver made of it.
pub struct Try {
    pub case: Case,
    pub run: Run,
    /// What each suspect with one mistake gives, by part.
    pub suspected: [Vec<Option<u64>>; 2],
}

pub struct Tries<'a> {
    puzzle: &'a Puzzle,
    parts: &'a [Part],
    timeout: Duration,
    /// The least that a run has taken to end cleanly.
    quickest: Option<Duration>,
    stopped: usize,
    pub all: Vec<Try>,
}

impl<'a> Tries<'a> {
    pub fn new(puzzle: &'a Puzzle, parts: &'a [Part], timeout: Duration) -> Self {
        Self { puzzle, parts, timeout, quickest: None, stopped: 0, all: Vec::new() }
    }

    /// Leaves the solver with the form in which it does best, and keeps its try of the first case.
    pub fn find_form(&mut self, solver: &mut Solver, cases: &[Case]) -> Result<()> {
        let (mut best, mut hangs) = (None, 0);
        for form in FORMS {
            solver.form = form;
            // A final newline is what makes solvers hang, so both forms of that get their full
            // time.
            let timeout = if hangs < 2 { self.timeout } else { self.short_timeout() };
            let first = self.try_one(solver, &cases[0], timeout, "finding the form it reads")?;
            let is_perfect = Part::BOTH.iter().all(|&part| first.has_answer(part));
            let mut score = first.score();
            if is_perfect {
                score = usize::MAX;
            } else if first.run.ending.was_stopped() {
                hangs += 1;
            } else {
                let second = &cases[GENTLE / 2];
                score += self
                    .try_one(solver, second, self.short_timeout(), "finding the form it reads")?
                    .score();
            }
            if best.as_ref().is_none_or(|&(best, _, _)| score > best) {
                best = Some((score, form, first));
            }
            if is_perfect {
                break;
            }
        }
        let (_, form, first) = best.expect("there are forms");
        solver.form = form;
        self.stopped = usize::from(first.run.ending.was_stopped());
        self.all.push(first);
        Ok(())
    }

    /// Once a run has used its full time, later ones get less, and count only for what they print.
    pub fn run(&mut self, solver: &mut Solver, cases: &[Case], task: &str) -> Result<()> {
        for (index, case) in cases.iter().enumerate() {
            if self.stopped >= MAX_STOPPED {
                break;
            }
            let has_hung = self.all.iter().any(|one| one.run.ending.was_stopped());
            let timeout = if has_hung { self.short_timeout() } else { self.timeout };
            let next = self.try_one(
                solver,
                case,
                timeout,
                &format!("{task} {} of {}", index + 1, cases.len()),
            )?;
            let has_answered = self.parts.iter().all(|&part| next.has_answer(part));
            self.stopped += usize::from(next.run.ending.was_stopped() && !has_answered);
            self.all.push(next);
        }
        Ok(())
    }

    /// The time for a run that only adds evidence, so that running out of it accuses nobody.
    pub fn short_timeout(&self) -> Duration {
        (self.timeout / 10 + 3 * self.quickest.unwrap_or_default()).min(self.timeout)
    }

    fn try_one(
        &mut self,
        solver: &mut Solver,
        case: &Case,
        timeout: Duration,
        task: &str,
    ) -> Result<Try> {
        let started = Instant::now();
        let run = solver.run(&case.grid, timeout, task)?;
        if run.ending == Ending::Clean {
            self.quickest = Some(started.elapsed().min(self.quickest.unwrap_or(Duration::MAX)));
        }
        let suspected =
            |part| self.puzzle.suspects(part, 1).map(|one| (one.solve)(&case.grid)).collect();
        Ok(Try { case: case.clone(), run, suspected: Part::BOTH.map(suspected) })
    }
}

impl Try {
    fn has_answer(&self, part: Part) -> bool {
        self.run.numbers.contains(self.case.answers[part])
    }

    /// How well the solver seems to have read the grid. A known mistake's number is a good sign
    /// too.
    fn score(&self) -> usize {
        let numbers = &self.run.numbers;
        let part_score = |part: Part| {
            let is_suspected = self.suspected[part].iter().flatten().any(|&n| numbers.contains(n));
            if self.has_answer(part) { 4 } else { usize::from(is_suspected) }
        };
        let is_clean = self.run.ending == Ending::Clean;
        part_score(Part::One) + part_score(Part::Two) + 2 * usize::from(is_clean)
    }
}
