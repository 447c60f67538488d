//! The priority queue: whether the solver goes on until it has the cheapest route.

use app::Random;
use tester::Finding;

use super::solver::Solver;
use crate::catalogue::FIRST_ROUTE;
use crate::causes;
use crate::layout::Layout;
use crate::maps::{HOT, Laid, MEAN_HEAT, even_map, square_map};
use common::Direction::{Down, Right};
use common::Grid;

/// The heat of each route's one costly block. Both are below 9, so that no route that steps round
/// one of them loses the same as the worse route does.
const ON_BETTER: u8 = HOT - 3;
const ON_WORSE: u8 = HOT - 1;

/// A wandering search's number is about as likely to fall as to rise, so these tries seldom all
/// fail.
const TRIES_FOR_A_FALL: usize = 8;

/// Two routes keep apart until the last block. The better one is costly at first, and the worse one
/// just before its end. In the control, both are costly at first.
///
/// ```text
/// 1 1 1 9 9
/// 6 9 1 1 9
/// 1 1 9 1 1
/// 9 1 1 9 8
/// 9 9 1 1 1
/// ```
pub fn first_route(solver: Solver, layout: Layout) -> Option<Finding> {
    let mut shown = None;
    for variant in layout.variants() {
        let Routes { better, worse, early, late } = two_routes(variant, solver.goes_both_ways)?;
        let worse_blocks = worse.blocks();
        let probe = better.with_heat(&[worse_blocks[late]], ON_WORSE);
        let control = better.with_heat(&[worse_blocks[early]], ON_WORSE);
        if !solver.takes(&probe.with_route(&worse.route)) || !solver.takes(&control) {
            return None;
        }
        shown.get_or_insert(probe);
    }
    let finding = shown?
        .finding(Some(FIRST_ROUTE), FIRST_ROUTE.does)
        .because("Its number is that of the other route of 1s, which is costly only near its end");
    Some(finding)
}

struct Routes {
    /// Its map has both routes, and this one's costly block.
    better: Laid,
    worse: Laid,
    /// After how many moves a costly block may come. The routes are apart at both places.
    early: usize,
    late: usize,
}

/// If the solver starts only one way, the routes share their first run and join before the end.
///
/// ```text
/// 1 1 1 1 9 9
/// 9 6 9 1 1 9
/// 9 1 1 9 8 9
/// 9 9 1 1 1 1
/// ```
fn two_routes(layout: Layout, goes_both_ways: bool) -> Option<Routes> {
    // Both routes are made of a short run and a long one, by turns.
    // The repeats take the routes as far from each other as the example's size allows.
    let (short, long, repeats) = match layout.plain_run {
        1 => (1, 2, 4),
        2 => (2, 3, 2),
        _ => (5, 7, 1),
    };
    let flat = [(Right, long), (Down, short)].repeat(repeats);
    let steep = [(Right, short), (Down, long)].repeat(repeats);
    if goes_both_ways {
        // Routes that part at once mislead a greedy search, and a costly block in the last run
        // misleads one that stops when it first sees the goal.
        let worse = layout.lay(&flat, &[(Down, long)])?;
        let better = worse.transposed();
        let (early, late) = (1, worse.route.len() - 1);
        return Some(Routes::new(better, worse, early, late));
    }
    let better = layout.lay(&[&steep[..], &flat].concat(), &[])?;
    let mut worse = [&flat[..], &steep].concat();
    if short == 1 {
        // Otherwise the two would touch just after they part.
        worse[..3].copy_from_slice(&[(Right, 3), (Down, 1), (Right, 1)]);
    }
    let worse = layout.lay(&worse, &[])?;
    let moves_apart = 2 * repeats * (short + long);
    let (early, late) = (short + 1, moves_apart * 3 / 4);
    Some(Routes::new(better, worse, early, late))
}

impl Routes {
    fn new(better: Laid, worse: Laid, early: usize, late: usize) -> Self {
        // A variant of the layout heats its stairs, but here both routes must be all 1s.
        let both = better.with_ones_along(&better.route).with_ones_along(&worse.route);
        Self { better: both.with_heat(&[better.blocks()[early]], ON_BETTER), worse, early, late }
    }
}

/// Looks for a search that is not led by the heat at all. The solver misses one of the `easy` maps'
/// routes, as one with wrong rules would too, so the evidence is of a kind that no rules explain.
pub fn ignores_heat(solver: Solver, side: usize, easy: &[Laid]) -> Option<Finding> {
    let shown = easy.iter().find(|laid| solver.misses(laid))?;
    let evidence = gains_nothing(solver, side).or_else(|| wanders(solver, side))?;
    let finding = shown.finding(Some(FIRST_ROUTE), "does not prefer cheap routes to costly ones");
    Some(finding.because(evidence).caused_by(causes::IGNORES_HEAT))
}

/// Two maps have their 1s and 9s swapped, so any one route loses as much on the two together as it
/// does on two maps of 5s. A search that prefers cool blocks does far better, whatever its rules.
///
/// ```text
/// 5 9 1 1      5 1 9 9      5 5 5 5
/// 1 1 9 1      9 9 1 9      5 5 5 5
/// 9 1 9 5      1 9 1 5      5 5 5 5
/// ```
fn gains_nothing(solver: Solver, side: usize) -> Option<&'static str> {
    let on_fives = solver.number(&even_map(side, MEAN_HEAT))?;
    for seed in [1, 2] {
        let map = ones_and_nines(side, seed);
        let swapped = map.cells().iter().map(|heat| 2 * MEAN_HEAT - heat).collect();
        let (one, other) = (solver.number(&map)?, solver.number(&square_map(side, swapped))?);
        if one == other || one + other < 2 * on_fives {
            return None;
        }
    }
    Some("It misses this route, and on maps of mixed 1s and 9s it does no better than on only 5s")
}

/// The solver loses more heat than the most direct route would on nothing but 9s, and its number
/// falls when blocks are made hotter. The least of any set of routes can only rise. Each try
/// heats one more row.
///
/// ```text
/// 5 9 1 1      6 9 2 2      6 9 2 2
/// 1 1 9 1      1 1 9 1      2 2 9 2
/// 9 1 9 5      9 1 9 5      9 1 9 5
/// ```
fn wanders(solver: Solver, side: usize) -> Option<&'static str> {
    let direct_on_nines = 2 * (side as i128 - 1) * i128::from(HOT);
    let mut cells = ones_and_nines(side, 1).cells().to_vec();
    let mut before = solver.number(&square_map(side, cells.clone()))?;
    if before <= direct_on_nines {
        return None;
    }
    for row in 0..TRIES_FOR_A_FALL {
        for heat in &mut cells[row * side..][..side] {
            *heat = HOT.min(*heat + 1);
        }
        let after = solver.number(&square_map(side, cells.clone()))?;
        if after < before {
            return Some(
                "It misses this route by far, and on another map its number falls when blocks are \
                 made hotter",
            );
        }
        before = after;
    }
    None
}

/// A map of 1s and 9s at random, with a 5 at each end of the route.
fn ones_and_nines(side: usize, seed: u64) -> Grid {
    let mut random = Random::new(seed);
    let mut cells = vec![MEAN_HEAT; side * side];
    for heat in &mut cells[1..side * side - 1] {
        *heat = [1, HOT][random.pick(0..2)];
    }
    square_map(side, cells)
}
