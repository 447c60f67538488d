//! Both parts, written plainly. The rest of this crate gives the same answers sooner, and the tests
//! hold it against this file.

use std::collections::HashSet;

use common::{Grid, Position};

/// Counts the flashes in the first 100 steps.
pub fn part1(input: &Grid) -> usize {
    let mut grid = input.clone();
    (0..100).map(|_| step(&mut grid)).sum()
}

/// Finds the first step in which every octopus flashes.
///
/// Every real input has one, but many other grids do not. If a grid comes back before all have
/// flashed together, the steps go round in a circle, and the answer is `None`.
pub fn part2(input: &Grid) -> Option<usize> {
    let mut grid = input.clone();
    let mut seen = HashSet::new();
    let mut steps = 0;
    while seen.insert(grid.clone()) {
        steps += 1;
        if step(&mut grid) == grid.cells().len() {
            return Some(steps);
        }
    }
    None
}

/// Takes one step, and counts its flashes.
pub fn step(grid: &mut Grid) -> usize {
    // Each entry is one energy that an octopus has yet to gain. At first there is one for each.
    let mut gaining: Vec<Position> = grid.positions().collect();
    let mut flashed = Vec::new();

    while let Some(octopus) = gaining.pop() {
        grid[octopus] += 1;
        // An energy goes on rising after a flash, so it is 10 only once, and nobody flashes twice.
        if grid[octopus] == 10 {
            flashed.push(octopus);
            gaining.extend(grid.neighbours(octopus));
        }
    }

    for &octopus in &flashed {
        grid[octopus] = 0;
    }
    flashed.len()
}

#[cfg(test)]
mod tests {
    use indoc::indoc;

    use super::*;

    #[test]
    fn the_worked_example() {
        let example = indoc! {"
            5483143223
            2745854711
            5264556173
            6141336146
            6357385478
            4167524645
            2176841721
            6882881134
            4846848554
            5283751526
        "};
        let grid = example.parse().unwrap();
        assert_eq!(part1(&grid), 1656);
        assert_eq!(part2(&grid), Some(195));
    }

    #[test]
    fn a_ring_of_flashes_sets_off_its_middle() {
        let small_example = indoc! {"
            11111
            19991
            19191
            19991
            11111
        "};
        let mut grid = small_example.parse().unwrap();
        assert_eq!(step(&mut grid), 9);
        assert_eq!(grid.to_string(), "34543\n40004\n50005\n40004\n34543\n");
    }
}
