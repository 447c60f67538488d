//! Day 11's probes of how steps are counted. On a level grid, that is all that matters.

use crate::Grid;
use itertools::Itertools;
use tester::{Ask, Finding, Part, Reply};

use super::catalogue::{GIVES_UP, LOOKS_LATE, REUSES, STEP, STOPS};
use super::grids::{EARLY, LATE, SLOW_ONES, example, level};
use super::model::Rules;

/// Gives the findings, and the model that counts as the solver does.
pub fn probes(part: Part, ask: Ask) -> (Vec<Finding>, Rules) {
    let replies = [level(9), level(1), example()].map(|grid| ask(&grid));
    let mut rules = Rules::right(part);
    let findings = match part {
        Part::One => flashes(replies, &mut rules, ask),
        Part::Two => first_step(replies.map(Reply::number), &mut rules),
    };
    (findings, rules)
}

fn flashes([nines, ones, on_example]: [Reply; 3], rules: &mut Rules, ask: Ask) -> Vec<Finding> {
    let total = |steps| Reply::from(Rules { steps, ..Rules::right(Part::One) }.solve(&example()));
    let mut findings = Vec::new();
    if (nines, ones) == (Reply::Number(1100), Reply::Number(1000)) {
        rules.steps = 101;
        let evidence = "All flash in steps 1, 11 and so on, and it counts those of step 101 too";
        findings.push(Finding::new(STEP, "takes 101 steps", &level(9)).because(evidence));
    } else if ones == Reply::Number(1000)
        && on_example != total(100)
        && ask(&level(0)) == Reply::Number(900)
    {
        rules.steps = 99;
        let evidence = "All flash in steps 10, 20 and so on, and it misses those of step 100";
        findings.push(Finding::new(STEP, "takes 99 steps", &level(0)).because(evidence));
    } else if let Some(steps) = [101, 99].into_iter().find(|&steps| on_example == total(steps)) {
        rules.steps = steps;
        let finding = Finding::new(STEP, format!("takes {steps} steps"), &example());
        findings.push(finding.because(format!("That is the total after {steps} steps")));
    }

    let is_one_round = nines != Reply::Stopped && nines.number().is_none_or(|total| total <= 100);
    // On the example, a solver that takes its 100 steps counts more than ten rounds would give.
    if is_one_round && nines == ones && on_example.number() > Some(1000) {
        rules.stops_in_step = true;
        let mut finding =
            Finding::new(STOPS, "ends part 1 at the first step in which all flash", &level(9));
        finding.harmless = (on_example != total(195)).then_some(EARLY);
        findings.push(finding.because("All flash in step 1, and again every 10 steps"));
    } else if on_example.number() == total(100).number().zip(total(99).number()).map(|(a, b)| a - b)
    {
        let finding = Finding::new(None, "counts only the flashes of step 100", &example());
        findings.push(finding.because("Add up those of all the steps"));
    } else if let Some(steps) = [10, 20, 50].into_iter().find(|&steps| on_example == total(steps)) {
        let finding = Finding::new(None, format!("takes only {steps} steps"), &example());
        findings.push(finding.because("Part 1 counts the flashes of 100"));
    }
    findings
}

fn first_step([nines, ones, on_example]: [Option<i128>; 3], rules: &mut Rules) -> Vec<Finding> {
    // The 9s fall in step at 1 and the 1s at 9. A solver that waits for a level grid is right on
    // every real input, and cannot be judged on these.
    let on_level = ones.filter(|ones| nines.is_none_or(|it| ones - it == 8)).map(|it| it - 9);
    let on_example = on_example.map(|step| step - 195);
    let is_near = |error: Option<i128>, to: i128| error.is_some_and(|it| it.abs_diff(to) <= 1);
    let mut findings = Vec::new();
    if is_near(on_level, 100) {
        rules.first_look = 101;
        let finding = Finding::new(LOOKS_LATE, "looks for part 2 only from step 100 on", &level(1));
        let finding = finding.because("All flash in step 9, and again every 10 steps");
        findings.push(Finding { harmless: Some(EARLY), ..finding });
    } else if is_near(on_example, -100) {
        (rules.first_look, rules.miscount) = (101, -100);
        let finding =
            Finding::new(REUSES, "starts part 2 on the grid that part 1 left", &example());
        findings.push(finding.because("Its count lacks the 100 steps of part 1"));
    }

    let errors = [(on_level, level(1)), (on_example.filter(|_| on_level.is_none()), example())];
    let slips = errors.into_iter().cartesian_product([0, 100, -100]);
    let mut slips = slips.filter_map(|((error, grid), by)| Some((error? - by, grid)));
    // One step more in part 1 leaves one fewer for a part 2 that goes on from there.
    if let Some((slip, grid)) = slips.find(|(slip, _)| slip.abs() == 1) {
        rules.miscount += slip as i64;
        let does = if slip < 0 { "counts one step too few" } else { "counts one step too many" };
        findings.push(Finding::new(STEP, does, &grid).because("The steps count from 1"));
    }
    findings
}

/// Whether part 2 is right on grids that fall in step early, and from some step on never is.
pub fn gives_up(rules: &Rules, ask: Ask) -> Option<Finding> {
    let grids: Vec<Grid> =
        SLOW_ONES.iter().map(|text| text.parse().expect("it is a grid")).collect();
    let right = grids.iter().take_while(|grid| ask(grid) == rules.solve(grid).into()).count();
    let (found, missed) = grids.split_at(right);
    let step = |grid| Rules::right(Part::Two).solve(grid);
    let (last_found, first_missed) = (step(found.last()?)?, missed.first()?);
    // A run that was stopped may only be slow. And one miss could have any cause.
    let is_missed = |grid| ![Reply::Stopped, rules.solve(grid).into()].contains(&ask(grid));
    (missed.len() > 1 && missed.iter().all(is_missed)).then(|| {
        let before = step(first_missed).unwrap_or_default();
        let does = format!("stops looking somewhere between steps {last_found} and {before}");
        let finding = Finding::new(GIVES_UP, does, first_missed);
        let finding = finding
            .because("It is right on the grids that fall in step sooner, and on no later one");
        Finding { harmless: (before >= 1000).then_some(LATE), ..finding }
    })
}
