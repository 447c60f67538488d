//! A cavern of any size, in tiles that hold one bit of every octopus in a vector.
//!
//! Who flashes is the least set that satisfies "energy + 1 + flashing neighbours > 9". A tile
//! recomputes that for all its octopuses at once, with the gates of an adder, until it stops
//! growing. Then it wakes the tiles that can see a new flash, so a cascade costs what it touches,
//! however far it snakes.
//!
//! ```text
//!          bit 0  1 … 14  15
//! lane 0       r  r … r   r      o: one bit of an octopus. Four such planes hold its energy.
//! lane 1       r  o … o   r      r: the rim, in which the tile sees its neighbours' flashes.
//!    …
//! lane 30      r  o … o   r
//! lane 31      r  r … r   r
//!
//! wake every tile
//! while a tile is awake:
//!     copy the flashes at its neighbours' edges into its rim
//!     until they stop growing: flashes += whose energy + 1 + flashes around it overflows
//!     wake each neighbour beside a new flash
//! ```

use common::{Grid, Position};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

/// A tile's size, without the rim in which it sees its neighbours' flashes.
const WIDTH: usize = 14;
const HEIGHT: usize = 30;
/// With this added, an energy of 10 overflows four bits. The rim and whatever lies outside the
/// cavern hold 0, which is too low for that.
const BIAS: u8 = 16 - 10;
/// The end of a cascade is hard to predict, and a spare wave costs less than a wrong guess.
const WAVES_PER_TEST: usize = 2;

/// One bit for each place in a tile and its rim: a row to a lane, and a column to a bit.
type Bits = [u16; HEIGHT + 2];
type Vector<S> = u16x32<S>;
const _: () = assert!(WIDTH + 2 == u16::BITS as usize);

/// In a lane, the bit of the left rim, and those of the first column and the last.
const LEFT_RIM: u16 = 1;
const FIRST_COLUMN: u16 = 1 << 1;
const LAST_COLUMN: u16 = 1 << WIDTH;

/// The lowest bit of each quarter of a 64-bit word.
const QUARTERS: u64 = 1 | 1 << 16 | 1 << 32 | 1 << 48;
/// Multiplying by this lays four copies of an energy 15 bits apart. Bit `n` of copy `n` then stands
/// at `15 * n + n`, which is the lowest bit of quarter `n`.
const COPIES: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;

/// A tile's biased energies, the lowest bit first.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
struct Tile([Bits; 4]);

#[derive(Clone, PartialEq)]
pub struct Tiled {
    tiles: Vec<Tile>,
    /// The tiles in a row of them.
    columns: usize,
}

impl Tiled {
    /// The octopuses that the tiles for `grid` have room for.
    pub fn capacity(grid: &Grid) -> usize {
        grid.width().next_multiple_of(WIDTH) * grid.height().next_multiple_of(HEIGHT)
    }

    pub fn new(grid: &Grid) -> Self {
        let columns = grid.width().div_ceil(WIDTH);
        let mut tiles = vec![Tile([[0; HEIGHT + 2]; 4]); Self::capacity(grid) / (WIDTH * HEIGHT)];
        // Each of an energy's four bits goes to its own quarter of a word.
        let spread = |energy: u8| (u64::from(energy + BIAS) * COPIES) & QUARTERS;
        for (y, row) in grid.rows().enumerate() {
            for (tile, energies) in tiles[y / HEIGHT * columns..].iter_mut().zip(row.chunks(WIDTH))
            {
                let word = energies.iter().rfold(0, |word, &energy| (word | spread(energy)) << 1);
                for (bit, bits) in tile.0.iter_mut().enumerate() {
                    bits[y % HEIGHT + 1] = (word >> (16 * bit)) as u16;
                }
            }
        }
        Self { tiles, columns }
    }

    pub fn energy(&self, Position { x, y }: Position) -> u8 {
        let Tile(planes) = &self.tiles[y / HEIGHT * self.columns + x / WIDTH];
        let bits = planes.iter().map(|bits| (bits[y % HEIGHT + 1] >> (x % WIDTH + 1)) as u8 & 1);
        bits.rfold(0, |sum, bit| 2 * sum + bit) - BIAS
    }

    /// Takes one step and counts its flashes.
    pub fn step(&mut self, level: Level) -> u64 {
        dispatch!(level, simd => {
            let seen = self.cascade(simd);
            self.finish_step(simd, &seen)
        })
    }

    /// The flashes in each tile and its rim.
    #[inline(always)]
    fn cascade<S: Simd>(&self, simd: S) -> Vec<Bits> {
        // One more tile stands for all those past the edges. It is dark, and never woken.
        let (columns, outside) = (self.columns, self.tiles.len());
        let mut seen = vec![[0; HEIGHT + 2]; outside + 1];
        let mut awake = vec![true; outside + 1];
        let mut round: Vec<_> = (0..=outside as u32).collect();
        let (mut next_round, mut waiting) = (round.clone(), outside);

        while waiting > 0 {
            for &index in &round[..std::mem::take(&mut waiting)] {
                let (index, column) = (index as usize, (index % columns as u32) as usize);
                let left = if column > 0 { index - 1 } else { outside };
                let right = if column + 1 < columns { index + 1 } else { outside };
                let [above, below] =
                    [index.wrapping_sub(columns), index + columns].map(|i| i.min(outside));

                // A diagonal neighbour's flash comes by way of the rim of the tile beside this one.
                let known = Vector::simd_from(simd, seen[index]);
                let heard = (Vector::simd_from(simd, seen[left]) >> WIDTH as u32) & LEFT_RIM
                    | (Vector::simd_from(simd, seen[right]) & FIRST_COLUMN) << WIDTH as u32
                    | row(simd, 0) & seen[above][HEIGHT]
                    | row(simd, HEIGHT + 1) & seen[below][1];
                let flashed = settle(self.tiles[index].load(simd), known | heard);
                (seen[index], awake[index]) = (flashed.to_array(), false);

                let new = flashed ^ known;
                // Without a branch, because whether there is news is as good as random.
                let mut wake = |index: usize, news: Vector<S>| {
                    let has_news = !news.simd_eq(0).all_true();
                    next_round[waiting] = index as u32;
                    waiting += usize::from(has_news & !awake[index]);
                    awake[index] |= has_news;
                };
                wake(left, new & FIRST_COLUMN);
                wake(right, new & LAST_COLUMN);
                wake(above, new & row(simd, 1));
                wake(below, new & row(simd, HEIGHT));
            }
            std::mem::swap(&mut round, &mut next_round);
        }
        seen
    }

    /// Gives everyone the step's energy, and puts those who flashed back to 0. Counts those.
    #[inline(always)]
    fn finish_step<S: Simd>(&mut self, simd: S, seen: &[Bits]) -> u64 {
        let mut flashes = 0;
        for (tile, &seen) in self.tiles.iter_mut().zip(seen) {
            let energies = tile.load(simd);
            let (charged, flashed) = charge(energies, seen.simd_into(simd));
            // The bias sets one of these two bits in every octopus, and neither outside the cavern.
            let calm = (energies[2] | energies[3]) & !flashed;
            for (bit, bits) in tile.0.iter_mut().enumerate() {
                let reset = flashed & if BIAS >> bit & 1 == 1 { u16::MAX } else { 0 };
                *bits = (charged[bit] & calm | reset).to_array();
            }
            flashes += u64::from(flashed.count_ones().reduce_sum());
        }
        flashes
    }
}

impl Tile {
    #[inline(always)]
    fn load<S: Simd>(self, simd: S) -> [Vector<S>; 4] {
        let [a, b, c, d] = self.0;
        [a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)]
    }
}

/// One row, without its ends in the rim.
#[inline(always)]
fn row<S: Simd>(simd: S, y: usize) -> Vector<S> {
    let mut bits: Bits = [0; HEIGHT + 2];
    bits[y] = ((1 << WIDTH) - 1) << 1;
    bits.simd_into(simd)
}

/// Adds to `flashed` all the flashes that follow within the tile.
#[inline(always)]
fn settle<S: Simd>(energies: [Vector<S>; 4], mut flashed: Vector<S>) -> Vector<S> {
    loop {
        let mut before = flashed;
        for _ in 0..WAVES_PER_TEST {
            before = flashed;
            flashed |= charge(energies, flashed).1;
        }
        if flashed.simd_eq(before).all_true() {
            return flashed;
        }
    }
}

/// Adds to each energy 1, and the flashes in the 3x3 square around it: its own does no harm.
/// Returns the sums, and who overflows.
#[inline(always)]
fn charge<S: Simd>(energies: [Vector<S>; 4], flashed: Vector<S>) -> ([Vector<S>; 4], Vector<S>) {
    let (below, above) =
        (flashed.rotate_elements_left::<1>(), flashed.rotate_elements_right::<1>());
    let (column_ones, column_twos) = add(flashed, above, below);
    let (ones, carry) = add(column_ones, column_ones << 1, column_ones >> 1);
    let (twos, fours) = add(column_twos, column_twos << 1, column_twos >> 1);
    let (twos, carry) = (twos ^ carry, twos & carry);
    let (fours, eights) = (fours ^ carry, fours & carry);

    let (sum0, carry) = add(energies[0], Vector::splat(flashed.simd, u16::MAX), ones);
    let (sum1, carry) = add(energies[1], carry, twos);
    let (sum2, carry) = add(energies[2], fours, carry);
    let (sum3, carry) = add(energies[3], eights, carry);
    ([sum0, sum1, sum2, sum3], carry)
}

/// A full adder: the sum of three bits, and the carry.
#[inline(always)]
fn add<S: Simd>(a: Vector<S>, b: Vector<S>, c: Vector<S>) -> (Vector<S>, Vector<S>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
