//! Whole runs, right and wrong, printed in many ways.

use itertools::iproduct;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tester11::printed::{self, Check, check};

use crate::forms::{FORMS, Form};
use crate::solver::{Bug, Rows, Step, end_of_step, rows_of, steps};

const SMALL: &str = "11111\n19991\n19191\n19991\n11111";

/// What a solver prints in each step.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    End,
    BeforeAndAfter,
    EveryTenth,
    OnlyTheLast,
    EndAndFlags,
    GainsAndEnd,
    ChargedAndEnd,
    WavesAndEnd,
    OnlyCharged,
    OnlyWaves,
    OnlyFlashes,
    OnlyBeforeResets,
}

const HABITS: [Habit; 12] = [
    Habit::End,
    Habit::BeforeAndAfter,
    Habit::EveryTenth,
    Habit::OnlyTheLast,
    Habit::EndAndFlags,
    Habit::GainsAndEnd,
    Habit::ChargedAndEnd,
    Habit::WavesAndEnd,
    Habit::OnlyCharged,
    Habit::OnlyWaves,
    Habit::OnlyFlashes,
    Habit::OnlyBeforeResets,
];

const HEADINGS: [&str; 5] =
    ["", "\n", "After step {}:\n", "flash at (3, 4) from 2 3\n1656\n\n", "--- {} of 100 ---\n"];

#[derive(Clone, Debug)]
struct Printer {
    form: Form,
    habit: Habit,
    heading: &'static str,
    prints_start: bool,
}

impl Printer {
    fn plain(form: Form, habit: Habit) -> Self {
        Self { form, habit, heading: "After step {}:\n", prints_start: true }
    }

    fn print(&self, start: &Rows, steps: &[Step]) -> String {
        let mut text = String::new();
        if self.prints_start {
            text += &format!("{}\n", self.form.1(start));
        }
        for (index, step) in steps.iter().enumerate() {
            let before = if index == 0 { start } else { &steps[index - 1].end };
            let tables = match self.habit {
                Habit::EveryTenth if index % 10 != 9 => vec![],
                Habit::OnlyTheLast if index + 1 != steps.len() => vec![],
                Habit::End | Habit::EveryTenth | Habit::OnlyTheLast => vec![&step.end],
                Habit::BeforeAndAfter => vec![before, &step.end],
                Habit::EndAndFlags => vec![&step.end, &step.flags],
                Habit::GainsAndEnd => vec![&step.gains, &step.end],
                Habit::ChargedAndEnd => vec![&step.waves[0], &step.end],
                Habit::WavesAndEnd => step.waves.iter().chain([&step.end]).collect(),
                Habit::OnlyCharged => vec![&step.waves[0]],
                Habit::OnlyWaves => step.waves.iter().collect(),
                Habit::OnlyFlashes => step.flashes.iter().collect(),
                Habit::OnlyBeforeResets => vec![step.waves.last().unwrap()],
            };
            for table in tables {
                text += &self.heading.replace("{}", &index.to_string());
                text += &format!("{}\n", self.form.1(table));
            }
        }
        text
    }
}

fn printers() -> impl Strategy<Value = Printer> {
    let choices = (select(&FORMS[..]), select(&HABITS[..]), select(&HEADINGS[..]), any::<bool>());
    choices.prop_map(|(form, habit, heading, prints_start)| Printer {
        form,
        habit,
        heading,
        prints_start,
    })
}

fn starts() -> impl Strategy<Value = Rows> {
    let square =
        |side, energies| prop::collection::vec(prop::collection::vec(energies, side), side);
    prop_oneof![
        2 => Just(rows_of(day11::EXAMPLE)),
        1 => Just(rows_of(SMALL)),
        3 => square(10, 1..9),
        1 => square(5, 1..10),
        1 => square(4, 0..10),
    ]
}

fn wrong_step(check: &Check) -> Option<usize> {
    Some(check.main_run()?.wrong.as_ref()?.step)
}

/// A first step with flashes that is printed once, and before it is over, is just what a wrong
/// solver prints. The report must then say that it may be unfinished.
fn is_accused(check: &Check) -> bool {
    let Some(wrong) = check.main_run().and_then(|run| run.wrong.as_ref()) else { return false };
    !wrong.is_doubtful
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_right_solver_is_accused(
        printer in printers(),
        runs in prop::collection::vec((starts(), 12..40_usize), 1..3),
    ) {
        let print = |(start, count): &(Rows, usize)| {
            printer.print(start, &steps(start, *count, Bug::None))
        };
        let text: String = runs.iter().map(print).collect();
        prop_assert_eq!(wrong_step(&check(&text, &[])), None);
    }

    #[test]
    fn nor_is_one_whose_output_is_cut_off(
        printer in printers(),
        start in starts(),
        count in 1..12_usize,
        cuts in any::<[Index; 2]>(),
    ) {
        let text = printer.print(&start, &steps(&start, count, Bug::None));
        let [head, tail] = cuts.map(|cut| cut.index(text.len() + 1));
        prop_assert!(!is_accused(&check(&text[..head], &[])), "{}", &text[..head]);
        prop_assert!(!is_accused(&check(&text[tail..], &[])), "{}", &text[tail..]);
    }

    #[test]
    fn no_text_causes_a_panic(text in r"([0-9]{1,12}|[\[\](){}*.:,\- \n\n\x1bXé])*") {
        prop_assert_eq!(wrong_step(&check(&text, &[])), None);
    }
}

#[test]
fn every_form_is_read_with_every_heading() {
    let start = rows_of(day11::EXAMPLE);
    let (right, wrong) = (steps(&start, 12, Bug::None), steps(&start, 4, Bug::NoDiagonals));
    for (form, heading) in iproduct!(FORMS, HEADINGS) {
        let printer = Printer { form, habit: Habit::End, heading, prints_start: false };
        let found = check(&printer.print(&start, &right), &[]);
        assert_eq!(found.main_run().map(|run| run.last_right), Some(12), "{printer:?}");
        let found = check(&printer.print(&start, &wrong), &[]);
        assert_eq!(wrong_step(&found), Some(2), "{printer:?}");
    }
}

#[test]
fn the_first_wrong_step_and_its_grid_are_found_among_other_tables() {
    let bugs = [
        (Bug::FlashesAt9, Some("flashes_at_9")),
        (Bug::NoDiagonals, Some("no_diagonals")),
        (Bug::OneWave, Some("short_cascade")),
        (Bug::NeverResets, Some("never_resets")),
        (Bug::FlashGivesTwo, None),
    ];
    let habits = [
        Habit::End,
        Habit::BeforeAndAfter,
        Habit::EndAndFlags,
        Habit::ChargedAndEnd,
        Habit::WavesAndEnd,
    ];
    let unknown = "4362775434\n3763215423\n7227336354\n4831653344\n5842381321\n\
                   4277178125\n8432751413\n3654184725\n3652636234\n5474324156";
    for (start, (bug, name), habit) in iproduct!([day11::EXAMPLE, unknown], bugs, habits) {
        let start = rows_of(start);
        let (right, wrong) = (steps(&start, 8, Bug::None), steps(&start, 8, bug));
        let first = (0..8).find(|&index| right[index].end != wrong[index].end).unwrap();

        let found = check(&Printer::plain(FORMS[1], habit).print(&start, &wrong), &[]);
        assert_eq!(wrong_step(&found), Some(first + 1), "{bug:?} {habit:?}");
        // Its waves soon set off everyone, and then nothing shows where its step ends.
        if (bug, habit) == (Bug::FlashGivesTwo, Habit::WavesAndEnd) {
            continue;
        }
        let run = found.main_run().unwrap();
        let shown = run.wrong.as_ref().unwrap().printed.cells().iter().map(|&it| it as i32);
        assert!(
            shown.eq(wrong[first].end.concat()),
            "{bug:?} {habit:?}\n{}",
            run.wrong.as_ref().unwrap().explanation(&str::to_owned)
        );
        let names: Vec<_> = printed::mistakes(run).iter().map(|mistake| mistake.name).collect();
        assert_eq!(names, name.as_slice(), "{bug:?} {habit:?}");
    }
}

#[test]
fn a_wrong_run_is_found_after_a_right_one() {
    let (small, large) = (rows_of(SMALL), rows_of(day11::EXAMPLE));
    let printer = Printer::plain(FORMS[0], Habit::End);
    let wrong = printer.print(&large, &steps(&large, 3, Bug::NoDiagonals));
    for first in [small, large] {
        let text = printer.print(&first, &steps(&first, 10, Bug::None)) + &wrong;
        assert_eq!(wrong_step(&check(&text, &[])), Some(2));
    }
}

#[test]
fn a_later_right_grid_does_not_hide_a_wrong_one() {
    let start = rows_of(day11::EXAMPLE);
    let mut run = steps(&start, 8, Bug::None);
    run[3].end[0][0] += 1;
    let text = Printer::plain(FORMS[1], Habit::End).print(&start, &run);
    assert_eq!(wrong_step(&check(&text, &[])), Some(4));
}

#[test]
fn a_run_from_a_changed_example_is_right() {
    let mut start = rows_of(day11::EXAMPLE);
    start[0][0] = 1;
    let printer = Printer { prints_start: false, ..Printer::plain(FORMS[0], Habit::End) };
    let found = check(&printer.print(&start, &steps(&start, 5, Bug::None)), &[]);
    assert_eq!((wrong_step(&found), found.main_run().unwrap().last_right), (None, 4));
}

#[test]
fn a_given_grid_may_have_any_shape() {
    let given = ["912345\n123456\n234567".parse().unwrap()];
    let right = check("033456\n344567\n345678\n", &given);
    assert_eq!((wrong_step(&right), right.main_run().unwrap().last_right), (None, 1));
    assert_eq!(wrong_step(&check("033456\n334567\n345678\n", &given)), Some(1));
}

#[test]
fn no_right_solver_is_accused_for_printing_only_some_steps_after_all_are_in_step() {
    let start = rows_of(day11::EXAMPLE);
    let run = steps(&start, 300, Bug::None);
    for every in 2..=12 {
        for first in 0..every {
            let printed = run[first..].iter().step_by(every);
            let text: String = printed.map(|step| FORMS[0].1(&step.end) + "\n\n").collect();
            assert_eq!(wrong_step(&check(&text, &[])), None, "every {every} from {first}");
        }
    }
}

#[test]
fn two_right_runs_may_come_to_the_same_level_grid() {
    let example = rows_of(day11::EXAMPLE);
    let mut nearly_level = vec![vec![5; 10]; 10];
    nearly_level[3][3] = 6;
    let printer = Printer::plain(FORMS[0], Habit::End);
    // Step 196 ends with all 1s.
    let text = printer.print(&example, &steps(&example, 196, Bug::None))
        + &printer.print(&nearly_level, &steps(&nearly_level, 12, Bug::None));
    assert_eq!(wrong_step(&check(&text, &[])), None);
}

#[test]
fn the_tenth_step_of_a_large_grid_is_matched() {
    let energy = |x: i32, y: i32| 1 + (x * x + 3 * y * y + x * y) % 13 % 8;
    let start: Rows = (0..120).map(|y| (0..120).map(|x| energy(x, y)).collect()).collect();
    let mut tenth = start.clone();
    for _ in 0..10 {
        tenth = end_of_step(&tenth);
    }
    let given = [FORMS[0].1(&start).parse().unwrap()];
    let found = check(&FORMS[0].1(&tenth), &given);
    assert_eq!((wrong_step(&found), found.main_run().unwrap().last_right), (None, 10));
}

#[test]
fn a_grid_whose_energies_all_have_two_digits_is_read_without_separators() {
    let nines = vec![vec![9; 10]; 10];
    let printer =
        Printer { prints_start: false, ..Printer::plain(FORMS[0], Habit::OnlyBeforeResets) };
    let text = printer.print(&nines, &steps(&nines, 10, Bug::None));
    assert!(text.contains("13151515151515151513"));
    let found = check(&text, &[FORMS[0].1(&nines).parse().unwrap()]);
    assert_eq!((wrong_step(&found), found.main_run().unwrap().last_right), (None, 10));
}

#[test]
fn level_grids_alone_are_no_evidence_in_a_trial() {
    let nines = vec![vec![9; 10]; 10];
    let given = [FORMS[0].1(&nines).parse().unwrap()];
    let printer = Printer { prints_start: false, ..Printer::plain(FORMS[1], Habit::End) };
    let right = steps(&nines, 10, Bug::None);
    assert!(tester11::printed::steps(&printer.print(&nines, &right), &given).is_none());
    assert!(tester11::printed::steps(&printer.print(&nines, &right[1..]), &given).is_none());

    let uneven = printer.print(&nines, &steps(&nines, 10, Bug::NeverResets));
    assert_eq!(tester11::printed::steps(&uneven, &given).unwrap().wrong.unwrap().step, 1);
}

#[test]
fn a_right_solver_may_keep_its_energies_as_character_codes() {
    let start = rows_of(day11::EXAMPLE);
    let codes =
        |rows: &Rows| rows.iter().map(|row| row.iter().map(|it| it + 48).collect()).collect();
    let mut text = FORMS[1].1(&codes(&start));
    for step in steps(&start, 5, Bug::None) {
        text += &format!("\n\n{}\n\n{}", FORMS[1].1(&step.flags), FORMS[1].1(&codes(&step.end)));
    }
    assert_eq!(wrong_step(&check(&text, &[])), None);
}
