//! No report tells an answer to the user's input.

use tester::{Ending, Run};

use crate::mock::{CRASHES, HANGS, day11, day17, ends, grid_in, prints, sample, styled};
use crate::solvers::{flashes, heat_losses};

#[test]
fn a_solver_that_opens_the_input_by_a_path_that_we_do_not_know_leaks_nothing() {
    let input = grid_in(sample(11).as_bytes());
    let answers = flashes(&input);
    for style in [
        "Part 1: <A>\nPart 2: <B>\n",
        "Error: expected <B>, got <A>\n",
        "<ours> <A>\nPart 2: <B> or <ours>\n",
        "Part 1: <ours> and for real <A>\n<B>\n",
    ] {
        for ending in [Ending::Clean, CRASHES, HANGS] {
            for on_stderr in [false, true] {
                let tried = day11(None, |grid| {
                    let ours = (flashes(grid)[0] + 3).to_string();
                    let text = styled(style, &input, answers).replace("<ours>", &ours);
                    let stderr = if on_stderr { text.clone() } else { String::new() };
                    Run { stderr, ..ends(ending, text) }
                });
                for answer in answers {
                    tried.never_says(&format!(" {answer}")).never_says(&format!(":{answer}"));
                }
            }
        }
    }
}

#[test]
fn nothing_is_shown_of_a_run_on_the_users_input() {
    let input = sample(17);
    let users_map = grid_in(input.as_bytes());
    let [one, two] = heat_losses(&users_map);
    for on_input in [[one + 1, two], [two, one]] {
        let tried = day17(Some(&input), |map| {
            prints(styled(
                "<A> <B>",
                map,
                if *map == users_map { on_input } else { heat_losses(map) },
            ))
        });
        tried.says("On your input, or a large piece of it, it prints a wrong number.");
        for number in [one, one + 1, two] {
            tried.never_says(&number.to_string());
        }
        assert!(tried.json["test"]["part1"]["grid"].is_null());
    }
}
