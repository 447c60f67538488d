//! The files of a project that hold an input of this day, or a small grid to test a solver on.

use std::path::{Path, PathBuf};

use app::refuse_slips;
use common::{Grid, decode};
use itertools::Itertools;

use super::listing::Listing;
use super::project::{Project, bytes_of, is_built, resolve};
use crate::lexer::{is_digit, is_row, tokens};
use crate::puzzle::Puzzle;

/// People write a test grid by hand, or take it from the puzzle.
const MAX_TEST_SIDE: usize = 30;
/// A 1 or a 2 in a path is more often a part or a second example than a day.
const DAYS: std::ops::RangeInclusive<u128> = 3..=25;

pub struct GridFiles {
    /// The likeliest to be the user's input comes first.
    pub all: Vec<GridFile>,
}

#[derive(Clone)]
pub struct GridFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub kind: Kind,
    pub rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It is like a real input of this puzzle, or like one that was damaged in saving.
    Input,
    Test,
}

impl GridFiles {
    /// The file of `named_input` is an input whatever its size and name.
    pub fn new(
        puzzle: &dyn Puzzle,
        project: &Project,
        listing: &Listing,
        named_input: Option<&Path>,
    ) -> Self {
        let mut all = Vec::new();
        for path in listing.files_within_reach(project) {
            let Some(bytes) = bytes_of(&path) else { continue };
            let is_in_command = project.in_command.contains(&path);
            let Some(kind) = kind_of(puzzle, &bytes, is_in_command) else { continue };
            let rank = Rank::new(puzzle, project, &path);
            all.push(GridFile { path, bytes, kind, rank });
        }

        // A test grid of the user's own making may look just like an input.
        let is_plain_input = |file: &GridFile| file.kind == Kind::Input && !file.is_named_as_test();
        let has_plain_input = all.iter().any(is_plain_input);
        let named_input = named_input.and_then(|path| std::path::absolute(path).ok());
        for file in &mut all {
            if named_input.as_ref().is_some_and(|input| resolve(input) == file.path) {
                file.kind = Kind::Input;
            } else if has_plain_input && !is_plain_input(file) {
                file.kind = Kind::Test;
            }
        }
        all.sort_by_cached_key(|file| (file.kind, file.rank, file.path.clone()));
        Self { all }
    }

    pub fn of_this_day(&self) -> impl Iterator<Item = &GridFile> {
        self.all.iter().filter(|file| !file.rank.is_of_other_day)
    }
}

impl GridFile {
    pub fn is_named_as_test(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        ["example", "sample", "test"].iter().any(|word| name.contains(word))
    }
}

/// How near a file is to the solver. The least is the nearest, and the earlier fields count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub is_of_other_day: bool,
    is_not_in_command: bool,
    pub is_build_output: bool,
    /// How many folders up it is from the command's script, or else from the command's folder.
    folders_up: usize,
    lacks_day: bool,
}

impl Rank {
    pub fn new(puzzle: &dyn Puzzle, project: &Project, path: &Path) -> Self {
        let is_in_command = project.in_command.iter().any(|named| named == path);
        let script =
            project.in_command.iter().find(|it| it.starts_with(&project.root) && it.is_file());
        let folder = script.and_then(|script| script.parent()).unwrap_or(&project.from);
        let within = project.within(path);
        let day = u128::from(puzzle.day());
        let lacks_day = !numbers_in(&within.to_string_lossy()).contains(&day);
        // A number in the folders above the command's own, as in `aoc21`, tells no files apart.
        let names_a_day = numbers_in(&project.shown(path)).any(|number| DAYS.contains(&number));
        Self {
            is_of_other_day: lacks_day && names_a_day && !is_in_command,
            is_not_in_command: !is_in_command,
            is_build_output: within.ancestors().any(is_built),
            folders_up: folder.ancestors().take_while(|above| !path.starts_with(above)).count(),
            lacks_day,
        }
    }
}

fn numbers_in(path: &str) -> impl Iterator<Item = u128> {
    tokens(path).filter_map(|token| token.whole()).map(i128::unsigned_abs)
}

/// `None` for a text that is no grid, or is another puzzle's input.
fn kind_of(puzzle: &dyn Puzzle, bytes: &[u8], is_in_command: bool) -> Option<Kind> {
    if bytes.iter().any(u8::is_ascii_alphabetic) || !bytes.iter().any(u8::is_ascii_digit) {
        return None;
    }
    let text = decode(bytes);
    let side = puzzle.real_side();
    let (width, height, is_input) = match text.parse::<Grid>() {
        Ok(grid) => (grid.width(), grid.height(), is_like_input(puzzle, &grid)),
        // Other days' inputs have these signs among their digits.
        Err(_) if text.contains(['.', '#', '*']) => return None,
        // A row may be cut short, or the file may hold several grids.
        Err(_) => {
            let rows = text.lines().filter(|line| is_row(line)).collect_vec();
            let width = rows.first()?.matches(is_digit).count();
            (width, rows.len(), width == side && rows.len().abs_diff(side) <= 1)
        }
    };
    if is_input {
        return Some(Kind::Input);
    }
    let is_small = width.max(height) <= MAX_TEST_SIDE;
    (width.min(height) > 1 && (is_small || is_in_command)).then_some(Kind::Test)
}

fn is_like_input(puzzle: &dyn Puzzle, grid: &Grid) -> bool {
    let side = puzzle.real_side();
    if refuse_slips(grid, side).is_err() {
        // A slip leaves most of an input, or saves it twice.
        return (side * side / 2 + 1..=side * side * 2).contains(&grid.cells().len());
    }
    grid.width() == side && *grid != puzzle.example() && puzzle.case(grid).is_some()
}
