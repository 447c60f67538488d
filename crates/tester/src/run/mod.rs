//! A [`Solver`] that is a command for the system's shell.
//!
//! The command runs in one `place`: a `copy` of the user's `project` with the files of its
//! `listing`, or on request the user's own folder. Each grid goes to its standard input, to the
//! file of `{}`, and to the project's `grid_files`. The `runner` makes every run of the `command`,
//! as a `process` with a `timer` and an `environment` that keeps it off the `network`, while the
//! `guard` watches over the user's files. If no answer comes, `advice` says what to type next.

mod advice;
mod command;
mod copy;
mod environment;
mod grid_files;
mod guard;
mod listing;
mod network;
mod place;
mod process;
mod project;
mod runner;
mod self_check;
mod temporary;
mod timer;
mod users_input;

use anyhow::Result;
use app::{Args, SavedInput, set_aside};
use itertools::Itertools;

use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run, Solver, Trouble, Wait};
use grid_files::GridFiles;
use listing::Listing;
use project::Project;
use runner::Runner;

pub struct Shell<'a> {
    puzzle: &'a dyn Puzzle,
    args: &'a Args,
    files: GridFiles,
    runner: Runner,
    /// Whether it is still open if the command needs its test grids as they are.
    may_check_itself: bool,
}

impl<'a> Shell<'a> {
    /// This looks at the project, and runs nothing yet.
    pub fn new(puzzle: &'a dyn Puzzle, args: &'a Args, options: &Options) -> Result<Self> {
        let project = Project::new(options)?;
        let mut listing = Listing::new(&project);
        // After a trial in place was killed, a file of the user's still holds one of our grids.
        if set_aside::put_back_after_kill(&listing.files_within_reach(&project))? {
            listing = Listing::new(&project);
        }
        let files = GridFiles::new(puzzle, &project, &listing, args.input.as_deref());
        let is_file_chosen = options.in_place || options.reads.is_some();
        let runner = Runner::new(project, listing, &files, options)?;
        let may_check_itself = !is_file_chosen && !runner.place.replaced_test_grids().is_empty();
        Ok(Self { puzzle, args, files, runner, may_check_itself })
    }

    /// The input that the user names, or else the one in their project, or else the one at hand.
    /// Ask before the first run, which may set its file aside.
    pub fn users_input(&self) -> Result<Option<SavedInput>> {
        users_input::choose(self.puzzle, self.args, &self.runner.project, &self.files)
    }
}

impl Solver for Shell<'_> {
    fn advice(&self, trouble: &Trouble) -> Option<String> {
        advice::choose(trouble, self.puzzle, &self.runner, &self.files)
    }

    fn run(&mut self, file: &[u8], wait: Wait) -> Result<Run> {
        let run = self.runner.run(file, wait)?;
        if !self.may_check_itself {
            return Ok(run);
        }
        if !self_check::has_failed(&run) {
            self.may_check_itself = run.ending != Ending::Clean;
            return Ok(run);
        }
        let Some(further) = self_check::get_further(&mut self.runner, file, wait, &run)? else {
            return Ok(run);
        };
        self.may_check_itself = false;
        let is_self_check =
            self_check::follows_grid(self.puzzle, &mut self.runner, file, wait, &further)?;
        Ok(if is_self_check { further } else { run })
    }

    fn runs(&self) -> usize {
        self.runner.runs
    }

    fn note(&self, message: &str) {
        self.runner.note(message);
    }

    fn put_back_test_grids(&mut self) -> Result<Vec<String>> {
        self.may_check_itself = false;
        let Runner { place, project, .. } = &mut self.runner;
        // Other days' files are named only if there are no others.
        let files = place.replaced_test_grids().iter();
        let likeliest = files.min_set_by_key(|file| file.rank.is_of_other_day);
        let names = likeliest.iter().map(|file| project.shown(&file.path)).collect();
        place.spare_test_grids()?;
        Ok(names)
    }
}
