//! The last resort, for a part that the probes found no harm in: the example and random grids.

use anyhow::Result;
use app::Random;
use itertools::Itertools;

use super::fault::{Fault, Witness};
use super::trial::{Trial, Try};
use super::unnamed;
use crate::part::Part;
use crate::puzzle::Case;

/// Random grids go on until so many runs, which with the large grids makes at most 80. Some
/// solvers are built anew for each run.
const RUNS: usize = 74;
/// So many are always tried, and no more if the user has a fault to work on.
const FEW_GRIDS: usize = 3;

/// The `known` faults are all harmless. A miss on any grid so far counts, also on a probe.
pub fn fault(
    trial: &mut Trial,
    part: Part,
    known: &[Fault],
    has_work_to_do: bool,
) -> Result<Option<Fault>> {
    let puzzle = trial.puzzle;
    // A harmless fault explains the misses on grids that are unlike real ones.
    let counts = |case: &Case| known.is_empty() || puzzle.unlike_real(case).is_none();
    let is_harmful = |seen: &Try| seen.is_miss(part) && puzzle.unlike_real(&seen.case).is_none();

    let mut grids = Vec::new();
    if trial.side == puzzle.example_side() {
        grids.push(puzzle.example());
    }
    let (mut random, side) = (Random::new(1), trial.side);
    let random_grids = (0..RUNS).map(|_| puzzle.random_grid(&mut random, side));
    let cases = grids.into_iter().chain(random_grids).filter_map(|grid| puzzle.case(&grid));
    for (tried, case) in cases.filter(counts).enumerate() {
        let is_enough = tried >= FEW_GRIDS && (has_work_to_do || trial.solver.runs() >= RUNS);
        if is_enough || trial.tries().any(is_harmful) || trial.with_two_answers(part).is_some() {
            break;
        }
        trial.ask(part, &case.grid, "random grids")?;
    }
    if trial.with_two_answers(part).is_some() {
        return Ok(None);
    }

    // A solver may well take a level grid for the end of its work, and be right on any other.
    let is_level = |case: &Case| case.grid.cells().iter().all_equal();
    let misses = trial
        .tries()
        .filter(|seen| seen.is_miss(part) && counts(&seen.case) && !is_level(&seen.case));
    // A wrong number says more than none, and the earlier grids are the plainer ones.
    let Some(miss) = misses.min_by_key(|seen| seen.reply(part).number().is_none()).cloned() else {
        return Ok(None);
    };
    let harms_real_inputs = trial.tries().any(is_harmful);

    let (mut finding, miss) = unnamed::describe(trial, part, miss, &counts)?;
    if !harms_real_inputs {
        finding.harmless = puzzle.unlike_real(&miss.case);
    }
    Ok(Some(Fault::new(trial, part, finding, Witness::OurGrid(miss))))
}
