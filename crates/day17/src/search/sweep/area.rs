//! The blocks that a tile covers, and the two ways to cut them into lines.

use std::ops::{Index, IndexMut, Range};

use common::Axis;

/// Indexes whatever a tile has one of for its rows and one of for its columns.
#[derive(Clone, Copy)]
pub enum Way {
    Rows,
    Columns,
}

/// Which rows and which columns of the map a tile covers.
pub type Area = [Range<usize>; 2];

impl Way {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    /// A crucible that is about to run along a row has arrived along a column.
    pub fn arrival(self) -> Axis {
        [Axis::Vertical, Axis::Horizontal][self]
    }
}

impl<T> Index<Way> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, way: Way) -> &T {
        &self[way as usize]
    }
}

impl<T> IndexMut<Way> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, way: Way) -> &mut T {
        &mut self[way as usize]
    }
}
