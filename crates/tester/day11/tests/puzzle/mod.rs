//! The puzzle with its solver, as the program hands it to the tester.

use ::day11::Fate;
use tester11::Day11;

pub const DAY_11: Day11 = Day11 {
    solve: |grid, part| {
        let answers = ::day11::solve_grid(grid)?;
        let part2 = if let Fate::InStep(step) = answers.part2 { Some(step) } else { None };
        Ok([Some(answers.part1.try_into()?), part2][part])
    },
};
