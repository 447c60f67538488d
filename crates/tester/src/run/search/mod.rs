//! Learns how the command takes its grid: from a file that it opens, or as it is given, which means
//! on standard input or by `{}`.
//!
//! After a `first_run`, an `experiment` changes one thing at a time, either the given grid or a
//! `likely_file`, and compares what is `printed`. No file is ever taken away, since a solver might
//! then download it, and a build fails even if it does not use the file.

mod experiment;
mod first_run;
mod likely_file;
mod printed;

use std::path::PathBuf;

use anyhow::Result;

use super::grid_files::{GridFiles, Kind};
use super::runner::Runner;
use crate::puzzle::Puzzle;
use crate::solver::Run;
use experiment::{Difference, Experiment};
use first_run::FirstRun;
use likely_file::LikelyFile;

/// Each costs up to two runs even if it is not read, and a project with more likely files holds
/// other people's inputs.
const MAX_TRIED: usize = 12;

/// How our grids reach the command, as far as the search has found.
pub struct Delivery {
    /// The files that get our grids.
    pub files: Vec<PathBuf>,
    /// Whether our grid, in those files or as it is given, has changed what the command prints.
    pub follows_grid: bool,
    /// Whether the command itself puts our grid into those files.
    pub writes_over_file: bool,
    /// Whether it is known to read our grid on every run.
    pub always_reads_grid: bool,
    /// A file of the user's that it was seen to open, and that cannot be written in this place.
    pub out_of_reach: Option<PathBuf>,
    /// The search knows only one place, so it leaves this for its caller to set.
    pub fails_only_in_copy: bool,
    pub first_run: Run,
}

/// With `waits_for_build`, the first run gets the time for a build.
pub fn search(
    puzzle: &dyn Puzzle,
    runner: &mut Runner,
    grid_files: &GridFiles,
    waits_for_build: bool,
) -> Result<Delivery> {
    let grids = puzzle.first_grids(puzzle.example_side());
    // These two have different answers.
    let (first_grid, other_grid) = (&grids[0], &grids[grids.len() - 1]);
    let reads = runner.project.reads.clone().filter(|path| runner.place.can_write(path));
    let mut likely = match &reads {
        Some(path) => vec![LikelyFile::of_reads(path, grid_files, first_grid)],
        None => LikelyFile::all(runner, grid_files, first_grid),
    };
    for file in &likely {
        file.prepare(runner)?;
    }

    let first = FirstRun::new(runner, first_grid, &likely, waits_for_build)?;
    let takes_path = runner.project.command.takes_path();
    let hands_grid_on = runner.project.command.hands_grid_on();
    let mut experiment = Experiment::new(runner, first_grid, other_grid, &first.run);
    let out_of_reach = experiment.see_what_is_opened(&mut likely, grid_files)?;
    let best_opened = likely.iter().filter(|file| file.is_opened).min_by_key(|file| file.kind());
    let best_opened = best_opened.map(|file| file.path.to_owned());

    let opens_file = best_opened.is_some() || out_of_reach.is_some();
    let may_read_given = first.run.has_read_grid || takes_path || hands_grid_on || !opens_file;
    let follows_given = may_read_given && experiment.try_given_grid()?.is_some();
    let mut delivery = Delivery {
        follows_grid: follows_given,
        always_reads_grid: follows_given,
        writes_over_file: !first.overwritten.is_empty(),
        files: first.overwritten,
        out_of_reach,
        fails_only_in_copy: false,
        first_run: first.run,
    };

    if follows_given {
        // Such a solver may check itself on one of the files.
        for file in &likely {
            file.remove_stand_in(runner)?;
        }
    } else if !delivery.writes_over_file {
        delivery.files = input_files(try_files(&mut experiment, &mut likely)?);
        if !delivery.files.is_empty() {
            delivery.follows_grid = true;
            delivery.always_reads_grid = true;
        } else if let Some(opened) = best_opened {
            // A solver that has no answer yet may print the same whatever its file holds. But it
            // may also open the file, and then go on with a grid from its source.
            delivery.files.push(opened);
            delivery.always_reads_grid = grid_files.pasted.is_empty() && !hands_grid_on;
        }
    }
    if let Some(reads) = &reads {
        delivery.files = vec![reads.clone()];
    }
    runner.place.put_back();
    Ok(delivery)
}

/// The files in which one of our grids makes a difference.
fn try_files<'a>(
    experiment: &mut Experiment,
    likely: &'a mut Vec<LikelyFile<'_>>,
) -> Result<Vec<(&'a LikelyFile<'a>, Difference)>> {
    // The files that were opened must be among those that are kept.
    likely.sort_by_key(|file| !file.is_opened);
    likely.truncate(MAX_TRIED);
    // Inputs go before test grids, since finding the input saves the most runs.
    likely.sort_by_key(|file| (!file.is_opened, file.kind()));

    let mut found: Vec<(&LikelyFile, Difference)> = Vec::new();
    for file in likely.iter() {
        if found.iter().any(|&(known, difference)| rules_out(known, difference, file)) {
            continue;
        }
        if let Some(difference) = experiment.try_file(file)? {
            found.push((file, difference));
        }
    }
    Ok(found)
}

/// Whether the `difference` that the `known` file makes leaves no reason to try the `other`.
fn rules_out(known: &LikelyFile, difference: Difference, other: &LikelyFile) -> bool {
    // If the solver is seen to open one file, it would have been seen to open the other.
    if known.is_opened && !other.is_opened {
        return true;
    }
    let is_the_input = known.kind() == Kind::Input && difference == Difference::OtherOutput;
    is_the_input && !known.has_same_grid_as(other)
}

/// Of the files that make a difference, the solver's input, and any that is the other part's.
fn input_files(mut found: Vec<(&LikelyFile, Difference)>) -> Vec<PathBuf> {
    // A solver that reads both a test grid and an input is checking itself on the test grid.
    found.sort_by_key(|&(file, difference)| (file.kind(), difference));
    let Some((&(best, _), others)) = found.split_first() else { return Vec::new() };
    let mut paths = vec![best.path.to_owned()];
    for &(file, difference) in others {
        let is_for_other_part = match best.kind() {
            Kind::Input => best.has_same_grid_as(file),
            // Each part may have an example of its own.
            Kind::Test => difference == Difference::OtherOutput,
            Kind::Other => false,
        };
        if is_for_other_part {
            paths.push(file.path.to_owned());
        }
    }
    paths
}
