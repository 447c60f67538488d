//! The numbers that a solver prints on the first grids, and how each goes with their answers.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::line::Claim;
use super::output::{Output, Place};
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::Case;
use crate::solver::Ending;

/// A shape that comes more often in one run is a log. A solver may print two answers each for its
/// input and for two examples.
const MOST_LINES: usize = 6;
/// A solver that counts one cell too many or too few is off by at most this.
pub const ONE_CELL: i128 = 9;
/// A smaller number may well be right once by chance.
const UNLIKELY_BY_CHANCE: u64 = 100;

pub struct FirstOutputs<'a> {
    pub cases: &'a [Case],
    pub outputs: Vec<Output>,
    /// A second run on the first grid, which shows what changes by itself.
    pub repeated: Output,
    pub example_answers: [u64; 2],
}

/// One place in the output, and what the first runs printed there.
pub struct Statement {
    pub place: Place,
    pub line: String,
    /// The part that its line names.
    pub part: Option<Part>,
    pub claim: Claim,
    /// What stood there on each first grid.
    pub values: Vec<Option<Reply>>,
    pub is_constant: bool,
    /// Whether it is one of the worked example's answers, whatever the grid.
    pub is_self_test: bool,
    pub changes_by_itself: bool,
    /// How far it is off each part's answer, if it rises and falls with that answer.
    pub offsets: [Option<i128>; 2],
}

impl Statement {
    /// The part whose answer it follows, or follows more closely.
    pub fn follows(&self) -> Option<Part> {
        let [one, two] = self.offsets.map(|offset| offset.map_or(u128::MAX, i128::unsigned_abs));
        if one == two {
            return None;
        }
        Some(if one < two { Part::One } else { Part::Two })
    }

    pub fn follows_any(&self) -> bool {
        self.offsets.iter().any(Option::is_some)
    }

    pub fn is_on_line_of(&self, other: &Self) -> bool {
        self.place.shape == other.place.shape && self.place.line == other.place.line
    }
}

impl FirstOutputs<'_> {
    /// The numbers outside logs, in the order in which they are printed.
    pub fn statements(&self) -> Vec<Statement> {
        let places = self.places().filter(|place| !self.is_log(&place.shape)).unique();
        // The last grid is the most like a real input, so its order of lines counts.
        let lines_after =
            |place: &Place| self.outputs.iter().rev().find_map(|it| it.lines_after(place));
        let in_order = places.sorted_by_key(|place| Reverse(lines_after(place)));
        in_order.filter_map(|place| self.statement(place)).collect()
    }

    /// The numbers on the last line of each log.
    pub fn ends_of_logs(&self) -> Vec<Statement> {
        let places = self.places().filter(|place| self.is_log(&place.shape));
        let ends = places.map(|place| Place { line: None, ..place });
        ends.unique().filter_map(|place| self.statement(place)).collect()
    }

    /// The most lines of a shape in any of the runs.
    pub fn most_lines(&self, shape: &str) -> usize {
        self.outputs.iter().map(|output| output.count(shape)).max().unwrap_or(0)
    }

    /// Whether another grid changes more of the output than another run on the same grid does.
    pub fn depend_on_grid(&self) -> bool {
        let by_itself = self.repeated.differences(&self.outputs[0]);
        self.outputs[1..].iter().any(|output| output.differences(&self.outputs[0]) > by_itself)
    }

    fn is_log(&self, shape: &str) -> bool {
        // A log that a crash or a hang has cut off may be short.
        let limit = |output: &Output| {
            if output.ending == Ending::Clean { MOST_LINES } else { Part::BOTH.len() }
        };
        self.outputs.iter().any(|output| output.count(shape) > limit(output))
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.outputs.iter().rev().flat_map(places_in)
    }

    fn statement(&self, place: Place) -> Option<Statement> {
        let (line, number) = self.outputs.iter().rev().find_map(|output| output.at(&place))?;
        let values: Vec<_> = self.outputs.iter().map(|output| output.value_at(&place)).collect();
        let is_constant = self.is_constant(&values);
        let is_for_example = self.example_answers.iter().any(|&it| number.value == Some(it).into());
        let again = self.repeated.value_at(&place);
        Some(Statement {
            line: line.text.clone(),
            part: number.part,
            claim: number.claim,
            is_constant,
            is_self_test: is_constant && is_for_example,
            changes_by_itself: again.is_some() && values[0].is_some() && again != values[0],
            offsets: Part::BOTH.map(|part| self.offset(&values, part).filter(|_| !is_constant)),
            values,
            place,
        })
    }

    fn is_constant(&self, values: &[Option<Reply>]) -> bool {
        // A run that broke off may have been about to print the same as the others.
        let runs = values.iter().zip(&self.outputs);
        let known = runs.filter(|(value, it)| value.is_some() || it.ending == Ending::Clean);
        match known.collect_vec()[..] {
            [(_, only)] => only.ending != Ending::Clean,
            ref several => several.iter().map(|(value, _)| value).all_equal(),
        }
    }

    /// A number follows a part's answer if it is off by the same on all the first grids, or by the
    /// same little on two with different answers, or if it is right on one whose answer is large.
    fn offset(&self, values: &[Option<Reply>], part: Part) -> Option<i128> {
        let mut errors = Vec::new();
        for (value, case) in values.iter().zip(self.cases) {
            let Some(Reply::Number(value)) = value else { continue };
            let answer = case.answers[part];
            if answer > UNLIKELY_BY_CHANCE && *value == answer.into() {
                return Some(0);
            }
            errors.push((value - i128::from(answer), answer));
        }
        let is_always = |error| errors.iter().filter(|it| it.0 == error).count() == values.len();
        let pairs = errors.iter().array_combinations();
        let twice = pairs.filter(|[one, other]| one.0 == other.0 && one.1 != other.1);
        let offsets = twice.map(|[&(error, _), _]| error);
        offsets.filter(|&it| it.abs() <= ONE_CELL || is_always(it)).min_by_key(|it| it.abs())
    }
}

/// Of a log, only the first lines are needed to know its shape.
fn places_in(output: &Output) -> Vec<Place> {
    let mut places = Vec::new();
    let mut lines_so_far: HashMap<&str, usize> = HashMap::new();
    for line in &output.lines {
        let earlier = lines_so_far.entry(&line.shape).or_default();
        if *earlier < MOST_LINES {
            for number in 0..line.numbers.len() {
                places.push(Place { shape: line.shape.clone(), line: Some(*earlier), number });
            }
        }
        *earlier += 1;
    }
    places
}
