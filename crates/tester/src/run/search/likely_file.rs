//! A file that may be the one that the solver reads, and what it holds during the search.

use std::path::Path;

use anyhow::Result;
use common::Grid;

use crate::form::Form;
use crate::run::grid_files::{GridFile, GridFiles, Kind, has_same_digits};
use crate::run::place::Place;
use crate::run::project::in_real_folder;
use crate::run::runner::Runner;

pub struct LikelyFile<'a> {
    pub path: &'a Path,
    /// What it holds while something else is tried: the user's bytes, or else our first grid.
    pub baseline: Vec<u8>,
    pub is_opened: bool,
    /// `None` for a file of `--reads` that holds no grid, or that does not exist.
    saved: Option<&'a GridFile>,
    /// A real input of day 17 may take a solver minutes, so our first grid stands in for it.
    is_large: bool,
}

impl<'a> LikelyFile<'a> {
    /// Each file that is worth trying and can be written where the command runs, likeliest first.
    pub fn all(runner: &Runner, grid_files: &'a GridFiles, first_grid: &Grid) -> Vec<Self> {
        let mut likely = Vec::new();
        for file in &grid_files.saved {
            let is_in_command = runner.project.in_command.contains(&file.path);
            if (file.kind != Kind::Other || is_in_command) && runner.place.can_write(&file.path) {
                likely.push(Self::new(&file.path, Some(file), first_grid));
            }
        }
        likely
    }

    /// The file that `--reads` names.
    pub fn of_reads(path: &'a Path, grid_files: &'a GridFiles, first_grid: &Grid) -> Self {
        let real_path = in_real_folder(path);
        let saved = grid_files.saved.iter().find(|file| in_real_folder(&file.path) == real_path);
        Self::new(path, saved, first_grid)
    }

    fn new(path: &'a Path, saved: Option<&'a GridFile>, first_grid: &Grid) -> Self {
        let is_large = saved
            .is_some_and(|file| file.kind != Kind::Other && file.grid.width() > first_grid.width());
        let baseline = match saved {
            Some(file) if !is_large => file.bytes.clone(),
            _ => saved_like(saved, first_grid),
        };
        Self { path, baseline, is_opened: false, saved, is_large }
    }

    pub fn kind(&self) -> Kind {
        self.saved.map_or(Kind::Other, |file| file.kind)
    }

    /// Whether the user keeps the same grid in both.
    pub fn has_same_grid_as(&self, other: &LikelyFile) -> bool {
        self.saved.map(|file| &file.grid) == other.saved.map(|file| &file.grid)
    }

    /// Has the file hold its baseline for the first run.
    pub fn prepare(&self, runner: &mut Runner) -> Result<()> {
        // The command may write to a file that it names, so that is set aside whatever it holds.
        let is_in_command = runner.project.in_command.iter().any(|path| path == self.path);
        let is_at_risk = is_in_command && matches!(runner.place, Place::InPlace(_));
        if is_at_risk || self.is_large || self.saved.is_none() {
            runner.place.write(self.path, &self.baseline)?;
        }
        Ok(())
    }

    /// Has a large file hold the user's own grid again.
    pub fn remove_stand_in(&self, runner: &mut Runner) -> Result<()> {
        match self.saved {
            Some(file) if self.is_large => runner.place.write(self.path, &file.bytes),
            _ => Ok(()),
        }
    }

    /// What to try in the file, in this order.
    pub fn replacements(&self, first_grid: &Grid, other_grid: &Grid) -> Vec<Vec<u8>> {
        let second_try = match self.saved {
            // A solver with a real input's size built in fails alike on all our small grids.
            Some(file) if self.is_large => file.bytes.clone(),
            saved => saved_like(saved, first_grid),
        };
        let mut replacements = vec![saved_like(self.saved, other_grid), second_try];
        replacements.retain(|bytes| !has_same_digits(bytes, &self.baseline));
        replacements
    }
}

/// The grid with the line ends of the user's `file`, since the solver may depend on those.
fn saved_like(file: Option<&GridFile>, grid: &Grid) -> Vec<u8> {
    let fits = |form: &Form| file.is_some_and(|file| form.differences(&file.bytes).is_empty());
    Form::USUAL.into_iter().find(fits).unwrap_or(Form::USUAL[0]).save(grid)
}
