//! The last runs: on the user's input as it is saved, and with the user's own test grids.

use anyhow::Result;

use super::attempt::Attempt;
use super::trial::{Trial, UsersInput};
use super::{large, proof, unnamed};
use crate::fault::{Fault, Proof};
use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;
use crate::puzzle::{Case, LARGE};
use crate::report::OnInput;

/// Adds to the `faults` if the solver fails on the input, and none of them can be the reason.
pub fn try_it(trial: &mut Trial, part: Part, faults: &mut Vec<Fault>) -> Result<OnInput> {
    let Some(input) = trial.input.clone() else { return Ok(OnInput::Unknown) };
    let is_large = input.case.grid.width() > LARGE;
    if is_large && faults.iter().any(Fault::was_stopped) {
        return Ok(OnInput::Unknown);
    }

    // Nobody should wait minutes for a solver that is known to be wrong.
    let has_harmful_fault = faults.iter().any(Fault::is_harmful);
    let mut time = trial.limits.small_grid();
    let is_first_try = trial.attempt_on(&input.case.grid).is_none();
    if is_large && !has_harmful_fault {
        time = trial.limits.large_input();
        if is_first_try {
            trial
                .solver
                .note(&format!("it is right on our grids, and has {time:?} for your input"));
        }
    }
    let attempt = trial.ask_file(part, &input.case, &input.file, time)?;
    if attempt.is_right(part) {
        if is_first_try && !attempt.ending.was_stopped() {
            trial.solver.note(&format!("your solver took {:.1?} on your input", attempt.took));
        }
        return Ok(OnInput::Right);
    }
    let is_out_of_time = attempt.reply(part) == Reply::Stopped;
    if is_out_of_time && has_harmful_fault {
        large::note_slowness(trial, part, "your input");
        return Ok(OnInput::Unknown);
    }

    let on_input = if is_out_of_time { OnInput::OutOfTime } else { OnInput::Wrong };
    if let Some(fault) = misreads_file(trial, part, &input)? {
        faults.push(fault);
    } else if !has_harmful_fault {
        faults.push(further_fault(trial, part, &input, attempt, faults.is_empty())?);
    }
    Ok(on_input)
}

/// Saves a grid on which the solver is right in each of the ways of the user's file.
fn misreads_file(trial: &mut Trial, part: Part, input: &UsersInput) -> Result<Option<Fault>> {
    let is_control =
        |it: &&Attempt| it.is_right(part) && !trial.shares_an_answer_with_input(&it.case);
    // The first grids are so plain that a solver can lose a row of one and still be right.
    let Some(case) = trial.attempts().rfind(is_control).map(|it| it.case.clone()) else {
        return Ok(None);
    };
    for (difference, form) in trial.setup.form.differences(&input.file) {
        let attempt =
            trial.ask_once(part, &case, &form.save(&case.grid), "another form of file")?;
        if attempt.is_right(part) || unnamed::varies(trial, part, &attempt)?.is_some() {
            continue;
        }
        let does = format!("misreads your file, which {difference}");
        let finding = Finding::new(Mistake::MISREADS_FILE, does, &case.grid)
            .because("The grid was saved in that way too. Without that, the solver is right on it");
        return Ok(Some(Fault {
            spoils_input: true,
            ..proof::fault(trial, part, finding, &attempt)
        }));
    }
    Ok(None)
}

/// The fault of a solver that fails on the input, although it is right on every grid like it.
fn further_fault(
    trial: &mut Trial,
    part: Part,
    input: &UsersInput,
    miss: Attempt,
    is_first_fault: bool,
) -> Result<Fault> {
    let plain_file = trial.setup.form.save(&input.case.grid);
    if miss.reply(part) != Reply::Stopped
        && plain_file != input.file
        && trial
            .ask_file(part, &input.case, &plain_file, trial.limits.large_input())?
            .is_right(part)
        && unnamed::varies(trial, part, &miss)?.is_none()
    {
        let does = "misreads your file as it is saved";
        let finding = Finding::new(Mistake::MISREADS_FILE, does, &input.case.grid)
            .because("It is right on the same grid when we save that afresh, as plain UTF-8");
        return Ok(Fault { spoils_input: true, ..proof::fault(trial, part, finding, &miss) });
    }

    // On a grid that is unlike real ones, a harmless fault would be found once more.
    let puzzle = trial.puzzle;
    let is_allowed = |case: &Case| is_first_fault || puzzle.unlike_real(case).is_none();
    let mut fault = unnamed::fault(trial, part, miss, &is_allowed)?;
    fault.spoils_input = true;
    // The answer for a large piece of the input would be close to that for the whole.
    if fault.finding.grid.width() > LARGE {
        fault.proof = Proof::UsersInput;
    }
    Ok(fault)
}

/// A test grid of the user's, if a right answer to our grid goes away when those are put back.
pub fn test_grid_read(trial: &mut Trial, parts: &[Part]) -> Result<Option<String>> {
    let example = trial.puzzle.example();
    let right = parts.iter().find_map(|&part| {
        let attempt = trial.attempts().find(|it| it.is_right(part) && it.case.grid != example)?;
        Some((part, attempt.clone()))
    });
    let Some((part, earlier)) = right else { return Ok(None) };
    let Some(test_grid) = trial.solver.put_back_test_grids()?.into_iter().next() else {
        return Ok(None);
    };
    let again = trial.ask_once(part, &earlier.case, &earlier.file, "with your own test grids")?;
    // It may solve a test grid first, and then ours.
    let mut rivals = again.readings[part].iter().flat_map(|reading| &reading.rivals);
    let is_still_right = again.is_right(part) || rivals.any(|it| it.0 == earlier.reply(part));
    Ok(if is_still_right { None } else { Some(test_grid) })
}
