//! Learns how the command takes its grid: as it is given, or from a file that it opens.
//!
//! A file matters if one of our grids in it changes what the command prints. No file is ever taken
//! away, since a solver might then download it, and a build fails even if it does not use the file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use app::file_times;
use common::Grid;
use itertools::{Itertools, izip};

use super::grid_files::{GridFile, GridFiles, Kind, has_same_digits};
use super::listing::Listing;
use super::place::Place;
use super::printed::{Printed, differ};
use super::project::in_real_folder;
use super::runner::Runner;
use super::timer::{Timer, has_started};
use crate::form::Form;
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run};

const TASK: &str = "finding out how it reads its grid";
/// Each costs two runs, and a project with more likely files holds other people's inputs.
const MAX_TRIED: usize = 12;
/// A build in the original gets one stage further with each update of the copy: it compiles, makes
/// a library, and links. A project that still changes after twice as many has a log in it.
const MAX_UPDATES: usize = 6;

/// What the search has found.
pub struct Reading {
    /// The files that get our grids.
    pub files: Vec<PathBuf>,
    /// Whether our grid, in those files or as it is given, has changed what the command prints.
    pub follows_grid: bool,
    /// Whether the command itself puts our grid into those files.
    pub writes_over_file: bool,
    /// Whether it is known to read our grid on every run.
    pub is_certain: bool,
    /// A file of the user's that it was seen to open, and that cannot be written in this place.
    pub out_of_reach: Option<PathBuf>,
    pub fails_only_in_copy: bool,
    pub first_run: Run,
}

/// What one of our grids in a file does to the run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Changes,
    /// A run that ended well no longer does, as when a solver checks itself on that file.
    Breaks,
}

/// A file that may be the one that the solver reads.
struct Candidate<'a> {
    path: &'a Path,
    /// `None` for a file of `--reads` that holds no grid, or that does not exist.
    saved: Option<&'a GridFile>,
    /// What it holds while another file is tried.
    usual: Vec<u8>,
    is_opened: bool,
}

struct Search<'a> {
    runner: &'a mut Runner,
    /// The grid that the command is usually given, and another with other answers.
    first_grid: Grid,
    other_grid: Grid,
    /// The runs on which nothing was changed.
    usual: Vec<Printed>,
    /// The time that has gone on runs that did not end, apart from the first.
    time_lost: Duration,
}

pub fn search(puzzle: &dyn Puzzle, runner: &mut Runner, files: &GridFiles) -> Result<Reading> {
    let grids = puzzle.first_grids(puzzle.example_side());
    let (first_grid, other_grid) = (grids[0].clone(), grids[grids.len() - 1].clone());
    let reads = runner.project.reads.clone().filter(|path| runner.place.can_write(path));
    let mut search =
        Search { runner, first_grid, other_grid, usual: Vec::new(), time_lost: Duration::ZERO };

    let mut candidates = search.candidates(files, reads.as_deref());
    search.write_stand_ins(&candidates)?;
    let (first_run, overwritten) = search.first_run(&candidates)?;
    let out_of_reach = search.watched_run(&mut candidates, files)?;
    let opened = candidates.iter().filter(|it| it.is_opened).min_by_key(|it| it.kind());
    let opened = opened.map(|candidate| candidate.path.to_owned());

    let command = &search.runner.project.command;
    let (takes_path, hands_grid_on) = (command.takes_path(), command.hands_grid_on());
    let opens_file = opened.is_some() || out_of_reach.is_some();
    let may_read_given = first_run.has_read_grid || takes_path || hands_grid_on || !opens_file;
    let mut reading = Reading {
        follows_grid: may_read_given && search.follows_given_grid()?,
        writes_over_file: !overwritten.is_empty(),
        files: overwritten,
        is_certain: false,
        out_of_reach,
        fails_only_in_copy: false,
        first_run,
    };

    if reading.follows_grid {
        search.remove_stand_ins(&candidates)?;
    } else if !reading.writes_over_file {
        reading.files = search.files_that_matter(&mut candidates)?;
        reading.follows_grid = !reading.files.is_empty();
        // A solver that has no answer yet may print the same whatever its file holds. But it may
        // also open the file, and then go on with a grid from its source.
        if !reading.follows_grid && opened.is_some() {
            reading.files.extend(opened);
            reading.is_certain = files.pasted.is_empty() && !hands_grid_on;
        }
    }
    reading.is_certain |= reading.follows_grid;
    if let Some(reads) = &reads {
        reading.files = vec![reads.clone()];
    }
    search.runner.place.put_back();
    Ok(reading)
}

impl Search<'_> {
    fn candidates<'a>(&self, files: &'a GridFiles, reads: Option<&'a Path>) -> Vec<Candidate<'a>> {
        let candidate = |path, saved: Option<&'a GridFile>| {
            let usual = match saved {
                Some(file) if !self.is_large(file) => file.bytes.clone(),
                _ => saved_like(saved, &self.first_grid),
            };
            Candidate { path, saved, usual, is_opened: false }
        };
        if let Some(reads) = reads {
            let is_it = |file: &&GridFile| in_real_folder(&file.path) == in_real_folder(reads);
            return vec![candidate(reads, files.saved.iter().find(is_it))];
        }
        let mut candidates = Vec::new();
        for file in &files.saved {
            let is_named = self.runner.project.named.contains(&file.path);
            if (file.kind != Kind::Other || is_named) && self.runner.place.can_write(&file.path) {
                candidates.push(candidate(&file.path, Some(file)));
            }
        }
        candidates
    }

    /// A real input of day 17 may take a solver minutes, so a small grid stands in for it.
    fn is_large(&self, file: &GridFile) -> bool {
        file.kind != Kind::Other && file.grid.width() > self.first_grid.width()
    }

    fn write_stand_ins(&mut self, candidates: &[Candidate]) -> Result<()> {
        for candidate in candidates {
            // The command may write to a file that it names, so that is set aside as well.
            let is_named = self.runner.project.named.iter().any(|path| path == candidate.path);
            let is_at_risk = is_named && matches!(self.runner.place, Place::InPlace(_));
            if is_at_risk || candidate.saved.is_none_or(|file| self.is_large(file)) {
                self.runner.place.write(candidate.path, &candidate.usual)?;
            }
        }
        Ok(())
    }

    /// A solver that takes the grid as it is given may check itself on one of these files.
    fn remove_stand_ins(&mut self, candidates: &[Candidate]) -> Result<()> {
        for candidate in candidates {
            if let Some(file) = candidate.saved
                && self.is_large(file)
            {
                self.runner.place.write(candidate.path, &file.bytes)?;
            }
        }
        Ok(())
    }

    /// Also gives the files that the command itself puts our grid in, as `cp {} input.txt` does.
    fn first_run(&mut self, candidates: &[Candidate]) -> Result<(Run, Vec<PathBuf>)> {
        let paths = candidates.iter().map(|it| self.runner.place.path_of(it.path)).collect_vec();
        let times = paths.iter().map(|path| file_times::modified(path)).collect_vec();
        let mut run = self.run_with_time_to_start()?;
        for _ in 0..MAX_UPDATES {
            if run.ending.was_stopped() || !self.update_copy()? {
                break;
            }
            run = self.run_with_time_to_start()?;
        }
        self.usual.push(Printed::of(&run));

        let given = Form::USUAL[0].save(&self.first_grid);
        let mut overwritten = Vec::new();
        for (candidate, path, time) in izip!(candidates, paths, times) {
            let has_got_our_grid = file_times::modified(&path) != time
                && fs::read(&path).is_ok_and(|bytes| has_same_digits(&bytes, &given));
            // If the run has failed, it may not have got as far as writing the file.
            let would_write =
                run.ending != Ending::Clean && self.runner.project.writes_to(candidate.path);
            if has_got_our_grid || would_write {
                overwritten.push(candidate.path.to_owned());
            }
        }
        Ok((run, overwritten))
    }

    /// CMake records where a project is, so even from a copy it builds in the original. That would
    /// leave the copy with the old program. Says whether anything had changed.
    fn update_copy(&mut self) -> Result<bool> {
        let Place::Copy(copy) = &mut self.runner.place else { return Ok(false) };
        match Listing::new(&copy.original, &self.runner.project.named) {
            Some(listing) => copy.update(&listing),
            None => Ok(false),
        }
    }

    fn run_with_time_to_start(&mut self) -> Result<Run> {
        let limits = self.runner.limits;
        let may_build = std::mem::take(&mut self.runner.may_build);
        let at_most = if may_build { limits.build() } else { limits.first_run() };
        let task = if may_build { "building, or starting" } else { "starting" };
        let timer = Timer::of_search(at_most, limits.first_run());
        self.runner.run(&Form::USUAL[0].save(&self.first_grid), task, timer)
    }

    /// Runs it again with nothing changed, and sees which files it opens. The build is up to date by
    /// now, so it is the solver that opens them. Gives one of those that is out of our reach.
    fn watched_run(
        &mut self,
        candidates: &mut [Candidate],
        files: &GridFiles,
    ) -> Result<Option<PathBuf>> {
        let mut originals = Vec::new();
        if !matches!(self.runner.place, Place::InPlace(_)) {
            let likely = files.saved.iter().filter(|file| file.kind != Kind::Other);
            originals.extend(likely.map(|file| file.path.clone()));
        }
        let mut watched = originals.clone();
        watched.extend(candidates.iter().map(|it| self.runner.place.path_of(it.path)));

        let given = Form::USUAL[0].save(&self.first_grid);
        let (run, opened) = self.runner.run_watching(&given, TASK, self.timer(), &watched)?;
        self.count_if_stopped(&run);
        self.usual.push(Printed::of(&run));
        for candidate in candidates {
            candidate.is_opened = opened.contains(&self.runner.place.path_of(candidate.path));
        }
        Ok(originals.into_iter().find(|path| opened.contains(path)))
    }

    fn follows_given_grid(&mut self) -> Result<bool> {
        let (first, other) = (self.first_grid.clone(), self.other_grid.clone());
        let effect = self.effect_of(&mut |search, is_changed| {
            search.run(if is_changed { &other } else { &first })
        })?;
        Ok(effect.is_some())
    }

    /// The solver's input, and any other file from which it takes that input for the other part.
    fn files_that_matter(&mut self, candidates: &mut [Candidate]) -> Result<Vec<PathBuf>> {
        candidates.sort_by_key(|candidate| !candidate.is_opened);
        let count = candidates.len().min(MAX_TRIED);
        let tried = &mut candidates[..count];
        tried.sort_by_key(|candidate| (!candidate.is_opened, candidate.kind()));

        let mut found: Vec<(&Candidate, Effect)> = Vec::new();
        for candidate in tried.iter() {
            let is_ruled_out = found.iter().any(|&(known, effect)| {
                let is_input = known.kind() == Kind::Input && effect == Effect::Changes;
                known.is_opened && !candidate.is_opened || is_input && !known.is_twin_of(candidate)
            });
            if !is_ruled_out && let Some(effect) = self.effect_of_file(candidate)? {
                found.push((candidate, effect));
            }
        }

        // A solver that reads both a test grid and an input is checking itself on the test grid.
        found.sort_by_key(|&(candidate, effect)| (candidate.kind(), effect));
        let Some(&(best, _)) = found.first() else { return Ok(Vec::new()) };
        found.retain(|&(candidate, effect)| {
            // Each part may have an example of its own.
            let is_second_example = best.kind() == Kind::Test && effect == Effect::Changes;
            candidate.path == best.path
                || is_second_example
                || best.kind() == Kind::Input && best.is_twin_of(candidate)
        });
        Ok(found.iter().map(|(candidate, _)| candidate.path.to_owned()).collect())
    }

    fn effect_of_file(&mut self, candidate: &Candidate) -> Result<Option<Effect>> {
        // A solver with a real input's size built in fails alike on all our small grids.
        let second_try = match candidate.saved {
            Some(file) if self.is_large(file) => file.bytes.clone(),
            saved => saved_like(saved, &self.first_grid),
        };
        let mut effect = None;
        for bytes in [saved_like(candidate.saved, &self.other_grid), second_try] {
            if effect.is_some() || has_same_digits(&bytes, &candidate.usual) {
                continue;
            }
            effect = self.effect_of(&mut |search, is_changed| {
                let bytes = if is_changed { &bytes } else { &candidate.usual };
                search.runner.place.write(candidate.path, bytes)?;
                search.run(&search.first_grid.clone())
            })?;
        }
        self.runner.place.write(candidate.path, &candidate.usual)?;
        Ok(effect)
    }

    /// `run` makes a run with or without some change. A difference counts only if it goes away and
    /// comes back with the change, which the readings of a clock and the remarks of a build do not.
    fn effect_of(
        &mut self,
        run: &mut dyn FnMut(&mut Self, bool) -> Result<Printed>,
    ) -> Result<Option<Effect>> {
        if self.time_lost >= self.patience() {
            return Ok(None);
        }
        let mut changed = vec![run(self, true)?];
        // Runs that do not end take too long to repeat.
        let is_quick = !self.hangs() && !changed[0].ending.was_stopped();
        if is_quick && differ(&self.usual, &changed) {
            let usual = run(self, false)?;
            self.usual.push(usual);
            changed.push(run(self, true)?);
        }
        if !differ(&self.usual, &changed) {
            return Ok(None);
        }
        let breaks = self.usual[0].ending == Ending::Clean && changed[0].ending != Ending::Clean;
        Ok(Some(if breaks { Effect::Breaks } else { Effect::Changes }))
    }

    /// How much time may go on runs that do not end. Little is learnt from those if none ever ends.
    fn patience(&self) -> Duration {
        let limits = self.runner.limits;
        if self.hangs() { limits.search_after_a_hang() } else { limits.search() }
    }

    fn hangs(&self) -> bool {
        self.usual.iter().all(|printed| printed.ending.was_stopped())
    }

    fn run(&mut self, given: &Grid) -> Result<Printed> {
        let run = self.runner.run(&Form::USUAL[0].save(given), TASK, self.timer())?;
        self.count_if_stopped(&run);
        Ok(Printed::of(&run))
    }

    fn timer(&self) -> Timer<'static> {
        let limits = self.runner.limits;
        let in_full = limits.small_grid() + self.runner.time_for_rebuilding();
        let once_started = if self.hangs() { limits.after_a_hang() } else { in_full };
        let at_most = if self.runner.project.may_build() { in_full } else { once_started };
        Timer::of_search(at_most, once_started)
    }

    fn count_if_stopped(&mut self, run: &Run) {
        if run.ending.was_stopped() {
            self.time_lost += run.took;
        }
    }
}

impl Candidate<'_> {
    fn kind(&self) -> Kind {
        self.saved.map_or(Kind::Other, |file| file.kind)
    }

    /// Whether the user keeps the same grid in both.
    fn is_twin_of(&self, other: &Self) -> bool {
        self.saved.map(|file| &file.grid) == other.saved.map(|file| &file.grid)
    }
}

/// Whether the run got beyond any build.
pub fn has_shown_itself(run: &Run) -> bool {
    !run.ending.was_stopped() || has_started(run.stdout.as_bytes(), run.stderr.as_bytes())
}

/// The grid with the line ends of the user's `file`, since the solver may depend on those.
fn saved_like(file: Option<&GridFile>, grid: &Grid) -> Vec<u8> {
    let fits = |form: &Form| file.is_some_and(|file| form.differences(&file.bytes).is_empty());
    Form::USUAL.into_iter().find(fits).unwrap_or(Form::USUAL[0]).save(grid)
}
