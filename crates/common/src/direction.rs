//! The four ways to move on a grid.

/// One of the four ways to move on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the first row.
    Up,
}

/// The line along which a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Right or left.
    Horizontal,
    /// Down or up.
    Vertical,
}

impl Direction {
    /// Every direction, clockwise from the right.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }

    /// The axis that this direction lies on.
    pub const fn axis(self) -> Axis {
        match self {
            Self::Right | Self::Left => Axis::Horizontal,
            Self::Down | Self::Up => Axis::Vertical,
        }
    }

    /// One of `>v<^`.
    pub const fn arrow(self) -> char {
        match self {
            Self::Right => '>',
            Self::Down => 'v',
            Self::Left => '<',
            Self::Up => '^',
        }
    }
}

impl Axis {
    /// Both axes, horizontal first.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The axis at right angles to this one.
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The two directions on this axis, the one that leads away from the top left first.
    pub const fn directions(self) -> [Direction; 2] {
        match self {
            Self::Horizontal => [Direction::Right, Direction::Left],
            Self::Vertical => [Direction::Down, Direction::Up],
        }
    }
}
