//! The folder that holds all that a solver needs, and the files that the solver names.

use std::collections::VecDeque;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use app::shown;
use itertools::Itertools;

use super::command::CommandLine;
use super::listing::{COPY_LIMIT, Listing, MAX_ENTRIES, is_source};
use crate::options::Options;

/// This is ten times an input of day 17, and more than the source of any solver.
const MAX_TEXT_BYTES: u64 = 200_000;
/// So many files and folders near the command are searched for paths that lead out of its folder.
/// That covers a year of puzzles with a dozen each, and is still quick.
const MAX_SOURCES: usize = 300;
/// Enough for `year/day/src`. A path that leads higher would bring in the user's other work.
const MAX_FOLDERS_UP: usize = 3;

/// Every path is absolute.
pub struct Project {
    pub command: CommandLine,
    pub root: PathBuf,
    /// The folder to run in.
    pub from: PathBuf,
    /// The file of `--reads`.
    pub reads: Option<PathBuf>,
    /// The words of the command, taken as paths. They need not exist.
    pub in_command: Vec<PathBuf>,
    /// The files that the sources name by an absolute path, or by one that leads upwards.
    in_sources: Vec<PathBuf>,
    /// `None` if the project is too large to copy.
    pub listing: Option<Listing>,
}

impl Project {
    pub fn new(options: &Options) -> Result<Self> {
        ensure!(options.from.is_dir(), "--from {}: there is no such folder", shown(&options.from));
        let from = resolve(&std::path::absolute(&options.from)?);
        let reads = file_of_reads(options, &from)?;

        let command = CommandLine { text: options.test.clone().unwrap_or_default() };
        let mut in_command = Paths::default();
        for word in command.words().iter().map(String::as_str).chain(paths_in(&command.text)) {
            in_command.add(word, &from);
        }
        let in_sources = paths_in_sources(&from);

        // An absolute path leads to the original even from a copy, so its file need not be copied.
        let top = top(&from, &[&in_command.relative[..], &in_sources.relative].concat());
        // The copy must hold the file of `--reads`, however large that makes it.
        let lowest = match &reads {
            Some(reads) if !options.in_place => folder_around(&from, std::slice::from_ref(reads)),
            _ => &from,
        };
        let (root, listing) = highest_that_fits(lowest, top, &in_command.relative);
        ensure!(
            listing.is_some() || reads.is_none() || options.in_place,
            "--reads runs the solver in a copy of the folder {}, which is over the limit of \
             {COPY_LIMIT}: pass --from with a smaller folder, or pass --in-place",
            shown(lowest)
        );
        let (in_command, in_sources) = (in_command.all(), in_sources.all());
        Ok(Self { command, root, from, reads, in_command, in_sources, listing })
    }

    /// Every path at which the solver may find its input or its source, once each. Some are folders,
    /// and some do not exist.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = match &self.listing {
            Some(listing) => listing.sources.iter().map(|path| self.root.join(path)).collect(),
            None => nearest_sources(&self.root, MAX_ENTRIES),
        };
        files.extend(self.in_command.iter().chain(&self.in_sources).cloned());
        // These hold names for open streams, such as `/dev/stdin`, which only look like files.
        files.retain(|path| !path.starts_with("/dev") && !path.starts_with("/proc"));
        files.into_iter().unique_by(|path| in_real_folder(path)).collect()
    }

    /// Whether the command plainly writes to this file.
    pub fn writes_to(&self, path: &Path) -> bool {
        self.command.outputs().iter().any(|output| resolve(&self.from.join(output)) == path)
    }

    pub fn may_build(&self) -> bool {
        self.command.may_build(&self.from)
    }

    /// The folders of build output that the copy has no room for.
    pub fn left_out(&self) -> Vec<String> {
        let Some(listing) = &self.listing else { return Vec::new() };
        listing.left_out.iter().map(|path| self.shown(&self.root.join(path))).collect()
    }

    /// A path as the user would write it in the folder that the command runs in.
    pub fn shown(&self, path: &Path) -> String {
        let within_project = self.from.ancestors().take_while(|it| it.starts_with(&self.root));
        for (up, folder) in within_project.enumerate() {
            if let Ok(down) = path.strip_prefix(folder) {
                return "../".repeat(up) + &shown(down);
            }
        }
        shown(path)
    }
}

/// Paths that were found in a text, by how they were written there. Here all are absolute.
#[derive(Default)]
struct Paths {
    relative: Vec<PathBuf>,
    absolute: Vec<PathBuf>,
}

impl Paths {
    fn add(&mut self, path: &str, folder: &Path) {
        let list = if Path::new(path).has_root() { &mut self.absolute } else { &mut self.relative };
        list.push(resolve(&folder.join(path)));
    }

    fn all(self) -> Vec<PathBuf> {
        [self.relative, self.absolute].concat()
    }
}

fn file_of_reads(options: &Options, from: &Path) -> Result<Option<PathBuf>> {
    let Some(reads) = &options.reads else { return Ok(None) };
    let path = resolve(&from.join(reads));
    let is_file_or_new = path.is_file() || !path.exists();
    ensure!(is_file_or_new, "--reads {}: it must be the path of a file", shown(reads));
    ensure!(
        options.in_place || !reads.has_root(),
        "--reads {}: give the path from the folder of --from, or pass --in-place if the solver \
         opens this absolute path",
        shown(reads)
    );
    Ok(Some(path))
}

/// The existing files that the sources in `from` name, and that may lie outside it.
fn paths_in_sources(from: &Path) -> Paths {
    let mut paths = Paths::default();
    for source in nearest_sources(from, MAX_SOURCES) {
        let Some(text) = text_of(&source) else { continue };
        // A path with a space in it stands between quotes.
        for path in paths_in(&text).chain(text.split(['"', '\''])) {
            if Path::new(path).is_absolute() {
                paths.add(path, from);
            }
            // The code may add it to the working folder or to its own, as in `dir + "/../input"`.
            if path.contains("../") {
                let path = path.trim_start_matches('/');
                paths.add(path, from);
                paths.add(path, source.parent().unwrap_or(from));
            }
        }
    }
    paths.relative.retain(|path| path.is_file());
    paths.absolute.retain(|path| path.is_file());
    paths
}

/// The highest folder that is a Git repository or Cargo workspace around `from`, or that one of the
/// `paths` leads up to.
fn top<'a>(from: &'a Path, paths: &[PathBuf]) -> &'a Path {
    let below_root = from.ancestors().filter(|folder| folder.parent().is_some());
    let furthest = below_root.take(1 + MAX_FOLDERS_UP).last().unwrap_or(from);
    let mut reached = paths.to_vec();
    reached.retain(|path| path.is_file() && path.starts_with(furthest));

    let mut tops = vec![folder_around(from, &reached)];
    tops.extend(from.ancestors().find(|folder| folder.join(".git").exists()));
    tops.extend(cargo_root(from, Path::new("")));
    tops.into_iter().min_by_key(|top| top.components().count()).unwrap_or(from)
}

/// The nearest folder that holds `from` and all the `paths`.
fn folder_around<'a>(from: &'a Path, paths: &[PathBuf]) -> &'a Path {
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    from.ancestors().find(holds_all).unwrap_or(from)
}

/// The highest folder from `lowest` up to `top` that can be copied, or else `lowest`.
fn highest_that_fits(lowest: &Path, top: &Path, named: &[PathBuf]) -> (PathBuf, Option<Listing>) {
    // `lowest` may be above `top`, and is tried even then.
    let mut folders = vec![lowest];
    folders.extend(lowest.ancestors().skip(1).take_while(|folder| folder.starts_with(top)));
    for folder in folders.into_iter().rev() {
        if let Some(listing) = Listing::new(folder, named) {
            return (folder.to_owned(), Some(listing));
        }
    }
    (lowest.to_owned(), None)
}

/// The folder of the Cargo workspace around `folder`, or else of the nearest package. It looks no
/// higher than `within`, and an empty path sets no limit.
pub fn cargo_root<'a>(folder: &'a Path, within: &Path) -> Option<&'a Path> {
    let mut package = None;
    for above in folder.ancestors().take_while(|above| above.starts_with(within)) {
        let Some(manifest) = text_of(&above.join("Cargo.toml")) else { continue };
        if manifest.contains("[workspace") {
            return Some(above);
        }
        package = package.or(Some(above));
    }
    package
}

/// Up to `count` files and folders, the least deep first, so that one huge folder hides no other.
fn nearest_sources(folder: &Path, count: usize) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    let mut folders = VecDeque::from([folder.to_owned()]);
    while sources.len() < count
        && let Some(folder) = folders.pop_front()
    {
        let Ok(entries) = fs::read_dir(folder) else { continue };
        for path in entries.flatten().map(|entry| entry.path()).sorted() {
            if !is_source(&path) {
                continue;
            }
            if path.is_dir() && !path.is_symlink() {
                folders.push_back(path.clone());
            }
            sources.push(path);
        }
    }
    sources.truncate(count);
    sources
}

/// A file's bytes, if it is small enough to be source code or an input.
pub fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    let metadata = fs::metadata(path).ok()?;
    if !metadata.is_file() || metadata.len() > MAX_TEXT_BYTES {
        return None;
    }
    fs::read(path).ok()
}

fn text_of(path: &Path) -> Option<String> {
    String::from_utf8(bytes_of(path)?).ok()
}

/// The words of a command or of source code that could be paths.
fn paths_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "'\"`;&|<>=(),{}".contains(c))
}

/// The path without its `.` and `..`. The file need not exist.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(step);
        }
    }
    resolved
}

/// The one name of a file that can be reached through links to its folder.
pub fn in_real_folder(path: &Path) -> PathBuf {
    match (path.parent().map(Path::canonicalize), path.file_name()) {
        (Some(Ok(folder)), Some(name)) => folder.join(name),
        _ => path.to_owned(),
    }
}
