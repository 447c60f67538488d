//! However a solver prints, the right number is judged or none is.

use std::cell::RefCell;

use tester::Run;

use crate::mock::{CRASHES, day11, day17, ends, grid_in, prints, sample, small_day17, styled};
use crate::solvers::{Crucible, Octopuses, ULTRA, flashes, heat_losses, with_part_2};

#[test]
fn day_17s_answer_is_read_from_every_style_and_from_no_other_number() {
    for (style, expected) in [
        ("<A> <B>", "pass, pass"),
        ("1 <A>\n2 <B>", "pass, pass"),
        ("<A>\n<grid><B>\nDone in <C> ms", "pass, pass"),
        ("The example: 102, 94\nYours: \x1b[1m<A>\x1b[0m heat,\nor <B>.0 if ultra", "pass, pass"),
        ("Part 1: 102\nPart 2: 94\nPart 1: <A>\nPart 2: <B>", "pass, pass"),
        ("<A>\n102\n<B>\n94", "pass, pass"),
        (
            "<A>\n<B>\ntest solutions::day17 ... ok\ntest result: 1 passed; 0 failed; 0 ignored",
            "pass, pass",
        ),
        ("Part 1: <A>\nPart 1: <B>", "pass, pass"),
        ("Part 1, part 2: <A> <B>", "pass, pass"),
        ("Part one\n<A>\nPART 2\n<B>", "pass, pass"),
        ("Part 1: visited <C> states\n<A>\n<B>", "unread, pass"),
        ("<C>\x1b[2K\x1b[1G<A>\n<C>\r<B>", "pass, pass"),
        ("Part 1 example: 102\nAnswer: <A>", "pass, unread"),
        ("<A>\nPart 1 time in ms: 0", "pass, unread"),
        ("<A>\nPart 1 time: 0", "pass, unread"),
        ("Part 1: 102\nPart 2: 94\nPart 1: <A>", "pass, unread"),
        ("{ part2: <B> }", "unread, pass"),
        ("<C>\n<A>", "unread, unread"),
        ("<A>\n<C>", "pass, wrong"),
        ("visited <C> states", "unread, unread"),
        ("<C>", "wrong, unread"),
        ("102\n94", "unread, unread"),
        ("Part 1: <B>\nPart 2: <A>", "wrong, wrong"),
        ("Part 1\n<B>\nPart 2\n<A>", "wrong, wrong"),
        ("best so far <A>\nPart 1: <W>", "wrong, unread"),
        ("Part 1: <W>, moves: <C>", "wrong, unread"),
        ("Part 1: <A>\nPart 2: 0", "pass, unread"),
        ("<A>\n-1", "pass, unread"),
        ("Part 1: <A>\nPart 2: None", "pass, unread"),
        ("best so far <A>\nI get <W>", "unread, unread"),
        ("total <A>\nAnswer: <W>", "wrong, unread"),
        ("total <A>\nAnswer: 0", "unread, unread"),
        ("cost <A>\nans1: <W>", "wrong, unread"),
        ("Output: 999999999<A>", "wrong, unread"),
        ("total south: <W>\ntotal east: <A>\n<A>", "pass, unread"),
        ("[part 1] <C> states, heat loss <A>", "pass, unread"),
        ("Day 17, part 1\nheat loss <A>", "pass, unread"),
        ("<W>\n<C>", "unread, unread"),
        ("---<W>---\n= <A>, used <C> rounds", "pass, unread"),
        ("result so far <A>\nPart 1: 0", "unread, unread"),
        ("result so far <A>\nAnswer: 0", "unread, unread"),
        ("Answer: <W> (raw <A>)", "unread, unread"),
        ("heat <A>\n0", "unread, unread"),
        ("Answer 1 <A>", "pass, unread"),
        ("FOUND IT <A>\nNone", "pass, unread"),
        ("<grid><W>", "wrong, unread"),
        ("Least heat loss: <W>", "wrong, unread"),
    ] {
        let tried = small_day17(|map| prints(styled(style, map, heat_losses(map))));
        let verdicts =
            ["part1", "part2"].map(|key| tried.json["test"][key]["verdict"].as_str().unwrap());
        assert_eq!(verdicts.join(", "), expected, "{style:?}\n{}", tried.text);
        assert!(tried.runs <= 80 || expected != "pass, pass", "{style:?}: {} runs", tried.runs);
    }
}

#[test]
fn day_11s_answer_is_read_beside_the_number_of_steps() {
    for (style, expected) in [
        ("1 <A>\n2 <B>", "pass, pass"),
        ("Part 1: 100 steps give <A> flashes\nPart 2: <B>", "pass, pass"),
        ("After 100 steps there were <A> flashes", "pass, unread"),
        ("Part 1 example: 1656\nAnswer: <A>", "pass, unread"),
    ] {
        day11(None, |grid| prints(styled(style, grid, flashes(grid)))).is(expected);
    }
}

#[test]
fn answers_may_be_printed_in_the_order_in_which_they_happen() {
    for (total, all_flash) in [
        ("Flash count on step 100: <A>", "All flashed on step: <B>"),
        ("Step 100: <A> flashes", "Step <B>: all flashed"),
        ("<A>", "<B>"),
    ] {
        let tried = day11(Some(&sample(11)), |grid| {
            let answers = flashes(grid);
            let lines = if answers[1] < 100 { [all_flash, total] } else { [total, all_flash] };
            prints(styled(&lines.join("\n"), grid, answers))
        });
        tried.is("pass, pass");
    }
}

#[test]
fn answers_are_read_from_standard_error_and_with_their_thousands_set_apart() {
    let hot = sample(17).replace(['1', '2', '3'], "8");
    for separator in [",", ".", "_"] {
        let grouped = |number: u64| match number {
            ..1000 => number.to_string(),
            _ => format!("{}{separator}{:03}", number / 1000, number % 1000),
        };
        let on_stderr =
            |map: &_| Run { stderr: heat_losses(map).map(grouped).join("\n"), ..prints("") };
        day17(Some(&hot), on_stderr).is("pass, pass");
        day11(None, |grid| prints(format!("Part 1: {}", grouped(flashes(grid)[0]))))
            .is("pass, unread");
    }
}

#[test]
fn a_line_for_the_example_is_not_read_where_the_answer_is_missing() {
    for self_test in ["102", "Part 1: 102", "Part 1: 8"] {
        let label = self_test.trim_end_matches(|c: char| c.is_ascii_digit());
        let tried = day17(None, |map| {
            if map.width() > 100 {
                return prints(self_test);
            }
            prints(format!("{self_test}\n{label}{}", heat_losses(map)[0]))
        });
        tried.is("failed, unread").says("it prints no number");
    }
}

#[test]
fn a_wrong_number_beside_a_borrowed_solvers_is_not_passed_and_both_are_quoted() {
    for style in ["<own>\n<B>", "Part 2: <own>\nPart 2: <B>", "mine <own>\nreference <B>"] {
        let tried = day17(None, |map| {
            let own = Crucible { longest: 9, ..ULTRA }.heat_loss(map);
            prints(styled(style, map, heat_losses(map)).replace("<own>", &own.to_string()))
        });
        tried.is("unread, unread").says("two answers were found");
        assert_eq!(tried.text.matches("\n  | ").count(), 2, "{}", tried.text);
    }
    day17(None, |map| prints(styled("<B>\n<B>", map, heat_losses(map)))).is("unread, pass");
}

#[test]
fn a_list_of_candidates_is_neither_passed_nor_accused() {
    let tried = day17(None, |map| {
        let from = |starts| Crucible { starts, ..ULTRA }.heat_loss(map);
        prints(format!("{}\n{}", from(&[0]), from(&[1])))
    });
    tried.is("unread, unread");
}

#[test]
fn a_solver_for_part_1_alone_that_takes_a_few_steps_is_judged_on_part_1() {
    let tried = day11(None, |grid| prints(Octopuses::new(grid).total(10).to_string()));
    tried.says("Part 1: wrong").says("Part 2: no answer was found").says("10 steps");

    // After 4 steps the example's total is 96, and a solver that reuses its grid finds step 95.
    let tried = day11(None, |grid| prints(Octopuses::new(grid).total(4).to_string()));
    tried.says("Part 1: wrong").says("Part 2: no answer was found").says("4 steps");
}

#[test]
fn a_failed_assertion_is_not_an_answer_and_is_quoted_in_place_of_its_backtrace() {
    let backtrace = "   0: main\n".repeat(20);
    for message in ["assertion `left == right` failed\n  left: <A>", "AssertionError: <A> != 7"] {
        let style = format!("thread 'day17' panicked\n{message}\n{backtrace}");
        let tried = day17(None, |map| ends(CRASHES, styled(&style, map, heat_losses(map))));
        tried.is("failed, unread").says("ssertion");
    }
}

#[test]
fn a_process_id_that_happens_to_rise_with_the_answer_is_not_one() {
    let seen = RefCell::new(Vec::new());
    let tried = day17(None, |map| {
        let repeats = seen.borrow().iter().filter(|&earlier| earlier == map).count() as u64;
        seen.borrow_mut().push(map.clone());
        let id = 16_000 + 100 * repeats + heat_losses(map)[1];
        Run { stderr: format!("thread {id} panicked"), ..ends(CRASHES, "") }
    });
    tried.is("failed, unread");
}

#[test]
fn a_counter_that_shows_only_on_a_large_map_accuses_nobody() {
    for (counter, expected) in [("at 50000\n", "pass, pass"), ("50000\n", "unread, pass")] {
        let tried = day17(Some(&sample(17)), |map| {
            let [one, two] = heat_losses(map);
            let log = counter.repeat(if map.width() > 100 { 500 } else { 0 });
            prints(format!("{log}{one}\n{log}{two}\n"))
        });
        tried.is(expected);
    }
}

#[test]
fn the_examples_answers_may_come_up_again_and_again_in_a_log() {
    let log = "195\n7\n".repeat(200);
    day11(None, |_| ends(CRASHES, &log)).is("failed, unread");
}

#[test]
fn a_named_number_about_something_else_does_not_accuse_a_solver_that_only_logs_its_answer() {
    let tried = day11(None, |grid| {
        let totals = (1..=100).map(|steps| Octopuses::new(grid).total(steps));
        let log: String = totals.map(|total| format!("So far: {total}\n")).collect();
        prints(log + "Part 1 steps: 100")
    });
    tried.is("unread, unread").says("it prints `Part 1 steps: 100` for every grid");
}

#[test]
fn a_part_that_solves_another_grid_or_the_other_part_is_told_so() {
    let input = sample(17);
    let [for_input, _] = heat_losses(&grid_in(input.as_bytes()));
    let with_style =
        |style: &str| day17(Some(&input), |map| prints(styled(style, map, heat_losses(map))));
    with_style("Part 1: <A>\nPart 2: 94")
        .is("pass, unread")
        .says("it prints `Part 2: 94` for every grid");
    with_style("Part 1: <B>\nPart 2: <A>").says("In part 1 it prints the answer to part 2.");
    let reads_input = with_style(&format!("Part 1: {for_input}\nPart 2: <B>"));
    reads_input.is("unread, pass").says("`Part 1: [hidden]`").never_says(&for_input.to_string());
}

#[test]
fn a_bug_is_named_in_any_style() {
    for style in ["<A>\n<B>", "1 <A>\n2 <B>", "Part 1: <A>, moves: <C>\n<grid>Part 2: <B>"] {
        let stops_early = Crucible { shortest_last: 1, ..ULTRA };
        let tried = day17(None, |map| prints(styled(style, map, with_part_2(map, stops_early))));
        tried.is("pass, wrong stops_too_early");
    }
}
