//! Asking the day's probes, each of which is about one rule.

use anyhow::Result;
use app::Random;
use itertools::Itertools;

use super::fault::{Fault, Forecast, Witness};
use super::first_runs::Setup;
use super::trial::Trial;
use super::unnamed;
use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;
use crate::puzzle::Symptom;

pub fn faults(trial: &mut Trial, part: Part) -> Result<Vec<Fault>> {
    // A probe compares two numbers, which says nothing of a solver that has only one.
    if let Some(fault) = same_number(trial, part)? {
        return Ok(vec![fault]);
    }

    if let Some(fault) = other_parts_answer(trial, part) {
        return Ok(vec![fault]);
    }

    let mut faults = Vec::new();
    for finding in findings(trial, part)? {
        if let Some(seen) = trial.try_on(&finding.grid) {
            faults.push(Fault::new(trial, part, finding, Witness::OurGrid(seen.clone())));
        }
    }

    // Nor does it say anything of a solver whose numbers vary by themselves.
    if let Some(first) = faults.first()
        && let Some(varies) = unnamed::varies(trial, part, first.seen())?
    {
        return Ok(vec![Fault::new(trial, part, varies, Witness::OurGrid(first.seen().clone()))]);
    }
    Ok(faults)
}

/// The fault of a solver that had to be judged on grids of a real input's size.
pub fn only_real_size(trial: &Trial, setup: &Setup, part: Part) -> Option<Fault> {
    let (case, run) = setup.on_small_grid.as_ref()?;
    let does = format!("works only on grids of {0}x{0}, and was judged on those", setup.side);
    let mut finding = Finding::new(Mistake::SIZE_BUILT_IN, does, &case.grid);
    finding.harmless = Some("real inputs have that size");
    Some(Fault::new(trial, part, finding, Witness::OurGrid(trial.read(case, run))))
}

fn findings(trial: &mut Trial, part: Part) -> Result<Vec<Finding>> {
    let puzzle = trial.puzzle;
    let task = format!("probing part {part}");
    let only_side = if trial.side == puzzle.example_side() { None } else { Some(trial.side) };
    let mut failure = None;
    let findings = puzzle.probe(part, only_side, &mut |grid| {
        // The part is unread then, and more runs would only take time.
        if trial.with_two_answers(part).is_some() {
            return Reply::Stopped;
        }
        match trial.ask(part, grid, &task) {
            Ok(Some(seen)) => seen.reply(part),
            Ok(None) => Reply::Stopped,
            Err(error) => {
                failure = Some(error);
                Reply::Stopped
            }
        }
    });
    match failure {
        Some(error) => Err(error),
        None => Ok(findings),
    }
}

/// The fault of a solver that prints one number for the first grids, and for a random one too.
fn same_number(trial: &mut Trial, part: Part) -> Result<Option<Fault>> {
    let is_constant = |trial: &Trial| {
        let reply = trial.tries().map(|seen| seen.reply(part)).all_equal_value();
        matches!(reply, Ok(Reply::Number(_)))
    };
    if !is_constant(trial) {
        return Ok(None);
    }
    let grid = trial.puzzle.random_grid(&mut Random::new(0), trial.side);
    trial.ask(part, &grid, "random grids")?;
    if !is_constant(trial) {
        return Ok(None);
    }
    let Some(miss) = trial.tries().find(|seen| seen.is_miss(part)) else { return Ok(None) };
    let mut finding = Finding::new(None, "prints the same number for every grid", &miss.case.grid)
        .caused_by(trial.puzzle.usual_causes(part, Symptom::SameNumber));
    if miss.reply(part).number() > Some(0) {
        finding =
            finding.because("If that is the answer to some other grid, it is solving that one");
    }
    let witness = Witness::OurGrid(miss.clone());
    Ok(Some(Fault { finding, witness, part, forecast: Forecast::Changes }))
}

/// The fault of a solver that has given the other part's answer on every grid so far.
fn other_parts_answer(trial: &Trial, part: Part) -> Option<Fault> {
    let other = part.other();
    if !trial.tries().all(|seen| seen.reply(part) == Reply::Number(seen.case.answers[other].into()))
    {
        return None;
    }
    let miss = trial.tries().find(|seen| seen.is_miss(part))?;
    let finding = Finding::new(None, format!("prints the answer to part {other}"), &miss.case.grid)
        .fixed_by(format!("check that it solves part {part} by that part's own rules, and prints the result under that name"));
    let witness = Witness::OurGrid(miss.clone());
    Some(Fault { finding, witness, part, forecast: Forecast::Changes })
}
