//! `--in-place`: a file of the user's is renamed while our grids take its path.
//!
//! Its bytes are never copied or rewritten, so neither a crash nor a full disk can lose them. A
//! second file beside it records the grid that we wrote last. After a forced kill, that tells our
//! grid from one that the user has saved since. The record is locked while a trial is using it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::file_times;
use crate::message::{self, note, shown};

/// This variable is set for the command on trial. That may be one of our own programs, and it is
/// the only one that is to solve our grid.
pub const ON_TRIAL: &str = "SOLVER_ON_TRIAL";

const ASIDE: &str = ".set-aside-for-test";
const RECORD: &str = ".record-of-test";

/// The file is put back when this is dropped, unless the user has saved another at its path.
pub struct SetAside {
    path: PathBuf,
    record: File,
    had_file: bool,
    /// What we wrote last.
    our_grid: Vec<u8>,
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
        Ok(Self { path: path.to_owned(), record, had_file, our_grid: Vec::new() })
    }

    /// Replaces our last grid.
    pub fn write(&mut self, grid: &[u8]) -> Result<()> {
        self.check()?;
        self.replace(grid).with_context(|| format!("cannot write {}", shown(&self.path)))
    }

    /// Fails if what is at the path is no longer ours.
    pub fn check(&self) -> Result<()> {
        let path = shown(&self.path);
        ensure!(!self.is_back(), "{path} has been put back, or moved elsewhere, during the trial");
        ensure!(!self.is_saved_over(), "{path} has been saved during the trial, and is left so");
        Ok(())
    }

    /// The record is written first, so that after a kill at any moment it starts with all that the
    /// path holds. It stays empty for the user's own grid, which is never to be taken for ours.
    fn replace(&mut self, grid: &[u8]) -> io::Result<()> {
        remove_if_there(&self.path)?;
        self.our_grid = grid.to_vec();
        self.record.set_len(0)?;
        self.record.rewind()?;
        if !fs::read(beside(&self.path, ASIDE)).is_ok_and(|own| own == grid) {
            self.record.write_all(grid)?;
        }
        let written = File::create_new(&self.path)?.write_all(grid);
        if written.is_err() {
            fs::remove_file(&self.path)?;
        }
        written.and_then(|()| file_times::touch(&self.path))
    }

    /// Whether someone else has put the user's file back, or has moved it.
    fn is_back(&self) -> bool {
        self.had_file && !exists(&beside(&self.path, ASIDE))
    }

    fn is_saved_over(&self) -> bool {
        exists(&self.path) && !fs::read(&self.path).is_ok_and(|bytes| bytes == self.our_grid)
    }
}

impl Drop for SetAside {
    fn drop(&mut self) {
        let (path, aside) = (shown(&self.path), shown(beside(&self.path, ASIDE)));
        if !self.had_file {
            // If our grid cannot be removed, its record stays too, so that nobody solves it.
            if self.is_saved_over() || remove_if_there(&self.path).is_ok() {
                remove_record(&self.path);
            }
        } else if self.is_back() {
            // The user's file may have been moved elsewhere, and our grid must not pass for it. The
            // record is empty if the grid is their own.
            let holds_our_grid = self.record.metadata().is_ok_and(|record| record.len() > 0);
            if self.is_saved_over() || !holds_our_grid || remove_if_there(&self.path).is_ok() {
                remove_record(&self.path);
            }
        } else if self.is_saved_over() {
            remove_record(&self.path);
            note(&format!("what {path} held before the trial is kept as {aside}"));
        } else if let Err(error) = put_back(&self.path) {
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
/// ours. Says whether any was.
pub fn put_back_after_kill(paths: &[PathBuf]) -> Result<bool> {
    let mut has_found_any = false;
    for path in paths {
        let path = own_name(path);
        if is_set_aside(&path) {
            recover(&path)?;
            has_found_any = true;
        }
    }
    Ok(has_found_any)
}

/// For a file that is about to be read. It fails rather than leave one of our grids there.
pub(crate) fn put_back_unless_in_use(path: &Path) -> Result<()> {
    if std::env::var_os(ON_TRIAL).is_some() {
        return Ok(());
    }
    // Either a link or the file that it leads to may have been set aside.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    for path in [path, &target] {
        if is_set_aside(path) {
            recover(path)?;
        }
    }
    Ok(())
}

/// For `dayNN < input.txt`. The shell has opened the file already, so it is too late to put the
/// user's back. Only Linux tells the file's path.
pub(crate) fn refuse_our_grid_on_stdin() -> Result<()> {
    let Ok(link) = fs::read_link("/proc/self/fd/0") else { return Ok(()) };
    // A trial that is still going on may have replaced the file since.
    let path = PathBuf::from(link.to_string_lossy().trim_end_matches(" (deleted)"));
    if std::env::var_os(ON_TRIAL).is_some() || !is_set_aside(&path) {
        return Ok(());
    }
    recover(&path)?;
    bail!("it may have held one of our grids when the shell opened it: run the command again")
}

/// Undoes what a killed trial left at `path`. It fails if a trial is still using the file. Where
/// there are no locks to show that, the file is put back, and that trial then stops.
fn recover(path: &Path) -> Result<()> {
    let mut our_grid = Vec::new();
    if let Ok(mut record) = File::open(beside(path, RECORD)) {
        lock(&record, path)?;
        record.read_to_end(&mut our_grid)?;
    }
    let bytes = fs::read(path).ok();
    let aside = beside(path, ASIDE);
    if !exists(&aside) {
        // Either the user had no file here, or they have moved it themselves.
        ensure!(
            our_grid.is_empty() || bytes != Some(our_grid),
            "a trial with --in-place was killed, and has left one of our grids in {}: remove that \
             file and {}",
            shown(path),
            shown(beside(path, RECORD))
        );
        remove_record(path);
        return Ok(());
    }

    let is_duplicate = bytes.is_some() && bytes == fs::read(&aside).ok();
    // The trial may have been killed halfway through writing our grid.
    let is_ours = bytes.is_some_and(|bytes| our_grid.starts_with(&bytes));
    if exists(path) && !is_ours && !is_duplicate {
        bail!(
            "a trial with --in-place has left your file set aside as {}, and {} has changed \
             since: move or remove the one that you do not want",
            shown(&aside),
            shown(path)
        );
    }
    put_back(path).with_context(|| format!("cannot put {} back after a trial", shown(path)))?;
    note(&format!("a trial with --in-place did not end well, so {} is now put back", shown(path)));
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
        bail!("a trial with --in-place is using {}: wait for it to end", shown(path));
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
