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
use super::solver::{Counting, Solver};
use crate::Direction::{Down, Right};
use crate::mistakes::catalogue::{HEAT, STARTS};
use crate::mistakes::layout::{EXAMPLE_SIDE, Layout};
use crate::mistakes::maps::{HOT, Laid, name};
use crate::mistakes::{causes, crucible};
use crate::{Grid, Position};

/// A side at which plain runs fit as evenly as they do at the example's.
const LARGER_SIDE: usize = EXAMPLE_SIDE + 6;

/// What the easy maps show about a solver whose numbers on them are explained.
pub struct Easy<'a> {
    pub solver: Solver<'a>,
    /// A layout whose plain route it takes.
    pub layout: Layout,
    pub ways: Ways,
    pub findings: Vec<Finding>,
}

/// In which directions a solver's routes start and end.
pub enum Ways {
    Both,
    OneStart(Finding),
    OneEnd(Finding),
}

/// # Errors
/// If no more probes are to be tried. The error has what was found, which may be nothing.
pub fn probe<'a>(
    part: Part,
    only_side: Option<usize>,
    ask: &'a dyn Fn(&Grid) -> Reply,
) -> Result<Easy<'a>, Vec<Finding>> {
    let solver = Solver { ask, counting: Counting::RIGHT };
    let layouts = plain_layouts(part, only_side);
    let usual = layouts[0];
    let [first, second] = two_maps(usual);
    let [transposed, _] = two_maps(usual.transposed());
    let maps = [first, second, transposed];

    if !maps.iter().all(|laid| solver.takes(laid))
        && let Some(finding) = general::other_puzzle(solver, part, usual)
    {
        return Err(vec![finding]);
    }
    let Some((solver, layout)) = explain(solver, &layouts) else {
        return Err(Vec::from_iter(general::unexplained(solver, usual, &maps)));
    };
    let unexplained = |laid: Laid| Vec::from_iter(general::wrong_number(solver, &[laid]));

    let size_built_in = other_size(solver, layout).map_err(unexplained)?;
    let mut findings = Vec::from_iter(miscounted_heat(solver, layout));
    if solver.counting.per_block != 0 {
        // It prefers short routes to cheap ones, so it would miss many a probe's.
        return Err(findings);
    }
    let mut layout = layout;
    // A solver that is too slow on a larger map can still be asked about small ones.
    let is_slow = layout.only_side.is_none()
        && solver.reply(&at_side(layout, LARGER_SIDE).map) == Reply::Stopped;
    if size_built_in.is_some() || is_slow {
        layout = layout.smallest();
    }
    findings.extend(size_built_in);

    let [transposed, _] = two_maps(layout.transposed());
    if solver.takes(&transposed) {
        return Ok(Easy { solver, layout, ways: Ways::Both, findings });
    }
    let Some(ways) = only_one_way(solver, layout, &transposed) else {
        findings.extend(unexplained(transposed));
        return Err(findings);
    };
    Ok(Easy { solver, layout, ways, findings })
}

/// The usual layout, and one for a solver whose limits rule out the usual one's runs.
fn plain_layouts(part: Part, only_side: Option<usize>) -> [Layout; 2] {
    let layout = |plain, stairs| Layout::new(crucible(part), only_side, plain, stairs);
    match part {
        Part::One => [layout(1, (1, 2)), layout(2, (2, 3))],
        Part::Two => [layout(6, (5, 7)), layout(4, (4, 5))],
    }
}

fn plain_route(layout: Layout) -> Laid {
    layout.lay(&[], &[]).expect("a plain route fits on any map")
}

/// The plain route twice. Each way to miscount the two ends gives another pair of numbers.
fn two_maps(layout: Layout) -> [Laid; 2] {
    let plain = plain_route(layout);
    [plain.mixed(&mut Random::new(1)), with_ends(&plain, 8, 3)]
}

/// Mixes the heats of a route, and sets those of its start and its last block.
fn with_ends(laid: &Laid, start: u8, last: u8) -> Laid {
    laid.mixed(&mut Random::new(start.into()))
        .with_heat(&[Position::new(0, 0)], start)
        .with_heat(&[laid.map.bottom_right()], last)
}

/// Finds a layout whose plain route the solver takes, and how it adds up that route's heat.
fn explain<'a>(solver: Solver<'a>, layouts: &[Layout]) -> Option<(Solver<'a>, Layout)> {
    for &layout in layouts {
        for layout in [layout, layout.transposed()] {
            if let Some(counting) = counting(solver, layout) {
                return Some((Solver { counting, ..solver }, layout));
            }
        }
    }
    None
}

fn counting(solver: Solver, layout: Layout) -> Option<Counting> {
    let [first, second] = two_maps(layout);
    if solver.takes(&first) && solver.takes(&second) {
        return Some(Counting::RIGHT);
    }
    // A solver that strays from the route is too high by an amount that depends on the blocks off
    // it. So this map has cooler ones, and another number of turns.
    let third = layout.lay_down(&[(Down, layout.plain + 1)])?;
    let third = with_ends(&third, 4, 6).with_background(HOT - 1);

    let number = solver.reply(&first.map).number()?;
    let moves = first.route.len() as i128;
    for (start_times, last_times) in [(0, 1), (1, 1), (1, 0), (0, 0), (0, 2)] {
        let mut counting = Counting { start_times, last_times, ..Counting::RIGHT };
        let rest = number.checked_sub(counting.number_for(&first))?;
        if rest.unsigned_abs() > u128::from(u32::MAX) {
            return None;
        }
        let blocks_counted = moves + start_times + last_times - 1;
        if rest % blocks_counted == 0 {
            counting.per_block = rest / blocks_counted;
        }
        counting.constant = rest - counting.per_block * moves;
        let counted = Solver { counting, ..solver };
        if !counted.takes(&second) || !counted.takes(&third) {
            continue;
        }
        if last_times > 0 || gets_to_last_block(counted, layout) {
            return Some(counting);
        }
    }
    None
}

/// To stop one block short looks like leaving out the last block's heat, but only from one side.
fn gets_to_last_block(solver: Solver, layout: Layout) -> bool {
    let last_run = layout.plain.max(2);
    [Down, Right].into_iter().all(|direction| {
        let laid = layout.lay(&[], &[(direction, last_run)]);
        laid.is_some_and(|laid| solver.takes(&with_ends(&laid, 4, 6)))
    })
}

fn miscounted_heat(solver: Solver, layout: Layout) -> Option<Finding> {
    let Counting { start_times, last_times, per_block, constant } = solver.counting;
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

    let mut deeds = match (start_times, last_times) {
        (1, 1) => vec!["counts the heat of the start"],
        (1, 0) => vec!["counts the heat of the block that it leaves, not the one that it enters"],
        (0, 0) => vec!["leaves out the heat of the last block"],
        (0, 2) => vec!["counts the heat of the last block twice"],
        _ => Vec::new(),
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

fn at_side(layout: Layout, side: usize) -> Laid {
    plain_route(layout.with_sides(None, side)).mixed(&mut Random::new(2))
}

/// Tries a larger map, and gives a finding if the solver has the example's size built in.
///
/// # Errors
/// The larger map, if the solver is wrong on it for some other reason.
fn other_size(solver: Solver, layout: Layout) -> Result<Option<Finding>, Laid> {
    if layout.only_side.is_some() {
        return Ok(None);
    }
    let larger = at_side(layout, LARGER_SIDE);
    if solver.takes(&larger) || solver.reply(&larger.map) == Reply::Stopped {
        return Ok(None);
    }
    let ignores_end = |laid: &Laid| {
        let blocks = laid.blocks();
        let hotter = laid.with_heat(&blocks[blocks.len() - 2..], HOT);
        solver.reply(&hotter.map) == solver.reply(&laid.map)
    };
    if !ignores_end(&larger) || !ignores_end(&at_side(layout, EXAMPLE_SIDE + 1)) {
        return Err(larger);
    }
    let does =
        format!("works only on maps of {EXAMPLE_SIDE}x{EXAMPLE_SIDE}, and was judged on those");
    let finding = larger
        .finding(Some(Mistake::SIZE_BUILT_IN), &does)
        .because("On larger maps it does the same whatever the heat of the last blocks")
        .caused_by(causes::SIZE_BUILT_IN);
    Ok(Some(finding))
}

/// The solver has `missed` the plain route when it is transposed, which changes both how it starts
/// and how it ends. This changes one at a time.
fn only_one_way(solver: Solver, layout: Layout, missed: &Laid) -> Option<Ways> {
    if !solver.misses(missed) {
        return None;
    }
    let plain = |layout: Layout| layout.lay(&[], &[]);
    let other_end = |layout: Layout| layout.lay(&[], &[(Right, layout.plain)]);
    let other_start = |layout: Layout| other_end(layout.transposed());
    let (first, last) = (name(layout.on_map(Right)), name(layout.on_map(Down)));

    // If a longer first run helps, the solver does start that way.
    let longer_start = layout.transposed().lay(&[(Right, layout.plain + 1)], &[]);
    if solver.always_misses(layout, &other_start, &plain).is_some()
        && !longer_start.is_some_and(|laid| solver.takes(&laid))
    {
        let finding = missed
            .finding(Some(STARTS), &format!("only starts with a move {first}"))
            .because(format!(
                "It finds such routes when their first move is {first}, and misses them when it \
                 is {last}"
            ));
        return Some(Ways::OneStart(finding.caused_by(causes::STARTS_ONE_WAY)));
    }
    solver.always_misses(layout, &other_end, &plain)?;
    let finding = missed
        .finding(None, &format!("misses routes that end with a move {first}"))
        .because(format!("It finds such routes when their last move is {last}"));
    Some(Ways::OneEnd(finding.caused_by(causes::ENDS_ONE_WAY)))
}
