//! Probes of how a solver counts its steps and flashes.
//!
//! They come first, since every other probe must know how many steps to expect. Most use a level
//! grid, on which all have the same energy. Then all flash together every ten steps, whatever a
//! flash does to its neighbours. Each such step is a round:
//!
//! | Grid | All flash in steps | Total after 99, 100 and 101 steps |
//! |---|---|---|
//! | 9s | 1, 11, 21 | 1000, 1000, 1100 |
//! | 1s | 9, 19, 29 | 1000, 1000, 1000 |
//! | 0s | 10, 20, 30 | 900, 1000, 1000 |

use tester::{Finding, Part, Reply};

use super::advice::{ONE_STEP_EARLY, ONE_STEP_LATE};
use super::catalogue::{GIVES_UP, LOOKS_LATE, MISCOUNTED, OFF_BY_ONE, REUSES, STOPS};
use super::grids::{EARLY, LATE, LATE_STEP, eights_with_a_nine, ever_slower, example, level};
use super::model::{Counted, Order, Rules};
use super::replies::Replies;
use crate::model::CHECKPOINT;
use common::{Grid, Position};

/// The numbers of steps that a learner tries before 100.
pub const FEW_STEPS: [u64; 8] = [10, 2, 1, 3, 4, 5, 20, 50];

/// The step in which all first flash on the worked example.
const EXAMPLE_STEP: u64 = 195;

const TAKE_100_STEPS: &str = "count the flashes of steps 1 to 100, and of no others";

/// How a solver counts.
pub struct Counting {
    /// The model that counts in the same way.
    pub rules: Rules,
    pub findings: Vec<Finding>,
}

pub fn takes_only(steps: u64, grid: &Grid) -> Finding {
    let does = format!("takes only {}", app::count(steps, "step", "steps"));
    let finding = Finding::new(None, does, grid).fixed_by("take 100 steps for part 1");
    finding.because("Part 1 counts the flashes of 100 steps")
}

pub fn total_after(steps: u64, grid: &Grid) -> Option<i128> {
    Rules { steps, ..Rules::right(Part::One) }.solve(grid).map(i128::from)
}

impl Counting {
    pub fn of(part: Part, replies: &mut Replies) -> Self {
        let mut counting = Self { rules: Rules::right(part), findings: Vec::new() };
        match part {
            Part::One => {
                counting.number_of_steps(replies);
                counting.end_when_all_flash(replies);
                counting.flashes_counted(replies);
            }
            Part::Two => {
                counting.first_step_looked_at(replies);
                counting.number_of_the_step(replies);
            }
        }
        counting
    }

    fn number_of_steps(&mut self, replies: &mut Replies) {
        let levels = [level(9), level(1), level(0)];
        let with_steps = |steps| Rules { steps, ..self.rules };

        for (steps, shows_it, rounds) in [(101, level(9), "1, 11"), (99, level(0), "10, 20")] {
            let (rules, does) = (with_steps(steps), format!("takes {steps} steps"));
            let finding = if replies.fit_all(&rules, &levels) {
                let evidence =
                    format!("All flash in steps {rounds} and so on, up to step {}", steps.max(100));
                Finding::new(OFF_BY_ONE, does, &shows_it).because(evidence)
            } else if replies.fit(&rules, &example()) && !replies.fit_all(&self.rules, &levels) {
                // It has another fault on the level grids, such as stopping when all flash.
                Finding::new(OFF_BY_ONE, does, &example())
                    .because(format!("That is the total after {steps} steps"))
            } else {
                continue;
            };
            self.rules = rules;
            self.findings.push(finding.fixed_by(TAKE_100_STEPS));
            return;
        }
        for steps in FEW_STEPS {
            let rules = with_steps(steps);
            if replies.fit_all(&rules, &levels) && replies.fit(&rules, &example()) {
                self.rules = rules;
                self.findings.push(takes_only(steps, &example()));
                return;
            }
        }
    }

    fn end_when_all_flash(&mut self, replies: &mut Replies) {
        let on_example = replies.number(&example());
        let counts_to_the_end = on_example == total_after(EXAMPLE_STEP, &example());
        let stops = self.counts_one_round(replies, counts_to_the_end);
        self.rules.stops_when_in_step = stops;

        if counts_to_the_end {
            let (mistake, does) = if stops {
                (STOPS, "counts flashes until all flash in the same step, and not for 100 steps")
            } else {
                (
                    OFF_BY_ONE,
                    "goes on counting flashes after step 100, until all flash in the same step",
                )
            };
            let evidence = format!("That is the total after {EXAMPLE_STEP} steps");
            let finding = Finding::new(mistake, does, &example()).because(evidence);
            self.findings.push(finding.fixed_by(TAKE_100_STEPS));
        } else if stops {
            let finding = Finding::of(STOPS, &level(9))
                .because("All flash in step 1, and again every 10 steps");
            self.findings.push(Finding { harmless: Some(EARLY), ..finding });
        }
    }

    /// Whether it stops in the first step in which all flash, before or after it counts that step.
    fn counts_one_round(&self, replies: &mut Replies, counts_to_the_end: bool) -> bool {
        let on_nines = replies.on(&level(9));
        if on_nines == Reply::Stopped || on_nines != replies.on(&level(1)) {
            return false;
        }
        if on_nines == Reply::Number(100) {
            // The example is the control. Ten rounds of flashes show that it takes many steps
            // there.
            return replies.number(&example()) > total_after(CHECKPOINT, &level(9));
        }
        // A bug in a step in which all flash can lose its count too. But it would lose less of a
        // step in which the flashes come one after the other.
        let one_by_one = eights_with_a_nine(Position::new(0, 0));
        on_nines.number().is_none_or(|total| total <= 0)
            && (counts_to_the_end || replies.fit(&self.rules, &example()))
            && replies.on(&one_by_one) == on_nines
    }

    fn flashes_counted(&mut self, replies: &mut Replies) {
        let only_set_off = "counts only the flashes that a neighbour's flash sets off";
        let not_set_off = "does not count the flashes that a neighbour's flash sets off";
        let ways = [
            (Counted::OfLastStep, Order::Scan, "counts only the flashes of its last step"),
            (Counted::SetOff, Order::Recursive, only_set_off),
            (Counted::SetOff, Order::Queue, only_set_off),
            (Counted::NotSetOff, Order::Recursive, not_set_off),
            (Counted::NotSetOff, Order::Queue, not_set_off),
        ];
        // With few steps, or small totals, the ways would agree by chance.
        if self.rules.steps < CHECKPOINT - 1 {
            return;
        }
        // One more grid that is like a real input keeps a way from fitting the example by chance.
        let grids = [example(), level(9), level(1), ever_slower().remove(2)];
        for (counted, order, does) in ways {
            let rules = Rules { counted, order, ..self.rules };
            if replies.fit_all(&rules, &grids) {
                self.rules = rules;
                let evidence =
                    "A solver with right steps that counts so prints just the same numbers";
                self.findings.push(
                    Finding::new(MISCOUNTED, does, &example()).because(evidence).caused_by(&[]),
                );
                return;
            }
        }
    }

    fn first_step_looked_at(&mut self, replies: &mut Replies) {
        let (on_level, on_example) = (error_on_level(replies), error_on_example(replies));
        let part1 = i128::from(CHECKPOINT);
        // One step more or less is another mistake, which may come with these.
        let is_near = |error: Option<i128>, to| error.is_some_and(|error| error.abs_diff(to) <= 1);

        if is_near(on_level, part1) && is_near(on_example, part1) {
            self.rules.added_to_step = CHECKPOINT as i64;
            let finding = Finding::new(OFF_BY_ONE, "counts 100 steps too many", &example())
                .because("It finds the right step, but seems to count on from the end of part 1");
            self.findings
                .push(finding.fixed_by("number the steps from 1 again when you start again"));
        } else if is_near(on_level, part1) {
            self.rules.first_look = CHECKPOINT + 1;
            let finding = Finding::of(LOOKS_LATE, &level(1))
                .because("All flash in step 9, and again every 10 steps");
            self.findings.push(Finding { harmless: Some(EARLY), ..finding });
        } else if is_near(on_example, -part1) {
            self.rules.first_look = CHECKPOINT + 1;
            self.rules.added_to_step = -(CHECKPOINT as i64);
            let finding = Finding::of(REUSES, &example());
            self.findings.push(finding.because("Its count lacks the 100 steps of part 1"));
        }
    }

    fn number_of_the_step(&mut self, replies: &mut Replies) {
        let grid = if error_on_level(replies).is_some() { level(1) } else { example() };
        let (Some(printed), Some(expected)) = (replies.number(&grid), self.rules.solve(&grid))
        else {
            return;
        };
        let (slip, does, causes) = match printed.saturating_sub(expected.into()) {
            -1 => (-1, "counts one step too few", ONE_STEP_EARLY),
            1 => (1, "counts one step too many", ONE_STEP_LATE),
            _ => return,
        };
        self.rules.added_to_step += slip;
        let finding = Finding::new(OFF_BY_ONE, does, &grid)
            .because("The steps count from 1")
            .caused_by(causes)
            .fixed_by("test right after each step, and print the number of the step just taken");
        self.findings.push(finding);
    }
}

/// How far part 2 is off on the level grids, if it is off by the same on both. A solver that waits
/// for a level grid is right on every real input, and cannot be judged on these.
fn error_on_level(replies: &mut Replies) -> Option<i128> {
    let on_ones = replies.number(&level(1))?.saturating_sub(9);
    match replies.number(&level(9)) {
        Some(step) if step.saturating_sub(1) != on_ones => None,
        _ => Some(on_ones),
    }
}

fn error_on_example(replies: &mut Replies) -> Option<i128> {
    Some(replies.number(&example())?.saturating_sub(EXAMPLE_STEP.into()))
}

/// The finding, if part 2 is right on the grids on which all flash early, and on no later one.
pub fn gives_up(rules: &Rules, replies: &mut Replies) -> Option<Finding> {
    let grids = ever_slower();
    let right = grids.iter().take_while(|grid| replies.fit(rules, grid)).count();
    let (found, missed) = grids.split_at(right);
    // One miss could have any cause.
    if found.is_empty() || missed.len() < 2 {
        return None;
    }
    for grid in missed {
        // A run that was stopped may only be slow.
        if replies.on(grid) == Reply::Stopped || replies.fit(rules, grid) {
            return None;
        }
    }

    let last_found = Rules::right(Part::Two).solve(&found[right - 1])?;
    let first_missed = Rules::right(Part::Two).solve(&missed[0])?;
    let does = format!("stops looking somewhere between steps {last_found} and {first_missed}");
    let mut finding = Finding::new(GIVES_UP, does, &missed[0]);
    if first_missed >= LATE_STEP {
        finding.harmless = Some(LATE);
    }
    Some(finding.because("It is right on the grids on which all flash sooner, and on no later one"))
}
