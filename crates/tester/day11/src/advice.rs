//! What to look for when a bug has no name. Each list has the likeliest cause first.

use indoc::formatdoc;
use tester::{Case, Causes, Part, Symptom};

use crate::model::CHECKPOINT;

const TOO_MANY: Causes = &[
    "an octopus that gains energy after its flash",
    "an octopus that flashes twice in a step",
    "a flash at 9",
];
const TOO_FEW: Causes = &[
    "a step that ends before all its flashes have spread",
    "a neighbour that is left out",
    "a test for exactly 10 that an energy can jump past",
];
const WITHIN_STEP: Causes = &[
    "an octopus that gains energy after its flash",
    "a step that ends before all its flashes have spread",
    "a neighbour that is left out, or rows and columns that are swapped in one place",
];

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

const UNPARSED: &str =
    "digits that are left as characters or strings (no `- '0'`), so that all flash in step 1";

pub fn usual_causes(part: Part, symptom: Symptom) -> Causes {
    match (part, symptom) {
        (Part::One, Symptom::TooHigh) => TOO_MANY,
        (Part::One, Symptom::TooLow) => TOO_FEW,
        (Part::Two, Symptom::TooHigh) => &[
            "a bug within a step, which part 1 shows too",
            "a test for all flashing that is not made after every step, or can never be true",
        ],
        (Part::Two, Symptom::TooLow) => &[
            "a test for all flashing that leaves out some octopuses",
            "a bug within a step, which part 1 shows too",
        ],
        (_, Symptom::TooHighAndLow | Symptom::WrongWhenLarge) => WITHIN_STEP,
        (Part::One, Symptom::SameNumber) => &[
            "a total that is never added to, or is a copy inside a function",
            UNPARSED,
            "a record of who has flashed that is not cleared for the next step",
        ],
        (Part::Two, Symptom::SameNumber) => &[
            "a test for all flashing that is never true, so that the loop runs to its limit",
            "printing the number of flashes, and not the number of the step",
            UNPARSED,
        ],
        (Part::One, Symptom::TooSlow | Symptom::NeverEnds) => &[
            "an octopus that can flash again in the same step, so that two set each other off for ever",
            "a loop that waits until no energy is above 9, while those that have flashed stay above it",
        ],
        (Part::Two, Symptom::TooSlow | Symptom::NeverEnds) => &[
            "a bug within a step, after which they never all flash in the same step",
            "a test for all flashing that can never be true",
            "an octopus that can flash again in the same step, so that two set each other off for ever",
        ],
    }
}

pub fn how_to_look_closer(part: Part, case: &Case) -> String {
    let steps = [CHECKPOINT, case.answers[Part::Two]][part];
    formatdoc! {"
        Print the grid after each step, with a space between the energies, and test again. We can then
        show the first step and octopus that are wrong. To see the right steps, save the grid as grid.txt:
          day11 grid.txt --part {part} --trace --steps {steps}"
    }
}
