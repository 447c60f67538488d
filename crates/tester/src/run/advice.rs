//! One piece of advice for a command that gave no answer, chosen from what was seen.
//!
//! Advice never quotes what the solver printed, which may hold the user's answer.

use itertools::Itertools;

use super::grid_files::{GridFile, GridFiles, Kind};
use super::listing::COPY_LIMIT;
use super::place::Place;
use super::process::lacks_program;
use super::runner::Runner;
use super::search::Delivery;
use super::timer::has_started;
use crate::solver::{Ending, Run, Trouble};

/// How languages say that a file is missing, in lower case.
const NO_FILE: [&str; 4] = ["no such file", "filenotfound", "nosuchfile", "cannot find the file"];
/// So many of the files that were tried are named, which keeps the advice to a few lines.
const MAX_NAMED: usize = 3;

struct Seen<'a> {
    trouble: &'a Trouble<'a>,
    runner: &'a Runner,
    files: &'a GridFiles,
    delivery: &'a Delivery,
}

pub fn choose(
    trouble: &Trouble,
    runner: &Runner,
    files: &GridFiles,
    delivery: &Delivery,
) -> Option<String> {
    let seen = Seen { trouble, runner, files, delivery };
    if let Some(advice) = seen.on_place() {
        return Some(advice);
    }
    if lacks_program(trouble.run) {
        let on_windows = if cfg!(windows) { r". Write .\mine, and not ./mine" } else { "" };
        return Some(format!(
            "The shell did not find the program: check the command, and the folder of \
             --from{on_windows}"
        ));
    }
    if let Some(advice) = seen.on_script_with_grid() {
        return Some(advice);
    }
    match trouble.run.ending {
        Ending::Clean => seen.on_output(),
        Ending::Crashed(_) => seen.on_crash().or_else(|| seen.on_output()),
        Ending::TimedOut(_) | Ending::CutShort => Some(seen.on_hang()),
        Ending::Flooded => None,
    }
}

impl Seen<'_> {
    /// For a command that cannot work where it runs.
    fn on_place(&self) -> Option<String> {
        if self.delivery.fails_only_in_copy {
            return Some(
                "It fails like this only in the temporary copy of your project. To run it in your \
                 own folder, pass --in-place"
                    .into(),
            );
        }
        if self.delivery.follows_grid && self.delivery.files.is_empty() {
            return None;
        }
        let project = &self.runner.project;
        let file = project.shown(self.delivery.out_of_reach.as_ref()?);
        let why = match (&self.runner.place, &project.listing) {
            (Place::OwnFolder, None) => {
                format!("its folder has over {COPY_LIMIT}, too much to copy")
            }
            _ => "it finds your own file even when it runs in a copy of the project".into(),
        };
        Some(format!("It reads {file}, and {why}. To have our grids put there, pass --in-place"))
    }

    fn on_crash(&self) -> Option<String> {
        let said = self.said();
        if said.contains("assert") {
            return Some(
                "It stops at an assertion. If that checks an answer, even the example's, take it \
                 out for now and have it print its answer instead"
                    .into(),
            );
        }
        if !self.trouble.has_failed || self.delivery.always_reads_grid {
            return None;
        }
        if self.delivery.files.is_empty() && NO_FILE.iter().any(|sign| said.contains(sign)) {
            return Some(
                "It cannot find a file. If that is its input, pass --reads with the path that it \
                 opens, and --in-place too if that path is absolute"
                    .into(),
            );
        }
        // Such a command is never tried in the user's folder, where it would write over the file.
        if self.delivery.writes_over_file && matches!(self.runner.place, Place::Copy(_)) {
            return Some(
                "It ran in a temporary copy of your project. If it works in your own folder, pass \
                 --in-place"
                    .into(),
            );
        }
        // A program that goes on without its file may well say nothing of that file.
        if self.delivery.files.is_empty()
            && !self.trouble.run.has_read_grid
            && self.pasted().is_none()
        {
            return Some(
                "Mend the error above. If it comes from having no input, put {} in the command where \
                 the solver expects a file's name, or pass --reads with the path that it opens"
                    .into(),
            );
        }
        None
    }

    fn on_hang(&self) -> String {
        let project = &self.runner.project;
        let may_be_building = self.trouble.has_failed
            && project.may_build()
            && !self.delivery.always_reads_grid
            && !self.trouble.run.has_read_grid
            && !is_past_build(&self.delivery.first_run)
            && !is_past_build(self.trouble.run);
        if !may_be_building {
            return "If it is only slow, pass --timeout".into();
        }
        if matches!(self.runner.place, Place::Copy(_)) && !project.left_out().is_empty() {
            return "If it was building, build it first and pass --in-place, since its build is too \
                    large to copy. If it is only slow, pass --timeout"
                .into();
        }
        "If it was building, build it first. If it is only slow, pass --timeout".into()
    }

    /// For a command whose output is the same on every grid.
    fn on_output(&self) -> Option<String> {
        if !self.trouble.ignores_grid {
            return None;
        }
        let is_notebook = self.runner.project.command.text.contains("--to script");
        let prints_no_number = !self.said().contains(|c: char| c.is_ascii_digit());
        if is_notebook && (prints_no_number || self.trouble.run.stdout.is_empty()) {
            return Some(
                "As a script, a notebook does not print the value of a cell's last line. Put \
                 print() around its answer"
                    .into(),
            );
        }
        if let Some(file) = self.pasted() {
            return Some(self.on_pasted(file));
        }
        if prints_no_number {
            return Some("It prints no number at all: have it print `Part 1: N`".into());
        }
        if self.delivery.always_reads_grid || self.trouble.run.has_read_grid {
            return None;
        }
        Some(self.on_unknown_input())
    }

    fn pasted(&self) -> Option<&GridFile> {
        if self.delivery.follows_grid {
            return None;
        }
        let pasted = &self.files.pasted;
        match &self.runner.project.reads {
            Some(reads) => pasted.iter().find(|file| file.path == *reads),
            None => pasted.first(),
        }
    }

    /// Whether the command names this source file, as it does a script that it runs.
    fn is_script(&self, file: &GridFile) -> bool {
        self.runner.project.in_command.contains(&file.path)
    }

    /// For a script that works on a grid of its own, even if it then crashes or hangs.
    fn on_script_with_grid(&self) -> Option<String> {
        let run = self.trouble.run;
        let may_have_our_grid = self.delivery.always_reads_grid || run.has_read_grid;
        let file = self.pasted()?;
        if may_have_our_grid || run.stdout.is_empty() || !self.is_script(file) {
            return None;
        }
        Some(self.on_pasted(file))
    }

    fn on_pasted(&self, file: &GridFile) -> String {
        let source = self.runner.project.shown(&file.path);
        let remedy = "have the solver read its grid from a file or from standard input";
        if file.kind == Kind::Input {
            return format!("A grid is pasted into {source}: {remedy}");
        }
        let question =
            format!("Is it still switched to the example? One is pasted into {source}: {remedy}");
        if self.files.saved.is_empty() || !self.delivery.files.is_empty() || self.is_script(file) {
            return question;
        }
        format!("{question}. {}", self.other_ways())
    }

    fn on_unknown_input(&self) -> String {
        let project = &self.runner.project;
        let place = &self.runner.place;
        let mut likely = self.files.saved.iter().filter(|file| file.kind != Kind::Other).peekable();
        if matches!(place, Place::OwnFolder) && likely.peek().is_some() {
            return "It ignores standard input, and its project cannot be copied. If it opens a \
                    file, pass --in-place"
                .into();
        }
        let mut tried: Vec<_> = self.delivery.files.iter().collect();
        if tried.is_empty() {
            let within_reach = likely.map(|file| &file.path).filter(|path| place.can_write(path));
            tried.extend(within_reach);
        }
        if tried.is_empty() {
            return "It ignores standard input, and no file in its project holds a grid. Is it \
                    still switched to an example in its source? If it opens a file, pass --reads \
                    with that path, and --in-place too if the path is absolute"
                .into();
        }
        let mut names = tried.iter().take(MAX_NAMED).map(|path| project.shown(path)).join(" or ");
        if tried.len() > MAX_NAMED {
            names += " or the other likely files";
        }
        format!(
            "It prints the same whatever grid we put in {names}. Is it still switched to an \
             example in its source? {}",
            self.other_ways()
        )
    }

    /// The ways to read a file that the search cannot follow.
    fn other_ways(&self) -> String {
        let opens = match self.runner.place {
            Place::InPlace(_) => "If it opens another file, pass --reads",
            Place::Copy(_) | Place::OwnFolder => {
                "If it opens a file by an absolute path, pass --in-place, and --reads with that path"
            }
        };
        if self.runner.project.command.is_interpreted() {
            return opens.into();
        }
        format!("If its input is compiled in, have the command build it. {opens}")
    }

    fn said(&self) -> String {
        format!("{}\n{}", self.trouble.run.stdout, self.trouble.run.stderr).to_lowercase()
    }
}

fn is_past_build(run: &Run) -> bool {
    !run.ending.was_stopped() || has_started(run.stdout.as_bytes(), run.stderr.as_bytes())
}
