//! The puzzle with its solver, as the program hands it to the tester.

use tester17::Day17;

pub const DAY_17: Day17 = Day17 {
    solve: |map, part| {
        let answers = ::day17::solve_grid(map)?;
        Ok([answers.part1, answers.part2][part])
    },
    real_side: ::day17::REAL_SIDE,
};
