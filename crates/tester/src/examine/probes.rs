//! Asking the day's probes, each of which is about one rule.

use anyhow::Result;

use super::trial::Trial;
use super::{proof, unnamed};
use crate::fault::Fault;
use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;

pub fn faults(trial: &mut Trial, part: Part) -> Result<Vec<Fault>> {
    if let Some(fault) = other_parts_answer(trial, part) {
        return Ok(vec![fault]);
    }
    let mut faults = Vec::new();
    for finding in findings(trial, part)? {
        let Some(attempt) = trial.attempt_on(&finding.grid).cloned() else { continue };
        // A probe compares two numbers, which says nothing if they vary by themselves.
        if faults.is_empty()
            && let Some(fault) = unnamed::varies(trial, part, &attempt)?
        {
            return Ok(vec![fault]);
        }
        if attempt.has_crashed_before(part) && finding.mistake.is_none() {
            faults.push(unnamed::without_number(trial, part, &attempt));
        } else {
            faults.push(proof::fault(trial, part, finding, &attempt));
        }
    }
    Ok(faults)
}

/// The fault of a solver that had to be judged on grids of a real input's size.
pub fn only_real_size(trial: &Trial, part: Part) -> Option<Fault> {
    let (case, run) = trial.setup.on_small_grid.as_ref()?;
    let does = format!("works only on grids of {0}x{0}, and was judged on those", trial.setup.side);
    let mut finding = Finding::new(Mistake::SIZE_BUILT_IN, does, &case.grid);
    finding.harmless = Some("real inputs have that size");
    let attempt = trial.read(case, &trial.setup.form.save(&case.grid), run);
    Some(proof::fault(trial, part, finding, &attempt))
}

fn findings(trial: &mut Trial, part: Part) -> Result<Vec<Finding>> {
    let puzzle = trial.puzzle;
    let task = format!("probing part {part}");
    let only_side = trial.setup.on_small_grid.is_some().then_some(trial.setup.side);
    let mut failure = None;
    let findings = puzzle.probe(part, only_side, &mut |grid| match trial.ask(part, grid, &task) {
        Ok(attempt) => attempt.map_or(Reply::Stopped, |attempt| attempt.reply(part)),
        Err(error) => {
            failure = Some(error);
            Reply::Stopped
        }
    });
    failure.map_or(Ok(findings), Err)
}

/// The fault of a solver that has given the other part's answer on every grid so far.
fn other_parts_answer(trial: &Trial, part: Part) -> Option<Fault> {
    let other = part.other();
    if !trial.attempts().all(|it| it.reply(part) == Some(it.case.answers[other]).into()) {
        return None;
    }
    let miss = trial.attempts().find(|attempt| attempt.is_miss(part))?;
    let finding = Finding::new(None, format!("prints the answer to part {other}"), &miss.case.grid)
        .fixed_by(format!("check that it solves part {part} by that part's own rules"));
    Some(Fault { spoils_input: true, ..proof::fault(trial, part, finding, miss) })
}
