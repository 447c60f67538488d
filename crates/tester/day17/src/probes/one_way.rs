//! A solver that takes the plain route, but not its transposed twin. Those differ both in how they
//! start and in how they end, so the probes here change one at a time.
//!
//! ```text
//! plain        other start  other end
//! 1 1 9 9      1 9 9 9      1 1 9 9
//! 9 1 1 9      1 1 9 9      9 1 9 9
//! 9 9 1 1      9 1 1 1      9 1 1 9
//! 9 9 9 1      9 9 9 1      9 9 1 1
//! ```

use tester::Finding;

use super::solver::Solver;
use crate::catalogue::STARTS;
use crate::causes;
use crate::layout::Layout;
use crate::maps::{Laid, direction_name};
use common::Direction::{Down, Right};

/// The end of its routes at which a solver keeps to one direction.
pub enum OneWay {
    Start(Finding),
    End(Finding),
}

/// The finding shows the transposed route that the solver has `missed`.
pub fn probe(solver: Solver, layout: Layout, missed: &Laid) -> Option<OneWay> {
    if !solver.misses(missed) {
        return None;
    }
    let plain = |layout: Layout| layout.lay(&[], &[]);
    let other_end = |layout: Layout| layout.lay(&[], &[(Right, layout.plain_run)]);
    let other_start = |layout: Layout| other_end(layout.transposed());
    let (way, other_way) =
        (direction_name(layout.on_map(Right)), direction_name(layout.on_map(Down)));

    // If a longer first run helps, the solver does start that way.
    let longer_start = layout.transposed().lay(&[(Right, layout.plain_run + 1)], &[]);
    if solver.always_misses(layout, &other_start, &plain).is_some()
        && !longer_start.is_some_and(|laid| solver.takes(&laid))
    {
        let finding = missed
            .finding(Some(STARTS), &format!("only starts with a move {way}"))
            .because(format!(
                "It finds such routes when their first move is {way}, and misses them when it \
                 is {other_way}"
            ));
        return Some(OneWay::Start(finding));
    }
    solver.always_misses(layout, &other_end, &plain)?;
    let finding = missed
        .finding(None, &format!("misses routes that end with a move {way}"))
        .because(format!("It finds such routes when their last move is {other_way}"));
    Some(OneWay::End(finding.caused_by(causes::ENDS_ONE_WAY)))
}
