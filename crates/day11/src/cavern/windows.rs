//! A cavern of any size: the plain work list, with windows of 30 octopuses in place of single ones.
//!
//! A window is visited only when someone in it is about to flash, so a cascade costs what it
//! touches, however long it snakes. The order of flashes does not matter, which lets each band of
//! the cavern play out while it is in the cache.

use common::Grid;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32};

/// A window is a vector's lanes but for the first and the last, which only receive energy.
const LANES: usize = 32;
const WINDOW: usize = LANES - 2;
const INNER_LANES: u32 = ((1 << WINDOW) - 1) << 1;
const BAND: usize = 512 * WINDOW;

/// A step's own 1 is added last, so until then this is the highest energy that does not flash.
const CALM: i8 = 8;
/// Both are so low that nine flashes leave them far from an octopus's energy, and from each other.
const FLASHED: i8 = -64;
const WALL: i8 = -128;

/// The rows end to end with a wall after each, and a margin of wall around the whole.
#[derive(Clone, PartialEq)]
pub struct Windows {
    cells: Vec<i8>,
    stride: usize,
}

impl Windows {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 1;
        let margin = margin(stride);
        let mut cells = vec![WALL; margin + grid.height() * stride + margin];
        for (cells, row) in cells[margin..].chunks_mut(stride).zip(grid.rows()) {
            cells.iter_mut().zip(row).for_each(|(cell, &energy)| *cell = energy as i8);
        }
        Self { cells, stride }
    }

    pub fn energies(&self) -> Vec<u8> {
        self.cells.iter().filter_map(|&cell| u8::try_from(cell).ok()).collect()
    }

    /// Takes one step and counts its flashes.
    pub fn step(&mut self, level: Level) -> u64 {
        dispatch!(level, simd => step(simd, &mut self.cells, self.stride))
    }
}

fn margin(stride: usize) -> usize {
    stride + LANES
}

#[inline(always)]
fn step<S: Simd>(simd: S, cells: &mut [i8], stride: usize) -> u64 {
    let mut flashes = 0;
    let (mut wave, mut outcomes) = (Vec::new(), Vec::new());
    let octopuses = margin(stride) - 1..cells.len() - margin(stride);
    for band in octopuses.clone().step_by(BAND) {
        outcomes.clear();
        let mut len = 0;
        wave.resize(wave.len().max(BAND.min(octopuses.len()).div_ceil(WINDOW)), 0);
        for at in (band..octopuses.end.min(band + BAND)).step_by(WINDOW) {
            let ready = i8x32::from_slice(simd, &cells[at..][..LANES]).simd_gt(CALM);
            wave[len] = at as u32;
            len += usize::from(ready.to_bitmask() as u32 & INNER_LANES != 0);
        }
        while len > 0 {
            if outcomes.len() < len {
                outcomes.resize(2 * len, (0, [0; 3]));
            }
            for (&at, outcome) in wave[..len].iter().zip(&mut outcomes) {
                let (count, ready) = flash(simd, cells, stride, at as usize);
                flashes += u64::from(count);
                *outcome = (at, ready);
            }
            if wave.len() < 9 * len {
                wave.resize(18 * len, 0);
            }
            let stride = stride as u32;
            for &(at, ready) in &outcomes[..std::mem::take(&mut len)] {
                let rows = [at, at - stride, at + stride];
                let mut push_if = |wanted: bool, at: u32| {
                    wave[len] = at;
                    len += usize::from(wanted);
                };
                for i in 0..3 {
                    push_if(ready[i] & INNER_LANES != 0, rows[i]);
                }
                if (ready[0] | ready[1] | ready[2]) & !INNER_LANES != 0 {
                    for i in 0..3 {
                        push_if(ready[i] & 1 != 0, rows[i].wrapping_sub(WINDOW as u32));
                        push_if(ready[i] >> (LANES - 1) != 0, rows[i] + WINDOW as u32);
                    }
                }
            }
        }
    }
    for cell in cells {
        *cell = if *cell < FLASHED { WALL } else { (*cell + 1).max(0) };
    }
    flashes
}

/// Flashes whoever is ready in the window at `at`, and lists the windows that this makes ready.
#[inline(always)]
fn flash<S: Simd>(simd: S, cells: &mut [i8], stride: usize, at: usize) -> (u32, [u32; 3]) {
    const INNER_CALM: [i8; LANES] = {
        let mut calm = [CALM; LANES];
        (calm[0], calm[LANES - 1]) = (i8::MAX, i8::MAX);
        calm
    };
    let window = i8x32::from_slice(simd, &cells[at..at + LANES]);
    let flashing = window.simd_gt(INNER_CALM);
    let window = flashing.select(i8x32::splat(simd, FLASHED), window);

    // A true lane is -1, so the sum is subtracted.
    let lit = flashing.to_vector();
    let glow = lit + lit.rotate_elements_left::<1>() + lit.rotate_elements_right::<1>();
    let mut ready = [0; 3];
    for (i, row) in [at, at - stride, at + stride].into_iter().enumerate() {
        let lanes = &mut cells[row..row + LANES];
        let before = if i == 0 { window } else { i8x32::from_slice(simd, lanes) };
        let after = before - glow;
        after.store_slice(lanes);
        ready[i] = (after.simd_gt(CALM) & !before.simd_gt(CALM)).to_bitmask() as u32;
    }
    (flashing.to_bitmask().count_ones(), ready)
}
