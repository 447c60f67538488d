//! The last runs: on the user's input as it is saved, and on a grid of a real input's size.

use anyhow::Result;
use app::Random;
use itertools::Itertools;

use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;
use crate::puzzle::Case;
use crate::random::{simplest, unnamed_fault};
use crate::report::{Effect, Fault, PartReport};
use crate::shrink::LARGE;
use crate::trial::{Trial, Try};

/// A large input gets so many times the time of a small grid, unless a fault is known already.
const LARGE_INPUT_FACTOR: u32 = 30;

pub fn try_grids(trial: &mut Trial, report: &mut PartReport, file: Option<&[u8]>) -> Result<()> {
    let part = report.part;
    let input = trial.input.clone().zip(file);
    let input_side = input.as_ref().map_or(0, |(case, _)| case.grid.width());
    let real_side = trial.puzzle.real_side();
    let has_large_input = input_side > LARGE;

    // On a third of the side, a few seconds show that the whole input would take many minutes.
    let side = if has_large_input { input_side / 3 } else { real_side };
    let grid = trial.puzzle.random_grid(&mut Random::new(2), side);
    let is_wanted = trial.side < side && !report.has_harmful_fault();
    if let Some(case) = trial.puzzle.case(&grid).filter(|_| is_wanted) {
        let seen = trial.try_file(part, &case, &trial.form.save(&grid), trial.time_limit)?;
        if seen.replies[part] == Reply::Stopped && !has_large_input {
            let slow =
                "ran out of time on a grid of a real input's size, which is not held against it";
            trial.solver.note(&format!("part {} {slow}", part.number()));
        } else if !seen.is_right(part) {
            let miss = simplest(trial, part, seen, |_| true)?;
            report.faults.push(unnamed_fault(trial, part, &miss));
        }
    }

    let Some((case, file)) = input else { return Ok(()) };
    for fault in &mut report.faults {
        fault.effect = effect(trial, part, &fault.finding, &case);
    }
    if has_large_input && report.faults.iter().any(|fault| fault.reply == Some(Reply::Stopped)) {
        return Ok(());
    }
    try_input(trial, report, &case, file)
}

fn try_input(trial: &mut Trial, report: &mut PartReport, case: &Case, file: &[u8]) -> Result<()> {
    let (part, is_clear) = (report.part, !report.has_harmful_fault());
    let mut limit = trial.time_limit;
    if is_clear && case.grid.width() > LARGE {
        limit *= LARGE_INPUT_FACTOR;
        if trial.time_on_input().is_none() {
            let (part, wait) = (part.number(), format!("it has {limit:?} for your input"));
            trial.solver.note(&format!("part {part} is right on our grids, and {wait}"));
        }
    }
    let seen = trial.try_file(part, case, file, limit)?;
    let is_stopped = seen.replies[part] == Reply::Stopped;
    report.on_input = (is_clear || !is_stopped).then_some(seen.is_right(part));
    if report.on_input != Some(false) {
        return Ok(());
    }

    // The same grid, saved as the solver likes it. A slow solver would be no quicker on that.
    let is_slow = is_stopped && limit > trial.time_limit;
    let clean_file = if is_slow { file.to_vec() } else { trial.form.save(&case.grid) };
    let clean = trial.try_file(part, case, &clean_file, limit)?;
    let mut fault = if clean.is_right(part) {
        report.faults.iter_mut().for_each(|fault| fault.effect = Effect::Keeps);
        misreads_file(trial, part, file, seen)?
    } else {
        match report.faults.iter_mut().filter(|it| it.effect != Effect::Keeps).at_most_one() {
            Ok(None) => {}
            Ok(Some(only)) => {
                only.effect = Effect::Changes;
                return Ok(());
            }
            Err(_) => return Ok(()),
        }
        let is_alike = |it: &Case| trial.puzzle.unlike_real(it).is_none();
        let miss = simplest(trial, part, clean, |it| report.faults.is_empty() || is_alike(it))?;
        unnamed_fault(trial, part, &miss)
    };
    if fault.finding.grid == case.grid || fault.finding.grid.width() > LARGE {
        fault.keep_back(case.answers);
    }
    report.faults.push(Fault { effect: Effect::Changes, ..fault });
    Ok(())
}

/// Finds what it is about the user's file, by saving a grid of ours in each of its ways.
fn misreads_file(trial: &mut Trial, part: Part, file: &[u8], mut seen: Try) -> Result<Fault> {
    let mut cause = "holds more than its rows of digits, or is not UTF-8";
    let control = trial.tries.iter().rfind(|it| it.is_right(part) && !trial.tells(&it.case));
    let control = control.map(|it| it.case.clone());
    for (case, (difference, form)) in control.iter().cartesian_product(trial.form.differences(file))
    {
        let saved_so = trial.try_file(part, case, &form.save(&case.grid), trial.time_limit)?;
        if !saved_so.is_right(part) {
            (cause, seen) = (difference, saved_so);
            break;
        }
    }
    let does = format!("misreads your file, which {cause}");
    let finding = Finding::new(Mistake::MISREADS_FILE, does, &seen.case.grid)
        .because("It is right on the same grid when that is saved in another way");
    Ok(Fault::new(finding, part, &seen))
}

/// The solver may have other bugs too, so this asks the suspects that do just what was found.
fn effect(trial: &Trial, part: Part, finding: &Finding, input: &Case) -> Effect {
    let puzzle = trial.puzzle;
    if finding.harmless.is_some() && puzzle.unlike_real(input).is_none() {
        return Effect::Keeps;
    }
    let suspects = puzzle.suspects();
    let alike = suspects.iter().filter(|suspect| {
        (suspect.part, Some(suspect.mistake)) == (part, finding.mistake)
            && input.grid.cells().len() <= puzzle.max_model_cells()
            && puzzle.convict(suspect).is_some_and(|its| its.does == finding.does)
    });
    match alike.map(|it| (it.solve)(&input.grid) == Some(input.answers[part])).all_equal_value() {
        Ok(true) => Effect::Keeps,
        Ok(false) => Effect::Changes,
        Err(_) => Effect::MayChange,
    }
}
