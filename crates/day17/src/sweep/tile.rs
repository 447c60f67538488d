//! Settling one tile of up to 144x144 blocks.
//!
//! A sweep down the rows follows, in one pass, every route that never goes up. A sweep across the
//! columns follows every route that never goes left. Best routes seldom switch between going up
//! and going left, so a few sweeps of each in turn settle the tile.
//!
//! The two are one piece of code, because the tile keeps its costs in two planes that are each
//! other's transposes: by rows, the stops from which the next run goes along the row; by columns,
//! those from which it goes along the column. A sweep reads one plane and feeds the other.

use std::ops::Range;

use common::Grid;
use fearless_simd::mask16x16;
use fearless_simd::prelude::*;

use super::line::{LANES, Line, SIDE, UNREACHED, VECTORS, runs_along, sums_before};
use super::transpose::transpose;

/// Indexes whatever a tile has one of for its rows and one of for its columns.
pub const ROWS: usize = 0;
pub const COLUMNS: usize = 1;

/// Which rows and which columns of the map a tile covers.
pub type Area = [Range<usize>; 2];

#[derive(Clone)]
pub struct Plane {
    pub lines: [Line; SIDE],
    /// The lines with a lowered cost that no run has started from yet.
    pub fresh: [bool; SIDE],
}

impl Plane {
    pub const UNREACHED: Self = Self { lines: [Line::UNREACHED; SIDE], fresh: [false; SIDE] };
}

/// The planes that [`settle`] works in. Any contents will do.
pub type Workspace = [Plane; 3];

/// Lowers the tile's costs until no run within it can. Returns the sweeps and lines that it took.
#[inline(always)]
pub fn settle<S: Simd>(
    simd: S,
    costs: &mut [Plane; 2],
    workspace: &mut Workspace,
    area: &Area,
    (min, max): (usize, usize),
) -> (u64, u64) {
    let [sums @ .., turned] = workspace;
    let walls = [wall(area[COLUMNS].len()), wall(area[ROWS].len())];
    let (mut sweeps, mut lines) = (0, 0);
    for (round, this) in [ROWS, COLUMNS].into_iter().cycle().enumerate() {
        if costs[this].fresh.contains(&true) {
            let order = Order { lines: area[this].len(), backwards: round >= 4 && round & 2 == 0 };
            lines +=
                sweep(simd, &mut costs[this], &sums[this], &walls[this], turned, order, (min, max));
            feed(simd, turned, &mut costs[1 - this]);
            sweeps += 1;
        } else if !costs[1 - this].fresh.contains(&true) {
            break;
        }
    }
    (sweeps, lines)
}

/// Puts the running sums of heat along the area's rows and columns into the workspace.
#[inline(always)]
pub fn load_heat<S: Simd>(simd: S, map: &Grid, area: &Area, workspace: &mut Workspace) {
    let [by_rows, by_columns, in_order] = workspace;
    let rows = map.cells().chunks_exact(map.width()).skip(area[ROWS].start);
    for (line, row) in in_order.lines.iter_mut().zip(rows).take(area[ROWS].len()) {
        let (inside, outside) = line.0.as_flattened_mut().split_at_mut(area[COLUMNS].len());
        inside
            .iter_mut()
            .zip(&row[area[COLUMNS].clone()])
            .for_each(|(to, &heat)| *to = heat.into());
        outside.fill(0);
    }
    in_order.lines[area[ROWS].len()..].fill(Line([[0; LANES]; VECTORS]));

    for i in 0..VECTORS {
        for j in 0..VECTORS {
            transpose(simd, &in_order.lines, (i, j), |lane, heat| {
                by_columns.lines[j * LANES + lane].set(i, heat);
            });
        }
    }
    for i in 0..VECTORS {
        for j in 0..VECTORS {
            transpose(simd, &by_columns.lines, (i, j), |lane, heat| {
                by_rows.lines[lane * VECTORS + j].set(i, heat);
            });
        }
    }
    for plane in [by_rows, by_columns] {
        for line in &mut plane.lines {
            line.accumulate(simd);
        }
    }
}

/// A floor under each cost, which keeps routes off the blocks past a line's `length`.
fn wall(length: usize) -> Line {
    let mut wall = Line([[0; LANES]; VECTORS]);
    (length..SIDE).for_each(|block| *wall.block_mut(block) = UNREACHED);
    wall
}

struct Order {
    lines: usize,
    backwards: bool,
}

/// Goes through the lines of `costs`. Each first takes the runs that come to it from the lines
/// just passed, and then, if anything in it is fresh, gives the runs along itself to `turned`.
#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    costs: &mut Plane,
    sums: &Plane,
    wall: &Line,
    turned: &mut Plane,
    order: Order,
    (min, max): (usize, usize),
) -> u64 {
    // `crossed` sums the heat across the lines, as `sums` does along them. `starts` is a ring of
    // the last turned lines less that sum, whose newest is `slot`.
    let mut crossed = Line([[0; LANES]; VECTORS]);
    let mut starts = [Line::UNREACHED; 16];
    let (mut slot, mut since_fresh, mut count) = (0_usize, max, 0);

    turned.fresh = [false; SIDE];
    for step in 0..order.lines {
        let at = if order.backwards { order.lines - 1 - step } else { step };
        since_fresh += 1;
        let mut fresh = std::mem::take(&mut costs.fresh[at]);
        if since_fresh > max && !fresh {
            continue;
        }
        slot += 1;

        let line_sums = sums.lines[at].load(simd);
        let before = sums_before(line_sums);
        let mut lowered = mask16x16::splat(simd, false);
        for i in 0..VECTORS {
            let mut arriving = starts[slot.wrapping_sub(min) % 16].get(simd, i);
            for back in min + 1..max + 1 {
                arriving = arriving.min(starts[slot.wrapping_sub(back) % 16].0[i]);
            }
            let sum = line_sums[i] - before[i] + crossed.get(simd, i);
            crossed.set(i, sum);
            let cost = &mut costs.lines[at].0[i];
            lowered |= (arriving + sum).simd_lt(*cost);
            *cost = (arriving + sum).min(*cost).to_array();
        }
        fresh |= lowered.any_true();

        if fresh {
            let reached =
                runs_along(costs.lines[at].load(simd), sums.lines[at].load(simd), min, max);
            for i in 0..VECTORS {
                let reached = reached[i].max(wall.0[i]);
                starts[slot % 16].set(i, reached - crossed.get(simd, i));
                turned.lines[at].set(i, reached);
            }
            turned.fresh[at] = true;
            (since_fresh, count) = (0, count + 1);
        } else {
            starts[slot % 16] = Line::UNREACHED;
        }
    }
    count
}

/// Lowers `costs` to the transpose of the fresh lines in `turned`.
#[inline(always)]
fn feed<S: Simd>(simd: S, turned: &mut Plane, costs: &mut Plane) {
    let mut needed = [false; VECTORS];
    for (i, needed) in needed.iter_mut().enumerate() {
        let dealt = (i..SIDE).step_by(VECTORS);
        *needed = dealt.clone().any(|at| turned.fresh[at]);
        for at in dealt.filter(|&at| *needed && !turned.fresh[at]) {
            turned.lines[at] = Line::UNREACHED;
        }
    }
    let mut offers = [Line::UNREACHED.load(simd); LANES];
    for j in 0..VECTORS {
        for i in 0..VECTORS {
            if needed[i] {
                transpose(simd, &turned.lines, (i, j), |lane, vector| offers[lane][i] = vector);
            }
        }
        for lane in 0..LANES {
            let at = lane * VECTORS + j;
            costs.fresh[at] |= costs.lines[at].lower(offers[lane]);
        }
    }
}
