//! Day 17's probes, from the general to the particular. Each asks whether the solver takes one
//! route.
//!
//! That it takes an illegal route is strong evidence, since its number is exactly that route's.
//! That it misses a legal one is weak, since any broken search does so now and then. So a fault
//! that could make it miss routes anywhere is looked for first, and is then the last one named.
//! A rule is named only if three maps agree. A missed route counts only if the solver finds three
//! similar ones that do not need the rule, and six plain ones that are only just the best.
//!
//! | Module | Asks about |
//! |---|---|
//! | `easy`, with `general`, `heat` and `one_way` | Maps with one plain, cheap route |
//! | `queue` | Whether the search goes on until it has the cheapest route |
//! | `edges` | Whether it goes up to each edge, and no further |
//! | `runs`, with `wrong_limit` | The shortest and the longest run |
//! | `turns` | Going up or left, and turning straight back |
//! | `state` | The key of the visited set |

mod easy;
mod edges;
mod general;
mod heat;
mod one_way;
mod queue;
mod runs;
mod solver;
mod state;
mod turns;
mod wrong_limit;

use std::cell::RefCell;

use tester::{Ask, Finding, Part};

use super::layout::Layout;
use common::Grid;
use easy::Easy;
use one_way::OneWay;
use solver::Solver;

pub fn probe(part: Part, only_side: Option<usize>, ask: Ask) -> Vec<Finding> {
    // The cell lets many closures share the one way to ask.
    let ask = RefCell::new(ask);
    let ask = |map: &Grid| ask.borrow_mut()(map);
    let mut findings = Vec::new();
    let Some(Easy { solver, layout, one_way }) = easy::probe(part, only_side, &ask, &mut findings)
    else {
        return findings;
    };

    let queue_finding = queue::first_route(solver, layout);
    let trusts_misses = queue_finding.is_none();
    findings.extend(queue_finding);

    // A solver that keeps out of the top row also seems to start one way, so the edges come first.
    let missed_edge = if trusts_misses { edges::missed_edge(solver, layout) } else { None };
    if let Some(finding) = missed_edge.or_else(|| edges::wrapping(solver, layout)) {
        findings.push(finding);
        return findings;
    }
    match one_way {
        None => {}
        Some(OneWay::Start(finding)) => findings.push(finding),
        Some(OneWay::End(finding)) => {
            findings.push(finding);
            return findings;
        }
    }
    findings.extend(probe_rules(solver, part, layout, trusts_misses));
    findings
}

/// Asks about each rule of movement. A missed route counts only if it `trusts_misses`.
fn probe_rules(solver: Solver, part: Part, layout: Layout, trusts_misses: bool) -> Vec<Finding> {
    let limits = runs::limits(solver, layout, trusts_misses);
    let lengths = runs::middle_lengths(layout.legal, &limits);
    let legal = lengths.within(layout.legal);
    let layout = layout.with_stairs(legal);

    let reversing = turns::reversing(solver, layout, lengths);
    let mut going_back = None;
    // A test that bars the wrong direction allows reversing, and also rules out some turns back.
    if trusts_misses && reversing.is_none() {
        going_back = turns::going_back(solver, layout, legal);
    }
    if let Some(finding) = &going_back
        && runs::ends_only_with_shortest_run(layout.legal, &limits)
    {
        // A queue that is ordered by position has both effects.
        return vec![turns::without_name(finding.clone())];
    }

    let mut findings = wrong_limit::findings(part, &limits);
    findings.extend(going_back);
    if trusts_misses {
        findings.extend(state::too_small(solver, layout, lengths));
    }
    findings.extend(reversing);
    findings
}
