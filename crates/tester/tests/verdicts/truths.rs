//! Solvers of which it is easy to say something false.

use std::cell::Cell;

use common::Grid;
use itertools::Itertools;
use tester::{Ending, Part, Run};

use crate::mock::{Tried, day11, day17, ends, grid_in, prints, sample, trial_of_parts};
use crate::puzzle11::DAY_11;
use crate::puzzle17::DAY_17;
use crate::solvers::{Crucible, ORDINARY, Octopuses, ULTRA, flashes, heat_losses, least_heat};

fn one_part_of_day_11(part: Part, solve: impl Fn(&Grid) -> Run) -> Tried {
    trial_of_parts(&DAY_11, &[part], None, &|file| solve(&grid_in(file)))
}

/// The total after each of the first 100 steps.
fn totals(grid: &Grid) -> Vec<u64> {
    let mut octopuses = Octopuses::new(grid);
    let add_step = |total: &mut u64, _| {
        *total += octopuses.step();
        Some(*total)
    };
    (0..100).scan(0, add_step).collect()
}

#[test]
fn a_final_answer_is_not_passed_over_for_the_right_number_in_a_log() {
    let tried = one_part_of_day_11(Part::One, |grid| {
        let totals = totals(grid);
        let log =
            totals.iter().zip(1..).map(|(total, step)| format!("after step {step} : {total}"));
        prints(format!("{}\nAnswer: {}", log.format("\n"), totals.iter().sum::<u64>()))
    });
    assert_eq!(tried.json["test"]["part1"]["verdict"], "wrong");
    tried.says("we read: Answer: ");
}

#[test]
fn a_pass_quotes_its_line_too() {
    let tried = day17(None, |map| prints(format!("Least heat loss: {}", ORDINARY.heat_loss(map))));
    tried.is("pass, unread").says("we read: Least heat loss: 24");
    assert!(!tried.text.contains("unread"), "{}", tried.text);
}

#[test]
fn an_index_before_the_right_answer_is_quoted_and_not_blamed() {
    let tried = one_part_of_day_11(Part::Two, |grid| {
        let [_, step] = flashes(grid);
        prints(format!("Part 2: synced at index {}\nAnswer: {step}", step - 1))
    });
    tried.is("unread").says("| Part 2: synced at index 0\n  | Answer: 1");
}

#[test]
fn no_part_2_is_made_of_a_log() {
    let tried = day11(None, |grid| {
        let log = totals(grid).into_iter().zip(1..).map(|(total, step)| format!("{step}: {total}"));
        prints(format!("{}\npart 1: {}", log.format("\n"), flashes(grid)[0]))
    });
    tried.is("pass, unread").says("Part 2: no answer was found.");

    let tried = day17(None, |map| {
        let log = format!("took {{\n  heat: {},\n}}\n", ULTRA.heat_loss(map)).repeat(20);
        prints(format!("{log}Result part 1 {}", ORDINARY.heat_loss(map)))
    });
    tried.is("pass, unread");
}

#[test]
fn the_end_of_a_log_is_an_answer_only_if_it_is_right() {
    let log = |cost: u64| format!("at 12,12 with {cost}\n").repeat(20);
    day17(None, |map| prints(log(ORDINARY.heat_loss(map)))).is("pass, unread");
    day17(None, |map| prints(log(ORDINARY.heat_loss(map)) + "Answer: 0")).is("unread, unread");
    let tried = day17(None, |map| prints(log(ULTRA.heat_loss(map) - 3)));
    tried.is("unread, unread").says("Next: Have it print its answer as `Part 1: N`");
}

#[test]
fn the_least_of_two_results_on_the_last_line_is_the_answer() {
    let tried = day17(None, |map| {
        let from = |starts| Crucible { starts, longest: 4, ..ORDINARY }.heat_loss(map);
        let (south, east) = (from(&[1]), from(&[0]));
        prints(format!("total going south: {south}\ntotal going east: {east}\n{}", south.min(east)))
    });
    tried.is("wrong run_limit_off_by_one, unread");
}

#[test]
fn a_number_that_varies_is_wrong_even_if_it_never_follows_our_grids() {
    let runs = Cell::new(0);
    let tried = day17(None, |_| {
        runs.set(runs.get() + 1);
        prints(format!("arrived with 7\nans1: {}", 900 + runs.get()))
    });
    tried.is("wrong, unread").says("varies from run to run").says("we read: ans1: [hidden]");
    tried.never_says("On this grid");
}

#[test]
fn the_few_lines_before_a_crash_are_no_answers() {
    let tried = day11(None, |grid| {
        let steps = 1..=1 + grid.cells()[0] % 2;
        let log =
            steps.map(|step| format!("After step {step}:\n{}\n", 2_222_222_220 + u64::from(step)));
        Run {
            stderr: "IndexError".into(),
            ..ends(Ending::Crashed(Some(1)), log.format("").to_string() + "at 7")
        }
    });
    tried.is("failed, unread").says("| IndexError");
}

#[test]
fn an_answer_that_is_printed_again_and_again_is_quoted() {
    let tried = one_part_of_day_11(Part::Two, |grid| {
        let steps = (flashes(grid)[1]..300).step_by(10);
        prints(steps.map(|step| format!("Part 2: {step}")).join("\n"))
    });
    tried.is("unread").says("| Part 2: 1\n  | Part 2: 11").says("print one answer");
}

#[test]
fn a_line_that_changes_its_shape_is_blamed_neither_on_the_size_nor_on_the_search() {
    let tried = day17(None, |map| match ORDINARY.heat_loss(map) {
        heat @ ..30 => prints(format!("Reached the end! {{ heat: {heat} }}")),
        heat => prints(format!("Reached the end! {{\n  heat: {heat}\n}}")),
    });
    tried.is("unread, unread").says("`Part 1: N`").never_says("size_built_in");
}

#[test]
fn a_loop_that_stands_still_is_not_blamed_on_the_cascade() {
    let tried = day11(None, |_| ends(Ending::Flooded, "step 1\n".repeat(100)));
    tried.is("failed, unread").says("one line over and over").says("| step 1").never_says("flash");
}

#[test]
fn a_solver_that_makes_the_longest_run_is_not_told_to_raise_its_limit() {
    // Its test for a run of three looks at the three moves before the latest.
    let skips_a_move = |moves: &[usize], next: usize, _: usize, _: usize| {
        let Some((_, earlier)) = moves.split_last() else { return true };
        !earlier.ends_with(&[next; 3])
    };
    let tried =
        day17(None, |map| prints(format!("Part 1: {}", least_heat(map, 4, 1, skips_a_move))));
    tried.says("Part 1: wrong").never_says("raise the longest");

    let near_diagonal = |moves: &[usize], next: usize, row: usize, column: usize| {
        let run = moves.iter().rev().take_while(|&way| Some(way) == moves.last()).count();
        let may_go = if moves.last() == Some(&next) { run < 10 } else { run == 0 || run >= 4 };
        may_go && row.abs_diff(column) <= 5
    };
    let tried = trial_of_parts(&DAY_17, &[Part::Two], None, &|file| {
        prints(least_heat(&grid_in(file), 10, 4, near_diagonal).to_string())
    });
    tried.says("Part 2: wrong").never_says("raise the").never_says("lower the");
}

#[test]
fn progress_that_looks_like_an_answer_on_a_large_map_hides_no_fault() {
    for (extra_heat, verdicts) in [(1, "Part 1: wrong"), (0, "two answers were found")] {
        let tried = trial_of_parts(&DAY_17, &[Part::One], Some(&sample(17)), &|file| {
            let map = grid_in(file);
            let progress = if map.width() > 45 { "5000\n10000\n" } else { "" };
            prints(format!("{progress}{}\nsaw 7 states", heat_losses(&map)[0] + extra_heat))
        });
        tried.says(verdicts);
    }
}

#[test]
fn such_progress_in_part_1s_turn_hides_no_fault_of_part_2() {
    let tried = day17(Some(&sample(17)), |map| {
        let [one, two] = heat_losses(map);
        let progress = if map.width() > 45 { "5000\n10000\n" } else { "" };
        prints(format!("Part 1: {one}\n{progress}{}\nsaw 7 states", two + 1))
    });
    tried.says("Part 1: right").says("Part 2: wrong");
}

#[test]
fn a_line_ending_that_gives_nan_is_named_even_beside_another_bug() {
    let saved = sample(17).replace('\n', "\r\n");
    let tried = trial_of_parts(&DAY_17, &[Part::One], Some(&saved), &|file| {
        if file.contains(&b'\r') {
            return prints("FOUND IT NaN");
        }
        let map = grid_in(file);
        prints(format!("FOUND IT {}", ORDINARY.heat_loss(&map) + u64::from(map.width() > 100)))
    });
    tried.says("has CRLF line ends").says("| FOUND IT NaN").never_says("varies");
}

#[test]
fn a_flash_only_above_10_is_no_miscount_of_the_steps() {
    let tried = one_part_of_day_11(Part::Two, |grid| {
        let mut octopuses = Octopuses::new(grid);
        octopuses.flashes_at = 11;
        prints((1..1500).find(|_| octopuses.step() == 100).unwrap_or(0).to_string())
    });
    tried.is("wrong").says("`> 10`").never_says("one step too many");
}
