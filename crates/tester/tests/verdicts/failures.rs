//! Solvers that crash, hang, are slow, or print the same whatever the grid.

use std::cell::Cell;
use std::time::Duration;

use common::Grid;
use tester::{Puzzle, Run};

use crate::mock::{
    CRASHES, HANGS, SMALL_REAL_SIDE, day11, day17, ends, prints, sample, small_day17, styled,
};
use crate::solvers::{Crucible, ORDINARY, Octopuses, ULTRA, flashes, heat_losses, with_part_2};

#[test]
fn a_part_that_prints_a_constant_gets_one_line_which_does_not_lead() {
    for constant in ["100", "-1", "Total flashes: 0", "Part 1: None"] {
        let tried = day11(None, |_| prints(constant));
        tried.is("unread, unread").says(&format!("it prints `{constant}` for every grid"));
    }
    let tried =
        day11(None, |grid| prints(styled("Part 1: None\nPart 2: <B>", grid, flashes(grid))));
    tried.is("unread, pass").says("It may not be written yet.").never_says("  - ");
    assert!(tried.text.starts_with("Part 2: right"), "{}", tried.text);
}

#[test]
fn what_was_printed_before_a_hang_or_a_crash_is_judged() {
    for ending in [HANGS, CRASHES] {
        for style in ["<A>\n", "Part 1: <A>\n", "Total flashes after 100 steps: <A>\n"] {
            day11(None, |grid| ends(ending, styled(style, grid, flashes(grid)))).is("pass, failed");
            let ten_steps = |grid: &Grid| [Octopuses::new(grid).total(10), 0];
            let tried = day11(None, |grid| ends(ending, styled(style, grid, ten_steps(grid))));
            tried.says("Part 1: wrong").says("Part 2: failed");
        }
    }
}

#[test]
fn a_solver_that_waits_after_answering_is_judged_by_its_answers() {
    let style = "Part 1: <A>\nPart 2: <B>\n";
    small_day17(|map| ends(HANGS, styled(style, map, heat_losses(map)))).is("pass, pass");
}

#[test]
fn a_crash_shows_the_line_that_says_why_as_text() {
    let backtrace = "   0: 0x55d0c0de - main\n".repeat(30);
    let stderr = "thread 'main' panicked at mine.rs:7:5:\na nine \x1b[2J beside the start\n";
    let tried = small_day17(|map| {
        if map.cells()[1] == 9 {
            return Run { stderr: format!("{stderr}{backtrace}"), ..ends(CRASHES, "") };
        }
        prints(styled("Part 1: <A>\nPart 2: <B>\n", map, heat_losses(map)))
    });
    assert!(tried.text.starts_with("Part 1: failed."), "{}", tried.text);
    tried.says("beside the start");
}

#[test]
fn a_solver_that_always_crashes_is_blamed_for_neither_part() {
    let tried =
        day17(None, |_| Run { stderr: "Error: Path not found".into(), ..ends(CRASHES, "") });
    tried.says("It failed, and no answer to either part was found").says("Path not found");
    tried.never_says("Part 1").never_says("Part 2");
}

#[test]
fn a_crash_on_some_of_the_first_grids_is_shown_and_costs_no_other_verdict() {
    let first_grids = crate::puzzle17::DAY_17.first_grids(13);
    for crashes_on in [&first_grids[..1], &first_grids[1..3], &first_grids[2..]] {
        for (before_crash, verdict) in [("<A>\n", "Part 1: right"), ("", "Part 1: failed")] {
            let tried = day17(None, |map| {
                if !crashes_on.contains(map) {
                    return prints(styled("<A>\n<B>\n", map, heat_losses(map)));
                }
                let stdout = styled(before_crash, map, heat_losses(map));
                Run { stderr: "IndexError: out of range".into(), ..ends(CRASHES, stdout) }
            });
            tried.says(verdict).says("Part 2: failed").says("IndexError");
        }
    }
}

#[test]
fn an_endless_loop_is_reported_in_half_a_minute_as_slow_or_never_ending() {
    for output in ["", "step 1\n"] {
        for tried in [day11(None, |_| ends(HANGS, output)), day17(None, |_| ends(HANGS, output))] {
            tried
                .is("failed, unread")
                .says("It is too slow, or never ends.")
                .never_says("On this grid");
            assert_eq!(tried.text.contains("flush"), output.is_empty());
            assert!(tried.waited <= Duration::from_secs(30), "{:?}", tried.waited);
        }
    }
}

#[test]
fn a_number_that_varies_from_run_to_run_is_said_to_and_gets_no_name() {
    for period in [2, 3] {
        let runs = Cell::new(0);
        let tried = day17(None, |map| {
            runs.set(runs.get() + 1);
            let [one, two] = heat_losses(map);
            let slip = u64::from(runs.get() % period == 0);
            prints(format!("Part 1: {one}\nPart 2: {}", two - slip))
        });
        tried.is("pass, wrong").says("varies from run to run").never_says("too low");
    }
}

#[test]
fn the_point_at_which_a_crash_cuts_a_log_off_is_no_answer() {
    let runs = Cell::new(0);
    let tried = day11(None, |_| {
        runs.set(runs.get() + 1);
        let lines = 100 + runs.get() % 3;
        ends(CRASHES, (0..lines).map(|line| format!("{line}\n")).collect::<String>())
    });
    tried.is("failed, unread").never_says("On this grid");
}

#[test]
fn no_answer_is_read_from_a_backtrace_or_from_the_log_of_a_run_that_broke_off() {
    let backtrace = |grid: &Grid| Run {
        stderr: format!("Error\n  at part1 (mine.js:{}:5)\n  part 1: {0}", 60 + grid.cells()[0]),
        ..ends(CRASHES, "")
    };
    day11(None, backtrace).is("failed, unread");

    let log = |grid: &Grid| "25\n".repeat(3 + usize::from(grid.cells()[0]));
    day11(None, |grid| ends(HANGS, log(grid))).is("failed, unread");

    let tried = day17(None, |map| {
        let costs = (0..20).map(|less| format!("cost {}\n", heat_losses(map)[1] - less - 3));
        Run { stderr: "Error: Path not found".into(), ..ends(CRASHES, costs.collect::<String>()) }
    });
    tried.is("failed, unread").says("| Error: Path not found").never_says("  - ");
}

#[test]
fn a_part_that_is_left_out_on_some_grids_does_not_fail_the_other() {
    let tried = day17(None, |map| {
        let style = if map.width() < 100 { "(7, 7)\n<A>\n<B>" } else { "(7, 7)\n<A>" };
        prints(styled(style, map, heat_losses(map)))
    });
    tried.is("pass, failed");
}

#[test]
fn a_number_that_is_printed_alone_before_step_100_is_part_2s() {
    // It prints part 1 only if it gets to step 100, and gives up on part 2 at step 500.
    let tried = day11(None, |grid| match flashes(grid) {
        [_, two] if two < 100 => prints(two.to_string()),
        [one, two] if two >= 500 => prints(one.to_string()),
        [one, two] => prints(format!("{one}\n{two}")),
    });
    tried.is("failed stops_when_in_step, failed gives_up");
}

#[test]
fn an_answer_that_takes_too_long_is_not_taken_for_giving_up() {
    let tried = day11(None, |grid| match flashes(grid) {
        [one, two] if two < 400 => prints(format!("{one}\nPart 2: {two}")),
        [one, _] => ends(HANGS, format!("{one}\n")),
    });
    tried.is("pass, failed");
}

/// Part 2 takes too long on a map that is wider than `side`.
fn slow_above(side: usize, crucible: Crucible) -> impl Fn(&Grid) -> Run {
    move |map| {
        let [one, two] = with_part_2(map, crucible);
        if map.width() > side {
            ends(HANGS, format!("{one}\n"))
        } else {
            prints(format!("{one}\n{two}\n"))
        }
    }
}

#[test]
fn time_is_held_only_against_the_part_that_takes_it_and_not_on_a_large_grid_of_ours() {
    day17(None, slow_above(0, ULTRA)).is("pass, failed");
    day17(None, slow_above(15, ULTRA)).is("pass, failed");
    let without_input = day17(None, slow_above(40, ULTRA));
    without_input.is("pass, pass");
    assert!(without_input.notes.contains("not held against it"));

    let with_input = day17(Some(&sample(17)), slow_above(40, ULTRA));
    with_input.is("pass, failed").says("too slow").says("47x47").says("includes the heat");
}

#[test]
fn being_slow_is_not_said_to_change_the_answer() {
    let tried = day17(Some(&sample(17)), slow_above(100, ULTRA));
    tried
        .is("pass, failed")
        .says("does not finish your input")
        .never_says("the answer to your input");
}

#[test]
fn being_slow_is_said_beside_another_fault() {
    let stops_early = Crucible { shortest_last: 1, ..ULTRA };
    for input in [None, Some(&*sample(17))] {
        day17(input, slow_above(40, stops_early))
            .is("pass, wrong stops_too_early")
            .says("(stops_too_early).\n")
            .says("it is too slow on some grids, or never ends.\n  Possible causes");
    }
}

#[test]
fn a_solver_with_a_size_built_in_is_told_so_and_judged_at_that_size() {
    for (side, shortest_last, expected) in [
        (13, 4, "failed size_built_in, failed size_built_in"),
        (13, 1, "failed size_built_in, wrong size_built_in stops_too_early"),
        (SMALL_REAL_SIDE, 4, "pass size_built_in, pass size_built_in"),
        (SMALL_REAL_SIDE, 1, "pass size_built_in, wrong stops_too_early size_built_in"),
    ] {
        let tried = small_day17(|map| {
            if map.width() != side {
                return ends(CRASHES, "");
            }
            prints(styled("<A> <B>", map, with_part_2(map, Crucible { shortest_last, ..ULTRA })))
        });
        tried.is(expected);
    }
}

#[test]
fn a_solver_that_only_comes_near_at_a_real_size_is_not_taken_to_have_that_size_built_in() {
    let tried = small_day17(|map| {
        let numbers = heat_losses(map)
            .map(|heat| if map.width() == SMALL_REAL_SIDE { heat + 3 } else { 2 * heat });
        prints(styled("Part 1: <A>\nPart 2: <B>", map, numbers))
    });
    tried.never_says("size_built_in");

    for (too_much, has_size_built_in) in [(9, true), (10, false)] {
        let tried = small_day17(|map| {
            if map.width() != SMALL_REAL_SIDE {
                return ends(CRASHES, "");
            }
            prints(format!("Part 1: {}", ORDINARY.heat_loss(map) + too_much))
        });
        assert_eq!(tried.text.contains("size_built_in"), has_size_built_in, "{}", tried.text);
    }
}
