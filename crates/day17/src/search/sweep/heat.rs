//! A tile's heat, in the form that a pass reads.

use common::Grid;
use fearless_simd::prelude::*;

use super::area::Area;
use super::area::Way::{Columns, Rows};
use super::line::{LANES, Line, VECTORS};
use super::planes::Workspace;
use super::transpose::transpose;

/// Puts the running sums of heat along the area's rows and columns into the workspace.
#[inline(always)]
pub fn load<S: Simd>(simd: S, map: &Grid, area: &Area, workspace: &mut Workspace) {
    let [by_rows, by_columns, in_order] = workspace;
    let rows = map.cells().chunks_exact(map.width()).skip(area[Rows].start);
    for (line, row) in in_order.iter_mut().zip(rows).take(area[Rows].len()) {
        let (inside, outside) = line.0.as_flattened_mut().split_at_mut(area[Columns].len());
        let heats = &row[area[Columns].clone()];
        inside.iter_mut().zip(heats).for_each(|(to, &heat)| *to = heat.into());
        outside.fill(0);
    }
    in_order[area[Rows].len()..].fill(Line([[0; LANES]; VECTORS]));

    // Each transposition deals the blocks to the vectors, which is the order that a line needs.
    for i in 0..VECTORS {
        for j in 0..VECTORS {
            transpose(simd, in_order, (i, j), |lane, heat| {
                by_columns[j * LANES + lane].set(i, heat);
            });
        }
    }
    for i in 0..VECTORS {
        for j in 0..VECTORS {
            transpose(simd, by_columns, (i, j), |lane, heat| {
                by_rows[lane * VECTORS + j].set(i, heat);
            });
        }
    }
    for plane in [by_rows, by_columns] {
        for line in plane {
            line.accumulate(simd);
        }
    }
}
