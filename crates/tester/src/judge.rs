//! The steps of a trial, from the first runs to a verdict on each part.

use std::time::Duration;

use anyhow::Result;
use app::SavedInput;
use itertools::Itertools;

use crate::finding::{Finding, Mistake, Reply};
use crate::part::Part;
use crate::puzzle::Puzzle;
use crate::report::{Doubt, Effect, Fault, PartReport, Report, Verdict};
use crate::setup::{self, Setup};
use crate::solver::{Ending, Solver};
use crate::trial::Trial;
use crate::{large, random};

pub fn judge(
    puzzle: &dyn Puzzle,
    solver: &mut dyn Solver,
    time_limit: Duration,
    saved: Option<&SavedInput>,
    parts: &[Part],
) -> Result<Report> {
    let input = saved.and_then(|saved| puzzle.case(&saved.grid));
    if saved.is_some() && input.is_none() {
        solver.note("your input is not like the puzzle's, so the solver is not tried on it");
    }
    let setup = setup::find(puzzle, solver, time_limit, parts)?;
    let mut trial = Trial::new(puzzle, solver, time_limit, &setup, input);

    let mut reports = Vec::new();
    for &part in parts {
        let (verdict, faults) = match unanswered(&setup, part) {
            Some(verdict) => (verdict, Vec::new()),
            None => (Verdict::Pass, probe(&mut trial, part)?),
        };
        reports.push(PartReport { part, verdict, right: 0, on_input: None, faults });
    }
    let mut has_fault = reports.iter().any(PartReport::has_harmful_fault);
    for report in reports.iter_mut().filter(|report| report.verdict == Verdict::Pass) {
        if !report.has_harmful_fault() && !trial.prints_candidates(report.part) {
            random::try_grids(&mut trial, report, has_fault)?;
        }
        if trial.prints_candidates(report.part) {
            (report.verdict, report.faults) = (Verdict::Unread(Doubt::InList), Vec::new());
            continue;
        }
        large::try_grids(&mut trial, report, saved.map(|saved| &saved.bytes[..]))?;
        has_fault |= report.has_harmful_fault();
        conclude(&trial, &setup, report);
    }
    if let Some(took) = trial.time_on_input().filter(|_| reports.iter().any(PartReport::passed)) {
        trial.solver.note(&format!("your solver took {took:.1?} on your input"));
    }

    let is_unanswered = |report: &PartReport| !report.passed() && report.faults.is_empty();
    let shown = setup.runs.iter().find_or_first(|(_, run)| run.ending != Ending::Clean);
    let first_run = shown.filter(|_| reports.iter().any(is_unanswered)).cloned();
    Ok(Report {
        day: puzzle.day(),
        runs: trial.solver.runs(),
        parts: reports,
        first_run,
        advice: None,
    })
}

/// The verdict on a part whose answer was not found in the first runs.
fn unanswered(Setup { places, runs, .. }: &Setup, part: Part) -> Option<Verdict> {
    let unclean = runs.iter().filter(|(_, run)| run.ending != Ending::Clean).count();
    if places.has(part) {
        None
    } else if unclean * 2 > runs.len() && !places.has(Part::Two) {
        // A solver that gets as far as part 2 has not failed in part 1.
        Some(Verdict::Failed)
    } else if !places.reads_grid {
        Some(Verdict::Unread(Doubt::IgnoresGrid))
    } else if places.has(part.other()) {
        Some(Verdict::Unread(Doubt::OnlyOtherPart))
    } else {
        Some(Verdict::Unread(Doubt::NoneFits))
    }
}

fn probe(trial: &mut Trial, part: Part) -> Result<Vec<Fault>> {
    let (puzzle, task) = (trial.puzzle, format!("probing part {}", part.number()));
    let only_side = (trial.side != puzzle.example_side()).then_some(trial.side);
    let mut outcome = Ok(());
    let findings = puzzle.probe(part, only_side, &mut |grid| {
        let seen = trial.ask(part, grid, &task).map_err(|error| outcome = Err(error));
        seen.ok().flatten().map_or(Reply::Stopped, |seen| seen.replies[part])
    });
    outcome?;
    let fault = |finding: Finding| {
        let seen = trial.tries.iter().find(|seen| seen.case.grid == finding.grid)?;
        Some(Fault::new(finding, part, seen))
    };
    Ok(findings.into_iter().filter_map(fault).collect())
}

fn conclude(trial: &Trial, setup: &Setup, report: &mut PartReport) {
    let part = report.part;
    report.right = trial.tries.iter().filter(|seen| seen.is_right(part)).count();
    if report.faults.iter().any(Fault::has_number) {
        report.verdict = Verdict::Wrong;
    } else if !report.faults.is_empty() {
        report.verdict = Verdict::Failed;
    }
    report.faults.sort_by_key(|fault| (fault.effect, fault.finding.harmless.is_some()));

    // This fails no solver, since it does not stand between the user and the answer.
    if let Some((case, run)) = &setup.smaller {
        let does = format!("works only on grids of {0}x{0}, and was judged on those", setup.side);
        let mut finding = Finding::new(Mistake::SIZE_BUILT_IN, does, &case.grid);
        finding.harmless = Some("real inputs have that size");
        report.faults.push(Fault::new(finding, part, &trial.read(case, run)));
    }
    if report.on_input == Some(true) {
        report.faults.iter_mut().for_each(|fault| fault.effect = Effect::Keeps);
    }
}
