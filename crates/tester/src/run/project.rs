//! The folder that holds all that a solver needs, and the files that the solver names.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use app::shown;
use itertools::Itertools;
use walkdir::WalkDir;

use super::command::{CommandLine, with_home};
use crate::options::Options;

/// This is ten times an input of day 17, and more than the source of any solver.
const MAX_TEXT_BYTES: u64 = 200_000;
/// So many files near the command are searched for paths that lead out of its folder. That covers
/// a year of puzzles with a dozen each, and is still quick.
const MAX_SOURCES: usize = 300;
/// Enough for a source in Java's `day17/src/main/java/com/name/aoc`.
const MAX_SOURCE_DEPTH: usize = 8;
/// Enough for `year/day/src`. A path that leads higher would bring in the user's other work.
const MAX_FOLDERS_UP: usize = 3;
/// The usual names for a folder of build output.
const BUILT: &str = "target build _build obj out dist dist-newstyle .stack-work .gradle .zig-cache";

/// Every path is absolute.
pub struct Project {
    pub command: CommandLine,
    pub root: PathBuf,
    /// The folder to run in.
    pub from: PathBuf,
    /// The file of `--reads`, which need not exist.
    pub reads: Option<PathBuf>,
    /// The files and folders that the command names.
    pub in_command: Vec<PathBuf>,
    /// The files that the sources name by an absolute path, which no copy can stand in for.
    pub absolute_in_sources: Vec<PathBuf>,
    /// The files in `from`, the least deep first.
    pub sources: Vec<PathBuf>,
}

impl Project {
    pub fn new(options: &Options) -> Result<Self> {
        let command = CommandLine::new(options.test.as_deref().unwrap_or_default())?;
        ensure!(options.from.is_dir(), "--from {}: there is no such folder", shown(&options.from));
        let from = resolve(&std::path::absolute(&options.from)?);
        let reads = file_of_reads(options, &from)?;
        let sources = nearest_sources(&from);

        let mut named = Named::default();
        for path in paths_in(&command.text) {
            named.add(&with_home(path), &from);
        }
        let in_command = [&named.relative[..], &std::mem::take(&mut named.absolute)].concat();
        for source in &sources {
            named.add_from_source(source, &from);
        }
        let absolute_in_sources = named.absolute;

        let mut root = top(&from, &named.relative);
        if let Some(reads) = reads.as_ref().filter(|_| !options.in_place) {
            root = root.ancestors().find(|folder| reads.starts_with(folder)).unwrap_or(root);
        }
        let root = root.to_owned();
        for folder in command.folders_entered() {
            ensure!(
                options.in_place || resolve(&folder).starts_with(&root),
                "the command goes to {}, which is outside the project that is copied: take out the \
                 cd, and name that folder with --from",
                shown(&folder)
            );
        }
        Ok(Self { command, root, from, reads, in_command, absolute_in_sources, sources })
    }

    /// The path from the root, or the whole path of a file outside the project.
    pub fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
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

/// The existing files and folders that a text names, by how they are written there.
#[derive(Default)]
struct Named {
    relative: Vec<PathBuf>,
    absolute: Vec<PathBuf>,
}

impl Named {
    fn add(&mut self, written: &str, folder: &Path) {
        let path = resolve(&folder.join(written));
        // These hold names for open streams, such as `/dev/stdin`, which only look like files.
        if !path.exists() || path.starts_with("/dev") || path.starts_with("/proc") {
            return;
        }
        let is_absolute = Path::new(written).has_root();
        let list = if is_absolute { &mut self.absolute } else { &mut self.relative };
        list.push(path);
    }

    /// Adds only the paths that may lead out of `from`.
    fn add_from_source(&mut self, source: &Path, from: &Path) {
        let text = text_of(source).unwrap_or_default();
        let may_have_path = |line: &&str| line.contains('/') || line.contains('\\');
        for path in text.lines().filter(may_have_path).flat_map(paths_in) {
            if Path::new(path).is_absolute() {
                self.add(path, from);
            }
            // The code may add it to the working folder or to its own, as in `dir + "/../input"`.
            // Dots and slashes alone are also found in many a puzzle's input.
            if path.contains("../") && path.contains(char::is_alphanumeric) {
                self.add(path.trim_start_matches('/'), from);
                self.add(path.trim_start_matches('/'), source.parent().unwrap_or(from));
            }
        }
    }
}

/// The words of a command or of source code that could be paths. One with a space is in quotes.
fn paths_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "'\"`;&|<>=(),{}".contains(c));
    words.chain(text.split(['"', '\''])).filter(|word| !word.is_empty())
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

/// The highest folder that is a Git repository or Cargo workspace around `from`, or that one of the
/// `paths` leads up to.
fn top<'a>(from: &'a Path, paths: &[PathBuf]) -> &'a Path {
    let has_manifest_with = |folder: &Path, section| {
        text_of(&folder.join("Cargo.toml")).is_some_and(|manifest| manifest.contains(section))
    };
    let near = || from.ancestors().filter(|it| it.parent().is_some()).take(1 + MAX_FOLDERS_UP);
    let reached = paths.iter().filter_map(|path| near().find(|folder| path.starts_with(folder)));
    let repository = from.ancestors().find(|folder| folder.join(".git").exists());
    let workspace = from.ancestors().find(|folder| has_manifest_with(folder, "[workspace"));
    let package = from.ancestors().find(|folder| has_manifest_with(folder, "[package"));
    let tops = reached.chain(repository).chain(workspace).chain(package);
    tops.min_by_key(|top| top.components().count()).unwrap_or(from)
}

/// It goes down a level at a time, so that one huge folder hides no other.
fn nearest_sources(folder: &Path) -> Vec<PathBuf> {
    let at_depth = |depth| {
        let walk = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
        let is_source = |path: &Path| !is_git(path) && !is_built(path) && !holds_packages(path);
        let entries = walk.filter_entry(move |it| it.depth() == 0 || is_source(it.path()));
        entries.flatten().filter(move |entry| entry.depth() == depth)
    };
    let files = (1..=MAX_SOURCE_DEPTH).flat_map(at_depth).filter(|it| it.path().is_file());
    files.take(MAX_SOURCES).map(|entry| entry.into_path()).collect_vec()
}

pub fn is_git(path: &Path) -> bool {
    path.ends_with(".git")
}

pub fn is_built(path: &Path) -> bool {
    path.file_name().is_some_and(|name| BUILT.split(' ').any(|built| name == built))
}

/// Whether it is Node's folder of packages, or a virtual environment of Python.
pub fn holds_packages(path: &Path) -> bool {
    path.ends_with("node_modules") || path.join("pyvenv.cfg").exists()
}

/// A file's bytes, if it is small enough to be source code or an input.
pub fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    let metadata = fs::metadata(path).ok()?;
    if !metadata.is_file() || metadata.len() > MAX_TEXT_BYTES {
        return None;
    }
    fs::read(path).ok()
}

pub fn text_of(path: &Path) -> Option<String> {
    String::from_utf8(bytes_of(path)?).ok()
}

/// The path without its `.` and `..`. The file need not exist.
pub fn resolve(path: &Path) -> PathBuf {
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
