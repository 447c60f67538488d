//! The last runs, on the user's input as it is saved.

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
    let Some(input) = trial.input.clone() else { return Ok((OnInput::NotTried, None)) };
    let is_large = input.case.grid.width() > LARGE;
    if is_large && known.iter().any(Fault::is_out_of_time) {
        return Ok((OnInput::NotTried, None));
    }

    // Nobody should wait minutes for a solver that is known to be wrong.
    let has_harmful_fault = known.iter().any(Fault::is_harmful);
    let mut time = trial.limits.small_grid();
    if is_large && !has_harmful_fault {
        time = trial.limits.large_input();
        if trial.time_when_right_on_input().is_none() {
            let note =
                format!("part {part} is right on our grids, and has {time:?} for your input");
            trial.solver.note(&note);
        }
    }
    let seen = trial.try_file(part, &input.case, &input.file, time)?;
    if seen.is_right(part) {
        return Ok((OnInput::Right, None));
    }
    let is_stopped = seen.reply(part) == Reply::Stopped;
    if is_stopped && has_harmful_fault {
        if is_large {
            large::note_slowness(trial, part, "your input");
        }
        return Ok((OnInput::NotTried, None));
    }

    // The same grid, saved as the solver likes it. A slow solver would be no quicker on that.
    if !(is_stopped && is_large) {
        let usual_file = trial.form.save(&input.case.grid);
        if trial.try_file(part, &input.case, &usual_file, time)?.is_right(part) {
            return Ok((OnInput::MisreadsFile, Some(misreads_file(trial, part, &input, seen)?)));
        }
    }

    let on_input = if is_stopped { OnInput::OutOfTime } else { OnInput::Wrong };
    if !is_stopped && known.iter().any(|fault| fault.forecast != Forecast::Keeps) {
        return Ok((on_input, None));
    }
    Ok((on_input, Some(further_fault(trial, part, &input, seen, known)?)))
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
