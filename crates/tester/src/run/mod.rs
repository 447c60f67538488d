//! A [`Solver`] that is a command for the system's shell.

mod advice;
mod copy;
mod grid_files;
mod process;
mod project;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use app::{Progress, SavedInput, interrupt, note, shown};
use common::Grid;
use tempfile::TempDir;

use crate::form::Form;
use crate::options::Options;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run, Solver, Trouble, Wait};
use grid_files::GridFiles;
use project::Project;

pub struct Shell<'a> {
    puzzle: &'a dyn Puzzle,
    options: &'a Options,
    project: Project,
    grid_files: GridFiles,
    scratch: TempDir,
    /// Where the project's copy is, while the solver runs in that.
    copy: Option<PathBuf>,
    /// The file that it opens, from the project's root.
    reads: Option<PathBuf>,
    runs: usize,
    may_build: bool,
    quickest: Option<Duration>,
    progress: Progress,
}

impl<'a> Shell<'a> {
    /// Finds out how the command takes its grid, which may take a few runs.
    pub fn new(puzzle: &'a dyn Puzzle, options: &'a Options) -> Result<Self> {
        let project = Project::new(options)?;
        note("the solver will run many times on other grids: it must not submit what it finds");
        interrupt::defer()?;
        let mut shell = Self {
            grid_files: GridFiles::new(puzzle, &project),
            reads: project.reads.clone(),
            scratch: copy::private_folder()?,
            progress: Progress::start(),
            copy: None,
            runs: 0,
            may_build: true,
            quickest: None,
            puzzle,
            options,
            project,
        };
        let takes_path = shell.project.command.contains("{}");
        if shell.reads.is_some() || !takes_path && !shell.grid_files.saved.is_empty() {
            shell.copy = Some(shell.project.copy_to(&shell.scratch.path().join("copy"))?);
        }
        if shell.copy.is_some() && shell.reads.is_none() {
            shell.reads = shell.find_file()?;
            shell.may_build = true;
            match &shell.reads {
                Some(path) => shell.note(&format!(
                    "it reads {}, so it runs in a copy where that file holds our grids",
                    shell.project.shown(path)
                )),
                None => shell.copy = None,
            }
        }
        for path in shell.project.left_out().filter(|_| shell.copy.is_some()) {
            shell.note(&format!("{path} is too large, and is left out of the copy"));
        }
        Ok(shell)
    }

    /// What the user keeps in the file that the solver reads, unless that is the worked example.
    pub fn users_input(&self) -> Option<SavedInput> {
        let saved = SavedInput::of_file(&self.project.root.join(self.reads.as_ref()?))?;
        (saved.grid != self.puzzle.example()).then_some(saved)
    }

    pub fn advice(&self, trouble: &Trouble) -> Option<String> {
        advice::choose(trouble, &self.project, &self.grid_files, self.reads.as_deref())
    }

    /// The file that the solver misses when it is taken away. `None` also if it reads standard input.
    fn find_file(&mut self) -> Result<Option<PathBuf>> {
        let (puzzle, copy) = (self.puzzle, self.copy.clone().unwrap_or_default());
        let grids = puzzle.first_grids(puzzle.example_side());
        let [first, last] = [&grids[0], &grids[grids.len() - 1]];
        // A real input may take it minutes.
        for file in self.grid_files.saved.iter().filter(|file| file.side > puzzle.example_side()) {
            self.write(&copy.join(&file.path), &Form::USUAL[0].save(first))?;
        }

        let (usual, output) = self.try_grid(first)?;
        let mut noise = Vec::new();
        if !usual.ending.was_stopped() {
            let (other, again) = (self.try_grid(last)?.1, self.try_grid(first)?.1);
            noise.extend(again.differences(&output).cloned());
            if other.differences(&again).any(|label| !label.on_stderr && !noise.contains(label)) {
                return Ok(None);
            }
        }
        for path in self.grid_files.likeliest() {
            let (file, aside) = (copy.join(&path), self.scratch.path().join("aside"));
            fs::rename(&file, &aside)?;
            let (without, its) = self.try_grid(first)?;
            fs::rename(&aside, &file)?;
            let crashes_anew = without.ending != Ending::Clean && without.why() != usual.why();
            let differs = its.differences(&output).any(|it| !it.on_stderr && !noise.contains(it));
            if crashes_anew
                || differs
                || without.ending != usual.ending && !without.ending.was_stopped()
            {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn try_grid(&mut self, grid: &Grid) -> Result<(Run, Output)> {
        let (limit, task) = (self.options.limits().small_grid(), "finding the file that it reads");
        let wait = Wait { task, at_most: limit, at_least: limit, is_enough: &|_| false };
        let run = self.run(&Form::USUAL[0].save(grid), wait)?;
        let output = Output::new(&run, &[]);
        Ok((run, output))
    }

    /// Makes a new file, even if the solver has put a link there or on the way there.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let existing = path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
        let scratch = self.scratch.path().canonicalize()?;
        ensure!(
            existing.is_some_and(|it| it.starts_with(scratch)),
            "the solver has made its folder a link"
        );
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let _ = fs::remove_file(path);
        let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| format!("cannot write {}", shown(path)))
    }
}

impl Solver for Shell<'_> {
    fn run(&mut self, bytes: &[u8], wait: Wait) -> Result<Run> {
        interrupt::check()?;
        let file = self.scratch.path().join("grid.txt");
        self.write(&file, bytes)?;
        if let (Some(copy), Some(reads)) = (&self.copy, &self.reads) {
            self.write(&copy.join(reads), bytes)?;
        }
        let mut command = self.project.command(self.copy.as_deref(), &file);
        command.stdin(File::open(&file)?);

        let has_result =
            |text: &str| Output::of_text(text, self.puzzle.answer_words()).has_result();
        let wait = match (self.options.timeout, std::mem::take(&mut self.may_build)) {
            (Some(_), _) => wait,
            (None, true) => Wait {
                task: "building, or starting",
                at_most: self.options.limits().build(),
                at_least: wait.at_most,
                is_enough: &has_result,
            },
            // Some commands build anew each time.
            (None, false) => {
                Wait { at_most: wait.at_most + 2 * self.quickest.unwrap_or_default(), ..wait }
            }
        };
        self.runs += 1;
        let waiting = || self.progress.show(|| format!("run {}: {}", self.runs, wait.task));
        let mut run = process::run(command, wait, waiting)?;
        if run.ending == Ending::Clean && !run.stdout.is_empty() {
            self.quickest = Some(run.took.min(self.quickest.unwrap_or(run.took)));
        }
        // The temporary folder's name would make each report differ from the last.
        run.stderr = run.stderr.replace(&*self.scratch.path().to_string_lossy(), "…");
        Ok(run)
    }

    fn runs(&self) -> usize {
        self.runs
    }

    fn note(&self, message: &str) {
        self.progress.clear();
        note(message);
    }
}
