//! Turning: the crucible may go up and left, but never straight back.

use tester::Finding;

use super::solver::Solver;
use crate::catalogue::{NEVER_BACK, REVERSES};
use crate::causes;
use crate::layout::{Layout, Lengths};
use crate::maps::{Laid, Run, direction_name};
use common::Direction::{self, Down, Left, Right, Up};

/// The route has to go up, or left. In the control, that run goes down or right instead.
///
/// ```text
/// 1 1 9 9 9 9
/// 9 1 9 1 1 1
/// 9 1 9 1 9 1
/// 9 1 1 1 9 1
/// ```
pub fn going_back(solver: Solver, layout: Layout, lengths: Lengths) -> Option<Finding> {
    let Lengths { shortest, longest } = lengths;
    // A run of 1 between them would let two stretches of the route touch.
    let (down, right) = ((Down, longest), (Right, shortest.max(2)));
    let detour = |middle| [down, right, (middle, shortest + 1), right, down];
    let tight = [down, (Right, shortest), (Up, shortest), (Right, longest), down];

    let mut missed = Vec::new();
    let mut shown = None;
    let mut takes_tight_detour = false;
    for direction in [Up, Left] {
        let probe = |layout| lay_going(layout, direction, &detour(Up));
        let control = |layout| lay_going(layout, direction, &detour(Down));
        let Some(laid) = solver.always_misses(layout, &probe, &control) else { continue };
        missed.push(direction_name(direction));
        shown.get_or_insert(laid);
        // A queue that is ordered by position lets the tightest of detours through.
        takes_tight_detour |=
            lay_going(layout, direction, &tight).is_some_and(|laid| solver.takes(&laid));
    }

    let finding = shown?
        .finding(Some(NEVER_BACK), &format!("misses routes that go {}", missed.join(" or ")))
        .because("It finds such routes when they only go right and down");
    Some(if takes_tight_detour { without_name(finding) } else { finding })
}

/// The same finding, for a solver whose queue is more likely at fault than its directions.
pub fn without_name(finding: Finding) -> Finding {
    Finding { mistake: None, ..finding }.caused_by(causes::SELDOM_GOES_BACK)
}

/// Lays `runs` so that those which are written as going up go in the `direction`, up or left.
fn lay_going(layout: Layout, direction: Direction, runs: &[Run]) -> Option<Laid> {
    if layout.on_map(Up) == direction { layout.lay_down(runs) } else { layout.lay_across(runs) }
}

/// A stretch is too long for one run, and has a dead end to its left and right. To go into one and
/// straight back starts a new run.
///
/// ```text
/// 1 1 9 9
/// 9 1 9 9
/// 1 1 1 9
/// 9 1 9 9
/// 9 1 1 1
/// ```
pub fn reversing(solver: Solver, layout: Layout, lengths: Lengths) -> Option<Finding> {
    let half = (Down, lengths.longest / 2 + 1);
    let into =
        |way: Direction| [half, (way, lengths.shortest), (way.opposite(), lengths.shortest), half];
    for lay in [Layout::lay_down, Layout::lay_across] {
        let probe = |layout: Layout| {
            let (right, left) = (lay(&layout, &into(Right))?, lay(&layout, &into(Left))?);
            let dead_end = &left.route[..after_dead_end(&left)];
            Some(right.with_ones_along(dead_end))
        };
        if let Some(taken) = solver.always_takes(layout, &probe) {
            let finding = taken
                .finding(Some(REVERSES), REVERSES.does)
                .because("Its number is that of a route into a dead end and straight back out");
            return Some(finding);
        }
    }
    None
}

/// The number of moves after which a route first turns straight back.
fn after_dead_end(laid: &Laid) -> usize {
    let turns_back = laid.route.windows(2).position(|pair| pair[1] == pair[0].opposite());
    turns_back.map_or(0, |index| index + 1)
}
