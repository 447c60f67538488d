//! The rules as they are written, with a work list of the octopuses that are about to flash.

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
        let mut wave = charge(grid, energies, grid.positions());
        while !wave.is_empty() {
            flashes += wave.len() as u64;
            wave =
                charge(grid, energies, wave.iter().flat_map(|&octopus| grid.neighbours(octopus)));
        }
        for energy in energies {
            *energy = if *energy > 9 { 0 } else { *energy };
        }
        flashes
    }
}

/// Gives one energy to each of `octopuses`, and returns those that this makes flash.
pub fn charge(
    grid: &Grid,
    energies: &mut [u8],
    octopuses: impl Iterator<Item = Position>,
) -> Vec<Position> {
    let mut flashing = Vec::new();
    octopuses.for_each(|octopus| {
        let energy = &mut energies[grid.offset(octopus)];
        *energy += 1;
        // An energy passes 10 only once, so nobody flashes twice in a step.
        if *energy == 10 {
            flashing.push(octopus);
        }
    });
    flashing
}
