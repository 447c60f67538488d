//! The numbers that a solver prints on the first grids, and how each goes with their answers.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::line::Claim;
use super::output::{Output, Spot};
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

/// One spot in the output, and what the first runs printed there.
pub struct Statement {
    pub spot: Spot,
    pub line: String,
    /// The part that its line names.
    pub part: Option<Part>,
    pub claim: Claim,
    pub is_before_word: bool,
    pub numbers_on_line: usize,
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
        self.spot.shape == other.spot.shape && self.spot.line == other.spot.line
    }
}

impl FirstOutputs<'_> {
    /// The numbers outside logs, in the order in which they are printed.
    pub fn statements(&self) -> Vec<Statement> {
        let spots = self.spots().filter(|spot| !self.is_log(&spot.shape)).unique();
        // The last grid is the most like a real input, so its order of lines counts.
        let lines_after =
            |spot: &Spot| self.outputs.iter().rev().find_map(|it| it.lines_after(spot));
        let in_order = spots.sorted_by_key(|spot| Reverse(lines_after(spot)));
        in_order.filter_map(|spot| self.statement(spot)).collect()
    }

    /// The numbers on the last line of each log.
    pub fn ends_of_logs(&self) -> Vec<Statement> {
        let spots = self.spots().filter(|spot| self.is_log(&spot.shape));
        let ends = spots.map(|spot| Spot { line: None, ..spot });
        ends.unique().filter_map(|spot| self.statement(spot)).collect()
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
        // Each `Part 1: 94` is a statement, however many there are.
        let first_line = self.outputs.iter().find_map(|output| output.lines_of(shape).next());
        if first_line.is_some_and(|line| line.numbers[0].claim == Claim::PartAlone) {
            return false;
        }
        // A log that a crash or a hang has cut off may be short.
        let limit = |output: &Output| {
            if output.ending == Ending::Clean { MOST_LINES } else { Part::BOTH.len() }
        };
        self.outputs.iter().any(|output| output.count(shape) > limit(output))
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.outputs.iter().rev().flat_map(spots_in)
    }

    fn statement(&self, spot: Spot) -> Option<Statement> {
        let (line, number) = self.outputs.iter().rev().find_map(|output| output.at(&spot))?;
        let values: Vec<_> = self.outputs.iter().map(|output| output.value_at(&spot)).collect();
        let is_constant = self.is_constant(&values);
        let is_for_example = self.example_answers.iter().any(|&it| number.value == Some(it).into());
        let again = self.repeated.value_at(&spot);
        Some(Statement {
            line: line.text.clone(),
            part: number.part,
            claim: number.claim,
            is_before_word: number.is_before_word,
            numbers_on_line: line.numbers.len(),
            is_constant,
            is_self_test: is_constant && is_for_example,
            changes_by_itself: again.is_some() && values[0].is_some() && again != values[0],
            offsets: Part::BOTH.map(|part| self.offset(&values, part).filter(|_| !is_constant)),
            values,
            spot,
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
        let mut offsets = Vec::new();
        for [(error, answer), (other_error, other_answer)] in errors.iter().array_combinations() {
            let is_always = errors.iter().filter(|(it, _)| it == error).count() == values.len();
            let is_twice = error == other_error && answer != other_answer;
            if is_twice && (error.abs() <= ONE_CELL || is_always) {
                offsets.push(*error);
            }
        }
        offsets.into_iter().min_by_key(|offset| offset.abs())
    }
}

/// Of a log, only the first lines are needed to know its shape.
fn spots_in(output: &Output) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut lines_so_far: HashMap<&str, usize> = HashMap::new();
    for line in &output.lines {
        let earlier = lines_so_far.entry(&line.shape).or_default();
        if *earlier < MOST_LINES {
            for number in 0..line.numbers.len() {
                spots.push(Spot { shape: line.shape.clone(), line: Some(*earlier), number });
            }
        }
        *earlier += 1;
    }
    spots
}
