//! Runs the command with one thing changed, and compares that with the runs on which nothing was.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use common::Grid;

use super::likely_file::LikelyFile;
use super::printed::{Printed, differ};
use crate::form::Form;
use crate::run::grid_files::{GridFiles, Kind};
use crate::run::place::Place;
use crate::run::runner::Runner;
use crate::run::timer::Timer;
use crate::solver::{Ending, Run};

const TASK: &str = "finding out how it reads its grid";

/// What a change does to the run. The better sign that the solver's input has changed comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    OtherOutput,
    /// A run that ended well no longer does, as when a solver checks itself on that file.
    Failure,
}

#[derive(Clone, Copy)]
enum Change<'a> {
    /// The command is given the other grid.
    GivenGrid,
    /// The file holds these bytes.
    File(&'a LikelyFile<'a>, &'a [u8]),
}

pub struct Experiment<'a> {
    runner: &'a mut Runner,
    /// The grid that the command is given, unless that is what changes.
    first_grid: &'a Grid,
    other_grid: &'a Grid,
    /// The runs on which nothing was changed.
    baseline: Vec<Printed>,
    /// The time that has gone on runs that did not end, apart from the first.
    time_lost: Duration,
}

impl<'a> Experiment<'a> {
    pub fn new(
        runner: &'a mut Runner,
        first_grid: &'a Grid,
        other_grid: &'a Grid,
        first_run: &Run,
    ) -> Self {
        let baseline = vec![Printed::of(first_run)];
        Self { runner, first_grid, other_grid, baseline, time_lost: Duration::ZERO }
    }

    /// Runs it with nothing changed, and marks the `likely` files that it opens. The build is up to
    /// date by now, so it is the solver that opens them. Gives a file of the user's own that it
    /// opens, if our grids cannot be put there.
    pub fn see_what_is_opened(
        &mut self,
        likely: &mut [LikelyFile],
        grid_files: &GridFiles,
    ) -> Result<Option<PathBuf>> {
        let mut originals = Vec::new();
        if !matches!(self.runner.place, Place::InPlace(_)) {
            let of_this_puzzle = grid_files.saved.iter().filter(|file| file.kind != Kind::Other);
            originals.extend(of_this_puzzle.map(|file| file.path.clone()));
        }
        let mut watched = originals.clone();
        watched.extend(likely.iter().map(|file| self.runner.place.path_of(file.path)));

        let given = Form::USUAL[0].save(self.first_grid);
        let (run, opened) = self.runner.run_watching(&given, TASK, self.timer(), &watched)?;
        self.count_if_stopped(&run);
        self.baseline.push(Printed::of(&run));
        for file in likely {
            file.is_opened = opened.contains(&self.runner.place.path_of(file.path));
        }
        Ok(originals.into_iter().find(|path| opened.contains(path)))
    }

    pub fn try_given_grid(&mut self) -> Result<Option<Difference>> {
        self.try_change(Change::GivenGrid)
    }

    /// Afterwards the file holds its baseline again.
    pub fn try_file(&mut self, file: &LikelyFile) -> Result<Option<Difference>> {
        let mut difference = None;
        for bytes in file.replacements(self.first_grid, self.other_grid) {
            difference = self.try_change(Change::File(file, &bytes))?;
            if difference.is_some() {
                break;
            }
        }
        self.runner.place.write(file.path, &file.baseline)?;
        Ok(difference)
    }

    /// A difference counts only if it goes away and comes back with the change, which the times on
    /// a clock and the remarks of a build do not.
    fn try_change(&mut self, change: Change) -> Result<Option<Difference>> {
        if self.is_out_of_time() {
            return Ok(None);
        }
        let mut changed = vec![self.run_with(change)?];
        // Runs that do not end take too long to repeat.
        let is_quick = !self.always_hangs() && !changed[0].ending.was_stopped();
        if is_quick && differ(&self.baseline, &changed) {
            let unchanged = self.run_without(change)?;
            self.baseline.push(unchanged);
            changed.push(self.run_with(change)?);
        }
        if !differ(&self.baseline, &changed) {
            return Ok(None);
        }
        if self.baseline[0].ending == Ending::Clean && changed[0].ending != Ending::Clean {
            return Ok(Some(Difference::Failure));
        }
        Ok(Some(Difference::OtherOutput))
    }

    fn run_with(&mut self, change: Change) -> Result<Printed> {
        match change {
            Change::GivenGrid => self.run(self.other_grid),
            Change::File(file, bytes) => {
                self.runner.place.write(file.path, bytes)?;
                self.run(self.first_grid)
            }
        }
    }

    fn run_without(&mut self, change: Change) -> Result<Printed> {
        if let Change::File(file, _) = change {
            self.runner.place.write(file.path, &file.baseline)?;
        }
        self.run(self.first_grid)
    }

    fn run(&mut self, given: &Grid) -> Result<Printed> {
        let run = self.runner.run(&Form::USUAL[0].save(given), TASK, self.timer())?;
        self.count_if_stopped(&run);
        Ok(Printed::of(&run))
    }

    fn timer(&self) -> Timer<'static> {
        let limits = self.runner.limits;
        let in_full = limits.small_grid() + self.runner.time_for_rebuilding();
        let once_started = if self.always_hangs() { limits.after_a_hang() } else { in_full };
        let at_most = if self.runner.project.may_build() { in_full } else { once_started };
        Timer::of_search(at_most, once_started)
    }

    fn count_if_stopped(&mut self, run: &Run) {
        if run.ending.was_stopped() {
            self.time_lost += run.took;
        }
    }

    /// Little is learnt from runs that do not end if none ever does, so they then get less time.
    fn is_out_of_time(&self) -> bool {
        let limits = self.runner.limits;
        let allowed =
            if self.always_hangs() { limits.search_after_a_hang() } else { limits.search() };
        self.time_lost >= allowed
    }

    fn always_hangs(&self) -> bool {
        self.baseline.iter().all(|printed| printed.ending.was_stopped())
    }
}
