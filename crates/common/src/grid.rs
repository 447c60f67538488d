//! A rectangle of cells, and the ways to move about in it.

use std::fmt;
use std::ops::{Index, IndexMut};

use anyhow::{Result, ensure};

use crate::direction::Direction;

/// A cell's place, counted from 0 at the top left. It displays counted from 1, as editors count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Position {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.y.saturating_add(1), self.x.saturating_add(1))
    }
}

/// A rectangle with at least one cell and at most [`Grid::MAX_CELLS`].
///
/// | Type | Cells | Made by |
/// |---|---|---|
/// | `Grid`, which is `Grid<u8>` | Digits, as the numbers 0 to 9 | [`str::parse`] |
/// | `Grid<char>` | Letters, or signs such as `#` and `.` | [`Grid::parse_chars`] |
/// | `Grid<T>` | Anything | [`Grid::from_cells`] or [`Grid::map`] |
///
/// The first two display as their rows. Any cell can be assigned to:
///
/// ```
/// use common::{Grid, Position};
///
/// let mut visited = Grid::parse_chars("ab\ncd")?.map(|_| false);
/// visited[Position::new(1, 0)] = true;
/// assert_eq!(visited.cells(), [false, true, false, false]);
/// # Ok::<(), common::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u8> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

// These belong to digits alone, so that `Grid::new` and `Grid::MAX_CELLS` need no type written out.
impl Grid {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 100_000_000;

    /// A grid of `width` columns, from its digits row by row.
    ///
    /// # Errors
    /// If the cells are not digits, do not fill a rectangle, or are too many.
    pub fn new(width: usize, cells: Vec<u8>) -> Result<Self> {
        let grid = Self::from_cells(width, cells)?;
        grid.ensure_digits()?;
        Ok(grid)
    }

    /// Checks that every cell is one of the numbers 0 to 9, as the solvers need it to be.
    ///
    /// # Errors
    /// If one is larger.
    pub fn ensure_digits(&self) -> Result<()> {
        let largest = self.cells.iter().fold(0, |largest, &cell| cell.max(largest));
        ensure!(largest <= 9, "a cell holds {largest}, which is not a digit");
        Ok(())
    }
}

impl<T> Grid<T> {
    /// A grid of `width` columns, from cells of any type, row by row.
    ///
    /// # Errors
    /// If the cells do not fill a rectangle, or are too many.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Result<Self> {
        let count = cells.len();
        ensure!(count > 0 && count.is_multiple_of(width), "{count} cells fill no rows of {width}");
        ensure!(count <= Grid::MAX_CELLS, "{count} cells are over the limit of 100 million");
        Ok(Self { width, height: count / width, cells })
    }

    /// A grid of the same shape, with what `change` makes of each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The cells, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.width)
    }

    /// Every position, in the order of [`cells`](Self::cells).
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position { x, y }))
    }

    /// The last cell of the last row.
    #[inline]
    pub fn bottom_right(&self) -> Position {
        Position::new(self.width - 1, self.height - 1)
    }

    /// Where a position of the grid stands in [`cells`](Self::cells).
    #[inline]
    pub fn offset(&self, position: Position) -> usize {
        position.y * self.width + position.x
    }

    /// Whether `position` is on the grid.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        position.x < self.width && position.y < self.height
    }

    /// The next cell in `direction`, or `None` past the edge.
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        match direction {
            Direction::Right => self.moved(from, (1, 0)),
            Direction::Down => self.moved(from, (0, 1)),
            Direction::Left => self.moved(from, (-1, 0)),
            Direction::Up => self.moved(from, (0, -1)),
        }
    }

    /// The up to eight cells that touch `centre`, diagonals included.
    #[inline]
    pub fn neighbours(&self, centre: Position) -> impl Iterator<Item = Position> {
        const AROUND: [(isize, isize); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND.iter().filter_map(move |&by| self.moved(centre, by))
    }

    /// The grid with rows and columns swapped.
    pub fn transposed(&self) -> Self
    where
        T: Clone,
    {
        let column = |x: usize| self.rows().map(move |row| row[x].clone());
        let cells = (0..self.width).flat_map(column).collect();
        Self { width: self.height, height: self.width, cells }
    }

    #[inline]
    fn moved(&self, from: Position, (dx, dy): (isize, isize)) -> Option<Position> {
        let to = Position::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        self.contains(to).then_some(to)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: Position) -> &T {
        assert!(position.x < self.width, "the position is off the grid");
        &self.cells[self.offset(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut T {
        assert!(position.x < self.width, "the position is off the grid");
        let offset = self.offset(position);
        &mut self.cells[offset]
    }
}

impl fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.rows() {
            writeln!(f, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}

/// A cell from 0 to 9 displays as its digit, and any other as the character with that code. So a
/// grid of ASCII displays as its text.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let character = |&cell: &u8| char::from(if cell <= 9 { b'0' + cell } else { cell });
        for row in self.rows() {
            writeln!(f, "{}", String::from_iter(row.iter().map(character)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid() -> Grid {
        Grid::new(3, (0..9).collect()).unwrap()
    }

    #[test]
    fn neighbours_stop_at_the_edge() {
        let grid = grid();
        let around =
            |x, y| grid.neighbours(Position::new(x, y)).map(|at| grid[at]).collect::<Vec<_>>();
        assert_eq!(around(0, 0), [1, 3, 4]);
        assert_eq!(around(2, 1), [1, 2, 4, 7, 8]);
        assert_eq!(around(1, 1), [0, 1, 2, 3, 5, 6, 7, 8]);
    }

    #[test]
    fn steps_stop_at_the_edge() {
        let grid = grid();
        let step = |direction| grid.step(Position::new(2, 0), direction).map(|at| grid[at]);
        assert_eq!(Direction::ALL.map(step), [None, Some(5), Some(1), None]);
    }

    #[test]
    fn transposing_swaps_rows_and_columns() {
        assert_eq!(
            Grid::new(3, (1..=6).collect()).unwrap().transposed().to_string(),
            "14\n25\n36\n"
        );
    }

    #[test]
    fn only_rectangles_of_digits_are_grids() {
        for (width, cells) in [(0, vec![1]), (1, vec![]), (2, vec![1, 2, 3]), (1, vec![10])] {
            assert!(Grid::new(width, cells).is_err());
        }
    }
}
