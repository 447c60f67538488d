//! Day 17's probes, from the general to the particular. Each asks whether the solver takes one
//! route.
//!
//! That it takes an illegal route is strong evidence, since its number is exactly that route's.
//! That it misses a legal one is weak, since any broken search does so now and then. So a fault
//! that could make it miss routes anywhere is looked for first, and is then the last one named.

mod easy;
mod edges;
mod general;
mod queue;
mod runs;
mod solver;
mod state;
mod turns;

use std::cell::RefCell;

use tester::{Ask, Finding, Part};

use super::layout::Layout;
use crate::Grid;
use easy::{Easy, Ways};
use runs::Lengths;
use solver::Solver;

pub fn probe(part: Part, only_side: Option<usize>, ask: Ask) -> Vec<Finding> {
    let ask = RefCell::new(ask);
    let ask = |map: &Grid| ask.borrow_mut()(map);
    let Easy { solver, layout, ways, mut findings } = match easy::probe(part, only_side, &ask) {
        Ok(easy) => easy,
        Err(findings) => return findings,
    };

    let goes_both_ways = matches!(ways, Ways::Both);
    let first_route = queue::first_route(solver, layout, goes_both_ways);
    let trusts_misses = first_route.is_none();
    findings.extend(first_route);

    // A solver that keeps out of the top row also seems to start one way, so this comes before that.
    let missed_edge = if trusts_misses { edges::missed_edge(solver, layout) } else { None };
    if let Some(finding) = missed_edge.or_else(|| edges::wrapping(solver, layout)) {
        findings.push(finding);
        return findings;
    }
    match ways {
        Ways::Both => {}
        Ways::OneStart(finding) => findings.push(finding),
        Ways::OneEnd(finding) => {
            findings.push(finding);
            return findings;
        }
    }
    findings.extend(probe_rules(solver, part, layout, goes_both_ways, trusts_misses));
    findings
}

/// Asks about each rule of movement. A missed route counts only if it `trusts_misses`.
fn probe_rules(
    solver: Solver,
    part: Part,
    layout: Layout,
    goes_both_ways: bool,
    trusts_misses: bool,
) -> Vec<Finding> {
    let limits = runs::limits(solver, layout, goes_both_ways, trusts_misses);
    let lengths = Lengths::of(layout.crucible, &limits);
    let legal = lengths.within(layout.crucible);
    let layout = layout.with_stairs(legal.shortest, legal.longest);

    let reversing = turns::reversing(solver, layout, lengths);
    let mut going_back = None;
    // A test that bars the wrong direction allows reversing, and also rules out some turns back.
    if trusts_misses && reversing.is_none() {
        going_back = turns::going_back(solver, layout, legal);
    }
    if let Some(finding) = &going_back
        && runs::ends_only_with_shortest_run(layout.crucible, &limits)
    {
        // A queue that is ordered by position has both effects.
        return vec![turns::without_name(finding.clone())];
    }

    let mut findings = runs::findings(part, &limits);
    findings.extend(going_back);
    if trusts_misses {
        findings.extend(state::too_small(solver, layout, goes_both_ways, lengths));
    }
    findings.extend(reversing);
    findings
}
