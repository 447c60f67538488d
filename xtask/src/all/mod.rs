//! `cargo xtask all`: finds every input in a folder, and has each solved, checked and timed.

mod answers;
mod json;
mod listed;
mod program;
mod row;
mod solved;
#[cfg(test)]
mod tests;
mod text;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use app::shown;
use itertools::Itertools;

use crate::name::DayName;
use crate::{days, workspace};
use row::{Row, Status};

pub fn run(
    only_day: Option<DayName>,
    other_folder: Option<PathBuf>,
    json: bool,
) -> Result<ExitCode> {
    let folder = other_folder.clone().unwrap_or(workspace::root().join("inputs"));
    let days = match only_day {
        Some(day) => vec![day],
        None => workspace::days()?,
    };
    if only_day.is_none() {
        note_unclaimed_folders(&days, &folder)?;
    }

    // The inputs of one day may also stand in the very folder that `--inputs` names.
    let takes_loose_inputs = only_day.is_some() && other_folder.is_some();
    let mut rows = Vec::new();
    for &day in &days {
        let own = folder.join(day.to_string());
        let paths = inputs(if takes_loose_inputs && !own.exists() { &folder } else { &own })?;
        if !paths.is_empty() {
            rows.extend(rows_of(day, &paths));
        } else if other_folder.is_none() {
            app::note(&format!("{day} has no inputs: save them as inputs/{day}/*.txt"));
        }
    }
    let wanted = days.iter().map(|day| format!("{day}/*.txt")).join(" or ");
    let or = match other_folder {
        None => "",
        Some(_) if takes_loose_inputs => " or *.txt",
        Some(_) => "; for *.txt in it, name their day",
    };
    ensure!(!rows.is_empty(), "there are no inputs: {} holds no {wanted}{or}", shown(folder));

    let printed = if json { json::print(&rows) } else { text::print(&rows) };
    for row in &rows {
        if let Some(error) = &row.error {
            app::error(&format!("{}: {error:#}", row.label()));
        }
    }
    let failed = rows.iter().any(|row| matches!(row.status(), Status::Wrong | Status::Failed));
    if failed { Ok(ExitCode::FAILURE) } else { printed.map(|()| ExitCode::SUCCESS) }
}

fn rows_of(day: DayName, paths: &[PathBuf]) -> Vec<Row> {
    if let Some(entry) = days::listed(day) {
        return paths.iter().map(|path| Row::of_listed(day, path, entry)).collect();
    }
    let built = program::build(day);
    paths.iter().map(|path| Row::of_program(day, path, &built)).collect()
}

/// A misnamed folder would be left out of the table without a word.
fn note_unclaimed_folders(days: &[DayName], folder: &Path) -> Result<()> {
    for path in workspace::entries(folder)? {
        let is_claimed = days.iter().any(|day| path.ends_with(day.to_string()));
        if !is_claimed && inputs(&path).is_ok_and(|inputs| !inputs.is_empty()) {
            let name = shown(path.file_name().unwrap_or_default());
            app::note(&format!(
                "no day claims the inputs in {name}: name the folder after its day's crate, \
                 or make that with `cargo xtask new`"
            ));
        }
    }
    Ok(())
}

fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_input = |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt"));
    Ok(workspace::entries(folder)?.into_iter().filter(is_input).collect())
}
