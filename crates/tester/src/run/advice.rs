//! What to type next, for a command that gave no answer.
//!
//! Advice never quotes what the solver printed, which may hold the user's answer.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::grid_files::{GridFiles, Rank};
use super::project::text_of;
use super::runner::Runner;
use super::timer::has_started;
use crate::lexer::{Kind, tokens};
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run, Trouble};

/// How languages say that a file is missing, in lower case.
const NO_FILE: [&str; 4] = ["no such file", "filenotfound", "nosuchfile", "cannot find the file"];
/// So many files are named, which keeps the advice to a few lines.
const MAX_NAMED: usize = 3;

struct Seen<'a> {
    trouble: &'a Trouble<'a>,
    puzzle: &'a dyn Puzzle,
    runner: &'a Runner,
    files: &'a GridFiles,
    /// All that the run printed, in lower case.
    said: String,
}

pub fn choose(
    trouble: &Trouble,
    puzzle: &dyn Puzzle,
    runner: &Runner,
    files: &GridFiles,
) -> Option<String> {
    let run = trouble.run;
    let said = format!("{}\n{}", run.stdout, run.stderr).to_lowercase();
    let seen = Seen { trouble, puzzle, runner, files, said };
    let advice = match run.ending {
        _ if lacks_program(run) => Some(on_missing_program()),
        Ending::Clean => seen.on_output(),
        Ending::Crashed(_) => seen.on_crash().or_else(|| seen.on_output()),
        Ending::TimedOut(_) | Ending::CutShort => Some(seen.on_hang()),
        Ending::Flooded => None,
    };
    let sentences = [seen.on_network(), advice, seen.on_left_out()].into_iter().flatten();
    Some(sentences.collect_vec().join(". ")).filter(|advice| !advice.is_empty())
}

/// Whether the shell has said that there is no such program. The exit status does not tell: a pipe
/// has its last program's, and `cmd` gives 1.
fn lacks_program(run: &Run) -> bool {
    let is_complaint = |line: &str| {
        let is_from_sh = line.contains("sh: ") && line.ends_with("not found");
        is_from_sh || line.contains("is not recognized as an internal or external command")
    };
    run.ending == Ending::Crashed(Some(127)) || run.stderr.lines().any(is_complaint)
}

fn on_missing_program() -> String {
    let on_windows = if cfg!(windows) { r". Write .\mine, and not ./mine" } else { "" };
    format!(
        "The shell did not find the program: check the command, and the folder of \
         --from{on_windows}"
    )
}

impl Seen<'_> {
    fn on_network(&self) -> Option<String> {
        (!self.runner.proxy.hosts.is_empty()).then(|| {
            "It is kept off the network. If its build must download something, run the command \
             once by hand. If it fetches its input or submits its answer, have it read a file and \
             print the answer"
                .to_owned()
        })
    }

    fn on_left_out(&self) -> Option<String> {
        let left_out = self.runner.place.left_out();
        if left_out.is_empty() || !(self.trouble.has_failed || self.trouble.ignores_grid) {
            return None;
        }
        Some(format!(
            "The project is too large, so its copy lacks {}. If the command needs that, pass \
             --in-place",
            self.names(left_out)
        ))
    }

    fn on_crash(&self) -> Option<String> {
        if self.said.contains("assert") {
            return Some(
                "It stops at an assertion. If that checks an answer, even the example's, take it \
                 out for now and have it print its answer instead"
                    .into(),
            );
        }
        let has_ever_worked = self.runner.quickest.is_some();
        if has_ever_worked || !self.trouble.has_failed {
            return None;
        }
        // After a crash, nothing shows that it ignores our grid, so only its own script is suspect.
        let pasted = || self.on_pasted_grid(&self.runner.project.in_command);
        let mut advice = Vec::from_iter(self.on_absolute_path().or_else(pasted));
        if NO_FILE.iter().any(|sign| self.said.contains(sign)) {
            advice.push(
                "It cannot find a file. If that is its input, pass --reads with the path that it \
                 opens"
                    .into(),
            );
        } else if self.runner.place.paths.is_empty() && !self.runner.project.command.takes_path() {
            advice.push("If it expects a file's name, put {} in the command for that".into());
        }
        if self.runner.place.copy.is_some() && self.runner.place.left_out().is_empty() {
            advice.push(
                "It ran in a copy of your project. If it works only in your own folder, pass \
                 --in-place"
                    .into(),
            );
        }
        (!advice.is_empty()).then(|| advice.join(". "))
    }

    fn on_hang(&self) -> String {
        let Run { stdout, stderr, .. } = self.trouble.run;
        let is_past_build = self.runner.quickest.is_some() || has_started(stdout, stderr);
        if self.trouble.has_failed && self.runner.may_build() && !is_past_build {
            return "If it was building, build it first. If it is only slow, pass --timeout".into();
        }
        let slow = "If it is only slow, pass --timeout".to_owned();
        self.on_absolute_path().into_iter().chain([slow]).join(". ")
    }

    /// For a command whose output is the same on every grid.
    fn on_output(&self) -> Option<String> {
        if !self.trouble.ignores_grid {
            return None;
        }
        let prints_no_number = !self.said.contains(|c: char| c.is_ascii_digit());
        let is_notebook = self.runner.project.command.text.contains("--to script");
        if is_notebook && (prints_no_number || self.trouble.run.stdout.is_empty()) {
            return Some(
                "As a script, a notebook does not print the value of a cell's last line. Put \
                 print() around its answer"
                    .into(),
            );
        }
        if prints_no_number {
            return Some("It prints no number at all: have it print `Part 1: N`".into());
        }
        let project = &self.runner.project;
        let pasted = || self.on_pasted_grid(&[&project.in_command[..], &project.sources].concat());
        let likely_cause = self.on_absolute_path().or_else(pasted);
        Some(likely_cause.unwrap_or_else(|| self.on_unknown_input()))
    }

    fn on_absolute_path(&self) -> Option<String> {
        self.runner.place.copy.as_ref()?;
        let project = &self.runner.project;
        let file =
            self.files.all.iter().find(|it| project.absolute_in_sources.contains(&it.path))?;
        let name = project.shown(&file.path);
        Some(format!(
            "Its source names {name} by an absolute path, which leads out of the copy of your \
             project. If it opens that file, pass --in-place --reads {name}"
        ))
    }

    fn on_pasted_grid(&self, sources: &[PathBuf]) -> Option<String> {
        let project = &self.runner.project;
        let ranked = sources.iter().map(|it| (Rank::new(self.puzzle, project, it), it)).sorted();
        let mut of_this_day = ranked.filter(|(rank, _)| !rank.is_of_other_day);
        let (_, source) = of_this_day.find(|(_, path)| has_pasted_grid(self.puzzle, path))?;
        Some(format!(
            "A grid is pasted into {}. If it solves that one, have it read a file or standard \
             input instead",
            project.shown(source)
        ))
    }

    fn on_unknown_input(&self) -> String {
        let place = &self.runner.place;
        let mut advice = "Our grids went to its standard input".to_owned();
        if !place.paths.is_empty() {
            advice += &format!(", and to {}", self.names(&place.paths));
        }
        advice += ". To have them go to just the file that it opens, pass --reads with that path";
        if place.copy.is_some() {
            advice += ", and --in-place too if it is absolute";
        }
        if !self.runner.may_build() {
            advice += ". If its input is compiled in, have the command build it";
        }
        advice
    }

    fn names(&self, paths: &[PathBuf]) -> String {
        let names = paths.iter().take(MAX_NAMED).map(|it| self.runner.project.shown(it)).join(", ");
        if paths.len() > MAX_NAMED { names + " and more" } else { names }
    }
}

/// Whether source code has the example's or an input's worth of rows in it, or of single digits.
fn has_pasted_grid(puzzle: &dyn Puzzle, path: &Path) -> bool {
    let is_prose = |extension| ["txt", "md", "out", "log"].iter().any(|it| extension == *it);
    let Some(text) = text_of(path) else { return false };
    if path.extension().is_none_or(is_prose) || !text.contains(char::is_alphabetic) {
        return false;
    }
    let numbers = tokens(&text).filter(|token| token.kind == Kind::Number);
    let sides = [puzzle.example().width(), puzzle.real_side()];
    numbers.map(|number| number.text.len()).dedup_with_count().any(|(count, digits)| {
        sides.iter().any(|&side| [1, side].contains(&digits) && count * digits >= side * side)
    })
}
