//! One row or column of a tile, as nine vectors.
//!
//! The blocks are dealt to the vectors in turn, like cards: block `i` is in lane `i / 9` of vector
//! `i % 9`. So the next block along is in the same lane of the next vector, and looking along a
//! line takes a shuffle only where it wraps round.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

pub const LANES: usize = 16;
pub const VECTORS: usize = 9;
/// The blocks along a tile's side.
pub const SIDE: usize = LANES * VECTORS;

/// The longest run that the sweep can follow.
pub const MAX_RUN: usize = 10;
/// The cost of a stop that is not reached. The room above it spares the arithmetic from saturating.
pub const UNREACHED: i16 = 30_000;
/// Stands for the blocks past a line's ends: still unreached with a whole line's heat taken off.
const OUTSIDE: i16 = UNREACHED + 9 * SIDE as i16;

pub type Vectors<S> = [i16x16<S>; VECTORS];

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Line(pub [[i16; LANES]; VECTORS]);

impl Line {
    pub const UNREACHED: Self = Self([[UNREACHED; LANES]; VECTORS]);

    pub fn block(&self, index: usize) -> i16 {
        self.0[index % VECTORS][index / VECTORS]
    }

    pub fn block_mut(&mut self, index: usize) -> &mut i16 {
        &mut self.0[index % VECTORS][index / VECTORS]
    }

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, vector: usize) -> i16x16<S> {
        self.0[vector].simd_into(simd)
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, vector: usize, lanes: i16x16<S>) {
        self.0[vector] = lanes.to_array();
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let mut vectors = [i16x16::splat(simd, 0); VECTORS];
        for i in 0..VECTORS {
            vectors[i] = self.get(simd, i);
        }
        vectors
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vectors: Vectors<S>) {
        for i in 0..VECTORS {
            self.set(i, vectors[i]);
        }
    }

    /// Takes each offered cost that is less, and says whether any is.
    #[inline(always)]
    pub fn lower<S: Simd>(&mut self, offers: Vectors<S>) -> bool {
        let mut costs = self.load(offers[0].simd);
        let mut any = offers[0].simd_lt(costs[0]);
        for i in 0..VECTORS {
            any |= offers[i].simd_lt(costs[i]);
            costs[i] = costs[i].min(offers[i]);
        }
        self.store(costs);
        any.any_true()
    }

    /// Replaces each block's heat with the sum of it and all before it.
    #[inline(always)]
    pub fn accumulate<S: Simd>(&mut self, simd: S) {
        let mut sums = self.load(simd);
        for i in 1..VECTORS {
            sums[i] += sums[i - 1];
        }
        let mut earlier_lanes = sums[VECTORS - 1].shift_elements_right::<1>(0);
        earlier_lanes += earlier_lanes.shift_elements_right::<1>(0);
        earlier_lanes += earlier_lanes.shift_elements_right::<2>(0);
        earlier_lanes += earlier_lanes.shift_elements_right::<4>(0);
        earlier_lanes += earlier_lanes.shift_elements_right::<8>(0);
        for sum in &mut sums {
            *sum += earlier_lanes;
        }
        self.store(sums);
    }
}

/// The sums of heat up to each block, without its own.
#[inline(always)]
pub fn sums_before<S: Simd>(sums: Vectors<S>) -> Vectors<S> {
    let mut before = sums;
    before[0] = sums[VECTORS - 1].shift_elements_right::<1>(0);
    for i in 1..VECTORS {
        before[i] = sums[i - 1];
    }
    before
}

/// The least cost of reaching each block by one run along the line, from stops that cost `costs`.
///
/// A run forwards from `a` to `b` costs `sums[b] - sums[a]`. So the best start for `b` is the one
/// with the least `costs[a] - sums[a]` among those `min` to `max` blocks back: a sliding minimum.
#[inline(always)]
pub fn runs_along<S: Simd>(
    costs: Vectors<S>,
    sums: Vectors<S>,
    min: usize,
    max: usize,
) -> Vectors<S> {
    let before = sums_before(sums);
    let outside = i16x16::splat(costs[0].simd, OUTSIDE);

    // Both list the starts so that those for a block lie `min` to `max` places after its own.
    let mut behind = [outside; VECTORS + MAX_RUN];
    let mut ahead = [outside; VECTORS + MAX_RUN];
    for i in 0..VECTORS {
        behind[VECTORS - 1 - i] = costs[i] - sums[i];
        ahead[i] = costs[i] + before[i];
    }
    for i in 0..max {
        behind[VECTORS + i] = behind[i].shift_elements_right::<1>(OUTSIDE);
        ahead[VECTORS + i] = ahead[i].shift_elements_left::<1>(OUTSIDE);
    }

    let (behind, ahead) = (sliding_minimum(behind, min, max), sliding_minimum(ahead, min, max));
    let mut reached = costs;
    for i in 0..VECTORS {
        reached[i] = (behind[VECTORS - 1 - i] + sums[i]).min(ahead[i] - before[i]);
    }
    reached
}

/// For each of the first nine vectors, the least of those `min` to `max` places after it.
#[inline(always)]
fn sliding_minimum<S: Simd>(
    mut least: [i16x16<S>; VECTORS + MAX_RUN],
    min: usize,
    max: usize,
) -> Vectors<S> {
    let length = max - min + 1;
    // Each round doubles the stretch that an entry is the least of.
    for covered in [1, 2, 4, 8] {
        if covered < length {
            let more = covered.min(length - covered);
            for i in min..VECTORS + max + 1 - covered - more {
                least[i] = least[i].min(least[i + more]);
            }
        }
    }
    let mut result = [least[0]; VECTORS];
    for i in 0..VECTORS {
        result[i] = least[min + i];
    }
    result
}
