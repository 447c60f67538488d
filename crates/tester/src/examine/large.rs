//! One grid that is larger than the probes, for the faults that come with size.

use anyhow::Result;
use app::Random;

use super::fault::{Fault, Witness};
use super::shrink::LARGE;
use super::trial::{Trial, Try};
use super::unnamed;
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::Symptom;

/// Beside a `known` harmful fault, only running out of time is news.
pub fn fault(trial: &mut Trial, part: Part, known: &[Fault]) -> Result<Option<Fault>> {
    if known.iter().any(Fault::is_out_of_time) {
        return Ok(None);
    }
    let has_harmful_fault = known.iter().any(Fault::is_harmful);
    let out_of_time = trial.tries().find(|seen| seen.is_out_of_time(part));
    if has_harmful_fault && let Some(seen) = out_of_time {
        return Ok(Some(too_slow(trial, part, seen)));
    }

    // On a third of the side, a few seconds show that a whole input would take many minutes. A
    // solver with no such input and no fault gets the full size, to find what only that shows.
    let input_side = trial.input.as_ref().map_or(0, |input| input.case.grid.width());
    let has_large_input = input_side > LARGE;
    let full_side = if has_large_input { input_side } else { trial.puzzle.real_side() };
    let is_full_size = !has_large_input && !has_harmful_fault;
    let side = if is_full_size { full_side } else { full_side / 3 };
    if side <= trial.side {
        return Ok(None);
    }
    let grid = trial.puzzle.random_grid(&mut Random::new(2), side);
    let Some(case) = trial.puzzle.case(&grid) else { return Ok(None) };
    let seen = trial.try_file(part, &case, &trial.form.save(&grid), trial.limits.small_grid())?;

    if seen.reply(part) == Reply::Stopped {
        if is_full_size {
            note_slowness(trial, part, "a grid of a real input's size");
            return Ok(None);
        }
        return Ok(Some(too_slow(trial, part, &seen)));
    }
    if has_harmful_fault || seen.is_right(part) {
        return Ok(None);
    }
    let (finding, miss) = unnamed::describe(trial, part, seen, &|_| true)?;
    Ok(Some(Fault::new(trial, part, finding, Witness::OurGrid(miss))))
}

/// For a large grid that got only a small grid's time, which a right solver may well need.
pub fn note_slowness(trial: &Trial, part: Part, grid: &str) {
    let time = trial.limits.small_grid();
    let mut note =
        format!("part {part} took over {time:?} on {grid}, which is not held against it");
    let causes = trial.puzzle.usual_causes(part, Symptom::TooSlow);
    if !causes.is_empty() {
        note += &format!(". The usual causes: {}", causes.join("; "));
    }
    trial.solver.note(&note);
}

fn too_slow(trial: &Trial, part: Part, seen: &Try) -> Fault {
    Fault::new(trial, part, unnamed::no_number(trial, part, seen), Witness::OurGrid(seen.clone()))
}
