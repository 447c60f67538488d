//! A solver whose setup is known: a grid goes in and a number comes out.

use std::time::Duration;

use anyhow::Result;
use app::SavedInput;
use common::Grid;

use super::attempt::Attempt;
use super::first_runs::Setup;
use crate::finding::Reply;
use crate::lexer::has_number;
use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::report::Doubt;
use crate::secrets::{Quote, Secrets};
use crate::solver::{Ending, Run, Solver, Wait};

/// A part that has run out of time so often is asked no more. That keeps the wait short.
const MAX_TIME_OUTS: usize = 3;

pub struct Trial<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub solver: &'a mut dyn Solver,
    pub limits: Limits,
    pub setup: &'a Setup,
    pub input: Option<UsersInput>,
    /// Whether anything shows that the solver reads the grids that we give it.
    pub is_grid_read: bool,
    /// Why a part can be judged no further, from the first run that was unclear.
    pub doubts: [Option<Doubt>; 2],
    secrets: Secrets,
    /// The attempts on the first grids, the probes and the random grids.
    attempts: Vec<Attempt>,
    /// The attempts on larger grids and on the user's input.
    attempts_on_files: Vec<Attempt>,
    /// Whether a run had to be stopped. From then on, no run waits long for the other part.
    has_hung: bool,
}

/// The user's input.
#[derive(Clone)]
pub struct UsersInput {
    pub case: Case,
    pub file: Vec<u8>,
}

impl UsersInput {
    /// `None` if the input is not like the puzzle's.
    pub fn new(puzzle: &dyn Puzzle, saved: &SavedInput) -> Option<Self> {
        Some(Self { case: puzzle.case(&saved.grid)?, file: saved.bytes.clone() })
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        puzzle: &'a dyn Puzzle,
        solver: &'a mut dyn Solver,
        limits: Limits,
        setup: &'a Setup,
        input: Option<UsersInput>,
    ) -> Self {
        let own_input = input.iter().filter(|input| input.case.grid != puzzle.example());
        let users_answers = own_input.flat_map(|input| input.case.answers).collect();
        let is_grid_read = setup.reader.depend_on_grid;
        let mut trial = Self {
            puzzle,
            solver,
            limits,
            setup,
            input,
            is_grid_read,
            doubts: [None, None],
            secrets: Secrets::new(
                users_answers,
                puzzle.example_answers(),
                if is_grid_read { &setup.runs } else { &[] },
            ),
            attempts: Vec::new(),
            attempts_on_files: Vec::new(),
            has_hung: setup.runs.iter().any(|run| run.ending.was_stopped()),
        };
        for (case, run) in setup.cases.iter().zip(&setup.runs) {
            let attempt = trial.read(case, &setup.form.save(&case.grid), run);
            trial.note_doubts(&attempt);
            trial.attempts.push(attempt);
        }
        trial
    }

    pub fn quote(&self, lines: &[impl AsRef<str>]) -> Quote {
        Quote::new(lines, &self.secrets)
    }

    /// The attempts that the verdict rests on, the plainest grids first.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.attempts.iter()
    }

    pub fn attempt_on(&self, grid: &Grid) -> Option<&Attempt> {
        self.attempts().chain(&self.attempts_on_files).find(|it| it.case.grid == *grid)
    }

    /// The worked example is no secret, even if the user names it as their input.
    pub fn is_users(&self, grid: &Grid) -> bool {
        let is_input = self.input.as_ref().is_some_and(|input| input.case.grid == *grid);
        is_input && *grid != self.puzzle.example()
    }

    pub fn shares_an_answer_with_input(&self, case: &Case) -> bool {
        let Some(input) = &self.input else { return false };
        input.case.answers.iter().any(|answer| case.answers.contains(answer))
    }

    /// Tries a small grid, unless it has been tried. `None` if the grid is not fair, or if there is
    /// no point in asking about the part any more.
    pub fn ask(&mut self, part: Part, grid: &Grid, task: &str) -> Result<Option<Attempt>> {
        if let Some(known) = self.attempt_on(grid).filter(|known| !known.was_cut_short(part)) {
            return Ok(Some(known.clone()));
        }
        let time_outs = self.attempts().filter(|attempt| attempt.is_out_of_time(part)).count();
        if time_outs >= MAX_TIME_OUTS || self.doubts[part].is_some() {
            return Ok(None);
        }
        let Some(case) = self.puzzle.case(grid) else { return Ok(None) };
        let attempt = self.ask_once(part, &case, &self.setup.form.save(grid), task)?;
        self.note_doubts(&attempt);
        self.attempts.retain(|earlier| earlier.case.grid != *grid);
        self.attempts.push(attempt.clone());
        Ok(Some(attempt))
    }

    /// Tries a `file` that holds the case, unless it has been tried with enough time.
    pub fn ask_file(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        time: Duration,
    ) -> Result<Attempt> {
        let had_time = |known: &Attempt| known.took >= time || known.reply(part) != Reply::Stopped;
        let known = self.attempts_on_files.iter().find(|it| it.file == file && had_time(it));
        let attempt = match known {
            Some(known) => known.clone(),
            None => {
                let task = format!("a grid of {0}x{0}", case.grid.width());
                let attempt = self.run(part, case, file, time, &task)?;
                self.attempts_on_files.push(attempt.clone());
                attempt
            }
        };
        // The other part may have small grids still to come, which this run must not keep from it.
        self.note_doubt(&attempt, part);
        Ok(attempt)
    }

    /// Runs the solver, and does not remember it. So the other part is not judged on this grid.
    pub fn ask_once(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        task: &str,
    ) -> Result<Attempt> {
        self.run(part, case, file, self.limits.small_grid(), task)
    }

    pub fn read(&self, case: &Case, file: &[u8], run: &Run) -> Attempt {
        let mut readings = self.setup.reader.read(run, case);
        // On a grid that is unlike real ones, part 2 may happen first, and so be printed first.
        let first = readings[Part::One].as_ref().and_then(|reading| reading.value.number());
        let is_part_2 = first.is_some_and(|it| it.abs_diff(case.answers[Part::Two].into()) <= 1);
        if is_part_2 && self.setup.reader.share_a_shape() && self.puzzle.unlike_real(case).is_some()
        {
            readings.swap(0, 1);
        }
        Attempt::new(case, file, run, readings)
    }

    fn run(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        at_most: Duration,
        task: &str,
    ) -> Result<Attempt> {
        let is_enough = |stdout: &str| {
            self.has_hung && self.setup.reader.read(&Run::so_far(stdout), case)[part].is_some()
        };
        let at_least = self.limits.after_answering();
        let run = self.solver.run(file, Wait { task, at_most, at_least, is_enough: &is_enough })?;
        self.has_hung |= run.ending.was_stopped();
        Ok(self.read(case, file, &run))
    }

    fn note_doubts(&mut self, attempt: &Attempt) {
        for part in Part::BOTH {
            self.note_doubt(attempt, part);
        }
    }

    fn note_doubt(&mut self, attempt: &Attempt, part: Part) {
        let Some(reading) = &attempt.readings[part] else {
            if self.prints_answer_elsewhere(attempt, part) {
                self.doubts[part].get_or_insert(Doubt::NoAnswer);
            }
            return;
        };
        let Some((_, rival)) = reading.rivals.first() else { return };
        let mut lines = vec![&reading.line, rival];
        lines.dedup();
        if self.is_users(&attempt.case.grid) {
            lines.clear();
        }
        let quote = self.quote(&lines);
        self.doubts[part].get_or_insert(Doubt::TwoAnswers(quote));
    }

    /// A line with no name on it may only have changed its shape, as a long object does in Node.
    fn prints_answer_elsewhere(&self, attempt: &Attempt, part: Part) -> bool {
        let [stdout, _] = &*attempt.printed;
        self.setup.reader.is_unnamed(part)
            && attempt.ending == Ending::Clean
            && self.puzzle.unlike_real(&attempt.case).is_none()
            && has_number(stdout, &attempt.case.answers[part].to_string())
    }
}
