//! Runs the command in its place, with a grid on its standard input and in the file of `{}`.

use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use app::file_times::Watch;
use app::{Progress, interrupt, note};
use tempfile::TempDir;

use super::grid_files::GridFiles;
use super::guard::Guard;
use super::place::Place;
use super::process;
use super::project::{Project, cargo_root};
use super::temporary::{private_folder, write_within};
use super::timer::Timer;
use crate::limits::Limits;
use crate::solver::{Ending, Run};

pub struct Runner {
    pub project: Project,
    pub place: Place,
    pub limits: Limits,
    pub runs: usize,
    /// The time of the quickest run that printed something and ended well.
    quickest: Option<Duration>,
    guard: Guard,
    /// The folder of the file of `{}`.
    scratch: TempDir,
    progress: Progress,
}

impl Runner {
    pub fn new(project: Project, place: Place, limits: Limits, files: &GridFiles) -> Result<Self> {
        Ok(Self {
            project,
            place,
            limits,
            runs: 0,
            quickest: None,
            guard: Guard::new(&files.saved)?,
            scratch: private_folder()?,
            progress: Progress::start(),
        })
    }

    /// The `task` is shown on a terminal while it runs.
    pub fn run(&mut self, grid: &[u8], task: &str, timer: Timer) -> Result<Run> {
        Ok(self.run_watching(grid, task, timer, &[])?.0)
    }

    /// Also gives those of the `watched` files that were read during the run.
    pub fn run_watching(
        &mut self,
        grid: &[u8],
        task: &str,
        mut timer: Timer,
        watched: &[PathBuf],
    ) -> Result<(Run, Vec<PathBuf>)> {
        interrupt::check()?;
        let path = self.scratch.path().join("grid.txt");
        write_within(&self.scratch, &path, grid)?;
        let grid_watch = Watch::start(&path);
        let watches: Vec<_> = watched.iter().map(|path| Watch::start(path)).collect();
        // Both handles share one offset, so ours shows whether the command has read from its own.
        let mut stdin = File::open(&path)?;
        let mut command = self.command(&path);
        command.stdin(stdin.try_clone()?);

        self.runs += 1;
        let waiting = || self.progress.show(|| format!("run {}: {task}", self.runs));
        let result = process::run(command, &mut timer, waiting);
        let opened = watches.into_iter().filter(Watch::has_seen_read).map(|it| it.path).collect();
        let is_grid_opened = grid_watch.has_seen_read();
        // Even a run that was interrupted may have written over a file.
        self.guard.check(grid, &|message| note_under(&self.progress, message))?;

        let mut run = result?;
        let is_grid_read = is_grid_opened || stdin.stream_position()? > 0;
        run.has_read_grid = is_grid_read && !self.project.command.hands_grid_on();
        self.hide_temporary_folders(&mut run.stderr);
        if run.ending == Ending::Clean && !run.stdout.is_empty() {
            self.quickest = Some(run.took.min(self.quickest.unwrap_or(run.took)));
        }
        Ok((run, opened))
    }

    pub fn time_for_rebuilding(&self) -> Duration {
        self.limits.for_rebuilding(self.quickest.unwrap_or_default())
    }

    pub fn note(&self, message: &str) {
        note_under(&self.progress, message);
    }

    fn command(&self, grid_file: &Path) -> Command {
        let mut command = process::shell(&self.project.command.with_file(grid_file));
        let folder = self.place.path_of(&self.project.from);
        command.env("GRID_FILE", grid_file).env("PWD", &folder).current_dir(&folder);
        // Python would otherwise lose what it printed before it hung, and on Windows fail on emoji.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        if let Place::Copy(copy) = &self.place {
            // A build with our grid in it must not reach a folder that the user's builds share.
            // With no manifest in sight, the path is relative, and so within the copy as well.
            let target = cargo_root(&folder, &copy.root).unwrap_or(Path::new("")).join("target");
            command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        }
        command
    }

    /// Their names would make each report differ from the last.
    fn hide_temporary_folders(&self, text: &mut String) {
        *text = text.replace(&*self.scratch.path().to_string_lossy(), "…");
        if let Place::Copy(copy) = &self.place {
            *text = text.replace(&*copy.folder.path().to_string_lossy(), "…/copy");
        }
    }
}

fn note_under(progress: &Progress, message: &str) {
    progress.clear();
    note(message);
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::options::Options;

    fn has_read_grid(command: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let options = Options {
            test: Some(command.to_owned()),
            reads: None,
            from: folder.path().to_owned(),
            in_place: false,
            timeout: None,
            guess: None,
        };
        let project = Project::new(&options).unwrap();
        let files = GridFiles { saved: Vec::new(), pasted: Vec::new() };
        let mut runner = Runner::new(project, Place::OwnFolder, options.limits(), &files).unwrap();
        let timer = Timer::of_search(Duration::MAX, Duration::from_secs(60));
        runner.run(b"12\n34\n", "", timer).unwrap().has_read_grid
    }

    #[test]
    fn a_grid_counts_as_read_only_if_the_solver_is_seen_to_read_it() {
        assert!(has_read_grid("read row; echo 100"));
        assert!(!has_read_grid("echo 100"));
        assert!(!has_read_grid("echo 100 {}"));
        assert!(!has_read_grid("cat | false"));
    }
}
