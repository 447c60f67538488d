//! A solver whose setup is known: a grid goes in and a number comes out. Every try is remembered.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Result;
use app::SavedInput;
use common::Grid;

use super::first_runs::Setup;
use crate::finding::Reply;
use crate::form::Form;
use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle, Steps};
use crate::read::{Layout, Reading};
use crate::solver::{Ending, Run, Solver, Wait};

/// A part that has run out of time so often is asked no more, which keeps the wait to half a minute.
const MAX_TIME_OUTS: usize = 3;

pub struct Trial<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub solver: &'a mut dyn Solver,
    pub limits: Limits,
    pub form: Form,
    /// The side of the grids on which it is judged.
    pub side: usize,
    pub input: Option<Input>,
    layout: &'a Layout,
    /// The tries on the first grids, the probes and the random grids.
    tries: Vec<Try>,
    /// The tries on larger grids and on the user's input, each with its file.
    tries_on_files: Vec<(Vec<u8>, Try)>,
    /// Whether a run had to be stopped. From then on, no run waits long for the other part.
    has_hung: bool,
}

/// The user's input.
#[derive(Clone)]
pub struct Input {
    pub case: Case,
    pub file: Vec<u8>,
}

/// One grid, and what the solver made of it.
#[derive(Clone)]
pub struct Try {
    pub case: Case,
    pub ending: Ending,
    pub took: Duration,
    pub readings: [Option<Reading>; 2],
    pub has_printed: bool,
    /// What it said of its crash.
    pub error_lines: Vec<String>,
    /// What the grids that it printed show. They are read only if it missed an answer.
    pub steps: Option<Steps>,
}

impl Input {
    /// `None` if the input is not like the puzzle's.
    pub fn new(puzzle: &dyn Puzzle, saved: &SavedInput) -> Option<Self> {
        Some(Self { case: puzzle.case(&saved.grid)?, file: saved.bytes.clone() })
    }
}

impl Try {
    pub fn reply(&self, part: Part) -> Reply {
        match &self.readings[part] {
            Some(Reading { value: Some(number), .. }) => Reply::Number(*number),
            None if self.ending.was_stopped() => Reply::Stopped,
            _ => Reply::NoNumber,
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

    fn was_cut_short(&self, part: Part) -> bool {
        self.ending == Ending::CutShort && self.reply(part) == Reply::Stopped
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        puzzle: &'a dyn Puzzle,
        solver: &'a mut dyn Solver,
        limits: Limits,
        setup: &'a Setup,
        input: Option<Input>,
    ) -> Self {
        let mut trial = Self {
            puzzle,
            solver,
            limits,
            form: setup.form,
            side: setup.side,
            input,
            layout: &setup.layout,
            tries: Vec::new(),
            tries_on_files: Vec::new(),
            has_hung: setup.runs.iter().any(|run| run.ending.was_stopped()),
        };
        for (case, run) in setup.cases.iter().zip(&setup.runs) {
            let seen = trial.read(case, run);
            trial.tries.push(seen);
        }
        trial
    }

    /// The tries that the verdict rests on, the plainest grids first.
    pub fn tries(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter()
    }

    pub fn try_on(&self, grid: &Grid) -> Option<&Try> {
        self.tries().find(|seen| seen.case.grid == *grid)
    }

    /// The first try in which two different numbers could each be the part's answer.
    pub fn with_two_answers(&self, part: Part) -> Option<&Try> {
        let mut all = self.tries().chain(self.tries_on_files.iter().map(|(_, seen)| seen));
        all.find(|seen| seen.readings[part].as_ref().is_some_and(|it| it.rival_line.is_some()))
    }

    /// Whether it has printed the answer to the user's input for every grid, as a solver does that
    /// opens that input by a path of its own.
    pub fn always_answers_for_input(&self, part: Part) -> bool {
        let Some(input) = &self.input else { return false };
        let answer = Reply::Number(input.case.answers[part].into());
        self.tries().all(|seen| seen.reply(part) == answer)
    }

    /// Whether a grid has one of the answers to the user's input.
    pub fn shares_an_answer_with_input(&self, case: &Case) -> bool {
        let Some(input) = &self.input else { return false };
        input.case.answers.iter().any(|answer| case.answers.contains(answer))
    }

    pub fn time_when_right_on_input(&self) -> Option<Duration> {
        let input = self.input.as_ref()?;
        let (_, seen) = self.tries_on_files.iter().find(|(file, _)| *file == input.file)?;
        let is_right = Part::BOTH.iter().any(|&part| seen.is_right(part));
        if is_right && !seen.ending.was_stopped() { Some(seen.took) } else { None }
    }

    /// Tries a small grid, unless it has been tried. `None` if the grid is not fair, or if the part
    /// has run out of time too often.
    pub fn ask(&mut self, part: Part, grid: &Grid, task: &str) -> Result<Option<Try>> {
        if let Some(known) = self.try_on(grid).filter(|known| !known.was_cut_short(part)) {
            return Ok(Some(known.clone()));
        }
        if self.tries().filter(|seen| seen.is_out_of_time(part)).count() >= MAX_TIME_OUTS {
            return Ok(None);
        }
        let Some(case) = self.puzzle.case(grid) else { return Ok(None) };
        let seen = self.try_once(part, &case, task)?;
        self.tries.retain(|earlier| earlier.case.grid != *grid);
        self.tries.push(seen.clone());
        Ok(Some(seen))
    }

    /// Runs the solver, and does not remember it. So the other part is not judged on this grid.
    pub fn try_once(&mut self, part: Part, case: &Case, task: &str) -> Result<Try> {
        self.run(part, case, &self.form.save(&case.grid), self.limits.small_grid(), task)
    }

    /// Tries a `file` that holds the case, unless it has been tried with enough time.
    pub fn try_file(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        time: Duration,
    ) -> Result<Try> {
        for (known_file, known) in &self.tries_on_files {
            let had_time = known.took >= time || known.reply(part) != Reply::Stopped;
            if known_file == file && had_time {
                return Ok(known.clone());
            }
        }
        let seen = self.try_file_once(part, case, file, time)?;
        self.tries_on_files.push((file.to_vec(), seen.clone()));
        Ok(seen)
    }

    /// Runs the solver on a `file` that holds the case, and does not remember it.
    pub fn try_file_once(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        time: Duration,
    ) -> Result<Try> {
        self.run(part, case, file, time, &format!("a grid of {0}x{0}", case.grid.width()))
    }

    pub fn read(&self, case: &Case, run: &Run) -> Try {
        let mut seen = Try {
            case: case.clone(),
            ending: run.ending,
            took: run.took,
            readings: self.layout.read(run, case),
            has_printed: !run.stdout.is_empty(),
            error_lines: run.error_lines().into_iter().map(String::from).collect(),
            steps: None,
        };
        if !Part::BOTH.iter().all(|&part| seen.is_right(part)) {
            // A solver that ignores our grid may have begun from the user's.
            let mut starts = vec![case.grid.clone()];
            starts.extend(self.input.iter().map(|input| input.case.grid.clone()));
            seen.steps = self.puzzle.check_steps(&run.stdout, &starts);
        }
        seen
    }

    fn run(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        time: Duration,
        task: &str,
    ) -> Result<Try> {
        let has_answered = |stdout: &str| {
            self.has_hung && self.layout.read(&Run::so_far(stdout), case)[part].is_some()
        };
        let at_least = self.limits.after_answering();
        let run = self
            .solver
            .run(file, Wait { task, at_most: time, at_least, is_enough: &has_answered })?;
        self.has_hung |= run.ending.was_stopped();
        Ok(self.read(case, &run))
    }
}
