//! Which files of a project go into its copy: all but the largest entries, until the rest fits.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use walkdir::WalkDir;

use super::project::{Project, holds_packages, is_built, is_git};

/// A copy of this size takes a few seconds.
const MAX_PATHS: usize = 10_000;
const MAX_BYTES: u64 = 200_000_000;
/// A file of this size is an entry of its own, so that its folder is not left out with it.
const LARGE_FILE_BYTES: u64 = 1_000_000;

/// Every path is in the user's project, and absolute.
#[derive(Default)]
pub struct Listing {
    /// The files and folders to copy, apart from the `packages`.
    pub paths: Vec<PathBuf>,
    pub packages: Vec<PathBuf>,
    /// The links that stay links, each with where it leads.
    pub links: Vec<(PathBuf, PathBuf)>,
    /// The folders of packages for which there is no room. The copy links to them.
    pub borrowed: Vec<PathBuf>,
    /// The other entries for which there is no room, the largest first.
    pub left_out: Vec<PathBuf>,
}

/// A file or folder that is copied whole or not at all.
#[derive(Default)]
struct Entry {
    top: PathBuf,
    paths: Vec<PathBuf>,
    links: Vec<(PathBuf, PathBuf)>,
    bytes: u64,
}

impl Listing {
    pub fn new(project: &Project) -> Self {
        let mut listing = Self { paths: folders_to_keep(project), ..Self::default() };
        let children = listing.paths.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut tops = children.map(|child| child.path()).collect_vec();
        tops.retain(|top| !listing.paths.contains(top));
        let mut entries = Vec::new();
        while let Some(top) = tops.pop() {
            entries.push(Entry::new(top, &project.root, &mut tops));
        }

        entries.sort_by_cached_key(|entry| {
            let is_named = project.in_command.contains(&entry.top);
            let is_source = !is_built(&entry.top) && !holds_packages(&entry.top);
            (!is_named, !is_source, entry.size(), entry.top.clone())
        });
        let mut bytes = 0;
        for entry in entries {
            let paths = listing.paths.len() + listing.packages.len() + entry.paths.len();
            let is_packages = holds_packages(&entry.top);
            if paths <= MAX_PATHS && bytes + entry.bytes <= MAX_BYTES {
                bytes += entry.bytes;
                listing.links.extend(entry.links);
                let list = if is_packages { &mut listing.packages } else { &mut listing.paths };
                list.extend(entry.paths);
            } else if is_packages && cfg!(unix) {
                listing.borrowed.push(entry.top);
            } else {
                listing.left_out.push(entry.top);
            }
        }
        listing.left_out.reverse();
        listing
    }

    /// Every path at which the solver may find its input. Some are outside the project.
    pub fn files_within_reach(&self, project: &Project) -> Vec<PathBuf> {
        let named = chain!(&project.reads, &project.in_command, &project.absolute_in_sources);
        self.paths.iter().chain(named).unique().cloned().collect()
    }
}

/// The folders on the way to where the command runs and to what it names. Each thing in them is an
/// entry.
fn folders_to_keep(project: &Project) -> Vec<PathBuf> {
    let named = project.in_command.iter().chain(&project.reads).filter_map(|path| path.parent());
    let folders = named.chain([project.from.as_path()]).flat_map(Path::ancestors).unique();
    let is_in_packages = |folder: &Path| {
        folder.ancestors().take_while(|it| !project.from.starts_with(it)).any(holds_packages)
    };
    // A link is an entry, so that both names of a folder lead to one folder in the copy too.
    let is_behind_link = |folder: &Path| {
        folder.ancestors().take_while(|it| !project.from.starts_with(it)).any(Path::is_symlink)
    };
    folders
        .filter(|folder| folder.starts_with(&project.root) && folder.is_dir())
        .filter(|folder| !is_in_packages(folder) && !is_behind_link(folder))
        .map(Path::to_owned)
        .collect()
}

impl Entry {
    /// Build output, packages and large files among sources are added to the `other_tops` instead.
    fn new(top: PathBuf, root: &Path, other_tops: &mut Vec<PathBuf>) -> Self {
        let is_packages = holds_packages(&top);
        let is_source = !is_packages && !is_built(&top);
        let mut walk = WalkDir::new(&top).follow_links(true).into_iter();
        let mut entry = Self { top, ..Self::default() };
        while entry.paths.len() <= MAX_PATHS
            && let Some(found) = walk.next()
        {
            // A dangling link, a circle of links or a locked folder is of no use to the solver.
            let Ok(found) = found else { continue };
            let path = found.path().to_owned();
            let bytes = found.metadata().map_or(0, |metadata| metadata.len());
            let is_separate = is_built(&path) || holds_packages(&path) || bytes > LARGE_FILE_BYTES;
            if let Some(target) = target_to_keep(&path, root, is_packages) {
                entry.links.push((path, target));
            } else if is_source && found.depth() > 0 && is_separate {
                other_tops.push(path);
            } else if !is_git(&path) {
                entry.paths.push(path);
                entry.bytes += bytes;
                continue;
            }
            if found.path().is_dir() {
                walk.skip_current_dir();
            }
        }
        entry
    }

    /// In bytes, where each path counts for as much as its share of the limits.
    fn size(&self) -> u64 {
        self.bytes.max(self.paths.len() as u64 * (MAX_BYTES / MAX_PATHS as u64))
    }
}

/// Where a link leads, if it stays a link. What any other link leads to is copied, so that the
/// command cannot write there.
fn target_to_keep(path: &Path, root: &Path, is_in_packages: bool) -> Option<PathBuf> {
    if !cfg!(unix) || !path.is_symlink() {
        return None;
    }
    let target = path.canonicalize().ok()?;
    match target.strip_prefix(root.canonicalize().ok()?) {
        Ok(inside) => Some(root.join(inside)),
        // A virtual environment links to its Python, which works only where it is installed.
        Err(_) => is_in_packages.then_some(target),
    }
}
