//! Running a solver on grids, stage by stage, until there is a [`Report`].
//!
//! | Stage | Asks |
//! |---|---|
//! | `first_runs` | In which form does it read a grid, and where does it print each answer? |
//! | `unanswered` | Why has a part no answer there? |
//! | `probes` | Does it break one of the day's rules? |
//! | `random` | If not, is it wrong on any other small grid? |
//! | `large` | Is it right, and quick enough, on a larger grid? |
//! | `input` | Is it right on the user's input? |
//! | `steps` | Do the grids that it prints on the way say more? |
//!
//! They ask through a `Trial`, which remembers each `Attempt`, and `proof` makes a fault of what
//! they find. `unnamed` describes a miss that no probe explains, on a grid that `shrink` has made
//! simple.

mod attempt;
mod first_runs;
mod input;
mod large;
mod probes;
mod proof;
mod random;
mod shrink;
mod steps;
mod trial;
mod unanswered;
mod unnamed;

use anyhow::Result;
use app::SavedInput;

use crate::fault::{Fault, Miss, Proof};
use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::Puzzle;
use crate::report::{Judged, OnInput, Report, Verdict};
use crate::secrets::Quote;
use crate::solver::{Ending, Solver, Trouble};
use first_runs::Setup;
use trial::{Trial, UsersInput};

pub fn examine(
    puzzle: &dyn Puzzle,
    solver: &mut dyn Solver,
    limits: Limits,
    saved: Option<&SavedInput>,
    parts: &[Part],
) -> Result<Report> {
    let input = saved.and_then(|saved| UsersInput::new(puzzle, saved));
    if saved.is_some() && input.is_none() {
        solver.note("your input is not like the puzzle's, so the solver is not tried on it");
    }
    let setup = first_runs::find_setup(puzzle, solver, limits, parts)?;
    let mut trial = Trial::new(puzzle, solver, limits, &setup, input);

    // Both parts are probed first, since a miss on one part's probe counts for the other too.
    let mut probed = [Vec::new(), Vec::new()];
    for &part in parts.iter().filter(|&&part| setup.reader.finds(part)) {
        probed[part] = probes::faults(&mut trial, part)?;
    }
    let mut has_work_to_do = probed.iter().flatten().any(Fault::is_harmful);
    let mut verdicts = Vec::new();
    for &part in parts {
        let verdict = if setup.reader.finds(part) {
            after_probes(&mut trial, part, probed[part].clone(), has_work_to_do)?
        } else {
            unanswered::verdict(&trial, part, parts)
        };
        has_work_to_do |= verdict.faults().iter().any(Fault::is_harmful);
        verdicts.push((part, verdict));
    }
    let steps_right = steps::improve(&mut trial, &mut verdicts)?;

    Ok(Report {
        day: puzzle.day(),
        steps_right,
        last_lines: unanswered::last_lines(&trial, &verdicts),
        test_grid_read: input::test_grid_read(&mut trial, parts)?,
        advice: advice(&trial, &setup, &verdicts),
        runs: trial.solver.runs(),
        verdicts,
    })
}

/// The remaining stages, for a part whose number can be read. If the user `has_work_to_do` already,
/// fewer random grids are tried.
fn after_probes(
    trial: &mut Trial,
    part: Part,
    mut faults: Vec<Fault>,
    has_work_to_do: bool,
) -> Result<Verdict> {
    if !faults.iter().any(Fault::is_harmful) {
        faults.extend(random::fault(trial, part, &faults, has_work_to_do)?);
    }
    if let Some(doubt) = &trial.doubts[part] {
        return Ok(Verdict::Unread(doubt.clone()));
    }

    let on_small_grids = faults.clone();
    faults.extend(large::fault(trial, part, &faults)?);
    let mut on_input = input::try_it(trial, part, &mut faults)?;
    if let Some(doubt) = &trial.doubts[part] {
        if !on_small_grids.iter().any(Fault::is_harmful) {
            return Ok(Verdict::Unread(doubt.clone()));
        }
        // A long run may print its progress too. What the short ones showed still stands.
        (faults, on_input) = (on_small_grids, OnInput::Unknown);
    }
    faults.extend(probes::only_real_size(trial, part));
    Ok(Verdict::judged(Judged {
        line: line_read(trial, part, &faults),
        faults,
        on_input,
        right_on: trial.attempts().filter(|attempt| attempt.is_right(part)).count(),
        is_assumed: trial.setup.reader.is_assumed(part),
    }))
}

/// A line with a wrong number if there is one, and otherwise the line for one of the first grids.
fn line_read(trial: &Trial, part: Part, faults: &[Fault]) -> Quote {
    for fault in faults.iter().filter(|fault| fault.miss == Miss::Wrong) {
        if let Proof::Grid { quote, .. } = &fault.proof {
            return quote.clone();
        }
    }
    let reading = trial.attempts().find_map(|attempt| attempt.readings[part].as_ref());
    trial.quote(&Vec::from_iter(reading.map(|reading| &reading.line)))
}

/// What to do about the command, if no answer at all follows our grids.
fn advice(trial: &Trial, setup: &Setup, verdicts: &[(Part, Verdict)]) -> Option<String> {
    if trial.is_grid_read && Part::BOTH.iter().any(|&part| setup.reader.finds(part)) {
        return None;
    }
    let unclean = setup.runs.iter().find(|run| run.ending != Ending::Clean);
    let has_failed = verdicts.iter().flat_map(|it| it.1.faults()).any(|it| it.miss != Miss::Wrong);
    trial.solver.advice(&Trouble {
        run: unclean.unwrap_or(&setup.runs[0]),
        ignores_grid: !trial.is_grid_read && !has_failed,
        has_failed,
    })
}
