//! A [`Solver`] that is a command for the system's shell.
//!
//! Before the trial, `start` chooses the `place` where the command runs: a `copy` of the user's
//! `project` with the files of its `listing`, the user's own folder, or that folder with the input
//! set aside. There, `search` learns which of the `grid_files` it reads, if any. The `runner` makes
//! every run of the `command`, as a `process` with a `timer`, while the `guard` watches over the
//! user's files. If the command gives no answer, `advice` says what to do about it.

mod advice;
mod command;
mod copy;
mod grid_files;
mod guard;
mod listing;
mod place;
mod process;
mod project;
mod runner;
mod search;
mod start;
mod temporary;
mod timer;

use std::path::{Path, PathBuf};

use anyhow::Result;
use app::{SavedInput, interrupt, note, set_aside};

use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solver::{Run, Solver, Trouble, Wait};
use grid_files::GridFiles;
use project::Project;
use runner::Runner;
use search::Delivery;
use timer::Timer;

pub struct Shell<'a> {
    puzzle: &'a dyn Puzzle,
    grid_files: GridFiles,
    runner: Runner,
    delivery: Delivery,
}

/// Undoes what a run with `--in-place` left behind if it was killed. This must come before the
/// user's `input` is read, since that file may still hold one of our grids.
pub fn put_back_after_kill(options: &Options, input: Option<&Path>) -> Result<()> {
    let project = Project::new(options)?;
    let mut paths: Vec<PathBuf> = project.files();
    paths.extend(project.reads);
    paths.extend(input.map(Path::to_owned));
    set_aside::put_back_after_kill(&paths)
}

impl<'a> Shell<'a> {
    /// Finds out how the command takes its grid, which takes a few runs. When this returns, the
    /// user's files are all in their places.
    pub fn new(puzzle: &'a dyn Puzzle, options: &Options) -> Result<Self> {
        let project = Project::new(options)?;
        note("the solver will run many times on other grids: it must not submit what it finds");
        interrupt::defer()?;
        let grid_files = GridFiles::new(puzzle, &project);
        let (runner, delivery) = start::start(puzzle, options, project, &grid_files)?;
        Ok(Self { puzzle, grid_files, runner, delivery })
    }

    /// What the user keeps in the file that the solver reads, unless that is an example. Ask before
    /// the first run of the trial, which may set the file aside.
    pub fn users_input(&self) -> Option<SavedInput> {
        let mut inputs = self.delivery.files.iter().filter_map(|path| SavedInput::of_file(path));
        inputs.find(|input| !grid_files::is_example(self.puzzle, &input.grid))
    }

    /// The file that the solver opens, if that holds another grid than the user's `input`. Ask
    /// before the first run of the trial.
    pub fn file_with_other_grid(&self, input: &SavedInput) -> Option<String> {
        if self.delivery.writes_over_file {
            return None;
        }
        let holds_other_grid = |path: &&PathBuf| {
            SavedInput::of_file(path).is_some_and(|saved| saved.grid != input.grid)
        };
        let path = self.delivery.files.iter().find(holds_other_grid)?;
        Some(self.runner.project.shown(path))
    }

    pub fn advice(&self, trouble: &Trouble) -> Option<String> {
        advice::choose(trouble, &self.runner, &self.grid_files, &self.delivery)
    }
}

impl Solver for Shell<'_> {
    fn run(&mut self, bytes: &[u8], wait: Wait) -> Result<Run> {
        for path in &self.delivery.files {
            self.runner.place.write(path, bytes)?;
        }
        let at_most = wait.at_most + self.runner.time_for_rebuilding();
        let timer = Timer::of_trial(Wait { at_most, ..wait });
        let mut run = self.runner.run(bytes, wait.task, timer)?;
        run.has_read_grid |= self.delivery.always_reads_grid;
        Ok(run)
    }

    fn runs(&self) -> usize {
        self.runner.runs
    }

    fn note(&self, message: &str) {
        self.runner.note(message);
    }
}
