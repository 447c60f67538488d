//! What stands at one place in all of a solver's outputs, and how much it looks like an answer.

use std::cmp::Reverse;

use crate::numbers::{Number, Place, distinct};
use crate::process::Ending;
use crate::puzzle::Part;
use crate::tries::Try;

/// How many numbers away from each other the candidates in a list may stand.
const NEARBY: usize = 8;

pub struct Column<'a> {
    pub place: &'a Place,
    tries: &'a [Try],
    /// One for each try.
    numbers: Vec<Option<Number>>,
    fits: [Fit; 2],
}

/// How well a column suits a part. More is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Whether it is right, or wrong in one and the same way, on a good share of the grids.
    pub is_exact: bool,
    right: usize,
    followed: usize,
    /// Whether it is mostly from half to twice the right answer.
    pub is_near: bool,
    closeness: Reverse<i128>,
}

/// How a solver presents a number.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Logged,
    Plain,
    Labelled,
}

impl<'a> Column<'a> {
    pub fn new(place: &'a Place, tries: &'a [Try]) -> Self {
        let numbers = tries.iter().map(|one| one.run.numbers.at(place)).collect();
        let column = Self { place, tries, numbers, fits: Default::default() };
        Self { fits: Part::BOTH.map(|part| column.measure(part)), ..column }
    }

    pub fn fit(&self, part: Part) -> Fit {
        self.fits[part]
    }

    fn measure(&self, part: Part) -> Fit {
        let offset = |one: &Try, value: i128| value.saturating_sub(one.case.answers[part].into());
        // Each way to follow the grids counts its different values, so a constant follows nothing.
        let following = |rule: &dyn Fn(&Try, i128) -> bool| {
            distinct(self.values().filter(|&(one, value)| rule(one, value)).map(|(_, value)| value))
        };
        let off_by = |constant| following(&|one, value| offset(one, value) == constant);
        let as_suspect = |n: usize| {
            following(&|one, value| one.suspected[part][n].map(i128::from) == Some(value))
        };
        let by_offset = self.values().map(|(one, value)| off_by(offset(one, value)));
        let by_suspect = (0..self.tries[0].suspected[part].len()).map(as_suspect);
        let followed = by_offset.chain(by_suspect).max().unwrap_or(0);
        let answers = distinct(self.chances().map(|one| one.case.answers[part].into()));
        let is_exact = followed >= 2 && (off_by(0) * 3 >= answers || followed * 3 >= answers * 2);

        let (mut right, mut near, mut distance) = (0, 0, 0_i128);
        for (one, value) in self.values() {
            let answer = i128::from(one.case.answers[part]);
            right += usize::from(value == answer);
            near += usize::from((answer / 2..=answer * 2).contains(&value));
            distance = distance.saturating_add(offset(one, value).saturating_abs());
        }
        let is_near = near * 3 >= self.values().count() * 2;
        Fit { is_exact, right, followed, is_near, closeness: Reverse(distance) }
    }

    /// The tries that were not cut short of this place.
    fn chances(&self) -> impl Iterator<Item = &Try> {
        let had_chance = |(one, number): &(&Try, &Option<_>)| {
            number.is_some() || one.run.ending == Ending::Clean
        };
        self.tries.iter().zip(&self.numbers).filter(had_chance).map(|(one, _)| one)
    }

    fn values(&self) -> impl Iterator<Item = (&Try, i128)> {
        self.tries
            .iter()
            .zip(&self.numbers)
            .filter_map(|(one, &number)| Some((one, number?.value?)))
    }

    /// The numbers of both columns, in the outputs that have both.
    fn beside(&self, other: &Self) -> impl Iterator<Item = (Number, Number)> {
        self.numbers.iter().zip(&other.numbers).filter_map(|(&own, &other)| own.zip(other))
    }

    pub fn varies(&self) -> bool {
        distinct(self.values().map(|(_, value)| value)) > 1
    }

    pub fn is_usually_there(&self) -> bool {
        self.values().count() * 2 > self.chances().count()
    }

    pub fn standing(&self, part: Part) -> Standing {
        match self.numbers.iter().flatten().next() {
            Some(number) if number.is_logged => Standing::Logged,
            Some(number) if number.part == Some(part) => Standing::Labelled,
            _ => Standing::Plain,
        }
    }

    /// Whether both are the very same numbers, found in two ways.
    pub fn is(&self, other: &Self) -> bool {
        let index = |number: &Option<Number>| number.map(|number| number.index);
        self.numbers.iter().map(index).eq(other.numbers.iter().map(index))
    }

    /// Whether this mostly says what `other` says. A label for `part` may say it a second time.
    pub fn repeats(&self, other: &Self, part: Part) -> bool {
        let is_labelled = self.standing(part) == Standing::Labelled;
        let is_same = |(own, other): &(Number, Number)| {
            own.index == other.index || own.value == other.value && !is_labelled
        };
        self.beside(other).filter(is_same).count() * 2 > self.beside(other).count()
    }

    pub fn follows(&self, other: &Self) -> bool {
        self.beside(other).next().is_some_and(|(own, other)| own.index > other.index)
    }

    /// Whether, each time that this is wrong, the right answer is among the numbers next to it.
    pub fn is_a_candidate(&self, part: Part, columns: &[Self], other_part: Option<&Self>) -> bool {
        let has_rival = |at: usize, own: Number, answer: i128| {
            let taken = other_part.and_then(|column| column.numbers[at]).map(|number| number.index);
            let peers =
                columns.iter().filter(|column| column.standing(part) >= self.standing(part));
            peers.filter_map(|column| column.numbers[at]).any(|rival| {
                rival.value == Some(answer)
                    && rival.index.abs_diff(own.index) <= NEARBY
                    && Some(rival.index) != taken
            })
        };
        let mut rivalled = Vec::new();
        for (at, (one, &number)) in self.tries.iter().zip(&self.numbers).enumerate() {
            let answer = i128::from(one.case.answers[part]);
            let wrong = number.filter(|number| number.value != Some(answer));
            rivalled.extend(wrong.map(|own| has_rival(at, own, answer)));
        }
        rivalled.contains(&true) && !rivalled.contains(&false)
    }
}
