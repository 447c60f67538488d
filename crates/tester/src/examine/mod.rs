//! Running a solver on grids, stage by stage. Each stage returns what it saw. None decides a verdict
//! or prints a result: `report` does both.
//!
//! | Stage | Asks | Returns |
//! |---|---|---|
//! | `first_runs` | In which form does it read a grid, and where does it print each answer? | a `Setup` |
//! | `unanswered` | Why has a part no answer there? | an `Outcome` |
//! | `probes` | Does it break one of the day's rules? | faults |
//! | `random` | If not, is it wrong on any other small grid? | a fault |
//! | `large` | Is it right, and quick enough, on a larger grid? | a fault |
//! | `input` | Is it right on the user's input? | `OnInput`, and a fault |
//! | `steps` | Do the grids that it printed on the way say more? | better faults |
//!
//! They ask through a `Trial`, which remembers every run. `unnamed` describes a miss that no probe
//! explains.

mod fault;
mod first_runs;
mod input;
mod large;
mod outcome;
mod probes;
mod random;
mod shrink;
mod steps;
mod trial;
mod unanswered;
mod unnamed;

use anyhow::Result;
use app::SavedInput;

use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::Puzzle;
use crate::solver::Solver;
pub use fault::{Fault, Forecast, Witness};
use first_runs::Setup;
pub use outcome::{Doubt, Examination, Judged, OnInput, Outcome};
pub use shrink::LARGE;
pub use trial::Try;
use trial::{Input, Trial};

pub fn examine(
    puzzle: &dyn Puzzle,
    solver: &mut dyn Solver,
    limits: Limits,
    saved: Option<&SavedInput>,
    parts: &[Part],
) -> Result<Examination> {
    let input = saved.and_then(|saved| Input::new(puzzle, saved));
    if saved.is_some() && input.is_none() {
        solver.note("your input is not like the puzzle's, so the solver is not tried on it");
    }
    let setup = first_runs::find_setup(puzzle, solver, limits, parts)?;
    let mut trial = Trial::new(puzzle, solver, limits, &setup, input);

    // Both parts are probed first, since a miss on one part's probe counts for the other too.
    let mut probed = [Vec::new(), Vec::new()];
    for &part in parts.iter().filter(|&&part| setup.layout.has(part)) {
        probed[part] = probes::faults(&mut trial, part)?;
    }

    let mut has_work_to_do = probed.iter().flatten().any(Fault::is_harmful);
    let mut outcomes = Vec::new();
    for &part in parts {
        let outcome = if setup.layout.has(part) {
            let faults = std::mem::take(&mut probed[part]);
            after_probes(&mut trial, &setup, part, faults, has_work_to_do)?
        } else {
            unanswered::outcome(&trial, &setup, part, parts)
        };
        has_work_to_do |= outcome.faults().iter().any(Fault::is_harmful);
        outcomes.push((part, outcome));
    }
    if let Some(took) = trial.time_when_right_on_input() {
        trial.solver.note(&format!("your solver took {took:.1?} on your input"));
    }

    Ok(Examination {
        outcomes,
        runs: trial.solver.runs(),
        steps_right: steps::right_so_far(&trial),
        input: trial.input.map(|input| input.case),
        depends_on_grid: setup.layout.depends_on_grid,
        has_unread_part: !parts.iter().all(|&part| setup.layout.has(part)),
        first_runs: setup.runs,
    })
}

/// The remaining stages, for a part whose number can be read. If the user `has_work_to_do` already,
/// fewer random grids are tried.
fn after_probes(
    trial: &mut Trial,
    setup: &Setup,
    part: Part,
    mut faults: Vec<Fault>,
    has_work_to_do: bool,
) -> Result<Outcome> {
    if trial.always_answers_for_input(part) {
        return Ok(Outcome::Unread(Doubt::OnlyUsersInput));
    }
    if !faults.iter().any(Fault::is_harmful) {
        faults.extend(random::fault(trial, part, &faults, has_work_to_do)?);
    }
    let mut on_input = OnInput::Unknown;
    if trial.with_two_answers(part).is_none() {
        faults.extend(large::fault(trial, part, &faults)?);
        let fault_on_input;
        (on_input, fault_on_input) = input::try_it(trial, part, &faults)?;
        faults.extend(fault_on_input);
    }
    if let Some(seen) = trial.with_two_answers(part) {
        return Ok(Outcome::Unread(Doubt::TwoNumbers(Box::new(seen.clone()))));
    }
    Ok(Outcome::Judged(Box::new(Judged {
        faults: steps::improve(trial, part, faults),
        on_input,
        right_on: trial.tries().filter(|seen| seen.is_right(part)).count(),
        only_real_size: probes::only_real_size(trial, setup, part),
    })))
}
