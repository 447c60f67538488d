//! The first run in a place, which brings any build up to date.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use app::file_times;
use common::Grid;

use super::likely_file::LikelyFile;
use crate::form::Form;
use crate::run::grid_files::has_same_digits;
use crate::run::listing::Listing;
use crate::run::place::Place;
use crate::run::runner::Runner;
use crate::run::timer::Timer;
use crate::solver::{Ending, Run};

/// A build in the original gets one stage further with each update of the copy: it compiles, makes
/// a library, and links. A project that still changes after twice as many has a log in it.
const MAX_UPDATES: usize = 6;

pub struct FirstRun {
    /// If the copy had to be updated, this is the run that followed.
    pub run: Run,
    /// The files that the command itself puts our grid in, as `cp {} input.txt` does.
    pub overwritten: Vec<PathBuf>,
}

impl FirstRun {
    pub fn new(
        runner: &mut Runner,
        grid: &Grid,
        likely: &[LikelyFile],
        waits_for_build: bool,
    ) -> Result<Self> {
        let given = Form::USUAL[0].save(grid);
        let mut times = Vec::new();
        for file in likely {
            times.push(file_times::modified(&runner.place.path_of(file.path)));
        }
        let run = run_until_built(runner, &given, waits_for_build)?;

        let mut overwritten = Vec::new();
        for (file, time_before) in likely.iter().zip(times) {
            let path = runner.place.path_of(file.path);
            let has_got_our_grid = file_times::modified(&path) != time_before
                && fs::read(&path).is_ok_and(|bytes| has_same_digits(&bytes, &given));
            // If the run has failed, it may not have got as far as writing the file.
            let would_write = run.ending != Ending::Clean && runner.project.writes_to(file.path);
            if has_got_our_grid || would_write {
                overwritten.push(file.path.to_owned());
            }
        }
        Ok(Self { run, overwritten })
    }
}

fn run_until_built(runner: &mut Runner, given: &[u8], waits_for_build: bool) -> Result<Run> {
    let (to_build, to_start) = (runner.limits.build(), runner.limits.first_run());
    let mut run = if waits_for_build {
        runner.run(given, "building, or starting", Timer::of_search(to_build, to_start))?
    } else {
        runner.run(given, "starting", Timer::of_search(to_start, to_start))?
    };
    for _ in 0..MAX_UPDATES {
        if run.ending.was_stopped() || !update_copy(runner)? {
            break;
        }
        run = runner.run(given, "starting", Timer::of_search(to_start, to_start))?;
    }
    Ok(run)
}

/// CMake records where a project is, so even from a copy it builds in the original. That would
/// leave the copy with the old program. Says whether anything had changed.
fn update_copy(runner: &mut Runner) -> Result<bool> {
    let Place::Copy(copy) = &mut runner.place else { return Ok(false) };
    match Listing::new(&copy.original, &runner.project.in_command) {
        Some(listing) => copy.update(&listing),
        None => Ok(false),
    }
}
