//! What is said of a fault, and in which order.

use std::cell::Cell;

use crate::puzzle11::DAY_11;
use crate::puzzle17::DAY_17;
use common::Grid;

use crate::mock::{CRASHES, day11, day17, ends, grid_in, prints, sample, styled, trial};
use crate::solvers::{Crucible, Octopuses, ULTRA, flashes, heat_losses, with_part_2};

#[test]
fn the_fault_that_changes_the_users_answer_is_told_in_full_and_the_other_in_brief() {
    let two_bugs = Crucible { longest: 11, shortest_last: 5, ..ULTRA };
    let tried =
        day17(Some(&sample(17)), |map| prints(styled("<A> <B>", map, with_part_2(map, two_bugs))));
    tried.is("pass, wrong run_limit_off_by_one last_run_off_by_one");
    tried.says("(run_limit_off_by_one).\nThis changes the answer to your input.");
    tried.says("(last_run_off_by_one).\n  To fix it:");
    assert_eq!(tried.text.matches("On this grid").count(), 1);
    assert!(tried.text.lines().last().unwrap().starts_with("Next: "));
    assert!(tried.json["test"]["part2"]["findings"][1]["grid"].is_array());
}

/// Day 11's part 2, for a solver that looks for it only after part 1's steps.
fn looking_late(grid: &Grid) -> [u64; 2] {
    let mut octopuses = Octopuses::new(grid);
    [octopuses.total(100), (101..).find(|_| octopuses.step() == 100).unwrap()]
}

#[test]
fn a_solver_that_is_wrong_only_on_unreal_grids_hears_that_its_answers_are_right() {
    let solver = |grid: &Grid| prints(styled("<A>\n<B>", grid, looking_late(grid)));
    let tried = day11(Some(&sample(11)), solver);
    tried
        .is("pass, wrong looks_only_after_100")
        .says("Part 2: right on your input, but wrong on grids unlike any real input.");
    tried.says("Next: Submit");
    day11(None, solver).says("only on grids unlike any real input").never_says("Submit");
}

#[test]
fn a_harmless_fault_is_not_blamed_for_what_a_second_bug_does() {
    let input = sample(11);
    let tried = day11(Some(&input), |grid| {
        let [one, two] = looking_late(grid);
        let slip = u64::from(*grid == grid_in(input.as_bytes()));
        prints(format!("{one}\n{}", two + 7 * slip))
    });
    tried.is("pass, wrong looks_only_after_100").says("fails on your input");
    tried.says("(looks_only_after_100). This cannot touch a real input: ");
}

#[test]
fn a_fault_that_shows_only_at_a_real_size_is_found_with_or_without_an_input() {
    let overflows =
        |map: &Grid| prints(styled("<A> <B>", map, heat_losses(map).map(|heat| heat % 512)));
    for input in [None, Some(&*sample(17))] {
        day17(input, overflows).is("wrong, wrong").says("wrong on a large one");
    }
}

#[test]
fn one_miss_by_chance_is_not_blamed_on_the_users_file() {
    let saved = sample(11).replace('\n', "\r\n");
    let has_missed = Cell::new(false);
    let tried = trial(&DAY_11, Some(&saved), &|file| {
        let grid = grid_in(file);
        let misses = file == saved.as_bytes() && !has_missed.replace(true);
        prints(styled("<A> <B>", &grid, if misses { [7, 7] } else { flashes(&grid) }))
    });
    tried.says("varies from run to run").never_says("misreads");
}

#[test]
fn a_right_solver_passes_however_it_splits_the_lines() {
    for (ending, drops_last) in [("\n", false), ("\n", true), ("\r\n", false)] {
        let tried = trial(&DAY_17, None, &|file| {
            let mut rows: Vec<_> = str::from_utf8(file).unwrap().split(ending).collect();
            if drops_last {
                rows.pop();
            }
            let is_whole = |row: &&str| row.len() == rows.len() && !row.contains(['\r', '\n']);
            if !rows.iter().all(is_whole) {
                return ends(CRASHES, "");
            }
            let map = grid_in(file);
            prints(styled("Part 1: <A>\nPart 2: <B>", &map, heat_losses(&map)))
        });
        tried.is("pass, pass");
    }
}

#[test]
fn a_file_that_trips_the_solver_is_told_from_its_grid() {
    let check = |saved: &str, trips: fn(&[u8]) -> bool, cause| {
        let tried = trial(&DAY_17, Some(saved), &|file| {
            let map = grid_in(file);
            prints(styled("<A> <B>", &map, if trips(file) { [0, 0] } else { heat_losses(&map) }))
        });
        tried.is("wrong misreads_file, wrong misreads_file").says(cause);
    };
    let plain = sample(17);
    let from_windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    check(&from_windows, |file| file[0] > 127, "starts with a byte order mark");
    check(&from_windows, |file| file.contains(&b'\r'), "has CRLF line ends");
    check(&plain, |file| file.ends_with(b"\n"), "ends in a newline");
    check(plain.trim(), |file| !file.ends_with(b"\n"), "has no final newline");
}

#[test]
fn a_missing_final_newline_is_named_even_if_the_plainest_grids_forgive_it() {
    let tried = trial(&DAY_11, Some(sample(11).trim()), &|file| {
        let grid = grid_in(file);
        let is_level = grid.cells().iter().all(|&energy| energy == grid.cells()[0]);
        let is_right = is_level || file.ends_with(b"\n");
        prints(styled("<A> <B>", &grid, if is_right { flashes(&grid) } else { [7, 7] }))
    });
    tried.says("misreads your file, which has no final newline");
}
