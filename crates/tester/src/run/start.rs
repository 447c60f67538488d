//! Chooses where the command runs: in a copy if it works there, and in place only on request.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::copy::ProjectCopy;
use super::grid_files::GridFiles;
use super::place::Place;
use super::project::Project;
use super::runner::Runner;
use super::search::{Delivery, search};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run};

pub fn start(
    puzzle: &dyn Puzzle,
    options: &Options,
    project: Project,
    files: &GridFiles,
) -> Result<(Runner, Delivery)> {
    let place = first_place(options, &project, files)?;
    let waits_for_build = project.may_build();
    let mut runner = Runner::new(project, place, options.limits(), files)?;
    let mut delivery = search(puzzle, &mut runner, files, waits_for_build)?;
    if matches!(runner.place, Place::Copy(_)) && doubts_copy(&runner.project, &delivery) {
        delivery = try_own_folder(puzzle, &mut runner, files, delivery)?;
    }
    announce(&runner, &delivery);
    Ok((runner, delivery))
}

fn first_place(options: &Options, project: &Project, files: &GridFiles) -> Result<Place> {
    if options.in_place {
        return Ok(Place::InPlace(Vec::new()));
    }
    let Some(listing) = &project.listing else {
        if let Some(file) = files.saved.iter().find(|file| project.writes_to(&file.path)) {
            bail!(
                "the command writes over {}, and its folder is too large to copy. To keep that \
                 file safe during the trial, pass --in-place",
                project.shown(&file.path)
            );
        }
        return Ok(Place::OwnFolder);
    };
    // With no grid to find or to protect, a copy is not worth a build from nothing.
    if files.saved.is_empty() && project.reads.is_none() && !listing.left_out.is_empty() {
        return Ok(Place::OwnFolder);
    }
    Ok(Place::Copy(ProjectCopy::new(&project.root, listing)?))
}

/// Whether the command may behave otherwise in the user's own folder.
fn doubts_copy(project: &Project, delivery: &Delivery) -> bool {
    // In the user's folder, it would write over their own file.
    if delivery.writes_over_file {
        return false;
    }
    if delivery.follows_grid {
        return delivery.files.is_empty() && project.command.runs_own_build_in(&project.root);
    }
    match delivery.first_run.ending {
        Ending::Crashed(_) => true,
        Ending::Clean => delivery.first_run.stdout.is_empty() && delivery.files.is_empty(),
        Ending::TimedOut(_) | Ending::CutShort | Ending::Flooded => false,
    }
}

/// The command stays in the user's folder only if it works better there, and needs no file of ours.
fn try_own_folder(
    puzzle: &dyn Puzzle,
    runner: &mut Runner,
    files: &GridFiles,
    mut in_copy: Delivery,
) -> Result<Delivery> {
    let copy = std::mem::replace(&mut runner.place, Place::OwnFolder);
    // A run that has failed at once has not used the long wait for a build.
    let has_waited = in_copy.first_run.took > runner.limits.first_run();
    let waits_for_build = runner.project.may_build() && !has_waited;
    let in_own_folder = search(puzzle, runner, files, waits_for_build)?;

    let ends_otherwise = how_it_ends(&in_own_folder.first_run) != how_it_ends(&in_copy.first_run);
    if in_own_folder.follows_grid || (ends_otherwise && in_own_folder.first_run.has_read_grid) {
        runner.note("a copy of its project will not do, so it runs in your own folder");
        return Ok(in_own_folder);
    }
    runner.place = copy;
    if ends_otherwise {
        in_copy.fails_only_in_copy = true;
        in_copy.always_reads_grid = false;
    }
    Ok(in_copy)
}

/// How a run ends, whether it prints anything, and its error without the paths and numbers.
fn how_it_ends(run: &Run) -> (Ending, bool, Vec<&str>) {
    let words = run.why().unwrap_or_default().split_whitespace();
    let plain_words = words.filter(|word| word.chars().all(char::is_alphabetic)).collect();
    (run.ending, run.stdout.is_empty(), plain_words)
}

fn announce(runner: &Runner, delivery: &Delivery) {
    if delivery.files.is_empty() || delivery.fails_only_in_copy {
        return;
    }
    let project = &runner.project;
    let files = delivery.files.iter().map(|path| project.shown(path)).join(" and ");
    if matches!(runner.place, Place::InPlace(_)) {
        runner.note(&format!("our grids take the place of {files} until the trial is over"));
        return;
    }
    if project.reads.is_none() {
        runner
            .note(&format!("it reads {files}, so it runs in a copy of its project, on our grids"));
    }
    for folder in project.left_out() {
        runner.note(&format!("{folder} is too large, and is left out of the copy"));
    }
}
