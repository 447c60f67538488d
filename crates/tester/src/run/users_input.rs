//! Which grid is the user's own input, on which the solver is tried too.

use anyhow::{Result, bail};
use app::{Args, SavedInput, note, refuse_slips};
use common::{Grid, decode};
use itertools::Itertools;

use super::grid_files::{GridFile, GridFiles, Kind};
use super::project::{Project, bytes_of};
use crate::puzzle::Puzzle;

pub fn choose(
    puzzle: &dyn Puzzle,
    args: &Args,
    project: &Project,
    files: &GridFiles,
) -> Result<Option<SavedInput>> {
    if args.input.is_some() || args.example {
        return SavedInput::named(args, puzzle.real_side());
    }
    if let Some(file) = in_project(project, files) {
        let name = project.shown(&file.path);
        match read(file, puzzle, args) {
            Ok(input) => {
                note(&format!("taking {name} for your input; for another, pass its path"));
                return Ok(Some(input));
            }
            Err(_) if file.is_named_as_test() => {}
            Err(fault) if args.any_shape => note(&format!("{name} is not tried: {fault}")),
            Err(fault) => bail!("{name}: {fault}\nSave it again, or pass --any-shape to go on"),
        }
    } else {
        note_failed_download(project);
    }
    // Nobody has named this file, and it may well be another year's.
    SavedInput::at_hand(args, puzzle.day(), puzzle.real_side()).or_else(|error| {
        note(&format!("this is not taken for your input: {error:#}"));
        Ok(None)
    })
}

/// A file that holds no grid gets none of ours, and the solver would be blamed for failing on it.
fn note_failed_download(project: &Project) {
    let path = project.reads.clone().unwrap_or_else(|| project.from.join("input.txt"));
    let Some(bytes) = bytes_of(&path) else { return };
    if let Err(fault) = decode(&bytes).parse::<Grid>() {
        note(&format!("{} holds no input: {fault}", project.shown(&path)));
    }
}

/// `None` unless it is clear which file holds the input.
fn in_project<'a>(project: &Project, files: &'a GridFiles) -> Option<&'a GridFile> {
    let is_input = |file: &&GridFile| file.kind == Kind::Input;
    let is_read = |file: &&GridFile| project.reads.as_ref() == Some(&file.path);
    if let Some(file) = files.all.iter().find(is_read).filter(is_input) {
        return Some(file);
    }
    let nearest = files.of_this_day().filter(is_input).min_set_by_key(|file| file.rank);
    let first = *nearest.first()?;
    let holds_same = |file: &&GridFile| file.bytes.trim_ascii() == first.bytes.trim_ascii();
    nearest.iter().all(holds_same).then_some(first)
}

fn read(file: &GridFile, puzzle: &dyn Puzzle, args: &Args) -> Result<SavedInput> {
    let grid: Grid = decode(&file.bytes).parse()?;
    if !args.any_shape {
        refuse_slips(&grid, puzzle.real_side())?;
    }
    Ok(SavedInput { grid, bytes: file.bytes.clone() })
}
