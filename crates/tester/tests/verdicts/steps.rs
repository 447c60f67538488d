//! Day 11 solvers that print their grid after each step.

use common::{Direction, Grid};
use tester::Run;

use crate::mock::{CRASHES, HANGS, day11, ends, grid_in, prints, sample};
use crate::solvers::{Octopuses, flashes};

fn without_diagonals(grid: &Grid) -> Octopuses {
    let mut octopuses = Octopuses::new(grid);
    octopuses.has_diagonals = false;
    octopuses
}

#[test]
fn a_solver_that_prints_no_total_is_told_its_first_wrong_step() {
    let tried = day11(None, |grid| prints(without_diagonals(grid).trace(3)));
    tried.is("wrong no_diagonals, unread");
    tried.says("On the worked example, its grid is right after step 1, and wrong after step 2");
    assert_eq!(tried.json["test"]["part1"]["findings"][0]["step"], 2);
}

#[test]
fn so_is_one_that_then_hangs_or_crashes() {
    for ending in [HANGS, CRASHES] {
        let tried = day11(None, |grid| ends(ending, without_diagonals(grid).trace(2)));
        tried.is("wrong no_diagonals, unread").says("wrong after step 2");
    }
}

#[test]
fn so_is_one_that_ignores_our_grid() {
    let small = grid_in(b"11111\n19991\n19191\n19991\n11111");
    let tried = day11(None, |_| prints(without_diagonals(&small).trace(2)));
    tried.is("wrong no_diagonals, unread").says("On the 5x5 example");
}

#[test]
fn so_is_one_that_logs_its_grids_on_standard_error() {
    let tried = day11(None, |grid| Run { stderr: without_diagonals(grid).trace(3), ..prints("") });
    tried.is("wrong no_diagonals, unread").never_says("read its input");
}

#[test]
fn a_step_that_has_no_name_is_shown_where_few_flash() {
    // Each flash gives 2 to the octopus above it, which no model of ours does.
    let tried = day11(None, |grid| {
        let mut after: Grid = Octopuses::new(grid).trace(1).parse().unwrap();
        for at in grid.positions() {
            if grid.step(at, Direction::Down).is_some_and(|below| after[below] == 0)
                && after[at] > 0
            {
                after[at] = (after[at] + 1).min(9);
            }
        }
        prints(format!("{grid}\n{after}\n{}", Octopuses::new(&after).trace(1).replace('3', "4")))
    });
    tried.is("wrong, unread").says("On one of our grids, its grid is wrong after step 1");
    let start = tried.json["test"]["part1"]["grid"].to_string();
    assert_eq!(start.matches('9').count(), 1);
}

#[test]
fn one_that_hangs_in_step_2_is_told_that_step_1_was_right() {
    let tried = day11(None, |grid| ends(HANGS, Octopuses::new(grid).trace(1)));
    tried
        .is("failed, unread")
        .says("is too slow, or never ends")
        .says("right up to step 1. We find no grid from the end of step 2.")
        .never_says("Print the grid after each step");
}

#[test]
fn one_that_takes_a_few_right_steps_is_told_so_and_is_not_accused() {
    let tried = day11(None, |grid| prints(Octopuses::new(grid).trace(10)));
    tried.is("unread, unread").says("right up to step 10").says("end of step 11");
}

#[test]
fn right_grids_and_a_wrong_total_put_the_fault_in_the_counting() {
    let tried = day11(None, |grid| {
        let [one, two] = flashes(grid);
        prints(format!("{}Part 1: {}\nPart 2: {two}", Octopuses::new(grid).trace(100), one / 2 + 1))
    });
    tried.is("wrong flashes_miscounted, pass");
}

#[test]
fn a_solver_with_right_answers_passes_whatever_grids_it_prints() {
    let tried = day11(None, |grid| {
        let [one, two] = flashes(grid);
        prints(format!("{}Part 1: {one}\nPart 2: {two}", without_diagonals(grid).trace(3)))
    });
    tried.is("pass, pass");
}

#[test]
fn the_last_step_of_a_run_on_the_users_input_does_not_tell_part_2() {
    let input = sample(11);
    let grid = grid_in(input.as_bytes());
    let [_, all_flash] = flashes(&grid);
    let tried = day11(Some(&input), |_| prints(Octopuses::new(&grid).trace(all_flash)));
    tried.says("right up to step 100").never_says(&all_flash.to_string()).never_says("it ends");
}
