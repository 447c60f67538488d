//! Where in its output a solver prints each part's answer. That is learnt from the first grids.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::output::{Label, Number, Output};
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::solver::Ending;

/// A label with more numbers is a log: day 17 has 12 states on its last block, and some solvers
/// list them all. An answer is looked for among so many numbers at either end of a log.
const LIST_LENGTH: usize = 12;
/// Two slips of one can put an answer so far off. What is further off may be a step on the way.
const SLIP: i128 = 2;
/// A number that is always so many times the answer counts something else, such as visits.
const TOO_MANY_TIMES: i128 = 10;

/// Such as "the last number after the word `total`".
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    label: Label,
    /// How many numbers with that label come before it and after it, if that is always the same.
    before: Option<usize>,
    after: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Places {
    places: [Option<Place>; 2],
    /// How far each part's number is off on the first grids, if it follows the answer.
    pub offsets: [Option<i128>; 2],
    /// Whether any number that the solver prints depends on the grid.
    pub reads_grid: bool,
}

/// A place, and what stood there for each of the first grids.
struct Candidate {
    place: Place,
    numbers: Vec<Option<Number>>,
    offsets: [Option<i128>; 2],
    varies: bool,
    is_in_log: bool,
    /// How many numbers follow it on standard output.
    to_end: usize,
}

/// The signs of a part's answer, from the surest to the weakest.
const SIGNS: [fn(&Candidate, Part) -> bool; 10] = [
    |it, part| it.is_labelled(part) && it.is_close(part),
    |it, part| it.is_labelled(part) && it.follows(part),
    |it, part| it.is_labelled(part) && it.varies && !it.is_in_log,
    |it, part| it.is_labelled(part) && !it.is_in_log && !it.place.label.on_stderr,
    |it, part| it.is_close(part) && !it.is_in_log && !it.place.label.on_stderr,
    |it, part| it.follows(part) && !it.is_in_log && !it.place.label.on_stderr,
    |it, part| it.is_close(part) && it.is_closing(),
    |it, _| it.is_closing(),
    |it, part| it.is_close(part),
    |it, part| it.follows(part),
];

impl Places {
    /// `noise` has the labels whose numbers differ between two runs on one grid. A number that
    /// could be either part's goes to the one that was `asked` about.
    pub fn learn(
        puzzle: &dyn Puzzle,
        first: &[(Case, Output)],
        noise: &[Label],
        asked: &[Part],
    ) -> Self {
        let mut candidates = candidates(puzzle, first);
        candidates.retain(|it| !noise.contains(&it.place.label));
        // Logs of builds and crashes also change with the grid.
        let reads_grid = candidates.iter().any(|it| {
            it.varies
                && (!it.place.label.on_stderr || Part::BOTH.iter().any(|&part| it.follows(part)))
        });

        let mut chosen: [Option<&Candidate>; 2] = [None, None];
        for has_sign in SIGNS.into_iter().filter(|_| reads_grid) {
            let fitting = |part: Part, other: Option<&Candidate>| {
                let fits = |it: &&Candidate| has_sign(it, part) && it.may_be(part, other, first);
                candidates.iter().filter(fits).min_by_key(|it| it.to_end)
            };
            // Part 2 is printed last, so it has the first choice, unless there is only one.
            let two = chosen[1].or_else(|| fitting(Part::Two, chosen[0]));
            let one = chosen[0].or_else(|| fitting(Part::One, two));
            chosen = match (one, two, fitting(Part::One, None)) {
                (None, Some(two), Some(one)) if chosen[1].is_none() && two.is_same(one) => {
                    let is_nearer =
                        one.distance(Part::One, first) <= two.distance(Part::Two, first);
                    let is_one = if let [only] = asked { *only == Part::One } else { is_nearer };
                    if is_one { [Some(one), None] } else { [None, Some(two)] }
                }
                _ => [one, two],
            };
        }
        Self {
            places: chosen.map(|it| it.map(|it| it.counted_both_ways(first))),
            offsets: Part::BOTH.map(|part| chosen[part]?.offsets[part]),
            reads_grid,
        }
    }

    pub fn has(&self, part: Part) -> bool {
        self.places[part].is_some()
    }

    /// The number that a run printed for a part.
    pub fn read(&self, output: &Output, case: &Case, part: Part) -> Option<Number> {
        let read = |part: Part| self.places[part].as_ref()?.read(output, case.answers[part]);
        let number = read(part)?;
        // Where only one number is printed in place of two, it is the part's that it is nearer to.
        let distance = |part: Part| number.value.map(|it| it.abs_diff(case.answers[part].into()));
        let is_others = match output.ending {
            Ending::Clean => distance(part.other()) < distance(part),
            _ => part == Part::Two,
        };
        (!is_others || read(part.other()) != Some(number)).then_some(number)
    }

    /// Whether the right answer is elsewhere in a short list, from which the user may pick by eye.
    pub fn is_in_list(&self, output: &Output, case: &Case, part: Part) -> bool {
        let Some(Place { label, .. }) = &self.places[part] else { return false };
        let Some(list) = output.numbers.get(label) else { return false };
        let taken = Part::BOTH.map(|part| self.read(output, case, part));
        let is_right = |number: &Number| number.value == Some(case.answers[part].into());
        label.part.is_none()
            && list.len() <= LIST_LENGTH
            && !taken[part].as_ref().is_some_and(is_right)
            && list.iter().any(|number| is_right(number) && !taken.contains(&Some(*number)))
    }
}

impl Place {
    fn find(&self, output: &Output) -> Option<Number> {
        let all = output.numbers.get(&self.label)?;
        // A run that did not come to its end has no end to count from.
        let after = self.after.filter(|_| output.ending == Ending::Clean);
        let index = after.and_then(|after| all.len().checked_sub(after + 1)).or(self.before)?;
        all.get(index).copied()
    }

    fn read(&self, output: &Output, answer: u64) -> Option<Number> {
        let all = output.numbers.get(&self.label)?;
        // A counter that shows only in a long run moves the answer, and so does a missing part.
        let has_moved = self.before.zip(self.after).is_some_and(|(b, a)| all.len() != b + 1 + a);
        let right = all.iter().find(|number| has_moved && number.value == Some(answer.into()));
        right.copied().or_else(|| self.find(output))
    }
}

fn candidates(puzzle: &dyn Puzzle, first: &[(Case, Output)]) -> Vec<Candidate> {
    let mut places = BTreeSet::new();
    for (label, numbers) in first.iter().flat_map(|(_, output)| &output.numbers) {
        for count in 0..numbers.len().min(LIST_LENGTH) {
            places.insert(Place { label: label.clone(), before: Some(count), after: None });
            places.insert(Place { label: label.clone(), before: None, after: Some(count) });
        }
    }
    let candidate = |place: Place| {
        let numbers: Vec<_> = first.iter().map(|(_, output)| place.find(output)).collect();
        let values: Vec<_> = numbers.iter().map(|number| number.and_then(|it| it.value)).collect();
        let varies = !values.iter().all_equal();
        let offsets = Part::BOTH.map(|part| {
            let less_answer = |(value, (case, _)): (&Option<i128>, &(Case, Output))| {
                value.map(|value| value - i128::from(case.answers[part]))
            };
            let differences: Vec<_> = values.iter().zip(first).map(less_answer).collect();
            puzzle.offset(part, &differences).filter(|_| varies)
        });
        let is_in_log = first.iter().any(|(_, it)| it.values(&place.label).len() > LIST_LENGTH);
        let mut found = numbers.iter().zip(first).rev();
        let to_end = found.find_map(|(number, (_, output))| Some(output.after((*number)?)))?;
        Some(Candidate { place, numbers, offsets, varies, is_in_log, to_end })
    };
    places.into_iter().filter_map(candidate).collect()
}

impl Candidate {
    fn is_labelled(&self, part: Part) -> bool {
        self.place.label.part == Some(part)
    }

    fn follows(&self, part: Part) -> bool {
        self.offsets[part].is_some()
    }

    fn is_close(&self, part: Part) -> bool {
        self.offsets[part].is_some_and(|offset| offset.abs() <= SLIP)
    }

    /// Whether it is one of the last two numbers, and printed as a result. A constant must be the
    /// very last, and alone.
    fn is_closing(&self) -> bool {
        let is_result = self.numbers.iter().flatten().all(|number| number.is_result);
        let is_last =
            if self.varies { self.to_end <= 1 } else { self.to_end == 0 && self.is_alone() };
        is_result && is_last && !self.place.label.on_stderr
    }

    fn is_alone(&self) -> bool {
        self.place.label.word.is_empty()
    }

    fn is_same(&self, other: &Self) -> bool {
        let mut pairs = self.numbers.iter().zip(&other.numbers);
        self.place.label == other.place.label && pairs.any(|(a, b)| a.is_some() && a == b)
    }

    /// Whether nothing speaks against it, given the `other` part's place.
    fn may_be(&self, part: Part, other: Option<&Self>, first: &[(Case, Output)]) -> bool {
        if other.is_some_and(|other| other.is_same(self)) {
            return false;
        }
        let is_in_order = other.is_none_or(|other| match part {
            Part::One => self.to_end > other.to_end || !self.is_alone(),
            Part::Two => self.to_end < other.to_end,
        });
        let is_others = self.follows(part.other()) || self.is_labelled(part.other());
        let is_in_range = self.values(part, first).any(|(got, right)| got < right * TOO_MANY_TIMES);
        self.is_labelled(part) || self.follows(part) || is_in_order && is_in_range && !is_others
    }

    fn distance(&self, part: Part, first: &[(Case, Output)]) -> u128 {
        self.values(part, first).map(|(got, right)| got.abs_diff(right)).sum()
    }

    /// Its value and the part's answer, wherever it has a value.
    fn values(&self, part: Part, first: &[(Case, Output)]) -> impl Iterator<Item = (i128, i128)> {
        let pairs = self.numbers.iter().zip(first);
        pairs.filter_map(move |(it, (case, _))| Some(((*it)?.value?, case.answers[part].into())))
    }

    /// Its place, with the count from the other end too if that was always the same.
    fn counted_both_ways(&self, first: &[(Case, Output)]) -> Place {
        let Place { label, before, after } = self.place.clone();
        let found = first.iter().zip(&self.numbers).filter(|(_, number)| number.is_some());
        let whole = found.filter(|((_, output), _)| output.ending == Ending::Clean);
        let length =
            whole.map(|((_, output), _)| output.values(&label).len()).all_equal_value().ok();
        let opposite = |count: Option<usize>| Some(length? - 1 - count?);
        Place { before: before.or(opposite(after)), after: after.or(opposite(before)), label }
    }
}
