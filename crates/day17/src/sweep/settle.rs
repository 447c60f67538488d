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

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::line::{LANES, Line, Plane, Runs, SIDE, UNREACHED, VECTORS, runs_along};
use super::transpose::transpose;

/// Indexes whatever a tile has one of for its rows and one of for its columns.
pub const ROWS: usize = 0;
pub const COLUMNS: usize = 1;

/// Which rows and which columns of the map a tile covers.
pub type Area = [Range<usize>; 2];

/// Marks the lines of a plane with a lowered cost that no run has started from yet.
pub type Fresh = [bool; SIDE];

/// The running sums of the tile's heat by rows and by columns, and a spare plane.
pub type Workspace = [Plane; 3];

/// Lowers the tile's costs until no run within it can. Returns the sweeps and lines that it took.
#[inline(always)]
pub fn settle<S: Simd>(
    simd: S,
    (costs, fresh): (&mut [Plane; 2], &mut [Fresh; 2]),
    [sums @ .., turned]: &mut Workspace,
    area: &Area,
    runs: Runs,
) -> (u64, u64) {
    let walls = [wall(area[COLUMNS].len()), wall(area[ROWS].len())];
    let (mut sweeps, mut lines) = (0, 0);
    for (round, this) in [ROWS, COLUMNS].into_iter().cycle().enumerate() {
        if fresh[this] != [false; SIDE] {
            // Most runs go down or right, so the first four sweeps do too.
            let backwards = round >= 4 && round & 2 == 0;
            let terrain =
                Terrain { sums: &sums[this], wall: &walls[this], lines: area[this].len() };
            let mut fed = std::mem::replace(&mut fresh[this], [false; SIDE]);
            lines += sweep(simd, &mut costs[this], &mut fed, terrain, turned, backwards, runs);
            feed(simd, turned, &fed, &mut costs[1 - this], &mut fresh[1 - this]);
            sweeps += 1;
        } else if fresh[1 - this] == [false; SIDE] {
            break;
        }
    }
    (sweeps, lines)
}

/// What a sweep goes over.
struct Terrain<'a> {
    sums: &'a Plane,
    /// A floor under each cost, which keeps routes off the blocks past the map's edge.
    wall: &'a Line,
    lines: usize,
}

fn wall(length: usize) -> Line {
    let mut wall = Line([[0; LANES]; VECTORS]);
    (length..SIDE).for_each(|block| *wall.block_mut(block) = UNREACHED);
    wall
}

/// Goes through the lines of `costs`. Each first takes the runs that come to it from the lines
/// just passed, and then, if it is fresh, gives the runs along itself to `turned`. Counts those.
#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    costs: &mut Plane,
    fresh: &mut Fresh,
    Terrain { sums, wall, lines }: Terrain,
    turned: &mut Plane,
    backwards: bool,
    (min, max): Runs,
) -> u64 {
    // `crossed` sums the heat across the lines, as `sums` does along them. `starts` is a ring of
    // the last turned lines less that sum, whose newest is `slot`.
    let mut crossed = Line([[0; LANES]; VECTORS]);
    let mut starts = [[i16x16::splat(simd, UNREACHED); VECTORS]; 16];
    let (mut slot, mut since_fresh, mut count) = (0_usize, max, 0);

    for step in 0..lines {
        let at = if backwards { lines - 1 - step } else { step };
        since_fresh += 1;
        if since_fresh > max && !fresh[at] {
            continue;
        }
        slot += 1;

        let mut changes = i16x16::splat(simd, fresh[at].into());
        for i in 0..VECTORS {
            let mut arriving = starts[slot.wrapping_sub(min) % 16][i];
            for back in min + 1..max + 1 {
                arriving = arriving.min(starts[slot.wrapping_sub(back) % 16][i]);
            }
            let sum = sums[at].get(simd, i) - sums[at].previous(simd, i) + crossed.get(simd, i);
            crossed.set(i, sum);
            changes |= costs[at].lower(i, arriving + sum);
        }

        fresh[at] = !changes.simd_eq(0).all_true();
        if fresh[at] {
            let reached = runs_along(simd, &costs[at], &sums[at], (min, max));
            for i in 0..VECTORS {
                let reached = reached[i].max(wall.0[i]);
                starts[slot % 16][i] = reached - crossed.get(simd, i);
                turned[at].set(i, reached);
            }
            (since_fresh, count) = (0, count + 1);
        } else {
            starts[slot % 16] = [i16x16::splat(simd, UNREACHED); VECTORS];
        }
    }
    count
}

/// Lowers `costs` to the transpose of the lines of `turned` that the sweep has `fed`.
#[inline(always)]
fn feed<S: Simd>(simd: S, turned: &mut Plane, fed: &Fresh, costs: &mut Plane, fresh: &mut Fresh) {
    let mut changes = [i16x16::splat(simd, 0); SIDE];
    for i in 0..VECTORS {
        let dealt = (i..SIDE).step_by(VECTORS);
        if !dealt.clone().any(|at| fed[at]) {
            continue;
        }
        for at in dealt.filter(|&at| !fed[at]) {
            turned[at].store([i16x16::splat(simd, UNREACHED); VECTORS]);
        }
        for j in 0..VECTORS {
            transpose(
                simd,
                turned,
                (i, j),
                #[inline(always)]
                |lane, offers| {
                    changes[lane * VECTORS + j] |= costs[lane * VECTORS + j].lower(i, offers);
                },
            );
        }
    }
    for at in 0..SIDE {
        fresh[at] |= !changes[at].simd_eq(0).all_true();
    }
}
