//! The edges of the map: whether the solver goes right up to each, and no further.

use tester::Finding;

use super::solver::Solver;
use crate::catalogue::{MISSES_EDGE, WRAPS};
use crate::layout::{Layout, Lengths};
use crate::maps::Laid;
use common::Direction::{self, Down, Left, Right, Up};

/// The route makes a detour to one edge. In the control, the detour turns one block short of it.
///
/// ```text
/// 1 1 9 1 1 1      1 1 9 9 9 9
/// 9 1 9 1 9 1      9 1 9 1 1 1
/// 9 1 1 1 9 1      9 1 9 1 9 1
/// 9 9 9 9 9 1      9 1 1 1 9 1
/// ```
pub fn missed_edge(solver: Solver, layout: Layout) -> Option<Finding> {
    let layout = layout.with_legal_stairs();
    let Lengths { shortest, longest } = layout.stairs;
    let run = shortest + 1;
    let mut missed = Vec::new();
    let mut shown = None;
    for edge in [Up, Left, Down, Right] {
        // The layout may transpose the map, and this undoes that.
        let towards = layout.on_map(edge);
        let missed_along = |along| {
            let probe = |layout| detour(layout, towards, along, 0);
            let control = |layout| detour(layout, towards, along, 1);
            solver.always_misses(layout, &probe, &control)
        };
        // Two lengths along the edge are tried, so that no one length is to blame.
        if let Some(laid) = missed_along(run)
            && missed_along(run + 1).is_some()
        {
            missed.push(edge_name(edge));
            shown.get_or_insert(laid);
        }
    }
    let shown = shown?;
    // A control differs from its probe in the lengths of some runs too, so rule out a wrong limit.
    let at_limits =
        [(Right, run), (Down, longest), (Right, longest), (Down, shortest), (Right, shortest)];
    if !solver.takes(&layout.lay(&at_limits, &[(Down, run)])?) {
        return None;
    }
    let does = format!("misses routes that touch the {} on their way", missed.join(" or the "));
    let finding = shown
        .finding(Some(MISSES_EDGE), &does)
        .because("It finds such routes when they keep one block away from that edge");
    Some(finding)
}

/// A route that goes `towards` an edge, and then runs `along` it for so many blocks, `gap` blocks
/// away from it.
fn detour(layout: Layout, towards: Direction, along: usize, gap: usize) -> Option<Laid> {
    let run = layout.legal.shortest + 1;
    let (right, down, left, up) = ((Right, run), (Down, run), (Left, run), (Up, run));
    let first = (Right, layout.plain_run);
    match towards {
        Up => layout.lay(&[first, (Down, run + gap), right, up, (Right, along)], &[]),
        Left => layout.lay(&[(Right, run + gap), down, left, (Down, along)], &[]),
        Down => layout.lay(&[], &[down, (Right, along), up, right, (Down, run + gap)]),
        Right => layout.lay(&[], &[right, (Down, along), left, down, (Right, run + gap)]),
    }
}

fn edge_name(towards: Direction) -> &'static str {
    match towards {
        Up => "top row",
        Left => "left column",
        Down => "bottom row",
        Right => "right column",
    }
}

/// The route steps off the top or the left edge, and comes back. Python reads row -1 as the last
/// row, so that is where its 1s are.
///
/// ```text
/// 1 1 9 1 9 9
/// 9 9 9 1 1 9
/// 9 9 9 9 1 1
/// 9 1 1 1 9 1
/// ```
pub fn wrapping(solver: Solver, layout: Layout) -> Option<Finding> {
    let layout = layout.with_legal_stairs();
    let (plain, out) = (layout.plain_run, layout.legal.shortest);
    let along = out.max(2);
    let off_top = [(Right, plain), (Up, out), (Right, along), (Down, 2 * out)];
    let off_left =
        [(Right, plain), (Down, along), (Left, plain + out), (Down, along), (Right, plain + out)];
    for head in [&off_top[..], &off_left] {
        if let Some(taken) = solver.always_takes(layout, &|layout| layout.lay(head, &[])) {
            return Some(wraps_around(&taken));
        }
    }
    joined_edges(solver, layout)
}

/// The route gets to the bottom right over the top edge and the left one. A solver that joins the
/// opposite edges may take such a short cut even on the easy maps.
///
/// ```text
/// 1 1 9 9 9
/// 9 9 9 9 9
/// 1 1 9 9 1
/// 9 1 9 9 1
/// ```
pub fn joined_edges(solver: Solver, layout: Layout) -> Option<Finding> {
    let run = layout.legal.shortest;
    let side = layout.smallest_side();
    let mut laid = Laid::new(side, &[(Right, run), (Up, run + 1), (Left, run + 1), (Down, run)]);
    if layout.is_transposed {
        laid = laid.transposed();
    }
    // The third run ends beyond both edges. More heat there must show in the solver's number.
    let beyond_both_edges = laid.blocks()[run + 2 * (run + 1)];
    if solver.takes(&laid) && solver.takes(&laid.with_heat(&[beyond_both_edges], 2)) {
        return Some(wraps_around(&laid));
    }
    None
}

fn wraps_around(taken: &Laid) -> Finding {
    taken
        .finding(Some(WRAPS), WRAPS.does)
        .because("Its number is exactly that of this route, which crosses the edge")
}
