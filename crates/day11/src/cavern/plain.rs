//! The rules as they are written, with a work list of the octopuses that are about to flash.

use std::collections::VecDeque;

use common::{Grid, Position};

#[derive(Clone, PartialEq)]
pub struct Plain<'a> {
    /// Gives the shape only.
    grid: &'a Grid,
    energies: Vec<u8>,
}

impl<'a> Plain<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, energies: grid.cells().to_vec() }
    }

    pub fn energies(&self) -> Vec<u8> {
        self.energies.clone()
    }

    /// Takes one step and counts its flashes.
    pub fn step(&mut self) -> u64 {
        let Self { grid, energies } = self;
        let mut flashes = 0;
        let mut flashing = VecDeque::new();
        for octopus in grid.positions() {
            charge(grid, energies, octopus, &mut flashing);
            while let Some(octopus) = flashing.pop_front() {
                flashes += 1;
                grid.neighbours(octopus).for_each(|lit| charge(grid, energies, lit, &mut flashing));
            }
        }
        for energy in energies {
            *energy = if *energy > 9 { 0 } else { *energy };
        }
        flashes
    }
}

/// Gives one energy to `octopus`, and adds it to `flashing` if that makes it flash.
#[inline]
pub fn charge(
    grid: &Grid,
    energies: &mut [u8],
    octopus: Position,
    flashing: &mut impl Extend<Position>,
) {
    let energy = &mut energies[grid.offset(octopus)];
    *energy += 1;
    // An energy passes 10 only once, so nobody flashes twice in a step.
    if *energy == 10 {
        flashing.extend([octopus]);
    }
}
