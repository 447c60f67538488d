//! The last resort, for a part that the probes found no harm in: random grids, and shrinking.

use std::cmp::Ordering;

use anyhow::Result;
use app::Random;
use itertools::Itertools;

use crate::finding::{Finding, Reply};
use crate::part::Part;
use crate::puzzle::{Case, Symptom};
use crate::report::{Fault, PartReport};
use crate::shrink::shrink;
use crate::trial::{Trial, Try};

/// Random grids go on until so many runs, which with the large grids makes at most 80. Some
/// solvers are built anew for each run.
const RUNS: usize = 74;
/// Only so many are tried if the other part has given the user a fault to work on.
const FEW_GRIDS: usize = 3;
const SHRINKING_RUNS: usize = 20;

/// A miss on any grid so far counts, also on the other part's probes.
pub fn try_grids(trial: &mut Trial, report: &mut PartReport, has_fault: bool) -> Result<()> {
    let (puzzle, part, side) = (trial.puzzle, report.part, trial.side);
    let is_like_real = |case: &Case| puzzle.unlike_real(case).is_none();
    // A harmless fault explains the misses on grids that are unlike real ones.
    let counts = |case: &Case| report.faults.is_empty() || is_like_real(case);
    let is_harmful = |seen: &Try| seen.is_miss(part) && is_like_real(&seen.case);

    let mut random = Random::new(1);
    let drawn = (0..RUNS).map(|_| puzzle.random_grid(&mut random, side));
    let grids = (side == puzzle.example_side()).then(|| puzzle.example()).into_iter().chain(drawn);
    for (tried, case) in grids.filter_map(|grid| puzzle.case(&grid)).filter(counts).enumerate() {
        let is_enough = tried >= FEW_GRIDS && (has_fault || trial.solver.runs() >= RUNS);
        if is_enough || trial.tries.iter().any(is_harmful) {
            break;
        }
        trial.ask(part, &case.grid, "random grids")?;
    }

    // A solver may well take a level grid for the end of its work, and is right on any other.
    let misses = trial.tries.iter().filter(|seen| {
        seen.is_miss(part) && counts(&seen.case) && !seen.case.grid.cells().iter().all_equal()
    });
    // A wrong number says more than none, and the earlier grids are the plainer ones.
    let miss = misses.min_by_key(|seen| seen.replies[part].number().is_none()).cloned();
    let Some(miss) = miss else { return Ok(()) };
    let harms = trial.tries.iter().any(is_harmful);
    let miss = simplest(trial, part, miss, counts)?;
    let mut fault = unnamed_fault(trial, part, &miss);
    fault.finding.harmless = puzzle.unlike_real(&miss.case).filter(|_| !harms);
    report.faults.push(fault);
    Ok(())
}

/// The simplest grid found that is `allowed`, and on which the solver goes wrong in the same way.
pub fn simplest(
    trial: &mut Trial,
    part: Part,
    mut miss: Try,
    allowed: impl Fn(&Case) -> bool,
) -> Result<Try> {
    if miss.replies[part] == Reply::Stopped {
        return Ok(miss);
    }
    let symptom = |seen: &Try| match seen.compared(part) {
        Some(order) => (Some(order), None),
        None => (None, seen.error_lines.last().cloned()),
    };
    let (wanted, last_run) = (symptom(&miss), trial.solver.runs() + SHRINKING_RUNS);
    let earlier_tries = trial.tries.clone();
    shrink(miss.case.grid.clone(), |grid| {
        let has_side = grid.width() == trial.side || trial.side == trial.puzzle.example_side();
        let is_worth_a_run = trial.solver.runs() < last_run
            && has_side
            && trial.puzzle.case(grid).is_some_and(|case| allowed(&case) && !trial.tells(&case));
        let seen = if is_worth_a_run { trial.ask(part, grid, "shrinking")? } else { None };
        let alike = seen.filter(|it| it.replies[part] != Reply::Stopped && symptom(it) == wanted);
        Ok(alike.map(|alike| miss = alike).is_some())
    })?;
    // The other part is not judged on these grids, which may be too small for it.
    trial.tries = earlier_tries;
    Ok(miss)
}

/// Says what can be said of a miss without a probe.
pub fn unnamed_fault(trial: &Trial, part: Part, miss: &Try) -> Fault {
    let (puzzle, other) = (trial.puzzle, part.other());
    let always = |is_so: &dyn Fn(&Try) -> bool| trial.tries.iter().all(is_so);
    let is_others = |seen: &Try| seen.replies[part] == Some(seen.case.answers[other]).into();
    let misses = trial.tries.iter().chain([miss]).filter_map(|seen| seen.compared(part));
    let has_been_right = trial.tries.iter().any(|seen| seen.is_right(part));

    let (does, advice) =
        match (miss.replies[part], misses.filter(|it| it.is_ne()).all_equal_value()) {
            (Reply::Stopped, _) if has_been_right => {
                let advice = "It is right on easier grids. Pass --timeout to give it longer";
                ("is too slow, or never ends".into(), advice)
            }
            (Reply::Stopped | Reply::NoNumber, _) => ("gives no answer".into(), ""),
            (reply @ Reply::Number(number), _) if always(&|seen| seen.replies[part] == reply) => {
                (format!("prints {number} whatever the grid"), "")
            }
            _ if always(&is_others) => {
                (format!("prints part {}'s answer here", other.number()), "")
            }
            (_, Ok(Ordering::Greater)) => ("is too high whenever it is wrong".into(), ""),
            (_, Ok(Ordering::Less)) => ("is too low whenever it is wrong".into(), ""),
            _ => ("is too high on some grids, and too low on others".into(), ""),
        };
    let mut finding = Finding::new(None, does, &miss.case.grid).because(advice);
    match miss.compared(part) {
        Some(Ordering::Greater) => finding.causes = puzzle.usual_causes(part, Symptom::TooHigh),
        Some(Ordering::Less) => finding.causes = puzzle.usual_causes(part, Symptom::TooLow),
        _ => {}
    }
    let mut fault = Fault::new(finding, part, miss);
    fault.working = fault.has_number().then(|| puzzle.how_to_look_closer(part, &miss.case));
    fault
}
