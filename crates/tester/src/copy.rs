//! The copy of the user's folder in which a solver that opens a fixed path is run.
//!
//! It holds only new files and folders, never a link. So nothing written there reaches the user's.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use app::{interrupt, note, shown};
use walkdir::{DirEntry, WalkDir};

const MAX_ENTRIES: usize = 10_000;
const MAX_MEGABYTES: u64 = 200;

/// Folders of build output and packages. They do not count, and are copied only if there is room.
const BUILT: &[&str] = &[
    "target",
    "build",
    "_build",
    "bin",
    "obj",
    "out",
    "dist",
    "dist-newstyle",
    ".stack-work",
    ".gradle",
    ".zig-cache",
    "zig-out",
    "node_modules",
    "venv",
    ".venv",
    "__pycache__",
];

/// The files and folders to copy, from the top down.
#[derive(Default)]
pub struct Listing {
    paths: Vec<PathBuf>,
    bytes: u64,
}

impl Listing {
    /// Fails at once if `folder` is too large. Whatever file the `command` names is taken along.
    pub fn new(folder: &Path, command: &str) -> Result<Self> {
        let (mut listing, mut built) = (Self::default(), Vec::new());
        let is_own = |entry: &DirEntry| {
            let is_built =
                entry.file_type().is_dir() && BUILT.iter().any(|&name| entry.file_name() == name);
            built.extend(is_built.then(|| entry.path().to_owned()));
            !is_built
        };
        listing.add(folder, is_own).with_context(|| {
            format!(
                "--reads runs the solver in a copy of the folder {}, which is over the limit of \
                 {MAX_ENTRIES} files or {MAX_MEGABYTES} MB: pass --from with a smaller folder, or \
                 have the solver read standard input",
                shown(folder)
            )
        })?;
        for built in built {
            if listing.add(&built, |_| true).is_none() {
                note(&format!("{} is too large, and is left out of the copy", shown(&built)));
                let words = command.split(|c: char| c.is_whitespace() || "'\";&|".contains(c));
                let named = words.map(|word| folder.join(word));
                let is_inside = |path: &PathBuf| path.strip_prefix(&built).is_ok_and(stays_inside);
                listing.paths.extend(named.filter(|path| is_inside(path) && path.is_file()));
            }
        }
        Ok(listing)
    }

    /// Adds what is wanted in `folder`, or nothing if there is no room for it all.
    fn add(&mut self, folder: &Path, mut is_wanted: impl FnMut(&DirEntry) -> bool) -> Option<()> {
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| {
            entry.depth() == 0 || entry.file_name() != ".git" && is_wanted(entry)
        });
        let (mut paths, mut bytes) = (Vec::new(), self.bytes);
        // A dangling link, a circle of links or a locked folder is of no use to the solver either.
        for entry in entries.flatten() {
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            paths.push(entry.into_path());
            if self.paths.len() + paths.len() > MAX_ENTRIES || bytes > MAX_MEGABYTES * 1_000_000 {
                return None;
            }
        }
        self.paths.extend(paths);
        self.bytes = bytes;
        Some(())
    }

    pub fn copy(&self, from: &Path, to: &Path) -> Result<()> {
        for path in &self.paths {
            interrupt::check()?;
            let copy = to.join(path.strip_prefix(from)?);
            if path.is_dir() {
                fs::create_dir_all(&copy)?;
            } else if path.is_file() && fs::File::open(path).is_ok() {
                fs::create_dir_all(copy.parent().unwrap_or(to))?;
                fs::copy(path, &copy).with_context(|| format!("cannot copy {}", shown(path)))?;
            }
        }
        Ok(())
    }
}

/// Whether a path leads only downwards from the folder that it is relative to.
pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir))
}
