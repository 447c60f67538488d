//! The copy of a project, in which a relative path does not reach the user's files.
//!
//! A link to elsewhere in the project leads to the same place in the copy. What any other link
//! leads to is copied, unless it is a virtual environment's Python.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use app::{file_times, interrupt, shown};
use tempfile::TempDir;

use super::listing::Listing;
use super::temporary::{make_way, private_folder, write_within};

pub struct ProjectCopy {
    /// The root of the user's project.
    pub original: PathBuf,
    /// The root of the copy, which is in `folder`.
    pub root: PathBuf,
    pub folder: TempDir,
    /// When each file had last changed at the time that it was copied.
    copied: HashMap<PathBuf, SystemTime>,
}

impl ProjectCopy {
    pub fn new(original: &Path, listing: &Listing) -> Result<Self> {
        let folder = private_folder()?;
        // The copy keeps the project's name, because some solvers find their day by that.
        let root = folder.path().join(original.file_name().unwrap_or_default());
        let mut copy = Self { original: original.to_owned(), root, folder, copied: HashMap::new() };
        copy.update(listing)?;
        Ok(copy)
    }

    pub fn path_of(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.original) {
            Ok(inside) => self.root.join(inside),
            Err(_) => path.to_owned(),
        }
    }

    /// Copies each file that is new or has changed, and says whether there was one.
    pub fn update(&mut self, listing: &Listing) -> Result<bool> {
        let mut has_copied = false;
        for path in listing.sources.iter().chain(&listing.built) {
            interrupt::check()?;
            let (original, copy) = (self.original.join(path), self.root.join(path));
            if original.is_dir() {
                fs::create_dir_all(&copy)?;
                continue;
            }
            let Some(modified) = file_times::modified(&original) else { continue };
            let is_readable = original.is_file() && File::open(&original).is_ok();
            if !is_readable || self.copied.get(path) == Some(&modified) {
                continue;
            }
            make_way(&self.folder, &copy)?;
            fs::copy(&original, &copy)
                .with_context(|| format!("cannot copy {}", shown(&original)))?;
            // Build tools tell from the times what is out of date.
            file_times::set_modified(&copy, modified)?;
            self.copied.insert(path.clone(), modified);
            has_copied = true;
        }
        #[cfg(unix)]
        for link in &listing.links {
            let path = self.root.join(&link.path);
            if path.symlink_metadata().is_err() {
                std::os::unix::fs::symlink(self.root.join(&link.target), path)?;
            }
        }
        Ok(has_copied)
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        write_within(&self.folder, &self.path_of(path), bytes)
    }
}
