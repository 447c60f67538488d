//! What to look for when a bug has no name. Each list has the likeliest cause first.

use tester::Causes;

pub const LEVEL_TOO_MANY: Causes = &[
    "an octopus that flashes, or is counted, more than once in a step",
    "an octopus that is not 0 after its flash",
    "more than 100 steps",
];
pub const LEVEL_TOO_FEW: Causes = &[
    "a record of who has flashed that is not cleared for the next step",
    "fewer than 100 steps, or a total that leaves out some flashes",
    "a loop that does not reach every octopus",
    "a test for exactly 10 that an energy can jump past",
];
pub const LATE_ON_LEVEL: Causes = &[
    "a test for a flash such as `> 10`, where `> 9` is meant",
    "a test that is made before the step's own energy is added",
    "a wrong count of the steps, along with another bug",
];
pub const NOT_SET_OFF: Causes = &[
    "a step that ends before all its flashes have spread",
    "a flash that gives its energy to the wrong octopuses",
    "a different test for a flash in two places",
];
/// For each part.
pub const SET_OFF_TOO_SOON: [Causes; 2] = [
    &["a flash that gives a neighbour more than 1", "a neighbour that is listed twice"],
    &[
        "a test for all flashing that leaves out some octopuses",
        "a flash that gives a neighbour more than 1",
    ],
];

pub const ENDS_TOO_SOON: Causes = &[
    "a test for all flashing that leaves out some octopuses",
    "a count of flashes that is compared with the wrong number",
    "a limit on the steps",
];
pub const ENDS_TOO_LATE: Causes = &[
    "a count of flashes that is compared with the wrong number, or is not begun again in each step",
    "a loop that goes on after it has found the step",
    "a test that is not made after every step",
];

pub const ONE_STEP_LATE: Causes = &[
    "a test that is made before the step, and so sees the grid of the step before",
    "a count that goes up once more after the step is found",
];
pub const ONE_STEP_EARLY: Causes =
    &["steps that are numbered from 0", "a count that goes up only after the test"];

pub const MISSES_FIRST: Causes =
    &["a test such as `> 0` where `>= 0` is meant", "a loop that starts at 1, and not at 0"];
pub const MISSES_LAST: Causes = &[
    "a test such as `< 9` where `<= 9` is meant",
    "a range that leaves out its end, and so stops one short",
];

/// It is the rest of a sentence, and one more.
pub const CHARACTER_CODES_SEEN: &str = "your grid has energies of 48 to 57, which are the codes of \
    the characters 0 to 9. Turn each character into its number as you read the input, for instance by \
    subtracting '0'.";
pub const FLASHES_NOT_CLEARED: &str = "Only octopuses that flashed in the step before are wrong, and \
    they have gained too little. The usual cause is a record of who has flashed that is not cleared \
    for the next step, or a 0 that is taken for a flash in this one.";

pub const PRINT_THE_STEPS: &str = "Print the grid after each step, with a space between the \
    energies, and test again.
We can then show the first step and octopus that are wrong.";
