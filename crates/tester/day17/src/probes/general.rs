//! Faults that spoil even the easy maps. Each is the solver's only finding, since nothing more can
//! be learnt until it is mended.

use app::Random;
use tester::{Finding, Part, Reply};

use super::solver::Solver;
use super::{edges, queue};
use crate::catalogue::{HEAT, WRONG_GOAL};
use crate::causes;
use crate::layout::{Layout, Lengths};
use crate::maps::{HOT, Laid, MEAN_HEAT, even_map};
use crate::model::{Goal, Rules};
use common::Direction::{Down, Right};
use common::Position;

/// Looks for a solver whose search is sound, but which is set the wrong task.
pub fn other_puzzle(solver: Solver, part: Part, layout: Layout) -> Option<Finding> {
    for layout in [layout, layout.transposed()] {
        let finding = wrong_goal(solver, part, layout)
            .or_else(|| edges::joined_edges(solver, layout))
            .or_else(|| skipped_blocks(solver, layout));
        if finding.is_some() {
            return finding;
        }
    }
    None
}

/// Says what can be said about a solver whose numbers on the `easy` maps are not explained.
pub fn unexplained(solver: Solver, layout: Layout, easy: &[Laid]) -> Option<Finding> {
    let replies: Vec<Reply> = easy.iter().map(|laid| solver.reply(&laid.map)).collect();
    let is_one_number = replies[0].number().is_some() && replies.iter().all(|&it| it == replies[0]);
    if is_one_number || replies.contains(&Reply::Stopped) {
        // The tester itself describes a solver that is slow, or that prints one number for all
        // maps.
        return None;
    }
    let side = layout.smallest_side();
    heat_of_other_blocks(solver, side, easy)
        .or_else(|| queue::ignores_heat(solver, side, easy))
        .or_else(|| wrong_number(solver, easy))
}

/// Says only what was seen on the first of the `easy` maps whose route the solver does not take.
pub fn wrong_number(solver: Solver, easy: &[Laid]) -> Option<Finding> {
    let laid = easy.iter().find(|laid| !solver.takes(laid))?;
    if solver.reply(&laid.map) == Reply::Stopped {
        return None;
    }
    let (does, causes) = match solver.number(&laid.map) {
        None => ("finds no route", causes::NO_ROUTE),
        Some(number) if number < laid.heat_loss() => ("gives too low a number", causes::BELOW_ANY),
        Some(_) => ("gives too high a number", causes::MISSES_EASY_ROUTE),
    };
    let finding = laid
        .finding(None, &format!("{does} even on a map with one plain, cheap route"))
        .because("No walk across this map loses less heat than this route, whatever the rules");
    Some(finding.caused_by(causes))
}

/// Three routes end in different ways, and the model with another goal must give all three numbers.
///
/// ```text
/// 1 1 1 9 9      1 1 1 9 9      1 1 1 9 9
/// 9 9 1 9 9      9 9 1 9 9      9 9 1 1 1
/// 9 9 1 1 1      9 9 1 9 9      9 9 9 9 1
/// 9 9 9 9 1      9 9 1 9 9      9 9 9 9 1
/// 9 9 9 9 1      9 9 1 1 1      9 9 9 9 1
/// ```
fn wrong_goal(solver: Solver, part: Part, layout: Layout) -> Option<Finding> {
    // After a last run of 1, to stop on the edge is the same as to leave out the last block's heat.
    let last_run = layout.plain_run.max(2);
    let mut random = Random::new(3);
    let mut maps = Vec::new();
    for tail in [(Down, last_run), (Right, last_run), (Down, last_run + 1)] {
        maps.push(layout.lay(&[], &[tail])?.mixed(&mut random));
    }
    let shown = maps.iter().find(|laid| !solver.takes(laid))?;

    for (goal, is_cut_off) in itertools::iproduct!(Goal::WRONG, [false, true]) {
        let model = Rules { goal, is_cut_off, ..Rules::right(part) };
        if maps.iter().all(|laid| solver.reply(&laid.map) == model.solve(&laid.map).into()) {
            let finding = shown
                .finding(Some(WRONG_GOAL), &format!("ends its route {}", goal.place()))
                .because("On three maps like this, its number is that of the best route to there");
            return Some(finding);
        }
    }
    None
}

/// Only the last block of each run is cool. That is enough for a solver that makes a whole run as
/// one move, and does not add the blocks that it passes.
///
/// ```text
/// 1 9 9 1 9 9 9
/// 9 9 9 9 9 9 9
/// 9 9 9 9 9 9 9
/// 9 9 9 1 9 9 1
/// ```
fn skipped_blocks(solver: Solver, layout: Layout) -> Option<Finding> {
    // The runs must pass over some blocks, so in part 1 they are as long as they may be.
    let length = layout.legal.shortest.max(3);
    let layout = layout.with_stairs(Lengths { shortest: length, longest: length });
    let laid = layout.lay(&[(Right, length)], &[(Down, length)])?;
    let blocks = laid.blocks();
    let ends_of_runs: Vec<Position> = blocks.iter().copied().step_by(length).collect();
    let with_ends_of = |heat| laid.with_heat(&blocks, HOT).with_heat(&ends_of_runs, heat);
    let runs = (laid.route.len() / length) as i128;
    for heat in [1, 2] {
        if solver.number(&with_ends_of(heat).map) != Some(runs * i128::from(heat)) {
            return None;
        }
    }
    let finding = with_ends_of(1)
        .finding(Some(HEAT), "leaves out the heat of blocks that a run passes over")
        .because("Its number is the heat of just the last block of each of these runs")
        .fixed_by("add the heat of every block of a run, also those on which it may not stop");
    Some(finding.caused_by(causes::HEAT_SKIPPED))
}

/// The solver makes the right number of moves, since it is right where all blocks are alike. Yet on
/// two easy maps it is lower than any walk can be. One such map alone could be chance.
fn heat_of_other_blocks(solver: Solver, side: usize, easy: &[Laid]) -> Option<Finding> {
    let is_too_low = |laid: &&Laid| {
        let number = solver.reply(&laid.map).number();
        number.is_some_and(|number| (0..laid.heat_loss()).contains(&number))
    };
    let too_low: Vec<&Laid> = easy.iter().filter(is_too_low).collect();
    if too_low.len() < 2 {
        return None;
    }
    let fewest_moves = 2 * (side as i128 - 1);
    if solver.number(&even_map(side, MEAN_HEAT)) != Some(fewest_moves * i128::from(MEAN_HEAT)) {
        return None;
    }
    let finding = too_low[0]
        .finding(Some(HEAT), HEAT.does)
        .because("No walk across this map loses so little, yet it is right on a map of only 5s");
    Some(finding)
}
