//! The file that `--html` names. Only a page of ours is ever replaced, and only by a whole one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use same_file::Handle;

use crate::args::Args;
use crate::input::Input;
use crate::interrupt;
use crate::message::{note, shown};
use crate::page::Page;

/// What the pages of every release have at their start, down to the indentation.
const OUR_HEAD: [&str; 2] = [
    "      content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'",
    "; img-src data:\"\n    />\n    <link rel=\"icon\" href=\"data:,\" />\n    <title>",
];

/// Where a page will go, checked before any long work.
pub struct PageFile {
    /// As the user typed it.
    path: PathBuf,
}

impl PageFile {
    /// The file that `args` ask for, if any. A page holds a grid of up to `max_cells`.
    pub fn new(args: &Args, input: &Input, day: u8, max_cells: usize) -> Result<Option<Self>> {
        let Some(path) = args.html.clone() else { return Ok(None) };
        let (file, cells) = (Self { path }, input.grid.cells().len());
        ensure!(
            cells <= max_cells,
            "{}: a page holds {max_cells} cells, and this grid has {cells}",
            file.failure()
        );
        file.check(args, input, day).with_context(|| file.failure())?;
        Ok(Some(file))
    }

    pub fn write(&self, page: &Page, input: &Input) -> Result<()> {
        // Flattened, so that a closed pipe here is not taken for a closed standard output.
        self.put(&page.html(input)).map_err(|error| anyhow!("{}: {error}", self.failure()))?;
        page.cut.iter().for_each(|cut| note(cut));
        note(&format!("wrote {}; open it in a browser", shown(&self.path)));
        Ok(())
    }

    fn check(&self, args: &Args, input: &Input, day: u8) -> Result<()> {
        let path = &self.path;
        ensure!(!path.is_dir(), "it is a folder");
        ensure!(path.exists() || !path.is_symlink(), "it is a link to a file that does not exist");
        if path.is_file() {
            ensure!(!input.source.is_file(path), "it is the input, which would be overwritten");
            if !is_empty_or_ours(path)? {
                let meant = match &args.input {
                    None if !self.is_output()
                        && path.extension().is_none_or(|end| end != "html") =>
                    {
                        format!(". To solve it, run: day{day} {} --html page.html", quoted(path))
                    }
                    _ => ": name a new file".to_owned(),
                };
                bail!("it exists and is no page of ours, so it is left as it is{meant}");
            }
            ensure!(!path.metadata()?.permissions().readonly(), "it is read-only");
        }
        if !self.is_stream() {
            let target = self.target()?;
            let folder = target.parent().filter(|folder| folder.is_dir());
            tempfile::tempfile_in(folder.context("its folder does not exist")?)
                .map_err(|error| anyhow!("no file can be made in its folder: {}", error.kind()))?;
        }
        Ok(())
    }

    fn put(&self, html: &str) -> Result<()> {
        if self.is_stream() {
            return Ok(File::options()
                .append(true)
                .open(&self.path)?
                .write_all(html.as_bytes())?);
        }
        replace(&self.target()?, |draft| draft.write_all(html.as_bytes()))
    }

    /// Through any link, so that the file is replaced and the link stays.
    fn target(&self) -> Result<PathBuf> {
        Ok(self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))?)
    }

    /// A device, a pipe or our own output is added to, never replaced.
    fn is_stream(&self) -> bool {
        self.path.exists() && (!self.path.is_file() || self.is_output())
    }

    fn is_output(&self) -> bool {
        let own = Handle::from_path(&self.path).ok();
        own.is_some() && [Handle::stdout().ok(), Handle::stderr().ok()].contains(&own)
    }

    fn failure(&self) -> String {
        format!("cannot write the page {}", shown(&self.path))
    }
}

/// Has `write` fill a draft beside `target` and renames that, so it appears whole or not at all.
fn replace(target: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    // Ctrl-C waits for the moment that this takes, so no draft is left behind.
    interrupt::defer()?;
    let folder = target.parent().unwrap_or(target);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

fn is_empty_or_ours(path: &Path) -> Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut head)?;
    Ok(head.is_empty() || OUR_HEAD.iter().all(|piece| common::decode(&head).contains(piece)))
}

/// The path as one word of a command.
fn quoted(path: &Path) -> String {
    match shown(path) {
        word if word.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) => word,
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_interrupt_in_the_middle_of_the_write_leaves_the_page_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let page = folder.path().join("page.html");
        let write = |draft: &mut File| {
            draft.write_all(b"first half, ")?;
            let kill = format!("kill -INT {}", std::process::id());
            assert!(std::process::Command::new("sh").args(["-c", &kill]).status()?.success());
            while interrupt::check().is_ok() {
                std::thread::yield_now();
            }
            draft.write_all(b"second half")
        };
        replace(&page, write).unwrap();
        assert_eq!(fs::read_to_string(page).unwrap(), "first half, second half");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
