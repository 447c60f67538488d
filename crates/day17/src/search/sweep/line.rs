//! One row or column of a tile, as nine vectors.
//!
//! The blocks are dealt to the vectors in turn, like cards: block `i` is in lane `i / 9` of vector
//! `i % 9`. So the next block along is in the same lane of the next vector, and looking along a
//! line takes a shuffle only where it wraps round.
//!
//! ```text
//!            lane 0   1   2  …   15
//! vector 0        0   9  18  …  135
//! vector 1        1  10  19  …  136
//!    …
//! vector 8        8  17  26  …  143
//! ```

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
/// The most heat that a line can hold.
pub const LINE_HEAT: i16 = 9 * SIDE as i16;
/// Stands for the blocks past a line's ends: still unreached with a whole line's heat taken off.
const OUTSIDE: i16 = UNREACHED + LINE_HEAT;
// A pass adds to `OUTSIDE` a line's heat, and then that of a run across the lines.
const _: () = assert!(i16::MAX - OUTSIDE >= LINE_HEAT + 9 * MAX_RUN as i16);

/// The stretches that a sliding minimum doubles in turn.
const STRETCHES: [usize; 4] = [1, 2, 4, 8];
const _: () = assert!(MAX_RUN <= 1 << STRETCHES.len());

pub type Vectors<S> = [i16x16<S>; VECTORS];
/// The shortest run and the longest.
pub type Runs = (usize, usize);

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Line(pub [[i16; LANES]; VECTORS]);

/// A value for each block of a tile, by rows or by columns.
pub type Plane = [Line; SIDE];

impl Line {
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

    /// The blocks just before those of `vector`, and 0 before the first.
    #[inline(always)]
    pub fn previous<S: Simd>(&self, simd: S, vector: usize) -> i16x16<S> {
        match vector {
            0 => self.get(simd, VECTORS - 1).shift_elements_right::<1>(0),
            _ => self.get(simd, vector - 1),
        }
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

    /// Takes each offered cost that is less. Returns 0 in the lanes that did not change.
    #[inline(always)]
    pub fn lower<S: Simd>(&mut self, vector: usize, offers: i16x16<S>) -> i16x16<S> {
        let known = self.get(offers.simd, vector);
        self.set(vector, known.min(offers));
        known ^ known.min(offers)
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

/// The least cost of reaching each block by one run along the line, from stops that cost `costs`.
///
/// A run forwards from `a` to `b` costs `sums[b] - sums[a]`. So the best start for `b` is the one
/// with the least `costs[a] - sums[a]` among those `min` to `max` blocks back: a sliding minimum.
#[inline(always)]
pub fn runs_along<S: Simd>(simd: S, costs: &Line, sums: &Line, runs: Runs) -> Vectors<S> {
    let (mut behind, mut ahead) = (costs.load(simd), costs.load(simd));
    for i in 0..VECTORS {
        behind[i] -= sums.get(simd, i);
    }
    let mut reached = sliding_minimum::<S, BEHIND>(behind, runs);
    for i in 0..VECTORS {
        ahead[i] += sums.previous(simd, i);
    }
    let ahead = sliding_minimum::<S, AHEAD>(ahead, runs);
    for i in 0..VECTORS {
        reached[i] = (reached[i] + sums.get(simd, i)).min(ahead[i] - sums.previous(simd, i));
    }
    reached
}

const AHEAD: bool = true;
const BEHIND: bool = false;

/// For each block, the least of those `min` to `max` places to one side of it.
#[inline(always)]
fn sliding_minimum<S: Simd, const WAY: bool>(mut least: Vectors<S>, runs: Runs) -> Vectors<S> {
    let (min, max) = runs;
    let length = max - min + 1;
    // Each round doubles the stretch that an entry is the least of.
    for covered in STRETCHES {
        if covered < length {
            let farther = look::<S, WAY>(least, covered.min(length - covered));
            for i in 0..VECTORS {
                least[i] = least[i].min(farther[i]);
            }
        }
    }
    look::<S, WAY>(least, min)
}

/// For each block, the value that is `places` to one side of it.
#[inline(always)]
fn look<S: Simd, const WAY: bool>(mut values: Vectors<S>, places: usize) -> Vectors<S> {
    for _ in 0..places {
        let [a, b, c, d, e, f, g, h, i] = values;
        values = match WAY {
            AHEAD => [b, c, d, e, f, g, h, i, a.shift_elements_left::<1>(OUTSIDE)],
            BEHIND => [i.shift_elements_right::<1>(OUTSIDE), a, b, c, d, e, f, g, h],
        };
    }
    values
}
