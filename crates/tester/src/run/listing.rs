//! Which files of a project go into its copy.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// The next two, in words. A copy of this size takes a few seconds.
pub const COPY_LIMIT: &str = "10,000 files or 200 MB";
pub const MAX_ENTRIES: usize = 10_000;
const MAX_BYTES: u64 = 200_000_000;

/// Folders of build output and packages. They do not count, and are copied only if there is room.
const BUILT: &str = "target build _build bin obj out dist dist-newstyle .stack-work .gradle \
    .zig-cache zig-out node_modules venv .venv __pycache__";

/// Every path is from the project's root.
#[derive(Clone, Default)]
pub struct Listing {
    /// The files and folders that are neither Git's nor build output, so inputs too.
    pub sources: Vec<PathBuf>,
    pub built: Vec<PathBuf>,
    pub links: Vec<Link>,
    /// The folders of build output for which there is no room.
    pub left_out: Vec<PathBuf>,
    bytes: u64,
}

#[derive(Clone)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Link {
    pub path: PathBuf,
    /// This is absolute if it is outside the project.
    pub target: PathBuf,
}

impl Listing {
    /// `None` if the sources alone are too large. The files that are `named` are never left out.
    pub fn new(root: &Path, named: &[PathBuf]) -> Option<Self> {
        let mut listing = Self::default();
        let built_folders = listing.add(root, None)?;
        for folder in built_folders {
            let mut larger = listing.clone();
            if larger.add(root, Some(&folder)).is_some() {
                listing = larger;
                continue;
            }
            for path in named {
                if path.is_file() && path.starts_with(root.join(&folder)) {
                    listing.built.push(path.strip_prefix(root).ok()?.to_owned());
                }
            }
            listing.left_out.push(folder);
        }
        Some(listing)
    }

    /// Adds all of one `built_folder`. Without one, it adds the sources, and gives the folders of
    /// build output that it has passed by. `None` if that goes over a limit.
    fn add(&mut self, root: &Path, built_folder: Option<&Path>) -> Option<Vec<PathBuf>> {
        let is_built = built_folder.is_some();
        let start = root.join(built_folder.unwrap_or(Path::new("")));
        let real_root = root.canonicalize().ok()?;
        let mut passed_by = Vec::new();
        let mut walk = WalkDir::new(start).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            // A dangling link, a circle of links or a locked folder is of no use to the solver either.
            let Ok(entry) = entry else { continue };
            let path = entry.path().strip_prefix(root).ok()?.to_owned();
            let link_target = target_to_keep(&entry, &real_root);
            let is_wanted = is_built || entry.depth() == 0 || is_source(entry.path());
            let is_copied = is_wanted && link_target.is_none();
            if !is_copied && entry.file_type().is_dir() {
                walk.skip_current_dir();
            }

            if let Some(target) = link_target {
                self.links.push(Link { path, target });
            } else if is_copied {
                let list = if is_built { &mut self.built } else { &mut self.sources };
                list.push(path);
                self.bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            } else if entry.file_name() != ".git" {
                passed_by.push(path);
            }
            if is_copied && self.is_too_large() {
                return None;
            }
        }
        Some(passed_by)
    }

    fn is_too_large(&self) -> bool {
        self.sources.len() + self.built.len() > MAX_ENTRIES || self.bytes > MAX_BYTES
    }
}

/// Whether a file or folder is neither Git's nor build output. Cargo keeps sources in `src/bin`.
pub fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or(OsStr::new(""));
    let is_built = BUILT.split(' ').any(|built| name == built) && !path.ends_with("src/bin");
    name != ".git" && !is_built
}

/// Where the entry leads, if it is a link that stays a link in the copy.
fn target_to_keep(entry: &DirEntry, real_root: &Path) -> Option<PathBuf> {
    if !cfg!(unix) || entry.depth() == 0 || !entry.path_is_symlink() {
        return None;
    }
    let target = entry.path().canonicalize().ok()?;
    if let Ok(inside) = target.strip_prefix(real_root) {
        return Some(inside.to_owned());
    }
    // A virtual environment links to its Python, which finds its libraries only from where it is.
    let is_python = entry.file_name().to_string_lossy().starts_with("python");
    if is_python && entry.path().parent()?.ends_with("bin") {
        return Some(target);
    }
    None
}
