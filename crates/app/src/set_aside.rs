//! `--in-place`: a file of the user's is renamed while our grids take its path.
//!
//! Its bytes are never copied or rewritten, so neither a crash nor a full disk can lose them. A
//! second file beside it records the grid that we wrote last. After a forced kill, that tells our
//! grid from one that the user has saved since. The record is locked while a run is using it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::file_times;
use crate::message::{self, note, shown};

const ASIDE: &str = ".set-aside-for-test";
const RECORD: &str = ".record-of-test";

/// The file is put back when this is dropped.
pub struct SetAside {
    pub path: PathBuf,
    record: File,
    had_file: bool,
}

impl SetAside {
    /// The user need not have a file at `path`.
    pub fn new(path: &Path) -> Result<Self> {
        let cannot = || format!("cannot set {} aside", shown(path));
        let aside = beside(path, ASIDE);
        ensure!(!exists(&aside), "{}: {} is in the way", cannot(), shown(&aside));
        let record = File::create_new(beside(path, RECORD)).with_context(cannot)?;
        lock(&record, path)?;
        let had_file = exists(path);
        if had_file && let Err(error) = fs::rename(path, aside) {
            remove_record(path);
            return Err(error).with_context(cannot);
        }
        Ok(Self { path: path.to_owned(), record, had_file })
    }

    /// Replaces whatever is at the path. The record is written first, so that after a kill at any
    /// moment it starts with all that the path holds.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_back() {
            return Err(io::Error::other("your file has been put back during the trial"));
        }
        remove_if_there(&self.path)?;
        self.record.set_len(0)?;
        self.record.rewind()?;
        self.record.write_all(bytes)?;
        File::create_new(&self.path)?.write_all(bytes)?;
        file_times::touch(&self.path)
    }

    /// Whether someone else has put the user's file back. What is at the path is then not ours.
    fn is_back(&self) -> bool {
        self.had_file && !exists(&beside(&self.path, ASIDE))
    }
}

impl Drop for SetAside {
    fn drop(&mut self) {
        if !self.had_file {
            // If our grid cannot be removed, its record stays too, and the next run gives a note.
            if remove_if_there(&self.path).is_ok() {
                remove_record(&self.path);
            }
            return;
        }
        if self.is_back() {
            remove_record(&self.path);
            return;
        }
        if let Err(error) = put_back(&self.path) {
            let (path, aside) = (shown(&self.path), shown(beside(&self.path, ASIDE)));
            message::error(&format!(
                "cannot put {path} back: {error}. Your file is safe as {aside}"
            ));
        }
    }
}

pub fn is_set_aside(path: &Path) -> bool {
    exists(&beside(path, RECORD)) || exists(&beside(path, ASIDE))
}

/// Each of the `paths` may be that of a file that is still set aside, with or without a suffix of
/// ours.
pub fn put_back_after_kill(paths: &[PathBuf]) -> Result<()> {
    for path in paths {
        let path = own_name(path);
        if is_set_aside(&path) {
            recover(&path)?;
        }
    }
    Ok(())
}

/// For a file that is about to be read. If a trial is still using it, the reader may be the very
/// command on trial, which must get our grid.
pub(crate) fn put_back_unless_in_use(path: &Path) -> Result<()> {
    // Either a link or the file that it leads to may have been set aside.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    for path in [path, &target] {
        let is_abandoned = match File::open(beside(path, RECORD)) {
            Ok(record) => record.try_lock().is_ok(),
            Err(_) => is_set_aside(path),
        };
        if is_abandoned {
            recover(path)?;
        }
    }
    Ok(())
}

/// Undoes what a killed run left at `path`. It fails if a run is still using the file.
fn recover(path: &Path) -> Result<()> {
    let mut our_grid = Vec::new();
    if let Ok(mut record) = File::open(beside(path, RECORD)) {
        lock(&record, path)?;
        record.read_to_end(&mut our_grid)?;
    }
    let bytes = fs::read(path).ok();
    // The run may have been killed halfway through writing our grid.
    let matches_record =
        !our_grid.is_empty() && bytes.as_ref().is_some_and(|bytes| our_grid.starts_with(bytes));

    let aside = beside(path, ASIDE);
    if !exists(&aside) {
        // Either the user had no file here, or they have put it back themselves. The record cannot
        // tell which, because their own grid is among those that we write.
        if matches_record {
            note(&format!(
                "a run with --in-place was killed, so {} holds one of our grids, unless you have \
                 put yours back",
                shown(path)
            ));
        }
        remove_record(path);
        return Ok(());
    }

    let is_duplicate = bytes.is_some() && bytes == fs::read(&aside).ok();
    if exists(path) && !matches_record && !is_duplicate {
        bail!(
            "a run with --in-place was killed while your file was set aside as {}, and {} has \
             changed since: move or remove the one that you do not want",
            shown(&aside),
            shown(path)
        );
    }
    put_back(path)
        .with_context(|| format!("cannot put {} back after a run that was killed", shown(path)))?;
    note(&format!("a run with --in-place was killed, so {} is now put back", shown(path)));
    Ok(())
}

/// Gives the user's file its name again. The rename itself replaces our grid, so that two runs that
/// do this at once cannot remove the file that one of them has just put back.
fn put_back(path: &Path) -> io::Result<()> {
    fs::rename(beside(path, ASIDE), path)?;
    remove_record(path);
    // The last build may have our grid in it, and only a newer file makes a build tool start again.
    if path.exists()
        && let Err(error) = file_times::touch(path)
    {
        note(&format!("cannot give {} a new time ({error}), so build afresh", shown(path)));
    }
    Ok(())
}

/// The system releases the lock when its holder dies. Other errors are ignored, because some file
/// systems have no locks at all.
fn lock(record: &File, path: &Path) -> Result<()> {
    if let Err(TryLockError::WouldBlock) = record.try_lock() {
        bail!("another run with --in-place is using {}: wait for it to end", shown(path));
    }
    Ok(())
}

/// A record that stays does no harm, and the next run tries again.
fn remove_record(path: &Path) {
    let _ = fs::remove_file(beside(path, RECORD));
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The path without either of our suffixes.
fn own_name(path: &Path) -> PathBuf {
    let name = path.as_os_str().to_string_lossy();
    if name.ends_with(ASIDE) || name.ends_with(RECORD) {
        return path.with_extension("");
    }
    path.to_owned()
}

/// A link counts, even if it leads nowhere.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    if exists(path) { fs::remove_file(path) } else { Ok(()) }
}
