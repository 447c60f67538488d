//! The copy of a project, in which a relative path does not reach the user's files.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use app::{file_times, interrupt, shown};
use tempfile::TempDir;

use super::command::{Moved, ends_name};
use super::listing::Listing;
use super::project::{Project, resolve, text_of};
use super::temporary::{private_folder, write_within};

pub const TARGET_DIR: &str = "CARGO_TARGET_DIR";

pub struct ProjectCopy {
    /// The root of the user's project.
    original: PathBuf,
    /// The root of the copy, which is in `folder`.
    root: PathBuf,
    pub folder: TempDir,
    pub listing: Listing,
    /// Where Cargo is set to build. A build with our grid in it must not get there, or the user's
    /// next `cargo run` would solve that grid.
    cargo_target: Option<PathBuf>,
}

impl ProjectCopy {
    /// It is empty until it is filled.
    pub fn new(project: &Project, listing: Listing) -> Result<Self> {
        let original = project.root.clone();
        let folder = private_folder()?;
        // The copy keeps the project's name, because some solvers find their day by that.
        let root = folder.path().join(original.file_name().unwrap_or_default());
        Ok(Self { original, root, folder, listing, cargo_target: cargo_target(project) })
    }

    /// A path that has no place in the copy stays as it is.
    pub fn path_of(&self, path: &Path) -> PathBuf {
        if let Ok(inside) = path.strip_prefix(&self.original) {
            return self.root.join(inside).components().collect();
        }
        match self.cargo_target.as_ref().map(|target| path.strip_prefix(target)) {
            Some(Ok(inside)) => self.folder.path().join(".target").join(inside),
            _ => path.to_owned(),
        }
    }

    pub fn moved_folders(&self) -> Vec<Moved> {
        let moved = |from: &PathBuf, variable| Moved {
            from: from.clone(),
            to: self.path_of(from),
            variable,
        };
        let mut folders = vec![moved(&self.original, "PROJECT_COPY")];
        folders.extend(self.cargo_target.iter().map(|target| moved(target, TARGET_DIR)));
        folders
    }

    /// Of a target folder outside the project, only what the command has `named` is copied.
    pub fn fill(&self, named: &[PathBuf]) -> Result<()> {
        let is_moved = |path: &&PathBuf| self.path_of(path) != **path;
        let built = named.iter().filter(|path| !path.starts_with(&self.original)).filter(is_moved);
        for path in self.listing.paths.iter().chain(&self.listing.packages).chain(built) {
            interrupt::check()?;
            self.copy(path).with_context(|| format!("cannot copy {}", shown(path)))?;
        }
        for cache in self.listing.paths.iter().filter(|path| path.ends_with("CMakeCache.txt")) {
            self.move_cmake_build(cache)?;
        }
        #[cfg(unix)]
        {
            let links = self.listing.links.iter().map(|(link, to)| (link, self.path_of(to)));
            // Each entry gets a link of its own, so that emptying the folder removes only links.
            let entries = self.listing.borrowed.iter().flat_map(fs::read_dir).flatten().flatten();
            let entries: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            let borrowed = entries.iter().map(|entry| (entry, entry.clone()));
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

/// `None` if Cargo has no such setting, so that each workspace builds in its own `target`.
fn cargo_target(project: &Project) -> Option<PathBuf> {
    if let Some(folder) = env::var_os(TARGET_DIR).or(env::var_os("CARGO_BUILD_TARGET_DIR")) {
        return Some(resolve(&project.from.join(folder)));
    }
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // The command may go into a folder that it names.
    let named = project.in_command.iter().map(PathBuf::as_path);
    let folders = named.chain(project.from.ancestors()).map(|folder| folder.join(".cargo"));
    folders.chain(home).find_map(|settings| {
        let text = text_of(&settings.join("config.toml")).or(text_of(&settings.join("config")))?;
        let is_setting = |line: &&str| line.trim_start_matches("build.").starts_with("target-dir");
        let folder = text.lines().map(str::trim).find(is_setting)?.split(['"', '\'']).nth(1)?;
        Some(resolve(&settings.parent()?.join(folder)))
    })
}
