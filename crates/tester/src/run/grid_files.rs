//! The files of a project that hold a grid.

use std::path::{Path, PathBuf};

use common::{Grid, decode};
use itertools::Itertools;

use super::project::{Project, bytes_of};
use crate::puzzle::Puzzle;

/// People write a test grid by hand, or take it from the puzzle. A larger grid is taken for one
/// only if it could be this puzzle's.
const MAX_TEST_SIDE: usize = 30;
/// The puzzles' smallest examples have five rows. Less than that in source code is a few numbers.
const MIN_PASTED_SIDE: usize = 5;

/// Both lists have the likeliest first.
pub struct GridFiles {
    pub saved: Vec<GridFile>,
    /// Source files with a grid in them.
    pub pasted: Vec<GridFile>,
}

pub struct GridFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub grid: Grid,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It is like a real input of this puzzle.
    Input,
    /// It is one of the puzzle's examples, or another grid to test a solver on.
    Test,
    /// It is probably another puzzle's input.
    Other,
}

impl GridFiles {
    pub fn new(puzzle: &dyn Puzzle, project: &Project) -> Self {
        let (mut saved, mut pasted) = (Vec::new(), Vec::new());
        for path in project.files() {
            let Some(bytes) = bytes_of(&path) else { continue };
            let text = decode(&bytes);
            let is_text_file = path.extension().is_none_or(|it| it == "txt" || it == "md");
            let is_code = text.contains(char::is_alphabetic) && !is_text_file;
            // A solver's saved output has words and grids too, but is no source.
            if is_code && path.extension().is_some_and(|it| it == "out" || it == "log") {
                continue;
            }
            let grid = if is_code { pasted_grid(puzzle, &text) } else { saved_grid(puzzle, &text) };
            let Some(grid) = grid else { continue };
            let mut kind = kind_of(puzzle, &grid);
            if kind == Kind::Input && !is_code && is_named_as_test(&path) {
                kind = Kind::Test;
            }
            let list = if is_code { &mut pasted } else { &mut saved };
            list.push(GridFile { path, bytes, grid, kind });
        }
        saved.sort_by_cached_key(|file| Rank::new(puzzle, project, file));
        pasted.sort_by_cached_key(|file| Rank::new(puzzle, project, file));

        // Many days have a small example. If files are named by day, only this day's source counts.
        let is_this_days = |path: &Path| {
            project.in_command.iter().any(|named| named == path) || names_day(puzzle, project, path)
        };
        let is_sorted_by_day = project.files().iter().any(|path| names_day(puzzle, project, path));
        pasted.retain(|file| {
            let may_be_ours = is_this_days(&file.path) || !is_sorted_by_day;
            is_fair(puzzle, &file.grid) || (file.kind == Kind::Test && may_be_ours)
        });
        Self { saved, pasted }
    }
}

/// How likely a file is to be the one that the solver reads. The least is the likeliest, and the
/// earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_not_in_command: bool,
    lacks_day: bool,
    /// How many folders up it is from the command's folder, or from a file that the command names.
    folders_up: usize,
    kind: Kind,
    path: PathBuf,
}

impl Rank {
    fn new(puzzle: &dyn Puzzle, project: &Project, file: &GridFile) -> Self {
        let script =
            project.in_command.iter().find(|it| it.starts_with(&project.root) && it.is_file());
        let folder = script.and_then(|script| script.parent()).unwrap_or(&project.from);
        Self {
            is_not_in_command: !project.in_command.contains(&file.path),
            lacks_day: !names_day(puzzle, project, &file.path),
            folders_up: folder.ancestors().take_while(|it| !file.path.starts_with(it)).count(),
            kind: file.kind,
            path: file.path.clone(),
        }
    }
}

/// `day17/input.txt` names day 17, and `2017/day3.txt` does not.
fn names_day(puzzle: &dyn Puzzle, project: &Project, path: &Path) -> bool {
    let path = path.strip_prefix(&project.root).unwrap_or(path).to_string_lossy();
    path.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(puzzle.day()))
}

fn kind_of(puzzle: &dyn Puzzle, grid: &Grid) -> Kind {
    let is_fair = is_fair(puzzle, grid);
    if is_fair && grid.width() == puzzle.real_side() && !is_example(puzzle, grid) {
        Kind::Input
    } else if is_fair || grid.width().max(grid.height()) <= MAX_TEST_SIDE {
        Kind::Test
    } else {
        Kind::Other
    }
}

/// A test grid of the user's own making may look just like an input.
fn is_named_as_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["example", "sample", "test"].iter().any(|word| name.contains(word))
}

fn is_fair(puzzle: &dyn Puzzle, grid: &Grid) -> bool {
    grid.width() == grid.height() && puzzle.is_fair(grid)
}

/// Whether it is the worked example, or smaller, as the puzzles' other examples are.
pub fn is_example(puzzle: &dyn Puzzle, grid: &Grid) -> bool {
    let example = puzzle.example();
    *grid == example || grid.cells().len() < example.cells().len()
}

/// Whether two files hold the same grid, however it is saved.
pub fn has_same_digits(one: &[u8], other: &[u8]) -> bool {
    let digits = |bytes: &[u8]| bytes.iter().copied().filter(u8::is_ascii_digit).collect_vec();
    digits(one) == digits(other)
}

fn saved_grid(puzzle: &dyn Puzzle, text: &str) -> Option<Grid> {
    match text.parse::<Grid>() {
        Ok(grid) if grid.height() > 1 && grid.width() > 1 => Some(grid),
        // The file may hold several grids, or a line that gives the size.
        _ if !text.contains(char::is_alphabetic) => pasted_grid(puzzle, text),
        _ => None,
    }
}

/// A source with two grids has the example first, so this prefers the last that is fair.
fn pasted_grid(puzzle: &dyn Puzzle, text: &str) -> Option<Grid> {
    let text = text.replace("\\n", "\n");
    let mut grids = grids_in(&text);
    // A row may also be a list, such as `[1, 9, 9, 9, 1]`.
    grids.extend(grids_in(&text.replace(", ", "").replace(',', "")));
    let last_fair = grids.iter().rfind(|grid| is_fair(puzzle, grid));
    last_fair.or(grids.last()).cloned()
}

/// Each series of equally long numbers in a text.
fn grids_in(text: &str) -> Vec<Grid> {
    let is_row =
        |word: &&str| word.len() >= MIN_PASTED_SIDE && word.bytes().all(|c| c.is_ascii_digit());
    let rows: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(is_row).collect();
    let mut grids = Vec::new();
    for series in rows.chunk_by(|row, next| row.len() == next.len()) {
        // Two squares in a row make one series, of which this takes the last.
        let last = &series[series.len().saturating_sub(series[0].len())..];
        if last.len() >= MIN_PASTED_SIDE {
            grids.extend(last.join("\n").parse::<Grid>());
        }
    }
    grids
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_grid_has_at_least_five_rows_of_five_digits() {
        assert_eq!(grids_in(&"add('19991');".repeat(5)).len(), 1);
        assert!(grids_in(&"add('19991');".repeat(4)).is_empty());
        assert!(grids_in(&"add('1991');".repeat(5)).is_empty());
        assert!(grids_in(&"checksum = 'a19991f'".repeat(5)).is_empty());
    }
}
