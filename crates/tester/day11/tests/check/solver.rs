//! A solver that follows the rules wave by wave, apart from the code under test.

use itertools::iproduct;

/// The energies of a square grid, row by row.
pub type Rows = Vec<Vec<i32>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    FlashesAt9,
    NoDiagonals,
    OneWave,
    NeverResets,
    /// The model has no switch for this.
    FlashGivesTwo,
}

/// All that a solver could print of one step.
pub struct Step {
    /// The grid when all have gained 1, and then after each wave.
    pub waves: Vec<Rows>,
    /// The grid after each flash.
    pub flashes: Vec<Rows>,
    pub flags: Rows,
    /// How much each octopus has gained.
    pub gains: Rows,
    pub end: Rows,
}

pub fn rows_of(text: &str) -> Rows {
    text.lines().map(|line| line.bytes().map(|digit| i32::from(digit - b'0')).collect()).collect()
}

pub fn steps(start: &Rows, count: usize, bug: Bug) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for _ in 0..count {
        steps.push(step(steps.last().map_or(start, |last| &last.end), bug));
    }
    steps
}

/// The grid after a right step. It keeps none of the grids on the way, so it suits a large one.
pub fn end_of_step(before: &Rows) -> Rows {
    let side = before.len();
    let near = |at: usize| at.saturating_sub(1)..side.min(at + 2);
    let mut grid = before.clone();
    let mut gaining: Vec<_> = iproduct!(0..side, 0..side).collect();
    while let Some((y, x)) = gaining.pop() {
        grid[y][x] += 1;
        if grid[y][x] == 10 {
            gaining.extend(iproduct!(near(y), near(x)));
        }
    }
    for energy in grid.iter_mut().flatten() {
        if *energy > 9 {
            *energy = 0;
        }
    }
    grid
}

fn step(before: &Rows, bug: Bug) -> Step {
    let side = before.len();
    let all: Vec<(usize, usize)> = (0..side * side).map(|at| (at / side, at % side)).collect();
    let least = if bug == Bug::FlashesAt9 { 9 } else { 10 };
    let mut grid = before.clone();
    grid.iter_mut().flatten().for_each(|energy| *energy += 1);
    let mut flags = vec![vec![0; side]; side];
    let (mut waves, mut flashes) = (vec![grid.clone()], Vec::new());
    loop {
        let is_ready = |&(y, x): &(usize, usize)| grid[y][x] >= least && flags[y][x] == 0;
        let ready: Vec<_> = all.iter().copied().filter(is_ready).collect();
        if ready.is_empty() || bug == Bug::OneWave && waves.len() > 1 {
            break;
        }
        for (y, x) in ready {
            flags[y][x] = 1;
            for &(row, column) in &all {
                let touches = row.abs_diff(y).max(column.abs_diff(x)) == 1;
                let is_left_out = bug == Bug::NoDiagonals && row != y && column != x;
                if touches && !is_left_out {
                    grid[row][column] += if bug == Bug::FlashGivesTwo { 2 } else { 1 };
                }
            }
            flashes.push(grid.clone());
        }
        waves.push(grid.clone());
    }
    let mut gains = grid.clone();
    for (y, x) in all {
        gains[y][x] -= before[y][x];
        if flags[y][x] == 1 && bug != Bug::NeverResets {
            grid[y][x] = 0;
        }
    }
    Step { waves, flashes, flags, gains, end: grid }
}
