//! The folder that holds all that a solver needs, and the command as it runs there or in a copy.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use app::shown;
use walkdir::WalkDir;

use super::copy::{LIMITS, Listing};
use super::process;
use crate::options::Options;

/// No source file or input is larger.
const MAX_TEXT_BYTES: u64 = 200_000;
/// So many files beside the command are searched for paths that lead upwards.
const MAX_SOURCES: usize = 300;
/// Enough for `year/day/src`. A path that leads higher would bring in the user's other work.
const MAX_FOLDERS_UP: usize = 3;

pub struct Project {
    pub command: String,
    pub root: PathBuf,
    /// The folder to run in, and the file of `--reads`, both from the root.
    pub from: PathBuf,
    pub reads: Option<PathBuf>,
    /// `None` if the folder is too large to copy.
    pub listing: Option<Listing>,
}

impl Project {
    pub fn new(options: &Options) -> Result<Self> {
        let command = options.test.clone().unwrap_or_default();
        ensure!(options.from.is_dir(), "--from {}: there is no such folder", shown(&options.from));
        let from = std::path::absolute(&options.from).map(|it| resolve(&it))?;
        if let Some(reads) = &options.reads {
            let is_relative_file = !reads.has_root() && !from.join(reads).is_dir();
            ensure!(
                is_relative_file,
                "--reads {}: it must be a file's path from the folder of --from",
                shown(reads)
            );
        }
        let reads = options.reads.as_ref().map(|reads| resolve(&from.join(reads)));

        // An absolute path leads to the original even from a copy, so its file need not be copied.
        let relative = paths_in(&command).filter(|path| !Path::new(path).has_root());
        let named: Vec<_> = relative.map(|path| resolve(&from.join(path))).collect();

        // The highest folder that is part of the project, or if that is too large, one below it.
        let holds_reads = |root: &&Path| reads.iter().all(|reads| reads.starts_with(root));
        let lowest = from.ancestors().find(holds_reads).unwrap_or(&from);
        let top = top(&from, &named);
        let roots = lowest.ancestors().take_while(|&it| it == lowest || it.starts_with(top));
        let mut roots = roots.collect::<Vec<_>>().into_iter().rev();
        let (root, listing) = match roots.find_map(|root| Some((root, Listing::new(root, &named)?)))
        {
            Some((root, listing)) => (root, Some(listing)),
            None if reads.is_none() => (lowest, None),
            None => bail!(
                "--reads runs the solver in a copy of the folder {}, which is over the limit of \
                 {LIMITS}: pass --from with a smaller folder, or have the solver read standard input",
                shown(lowest)
            ),
        };
        let from_root = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        let reads = reads.as_deref().map(from_root);
        Ok(Self { command, root: root.to_owned(), from: from_root(&from), reads, listing })
    }

    /// Gives the root of the copy. It keeps its name, because some solvers find their day by that.
    pub fn copy_to(&self, folder: &Path) -> Result<PathBuf> {
        let copy = folder.join(self.root.file_name().unwrap_or_default());
        self.listing.iter().try_for_each(|listing| listing.copy(&self.root, &copy))?;
        Ok(copy)
    }

    pub fn left_out(&self) -> impl Iterator<Item = String> {
        self.listing.iter().flat_map(|listing| &listing.left_out).map(|path| self.shown(path))
    }

    /// A path from the root, as the user would write it in the folder that the command runs in.
    pub fn shown(&self, path: &Path) -> String {
        let above = self.from.ancestors().enumerate();
        let mut ways = above.filter_map(|(up, folder)| Some((up, path.strip_prefix(folder).ok()?)));
        let (up, down) = ways.next().unwrap_or((0, path));
        "../".repeat(up) + &shown(down)
    }

    /// The command for a grid in `file`, to run in place or in a `copy`.
    pub fn command(&self, copy: Option<&Path>, file: &Path) -> Command {
        let mut command = process::shell(&with_file(&self.command, file));
        let folder = copy.unwrap_or(&self.root).join(&self.from);
        // Python would otherwise lose what it printed before it hung, and on Windows fail on emoji.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        command.env("GRID_FILE", file).env("PWD", &folder).current_dir(&folder);
        if let Some(copy) = copy {
            // A build with our grid in it must not reach a folder that the user's builds share.
            let target = cargo_root(&folder, copy).unwrap_or(Path::new("")).join("target");
            command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        }
        command
    }
}

/// A file's text, if it is small enough to be source code or an input.
pub fn text_of(path: &Path) -> Option<String> {
    let is_small = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() <= MAX_TEXT_BYTES);
    is_small.then(|| fs::read_to_string(path).ok())?
}

/// The highest folder that is a Git repository or Cargo workspace around `from`, or that a path in
/// the command or in a source file leads up to.
fn top<'a>(from: &'a Path, named: &[PathBuf]) -> &'a Path {
    let sources = WalkDir::new(from).max_depth(3).sort_by_file_name().into_iter();
    let sources = sources.filter_entry(|it| it.depth() == 0 || Listing::is_source(it.file_name()));
    let mut reached = named.to_vec();
    for source in sources.flatten().take(MAX_SOURCES) {
        let text = text_of(source.path()).unwrap_or_default();
        for path in paths_in(&text).filter(|path| path.contains("../")) {
            let bases = [from, source.path().parent().unwrap_or(from)];
            reached.extend(bases.map(|base| resolve(&base.join(path.trim_start_matches('/')))));
        }
    }
    let near = || from.ancestors().take(1 + MAX_FOLDERS_UP).filter(|it| it.parent().is_some());
    reached.retain(|path| path.is_file() && near().any(|folder| path.starts_with(folder)));
    let holds_all = from.ancestors().find(|it| reached.iter().all(|path| path.starts_with(it)));
    let repository = from.ancestors().find(|folder| folder.join(".git").exists());
    let tops = [holds_all, repository, cargo_root(from, Path::new(""))].into_iter().flatten();
    tops.min_by_key(|top| top.components().count()).unwrap_or(from)
}

/// The folder of the Cargo workspace or package around `folder`, if it is `within` another.
fn cargo_root<'a>(folder: &'a Path, within: &Path) -> Option<&'a Path> {
    let manifest = |folder: &Path| text_of(&folder.join("Cargo.toml"));
    let above = || folder.ancestors().take_while(|it| it.starts_with(within));
    let workspace = above().find(|it| manifest(it).is_some_and(|text| text.contains("[workspace")));
    workspace.or_else(|| above().find(|it| manifest(it).is_some()))
}

/// The words of a command or of source code that could be relative paths.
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

/// The command with `file` for each `{}`. A path that a shell would misread goes in by a variable.
fn with_file(command: &str, file: &Path) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/.-_".contains(c);
    let variable = if cfg!(windows) { r#""%GRID_FILE%""# } else { r#""$GRID_FILE""# };
    match file.to_str().filter(|path| path.chars().all(is_plain)) {
        Some(path) => command.replace("{}", path),
        None => command.replace("'{}'", "{}").replace(r#""{}""#, "{}").replace("{}", variable),
    }
}
