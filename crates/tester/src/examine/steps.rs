//! What the grids that a solver prints after each step say of its faults.
//!
//! They are looked at only where a number is wrong or missing. So a solver whose answers are right
//! is not accused for the way in which it prints a grid.

use anyhow::Result;
use common::Grid;
use itertools::Itertools;

use super::attempt::{Attempt, start_of_streams};
use super::proof;
use super::trial::Trial;
use crate::fault::{Fault, Miss, Proof};
use crate::finding::{Finding, Mistake};
use crate::part::Part;
use crate::puzzle::{Steps, Stepwise};
use crate::report::{Judged, Verdict};
use crate::secrets::LARGEST_ALWAYS_SHOWN;
use crate::solver::Wait;

/// Puts the wrong steps among the faults, in place of those that say less. If the steps are right,
/// it blames the counting instead, and gives a sentence on how far they go if an answer is missing.
pub fn improve(trial: &mut Trial, verdicts: &mut [(Part, Verdict)]) -> Result<Option<String>> {
    let Some(stepwise) = trial.puzzle.stepwise() else { return Ok(None) };
    let traces = traces(trial, stepwise, verdicts);
    let Some((_, steps)) = traces.first() else { return Ok(None) };

    let mut wrong =
        traces.iter().map(|it| it.1.clone()).filter(|it| it.wrong.is_some()).collect_vec();
    if wrong.is_empty() {
        for (part, verdict) in verdicts.iter_mut() {
            blame_counting(trial, stepwise, *part, verdict, &traces);
        }
        if !has_missing_answer(verdicts) {
            return Ok(None);
        }
        for (_, verdict) in verdicts.iter_mut() {
            drop_advice_to_print_steps(verdict);
        }
        return Ok(Some(how_far_right(trial, steps)));
    }
    wrong.extend(wrong_step_on(trial, stepwise, &stepwise.small_example())?);
    if wrong.iter().all(|steps| mistakes_in(steps).is_empty()) {
        wrong.splice(..0, simplest_wrong_step(trial, stepwise)?);
    }
    for (index, (part, verdict)) in verdicts.iter_mut().enumerate() {
        // Any solver has a first part, but nothing shows that it has a second one without a number.
        let is_unread_first = index == 0 && matches!(verdict, Verdict::Unread(_));
        if is_unread_first || has_harmful_fault(verdict) {
            add_faults(verdict, step_faults(trial, *part, &wrong));
        }
    }
    Ok(None)
}

/// The attempts that printed steps and no right answer. The worked example comes first, since the
/// user can compare it with the puzzle's page.
fn traces(
    trial: &Trial,
    stepwise: &dyn Stepwise,
    verdicts: &[(Part, Verdict)],
) -> Vec<(Attempt, Steps)> {
    let input = trial.input.iter().map(|input| input.case.grid.clone());
    let mut grids = vec![trial.puzzle.example()];
    grids.extend(verdicts.iter().flat_map(|it| it.1.faults()).map(|it| it.finding.grid.clone()));
    grids.extend(input.clone());

    let mut traces = Vec::new();
    for attempt in grids.iter().unique().filter_map(|grid| trial.attempt_on(grid)) {
        // A solver that ignores our grid may have begun from the user's.
        let starts = [attempt.case.grid.clone()].into_iter().chain(input.clone()).collect_vec();
        let Some(steps) = steps_in(stepwise, &attempt.printed, &starts) else { continue };
        // A right answer vouches for the steps, however they look.
        if steps.wrong.is_none() || !Part::BOTH.iter().any(|&part| attempt.is_right(part)) {
            traces.push((attempt.clone(), steps));
        }
    }
    traces
}

/// Loggers put the grids on standard error.
fn steps_in(stepwise: &dyn Stepwise, streams: &[String; 2], starts: &[Grid]) -> Option<Steps> {
    streams.iter().find_map(|text| stepwise.steps(text, starts))
}

fn simplest_wrong_step(trial: &mut Trial, stepwise: &dyn Stepwise) -> Result<Option<Steps>> {
    let is_first_step = |steps: &Steps| steps.wrong.as_ref().is_some_and(|wrong| wrong.step == 1);
    for grid in stepwise.simple_grids() {
        if let Some(steps) = wrong_step_on(trial, stepwise, &grid)?.filter(is_first_step) {
            return Ok(Some(steps));
        }
    }
    Ok(None)
}

/// Only the first steps matter here, and part 2 may never end on such a grid.
fn wrong_step_on(trial: &mut Trial, stepwise: &dyn Stepwise, grid: &Grid) -> Result<Option<Steps>> {
    let wait = Wait {
        task: "looking for the simplest wrong step",
        at_most: trial.limits.after_a_hang(),
        at_least: trial.limits.after_answering(),
        is_enough: &|stdout| !stdout.is_empty(),
    };
    let run = trial.solver.run(&trial.setup.form.save(grid), wait)?;
    let steps = steps_in(stepwise, &start_of_streams(&run), std::slice::from_ref(grid));
    Ok(steps.filter(|steps| steps.start == *grid && steps.wrong.is_some()))
}

fn mistakes_in(steps: &Steps) -> &[Mistake] {
    steps.wrong.as_ref().map_or(&[], |wrong| &wrong.mistakes)
}

/// A fault for each mistake that is named in any of the `wrong` runs, or else one for the first.
fn step_faults(trial: &Trial, part: Part, wrong: &[Steps]) -> Vec<Fault> {
    let mut findings = Vec::new();
    for steps in wrong {
        let named = mistakes_in(steps).iter().map(|&mistake| Finding::of(mistake, &steps.start));
        findings.extend(named.map(|finding| (finding, steps)));
    }
    if findings.is_empty() {
        let finding = Finding::new(None, "has a wrong grid after a step", &wrong[0].start);
        findings.push((finding, &wrong[0]));
    }
    let findings = findings.into_iter().unique_by(|(finding, _)| finding.name());
    let fault = |(finding, steps)| Fault {
        spoils_input: proof::would_spoil_input(trial, part, &finding, None),
        proof: step_proof(trial, part, steps).unwrap_or(Proof::UsersInput),
        part,
        finding,
        miss: Miss::Wrong,
        closer_look: None,
    };
    findings.map(fault).collect()
}

/// `None` if the step's number could be the answer to the user's input.
fn step_proof(trial: &Trial, part: Part, steps: &Steps) -> Option<Proof> {
    let wrong = steps.wrong.as_ref()?;
    let (start, is_start_ours) = describe_start(trial, &steps.start);
    if !is_start_ours && wrong.step > LARGEST_ALWAYS_SHOWN {
        return None;
    }
    let right = match steps.last_right {
        0 => String::new(),
        last => format!("right after step {last}, and "),
    };
    let (step, grids) = (wrong.step, &wrong.explanation);
    let explanation = format!("{start}, its grid is {right}wrong after step {step}:\n{grids}");
    let answer = trial.puzzle.solve(&steps.start, part).ok().flatten().filter(|_| is_start_ours);
    let got = trial.attempt_on(&steps.start).and_then(|attempt| {
        let reading = attempt.readings[part].as_ref().filter(|_| is_start_ours)?;
        reading.value.number().filter(|&number| trial.quote(&[&reading.line]).shows(number))
    });
    Some(Proof::Step { step, explanation, is_start_ours, answer, got })
}

/// How a sentence names the grid, and whether it is known not to be the user's.
fn describe_start(trial: &Trial, start: &Grid) -> (&'static str, bool) {
    let stepwise = trial.puzzle.stepwise();
    if *start == trial.puzzle.example() {
        return ("On the worked example", true);
    }
    if stepwise.is_some_and(|it| it.small_example() == *start) {
        return ("On the 5x5 example", true);
    }
    let is_simple = stepwise.is_some_and(|it| it.simple_grids().contains(start));
    if is_simple || trial.attempt_on(start).is_some() && !trial.is_users(start) {
        return ("On one of our grids", true);
    }
    ("On the grid that it starts from", false)
}

/// The `better` faults take the place of those with the same name, and of those that say nothing
/// but that a number is wrong.
fn add_faults(verdict: &mut Verdict, better: Vec<Fault>) {
    let mut judged = match verdict {
        Verdict::Judged(judged) => std::mem::take(judged),
        Verdict::Unread(_) => Judged::default(),
    };
    judged.faults.retain(|fault| match fault.finding.mistake {
        Some(mistake) => better.iter().all(|other| other.finding.mistake != Some(mistake)),
        None => fault.miss != Miss::Wrong || fault.finding.fix().is_some(),
    });
    judged.faults.splice(..0, better);
    *verdict = Verdict::judged(judged);
    drop_advice_to_print_steps(verdict);
}

/// For a solver that prints them already.
fn drop_advice_to_print_steps(verdict: &mut Verdict) {
    let Verdict::Judged(judged) = verdict else { return };
    for fault in &mut judged.faults {
        fault.closer_look = None;
    }
}

/// For a part whose steps are right, and whose wrong answer has no name yet.
fn blame_counting(
    trial: &Trial,
    stepwise: &dyn Stepwise,
    part: Part,
    verdict: &mut Verdict,
    traces: &[(Attempt, Steps)],
) {
    let is_explained = |fault: &Fault| fault.is_harmful() && fault.finding.fix().is_some();
    if !has_harmful_fault(verdict) || verdict.faults().iter().any(is_explained) {
        return;
    }
    for (attempt, steps) in traces {
        // A crash is reason enough for a missing number.
        let has_crashed = attempt.has_crashed_before(part);
        if !attempt.is_miss(part) || has_crashed || steps.start != attempt.case.grid {
            continue;
        }
        let finding =
            stepwise.explain_count(part, &attempt.case, steps.last_right, attempt.reply(part));
        if let Some(finding) = finding.filter(|_| !trial.is_users(&steps.start)) {
            return add_faults(verdict, vec![proof::fault(trial, part, finding, attempt)]);
        }
    }
}

fn has_harmful_fault(verdict: &Verdict) -> bool {
    verdict.faults().iter().any(Fault::is_harmful)
}

/// Whether the solver's first part is without a number, or some run broke off.
fn has_missing_answer(verdicts: &[(Part, Verdict)]) -> bool {
    let mut faults = verdicts.iter().flat_map(|(_, verdict)| verdict.faults());
    matches!(verdicts[0].1, Verdict::Unread(_)) || faults.any(|fault| fault.miss != Miss::Wrong)
}

fn how_far_right(trial: &Trial, steps: &Steps) -> String {
    let (start, is_start_ours) = describe_start(trial, &steps.start);
    // A solver that stops when it finds part 2's answer would tell it by its last step.
    if !is_start_ours && steps.last_right > LARGEST_ALWAYS_SHOWN {
        return format!(
            "{start}, its grids are right up to step {LARGEST_ALWAYS_SHOWN} and beyond."
        );
    }
    let (last, next) = (steps.last_right, steps.last_right + 1);
    let right = format!("{start}, its grids are right up to step {last}.");
    // It has come as far as part 1 needs, and may rightly have stopped.
    if last >= LARGEST_ALWAYS_SHOWN {
        return right;
    }
    format!("{right} We find no grid from the end of step {next}.")
}
