//! What could lie behind a finding that has no name. A wrong step has no list: the model has ruled
//! out the usual mistakes by then, and the printed grids say more.

use tester::Causes;

pub const LATE_ON_LEVEL: Causes = &[
    "a test for a flash such as `> 10`, where `> 9` is meant",
    "a test that is made before the step's own energy is added",
    "a wrong count of the steps, along with another bug",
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
    the characters 0 to 9. Turn each character into its number as you read the input, for instance \
    by subtracting '0'.";
pub const FLASHES_NOT_CLEARED: &str = "Only octopuses that flashed in the step before are wrong, \
    and they have gained too little. The usual cause is a record of who has flashed that is not \
    cleared for the next step, or a 0 that is taken for a flash in this one.";

pub const PRINT_THE_STEPS: &str = "Print the grid after each step, with a space between the \
    energies, and test again.
We can then show the first step and octopus that are wrong.";
