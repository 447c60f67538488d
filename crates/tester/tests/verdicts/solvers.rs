//! The solvers that the trials are of. They share no code with the product.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::{LazyLock, Mutex};

use common::Grid;

/// A day 11 solver, which can leave out the diagonal neighbours.
pub struct Octopuses {
    energies: Vec<u8>,
    side: i32,
    pub has_diagonals: bool,
    pub flashes_at: u8,
}

impl Octopuses {
    pub fn new(grid: &Grid) -> Self {
        Self {
            energies: grid.cells().into(),
            side: grid.width() as i32,
            has_diagonals: true,
            flashes_at: 10,
        }
    }

    /// Gives the number of flashes.
    pub fn step(&mut self) -> u64 {
        let side = self.side;
        let mut to_charge: Vec<_> = (0..side * side).map(|at| (at / side, at % side)).collect();
        while let Some((row, column)) = to_charge.pop() {
            if !(0..side).contains(&row) || !(0..side).contains(&column) {
                continue;
            }
            let energy = &mut self.energies[(row * side + column) as usize];
            *energy += 1;
            if *energy == self.flashes_at {
                to_charge
                    .extend([(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(y, x)| (row + y, column + x)));
                if self.has_diagonals {
                    to_charge.extend(
                        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(y, x)| (row + y, column + x)),
                    );
                }
            }
        }
        let flashed = self.energies.iter_mut().filter(|energy| **energy >= self.flashes_at);
        flashed.map(|energy| *energy = 0).count() as u64
    }

    pub fn total(&mut self, steps: u64) -> u64 {
        (0..steps).map(|_| self.step()).sum()
    }

    /// Takes some steps, and prints the grid after each.
    pub fn trace(&mut self, steps: u64) -> String {
        let mut text = String::new();
        for _ in 0..steps {
            self.step();
            text += &format!("{}\n", Grid::new(self.side as usize, self.energies.clone()).unwrap());
        }
        text
    }
}

/// Day 11's answers.
pub fn flashes(grid: &Grid) -> [u64; 2] {
    let mut octopuses = Octopuses::new(grid);
    [Octopuses::new(grid).total(100), (1..).find(|_| octopuses.step() == 100).unwrap()]
}

/// A day 17 solver.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Crucible {
    pub shortest: usize,
    pub longest: usize,
    pub shortest_last: usize,
    /// The first moves, as indexes of right, down, left and up.
    pub starts: &'static [usize],
}

pub const ORDINARY: Crucible =
    Crucible { shortest: 1, longest: 3, shortest_last: 1, starts: &[0, 1] };
pub const ULTRA: Crucible =
    Crucible { shortest: 4, longest: 10, shortest_last: 4, starts: &[0, 1] };

impl Crucible {
    /// 0 if there is no route. Most trials ask about the same maps, so the answers are kept.
    pub fn heat_loss(self, map: &Grid) -> u64 {
        static KNOWN: LazyLock<Mutex<HashMap<(Crucible, Grid), u64>>> =
            LazyLock::new(Mutex::default);
        let key = (self, map.clone());
        let known = KNOWN.lock().unwrap().get(&key).copied();
        let heat_loss = known.unwrap_or_else(|| self.search(map));
        KNOWN.lock().unwrap().insert(key, heat_loss);
        heat_loss
    }

    fn search(self, map: &Grid) -> u64 {
        let side = map.width();
        let mut cheapest = vec![[u64::MAX; 4]; side * side];
        let mut queue: BinaryHeap<_> =
            self.starts.iter().map(|&way| Reverse((0, 0, way))).collect();
        let mut least = None;
        while let Some(Reverse((mut heat, block, way))) = queue.pop() {
            if heat > cheapest[block][way] {
                continue;
            }
            let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][way];
            let (mut row, mut column) = (block / side, block % side);
            for run in 1..=self.longest {
                (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if row >= side || column >= side {
                    break;
                }
                let next = row * side + column;
                heat += u64::from(map.cells()[next]);
                if next == side * side - 1 && run >= self.shortest_last {
                    least = Some(least.unwrap_or(heat).min(heat));
                }
                for turned in [(way + 1) % 4, (way + 3) % 4] {
                    if run >= self.shortest && heat < cheapest[next][turned] {
                        cheapest[next][turned] = heat;
                        queue.push(Reverse((heat, next, turned)));
                    }
                }
            }
        }
        least.unwrap_or(0)
    }
}

/// Day 17's answers.
pub fn heat_losses(map: &Grid) -> [u64; 2] {
    with_part_2(map, ULTRA)
}

pub fn with_part_2(map: &Grid, crucible: Crucible) -> [u64; 2] {
    [ORDINARY.heat_loss(map), crucible.heat_loss(map)]
}

/// A day 17 solver that goes block by block, and remembers its last `memory` moves. `may_move`
/// takes those, the next move and the row and column that it leads to. It gives 0 if there is no
/// route.
pub fn least_heat(
    map: &Grid,
    memory: usize,
    shortest_last: usize,
    may_move: impl Fn(&[usize], usize, usize, usize) -> bool,
) -> u64 {
    let side = map.width();
    let mut queue = BinaryHeap::from([Reverse((0, 0_usize, 0_usize, Vec::new()))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((heat, row, column, moves))) = queue.pop() {
        let run = moves.iter().rev().take_while(|&way| Some(way) == moves.last()).count();
        if (row, column) == (side - 1, side - 1) && run >= shortest_last {
            return heat;
        }
        if !seen.insert((row, column, moves.clone())) {
            continue;
        }
        for (way, (down, right)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let reverses = moves.last() == Some(&((way + 2) % 4));
            if row < side && column < side && !reverses && may_move(&moves, way, row, column) {
                let kept = &moves[moves.len().saturating_sub(memory - 1)..];
                let heat = heat + u64::from(map.cells()[row * side + column]);
                queue.push(Reverse((heat, row, column, [kept, &[way]].concat())));
            }
        }
    }
    0
}
