//! The classic mistakes, the most common first, and the switches that make each in the model.

use common::Direction::{self, Down, Left, Right, Up};
use tester::{Catalogue, Mistake, Part};

use super::causes::{BY_POSITION, FIRST_ARRIVAL, MARKED_ON_PUSH, SMALL_KEY};
use super::model::{Goal, Key, Rules};

pub const STATE: Mistake = Mistake {
    name: "state_too_small",
    does: "drops the best route where a cheaper one meets it",
    fix: "key the visited set and the costs by block, direction and run length together",
    causes: &[
        SMALL_KEY,
        "one best cost for each block, which is used to cut routes short",
        "a search that makes whole runs, and gives one up at a block that it has visited",
    ],
};
pub const STOPS: Mistake = Mistake {
    name: "stops_too_early",
    does: "allows a last run that is too short",
    fix: "accept the last block only after a run of 4 or more",
    causes: &["a test for the goal that looks only at the position"],
};
pub const STARTS: Mistake = Mistake {
    name: "starts_one_way",
    does: "starts in only one direction",
    fix: "start the search both rightwards and downwards",
    causes: &[
        "a single start state, whose direction rules out the other first move",
        "a visited set that takes the two start states for one",
    ],
};
pub const FIRST_RUN: Mistake = Mistake {
    name: "first_run_miscounted",
    does: "holds the first run to other limits than the rest",
    fix: "let a run's length be 0 on the start, and 1 after the first move",
    causes: &[
        "a start state whose run length is not 0, so that the start counts as a block of the run",
        "a first move that is made apart from the others, and under other rules",
    ],
};
pub const HEAT: Mistake = Mistake {
    name: "heat_miscounted",
    does: "does not add up the heats of the blocks that it enters",
    fix: "start at 0, and add the heat of each block as it is entered",
    causes: &[
        "an index that mixes the old position with the new one, or a row with a column",
        "a digit that is turned into the wrong number",
    ],
};
pub const FIRST_ROUTE: Mistake = Mistake {
    name: "takes_first_route",
    does: "settles for a route that starts cheaply",
    fix: "always go on from the cheapest state, and take a cost as final only when its state \
          leaves the priority queue",
    causes: &[
        "an A* guess of more than 1 for each block still to go",
        FIRST_ARRIVAL,
        "a queue that does not always give the cheapest state next",
        MARKED_ON_PUSH,
    ],
};
pub const LAST_RUN: Mistake = Mistake {
    name: "last_run_off_by_one",
    does: "holds the last run to other limits than the rest",
    fix: "hold the last run to the same limits as the others, counting the last block",
    causes: &[
        "a test of the run length at the goal that differs from the test before a turn",
        "a test for the goal that comes before the move is counted or found legal",
    ],
};
pub const RUN_LIMIT: Mistake = Mistake {
    name: "run_limit_off_by_one",
    does: "has a wrong limit on the length of a run",
    fix: "allow runs of 1 to 3 blocks, or 4 to 10, with both ends included",
    causes: &[
        "`<` in place of `<=`, or a range that leaves out its end",
        "a run length that is not 1 after a turn, or is tested before the move is counted",
    ],
};
pub const NO_LIMIT: Mistake = Mistake {
    name: "no_run_limit",
    does: "has no limit on the length of a run",
    fix: "count the blocks of each run, and keep it to 1 to 3, or in part 2 to 4 to 10",
    causes: &[
        "a run length that is never tested, or never grows",
        "a search that makes whole runs, and lets one follow another in the same direction",
    ],
};
pub const REVERSES: Mistake = Mistake {
    name: "reverses",
    does: "lets the crucible turn straight back",
    fix: "rule out the opposite of the last move, in all four directions",
    causes: &[
        "no test for the opposite direction",
        "a test that works for only some directions, such as `d + 2` without `% 4`",
        "a table of opposites that does not match the order of the directions",
    ],
};
pub const NEVER_BACK: Mistake = Mistake {
    name: "never_goes_back",
    does: "misses routes that go up or left",
    fix: "try all four directions, and always go on from the cheapest state",
    causes: &[
        "a search that tries only right and down, or a slip in its table of directions",
        BY_POSITION,
        "a table of costs that is filled in one pass from the top left",
    ],
};
pub const MISSES_EDGE: Mistake = Mistake {
    name: "misses_edge",
    does: "misses routes along an edge",
    fix: "allow every row and column from 0 to the last, with both included",
    causes: &[
        "a bounds test that is off by one, such as `row > 0` for `row >= 0`",
        "a short cut that keeps the search away from the edges",
    ],
};
pub const WRAPS: Mistake = Mistake {
    name: "wraps_around",
    does: "lets the crucible leave the map and come in on the far side",
    fix: "skip a move whose row or column is below 0 or past the last",
    causes: &[
        "no test for a row or a column below 0, where index -1 means the last one, as in Python",
        "a position that is taken modulo the size of the map",
    ],
};
pub const WRONG_GOAL: Mistake = Mistake {
    name: "wrong_goal",
    does: "ends its route on the wrong block",
    fix: "end only on the block that is in both the last row and the last column",
    causes: &[
        "a width or a height that is 1 too small, or a last line that is not read",
        "a test for the goal with `or` in place of `and`, or with 1 taken off twice",
    ],
};

const BOTH: &[Part] = &Part::BOTH;
const PART_1: &[Part] = &[Part::One];
const PART_2: &[Part] = &[Part::Two];

pub fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::new(Rules::right, Rules::solve);
    add_small_states(&mut all);
    all.add(STOPS, PART_2, |rules| rules.min_stop = 0);
    add_wrong_starts(&mut all);
    add_wrong_heats(&mut all);
    // One guess is only just too high, and the other is the mean heat of a block.
    for guess in [2, 5] {
        all.add(FIRST_ROUTE, BOTH, move |rules| rules.guess_per_block = guess);
    }
    add_wrong_limits(&mut all);
    add_wrong_turns(&mut all);
    add_wrong_edges(&mut all);
    all
}

/// The number that such a solver prints depends on how its queue breaks ties, so each key is
/// tried with each order.
fn add_small_states(all: &mut Catalogue<Rules>) {
    let keys: [Key; 4] = [
        |direction, _| (direction as usize, 0),
        |_, run| (0, run),
        |direction, run| (direction.axis() as usize, run),
        |_, _| (0, 0),
    ];
    let tie_breaks: [fn(Direction, usize) -> isize; 4] = [
        |_, run| run as isize,
        |_, run| -(run as isize),
        |direction, _| direction as isize,
        |direction, _| -(direction as isize),
    ];
    for key in keys {
        for tie_break in tie_breaks {
            all.add(STATE, BOTH, move |rules| {
                rules.key = key;
                rules.tie_break = Some(tie_break);
            });
        }
    }
}

fn add_wrong_starts(all: &mut Catalogue<Rules>) {
    for only in [Right, Down] {
        all.add(STARTS, BOTH, move |rules| {
            rules.starts.retain(|&(direction, _)| direction == only);
        });
    }
    // After one block, a first run is taken to be 2 long if the start is counted, or else 0.
    let miscounts = [(&[Right, Down][..], 2), (&[Right], 2), (&[Down], 2), (&[Right, Down], 0)];
    for (directions, wrong_length) in miscounts {
        all.add(FIRST_RUN, BOTH, move |rules| {
            for (direction, length) in &mut rules.starts {
                if directions.contains(direction) {
                    *length = wrong_length;
                }
            }
        });
    }
}

fn add_wrong_heats(all: &mut Catalogue<Rules>) {
    for (counts_start, counts_end) in [(true, true), (true, false), (false, false)] {
        all.add(HEAT, BOTH, move |rules| {
            rules.counts_start = counts_start;
            rules.counts_end = counts_end;
        });
    }
    all.add(HEAT, BOTH, |rules| rules.extra_heat = usize::from(b'0'));
}

fn add_wrong_limits(all: &mut Catalogue<Rules>) {
    for (parts, min_stop) in [(PART_2, 5), (PART_2, 3), (PART_1, 2)] {
        all.add(LAST_RUN, parts, move |rules| rules.min_stop = min_stop);
    }
    for (parts, max_run) in [(PART_1, 4), (PART_1, 2), (PART_2, 11), (PART_2, 9)] {
        all.add(RUN_LIMIT, parts, move |rules| rules.max_run = max_run);
    }
    let part_2_limits = [(3, 10), (5, 10), (3, 9), (5, 11)];
    let part_1_limits = [(2, 3), (2, 4)];
    for (parts, limits) in [(PART_2, &part_2_limits[..]), (PART_1, &part_1_limits)] {
        for &(min_run, max_run) in limits {
            all.add(RUN_LIMIT, parts, move |rules| {
                // In a pair of mistakes, a last run that is already wrong stays as it is.
                if rules.min_stop == rules.min_turn {
                    rules.min_stop = min_run;
                }
                rules.min_turn = min_run;
                rules.max_run = max_run;
            });
        }
    }
    for min_turn in [3, 5] {
        all.add(RUN_LIMIT, PART_2, move |rules| rules.min_turn = min_turn);
    }
    all.add(NO_LIMIT, BOTH, |rules| rules.max_run = usize::MAX);
    all.add(NO_LIMIT, PART_2, |rules| {
        rules.min_turn = 0;
        rules.min_stop = 0;
    });
}

fn add_wrong_turns(all: &mut Catalogue<Rules>) {
    for allowed in [&Direction::ALL[..], &[Left], &[Right], &[Up], &[Down]] {
        all.add(REVERSES, BOTH, move |rules| rules.reversals = allowed.to_vec());
    }
    for left_out in [&[Up, Left][..], &[Up], &[Left]] {
        all.add(NEVER_BACK, BOTH, move |rules| {
            rules.directions.retain(|direction| !left_out.contains(direction));
        });
    }
}

fn add_wrong_edges(all: &mut Catalogue<Rules>) {
    all.add(MISSES_EDGE, BOTH, |rules| rules.may_enter = |block| block.y > 0);
    all.add(MISSES_EDGE, BOTH, |rules| rules.may_enter = |block| block.x > 0);
    all.add(WRAPS, BOTH, |rules| rules.wraps = true);
    for goal in [Goal::RowShort, Goal::ColumnShort, Goal::EitherEdge] {
        all.add(WRONG_GOAL, BOTH, move |rules| rules.goal = goal);
    }
}
