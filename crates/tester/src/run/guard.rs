//! The last defence of the user's grids, against a command that writes over one of them.
//!
//! That takes an absolute path, or a run in the user's own folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use app::set_aside::is_set_aside;
use app::shown;
use tempfile::TempDir;

use super::grid_files::{GridFile, has_same_digits};
use super::temporary::private_folder;

pub struct Guard {
    backups: TempDir,
    files: Vec<Guarded>,
}

struct Guarded {
    /// This has no links in it.
    path: PathBuf,
    bytes: Vec<u8>,
    backup: PathBuf,
}

impl Guard {
    pub fn new(grid_files: &[GridFile]) -> Result<Self> {
        let backups = private_folder()?;
        let mut files: Vec<Guarded> = Vec::new();
        for (index, file) in grid_files.iter().enumerate() {
            let path = file.path.canonicalize()?;
            if files.iter().any(|guarded| guarded.path == path) {
                continue;
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let backup = backups.path().join(format!("{index}-{name}"));
            fs::write(&backup, &file.bytes)
                .with_context(|| format!("cannot write {}", shown(&backup)))?;
            files.push(Guarded { path, bytes: file.bytes.clone(), backup });
        }
        Ok(Self { backups, files })
    }

    /// Looks at each file after a run on `our_grid`. If the run has destroyed one, this restores it
    /// and fails. Any other change may be the user's own edit, so it stands, with a note, and that
    /// file is guarded no longer.
    pub fn check(&mut self, our_grid: &[u8], note: &dyn Fn(&str)) -> Result<()> {
        let mut destroyed = None;
        for file in std::mem::take(&mut self.files) {
            let bytes = fs::read(&file.path).unwrap_or_default();
            if bytes == file.bytes || is_set_aside(&file.path) {
                self.files.push(file);
                continue;
            }
            let is_destroyed = bytes.is_empty() || has_same_digits(&bytes, our_grid);
            if is_destroyed && restore(&file.path, &file.bytes).is_ok() {
                destroyed = Some(shown(&file.path));
                continue;
            }
            self.backups.disable_cleanup(true);
            let (path, backup) = (shown(&file.path), shown(&file.backup));
            note(&format!("{path} has changed during a run, and what it held is kept as {backup}"));
        }
        if let Some(path) = destroyed {
            bail!(
                "the command wrote over {path}, which has been restored. To keep that file safe \
                 during the trial, pass --in-place, and --reads with its path"
            );
        }
        Ok(())
    }
}

fn restore(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // The command may have made it a link to our grid.
    if path.is_symlink() {
        fs::remove_file(path)?;
    }
    fs::write(path, bytes)
}
