//! The copy of a project, in which a solver that opens a fixed path is run.
//!
//! A link to elsewhere in the project leads to the same place in the copy, and what any other link
//! leads to is copied. So nothing that is written there reaches the user's files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use app::{interrupt, shown};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const LIMITS: &str = "10,000 files or 200 MB";
const MAX_ENTRIES: usize = 10_000;
const MAX_BYTES: u64 = 200_000_000;

/// Folders of build output and packages. They do not count, and are copied only if there is room.
const BUILT: &str = "target build _build bin obj out dist dist-newstyle .stack-work .gradle \
    .zig-cache zig-out node_modules venv .venv __pycache__";

/// What to copy, by its path from the project's root.
#[derive(Clone, Default)]
pub struct Listing {
    pub sources: Vec<PathBuf>,
    built: Vec<PathBuf>,
    /// Each with where it leads: a path from the root, or an absolute one.
    links: Vec<(PathBuf, PathBuf)>,
    pub left_out: Vec<PathBuf>,
    bytes: u64,
}

impl Listing {
    /// `None` if the sources alone are too large. The files that are `named` are never left out.
    pub fn new(root: &Path, named: &[PathBuf]) -> Option<Self> {
        let mut listing = Self::default();
        for folder in listing.add(root, Path::new(""))? {
            let mut larger = listing.clone();
            if larger.add(root, &folder).is_some() {
                listing = larger;
            } else {
                let named = named.iter().filter(|path| path.is_file());
                let inside = named.filter_map(|path| path.strip_prefix(root).ok());
                listing
                    .built
                    .extend(inside.filter(|it| it.starts_with(&folder)).map(Path::to_owned));
                listing.left_out.push(folder);
            }
        }
        Some(listing)
    }

    pub fn is_source(name: &OsStr) -> bool {
        name != ".git" && BUILT.split(' ').all(|built| name != built)
    }

    /// Adds the sources and gives the folders of build output among them, or adds one of those.
    fn add(&mut self, root: &Path, folder: &Path) -> Option<Vec<PathBuf>> {
        let (is_built, mut built_folders) = (folder != Path::new(""), Vec::new());
        let real_root = root.canonicalize().ok()?;
        let mut walk = WalkDir::new(root.join(folder)).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            // A dangling link, a circle of links or a locked folder is of no use to the solver either.
            let Ok(entry) = entry else { continue };
            let (path, is_dir) =
                (entry.path().strip_prefix(root).ok()?.to_owned(), entry.file_type().is_dir());
            let is_link = cfg!(unix) && entry.depth() > 0 && entry.path_is_symlink();
            let target = is_link.then(|| entry.path().canonicalize().ok()).flatten();
            if let Some(inside) = target.as_ref().and_then(|it| it.strip_prefix(&real_root).ok()) {
                self.links.push((path, inside.to_owned()));
            } else if let Some(program) = target.filter(|_| is_built && is_interpreter(&path)) {
                self.links.push((path, program));
            } else if is_built || entry.depth() == 0 || Self::is_source(entry.file_name()) {
                self.bytes += entry.metadata().map_or(0, |metadata| metadata.len());
                if is_built { &mut self.built } else { &mut self.sources }.push(path);
                if self.sources.len() + self.built.len() > MAX_ENTRIES || self.bytes > MAX_BYTES {
                    return None;
                }
                continue;
            } else if entry.file_name() != ".git" {
                built_folders.push(path);
            }
            if is_dir {
                walk.skip_current_dir();
            }
        }
        Some(built_folders)
    }

    pub fn copy(&self, from: &Path, to: &Path) -> Result<()> {
        for path in self.sources.iter().chain(&self.built) {
            interrupt::check()?;
            let (original, copy) = (from.join(path), to.join(path));
            if original.is_dir() {
                fs::create_dir_all(&copy)?;
            } else if original.is_file() && File::open(&original).is_ok() {
                fs::create_dir_all(copy.parent().unwrap_or(to))?;
                fs::copy(&original, &copy)
                    .with_context(|| format!("cannot copy {}", shown(&original)))?;
                // Build tools tell from the times what is out of date. Windows copies those itself.
                #[cfg(unix)]
                File::open(&copy)?.set_modified(original.metadata()?.modified()?)?;
            }
        }
        #[cfg(unix)]
        for (link, target) in &self.links {
            std::os::unix::fs::symlink(to.join(target), to.join(link))?;
        }
        Ok(())
    }
}

/// A virtual environment links to its Python, which finds its libraries only from where it is.
fn is_interpreter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("python") && path.parent().is_some_and(|folder| folder.ends_with("bin"))
}

/// Only the user may read it, since a project may hold their log-in cookie for the site.
pub fn private_folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("trial-").tempdir().context("cannot make a temporary folder")
}
