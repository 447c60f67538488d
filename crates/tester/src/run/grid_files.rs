//! The files of a project that hold a grid like the puzzle's.

use std::path::PathBuf;

use common::Grid;
use itertools::Itertools;

use super::project::{Project, text_of};
use crate::puzzle::Puzzle;

/// Each costs a run, and a project with more of them holds other people's inputs or other days'.
const MAX_TRIED: usize = 6;

/// Both lists have the likeliest first: near the command, named after the day, and no example.
pub struct GridFiles {
    pub saved: Vec<GridFile>,
    /// Source files with a grid in them.
    pub pasted: Vec<GridFile>,
}

pub struct GridFile {
    /// From the project's root.
    pub path: PathBuf,
    pub side: usize,
    pub is_example: bool,
}

impl GridFiles {
    pub fn new(puzzle: &dyn Puzzle, project: &Project) -> Self {
        let (mut saved, mut pasted, example) = (Vec::new(), Vec::new(), puzzle.example());
        for path in project.listing.iter().flat_map(|listing| &listing.sources) {
            let text = text_of(&project.root.join(path)).unwrap_or_default();
            // A solver with two has the example first. Other squares may be other days' inputs.
            let Some(grid) = squares_in(&text).into_iter().rfind(|it| puzzle.case(it).is_some())
            else {
                continue;
            };
            let file =
                GridFile { path: path.clone(), side: grid.width(), is_example: grid == example };
            if !text.contains(char::is_alphabetic) {
                saved.push(file);
            } else if path.extension().is_some_and(|it| it != "md" && it != "txt") {
                pasted.push(file);
            }
        }
        let rank = |file: &GridFile| {
            let names_day = file.path.to_string_lossy().contains(&puzzle.day().to_string());
            let nearness = project.from.ancestors().position(|it| file.path.starts_with(it));
            (
                !names_day,
                nearness,
                file.is_example,
                file.side != puzzle.real_side(),
                file.path.clone(),
            )
        };
        saved.sort_by_key(rank);
        pasted.sort_by_key(rank);
        Self { saved, pasted }
    }

    pub fn likeliest(&self) -> Vec<PathBuf> {
        self.saved.iter().take(MAX_TRIED).map(|file| file.path.clone()).collect()
    }
}

/// The squares of digits in a text.
fn squares_in(text: &str) -> Vec<Grid> {
    let rows = text.split(|c: char| !c.is_ascii_digit()).filter(|row| row.len() >= 10);
    let squares = rows.chunk_by(|row| row.len());
    let square = |(side, rows): (usize, _)| {
        let rows: Vec<&str> = Iterator::collect(rows);
        rows.rchunks_exact(side).next()?.join("\n").parse().ok()
    };
    squares.into_iter().filter_map(square).collect()
}
