//! Maps of 9s with a route laid in 1s. Leaving the route costs 8 more than keeping to it, so a
//! solver's number says whether it took the route.

use app::Random;
use tester::{Finding, Mistake};

use common::Direction::{self, Down, Left, Right, Up};
use common::{Grid, Position};

/// The heat of the blocks that are off the route.
pub const HOT: u8 = 9;
/// Halfway between the least heat, 1, and the most.
pub const MEAN_HEAT: u8 = 5;

/// A straight stretch of a route: which way it goes, and how many blocks it enters.
pub type Run = (Direction, usize);

/// A map, and the route on it that a probe asks about. The route need not be legal.
#[derive(Clone)]
pub struct Laid {
    pub map: Grid,
    pub route: Vec<Direction>,
}

impl Laid {
    /// A square map of 9s, with 1s along the `runs`.
    pub fn new(side: usize, runs: &[Run]) -> Self {
        let laid = Self { map: even_map(side, HOT), route: moves(runs) };
        laid.with_heat(&laid.blocks(), 1)
    }

    /// The route's blocks, from the start on. A route that leaves the map comes in on the far side.
    pub fn blocks(&self) -> Vec<Position> {
        let mut block = Position::new(0, 0);
        let mut blocks = vec![block];
        for &direction in &self.route {
            block = wrapping_step(&self.map, block, direction);
            blocks.push(block);
        }
        blocks
    }

    /// The heat of the blocks that the route enters.
    pub fn heat_loss(&self) -> i128 {
        self.blocks()[1..].iter().map(|&block| i128::from(self.map[block])).sum()
    }

    pub fn with_heat(&self, blocks: &[Position], heat: u8) -> Self {
        let mut cells = self.map.cells().to_vec();
        for &block in blocks {
            cells[self.map.offset(block)] = heat;
        }
        Self { map: square_map(self.map.width(), cells), route: self.route.clone() }
    }

    /// The same map, with another route to ask about.
    pub fn with_route(&self, route: &[Direction]) -> Self {
        Self { map: self.map.clone(), route: route.to_vec() }
    }

    /// Lays 1s along a second route from the start.
    pub fn with_ones_along(&self, other: &[Direction]) -> Self {
        self.with_heat(&self.with_route(other).blocks(), 1)
    }

    /// Gives one heat to every block that is off the route.
    pub fn with_background(&self, heat: u8) -> Self {
        let mut cells = vec![heat; self.map.cells().len()];
        for block in self.blocks() {
            cells[self.map.offset(block)] = self.map[block];
        }
        Self { map: square_map(self.map.width(), cells), route: self.route.clone() }
    }

    /// Gives the blocks between the route's ends heats of 1 to 3, so it is still the only cheap
    /// one.
    pub fn mixed(&self, random: &mut Random) -> Self {
        let blocks = self.blocks();
        let mut cells = self.map.cells().to_vec();
        for &block in &blocks[1..blocks.len() - 1] {
            cells[self.map.offset(block)] = random.pick(1..4) as u8;
        }
        Self { map: square_map(self.map.width(), cells), route: self.route.clone() }
    }

    /// Gives every block a random heat, with the route's block the coolest of each diagonal. Every
    /// walk crosses all the diagonals, so a route that goes only right and down is then the
    /// cheapest way to each of its blocks.
    ///
    /// ```text
    /// 2 5 4
    /// 6 3 8
    /// 5 7 1
    /// ```
    pub fn only_just_best(&self, random: &mut Random) -> Self {
        let blocks = self.blocks();
        let coolest: Vec<usize> = blocks.iter().map(|_| random.pick(1..8)).collect();
        let mut cells = Vec::new();
        for block in self.map.positions() {
            let diagonal = block.x + block.y;
            let excess = if blocks[diagonal] == block { 0 } else { random.pick(1..3) };
            cells.push((coolest[diagonal] + excess) as u8);
        }
        Self { map: square_map(self.map.width(), cells), route: self.route.clone() }
    }

    /// Swaps the rows with the columns.
    pub fn transposed(&self) -> Self {
        let route = self.route.iter().map(|&direction| transposed(direction)).collect();
        Self { map: self.map.transposed(), route }
    }

    /// A finding that shows this map, with the route drawn beside it.
    pub fn finding(&self, mistake: Option<Mistake>, does: &str) -> Finding {
        let blocks = self.blocks();
        let mut marks = vec![(blocks[0], 'S')];
        for (&block, direction) in blocks[1..].iter().zip(&self.route) {
            marks.push((block, direction.arrow()));
        }
        Finding { marks, ..Finding::new(mistake, does, &self.map) }
    }
}

pub fn square_map(side: usize, cells: Vec<u8>) -> Grid {
    Grid::new(side, cells).expect("the cells are digits, and fill a square")
}

/// A map whose blocks all have the same heat.
pub fn even_map(side: usize, heat: u8) -> Grid {
    square_map(side, vec![heat; side * side])
}

/// The next block in a direction, where the map's opposite edges are taken to be joined.
pub fn wrapping_step(map: &Grid, Position { x, y }: Position, direction: Direction) -> Position {
    let (width, height) = (map.width(), map.height());
    match direction {
        Right => Position::new((x + 1) % width, y),
        Down => Position::new(x, (y + 1) % height),
        Left => Position::new((x + width - 1) % width, y),
        Up => Position::new(x, (y + height - 1) % height),
    }
}

/// One direction for each block that the `runs` enter.
pub fn moves(runs: &[Run]) -> Vec<Direction> {
    let mut moves = Vec::new();
    for &(direction, length) in runs {
        moves.resize(moves.len() + length, direction);
    }
    moves
}

/// What a direction becomes when the rows are swapped with the columns.
pub fn transposed(direction: Direction) -> Direction {
    match direction {
        Right => Down,
        Down => Right,
        Left => Up,
        Up => Left,
    }
}

pub fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Right => "right",
        Down => "down",
        Left => "left",
        Up => "up",
    }
}
