//! A place in the output, and how the numbers that stood there went with the first grids' answers.

use itertools::Itertools;

use super::output::{After, Number, Output};
use super::place::{LIST_LENGTH, Place};
use crate::part::Part;
use crate::solver::Ending;

/// Two slips of one can put an answer so far off. What is further off may be a step on the way.
const SLIP: u128 = 2;
/// A number that is always so many times the answer counts something else, such as visits.
const TOO_MANY_TIMES: i128 = 10;

/// The first grids' answers, and the solver's output on each.
pub struct FirstOutputs<'a> {
    pub answers: Vec<[u64; 2]>,
    pub outputs: &'a [Output],
    /// The output of a second run on the first grid, if there was one.
    pub repeated: Option<&'a Output>,
    pub offset: &'a OffsetRule<'a>,
}

/// The day's [`Puzzle::offset`](crate::Puzzle::offset).
type OffsetRule<'a> = dyn Fn(Part, &[Option<i128>]) -> Option<i128> + 'a;

pub struct Candidate {
    pub place: Place,
    /// What stood there on each first grid.
    numbers: Vec<Option<Number>>,
    /// How far it is off each part's answer, if it rises and falls with that answer.
    pub offsets: [Option<i128>; 2],
    /// On how many of the first grids it is each part's answer.
    pub times_right: [usize; 2],
    /// Whether it is always far larger than each part's answer.
    pub is_far_too_large: [bool; 2],
    pub changes_with_grid: bool,
    /// Whether it differs between two runs on one grid, as a clock or a process id does.
    pub changes_by_itself: bool,
    /// The most numbers that any run has in its list.
    pub longest_list: usize,
    /// Whether it was printed by a run that came to a clean end.
    pub is_in_clean_run: bool,
    /// The most numbers that follow it on standard output, in the runs that got furthest.
    pub numbers_after: usize,
}

impl Candidate {
    pub fn all(first: &FirstOutputs) -> Vec<Self> {
        let places = Place::all_in(first.outputs);
        places.into_iter().filter_map(|place| Self::new(first, place)).collect()
    }

    /// `None` if no run has a number at the place.
    fn new(first: &FirstOutputs, place: Place) -> Option<Self> {
        let found: Vec<_> = first.outputs.iter().map(|output| place.at_position(output)).collect();
        let mut runs_with_it: Vec<_> = first
            .outputs
            .iter()
            .zip(&found)
            .filter_map(|(output, number)| Some((output, (*number)?)))
            .collect();
        let is_in_clean_run = runs_with_it.iter().any(|(output, _)| output.ending == Ending::Clean);
        if is_in_clean_run {
            runs_with_it.retain(|(output, _)| output.ending == Ending::Clean);
        }
        let numbers_after =
            runs_with_it.iter().map(|(output, number)| output.numbers_after(number)).max()?;
        let values: Vec<_> = found.iter().map(|number| value_of(*number)).collect();

        let longest_list =
            first.outputs.iter().map(|output| place.list.numbers(output).len()).max()?;
        let is_in_log = longest_list > LIST_LENGTH;

        // A run that was cut off may have been about to print the same as the others.
        let mut comparable = Vec::new();
        for (number, output) in found.iter().zip(first.outputs) {
            let is_cut_off =
                output.ending.was_stopped() || is_in_log && output.ending != Ending::Clean;
            if number.is_some() || !is_cut_off {
                comparable.push(value_of(*number));
            }
        }
        let changes_by_itself = match first.repeated {
            Some(repeated) => value_of(place.at_position(repeated)) != values[0],
            None => false,
        };

        Some(Self {
            numbers: found.into_iter().map(Option::<&Number>::cloned).collect(),
            offsets: Part::BOTH.map(|part| offset(first, part, &values)),
            times_right: Part::BOTH.map(|part| times_right(first, part, &values)),
            is_far_too_large: Part::BOTH.map(|part| is_far_too_large(first, part, &values)),
            changes_with_grid: !comparable.iter().all_equal(),
            changes_by_itself,
            longest_list,
            is_in_clean_run,
            numbers_after,
            place,
        })
    }

    pub fn is_in_log(&self) -> bool {
        self.longest_list > LIST_LENGTH
    }

    pub fn depends_only_on_grid(&self) -> bool {
        self.changes_with_grid && !self.changes_by_itself
    }

    /// Whether it rises and falls with the part's answer, so that it is always off by the same.
    pub fn follows(&self, part: Part) -> bool {
        self.offsets[part].is_some()
    }

    /// How far it is from the part's answer, where not following it at all is furthest.
    pub fn distance(&self, part: Part) -> u128 {
        self.offsets[part].map_or(u128::MAX, i128::unsigned_abs)
    }

    pub fn is_close(&self, part: Part) -> bool {
        self.distance(part) <= SLIP
    }

    pub fn is_on_line_of(&self, part: Part) -> bool {
        self.place.list.label.part == Some(part)
    }

    /// As in `Part 1: 94` or `Part 1 total: 94`.
    pub fn is_stated_for(&self, part: Part) -> bool {
        self.is_on_line_of(part) && self.is_stated()
    }

    /// As in `Part 1: 94`, with no word in between.
    pub fn has_bare_name(&self, part: Part) -> bool {
        self.is_stated_for(part) && !self.is_after_word()
    }

    pub fn is_stated(&self) -> bool {
        self.place.list.label.is_stated
    }

    pub fn is_after_word(&self) -> bool {
        matches!(self.place.list.label.after, After::Word(_))
    }

    pub fn is_alone(&self) -> bool {
        self.place.list.label.after == After::Alone
    }

    pub fn is_on_stderr(&self) -> bool {
        self.place.list.label.on_stderr
    }

    /// Whether it stands alone, or on a line that has a word for an answer.
    pub fn is_result(&self) -> bool {
        self.numbers.iter().flatten().all(|number| number.line.is_result)
    }

    /// Whether the two places picked the very same number in some run.
    pub fn overlaps(&self, other: &Self) -> bool {
        let mut pairs = self.numbers.iter().zip(&other.numbers);
        self.place.list.label == other.place.list.label
            && pairs.any(|(own, others)| own.is_some() && own == others)
    }
}

fn value_of(number: Option<&Number>) -> Option<i128> {
    number?.value
}

fn offset(first: &FirstOutputs, part: Part, values: &[Option<i128>]) -> Option<i128> {
    if values.iter().all_equal() {
        return None;
    }
    let less_answer = |(value, answers): (&Option<i128>, &[u64; 2])| {
        value.map(|value| value - i128::from(answers[part]))
    };
    let errors: Vec<_> = values.iter().zip(&first.answers).map(less_answer).collect();

    // A crash may leave too few numbers for the day's own rule. One right number may be chance.
    let known_errors: Vec<_> = errors.iter().flatten().collect();
    if known_errors.len() > 1 && known_errors.iter().all(|&&error| error == 0) {
        return Some(0);
    }
    (first.offset)(part, &errors)
}

fn times_right(first: &FirstOutputs, part: Part, values: &[Option<i128>]) -> usize {
    let pairs = values.iter().zip(&first.answers);
    pairs.filter(|(value, answers)| **value == Some(answers[part].into())).count()
}

fn is_far_too_large(first: &FirstOutputs, part: Part, values: &[Option<i128>]) -> bool {
    values.iter().zip(&first.answers).all(|(value, answers)| {
        value.is_none_or(|value| value >= TOO_MANY_TIMES * i128::from(answers[part]))
    })
}
