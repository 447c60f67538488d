//! Where the workspace is, and which days it has.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use app::shown;
use itertools::Itertools;

use crate::name::DayName;

/// The workspace's folder, wherever the task is run from.
pub fn root() -> PathBuf {
    let own = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(own).with_file_name("")
}

/// Every folder in `crates` that is named like a day is one.
pub fn days() -> Result<Vec<DayName>> {
    let day_of = |path: &PathBuf| {
        let folder = path.file_name()?.to_str()?;
        folder.parse().ok().filter(|day: &DayName| day.to_string() == folder)
    };
    Ok(entries(&root().join("crates"))?.iter().filter_map(day_of).sorted().collect())
}

/// The day that an argument names, with or without a leading zero.
pub fn day(argument: &str) -> Result<DayName> {
    let (named, days): (DayName, _) = (argument.parse()?, days()?);
    if days.contains(&named) {
        return Ok(named);
    }
    let day = days.iter().copied().find(|day| day.is_same_puzzle(named));
    day.with_context(|| format!("the days are {}", days.iter().map(|day| day.short()).join(", ")))
}

/// What a folder holds, in order. A folder that does not exist holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries
            .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
            .with_context(|| format!("cannot list {}", shown(folder)))?,
    };
    paths.sort();
    Ok(paths)
}
