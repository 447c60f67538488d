//! Runs the command in its place, with a grid in every spot where it may look for one.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use app::{Progress, interrupt, note, set_aside};
use tempfile::TempDir;

use super::command::{GRID_FILE, Moved};
use super::grid_files::GridFiles;
use super::guard::Guard;
use super::listing::Listing;
use super::network::Proxy;
use super::place::Place;
use super::project::Project;
use super::temporary::{private_folder, write_within};
use super::timer::Timer;
use super::{environment, process};
use crate::limits::Limits;
use crate::options::Options;
use crate::solver::{Ending, Run, Wait};

pub struct Runner {
    pub project: Project,
    pub place: Place,
    pub proxy: Proxy,
    pub runs: usize,
    /// The time of the quickest run that ended well, if any has.
    pub quickest: Option<Duration>,
    limits: Limits,
    moved: Vec<Moved>,
    guard: Guard,
    /// The folder for the output, and for the file of `{}`.
    scratch: TempDir,
    progress: Progress,
}

impl Runner {
    pub fn new(
        project: Project,
        listing: Listing,
        files: &GridFiles,
        options: &Options,
    ) -> Result<Self> {
        let place = Place::new(&project, listing, files, options.in_place)?;
        let moved = place.copy.as_ref().map(|copy| copy.moved_folders());
        Ok(Self {
            project,
            place,
            proxy: Proxy::start()?,
            runs: 0,
            quickest: None,
            limits: options.limits(),
            moved: moved.unwrap_or_default(),
            guard: Guard::new(files),
            scratch: private_folder()?,
            progress: Progress::start(),
        })
    }

    pub fn run(&mut self, grid: &[u8], wait: Wait) -> Result<Run> {
        if self.runs == 0 {
            self.prepare()?;
        }
        interrupt::check()?;
        self.place.deliver(grid)?;
        let grid_file = self.scratch.path().join("grid.txt");
        write_within(&self.scratch, &grid_file, grid)?;
        let (command, timer) = (self.command(&grid_file)?, self.timer(wait));

        self.runs += 1;
        let waiting = || self.progress.show(|| format!("run {}: {}", self.runs, wait.task));
        let result = process::run(command, self.scratch.path(), timer, waiting);
        // Even a run that was interrupted may have written over a file.
        self.guard.check(grid, &|message| note_under(&self.progress, message))?;
        self.place.check()?;
        while let Some(host) = self.proxy.next_new_host() {
            self.note(&format!("it tried to reach {host}, and was refused"));
        }

        let mut run = result?;
        self.hide_temporary_folders(&mut run.stderr);
        if run.ending == Ending::Clean {
            self.quickest = Some(run.took.min(self.quickest.unwrap_or(run.took)));
        }
        Ok(run)
    }

    pub fn may_build(&self) -> bool {
        self.project.command.may_build(&self.project.from)
    }

    pub fn note(&self, message: &str) {
        note_under(&self.progress, message);
    }

    fn prepare(&self) -> Result<()> {
        interrupt::defer()?;
        if let Some(copy) = &self.place.copy {
            return copy.fill(&self.project.in_command);
        }
        for path in &self.place.paths {
            let name = self.project.shown(path);
            self.note(&format!("our grids take the place of {name} until the trial is over"));
        }
        Ok(())
    }

    fn timer<'a>(&self, wait: Wait<'a>) -> Timer<'a> {
        let at_most = wait.at_most + self.limits.for_rebuilding(self.quickest.unwrap_or_default());
        let is_building = self.runs == 0 && self.may_build();
        let for_build = self.limits.build().filter(|_| is_building);
        Timer::new(Wait { at_most, ..wait }, for_build)
    }

    fn command(&self, grid_file: &Path) -> Result<Command> {
        let mut command = process::shell(&self.project.command.filled_in(&self.moved));
        environment::set(&mut command, &self.proxy.url, &self.moved);
        let folder = self.place.path_of(&self.project.from);
        command.env("PWD", &folder).current_dir(&folder);
        command.env(GRID_FILE, grid_file).stdin(File::open(grid_file)?);
        command.env(set_aside::ON_TRIAL, "1");
        Ok(command)
    }

    /// Their names would make each report differ from the last.
    fn hide_temporary_folders(&self, text: &mut String) {
        *text = text.replace(&*self.scratch.path().to_string_lossy(), "…");
        if let Some(copy) = &self.place.copy {
            *text = text.replace(&*copy.folder.path().to_string_lossy(), "…/copy");
        }
    }
}

fn note_under(progress: &Progress, message: &str) {
    progress.clear();
    note(message);
}
