//! Whole trials of solvers that are closures, so no process runs.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::Result;
use app::SavedInput;
use itertools::Itertools;
use tester::{Ending, Part, Report, Run, Solver, Wait, judge};

use day17::Direction::{Down, Right};
use day17::Grid;
use day17::mistakes::Day17;
use day17::mistakes::model::Rules;

struct Mock<F>(F, usize);

impl<F: Fn(&[u8]) -> Run> Solver for Mock<F> {
    fn run(&mut self, file: &[u8], _: Wait) -> Result<Run> {
        self.1 += 1;
        Ok(self.0(file))
    }

    fn runs(&self) -> usize {
        self.1
    }

    fn note(&self, _: &str) {}
}

fn prints(stdout: String) -> Run {
    Run {
        ending: Ending::Clean,
        took: Duration::ZERO,
        stdout,
        stderr: String::new(),
        has_read_grid: false,
    }
}

fn ends(ending: Ending, stdout: String) -> Run {
    Run { ending, ..prints(stdout) }
}

fn map_in(file: &[u8]) -> Grid {
    str::from_utf8(file).unwrap().trim_start_matches('\u{feff}').parse().unwrap()
}

fn answers(file: &[u8]) -> [u64; 2] {
    Part::BOTH.map(|part| Rules::right(part).solve(&map_in(file)).unwrap())
}

/// The same with a mistake in part 2.
fn answers_with(file: &[u8], mistake: impl Fn(&mut Rules)) -> [u64; 2] {
    let mut rules = Rules::right(Part::Two);
    mistake(&mut rules);
    [answers(file)[0], rules.solve(&map_in(file)).unwrap()]
}

fn sample() -> String {
    std::fs::read_to_string("../../inputs/day17/sample.txt").unwrap()
}

fn trial(input: Option<&str>, solver: impl Fn(&[u8]) -> Run) -> Report {
    let input = input.map(|text| SavedInput { grid: map_in(text.as_bytes()), bytes: text.into() });
    let limit = Duration::from_secs(10);
    judge(&Day17, &mut Mock(solver, 0), limit, input.as_ref(), &Part::BOTH).unwrap()
}

/// Such as "pass, wrong reverses".
fn verdicts(report: &Report) -> String {
    let parts = report.parts.iter().map(|part| {
        let names = part.faults.iter().filter_map(|fault| fault.finding.name());
        [part.verdict.name()].into_iter().chain(names).join(" ")
    });
    parts.collect_vec().join(", ")
}

/// In a style, `A` and `B` are the answers, `W` is always wrong, and `C` is some counter.
fn styled(style: &str, file: &[u8], [one, two]: [u64; 2]) -> Run {
    let map = map_in(file);
    let counter = map.cells().iter().map(|&heat| 3 * u64::from(heat)).sum::<u64>() + 1000;
    let values = [('A', one), ('B', two), ('W', 2 * one), ('C', counter)];
    let text = values.iter().fold(style.to_owned(), |text, (name, value)| {
        text.replace(&format!("<{name}>"), &value.to_string())
    });
    prints(text.replace("<map>", &map.to_string()))
}

#[test]
fn the_answer_is_read_from_every_style_and_from_no_other_number() {
    for (style, expected) in [
        ("<A> <B>", "pass, pass"),
        ("<A>\n<map><B>\nDone in <C> ms", "pass, pass"),
        ("The example: 102, 94\nYours: \x1b[1m<A>\x1b[0m heat,\nor <B>.0 if ultra", "pass, pass"),
        ("Part 1: 102\nPart 2: 94\nPart 1: <A>\nPart 2: <B>", "pass, pass"),
        ("Part 1: <A>\nPart 1: <B>", "pass, pass"),
        ("Part 1, part 2: <A> <B>", "pass, pass"),
        ("Part one\n<A>\nPART 2\n<B>", "pass, pass"),
        ("Part 1: visited <C> states\n<A>\n<B>", "pass, pass"),
        ("<C>\x1b[2K\x1b[1G<A>\n<C>\r<B>", "pass, pass"),
        ("{ part2: <B> }", "unread, pass"),
        ("<A>", "pass, unread"),
        ("<C>\n<A>", "pass, unread"),
        ("<A>\n<C>", "pass, unread"),
        ("visited <C> states", "unread, unread"),
        ("<C>", "unread, unread"),
        ("102\n94", "unread, unread"),
        ("Part 1: <B>\nPart 2: <A>", "wrong, wrong"),
        ("Part 1\n<B>\nPart 2\n<A>", "wrong, wrong"),
        ("best so far <A>\nPart 1: <W>", "wrong, unread"),
        ("best so far <A>\nPart 1: 0", "wrong, unread"),
        ("Part 1: <W>, moves: <C>", "wrong, unread"),
        ("Part 1: <A>\nPart 2: 0", "pass, wrong"),
        ("Part 1: <A>\nPart 2: None", "pass, failed"),
        ("<map><W>", "wrong, unread"),
        ("Least heat loss: <W>", "wrong, unread"),
    ] {
        let report = trial(None, |file| styled(style, file, answers(file)));
        assert_eq!(verdicts(&report), expected, "{style:?}");
        assert!(report.runs <= 80 || !report.passed(), "{style:?} takes {} runs", report.runs);
    }
}

#[test]
fn answers_are_read_from_standard_error_and_with_their_thousands_set_apart() {
    for separator in [",", "_", " "] {
        let grouped = |n: u64| match n {
            ..1000 => n.to_string(),
            _ => format!("{}{separator}{:03}", n / 1000, n % 1000),
        };
        let hot = sample().replace(['1', '2', '3'], "8");
        let report = trial(Some(&hot), |file| Run {
            stderr: answers(file).map(grouped).join("\n"),
            ..prints(String::new())
        });
        assert_eq!(verdicts(&report), "pass, pass");
    }
}

#[test]
fn a_failed_assertion_is_not_an_answer_and_is_quoted_in_place_of_its_backtrace() {
    let backtrace = "   0: main\n".repeat(20);
    for message in ["assertion `left == right` failed\n  left: <A>", "AssertionError: <A> != 7"] {
        let style = format!("thread 'day17' panicked\n{message}\n{backtrace}");
        let crash = |file: &[u8]| styled(&style, file, answers(file)).stdout;
        let report = trial(None, |file| ends(Ending::Crashed(Some(101)), crash(file)));
        assert_eq!(verdicts(&report), "failed, failed");
        assert!(report.first_run.unwrap().1.output_lines()[1].contains("ssertion"));
    }
}

#[test]
fn a_process_id_that_happens_to_rise_with_the_answer_is_not_one() {
    let seen = RefCell::new(Vec::new());
    let report = trial(None, |file| {
        let repeats = seen.borrow().iter().filter(|&it| *it == map_in(file)).count() as u64;
        seen.borrow_mut().push(map_in(file));
        let stderr = format!("thread {} panicked", 16_000 + 100 * repeats + answers(file)[1]);
        Run { stderr, ..ends(Ending::Crashed(Some(101)), String::new()) }
    });
    assert_eq!(verdicts(&report), "failed, failed");
}

#[test]
fn a_long_log_or_a_late_counter_hides_no_answer() {
    let report = trial(Some(&sample()), |file| {
        let [one, two] = answers(file);
        let log =
            if map_in(file).width() > 100 { "50000\n".repeat(200_000) } else { String::new() };
        prints(format!("{log}{one}\n{log}{two}\n{log}"))
    });
    assert_eq!(verdicts(&report), "pass, pass");
}

#[test]
fn a_part_that_is_left_out_on_some_grids_does_not_fail_the_other() {
    let report = trial(None, |file| {
        let style = if map_in(file).width() < 100 { "(7, 7)\n<A>\n<B>" } else { "(7, 7)\n<A>" };
        styled(style, file, answers(file))
    });
    assert_eq!(verdicts(&report), "pass, failed");
}

#[test]
fn a_list_of_candidates_is_neither_passed_nor_accused() {
    let report = trial(None, |file| {
        let from = |start| answers_with(file, |rules| rules.starts = vec![(start, 1)])[1];
        prints(format!("{}\n{}", from(Right), from(Down)))
    });
    assert_eq!(report.parts[1].verdict.name(), "unread");
}

#[test]
fn two_bugs_are_named_in_any_style_in_fewer_runs_than_a_pass_takes() {
    for style in ["<A>\n<B>", "Part 1: <A>, moves: <C>\n<map>Part 2: <B>"] {
        let report = trial(None, |file| {
            styled(style, file, answers_with(file, |r| (r.min_stop, r.counts_start) = (0, true)))
        });
        assert_eq!(verdicts(&report), "pass, wrong heat_miscounted stops_too_early");
        assert!(report.runs < 70, "{} runs", report.runs);
    }
}

#[test]
fn the_fault_that_changes_the_users_answer_comes_first() {
    let report = trial(Some(&sample()), |file| {
        let numbers = answers_with(file, |r| (r.max_run, r.min_stop) = (11, 5));
        styled("<A> <B>", file, numbers)
    });
    let faults = report.parts[1].faults.iter();
    let effects = faults.map(|it| format!("{} {:?}", it.finding.name().unwrap(), it.effect));
    assert_eq!(
        effects.collect_vec(),
        ["run_limit_off_by_one Changes", "last_run_off_by_one Keeps"]
    );
}

#[test]
fn a_solver_with_a_size_built_in_is_told_so_and_judged_at_that_size() {
    for (side, min_stop, expected) in [
        (13, 4, "failed size_built_in, failed size_built_in"),
        (13, 0, "failed size_built_in, wrong size_built_in stops_too_early"),
        (141, 4, "pass size_built_in, pass size_built_in"),
        (141, 0, "pass size_built_in, wrong stops_too_early size_built_in"),
    ] {
        let report = trial(None, |file| match map_in(file).width() == side {
            true => styled("<A> <B>", file, answers_with(file, |r| r.min_stop = min_stop)),
            false => ends(Ending::Crashed(Some(1)), String::new()),
        });
        assert_eq!(verdicts(&report), expected);
    }
}

#[test]
fn time_is_held_only_against_the_part_that_takes_it_and_not_on_a_large_grid_of_ours() {
    let out_of_time = Ending::TimedOut(Duration::from_secs(10));
    let slow_above = |side| {
        move |file: &[u8]| match (map_in(file).width() > side, answers(file)) {
            (true, [one, _]) => ends(out_of_time, format!("{one}\n")),
            (false, [one, two]) => prints(format!("{one}\n{two}\n")),
        }
    };
    assert_eq!(verdicts(&trial(None, slow_above(0))), "pass, failed");
    assert_eq!(verdicts(&trial(None, slow_above(15))), "pass, failed");
    assert_eq!(verdicts(&trial(None, slow_above(40))), "pass, pass");

    let report = trial(Some(&sample()), slow_above(40));
    assert_eq!(verdicts(&report), "pass, failed");
    let finding = &report.parts[1].faults[0].finding;
    assert_eq!((&*finding.does, finding.grid.width()), ("is too slow, or never ends", 47));
}

#[test]
fn a_fault_that_shows_only_at_a_real_size_is_found_with_or_without_an_input() {
    let overflows = |file: &[u8]| styled("<A> <B>", file, answers(file).map(|it| it % 512));
    assert_eq!(verdicts(&trial(None, overflows)), "wrong, wrong");

    let report = trial(Some(&sample()), overflows);
    assert_eq!(verdicts(&report), "wrong, wrong");
    let fault = &report.parts[0].faults[0];
    assert!(fault.grid().is_none() && fault.expected.is_none() && fault.lines.is_empty());
}

#[test]
fn a_file_that_trips_the_solver_is_told_from_its_grid() {
    let check = |saved: &str, trips: fn(&[u8]) -> bool, cause| {
        let numbers = |file: &[u8]| if trips(file) { [0, 0] } else { answers(file) };
        let report = trial(Some(saved), |file| styled("<A> <B>", file, numbers(file)));
        assert_eq!(verdicts(&report), "wrong misreads_file, wrong misreads_file");
        assert!(report.parts[0].faults[0].finding.does.ends_with(cause));
    };
    let from_windows = format!("\u{feff}{}", sample().replace('\n', "\r\n"));
    check(&from_windows, |file| file[0] > 127, "starts with a byte order mark");
    check(&from_windows, |file| file.contains(&b'\r'), "has CRLF line ends");
    check(&sample(), |file| file.ends_with(b"\n"), "ends in a newline");
    check(sample().trim(), |file| !file.ends_with(b"\n"), "has no final newline");
}
