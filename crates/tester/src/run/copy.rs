//! The copy of a project, in which a relative path does not reach the user's files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use app::{file_times, interrupt, shown};
use tempfile::TempDir;

use super::command::ends_name;
use super::listing::Listing;
use super::temporary::{private_folder, write_within};

pub struct ProjectCopy {
    /// The root of the user's project.
    pub original: PathBuf,
    /// The root of the copy, which is in `folder`.
    pub root: PathBuf,
    pub folder: TempDir,
    pub listing: Listing,
}

impl ProjectCopy {
    /// It is empty until it is filled.
    pub fn new(original: &Path, listing: Listing) -> Result<Self> {
        let folder = private_folder()?;
        // The copy keeps the project's name, because some solvers find their day by that.
        let root = folder.path().join(original.file_name().unwrap_or_default());
        Ok(Self { original: original.to_owned(), root, folder, listing })
    }

    /// A path outside the project stays as it is.
    pub fn path_of(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.original) {
            Ok(inside) => self.root.join(inside).components().collect(),
            Err(_) => path.to_owned(),
        }
    }

    pub fn fill(&self) -> Result<()> {
        for path in self.listing.paths.iter().chain(&self.listing.packages) {
            interrupt::check()?;
            self.copy(path).with_context(|| format!("cannot copy {}", shown(path)))?;
        }
        for cache in self.listing.paths.iter().filter(|path| path.ends_with("CMakeCache.txt")) {
            self.move_cmake_build(cache)?;
        }
        #[cfg(unix)]
        {
            let links = self.listing.links.iter().map(|(link, to)| (link, self.path_of(to)));
            let borrowed = self.listing.borrowed.iter().map(|folder| (folder, folder.clone()));
            for (link, target) in links.chain(borrowed) {
                let link = self.path_of(link);
                fs::create_dir_all(link.parent().unwrap_or(&link))?;
                std::os::unix::fs::symlink(target, link)?;
            }
        }
        Ok(())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        write_within(&self.folder, &self.path_of(path), bytes)
    }

    fn copy(&self, original: &Path) -> std::io::Result<()> {
        let copy = self.path_of(original);
        if original.is_dir() {
            return fs::create_dir_all(copy);
        }
        // What we cannot read, the solver cannot read either.
        if !original.is_file() || File::open(original).is_err() {
            return Ok(());
        }
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        fs::copy(original, &copy)?;
        // Build tools tell from the times what is out of date.
        file_times::set_modified(&copy, original.metadata()?.modified()?)
    }

    /// CMake writes the project's path all over its build folder. With that left in, it would build
    /// in the original, and the copy would keep the old program.
    fn move_cmake_build(&self, cache: &Path) -> Result<()> {
        let Some(old_root) = self.root_in_cmake_cache(cache) else { return Ok(()) };
        let new_root = self.root.to_string_lossy().replace('\\', "/");
        let build = cache.parent().unwrap_or(cache);
        for path in self.listing.paths.iter().filter(|path| path.starts_with(build)) {
            let copy = self.path_of(path);
            let Ok(text) = fs::read_to_string(&copy) else { continue };
            if text.contains('\0') || !text.contains(&old_root) {
                continue;
            }
            let mut pieces = text.split(&old_root);
            let mut moved = pieces.next().unwrap_or_default().to_owned();
            for rest in pieces {
                moved += if ends_name(rest) { &new_root } else { &old_root };
                moved += rest;
            }
            let metadata = copy.metadata()?;
            self.write(path, moved.as_bytes())?;
            fs::set_permissions(&copy, metadata.permissions())?;
            file_times::set_modified(&copy, metadata.modified()?)?;
        }
        Ok(())
    }

    /// The project's root as CMake spells it, which may be by way of a link.
    fn root_in_cmake_cache(&self, cache: &Path) -> Option<String> {
        let text = fs::read_to_string(cache).ok()?;
        let build = text.lines().find_map(|it| it.strip_prefix("CMAKE_CACHEFILE_DIR:INTERNAL="))?;
        let depth = cache.parent()?.strip_prefix(&self.original).ok()?.components().count();
        let root = Path::new(build).ancestors().nth(depth).filter(|it| it.parent().is_some())?;
        Some(root.to_str()?.to_owned())
    }
}
