//! The page shell: puts a day's recording into the player, and the result into a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};

use super::input::Source;
use super::{Args, Input, note, sanitise};

const SCRIPTS: &[&str] = &[
    include_str!("../../page/page.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/player.js"),
];

/// What a day adds to the player.
pub struct Page {
    pub day: u8,
    pub title: &'static str,
    /// The day's own counters and buttons.
    pub panel: &'static str,
    /// The scripts that draw the recording, in the order in which they run.
    pub scripts: &'static [&'static str],
    pub recording: Value,
    /// Says so, if the recording was cut short.
    pub cut: Option<String>,
}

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
        let failure = format!("cannot write the page {}", sanitise(&path.to_string_lossy()));
        let cells = input.grid.cells().len();
        ensure!(
            cells <= max_cells,
            "{failure}: a page holds {max_cells} cells, and this grid has {cells}"
        );
        ensure!(!path.is_dir(), "{failure}: it is a folder");
        ensure!(
            !(path.is_file() && input.source.is_file(path)),
            "{failure}: it is the input, which would be overwritten"
        );
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "{failure}: its folder does not exist");
        // Through a link, so that the file is replaced and the link stays.
        Ok(Some(Self { path: path.canonicalize().unwrap_or_else(|_| path.clone()), failure }))
    }

    pub fn write(&self, page: &Page, input: &Input) -> Result<()> {
        let written = write_whole(&self.path, &html(page, input));
        // Flattened, so that a closed pipe here is not taken for a closed standard output.
        written.map_err(|error| anyhow!("{error}")).context(self.failure.clone())?;
        if let Some(cut) = &page.cut {
            note(cut);
        }
        note(&format!("wrote {}; open it in a browser", sanitise(&self.path.to_string_lossy())));
        Ok(())
    }
}

fn html(page: &Page, input: &Input) -> String {
    // The page may be sent on, so it does not tell which folder the input was in.
    let name = match &input.source {
        Source::File(path) => sanitise(&path.file_name().unwrap_or_default().to_string_lossy()),
        other => other.name(),
    };
    let data = json!({
        "name": name,
        "width": input.grid.width(),
        "height": input.grid.height(),
        "cut": page.cut,
        "recording": page.recording,
    });
    // The data goes in last, so nothing in it is taken for a slot, and without `<` it opens no tag.
    include_str!("../../page/player.html")
        .replace("{{day}}", &page.day.to_string())
        .replace("{{title}}", page.title)
        .replace("/* style */", include_str!("../../page/player.css"))
        .replace("<!-- panel -->", page.panel)
        .replace("/* script */", &[SCRIPTS, page.scripts].concat().join("\n"))
        .replace("{{data}}", &data.to_string().replace('<', "\\u003c"))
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
