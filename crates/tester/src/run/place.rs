//! Where the command runs, and which files there get our grids.
//!
//! A file is always named by its path in the user's own project.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use app::set_aside::SetAside;
use itertools::Itertools;

use super::copy::ProjectCopy;
use super::grid_files::{GridFile, GridFiles, Kind};
use super::listing::Listing;
use super::project::Project;

pub struct Place {
    /// `None` with `--in-place`.
    pub copy: Option<ProjectCopy>,
    /// With `--in-place`, the one file that our grids now take the place of.
    set_aside: Option<SetAside>,
    /// The files that get our grids, the test grids among them.
    pub paths: Vec<PathBuf>,
    test_grids: Vec<GridFile>,
    spares_test_grids: bool,
}

impl Place {
    pub fn new(
        project: &Project,
        listing: Listing,
        files: &GridFiles,
        is_in_place: bool,
    ) -> Result<Self> {
        let paths = match &project.reads {
            Some(reads) => vec![reads.clone()],
            None if is_in_place => only_candidate(project, files)?.into_iter().collect(),
            None => {
                let paths = files.all.iter().map(|file| file.path.clone());
                paths.filter(|path| listing.paths.contains(path)).collect()
            }
        };
        let is_test_grid = |file: &&GridFile| file.kind == Kind::Test && paths.contains(&file.path);
        let test_grids = files.all.iter().filter(is_test_grid).cloned().collect();
        let copy = if is_in_place { None } else { Some(ProjectCopy::new(project, listing)?) };
        Ok(Self { copy, set_aside: None, paths, test_grids, spares_test_grids: false })
    }

    /// Where the command finds a file or folder of the project.
    pub fn path_of(&self, path: &Path) -> PathBuf {
        self.copy.as_ref().map_or_else(|| path.to_owned(), |copy| copy.path_of(path))
    }

    pub fn left_out(&self) -> &[PathBuf] {
        self.copy.as_ref().map_or(&[], |copy| &copy.listing.left_out)
    }

    pub fn deliver(&mut self, grid: &[u8]) -> Result<()> {
        for path in &self.paths {
            if self.spares_test_grids && self.test_grids.iter().any(|file| file.path == *path) {
                continue;
            }
            match (&self.copy, &mut self.set_aside) {
                (Some(copy), _) => copy.write(path, grid)?,
                (None, Some(set_aside)) => set_aside.write(grid)?,
                (None, None) => self.set_aside.insert(SetAside::new(path)?).write(grid)?,
            }
        }
        Ok(())
    }

    /// Fails if the user has saved a file of theirs where our grid was.
    pub fn check(&self) -> Result<()> {
        self.set_aside.as_ref().map_or(Ok(()), SetAside::check)
    }

    /// The test grids that our grids now take the place of.
    pub fn replaced_test_grids(&self) -> &[GridFile] {
        if self.spares_test_grids { &[] } else { &self.test_grids }
    }

    /// From now on, the test grids are as the user saved them.
    pub fn spare_test_grids(&mut self) -> Result<()> {
        self.spares_test_grids = true;
        for file in &self.test_grids {
            match &self.copy {
                Some(copy) => copy.write(&file.path, &file.bytes)?,
                None => self.set_aside = None,
            }
        }
        Ok(())
    }

    pub fn replace_test_grids(&mut self) {
        self.spares_test_grids = false;
    }
}

/// In the user's own folder, no more than one file is touched.
fn only_candidate(project: &Project, files: &GridFiles) -> Result<Option<PathBuf>> {
    let is_named = |file: &&GridFile| {
        project.in_command.contains(&file.path) || project.absolute_in_sources.contains(&file.path)
    };
    let mut candidates = files.of_this_day().filter(is_named).collect_vec();
    if candidates.is_empty() {
        candidates.extend(files.of_this_day().filter(|file| !file.rank.is_build_output));
    }
    match candidates[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.path.clone())),
        _ if project.command.takes_path() => Ok(None),
        ref several => bail!(
            "--in-place sets one file aside, and the solver may open {}: pass --reads with the \
             right one, or with any of them if it reads standard input",
            several.iter().map(|file| project.shown(&file.path)).join(" or ")
        ),
    }
}
