//! The file that `--html` names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::args::Args;
use super::input::Input;
use super::message::{note, shown};
use super::page::Page;

/// Where a page will go, checked before any long work.
pub struct PageFile {
    path: PathBuf,
    failure: String,
}

impl PageFile {
    /// The file that `args` ask for, if any. Refuses a grid of more than `max_cells`, and a path
    /// that is the input or cannot be a file.
    pub fn new(args: &Args, input: &Input, max_cells: usize) -> Result<Option<Self>> {
        let Some(path) = &args.html else { return Ok(None) };
        let failure = format!("cannot write the page {}", shown(path));
        let cells = input.grid.cells().len();
        let too_large = format!("a page holds {max_cells} cells, and this grid has {cells}");
        ensure!(cells <= max_cells, "{failure}: {too_large}");
        ensure!(!path.is_dir(), "{failure}: it is a folder");
        let is_input = path.is_file() && input.source.is_file(path);
        ensure!(!is_input, "{failure}: it is the input, which would be overwritten");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "{failure}: its folder does not exist");
        // Through a link, so that the file is replaced and the link stays.
        Ok(Some(Self { path: path.canonicalize().unwrap_or_else(|_| path.clone()), failure }))
    }

    pub fn write(&self, page: &Page, input: &Input) -> Result<()> {
        let written = write_whole(&self.path, &page.html(input));
        // Flattened, so that a closed pipe here is not taken for a closed standard output.
        written.map_err(|error| anyhow!("{error}")).context(self.failure.clone())?;
        if let Some(cut) = &page.cut {
            note(cut);
        }
        note(&format!("wrote {}; open it in a browser", shown(&self.path)));
        Ok(())
    }
}

/// Writes beside `path` and then renames, so that the file appears whole or not at all.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, text);
    }
    let draft = path.with_file_name(format!(".page-{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
