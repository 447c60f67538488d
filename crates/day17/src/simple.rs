//! Both parts, written plainly. The rest of this crate gives the same answers sooner, and the tests
//! hold it against this file.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use common::{Axis, Grid, Position};

/// The least heat loss with runs of 1 to 3 blocks, or `None` if there is no route.
pub fn part1(map: &Grid) -> Option<u64> {
    least_heat_loss(map, 1, 3)
}

/// The same, with runs of 4 to 10 blocks.
pub fn part2(map: &Grid) -> Option<u64> {
    least_heat_loss(map, 4, 10)
}

fn least_heat_loss(map: &Grid, min_run: usize, max_run: usize) -> Option<u64> {
    let costs = costs(map, min_run, max_run);
    Axis::ALL.iter().filter_map(|&axis| costs.get(&(map.bottom_right(), axis))).min().copied()
}

/// Dijkstra's algorithm finds the least heat loss of every stop that the crucible can make.
///
/// A whole straight run counts as one move, after which the crucible must turn. So all that matters
/// about a stop is its block, and the axis along which the crucible came.
pub fn costs(map: &Grid, min_run: usize, max_run: usize) -> HashMap<(Position, Axis), u64> {
    let mut costs = HashMap::new();
    // `Reverse` makes the heap give the cheapest stop first. The first run may take either axis.
    let starts = Axis::ALL.map(|axis| Reverse((0, Position::new(0, 0), axis)));
    let mut queue = BinaryHeap::from(starts);

    while let Some(Reverse((cost, block, axis))) = queue.pop() {
        // The first time that a stop leaves the queue, it has its least cost.
        if costs.contains_key(&(block, axis)) {
            continue;
        }
        costs.insert((block, axis), cost);

        for direction in axis.turned().directions() {
            let (mut reached, mut heat_loss) = (block, cost);
            for length in 1..=max_run {
                let Some(next) = map.step(reached, direction) else { break };
                reached = next;
                heat_loss += u64::from(map[reached]);
                if length >= min_run {
                    queue.push(Reverse((heat_loss, reached, axis.turned())));
                }
            }
        }
    }
    costs
}

#[cfg(test)]
mod tests {
    use indoc::indoc;

    use super::*;

    #[test]
    fn the_worked_example() {
        let example = indoc! {"
            2413432311323
            3215453535623
            3255245654254
            3446585845452
            4546657867536
            1438598798454
            4457876987766
            3637877979653
            4654967986887
            4564679986453
            1224686865563
            2546548887735
            4322674655533
        "};
        let map = example.parse().unwrap();
        assert_eq!(part1(&map), Some(102));
        assert_eq!(part2(&map), Some(94));
    }

    #[test]
    fn the_last_run_must_be_long_enough_too() {
        let second_example = indoc! {"
            111111111111
            999999999991
            999999999991
            999999999991
            999999999991
        "};
        assert_eq!(part2(&second_example.parse().unwrap()), Some(71));
    }
}
