//! Settling one tile of up to 144x144 blocks.
//!
//! A pass down the rows follows every route that never goes up. A pass across the columns follows
//! every route that never goes left. Best routes seldom switch between going up and going left, so
//! a few passes of each in turn settle the tile.
//!
//! The two are one piece of code, because the tile keeps its costs in two planes that are each
//! other's transposes: by rows, the stops from which the next run goes along the row; by columns,
//! those from which it goes along the column. A pass reads one plane and feeds the other.
//!
//! ```text
//! for each line of the plane:
//!     costs[line]  = least of itself, and turned[a line just passed] + the heat in between
//!     turned[line] = least cost of one run along the line, from costs[line]
//! other plane = least of itself, and turned transposed
//! ```

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::area::{Area, Way};
use super::line::{LANES, Line, MAX_RUN, Plane, Runs, SIDE, UNREACHED, VECTORS, runs_along};
use super::planes::Workspace;
use super::transpose::transpose;

/// A pass remembers this many lines: its own and those that a run can come from. With a power of
/// two, going round the ring needs no division.
const RING: usize = 16;
const _: () = assert!(RING > MAX_RUN && RING.is_power_of_two());

/// Marks the lines of a plane with a lowered cost that no run has started from yet.
pub type Fresh = [bool; SIDE];

/// What settling took.
#[derive(Default)]
pub struct Effort {
    pub passes: u64,
    pub lines: u64,
}

/// Lowers the tile's costs until no run within it can.
#[inline(always)]
pub fn settle<S: Simd>(
    simd: S,
    (costs, fresh): (&mut [Plane; 2], &mut [Fresh; 2]),
    [sums @ .., turned]: &mut Workspace,
    area: &Area,
    runs: Runs,
) -> Effort {
    debug_assert!(1 <= runs.0 && runs.0 <= runs.1 && runs.1 <= MAX_RUN);
    let walls = [wall(area[Way::Columns].len()), wall(area[Way::Rows].len())];
    let mut effort = Effort::default();
    for (turn, way) in Way::BOTH.into_iter().cycle().enumerate() {
        if fresh[way] != [false; SIDE] {
            // A round is a pass each way. Most runs go down or right, so the first two rounds do
            // too. From then on, every other round goes up and left.
            let round = turn / Way::BOTH.len();
            let backwards = round >= 2 && round.is_multiple_of(2);
            let terrain = Terrain { sums: &sums[way], wall: &walls[way], lines: area[way].len() };
            let mut fed = std::mem::replace(&mut fresh[way], [false; SIDE]);
            effort.lines += pass(simd, &mut costs[way], &mut fed, terrain, turned, backwards, runs);
            feed(simd, turned, &fed, &mut costs[way.other()], &mut fresh[way.other()]);
            effort.passes += 1;
        } else if fresh[way.other()] == [false; SIDE] {
            break;
        }
    }
    effort
}

/// What a pass goes over.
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
fn pass<S: Simd>(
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
    let mut starts = [[i16x16::splat(simd, UNREACHED); VECTORS]; RING];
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
            let mut arriving = starts[slot.wrapping_sub(min) % RING][i];
            for back in min + 1..max + 1 {
                arriving = arriving.min(starts[slot.wrapping_sub(back) % RING][i]);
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
                starts[slot % RING][i] = reached - crossed.get(simd, i);
                turned[at].set(i, reached);
            }
            (since_fresh, count) = (0, count + 1);
        } else {
            starts[slot % RING] = [i16x16::splat(simd, UNREACHED); VECTORS];
        }
    }
    count
}

/// Lowers `costs` to the transpose of the lines of `turned` that the pass has `fed`.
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
