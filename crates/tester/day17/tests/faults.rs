//! Each kind of fault gets its true name or none, and one cause gives one finding.
//!
//! The solver here shares no code with the day's model, so the probes cannot just fit that.

mod puzzle;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use day17::Grid;
use puzzle::DAY_17;
use tester::{Finding, Part, Puzzle, Reply, Symptom};

/// Right, down, left and up, as steps in the row and the column.
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    row: i64,
    column: i64,
    direction: usize,
    run: i64,
    heat: i64,
}

/// A solver that goes block by block. Each field is a line that a user might get wrong.
#[derive(Clone, Copy)]
struct Solver {
    /// What is added to the shortest run allowed, and to the longest.
    limit_errors: (i64, i64),
    /// The directions of the start states, and their run length.
    starts: (&'static [usize], i64),
    run_after_turn: i64,
    may_turn: fn(usize, usize) -> bool,
    /// These two take the map's side.
    is_on_map: fn(State, i64) -> bool,
    is_goal: fn(State, i64) -> bool,
    checks_last_run: bool,
    /// The heat of a move from one state to the next.
    heat: fn(&Grid, State, State) -> i64,
    /// It takes the number of states that were pushed before. The least goes first.
    priority: fn(State, i64) -> [i64; 5],
    key: fn(State) -> [i64; 4],
}

const RIGHT: Solver = Solver {
    limit_errors: (0, 0),
    starts: (&[0, 1], 0),
    run_after_turn: 1,
    may_turn: |from, to| to != (from + 2) % 4,
    is_on_map: |at, side| (0..side).contains(&at.row) && (0..side).contains(&at.column),
    is_goal: |at, side| at.row == side - 1 && at.column == side - 1,
    checks_last_run: true,
    heat: |map, _, to| digit(map, to.row, to.column),
    priority: |at, _| [at.heat, 0, 0, 0, 0],
    key: |at| [at.row, at.column, at.direction as i64, at.run],
};

/// A negative index counts from the end, as in Python.
fn digit(map: &Grid, row: i64, column: i64) -> i64 {
    let side = map.width() as i64;
    map.cells()[(row.rem_euclid(side) * side + column.rem_euclid(side)) as usize].into()
}

impl Solver {
    fn solve(&self, map: &Grid, part: Part) -> Reply {
        let side = map.width() as i64;
        let (min, max) = [(1, 3), (4, 10)][part];
        let (min, max) = (min + self.limit_errors.0, max + self.limit_errors.1);
        let (mut queue, mut visited, mut pushes) = (BinaryHeap::new(), HashSet::new(), 0);
        for &direction in self.starts.0 {
            let start = State { row: 0, column: 0, direction, run: self.starts.1, heat: 0 };
            queue.push(Reverse(([i64::MIN; 5], start)));
        }
        while let Some(Reverse((_, at))) = queue.pop() {
            if (self.is_goal)(at, side) && (at.run >= min || !self.checks_last_run) {
                return Reply::Number(at.heat.into());
            }
            if !visited.insert((self.key)(at)) {
                continue;
            }
            for (direction, (down, across)) in STEPS.into_iter().enumerate() {
                let turns = direction != at.direction;
                let run = if turns { self.run_after_turn } else { at.run + 1 };
                if run > max || turns && (at.run < min || !(self.may_turn)(at.direction, direction))
                {
                    continue;
                }
                let (row, column) = (at.row + down, at.column + across);
                let mut next = State { row, column, direction, run, heat: at.heat };
                if (self.is_on_map)(next, side) {
                    next.heat += (self.heat)(map, at, next);
                    pushes += 1;
                    queue.push(Reverse(((self.priority)(next, pushes), next)));
                }
            }
        }
        Reply::NoNumber
    }

    fn findings(&self, part: Part, only_side: Option<usize>) -> Vec<Finding> {
        let mut replies = HashMap::new();
        DAY_17.probe(part, only_side, &mut |map| {
            *replies.entry(map.clone()).or_insert_with(|| self.solve(map, part))
        })
    }

    /// The part's only finding. The solver must really be wrong on its map.
    #[track_caller]
    fn finding(&self, part: Part) -> Finding {
        let mut findings = self.findings(part, None);
        let deeds: Vec<_> = findings.iter().map(|finding| &finding.does).collect();
        assert_eq!(deeds.len(), 1, "part {part}: {deeds:?}");
        let finding = findings.remove(0);
        assert_ne!(self.solve(&finding.grid, part), RIGHT.solve(&finding.grid, part));
        assert!(!finding.causes.is_empty(), "it {} has no causes", finding.does);
        finding
    }

    #[track_caller]
    fn is_told(&self, name: &str, does: &str) {
        for part in Part::BOTH {
            let finding = self.finding(part);
            assert_eq!(finding.name(), Some(name), "part {part}: it {}", finding.does);
            assert!(finding.does.contains(does), "part {part}: it {}", finding.does);
        }
    }

    /// It may get one finding or none, but no name other than this.
    #[track_caller]
    fn is_told_at_most(&self, name: &str) {
        for part in Part::BOTH {
            for finding in self.findings(part, None) {
                let is_true = finding.name().is_none_or(|found| found == name);
                assert!(is_true, "part {part}: it {}", finding.does);
            }
        }
    }
}

#[test]
fn a_right_solver_has_no_finding_and_is_asked_about_few_maps() {
    for only_side in [None, Some(13)] {
        let mut maps = HashSet::new();
        for part in Part::BOTH {
            let findings = DAY_17.probe(part, only_side, &mut |map| {
                maps.insert(map.clone());
                RIGHT.solve(map, part)
            });
            assert!(findings.is_empty());
        }
        // A whole trial is to take about 80 runs, and the tester needs a dozen of its own.
        assert!(maps.len() <= 68, "{} maps", maps.len());
        // A slow solver must get through them too.
        assert!(maps.iter().all(|map| map.width() <= DAY_17.real_side() / 4));
    }
}

#[test]
fn a_wrong_heat_for_each_block_is_the_only_finding() {
    let codes = Solver { heat: |map, _, to| digit(map, to.row, to.column) + 48, ..RIGHT };
    codes.is_told("heat_miscounted", "48 too much for each block");
    let plus_1 = Solver { heat: |map, _, to| digit(map, to.row, to.column) + 1, ..RIGHT };
    plus_1.is_told("heat_miscounted", "1 too much for each block");
}

#[test]
fn counting_the_first_block_is_named() {
    let heat = |map: &Grid, from: State, to: State| {
        digit(map, to.row, to.column) + if from.heat == 0 { digit(map, 0, 0) } else { 0 }
    };
    assert_eq!(Solver { heat, ..RIGHT }.finding(Part::One).name(), Some("heat_miscounted"));
}

#[test]
fn a_search_that_never_goes_up_or_that_may_turn_back_is_named() {
    let never_up = Solver { may_turn: |from, to| (RIGHT.may_turn)(from, to) && to != 3, ..RIGHT };
    assert_eq!(never_up.finding(Part::One).name(), Some("never_goes_back"));
    let turns_back = Solver { may_turn: |_, _| true, ..RIGHT };
    assert_eq!(turns_back.finding(Part::Two).name(), Some("reverses"));
}

#[test]
fn heat_from_the_wrong_blocks_is_named() {
    let of_old = Solver { heat: |map, from, _| digit(map, from.row, from.column), ..RIGHT };
    of_old.is_told("heat_miscounted", "the block that it leaves");
    let mixed_up = Solver { heat: |map, from, to| digit(map, from.row, to.column), ..RIGHT };
    assert_eq!(mixed_up.finding(Part::One).name(), Some("heat_miscounted"));
    mixed_up.is_told_at_most("heat_miscounted");

    let heat = |map: &Grid, _, to: State| digit(map, to.row, to.column) * i64::from(to.run >= 4);
    assert!(Solver { heat, ..RIGHT }.finding(Part::Two).does.contains("a run passes over"));
}

#[test]
fn heat_that_grows_with_the_run_is_not_taken_for_a_run_limit() {
    let heat = |map: &Grid, _, to: State| digit(map, to.row, to.column) * to.run;
    Solver { heat, ..RIGHT }.is_told_at_most("heat_miscounted");
}

#[test]
fn a_wrong_goal_is_the_only_finding() {
    let is_goal = |at: State, side| at.row == side - 1 && at.column == side - 2;
    Solver { is_goal, ..RIGHT }.is_told("wrong_goal", "one column to the left");
    let is_goal = |at: State, side| at.row == side - 1 || at.column == side - 1;
    Solver { is_goal, ..RIGHT }.is_told("wrong_goal", "the bottom row or the right column");

    let drops_last_row = Solver {
        is_on_map: |at, side| (0..side - 1).contains(&at.row) && (0..side).contains(&at.column),
        is_goal: |at, side| at.row == side - 2 && at.column == side - 1,
        ..RIGHT
    };
    drops_last_row.is_told("wrong_goal", "one row above");
}

#[test]
fn a_missed_edge_is_not_taken_for_starting_one_way() {
    let is_on_map = |at: State, side| (1..side).contains(&at.row) && (0..side).contains(&at.column);
    Solver { is_on_map, ..RIGHT }.is_told("misses_edge", "top row");
    let is_on_map = |at: State, side| (0..side).contains(&at.row) && (1..side).contains(&at.column);
    Solver { is_on_map, ..RIGHT }.is_told("misses_edge", "left column");
    Solver { starts: (&[1], 0), ..RIGHT }.is_told("starts_one_way", "a move down");
}

#[test]
fn a_negative_index_and_joined_edges_both_wrap_around() {
    let is_on_map =
        |at: State, side: i64| (-side..side).contains(&at.row) && (0..side).contains(&at.column);
    Solver { is_on_map, ..RIGHT }.is_told("wraps_around", "far side");

    let on_both_axes = Solver {
        is_on_map: |at, side| (-side..side).contains(&at.row) && (-side..side).contains(&at.column),
        ..RIGHT
    };
    on_both_axes.is_told("wraps_around", "far side");
    let is_goal = |at: State, side: i64| (at.row + 1) % side == 0 && (at.column + 1) % side == 0;
    Solver { is_goal, ..on_both_axes }.is_told("wraps_around", "far side");
}

#[test]
fn a_queue_in_the_wrong_order_is_named_and_its_cause_is_listed() {
    let first_in = Solver { priority: |_, pushes| [pushes, 0, 0, 0, 0], ..RIGHT };
    let largest_first = Solver { priority: |at, _| [-at.heat, 0, 0, 0, 0], ..RIGHT };
    for (solver, cause) in [(first_in, "first-in, first-out"), (largest_first, "largest first")] {
        assert_eq!(solver.finding(Part::One).name(), Some("takes_first_route"));
        solver.is_told_at_most("takes_first_route");
        for part in Part::BOTH {
            assert!(solver.finding(part).causes.iter().any(|listed| listed.contains(cause)));
        }
    }
    let priority = |at: State, _| [at.heat - 3 * (at.row + at.column), 0, 0, 0, 0];
    Solver { priority, ..RIGHT }.is_told("takes_first_route", "starts cheaply");
}

#[test]
fn a_queue_that_is_ordered_by_position_is_not_told_to_try_all_directions() {
    let orders: [fn(State, i64) -> [i64; 5]; 2] = [
        |at, _| [at.row, at.column, at.direction as i64, at.run, at.heat],
        |at, _| [at.row, at.column, at.run, at.direction as i64, at.heat],
    ];
    for priority in orders {
        for part in Part::BOTH {
            let finding = Solver { priority, ..RIGHT }.finding(part);
            assert_eq!(finding.name(), None, "part {part}: it {}", finding.does);
            assert!(finding.causes.iter().any(|cause| cause.contains("ordered by position")));
        }
    }
    Solver { may_turn: |_, to| to < 2, ..RIGHT }.is_told("never_goes_back", "up or left");
}

#[test]
fn a_search_that_only_goes_one_block_back_is_not_told_that_it_misses_an_edge() {
    let is_on_map =
        |at: State, side| (RIGHT.is_on_map)(at, side) && (at.direction < 2 || at.run < 2);
    let findings = Solver { is_on_map, ..RIGHT }.findings(Part::One, None);
    assert_eq!(findings.len(), 1);
    assert_eq!(
        (findings[0].name(), &*findings[0].does),
        (None, "misses routes that go up or left")
    );
}

#[test]
fn a_queue_that_is_only_roughly_in_order_gets_no_particular_name() {
    let noisy: [fn(State, i64) -> [i64; 5]; 3] = [
        |at, pushes| [at.heat + pushes * 7 % 23, 0, 0, 0, 0],
        |at, pushes| [at.heat / 10, -pushes, 0, 0, 0],
        |at, _| [at.direction as i64, at.heat, 0, 0, 0],
    ];
    for priority in noisy {
        Solver { priority, ..RIGHT }.is_told_at_most("takes_first_route");
    }
}

#[test]
fn a_run_limit_says_which_limit_to_move_and_which_way() {
    let fix = |limit_errors, part| Solver { limit_errors, ..RIGHT }.finding(part).own_fix.unwrap();
    // A limit that seems too loose may be right, so that advice comes with another.
    let with_doubt = |change: &str| {
        format!(
            "{change}. If your limit is right already, check that the heat that you print is added \
             up along one route, and not taken from a table that several routes share"
        )
    };
    assert_eq!(fix((0, 1), Part::One), with_doubt("in part 1, lower the longest run from 4 to 3"));
    assert_eq!(fix((0, -3), Part::Two), "in part 2, raise the longest run from 7 to 10");
    assert_eq!(
        fix((-1, 0), Part::Two),
        with_doubt("in part 2, raise the shortest run from 3 to 4")
    );

    let counts_from_0 = Solver { run_after_turn: 0, ..RIGHT };
    assert_eq!(
        counts_from_0.finding(Part::Two).own_fix.unwrap(),
        with_doubt(
            "in part 2, lower the longest run from 11 to 10, and lower the shortest run from 5 to 4"
        )
    );
}

#[test]
fn a_limit_that_is_off_by_two_is_a_slip_and_one_that_is_off_by_three_is_missing() {
    Solver { limit_errors: (0, 2), ..RIGHT }.is_told("run_limit_off_by_one", "allows a run");
    Solver { limit_errors: (0, 3), ..RIGHT }.is_told("no_run_limit", "allows a run");
}

#[test]
fn the_first_run_and_the_last_are_told_from_the_others() {
    let counts_start = Solver { starts: (&[0, 1], 1), ..RIGHT };
    assert_eq!(counts_start.finding(Part::Two).name(), Some("first_run_miscounted"));
    let stops_early = Solver { checks_last_run: false, ..RIGHT };
    assert_eq!(stops_early.finding(Part::Two).name(), Some("stops_too_early"));
}

#[test]
fn the_commonest_faults_are_shown_at_the_size_of_the_example() {
    let solver = Solver { starts: (&[0], 0), checks_last_run: false, ..RIGHT };
    let findings = solver.findings(Part::Two, None);
    let shown: Vec<_> = findings.iter().map(|found| (found.name(), found.grid.width())).collect();
    assert_eq!(shown, [(Some("starts_one_way"), 13), (Some("stops_too_early"), 13)]);
}

#[test]
fn a_wrong_opposite_is_one_finding() {
    Solver { may_turn: |from, to| to != from + 2, ..RIGHT }.is_told("reverses", "straight back");
    Solver { may_turn: |from, to| to != 3 - from, ..RIGHT }.is_told("reverses", "straight back");
}

#[test]
fn a_small_key_is_named() {
    let key = |at: State| [at.row, at.column, 0, at.run + at.direction as i64 % 2 * 20];
    Solver { key, ..RIGHT }.is_told("state_too_small", "drops the best route");
    let key = |at: State| [at.row, at.column, at.direction as i64, 0];
    assert_eq!(Solver { key, ..RIGHT }.finding(Part::One).name(), Some("state_too_small"));
}

#[test]
fn a_crash_or_a_huge_or_negative_number_is_a_missed_route() {
    for no_route in [Reply::NoNumber, Reply::Number(-1), Reply::Number(u64::MAX.into())] {
        let solver = Solver { may_turn: |_, to| to < 2, ..RIGHT };
        let findings = DAY_17.probe(Part::Two, None, &mut |map| {
            let reply = solver.solve(map, Part::Two);
            if reply == RIGHT.solve(map, Part::Two) { reply } else { no_route }
        });
        let names: Vec<_> = findings.iter().map(Finding::name).collect();
        assert_eq!(names, [Some("never_goes_back")]);
    }
}

#[test]
fn a_solver_that_works_at_one_size_is_judged_at_that_size() {
    let solver = Solver { checks_last_run: false, ..RIGHT };
    let findings = DAY_17.probe(Part::Two, None, &mut |map| {
        if map.width() == 13 { solver.solve(map, Part::Two) } else { Reply::NoNumber }
    });
    let names: Vec<_> = findings.iter().map(Finding::name).collect();
    assert_eq!(names, [Some("size_built_in"), Some("stops_too_early")]);

    let findings = Solver { limit_errors: (0, 1), ..RIGHT }.findings(Part::One, Some(41));
    assert_eq!(findings.len(), 1);
    assert_eq!((findings[0].name(), findings[0].grid.width()), (Some("run_limit_off_by_one"), 41));
}

#[test]
fn a_solver_that_is_slow_or_prints_one_number_is_left_to_the_tester() {
    for reply in [Reply::Stopped, Reply::Number(100), Reply::Number(-1), Reply::Number(i128::MIN)] {
        assert!(DAY_17.probe(Part::One, None, &mut |_| reply).is_empty());
    }
    assert!(DAY_17.possible_causes(Symptom::TooSlow)[0].contains("includes the heat"));
}

#[cfg(unix)]
#[test]
fn the_command_for_a_closer_look_saves_the_map() {
    let case = DAY_17.case(&DAY_17.example()).unwrap();
    let advice = DAY_17.how_to_look_closer(Part::Two, &case);
    let command = advice.lines().find(|line| line.starts_with("  ")).unwrap();
    let root = snapbox::dir::DirRoot::mutable_temp().unwrap();
    let folder = root.path().unwrap();
    snapbox::cmd::Command::new("sh").args(["-c", command]).current_dir(folder).assert().success();
    let saved = std::fs::read_to_string(folder.join("small-map.txt")).unwrap();
    assert_eq!(saved, case.grid.to_string());
    assert!(advice.contains("day17 small-map.txt --part 2 --check"));
}
