//! What could lie behind a finding that has no name, or says more than its name does.

use tester::{Causes, Symptom};

const FIRST_IN_FIRST_OUT: &str = "a first-in, first-out queue in place of a priority queue";
const LARGEST_FIRST: &str =
    "a heap that gives the largest first, such as Rust's `BinaryHeap` without `Reverse`";
pub const BY_POSITION: &str =
    "a priority queue that is ordered by position, because the heat is not first in its tuple";
pub const FIRST_ARRIVAL: &str =
    "stopping when the goal is first reached, and not when it leaves the priority queue";
pub const MARKED_ON_PUSH: &str =
    "marking a state as visited when it joins the priority queue, and not when it leaves";
pub const SMALL_KEY: &str = "a visited set whose key leaves out the direction or the run length";
const LEFT_OVER: &str = "a queue or a visited set that is left from an earlier search";
const START_CANNOT_MOVE: &str = "a start state from which the rules allow no move";
const NO_VISITED_SET: &str = "no visited set, or one that is filled and never looked at";
const HEAT_IN_KEY: &str =
    "a visited set whose key includes the heat, so that a state is visited again and again";
const EVERY_ROUTE: &str =
    "a depth-first search that tries every route, with no table of best costs";
const WRONG_TURNS: &str = "a test of turns or of run lengths that rules out legal moves";

// The easy maps.

pub const MISSES_EASY_ROUTE: Causes = &[
    FIRST_IN_FIRST_OUT,
    LARGEST_FIRST,
    FIRST_ARRIVAL,
    WRONG_TURNS,
    "heat that is added twice, or costs that are kept under the wrong key",
];
pub const NO_ROUTE: Causes = &[
    WRONG_TURNS,
    START_CANNOT_MOVE,
    "a test for the goal that no state can pass",
    "a visited set whose key leaves something out, or that is not emptied before the search",
];
pub const BELOW_ANY: Causes = &[
    "a route that starts or ends on the wrong block",
    "blocks whose heat is not added, or is read from another block",
    "a move that goes diagonally, jumps a block or crosses an edge",
    LEFT_OVER,
];
pub const IGNORES_HEAT: Causes = &[FIRST_IN_FIRST_OUT, LARGEST_FIRST, BY_POSITION];
pub const ENDS_ONE_WAY: Causes = &[
    "an answer that is read from one of the goal's states, and not from the cheapest of them all",
    "a bounds test that keeps the crucible out of the last row or column",
    BY_POSITION,
];

// The heat.

pub const HEAT_PER_BLOCK: Causes = &[
    "a character's code in place of its digit, which is 48 more, for want of `- '0'`",
    "a cost for each move that is added to the heat",
    "an A* guess that is added to the heat so far, and not only to the priority",
];
pub const HEAT_AT_ENDS: Causes = &[
    "a search that starts with the heat of the top left block",
    "heat that is added when a block is left, or summed afterwards over the wrong blocks",
];
pub const HEAT_CONSTANT: Causes = &[
    "a search that does not start at 0, or a number that is added to make the example fit",
    "an answer that includes an A* guess which is not 0 at the goal",
    "a line ending that is read as one more column, as `fgets` leaves it in",
];
pub const HEAT_SKIPPED: Causes = &[
    "a loop over a run's blocks that skips the first ones before it adds their heat",
    "a run that is made as one jump, and costs only the block on which it lands",
];

// The turns.

pub const SELDOM_GOES_BACK: Causes = &[BY_POSITION, MARKED_ON_PUSH, SMALL_KEY, WRONG_TURNS];

/// The causes of a symptom that no probe explains.
pub fn of_symptom(symptom: Symptom) -> Causes {
    match symptom {
        Symptom::TooHigh => &[
            SMALL_KEY,
            MARKED_ON_PUSH,
            "a queue that does not always give the cheapest state next, or too high an A* guess",
            "a rule or a short cut that leaves out legal moves",
        ],
        Symptom::TooLow => &[
            "a route that breaks a rule, or leaves the map at one edge and comes in at another",
            "heat that is not added, overflows 8 bits, or is summed along another route afterwards",
            "a number such as 0 or -1 that it prints when it finds no route",
            LEFT_OVER,
        ],
        Symptom::TooHighAndLow => &[
            "a run length that is counted wrongly, which both allows and forbids the wrong runs",
            "heat that is read from the wrong block",
            "two bugs at once, one that breaks a rule and one that loses routes",
        ],
        Symptom::WrongWhenLarge => &[
            "an \"infinity\" that is too small, such as 999",
            "a cost that is kept in 8 bits, or an array of a fixed size",
            "keys that collide, as \"1\" + \"11\" does with \"11\" + \"1\", or \
             `row * 100 + column`",
            "a short cut that keeps the search near the diagonal",
        ],
        Symptom::TooSlow => &[
            HEAT_IN_KEY,
            NO_VISITED_SET,
            "a queue that is sorted at every step, or a visited set that is a list",
            EVERY_ROUTE,
        ],
        Symptom::NeverEnds => &[
            NO_VISITED_SET,
            HEAT_IN_KEY,
            EVERY_ROUTE,
            "a loop that never takes a state off its queue, or a walk back that goes in a circle",
        ],
    }
}
