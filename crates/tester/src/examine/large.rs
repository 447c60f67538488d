//! One grid that is larger than the probes, for the faults that come with size.

use anyhow::Result;
use app::Random;

use super::trial::Trial;
use super::unnamed;
use crate::fault::Fault;
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::LARGE;

/// Beside a `known` harmful fault, only running out of time is news.
pub fn fault(trial: &mut Trial, part: Part, known: &[Fault]) -> Result<Option<Fault>> {
    if known.iter().any(Fault::was_stopped) {
        return Ok(None);
    }
    let has_harmful_fault = known.iter().any(Fault::is_harmful);
    let out_of_time = trial.attempts().find(|attempt| attempt.is_out_of_time(part));
    if has_harmful_fault && let Some(attempt) = out_of_time {
        return Ok(Some(unnamed::without_number(trial, part, attempt)));
    }

    // On a third of the side, a few seconds show that a whole input would take many minutes. A
    // solver with no such input and no fault gets the full size, to find what only that shows.
    let input_side = trial.input.as_ref().map_or(0, |input| input.case.grid.width());
    let has_large_input = input_side > LARGE;
    let full_side = if has_large_input { input_side } else { trial.puzzle.real_side() };
    let is_full_size = !has_large_input && !has_harmful_fault;
    let side = if is_full_size { full_side } else { full_side / 3 };
    if side <= trial.setup.side {
        return Ok(None);
    }
    let grid = trial.puzzle.random_grid(&mut Random::new(2), side);
    let Some(case) = trial.puzzle.case(&grid) else { return Ok(None) };
    let file = trial.setup.form.save(&grid);
    let attempt = trial.ask_file(part, &case, &file, trial.limits.small_grid())?;

    if attempt.reply(part) == Reply::Stopped {
        if is_full_size {
            note_slowness(trial, part, "a grid of a real input's size");
            return Ok(None);
        }
        return Ok(Some(unnamed::without_number(trial, part, &attempt)));
    }
    if has_harmful_fault || attempt.is_right(part) {
        return Ok(None);
    }
    Ok(Some(unnamed::fault(trial, part, attempt, &|_| true)?))
}

/// For a grid that got only a small grid's time, which a right solver may well need.
pub fn note_slowness(trial: &Trial, part: Part, grid: &str) {
    let time = trial.limits.small_grid();
    let note = format!("part {part} took over {time:?} on {grid}, which is not held against it");
    trial.solver.note(&note);
}
