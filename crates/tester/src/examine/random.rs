//! The last resort, for a part that the probes found no harm in: the example and random grids.

use anyhow::Result;
use app::Random;
use itertools::Itertools;

use super::attempt::Attempt;
use super::trial::Trial;
use super::unnamed;
use crate::fault::Fault;
use crate::part::Part;
use crate::puzzle::Case;

/// Random grids go on until so many runs, which with the large grids makes about 80. Some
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
    let can_show_more = |case: &Case| known.is_empty() || puzzle.unlike_real(case).is_none();
    try_grids(trial, part, &can_show_more, has_work_to_do)?;
    if trial.doubts[part].is_some() {
        return Ok(None);
    }
    let Some(miss) = plainest_miss(trial, part, &can_show_more) else { return Ok(None) };
    let unlike_real = puzzle.unlike_real(&miss.case);
    let mut fault = unnamed::fault(trial, part, miss, &can_show_more)?;
    if !has_missed_a_real_one(trial, part) {
        fault.finding.harmless = unlike_real;
    }
    Ok(Some(fault))
}

fn try_grids(
    trial: &mut Trial,
    part: Part,
    is_wanted: &dyn Fn(&Case) -> bool,
    has_work_to_do: bool,
) -> Result<()> {
    let (puzzle, side) = (trial.puzzle, trial.setup.side);
    let example = Some(puzzle.example()).filter(|example| example.width() == side);
    let mut random = Random::new(1);
    // No more than one for each run can ever be needed.
    let random_grids = (0..RUNS).map(|_| puzzle.random_grid(&mut random, side));
    let cases = example.into_iter().chain(random_grids).filter_map(|grid| puzzle.case(&grid));

    for (tried, case) in cases.filter(is_wanted).enumerate() {
        let is_enough = tried >= FEW_GRIDS && (has_work_to_do || trial.solver.runs() >= RUNS);
        if is_enough || has_missed_a_real_one(trial, part) {
            break;
        }
        if trial.ask(part, &case.grid, "random grids")?.is_none() {
            break;
        }
    }
    Ok(())
}

/// Whether it has missed on a grid that is like a real input.
fn has_missed_a_real_one(trial: &Trial, part: Part) -> bool {
    trial.attempts().any(|it| it.is_miss(part) && trial.puzzle.unlike_real(&it.case).is_none())
}

/// A wrong number says more than none, and the earlier grids are the plainer ones.
fn plainest_miss(trial: &Trial, part: Part, is_wanted: &dyn Fn(&Case) -> bool) -> Option<Attempt> {
    let misses = trial.attempts().filter(|it| it.is_miss(part) && is_wanted(&it.case));
    // A solver may well take a level grid for the end of its work, and be right on any other.
    let (level, others): (Vec<_>, Vec<_>) =
        misses.partition(|attempt| attempt.case.grid.cells().iter().all_equal());
    if others.is_empty() && !level.is_empty() {
        trial.solver.note(&format!(
            "part {part} is not right on a grid whose digits are all the same, which is not held \
             against it"
        ));
    }
    others.into_iter().find_or_first(|attempt| attempt.reply(part).number().is_some()).cloned()
}
