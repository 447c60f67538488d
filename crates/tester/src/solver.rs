//! A user's solver, and the ways to hand it a grid.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use app::{Progress, interrupt, shown};
use common::{Grid, sanitise};
use tempfile::TempDir;

use crate::copy::{Listing, stays_inside};
use crate::numbers::Numbers;
use crate::options::Options;
use crate::process::{self, Ending};

/// How much of the end of its output is shown.
const LAST_LINES: usize = 10;
const LINE_LENGTH: usize = 200;

/// What stands between a grid's rows, and what after the last.
#[derive(Clone, Copy, PartialEq)]
pub struct Form(&'static str, &'static str);

/// Solvers split their input in many ways. The form of a download comes first.
pub const FORMS: [Form; 4] =
    [Form("\n", "\n"), Form("\n", ""), Form("\r\n", ""), Form("\r\n", "\r\n")];

pub struct Solver {
    pub form: Form,
    pub runs: usize,
    /// The answers to the user's input, which are blanked out of whatever the solver says.
    secrets: Vec<u64>,
    command: String,
    folder: PathBuf,
    /// The file in the copy that it opens.
    reads: Option<PathBuf>,
    scratch: TempDir,
    progress: Progress,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub numbers: Numbers,
    /// The ends of its standard output and of its standard error, safe to print.
    pub printed: Vec<String>,
    pub errors: Vec<String>,
}

impl Solver {
    pub fn new(options: &Options, secrets: Vec<u64>) -> Result<Self> {
        let (command, from) = (options.test.clone().unwrap_or_default(), &options.from);
        ensure!(from.is_dir(), "--from {}: there is no such folder", shown(from));
        let listing = options.reads.as_ref().map(|reads| {
            ensure!(
                stays_inside(reads) && !from.join(reads).is_dir(),
                "--reads {}: it must be a file within the folder of --from, with no `..` or root. \
                 To reach one higher up, pass that folder as --from and start the command with \
                 `cd`",
                shown(reads)
            );
            Listing::new(from, &command)
        });
        let listing = listing.transpose()?;

        interrupt::defer()?;
        let scratch = TempDir::with_prefix("trial-").context("cannot make a temporary folder")?;
        let mut folder = from.clone();
        if let Some(listing) = listing {
            // It keeps its name, because some solvers find their day by that.
            folder = scratch
                .path()
                .join("copy")
                .join(from.canonicalize()?.file_name().unwrap_or_default());
            listing.copy(from, &folder)?;
        }
        let reads = options.reads.as_ref().map(|reads| folder.join(reads));
        let progress = Progress::start();
        Ok(Self { form: FORMS[0], runs: 0, secrets, command, folder, reads, scratch, progress })
    }

    /// `task` says on a terminal what the run is for.
    pub fn run(&mut self, grid: &Grid, timeout: Duration, task: &str) -> Result<Run> {
        let Form(between, after) = self.form;
        let text = grid.to_string().trim_end().replace('\n', between) + after;
        let file = self.scratch.path().join("grid.txt");
        for path in [&file].into_iter().chain(&self.reads) {
            self.write(path, &text).with_context(|| format!("cannot write {}", shown(path)))?;
        }

        let mut command = process::shell(&with_file(&self.command, &file));
        // Python would otherwise lose what it printed before it hung.
        command.env("PYTHONUNBUFFERED", "1").env("GRID_FILE", &file);
        command.current_dir(&self.folder).stdin(File::open(&file)?);
        self.runs += 1;
        let waiting = || self.progress.show(|| format!("run {}: {task}", self.runs));
        let output = process::run(command, timeout, waiting)?;
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|text| anstream::adapter::strip_str(&text).to_string());
        let (printed, errors) = (self.last_lines(&stdout), self.last_lines(&stderr));
        Ok(Run { ending: output.ending, numbers: Numbers::new(&stdout), printed, errors })
    }

    /// Makes a new file, even if the solver has put a link there or on the way there.
    fn write(&self, path: &Path, text: &str) -> Result<()> {
        let ours = path.ancestors().take_while(|step| step.starts_with(self.scratch.path()));
        ensure!(!ours.skip(1).any(Path::is_symlink), "the solver has made its folder a link");
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let _ = fs::remove_file(path);
        Ok(File::create_new(path)?.write_all(text.as_bytes())?)
    }

    fn last_lines(&self, text: &str) -> Vec<String> {
        // The temporary folder's name would make each report differ from the last.
        let mut text = text.replace(&*self.scratch.path().to_string_lossy(), "…");
        for secret in &self.secrets {
            let grouped = format!("{},{:03}", secret / 1000, secret % 1000);
            text = text.replace(&secret.to_string(), "***").replace(&grouped, "***");
        }
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
        let cut = |line: &&str| {
            sanitise(&String::from_iter(line.replace('\t', "    ").chars().take(LINE_LENGTH)))
        };
        lines[lines.len().saturating_sub(LAST_LINES)..].iter().map(cut).collect()
    }
}

/// The command with `file` for each `{}`. A path that a shell would misread goes in by a variable.
fn with_file(command: &str, file: &Path) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/.-_".contains(c);
    let variable = if cfg!(windows) { r#""%GRID_FILE%""# } else { r#""$GRID_FILE""# };
    match file.to_str().filter(|path| path.chars().all(is_plain)) {
        Some(path) => command.replace("{}", path),
        None => command.replace("'{}'", "{}").replace(r#""{}""#, "{}").replace("{}", variable),
    }
}
