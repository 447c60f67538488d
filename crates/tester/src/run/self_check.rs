//! A solver that checks itself on a test grid fails when our grid takes that one's place.
//!
//! So does a solver that is switched to its test grid and cannot cope with ours. Only the first
//! kind goes on to another grid, and only for that kind are the test grids spared.

use anyhow::Result;
use itertools::Itertools;

use super::runner::Runner;
use crate::lexer::tokens;
use crate::puzzle::Puzzle;
use crate::solver::{Ending, Run, Wait};

pub fn has_failed(run: &Run) -> bool {
    match run.ending {
        Ending::Crashed(_) => true,
        Ending::Clean => numbers(run).next().is_none(),
        Ending::TimedOut(_) | Ending::CutShort | Ending::Flooded => false,
    }
}

/// Repeats a `failed` run with the test grids spared. They stay so if it then gets further.
pub fn get_further(
    runner: &mut Runner,
    file: &[u8],
    wait: Wait,
    failed: &Run,
) -> Result<Option<Run>> {
    runner.place.spare_test_grids()?;
    let run = runner.run(file, wait)?;
    // It may well pass its check of part 1, print that answer, and fail its check of part 2.
    if !has_failed(&run) || run.stdout.lines().count() > failed.stdout.lines().count() {
        return Ok(Some(run));
    }
    runner.place.replace_test_grids();
    Ok(None)
}

/// Whether another grid changes the numbers of the run that got `further`. If not, the solver reads
/// nothing but a test grid, and those get our grids again.
pub fn follows_grid(
    puzzle: &dyn Puzzle,
    runner: &mut Runner,
    file: &[u8],
    wait: Wait,
    further: &Run,
) -> Result<bool> {
    let other = runner.run(&with_other_grid(puzzle, file), wait)?;
    let follows = other.ending != further.ending
        || numbers(&other).zip(numbers(further)).any(|(one, other)| one != other);
    if follows {
        runner.note("it fails when its test grids are replaced, so they are left as they are");
    } else {
        runner.place.replace_test_grids();
    }
    Ok(follows)
}

/// The file with other answers, and with its size and line ends, on which the solver may depend.
fn with_other_grid(puzzle: &dyn Puzzle, file: &[u8]) -> Vec<u8> {
    let cells = file.iter().filter_map(|&byte| char::from(byte).to_digit(10)).collect_vec();
    let is_large = cells.len() == puzzle.real_side().pow(2);
    let side = if is_large { puzzle.real_side() } else { puzzle.example().width() };
    let grids = puzzle.first_grids(side);
    let is_first = grids[0].cells().iter().map(|&cell| u32::from(cell)).eq(cells);
    let other = if is_first { &grids[grids.len() - 1] } else { &grids[0] };

    let mut file = file.to_vec();
    let digits = file.iter_mut().filter(|byte| byte.is_ascii_digit());
    for (digit, cell) in digits.zip(other.cells()) {
        *digit = b'0' + cell;
    }
    file
}

/// The whole numbers that it printed, which leaves out most times.
fn numbers(run: &Run) -> impl Iterator<Item = i128> {
    let text = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
    tokens(text).filter_map(|token| token.whole())
}
