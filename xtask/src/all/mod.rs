//! `cargo xtask all`: finds every input in a folder, and has each solved, checked and timed.

mod answers;
mod json;
mod row;
mod solved;
#[cfg(test)]
mod tests;
mod text;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use app::shown;
use itertools::Itertools;

use crate::day::Day;
use row::{Row, Status};

pub fn run(days: &[Day], folder: &Path, json: bool) -> Result<ExitCode> {
    let mut rows = Vec::new();
    for day in days {
        let own = folder.join(format!("day{}", day.number));
        // The inputs of one day may also stand in the folder itself.
        let holder = if days.len() == 1 && !own.exists() { folder } else { &own };
        rows.extend(inputs(holder)?.iter().map(|path| Row::new(day, path)));
    }
    let wanted = days.iter().map(|day| format!("day{}/*.txt", day.number)).join(" or ");
    let or = if days.len() == 1 { " or *.txt" } else { "; for *.txt in it, name their day" };
    ensure!(!rows.is_empty(), "there are no inputs: {} holds no {wanted}{or}", shown(folder));

    let printed = if json { json::print(&rows) } else { text::print(&rows) };
    for row in &rows {
        if let Status::Failed(error) = &row.status {
            app::error(&format!("day{}/{}: {error:#}", row.day, row.name));
        }
    }
    let failed = rows.iter().any(|row| matches!(row.status, Status::Wrong(_) | Status::Failed(_)));
    if failed { Ok(ExitCode::FAILURE) } else { printed.map(|()| ExitCode::SUCCESS) }
}

/// A new day whose folder is missing or misnamed would be left out of the table without a word.
pub fn note_days_without_inputs(days: &[Day], folder: &Path) {
    for Day { number, .. } in days {
        if inputs(&folder.join(format!("day{number}"))).is_ok_and(|paths| paths.is_empty()) {
            app::note(&format!(
                "day {number} has no inputs: save them as inputs/day{number}/*.txt"
            ));
        }
    }
}

fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: Vec<PathBuf> = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries
            .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
            .with_context(|| format!("cannot list {}", shown(folder)))?,
    };
    let is_input = |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt"));
    Ok(paths.into_iter().filter(is_input).sorted().collect())
}
