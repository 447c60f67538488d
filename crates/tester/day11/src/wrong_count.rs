//! What a wrong answer proves about a solver whose printed steps are right.

use tester::{Case, Finding, Part, Reply};

use super::advice::{ENDS_TOO_LATE, ENDS_TOO_SOON};
use super::catalogue::MISCOUNTED;
use super::counting::{FEW_STEPS, takes_only, total_after};
use super::model::Rules;
use crate::model::CHECKPOINT;

/// The solver has printed the steps of the `case` up to `last_right`. It may have taken more.
pub fn explain_count(part: Part, case: &Case, last_right: u64, reply: Reply) -> Option<Finding> {
    match (part, reply) {
        (Part::One, Reply::Number(total)) => wrong_total(case, last_right, total),
        // It may have crashed or hung, and the tester says how far it came.
        (Part::One, _) => None,
        (Part::Two, Reply::Number(step)) => wrong_step(case, last_right, step),
        (Part::Two, _) => goes_past(case, last_right),
    }
}

fn wrong_total(case: &Case, last_right: u64, total: i128) -> Option<Finding> {
    let grid = &case.grid;
    let is_total_after = |steps: &u64| total_after(*steps, grid) == Some(total);
    // Once all flash together, many numbers of steps give the same total.
    if case.answers[Part::Two] <= CHECKPOINT {
        return None;
    }
    // It may print the grid before each step, and it may go on for part 2.
    let mut few_steps = [last_right, last_right + 1].into_iter().chain(FEW_STEPS);
    let could_be_taken =
        |steps: u64| steps < CHECKPOINT && (steps >= last_right || last_right > CHECKPOINT);
    if let Some(steps) = few_steps.find(|steps| could_be_taken(*steps) && is_total_after(steps)) {
        let evidence = format!("Its grids are right, and so is its total up to step {steps}");
        return Some(takes_only(steps, grid).because(evidence));
    }
    // A step that is not printed may be wrong. And the total of other steps is no miscount.
    let other_ends = [CHECKPOINT - 1, CHECKPOINT + 1, case.answers[Part::Two], last_right];
    if last_right + 1 < CHECKPOINT || other_ends.iter().any(is_total_after) {
        return None;
    }
    let finding = Finding::of(MISCOUNTED, grid);
    let evidence = "The grids that it prints are right, so the fault is in the counting";
    Some(finding.because(evidence))
}

fn wrong_step(case: &Case, last_right: u64, printed: i128) -> Option<Finding> {
    let answer = case.answers[Part::Two];
    let step = u64::try_from(printed).unwrap_or(0);
    if step == 0 || step > answer {
        return goes_past(case, last_right);
    }
    // A solver that does not print the step that it names may have gone wrong before it. Its grids
    // may be a step off, as it prints before or after each step, and may go on to the end of part
    // 1.
    let last_of_part1 = if step < CHECKPOINT { CHECKPOINT } else { 0 };
    let has_stopped_there = last_right + 1 >= step && last_right <= step.max(last_of_part1) + 1;
    if !has_stopped_there {
        return None;
    }
    // A solver that reaches the right step has only numbered it wrongly.
    if last_right + 1 >= answer && step + 1 >= answer {
        return None;
    }
    let after = Rules::right(Part::One).energies_after(&case.grid, step);
    let flashes = after.iter().filter(|&&energy| energy == 0).count();
    let flashes = app::count(flashes, "flash", "flashes");
    let does = "takes the right steps, but ends part 2 before all flash in the same step";
    let evidence = format!("Its grids are right, and step {step} has {flashes}, not 100");
    Some(Finding::new(None, does, &case.grid).because(evidence).caused_by(ENDS_TOO_SOON))
}

fn goes_past(case: &Case, last_right: u64) -> Option<Finding> {
    let answer = case.answers[Part::Two];
    // Part 1 takes its steps whatever happens in them. If all flash in one of those, the steps of a
    // part 2 that starts again can look like the steps after 100.
    let last_needed = if answer <= CHECKPOINT { CHECKPOINT + answer } else { answer };
    if last_right <= last_needed + 1 {
        return None;
    }
    let does = "takes the right steps, but goes past the first one in which all flash";
    let evidence = "Its grids are right, so the fault is in its test for that step";
    Some(Finding::new(None, does, &case.grid).because(evidence).caused_by(ENDS_TOO_LATE))
}
