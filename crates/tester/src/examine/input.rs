//! The last runs, on the user's input as it is saved.

use std::time::Duration;

use anyhow::Result;

use super::fault::{Fault, Forecast, Witness};
use super::outcome::OnInput;
use super::shrink::LARGE;
use super::trial::{Input, Trial, Try};
use super::{large, unnamed};
use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;
use crate::puzzle::Case;

/// Gives a new fault if the solver fails on the input, and no `known` fault can be the reason.
pub fn try_it(trial: &mut Trial, part: Part, known: &[Fault]) -> Result<(OnInput, Option<Fault>)> {
    let Some(input) = trial.input.clone() else { return Ok((OnInput::Unknown, None)) };
    let is_large = input.case.grid.width() > LARGE;
    if is_large && known.iter().any(Fault::is_out_of_time) {
        return Ok((OnInput::Unknown, None));
    }

    // Nobody should wait minutes for a solver that is known to be wrong.
    let has_harmful_fault = known.iter().any(Fault::is_harmful);
    let time = if is_large && !has_harmful_fault {
        time_for_large_input(trial, part)
    } else {
        trial.limits.small_grid()
    };
    let seen = trial.try_file(part, &input.case, &input.file, time)?;
    if seen.is_right(part) {
        return Ok((OnInput::Right, None));
    }
    if seen.reply(part) == Reply::Stopped {
        return out_of_time(trial, part, &input, seen, known);
    }

    if let Some(fault) = fault_of_file(trial, part, &input, &seen, time)? {
        return Ok((OnInput::MisreadsFile, Some(fault)));
    }
    let may_be_explained = known.iter().any(|fault| fault.forecast != Forecast::Keeps);
    if may_be_explained {
        return Ok((OnInput::Wrong, None));
    }
    Ok((OnInput::Wrong, Some(further_fault(trial, part, &input, seen, known)?)))
}

fn time_for_large_input(trial: &Trial, part: Part) -> Duration {
    let time = trial.limits.large_input();
    let has_run_already = trial.time_when_right_on_input().is_some();
    if !has_run_already {
        let note = format!("part {part} is right on our grids, and has {time:?} for your input");
        trial.solver.note(&note);
    }
    time
}

fn out_of_time(
    trial: &mut Trial,
    part: Part,
    input: &Input,
    seen: Try,
    known: &[Fault],
) -> Result<(OnInput, Option<Fault>)> {
    let is_large = input.case.grid.width() > LARGE;
    // Such a solver was given only a small grid's time.
    if known.iter().any(Fault::is_harmful) {
        if is_large {
            large::note_slowness(trial, part, "your input");
        }
        return Ok((OnInput::Unknown, None));
    }
    // A line ending can make a solver hang, but on a large grid it is more likely slow.
    let time = trial.limits.small_grid();
    if !is_large && let Some(fault) = fault_of_file(trial, part, input, &seen, time)? {
        return Ok((OnInput::MisreadsFile, Some(fault)));
    }
    Ok((OnInput::OutOfTime, Some(further_fault(trial, part, input, seen, known)?)))
}

/// A fault, if the solver is right on the same grid when that is saved as the solver likes it.
fn fault_of_file(
    trial: &mut Trial,
    part: Part,
    input: &Input,
    miss: &Try,
    time: Duration,
) -> Result<Option<Fault>> {
    let usual_file = trial.form.save(&input.case.grid);
    if !trial.try_file(part, &input.case, &usual_file, time)?.is_right(part) {
        return Ok(None);
    }
    // A solver whose number varies may have been right by chance.
    let again = trial.try_file_once(part, &input.case, &input.file, time)?;
    if again.is_right(part) {
        return Ok(None);
    }
    Ok(Some(misreads_file(trial, part, input, miss.clone())?))
}

/// The fault that spoils the answer, when none of the `known` ones would.
fn further_fault(
    trial: &mut Trial,
    part: Part,
    input: &Input,
    seen: Try,
    known: &[Fault],
) -> Result<Fault> {
    // On a grid that is unlike real ones, a harmless fault would be found once more.
    let puzzle = trial.puzzle;
    let allowed = |case: &Case| known.is_empty() || puzzle.unlike_real(case).is_none();
    let (finding, miss) = unnamed::describe(trial, part, seen, &allowed)?;

    let is_input = miss.case.grid == input.case.grid || miss.case.grid.width() > LARGE;
    // A smaller grid may show one of the known faults again, and not the one that we are after.
    let is_certain = is_input || !known.iter().any(Fault::is_harmful);
    Ok(Fault {
        finding,
        part,
        witness: if is_input { Witness::UsersInput(miss) } else { Witness::OurGrid(miss) },
        forecast: if is_certain { Forecast::Changes } else { Forecast::Unsure },
    })
}

/// Finds what it is about the user's file, by saving a grid of ours in each of its ways.
fn misreads_file(trial: &mut Trial, part: Part, input: &Input, seen: Try) -> Result<Fault> {
    let fault = |cause: &str, grid, witness| Fault {
        finding: Finding::new(
            Mistake::MISREADS_FILE,
            format!("misreads your file, which {cause}"),
            grid,
        )
        .because("It is right on the same grid when that is saved in another way"),
        witness,
        part,
        forecast: Forecast::Changes,
    };

    let right_tries = trial.tries().filter(|seen| seen.is_right(part));
    let control = right_tries.filter(|seen| !trial.shares_an_answer_with_input(&seen.case)).last();
    let control = control.map(|seen| seen.case.clone());
    if let Some(case) = &control {
        for (difference, form) in trial.form.differences(&input.file) {
            let file = form.save(&case.grid);
            let saved_so = trial.try_file(part, case, &file, trial.limits.small_grid())?;
            if !saved_so.is_right(part) {
                return Ok(fault(difference, &case.grid, Witness::OurGrid(saved_so)));
            }
        }
    }
    let cause = "holds more than its rows of digits, or is not UTF-8";
    Ok(fault(cause, &input.case.grid, Witness::UsersInput(seen)))
}
