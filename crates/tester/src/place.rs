//! Learning where in its output a solver prints each answer.
//!
//! An answer's place holds numbers that follow the grids: the right answers, those of a known
//! mistake, or the right ones off by a constant. In doubt there is no place, and nobody is accused.

use std::collections::BTreeMap;

use crate::column::{Column, Standing};
use crate::grids::GENTLE;
use crate::numbers::Place;
use crate::process::Ending;
use crate::puzzle::Part;
use crate::solver::Run;
use crate::tries::Try;

/// Why a part's answer was not found.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    NoNumbers,
    SameOnEveryGrid,
    NoneFits,
    OnlyOtherPart,
    Candidates,
}

/// The places that have all held a part's answer so far.
pub struct Places(Vec<Place>);

impl Places {
    /// The solver's number. A place that holds the `right` one gets the benefit of the doubt.
    pub fn read(&self, run: &Run, right: u64) -> Option<i128> {
        let value = |place| run.numbers.at(place)?.value;
        // Counting from the end means nothing in an output that was cut short.
        let usable = self.0.iter().filter(|place| run.ending == Ending::Clean || !place.from_end);
        let trusted = usable.min_by_key(|place| (place.from_end, place.label.is_none()));
        let mut values = self.0.iter().filter_map(value);
        values.find(|&value| value == right.into()).or(trusted.and_then(value))
    }
}

pub fn learn(tries: &[Try], asked: &[Part]) -> [Result<Places, Doubt>; 2] {
    let mut places = BTreeMap::new();
    tries.iter().take(GENTLE).for_each(|one| places.extend(one.run.numbers.0.clone()));
    let columns = places.keys().map(|place| Column::new(place, tries));
    let columns = Vec::from_iter(columns.filter(Column::varies));
    if columns.is_empty() {
        let doubt = if places.is_empty() { Doubt::NoNumbers } else { Doubt::SameOnEveryGrid };
        return [Err(doubt), Err(doubt)];
    }

    // The part that is surer of its place picks first, and the other may not take the same numbers.
    let [one, two] = Part::BOTH.map(|part| columns.iter().map(|column| column.fit(part)).max());
    let order = if two > one { [Part::Two, Part::One] } else { Part::BOTH };
    let mut chosen = [None; 2];
    for part in order {
        let taken = chosen[part.other()];
        let is_free = |column: &&Column| taken.is_none_or(|taken| !column.repeats(taken, part));
        let free = Vec::from_iter(columns.iter().filter(is_free));
        chosen[part as usize] = exact(&free, part).or_else(|| evident(&free, part, taken, asked));
    }

    Part::BOTH.map(|part| match (chosen[part], chosen[part.other()]) {
        (None, None) => Err(Doubt::NoneFits),
        (None, Some(_)) => Err(Doubt::OnlyOtherPart),
        (Some(own), other) if own.is_a_candidate(part, &columns, other) => Err(Doubt::Candidates),
        (Some(own), _) => {
            let same = columns.iter().filter(|column| column.is(own));
            Ok(Places(same.map(|column| column.place.clone()).collect()))
        }
    })
}

/// The column that follows the grids best, if any does so exactly.
fn exact<'a>(columns: &[&'a Column<'a>], part: Part) -> Option<&'a Column<'a>> {
    let exact = || columns.iter().copied().filter(|column| column.fit(part).is_exact);
    let rank = |column: &&Column| {
        (
            column.fit(part),
            column.standing(part),
            column.place.label.is_some(),
            !column.place.from_end,
        )
    };
    let best = exact().max_by_key(rank)?;
    // A log may hold the right number, while what the solver then gives as its answer is wrong.
    let overrides =
        |later: &&Column| later.follows(best) && later.standing(part) > best.standing(part);
    exact().filter(overrides).max_by_key(rank).or(Some(best))
}

/// For a solver that is wrong in some unknown way: the one column that it can mean as its answer.
fn evident<'a>(
    columns: &[&'a Column<'a>],
    part: Part,
    taken: Option<&Column>,
    asked: &[Part],
) -> Option<&'a Column<'a>> {
    let mut choices: Vec<&Column> = Vec::new();
    for &column in columns.iter().filter(|column| column.is_usually_there()) {
        let is_others =
            column.fit(part.other()).is_exact && column.standing(part) != Standing::Labelled;
        if !is_others && !choices.iter().any(|choice| column.repeats(choice, part.other())) {
            choices.push(column);
        }
    }
    let labelled = choices.iter().filter(|column| column.standing(part) == Standing::Labelled);
    match (&Vec::from_iter(labelled)[..], &choices[..], taken) {
        (&[&only], ..) => Some(only),
        (_, &[only], None) => (asked == [part] || only.fit(part).is_near).then_some(only),
        (_, &[only], Some(taken)) => {
            let is_in_order = only.follows(taken) == (part == Part::Two);
            (is_in_order && (only.fit(part).is_near || !taken.fit(part.other()).is_exact))
                .then_some(only)
        }
        (_, &[a, b], None) => {
            let own = if b.follows(a) { [a, b][part] } else { [b, a][part] };
            own.fit(part).is_near.then_some(own)
        }
        _ => None,
    }
}
