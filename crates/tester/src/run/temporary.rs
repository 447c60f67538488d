//! Temporary folders, and writing in them without following a link that leads out.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use app::{file_times, shown};
use tempfile::TempDir;

/// Only the user may read it, since a project may hold their log-in cookie for the site.
pub fn private_folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("trial-").tempdir().context("cannot make a temporary folder")
}

/// Makes a new file in a temporary folder, in place of any that is there. The solver may have put a
/// link at the path, or on the way there, that leads out of the `folder`.
pub fn write_within(folder: &TempDir, path: &Path, bytes: &[u8]) -> Result<()> {
    let cannot = || format!("cannot write {}", shown(path));
    let nearest = path.ancestors().skip(1).find_map(|above| above.canonicalize().ok());
    let folder = folder.path().canonicalize()?;
    let is_within = nearest.is_some_and(|nearest| nearest.starts_with(folder));
    ensure!(is_within, "{}: its folder is a link that leads out of the copy", cannot());

    fs::create_dir_all(path.parent().unwrap_or(path)).with_context(cannot)?;
    let _ = fs::remove_file(path);
    File::create_new(path).and_then(|mut file| file.write_all(bytes)).with_context(cannot)?;
    Ok(file_times::touch(path)?)
}
