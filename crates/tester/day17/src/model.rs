//! A plain solver that goes block by block, as most users' do, with a switch for each mistake.

use tester::Part;

use super::maps::wrapping_step;
use common::{Direction, Grid, Position};

/// Runs of this length and more are not told apart. Every switch that has a limit keeps below it.
const LONG_RUN: usize = 12;

/// What the visited set's key keeps of a direction and a run length. The block is always in it.
pub type Key = fn(Direction, usize) -> (usize, usize);

pub struct Rules {
    /// The shortest run that may turn.
    pub min_turn: usize,
    /// The shortest run that may end the route.
    pub min_stop: usize,
    pub max_run: usize,
    /// The ways to start, each with the length that its run is taken to have after one block.
    pub starts: Vec<(Direction, usize)>,
    pub directions: Vec<Direction>,
    /// The directions that may be taken straight after their opposite.
    pub reversals: Vec<Direction>,
    pub counts_start: bool,
    pub counts_end: bool,
    /// What it adds to the heat of each block.
    pub extra_heat: usize,
    /// What it takes each block of the rest of the way to cost, as A* does.
    pub guess_per_block: usize,
    pub key: Key,
    /// Which of two states that have one key and one cost goes on: the one with less of this.
    pub tie_break: Option<fn(Direction, usize) -> isize>,
    pub goal: Goal,
    /// Whether the rows and columns beyond the goal are missing from its map.
    pub is_cut_off: bool,
    /// Whether a move over an edge comes in on the far side.
    pub wraps: bool,
    /// The blocks that it takes to be on the map.
    pub may_enter: fn(Position) -> bool,
}

/// Where a route may end.
#[derive(Clone, Copy)]
pub enum Goal {
    BottomRight,
    RowShort,
    ColumnShort,
    BothShort,
    BottomRow,
    RightColumn,
    EitherEdge,
}

impl Goal {
    pub const WRONG: [Self; 6] = [
        Self::RowShort,
        Self::ColumnShort,
        Self::BothShort,
        Self::EitherEdge,
        Self::BottomRow,
        Self::RightColumn,
    ];

    /// Where that is, in words that follow "It ends its route".
    pub fn place(self) -> &'static str {
        match self {
            Self::BottomRight => "on the bottom right block",
            Self::RowShort => "one row above the bottom right block",
            Self::ColumnShort => "one column to the left of the bottom right block",
            Self::BothShort => "one row and one column short of the bottom right block",
            Self::BottomRow => "anywhere in the bottom row",
            Self::RightColumn => "anywhere in the right column",
            Self::EitherEdge => "anywhere in the bottom row or the right column",
        }
    }

    /// Whether the block is in a row or a column beyond the goal's.
    fn is_short_of(self, map: &Grid, block: Position) -> bool {
        let end = map.bottom_right();
        match self {
            Self::RowShort => block.y == end.y,
            Self::ColumnShort => block.x == end.x,
            Self::BothShort => block.y == end.y || block.x == end.x,
            _ => false,
        }
    }

    fn includes(self, map: &Grid, block: Position) -> bool {
        let (rows_to_go, columns_to_go) = (map.height() - 1 - block.y, map.width() - 1 - block.x);
        match self {
            Self::BottomRight => rows_to_go == 0 && columns_to_go == 0,
            Self::RowShort => rows_to_go == 1 && columns_to_go == 0,
            Self::ColumnShort => rows_to_go == 0 && columns_to_go == 1,
            Self::BothShort => rows_to_go == 1 && columns_to_go == 1,
            Self::BottomRow => rows_to_go == 0,
            Self::RightColumn => columns_to_go == 0,
            Self::EitherEdge => rows_to_go == 0 || columns_to_go == 0,
        }
    }
}

#[derive(Clone, Copy)]
struct State {
    block: Position,
    heading: Direction,
    run: usize,
    heat: usize,
}

impl Rules {
    pub fn right(part: Part) -> Self {
        // Part 1 has no shortest run, so even one that is miscounted as 0 may turn.
        let (min_run, max_run) = [(0, 3), (4, 10)][part];
        Self {
            min_turn: min_run,
            min_stop: min_run,
            max_run,
            starts: vec![(Direction::Right, 1), (Direction::Down, 1)],
            directions: Direction::ALL.to_vec(),
            reversals: Vec::new(),
            counts_start: false,
            counts_end: true,
            extra_heat: 0,
            guess_per_block: 0,
            key: |direction, run| (direction as usize, run),
            tie_break: None,
            goal: Goal::BottomRight,
            is_cut_off: false,
            wraps: false,
            may_enter: |_| true,
        }
    }

    /// Dijkstra's algorithm, or A* if there is a guess.
    pub fn solve(&self, map: &Grid) -> Option<u64> {
        let start = Position::new(0, 0);
        let mut queue = Queue::new(self, map);
        let mut visited = StateSet::new(map);
        for &(heading, run) in &self.starts {
            queue.push_move(start, 0, heading, run);
        }

        while let Some(State { block, heading, run, heat }) = queue.pop() {
            if self.goal.includes(map, block) && run >= self.min_stop {
                let added = if self.counts_start { map[start] } else { 0 };
                let dropped = if self.counts_end { 0 } else { map[block] };
                return Some(heat as u64 + u64::from(added) - u64::from(dropped));
            }
            if !visited.insert(block, (self.key)(heading, run)) {
                continue;
            }
            for &direction in &self.directions {
                if direction == heading && run < self.max_run {
                    queue.push_move(block, heat, direction, LONG_RUN.min(run + 1));
                } else if direction != heading && self.may_turn(heading, run, direction) {
                    queue.push_move(block, heat, direction, 1);
                }
            }
        }
        None
    }

    fn may_turn(&self, heading: Direction, run: usize, direction: Direction) -> bool {
        let is_barred = direction == heading.opposite() && !self.reversals.contains(&direction);
        run >= self.min_turn && !is_barred
    }
}

/// A set of blocks, each with a direction and a run length.
struct StateSet {
    width: usize,
    has: Vec<bool>,
}

impl StateSet {
    /// Each of the 4 directions, with each run length from 0 up.
    const PER_BLOCK: usize = 4 * (LONG_RUN + 1);

    fn new(map: &Grid) -> Self {
        Self { width: map.width(), has: vec![false; map.cells().len() * Self::PER_BLOCK] }
    }

    /// Returns whether the state is new.
    fn insert(&mut self, block: Position, (direction, run): (usize, usize)) -> bool {
        let index = (block.y * self.width + block.x) * Self::PER_BLOCK + 4 * run + direction;
        !std::mem::replace(&mut self.has[index], true)
    }
}

/// The priority queue. It has a list of states for each priority, which is far quicker than a heap.
struct Queue<'a> {
    rules: &'a Rules,
    map: &'a Grid,
    by_priority: Vec<Vec<State>>,
    /// The lists before this one are empty.
    lowest: usize,
    /// The list that is being given out, with the next state at its end.
    current: Vec<State>,
    pushed: StateSet,
}

impl<'a> Queue<'a> {
    fn new(rules: &'a Rules, map: &'a Grid) -> Self {
        let pushed = StateSet::new(map);
        Self { rules, map, by_priority: Vec::new(), lowest: 0, current: Vec::new(), pushed }
    }

    /// Adds the state that one move leads to, if it is on the map.
    fn push_move(&mut self, from: Position, heat: usize, heading: Direction, run: usize) {
        let Self { rules, map, .. } = *self;
        let block = match map.step(from, heading) {
            Some(block) => block,
            None if rules.wraps => wrapping_step(map, from, heading),
            None => return,
        };
        let is_missing = rules.is_cut_off && rules.goal.is_short_of(map, block);
        if is_missing || !(rules.may_enter)(block) {
            return;
        }
        // Every way into a block costs the same heat, so a state's first offer is its cheapest.
        // A guess that is too high spoils that, and the model then keeps a costlier offer.
        if !self.pushed.insert(block, (heading as usize, run)) {
            return;
        }
        let heat = heat + usize::from(map[block]) + rules.extra_heat;
        let end = map.bottom_right();
        let priority = heat + rules.guess_per_block * (end.x - block.x + end.y - block.y);
        if self.by_priority.len() <= priority {
            self.by_priority.resize(priority + 1, Vec::new());
        }
        self.by_priority[priority].push(State { block, heading, run, heat });
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<State> {
        while self.current.is_empty() {
            self.current = std::mem::take(self.by_priority.get_mut(self.lowest)?);
            self.lowest += 1;
            if let Some(tie_break) = self.rules.tie_break {
                self.current.sort_by_key(|state| tie_break(state.heading, state.run));
            }
            self.current.reverse();
        }
        self.current.pop()
    }
}
