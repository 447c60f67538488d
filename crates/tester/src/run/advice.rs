//! One piece of advice for a command that gave no answer, chosen from what was seen.

use std::path::Path;

use itertools::Itertools;

use super::copy::LIMITS;
use super::grid_files::GridFiles;
use super::project::Project;
use crate::solver::{Ending, Trouble};

/// The exit status of `sh`, and of `cmd`, when there is no such program.
const NO_PROGRAM: [i32; 2] = [127, 9009];
const NO_FILE: [&str; 4] = ["no such file", "filenotfound", "nosuchfile", "cannot find the file"];

pub fn choose(
    trouble: &Trouble,
    project: &Project,
    files: &GridFiles,
    reads: Option<&Path>,
) -> Option<String> {
    let &Trouble { run, ignores_grid, has_failed: fails } = trouble;
    let said = format!("{}\n{}", run.stdout, run.stderr).to_lowercase();
    let has_crashed = matches!(run.ending, Ending::Crashed(_));

    // An example in the source is often only a test, beside a file that the solver reads.
    let pasted = files.pasted.iter().find(|file| match reads {
        Some(reads) => file.path == reads,
        None => ignores_grid && (!file.is_example || files.saved.is_empty()),
    });
    Some(if matches!(run.ending, Ending::Crashed(Some(status)) if NO_PROGRAM.contains(&status)) {
        "The shell did not find the program: check the command, and the folder of --from".into()
    } else if let Some(file) = pasted {
        let file = project.shown(&file.path);
        format!(
            "A grid is pasted into {file}: have the solver read it from a file or from standard input"
        )
    } else if has_crashed && said.contains("assert") {
        "It stops at an assertion, and our grids have other answers than yours: have it print its answer".into()
    } else if run.ending.was_stopped() && !fails {
        "If it is only slow, pass --timeout".into()
    } else if run.ending.was_stopped() {
        "If it was building, build it first. If it is only slow, pass --timeout".into()
    } else if fails && reads.is_none() && NO_FILE.iter().any(|sign| said.contains(sign)) {
        "It misses a file. If that is its input, pass --reads with the path that it opens".into()
    } else if !ignores_grid {
        return None;
    } else if !said.contains(|c: char| c.is_ascii_digit()) {
        "It prints no number at all: have it print `Part 1: N`".into()
    } else if let Some(reads) = reads {
        format!(
            "Our grids in {} change nothing. If that file is compiled in, have the command build \
             it. If it is opened by an absolute path, make that relative",
            project.shown(reads)
        )
    } else if project.listing.is_none() {
        format!(
            "The folder has over {LIMITS}, so it was not searched for the file that the solver reads: pass --from with a smaller one"
        )
    } else if files.saved.is_empty() {
        "It ignores standard input, and no file in its project holds a grid: pass --reads with the \
         path that it opens, or put {} in the command for a file name"
            .into()
    } else {
        format!(
            "It ignores standard input, and does not miss {}. If its input is compiled in, have the \
             command build it. If it opens another file, pass --reads",
            files.likeliest().iter().map(|path| project.shown(path)).join(" or ")
        )
    })
}
