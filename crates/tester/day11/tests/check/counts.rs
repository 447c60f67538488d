//! What `--test` is told of a solver whose printed steps are right and whose answer is not.

use crate::puzzle11::DAY_11;
use tester::{Part, Puzzle, Reply, Stepwise};

/// What the solver does on the worked example, where the totals after 10 and 100 steps are 204 and
/// 1656, and all flash in step 195.
fn does(part: Part, last_right: u64, reply: Reply) -> Option<String> {
    let case = DAY_11.case(&DAY_11.example()).unwrap();
    DAY_11.explain_count(part, &case, last_right, reply).map(|finding| finding.does)
}

#[test]
fn a_total_of_few_steps_is_called_that() {
    // It prints after each step, or before each, or goes on for part 2.
    for last_right in [10, 9, 195] {
        assert_eq!(does(Part::One, last_right, Reply::Number(204)).unwrap(), "takes only 10 steps");
    }
    // It may have crashed in step 4.
    assert_eq!(does(Part::One, 3, Reply::NoNumber), None);
}

#[test]
fn a_total_is_miscounted_only_if_all_its_steps_are_seen_to_be_right() {
    for last_right in [99, 100, 195] {
        assert!(does(Part::One, last_right, Reply::Number(1500)).unwrap().contains("miscounts"));
    }
    assert_eq!(does(Part::One, 98, Reply::Number(1500)), None);
    // That is the total after 101 steps.
    assert_eq!(does(Part::One, 101, Reply::Number(1705)), None);
}

#[test]
fn part_2_is_blamed_on_its_test_only_if_the_steps_up_to_its_end_are_right() {
    assert!(does(Part::Two, 150, Reply::Number(150)).unwrap().contains("ends part 2 before"));
    assert!(does(Part::Two, 500, Reply::Number(500)).unwrap().contains("goes past"));
    assert_eq!(does(Part::Two, 100, Reply::Number(150)), None);
    assert_eq!(does(Part::Two, 100, Reply::Number(500)), None);
    // It has found the step, and numbered it wrongly.
    for number in [95, 194, 196] {
        assert_eq!(does(Part::Two, 195, Reply::Number(number)), None);
    }
}
