//! A puzzle's two parts. A pair of values, one for each, is indexed by them.

use std::fmt;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    One,
    Two,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// A part displays as its number.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.number())
    }
}

impl<T> Index<Part> for [T; 2] {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        &self[part as usize]
    }
}

impl<T> IndexMut<Part> for [T; 2] {
    fn index_mut(&mut self, part: Part) -> &mut T {
        &mut self[part as usize]
    }
}
