//! The visited set: whether a state holds all that decides where the crucible can go next.

use tester::Finding;

use super::solver::Solver;
use crate::catalogue::STATE;
use crate::layout::{Layout, Lengths};
use crate::maps::{HOT, Laid, Run, moves};
use common::Direction::{Down, Left, Right};

/// The heat that makes the best route the costlier of the two ways to where they meet. It is below
/// 9, so that nothing is gained by leaving the route there.
const COSTLY: u8 = 6;

/// A second way leads into the best route more cheaply, but cannot go on along it. The control has
/// no second way.
///
/// ```text
/// 1 1 9 9 9 9
/// 9 1 6 9 9 9
/// 9 1 1 1 1 1
/// 9 9 9 9 9 1
/// ```
pub fn too_small(solver: Solver, layout: Layout, lengths: Lengths) -> Option<Finding> {
    let mut probes = vec![(layout, used_up_run(layout, lengths))];
    if solver.goes_both_ways {
        probes.push((layout.transposed(), used_up_run(layout, lengths)));
    }
    probes.push((layout, head_on(lengths)));

    for (layout, meeting) in probes {
        let probe = |layout| meeting.lay(layout);
        let control = |layout| Some(meeting.lay(layout)?.with_background(HOT));
        if let Some(missed) = solver.always_misses(layout, &probe, &control) {
            let finding = missed.finding(Some(STATE), STATE.does).because(
                "The other 1s lead into this route, but cannot go on along it. It finds the \
                     route when they are 9s",
            );
            return Some(finding);
        }
    }
    None
}

/// How the best route starts, and how the second way goes until it meets that.
struct Meeting {
    best: Vec<Run>,
    second: Vec<Run>,
}

/// The second way has used up a part of the long run that the best route makes next.
fn used_up_run(layout: Layout, Lengths { shortest, longest }: Lengths) -> Meeting {
    let (first, right, down) = ((Right, layout.plain_run), (Right, shortest), (Down, shortest));
    Meeting {
        best: vec![first, down, right, down, (Right, longest)],
        second: vec![first, (Down, 2 * shortest), right],
    }
}

/// The second way comes along the same row from the right, so it would have to turn back.
///
/// ```text
/// 1 1 1 1 9
/// 9 6 9 1 9
/// 9 1 9 1 9
/// 9 1 1 1 9
/// 9 9 9 1 1
/// ```
fn head_on(lengths: Lengths) -> Meeting {
    if lengths.shortest == 1 {
        return Meeting {
            best: vec![(Right, 1), (Down, 3), (Right, 2)],
            second: vec![(Right, 3), (Down, 3), (Left, 1)],
        };
    }
    Meeting {
        best: vec![(Right, 4), (Down, 8), (Right, 5)],
        second: vec![(Right, 8), (Down, 4), (Right, 4), (Down, 4), (Left, 4)],
    }
}

impl Meeting {
    /// The best route gets its costly blocks just after the two ways part.
    fn lay(&self, layout: Layout) -> Option<Laid> {
        let best = [layout.lead_in(), self.best.clone()].concat();
        let laid = layout.lay(&best, &[])?;
        let mut second = moves(&[layout.lead_in(), self.second.clone()].concat());
        for direction in &mut second {
            *direction = layout.on_map(*direction);
        }
        let shared = laid.route.iter().zip(&second).take_while(|(a, b)| a == b).count();
        // Where the second way is the longer one, it takes more costly blocks to outweigh that.
        let longer_by = second.len().saturating_sub(moves(&best).len());
        let costly_blocks = 1 + longer_by / usize::from(COSTLY - 1);
        let costly = &laid.blocks()[shared + 1..][..costly_blocks];
        Some(laid.with_ones_along(&second).with_heat(costly, COSTLY))
    }
}
