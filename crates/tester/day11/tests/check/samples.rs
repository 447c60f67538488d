//! What solvers have printed, and the faults that `--check` once had with such texts.

use std::fs;
use std::path::Path;

use common::Grid;
use itertools::{Itertools, iproduct};
use tester11::printed::{self, Cause, Unread, check};

use crate::forms::FORMS;
use crate::solver::{Bug, Rows, rows_of, steps};

fn text_of(grids: &[Rows]) -> String {
    grids.iter().map(|grid| FORMS[1].1(grid) + "\n\n").collect()
}

/// The start, and the grid after each step.
fn grids(start: &Rows, count: usize, bug: Bug) -> Vec<Rows> {
    let ends = steps(start, count, bug).into_iter().map(|step| step.end);
    [start.clone()].into_iter().chain(ends).collect()
}

fn example_grids(count: usize, bug: Bug) -> Vec<Rows> {
    grids(&rows_of(day11::EXAMPLE), count, bug)
}

/// The last right step, and what is left unread, of a text that shows no wrong step.
fn unread(text: &str) -> (usize, Option<Unread>) {
    let found = check(text, &[]);
    let run = found.main_run().unwrap();
    assert!(run.wrong.is_none());
    (run.last_right, found.unread)
}

fn at(line: usize, cause: Cause) -> Option<Unread> {
    Some(Unread { line, cause })
}

#[test]
fn every_sample_gives_its_expected_row() {
    let folder = Path::new("tests/printed");
    let expected = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    assert_eq!(expected.lines().count(), fs::read_dir(folder).unwrap().count());
    for line in expected.lines().skip(1) {
        let (file, result, octopuses, mistake) = line.split('\t').collect_tuple().unwrap();
        let found = check(&fs::read_to_string(folder.join(file)).unwrap(), &[]);
        let Some(run) = found.main_run() else {
            assert_eq!(result, "refused", "{file}");
            continue;
        };
        let Some(wrong) = &run.wrong else {
            assert_eq!((result, found.unread), ("right", None), "{file}");
            continue;
        };
        assert_eq!(result, format!("step {}", wrong.step), "{file}");
        assert_eq!(
            printed::mistakes(run).iter().map(|it| it.name).collect_vec(),
            [mistake],
            "{file}"
        );
        if let Ok(octopuses) = octopuses.parse::<usize>() {
            assert_eq!(wrong.differences().len(), octopuses, "{file}");
        }
    }
}

#[test]
fn a_late_grid_that_is_no_right_step_is_left_unread() {
    let (right, wrong) = (example_grids(100, Bug::None), example_grids(100, Bug::NoDiagonals));
    let first = text_of(&right[..3]);
    assert_eq!(unread(&(first.clone() + &text_of(&right[100..]))), (100, None));
    let text = first.clone() + &text_of(&wrong[100..]);
    assert_eq!(unread(&text), (2, at(34, Cause::Unmatched)));
    // Nor does it help that part 2 starts again.
    assert_eq!(unread(&(text + &first)), (2, at(34, Cause::Unmatched)));
    assert!(unread(&(first + &text_of(&[vec![vec![0; 10]; 10]]))).1.is_some());
}

#[test]
fn a_grid_after_one_that_cannot_be_read_gets_no_name_where_all_flash() {
    let mut start = vec![vec![9; 10]; 10];
    start[5][5] = 1;
    let mut step_1 = vec![vec![0; 11]; 10];
    step_1[5][5] = 9;
    let mut step_2 = vec![vec![1; 10]; 10];
    step_2[4..7].iter_mut().for_each(|row| row[4..7].fill(2));
    step_2[5][5] = 0;
    let found = check(&text_of(&[start, step_1, step_2]), &[]);
    assert!(printed::mistakes(found.main_run().unwrap()).is_empty());
    assert!(found.hint.unwrap().contains("line 12 of the output make no grid"));
}

#[test]
fn ragged_rows_are_left_unread() {
    let right = example_grids(2, Bug::None);
    let mut longer = right[2].clone();
    longer[6..9].iter_mut().for_each(|row| row.push(1));
    for last in [text_of(&[longer]), "NaN ".repeat(100), text_of(&[right[2][..7].to_vec()])] {
        let (last_right, unread) = unread(&(text_of(&right[..2]) + &last));
        assert_eq!((last_right, unread.map(|it| it.cause)), (1, Some(Cause::Ragged)), "{last}");
    }
}

#[test]
fn a_grid_of_0s_or_of_stars_is_left_unread_however_many_rows_it_has() {
    let right = text_of(&example_grids(1, Bug::None));
    for (row, count) in iproduct!(["0000000000\n", "**********\n"], 3..=21) {
        let (last_right, unread) = unread(&(right.clone() + &row.repeat(count)));
        assert!(last_right == 1 && unread.is_some(), "{count} of {row}");
    }
}

#[test]
fn a_grid_that_is_cut_off_after_a_row_or_two_is_left_unread() {
    let wrong = example_grids(2, Bug::NoDiagonals);
    let cuts = [("", 1), ("", 2), ("DEBUG grid: ", 2)];
    for ((label, count), gap) in iproduct!(cuts, ["", " "]) {
        let line = |row: &Vec<i32>| format!("{label}{}\n", row.iter().join(gap));
        let text = text_of(&wrong[..2]) + &wrong[2][..count].iter().map(line).join("");
        assert_eq!(unread(&text), (1, at(23, Cause::Ragged)), "{text}");
    }
}

#[test]
fn a_banner_and_a_long_time_are_no_grid() {
    let end = "**********\nDone\n**********\n**********\nIt took 1234567890 ns\n**********\n";
    assert_eq!(unread(&(text_of(&example_grids(3, Bug::None)) + end)), (3, None));
}

#[test]
fn answers_times_and_logs_are_not_taken_for_rows() {
    let end = "1656\n195\nread 0.00123456789\npart 1 0.0123456789\npart 2 0.023456789\n\
               1 2 3\n1 3 4\n2 2 7\n";
    assert_eq!(unread(&(text_of(&example_grids(3, Bug::None)) + end)), (3, None));
}

#[test]
fn a_total_of_five_digits_is_no_row_of_a_small_grid() {
    let print = |grid| format!("Total: 10025\n{}\n\n", FORMS[0].1(grid));
    let text: String = example_grids(197, Bug::None)[193..].iter().map(print).collect();
    assert_eq!(unread(&text), (197, None));
}

#[test]
fn random_bytes_are_never_right() {
    let mut random = app::Random::new(11);
    for _ in 0..6 {
        let bytes = (0..60_000).map(|_| random.pick(0..256) as u8).collect_vec();
        assert!(check(&common::decode(&bytes), &[]).main_run().is_none());
    }
}

#[test]
fn the_grid_that_a_failed_test_expects_is_not_the_solvers() {
    let (right, wrong) = (example_grids(2, Bug::None), example_grids(2, Bug::NoDiagonals));
    let expected = &right[2];
    for report in [
        format!("Traceback:\n    assert step(grid) == {expected:?}\nAssertionError\n"),
        format!("==== FAILURES ====\n    wanted = {expected:?}\n>   assert grid == wanted\n"),
        format!("assertion `left == right` failed\n  left: {:?}\n right: {expected:?}", wrong[2]),
        format!("Expected:\n\n{}", text_of(&right[2..])),
    ] {
        assert!(check(&report, &[]).main_run().is_none(), "{report}");
        let (last_right, unread) = unread(&(text_of(&right[..2]) + &report));
        assert_eq!((last_right, unread.unwrap().cause), (1, Cause::Quoted), "{report}");
        let own = text_of(&wrong);
        for text in [own.clone() + &report, report + "\n--- Captured stdout call ---\n" + &own] {
            assert_eq!(check(&text, &[]).main_run().unwrap().wrong.as_ref().unwrap().step, 2);
        }
    }
}

/// A step that resets each octopus as it flashes, and finds the flashes in an order of its own.
fn step_that_charges(before: &Rows, order: &[(usize, usize)]) -> Rows {
    let mut grid = before.clone();
    grid.iter_mut().flatten().for_each(|energy| *energy += 1);
    while let Some(&(y, x)) = order.iter().find(|&&(y, x)| grid[y][x] > 9) {
        for &(row, column) in order {
            grid[row][column] += i32::from(row.abs_diff(y).max(column.abs_diff(x)) == 1);
        }
        grid[y][x] = 0;
    }
    grid
}

fn names(text: &str, given: &[Grid]) -> (u64, Vec<&'static str>) {
    let wrong = printed::steps(text, given).unwrap().wrong.unwrap();
    (wrong.step, wrong.mistakes.iter().map(|mistake| mistake.name).collect())
}

#[test]
fn charging_after_a_flash_is_named_in_any_order_of_the_flashes() {
    for jump in [3, 7, 37, 99] {
        let order = (0..100).map(|at| at * jump % 100).map(|at| (at / 10, at % 10)).collect_vec();
        let mut grids = example_grids(1, Bug::None);
        grids.push(step_that_charges(&grids[1], &order));
        assert_eq!(names(&text_of(&grids), &[]), (2, vec!["charges_after_flash"]), "{jump}");
    }
}

#[test]
fn a_wrong_first_step_is_found_where_only_one_octopus_flashes() {
    for (level, bug) in iproduct!([1, 4, 7], [Bug::NoDiagonals, Bug::NeverResets]) {
        let mut start = vec![vec![level; 10]; 10];
        start[2][6] = 9;
        let given = [FORMS[0].1(&start).parse().unwrap()];
        assert_eq!(names(&text_of(&grids(&start, 5, bug)[1..]), &given), (1, vec![]));
        let right = printed::steps(&text_of(&grids(&start, 5, Bug::None)[1..]), &given).unwrap();
        assert!(right.last_right == 5 && right.wrong.is_none());
    }
}

#[test]
fn two_flashes_are_too_few_to_name_a_mistake() {
    let mut start = vec![vec![1; 10]; 10];
    start[5][5..7].fill(9);
    assert_eq!(names(&text_of(&grids(&start, 1, Bug::FlashGivesTwo)), &[]), (1, vec![]));
}

#[test]
fn a_grid_that_a_right_step_passes_through_is_doubtful_until_the_solver_goes_on_from_it() {
    let is_doubtful = |count| {
        let small = rows_of("11111\n19991\n19191\n19991\n11111");
        let found = check(&text_of(&grids(&small, count, Bug::NoDiagonals)), &[]);
        found.main_run().unwrap().wrong.as_ref().unwrap().is_doubtful
    };
    assert_eq!([1, 2].map(is_doubtful), [true, false]);
}

#[test]
fn a_solver_that_never_flashes_is_wrong_where_the_first_should() {
    let start = rows_of(day11::EXAMPLE);
    let higher = |gain| start.iter().map(|row| row.iter().map(|it| it + gain).collect()).collect();
    let grids: Vec<Rows> = (0..4).map(higher).collect();
    assert_eq!(unread(&text_of(&grids[..3])), (1, at(23, Cause::Unmatched)));
    assert_eq!(check(&text_of(&grids), &[]).main_run().unwrap().wrong.as_ref().unwrap().step, 2);
}
