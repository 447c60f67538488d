//! One step in slow motion: its flashes wave by wave.

use common::{Grid, Position};

use crate::cavern::plain::charge;

/// The octopuses that flash together in one round of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// Who flashes.
    pub flashing: Vec<Position>,
    /// Every energy, row by row, before these flashes are felt. Whoever flashes in this wave, or
    /// has in an earlier one, is above 9.
    pub energies: Vec<u8>,
}

/// The waves of the step that follows a grid, in order.
///
/// ```
/// let grid = "9870".parse()?;
/// let waves = day11::Cascade::new(&grid).map(|wave| wave.energies);
/// assert!(waves.eq([[10, 9, 8, 1], [10, 10, 8, 1]]));
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cascade<'a> {
    grid: &'a Grid,
    next: Wave,
}

impl<'a> Cascade<'a> {
    /// Starts the step: every octopus gains one energy.
    ///
    /// # Panics
    /// If a cell is no digit, which [`Grid::ensure_digits`] tells beforehand.
    pub fn new(grid: &'a Grid) -> Self {
        grid.ensure_digits().expect("the energies must be digits");
        let (mut energies, mut flashing) = (grid.cells().to_vec(), Vec::new());
        grid.positions().for_each(|octopus| charge(grid, &mut energies, octopus, &mut flashing));
        Self { grid, next: Wave { flashing, energies } }
    }
}

impl Iterator for Cascade<'_> {
    type Item = Wave;

    fn next(&mut self) -> Option<Wave> {
        if self.next.flashing.is_empty() {
            return None;
        }
        let Wave { flashing, energies } = &mut self.next;
        let wave = Wave { flashing: std::mem::take(flashing), energies: energies.clone() };
        for lit in wave.flashing.iter().flat_map(|&octopus| self.grid.neighbours(octopus)) {
            charge(self.grid, energies, lit, flashing);
        }
        Some(wave)
    }
}
