//! The easy maps. Each has one cheap route of mixed heats, with runs of middling length.
//!
//! ```text
//! 1 3 9 9 9
//! 9 2 1 9 9
//! 9 9 3 2 9
//! 9 9 9 1 2
//! 9 9 9 9 1
//! ```
//!
//! They show how the solver adds up heat, which way it starts, and at which sizes it works. Every
//! later probe relies on that, so the probes end here unless its numbers are explained.

use app::Random;
use tester::{Finding, Mistake, Part, Reply};

use super::general;
use super::heat::{self, two_maps};
use super::one_way::{self, OneWay};
use super::solver::{Counting, Solver};
use crate::layout::{EXAMPLE_SIDE, Layout};
use crate::maps::{HOT, Laid};
use common::Grid;

/// A side at which plain runs fit as evenly as they do at the example's.
const LARGER_SIDE: usize = EXAMPLE_SIDE + 6;

/// What the easy maps show about a solver whose numbers on them are explained.
pub struct Easy<'a> {
    pub solver: Solver<'a>,
    /// A layout whose plain route it takes.
    pub layout: Layout,
    /// It is not yet among the findings, since a fault at an edge may explain it.
    pub one_way: Option<OneWay>,
}

/// Adds to the `findings`, and gives `None` if no more probes are to be tried.
pub fn probe<'a>(
    part: Part,
    only_side: Option<usize>,
    ask: &'a dyn Fn(&Grid) -> Reply,
    findings: &mut Vec<Finding>,
) -> Option<Easy<'a>> {
    let mut solver = Solver { ask, counting: Counting::CORRECT, goes_both_ways: false };
    let usual = Layout::usual(part, only_side);
    let [first, second] = two_maps(usual);
    let [transposed, _] = two_maps(usual.transposed());
    let maps = [first, second, transposed];

    if !maps.iter().all(|laid| solver.takes(laid))
        && let Some(finding) = general::other_puzzle(solver, part, usual)
    {
        findings.push(finding);
        return None;
    }
    let Some((counting, mut layout)) = explain(solver, [usual, Layout::fallback(part, only_side)])
    else {
        findings.extend(general::unexplained(solver, usual, &maps));
        return None;
    };
    solver.counting = counting;

    let mut size_finding = None;
    if only_side.is_none() {
        let larger = at_side(layout, LARGER_SIDE);
        if solver.reply(&larger.map) == Reply::Stopped {
            // A solver that is too slow on a larger map can still be asked about small ones.
            layout = layout.smallest();
        } else if !solver.takes(&larger) {
            size_finding = size_built_in(solver, layout, &larger);
            if size_finding.is_none() {
                findings.extend(general::wrong_number(solver, &[larger]));
                return None;
            }
            layout = layout.smallest();
        }
    }

    findings.extend(heat::miscounted(solver, layout));
    if counting.per_block != 0 {
        // It weighs a route's length as well as its heat, so it would miss many of the probes'
        // routes.
        return None;
    }
    findings.extend(size_finding);

    let [transposed, _] = two_maps(layout.transposed());
    if solver.takes(&transposed) {
        solver.goes_both_ways = true;
        return Some(Easy { solver, layout, one_way: None });
    }
    let Some(one_way) = one_way::probe(solver, layout, &transposed) else {
        findings.extend(general::wrong_number(solver, &[transposed]));
        return None;
    };
    Some(Easy { solver, layout, one_way: Some(one_way) })
}

/// Finds a layout whose plain route the solver takes, and how it adds up that route's heat.
fn explain(solver: Solver, layouts: [Layout; 2]) -> Option<(Counting, Layout)> {
    for layout in layouts {
        for layout in [layout, layout.transposed()] {
            if let Some(counting) = heat::counting(solver, layout) {
                return Some((counting, layout));
            }
        }
    }
    None
}

fn at_side(layout: Layout, side: usize) -> Laid {
    layout.with_min_side(side).plain_route().mixed(&mut Random::new(2))
}

/// The solver is wrong on the `larger` map. If it has the example's size built in, it never gets to
/// the last blocks of that, nor to those of a map that is only just larger than the example.
///
/// ```text
/// 1 3 9 9      1 3 9 9
/// 9 2 1 9      9 2 1 9
/// 9 9 3 2      9 9 3 9
/// 9 9 9 1      9 9 9 9
/// ```
fn size_built_in(solver: Solver, layout: Layout, larger: &Laid) -> Option<Finding> {
    let ignores_end = |laid: &Laid| {
        let blocks = laid.blocks();
        let hotter = laid.with_heat(&blocks[blocks.len() - 2..], HOT);
        solver.reply(&hotter.map) == solver.reply(&laid.map)
    };
    if !ignores_end(larger) || !ignores_end(&at_side(layout, EXAMPLE_SIDE + 1)) {
        return None;
    }
    let does =
        format!("works only on maps of {EXAMPLE_SIDE}x{EXAMPLE_SIDE}, and was judged on those");
    let finding = larger
        .finding(Some(Mistake::SIZE_BUILT_IN), &does)
        .because("On larger maps it does the same whatever the heat of the last blocks");
    Some(finding)
}
