//! The last defence of the user's grids, against a command that writes over one of them.
//!
//! That takes an absolute path in its source, or `--in-place`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use app::set_aside::is_set_aside;
use app::shown;
use itertools::Itertools;

use super::grid_files::GridFiles;
use super::temporary::private_folder;

pub struct Guard {
    /// Each file, by a path that has no links in it, with what it held at the start.
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Guard {
    pub fn new(files: &GridFiles) -> Self {
        let files = files.all.iter();
        let files = files.filter_map(|it| Some((it.path.canonicalize().ok()?, it.bytes.clone())));
        Self { files: files.unique().collect() }
    }

    /// Looks at each file after a run. If one holds `our_grid`, this restores it and fails. Any
    /// other change may be the user's own, so it stands, and that file is guarded no longer.
    pub fn check(&mut self, our_grid: &[u8], note: &dyn Fn(&str)) -> Result<()> {
        // We run it on the user's own grid too, and they may have moved that to another file.
        let is_ours_alone = self.files.iter().all(|(_, saved)| saved != our_grid);
        let mut restored = None;
        for (path, saved) in std::mem::take(&mut self.files) {
            let bytes = fs::read(&path).unwrap_or_default();
            if bytes == saved || is_set_aside(&path) {
                self.files.push((path, saved));
            } else if bytes == our_grid && is_ours_alone && restore(&path, &saved).is_ok() {
                restored = Some(shown(path));
            } else {
                let backup = private_folder()?.keep().join(path.file_name().unwrap_or_default());
                fs::write(&backup, saved)?;
                let (path, backup) = (shown(path), shown(backup));
                note(&format!("{path} has changed or gone, and what it held is kept as {backup}"));
            }
        }
        if let Some(path) = restored {
            bail!(
                "the command wrote our grid over {path}, which has been restored. To keep that \
                 file safe during the trial, pass --in-place, and --reads with its path"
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
