//! The octopuses' energies, in three forms that all take the same steps.

mod packed;
pub mod plain;
mod run;
mod tiled;

use common::Grid;
use fearless_simd::Level;

use packed::Packed;
use plain::Plain;
pub use run::{Run, Stop};
use tiled::Tiled;

/// How many octopuses of a tile take as long as one in the plain form.
const PLAIN_SLOWDOWN: usize = 12;
/// What any step costs besides its octopuses.
const STEP_OVERHEAD: usize = 300;
/// Tiles may have room for this many octopuses in any case, however few the cavern holds.
const SMALL_CAPACITY: usize = 1 << 22;

/// How steps are taken. The results are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// With the best vector instructions that the processor has, except on a very long thin strip.
    #[default]
    Tuned,
    /// One octopus at a time, as the rules are written.
    Plain,
}

#[derive(Clone, PartialEq)]
pub enum Cavern<'a> {
    Plain(Plain<'a>),
    Packed(Packed),
    Tiled(Tiled),
}

impl<'a> Cavern<'a> {
    pub fn new(grid: &'a Grid, method: Method) -> Self {
        match (method, grid.width(), grid.height()) {
            (Method::Tuned, 10, 10) => Self::Packed(Packed::new(grid)),
            (Method::Tuned, ..) if fills_tiles(grid) => Self::Tiled(Tiled::new(grid)),
            _ => Self::Plain(Plain::new(grid)),
        }
    }

    /// What a tuned step of `grid` costs, counted in octopuses of a full tile.
    pub fn work_per_step(grid: &Grid) -> u64 {
        let plain = PLAIN_SLOWDOWN * grid.cells().len();
        let work = if fills_tiles(grid) { Tiled::capacity(grid).min(plain) } else { plain };
        (work + STEP_OVERHEAD) as u64
    }

    /// Row by row.
    pub fn energies(&self, input: &Grid) -> Vec<u8> {
        match self {
            Self::Plain(plain) => plain.energies(),
            Self::Packed(packed) => packed.energies(),
            Self::Tiled(tiled) => input.positions().map(|at| tiled.energy(at)).collect(),
        }
    }

    /// Takes at least one step and at most `steps`. `octopuses` is how many the cavern holds.
    pub fn run(&mut self, level: Level, steps: u64, octopuses: u64, mark: Option<&Self>) -> Run {
        let flashes = match (&mut *self, mark) {
            // A step of this one is so short that it needs a loop of its own.
            (Self::Packed(packed), Some(Self::Packed(mark))) => {
                return packed.run(level, steps, Some(mark));
            }
            (Self::Packed(packed), _) => return packed.run(level, steps, None),
            (Self::Plain(plain), _) => plain.step(),
            (Self::Tiled(tiled), _) => tiled.step(level),
        };
        let stop = if flashes == octopuses {
            Some(Stop::InStep)
        } else {
            (Some(&*self) == mark).then_some(Stop::AtMark)
        };
        Run { steps: 1, flashes, stop }
    }
}

/// On a long thin strip, tiles would be mostly empty memory.
fn fills_tiles(grid: &Grid) -> bool {
    Tiled::capacity(grid) <= (4 * grid.cells().len()).max(SMALL_CAPACITY)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Every vector level that this machine has.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    /// Energies from a random range, so that some grids are calm and some are one great cascade.
    fn grids(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Grid> {
        (size, select(&[0..10u8, 0..10, 5..10, 7..10, 8..10, 0..2][..])).prop_flat_map(
            |((width, height), energies)| {
                prop::collection::vec(energies, width * height)
                    .prop_map(move |cells| Grid::new(width, cells).unwrap())
            },
        )
    }

    /// Runs the tuned cavern in strides, and the plain one beside it step by step.
    fn assert_twins(grid: &Grid, steps: u64, stride: u64) {
        let octopuses = grid.cells().len() as u64;
        for level in levels() {
            let [mut tuned, mut plain] =
                [Method::Tuned, Method::Plain].map(|m| Cavern::new(grid, m));
            let marks = (tuned.clone(), plain.clone());
            let mut taken = 0;
            while taken < steps {
                let run = tuned.run(level, stride, octopuses, Some(&marks.0));
                let mut expected = Run::default();
                while expected.steps < run.steps && expected.stop.is_none() {
                    let step = plain.run(level, 1, octopuses, Some(&marks.1));
                    expected = Run {
                        steps: expected.steps + 1,
                        flashes: expected.flashes + step.flashes,
                        ..step
                    };
                }
                assert_eq!(run, expected, "{level:?} after step {taken}");
                assert_eq!(
                    tuned.energies(grid),
                    plain.energies(grid),
                    "{level:?} after step {taken}"
                );
                taken += run.steps;
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), ..Default::default() })]

        #[test]
        fn packed_matches_plain(
            grid in grids(Just((10, 10))),
            stride in prop_oneof![1..4u64, 1..2000u64],
        ) {
            assert_twins(&grid, 400, stride);
        }

        #[test]
        fn tiled_matches_plain_along_rows(grid in grids((1..100usize, 1..8usize))) {
            assert_twins(&grid, 40, 1);
        }

        #[test]
        fn tiled_matches_plain_along_columns(grid in grids((1..8usize, 1..100usize))) {
            assert_twins(&grid, 40, 1);
        }

        #[test]
        fn tiled_matches_plain_across_corners(grid in grids((12..46usize, 28..64usize))) {
            assert_twins(&grid, 20, 1);
        }
    }
}
