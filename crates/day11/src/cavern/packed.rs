//! The 10x10 cavern, held in three vector registers.
//!
//! Who flashes in a step is the least set that satisfies "energy + 1 + flashing neighbours > 9".
//! So there is no work list: each wave recomputes the set for all 100 octopuses, until it stops
//! growing.
//!
//! A row is a 64-bit lane of ten 6-bit fields, biased so that a field's top bit means "flashes".
//!
//! ```text
//! a lane:  │ 4 spare bits │ column 9 │ … │ column 1 │ column 0 │
//! a field: │ top bit │ 5 more bits │  =  BIAS + energy + 1
//!
//! flashed = the top bits of the fields
//! until flashed stops growing:
//!     charged = fields + the count of flashed in each 3x3 square
//!     flashed = the top bits of charged
//! fields = charged + 1, but RESTING wherever flashed
//! ```

use common::Grid;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};

use super::run::{Run, Stop};

/// The row in each lane of each register. The upper half mirrors the lower, so that only rows 4
/// and 5 meet across the halves, where moving a lane is slow.
const ROWS: [[usize; 4]; 3] = [[0, 2, 9, 7], [1, 3, 8, 6], [4, SPARE, 5, SPARE]];
const SPARE: usize = 10;

/// A field's width in bits, the place of its top bit, and all its bits.
const WIDTH: u32 = 6;
const TOP: u32 = WIDTH - 1;
const FIELD: u64 = (1 << WIDTH) - 1;
/// All the bits of a row's ten fields.
const ROW: u64 = (1 << (10 * WIDTH)) - 1;
/// A 1 in each field, as 999 / 9 has a 1 in each digit.
const ONES: u64 = ROW / FIELD;
/// With this added, an energy of 10 reaches a field's top bit.
const BIAS: u64 = (1 << TOP) - 10;
/// A field between steps: its energy, the bias, and the 1 that the next step will add.
const RESTING: u64 = BIAS + 1;
// An energy of 9 with all nine flashes of its square does not spill into the next field.
const _: () = assert!(RESTING + 9 + 9 <= FIELD);

/// Flashes are added up in counters that are two fields wide. This is the most that one holds.
const COUNTER: u64 = (1 << (2 * WIDTH)) - 1;
/// Every other field: the lower half of each counter.
const SPACED: u64 = ROW / COUNTER * FIELD;
/// In a step, a counter gains at most one flash from each of the three registers.
const LONGEST_RUN: u64 = COUNTER / 3;
/// The end of a cascade is hard to predict, and a spare wave costs less than a wrong guess.
const WAVES_PER_TEST: usize = 3;

type Registers<S> = [u64x4<S>; 3];

#[derive(Clone, PartialEq)]
pub struct Packed([[u64; 4]; 3]);

impl Packed {
    pub fn new(grid: &Grid) -> Self {
        debug_assert_eq!((grid.width(), grid.height()), (10, 10));
        let pack =
            |row: &[u8]| row.iter().rfold(0, |lane, &energy| lane << WIDTH | u64::from(energy));
        let rows = grid.cells().as_chunks::<10>().0;
        let mut lanes = [[0; 4]; 3];
        for (lane, &y) in lanes.as_flattened_mut().iter_mut().zip(ROWS.as_flattened()) {
            *lane = rows.get(y).map_or(0, |row| pack(row) + RESTING * ONES);
        }
        Self(lanes)
    }

    pub fn energies(&self) -> Vec<u8> {
        let mut rows = [[0; 10]; 10];
        for (&y, &lane) in ROWS.as_flattened().iter().zip(self.0.as_flattened()) {
            if y != SPARE {
                rows[y] = std::array::from_fn(|x| (field(lane, x) - RESTING) as u8);
            }
        }
        rows.concat()
    }

    pub fn run(&mut self, level: Level, steps: u64, mark: Option<&Self>) -> Run {
        // No field between steps is 0, so without a mark nothing matches.
        let mark = mark.unwrap_or(&Self([[0; 4]; 3]));
        dispatch!(level, simd => self.run_on(simd, steps.min(LONGEST_RUN), mark))
    }

    #[inline(always)]
    fn run_on<S: Simd>(&mut self, simd: S, steps: u64, mark: &Self) -> Run {
        let ones = load(simd, [[ONES; 4], [ONES; 4], [ONES, 0, ONES, 0]]);
        let tops = [ones[0] << TOP, ones[1] << TOP, ones[2] << TOP];
        let everyone = census(tops);
        let mark = load(simd, mark.0);

        let mut fields = load(simd, self.0);
        let mut counts = [u64x4::splat(simd, 0); 2];
        let mut run = Run::default();
        while run.steps < steps && run.stop.is_none() {
            let (charged, flashed) = cascade(fields, tops);
            for i in 0..3 {
                let energy = (charged[i] - ONES * BIAS) & !(flashed[i] - (flashed[i] >> TOP));
                fields[i] = energy + ONES * RESTING;
            }
            counts[0] += (census(flashed) >> TOP) & SPACED;
            counts[1] += (census(flashed) >> (TOP + WIDTH)) & SPACED;
            run.steps += 1;
            if census(flashed).simd_eq(everyone).all_true() {
                run.stop = Some(Stop::InStep);
            } else if same(fields, mark, ones) {
                run.stop = Some(Stop::AtMark);
            }
        }

        for i in 0..3 {
            self.0[i] = (fields[i] & (ones[i] * FIELD)).to_array();
        }
        for counter in 0..10 / 2 {
            let at = counter * 2 * WIDTH;
            run.flashes +=
                (((counts[0] >> at) & COUNTER) + ((counts[1] >> at) & COUNTER)).reduce_sum();
        }
        run
    }
}

/// Runs one step's waves. Returns the fields with all flashes felt, and who flashed, as top bits.
#[inline(always)]
fn cascade<S: Simd>(fields: Registers<S>, tops: Registers<S>) -> (Registers<S>, Registers<S>) {
    let mut flashed = and(fields, tops);
    loop {
        for _ in 1..WAVES_PER_TEST {
            flashed = and(wave(fields, flashed), tops);
        }
        let before = census(flashed);
        let charged = wave(fields, flashed);
        flashed = and(charged, tops);
        if census(flashed).simd_eq(before).all_true() {
            return (charged, flashed);
        }
    }
}

/// Adds to each field the flashes in the 3x3 square around it. Its own does no harm.
#[inline(always)]
fn wave<S: Simd>(fields: Registers<S>, [even, odd, middle]: Registers<S>) -> Registers<S> {
    let none = u64x4::splat(even.simd, 0);
    let (lower, upper) = middle.split();
    let columns = [
        even + odd + none.slide_within_blocks::<1>(odd),
        even + odd + even.slide_within_blocks::<1>(middle),
        middle + odd.slide_within_blocks::<1>(none) + upper.combine(lower),
    ];
    let mut charged = fields;
    for i in 0..3 {
        // From a field's top bit to the bottom of the next field, of its own, and of the last.
        charged[i] += (columns[i] << 1) + (columns[i] >> TOP) + (columns[i] >> (TOP + WIDTH));
    }
    charged
}

/// A sum that changes whenever the set of flashes grows.
#[inline(always)]
fn census<S: Simd>(flashed: Registers<S>) -> u64x4<S> {
    flashed[0] + flashed[1] + flashed[2]
}

/// Compares whole caverns, but not the bits outside the fields, which gather junk.
#[inline(always)]
fn same<S: Simd>(a: Registers<S>, b: Registers<S>, ones: Registers<S>) -> bool {
    for i in 0..3 {
        if ((a[i] ^ b[i]) & (ones[i] * FIELD)).simd_ne(0).any_true() {
            return false;
        }
    }
    true
}

#[inline(always)]
fn and<S: Simd>(a: Registers<S>, b: Registers<S>) -> Registers<S> {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2]]
}

#[inline(always)]
fn load<S: Simd>(simd: S, [a, b, c]: [[u64; 4]; 3]) -> Registers<S> {
    [a.simd_into(simd), b.simd_into(simd), c.simd_into(simd)]
}

fn field(lane: u64, x: usize) -> u64 {
    (lane >> (WIDTH * x as u32)) & FIELD
}
