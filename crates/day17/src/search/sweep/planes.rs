//! All of a sweep's planes, in one allocation that the next sweep of the same map can take over.

use common::Grid;
use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::area::Area;
use super::line::{LANES, Line, Plane, SIDE, UNREACHED, VECTORS};

/// The running sums of a tile's heat by rows and by columns, and a spare plane.
pub type Workspace = [Plane; 3];

const WORKSPACE: usize = size_of::<Workspace>() / size_of::<Plane>();

/// The workspace, and then a pair of planes for each tile reached. They belong to one map, because
/// the workspace keeps its heat from one sweep to the next.
pub struct Planes<'a> {
    map: &'a Grid,
    lines: Vec<Line>,
    /// Whose heat the workspace holds.
    pub heat_of: Option<Area>,
}

impl<'a> Planes<'a> {
    pub fn new(map: &'a Grid) -> Self {
        Self { map, lines: Vec::new(), heat_of: None }
    }

    pub fn map(&self) -> &'a Grid {
        self.map
    }

    /// Drops every pair, and makes room for `pairs` of them.
    pub fn reset(&mut self, pairs: usize) {
        self.lines.truncate(WORKSPACE * SIDE);
        self.lines.reserve_exact((WORKSPACE + 2 * pairs) * SIDE - self.lines.len());
    }

    pub fn pairs(&self) -> usize {
        (self.lines.len() / SIDE).saturating_sub(WORKSPACE) / 2
    }

    /// Adds a pair in which nothing is reached, and returns its number.
    #[inline(always)]
    pub fn add_pair<S: Simd>(&mut self, simd: S) -> usize {
        let pair = self.pairs();
        while self.lines.len() < (WORKSPACE + 2 * pair + 2) * SIDE {
            // Written from a register, this is several times faster than `resize`.
            let mut line = Line([[0; LANES]; VECTORS]);
            line.store([i16x16::splat(simd, UNREACHED); VECTORS]);
            self.lines.push(line);
        }
        pair
    }

    pub fn pair(&self, pair: usize) -> &[Plane; 2] {
        &self.lines.as_chunks().0[WORKSPACE..].as_chunks().0[pair]
    }

    pub fn pair_mut(&mut self, pair: usize) -> (&mut [Plane; 2], &mut Workspace) {
        let planes = self.lines.as_chunks_mut().0;
        let (workspace, pairs) =
            planes.split_first_chunk_mut().expect("a pair follows the workspace");
        (&mut pairs.as_chunks_mut().0[pair], workspace)
    }
}
