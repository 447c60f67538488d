//! A solver whose setup is known: a grid goes in and a number comes out. Every try is remembered.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Result;
use common::Grid;

use crate::answers::Places;
use crate::finding::Reply;
use crate::form::Form;
use crate::output::Output;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::setup::Setup;
use crate::solver::{Ending, Run, Solver, Wait};

/// A part that has run out of time so often is asked no more, which keeps the wait to half a minute.
const MAX_TIME_OUTS: usize = 3;

pub struct Trial<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub solver: &'a mut dyn Solver,
    pub time_limit: Duration,
    pub form: Form,
    pub side: usize,
    places: Places,
    /// The user's input.
    pub input: Option<Case>,
    /// The tries on the grids that were asked about, and on whole files.
    pub tries: Vec<Try>,
    files: Vec<(Vec<u8>, Try)>,
    /// Whether a run had to be stopped. From then on, no run waits long for the other part.
    has_hung: bool,
}

/// One grid, and what the solver made of it.
#[derive(Clone)]
pub struct Try {
    pub case: Case,
    pub ending: Ending,
    pub took: Duration,
    pub replies: [Reply; 2],
    /// The line that each reply was read from.
    pub lines: [Option<String>; 2],
    /// Whether the right answer stood elsewhere in a list.
    is_in_list: [bool; 2],
    pub error_lines: Vec<String>,
}

impl Try {
    /// How the solver's number compares with the answer.
    pub fn compared(&self, part: Part) -> Option<Ordering> {
        self.replies[part].number().map(|got| got.cmp(&self.case.answers[part].into()))
    }

    pub fn is_right(&self, part: Part) -> bool {
        self.compared(part) == Some(Ordering::Equal)
    }

    /// A run that was cut short for the other part's sake is neither right nor a miss.
    pub fn is_miss(&self, part: Part) -> bool {
        !self.is_right(part) && !self.was_hurried(part)
    }

    fn was_hurried(&self, part: Part) -> bool {
        self.ending == Ending::CutShort && self.replies[part] == Reply::Stopped
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        puzzle: &'a dyn Puzzle,
        solver: &'a mut dyn Solver,
        time_limit: Duration,
        setup: &Setup,
        input: Option<Case>,
    ) -> Self {
        let (form, side, places) = (setup.form, setup.side, setup.places.clone());
        let has_hung = setup.runs.iter().any(|(_, run)| run.ending.was_stopped());
        let (tries, files) = (Vec::new(), Vec::new());
        let mut trial =
            Self { puzzle, solver, time_limit, form, side, places, input, tries, files, has_hung };
        trial.tries = setup.runs.iter().map(|(case, run)| trial.read(case, run)).collect();
        trial
    }

    /// Whether a grid has one of the answers to the user's input.
    pub fn tells(&self, case: &Case) -> bool {
        self.input.iter().any(|input| input.answers.iter().any(|it| case.answers.contains(it)))
    }

    /// Whether it leaves the user to pick the answer from a list. Once may be chance.
    pub fn prints_candidates(&self, part: Part) -> bool {
        self.tries.iter().filter(|seen| seen.is_in_list[part]).count() > 1
    }

    pub fn time_on_input(&self) -> Option<Duration> {
        let input = &self.input.as_ref()?.grid;
        let (_, seen) = self.files.iter().find(|(_, seen)| seen.case.grid == *input)?;
        (!seen.ending.was_stopped()).then_some(seen.took)
    }

    /// `None` if the grid is not fair, or the part has run out of time too often.
    pub fn ask(&mut self, part: Part, grid: &Grid, task: &str) -> Result<Option<Try>> {
        self.tries.retain(|it| it.case.grid != *grid || !it.was_hurried(part));
        if let Some(known) = self.tries.iter().find(|it| it.case.grid == *grid) {
            return Ok(Some(known.clone()));
        }
        let ran_out = |it: &&Try| it.is_miss(part) && it.replies[part] == Reply::Stopped;
        let is_patient = self.tries.iter().filter(ran_out).count() < MAX_TIME_OUTS;
        let Some(case) = self.puzzle.case(grid).filter(|_| is_patient) else { return Ok(None) };
        let new = self.run(part, &case, &self.form.save(grid), self.time_limit, task)?;
        self.tries.push(new.clone());
        Ok(Some(new))
    }

    /// Tries a `file` that holds the case.
    pub fn try_file(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        at_most: Duration,
    ) -> Result<Try> {
        let had_time = |seen: &Try| seen.took >= at_most || seen.replies[part] != Reply::Stopped;
        if let Some((_, seen)) = self.files.iter().find(|(it, seen)| it == file && had_time(seen)) {
            return Ok(seen.clone());
        }
        let task = format!("a grid of {0}x{0}", case.grid.width());
        let new = self.run(part, case, file, at_most, &task)?;
        self.files.push((file.to_vec(), new.clone()));
        Ok(new)
    }

    fn run(
        &mut self,
        part: Part,
        case: &Case,
        file: &[u8],
        at_most: Duration,
        task: &str,
    ) -> Result<Try> {
        let is_enough = |stdout: &str| {
            let output = Output::of_text(stdout, self.puzzle.answer_words());
            self.has_hung && self.places.read(&output, case, part).is_some()
        };
        let wait = Wait { task, at_most, at_least: self.time_limit / 20, is_enough: &is_enough };
        let run = self.solver.run(file, wait)?;
        self.has_hung |= run.ending.was_stopped();
        Ok(self.read(case, &run))
    }

    pub fn read(&self, case: &Case, run: &Run) -> Try {
        let output = Output::new(run, self.puzzle.answer_words());
        let numbers = Part::BOTH.map(|part| self.places.read(&output, case, part));
        let nothing = if run.ending.was_stopped() { Reply::Stopped } else { Reply::NoNumber };
        Try {
            case: case.clone(),
            ending: run.ending,
            took: run.took,
            replies: numbers.map(|it| it.and_then(|it| it.value).map_or(nothing, Reply::Number)),
            lines: numbers.map(|it| it.map(|it| output.line(it).to_owned())),
            is_in_list: Part::BOTH.map(|part| self.places.is_in_list(&output, case, part)),
            error_lines: run.error_lines().into_iter().map(String::from).collect(),
        }
    }
}
