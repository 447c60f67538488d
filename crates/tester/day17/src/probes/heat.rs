//! How the solver adds up heat, on easy maps whose route it takes.

use app::Random;
use tester::Finding;

use super::solver::{Counting, Ends, Solver};
use crate::catalogue::HEAT;
use crate::causes;
use crate::layout::Layout;
use crate::maps::{HOT, Laid};
use common::Direction::{Down, Right};
use common::Position;

/// A number that is further than this from a route's heat is no miscount of it. The limit also
/// keeps our own sums from overflowing.
const MAX_MISCOUNT: u128 = u32::MAX as u128;

/// The plain route twice. Each way to miscount the two ends gives another pair of numbers.
///
/// ```text
/// 1 3 9 9      8 2 9 9
/// 9 2 1 9      9 1 3 9
/// 9 9 3 2      9 9 1 2
/// 9 9 9 1      9 9 9 3
/// ```
pub fn two_maps(layout: Layout) -> [Laid; 2] {
    let plain = layout.plain_route();
    [plain.mixed(&mut Random::new(1)), with_ends(&plain, 8, 3)]
}

/// Mixes the heats of a route, and sets those of its start and its last block.
fn with_ends(laid: &Laid, start: u8, last: u8) -> Laid {
    laid.mixed(&mut Random::new(start.into()))
        .with_heat(&[Position::new(0, 0)], start)
        .with_heat(&[laid.map.bottom_right()], last)
}

/// The way of counting that gives the solver's numbers for the layout's routes, if there is one.
pub fn counting(solver: Solver, layout: Layout) -> Option<Counting> {
    let [first, second] = two_maps(layout);
    if solver.takes(&first) && solver.takes(&second) {
        return Some(Counting::CORRECT);
    }
    // A solver that strays from the route is too high by an amount that depends on the blocks off
    // it. So this map has cooler ones, and another number of turns.
    let third = layout.lay_down(&[(Down, layout.plain_run + 1)])?;
    let third = with_ends(&third, 4, 6).with_background(HOT - 1);

    let number = solver.reply(&first.map).number()?;
    let moves = first.route.len() as i128;
    for ends in Ends::ALL {
        let mut counting = Counting { ends, ..Counting::CORRECT };
        let miscount = number.checked_sub(counting.number_for(&first))?;
        if miscount.unsigned_abs() > MAX_MISCOUNT {
            return None;
        }
        // What the ends do not explain is shared among the blocks if it can be, or else is a
        // constant.
        let (extra_starts, extra_lasts) = ends.extra_times();
        let blocks_counted = moves + extra_starts + extra_lasts;
        if miscount % blocks_counted == 0 {
            counting.per_block = miscount / blocks_counted;
        }
        counting.constant = miscount - counting.per_block * moves;
        let counted = Solver { counting, ..solver };
        if !counted.takes(&second) || !counted.takes(&third) {
            continue;
        }
        let counts_last = extra_lasts >= 0;
        if counts_last || gets_to_last_block(counted, layout) {
            return Some(counting);
        }
    }
    None
}

/// To stop one block short looks like leaving out the last block's heat, but only if the route
/// ends the one way. So one of these routes ends downwards, and the other rightwards.
///
/// ```text
/// 4 2 9 9      4 2 9 9
/// 9 1 3 1      9 1 9 9
/// 9 9 9 2      9 3 9 9
/// 9 9 9 6      9 1 2 6
/// ```
fn gets_to_last_block(solver: Solver, layout: Layout) -> bool {
    let last_run = layout.plain_run.max(2);
    [Down, Right].into_iter().all(|direction| {
        let laid = layout.lay(&[], &[(direction, last_run)]);
        laid.is_some_and(|laid| solver.takes(&with_ends(&laid, 4, 6)))
    })
}

/// The finding for a solver whose counting is not correct.
pub fn miscounted(solver: Solver, layout: Layout) -> Option<Finding> {
    let Counting { ends, per_block, constant } = solver.counting;
    let [first, second] = two_maps(layout);
    let shown = [second, first].into_iter().find(|laid| {
        let number = solver.counting.number_for(laid);
        number != laid.heat_loss()
    })?;
    let evidence = "On three maps like this, that gives exactly the number that it prints";
    if per_block != 0 {
        let does = format!("counts {} for each block", too_much_or_little(per_block));
        let finding = shown.finding(Some(HEAT), &does).because(evidence);
        let fix = "make each block cost just the digit that stands on it";
        return Some(finding.caused_by(causes::HEAT_PER_BLOCK).fixed_by(fix));
    }

    let mut deeds = match ends {
        Ends::Correct => Vec::new(),
        Ends::WithStart => vec!["counts the heat of the start"],
        Ends::StartForLast => {
            vec!["counts the heat of the block that it leaves, not the one that it enters"]
        }
        Ends::WithoutLast => vec!["leaves out the heat of the last block"],
        Ends::LastTwice => vec!["counts the heat of the last block twice"],
    };
    let causes = if deeds.is_empty() { causes::HEAT_CONSTANT } else { causes::HEAT_AT_ENDS };
    let adds = format!("counts {} for every route", too_much_or_little(constant));
    if constant != 0 {
        deeds.push(&adds);
    }
    Some(shown.finding(Some(HEAT), &deeds.join(", and ")).because(evidence).caused_by(causes))
}

fn too_much_or_little(amount: i128) -> String {
    format!("{} too {}", amount.abs(), if amount > 0 { "much" } else { "little" })
}
