//! Where in its output a solver prints each part's answer. That is learnt from the first grids.

use std::cmp::Reverse;

use super::candidate::{Candidate, FirstOutputs};
use super::evidence::{self, Evidence};
use super::output::{Number, Output};
use super::place::{LIST_LENGTH, Place};
use super::self_tests::SelfTests;
use super::tokens::Thousands;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::solver::{Ending, Run};

/// Two numbers are taken to be in the other order if that brings them so many times nearer to the
/// answers. Two wrong answers that merely cross are seldom that near.
const FAR_NEARER: u128 = 10;
/// No answer is so large. A missing number counts as this far from the answer.
const FAR_OFF: u128 = 10_000;

#[derive(Clone, Default)]
pub struct Layout {
    sources: [Option<Source>; 2],
    answer_words: &'static [&'static str],
    thousands: Thousands,
    /// Whether the first runs would read differently with the other kind of `Thousands`.
    has_thousands: bool,
    self_tests: SelfTests,
    /// Some solvers print each answer as they come to it, so that the order depends on the grid.
    has_either_order: bool,
    /// Whether any number that the solver prints changes with the grid.
    pub depends_on_grid: bool,
}

/// Where one part's number is read from.
#[derive(Clone)]
struct Source {
    place: Place,
    /// Other places that could hold it.
    rivals: Vec<Place>,
    evidence: Evidence,
    offset: Option<i128>,
}

/// What one run printed for one part.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` for a word such as `inf`.
    pub value: Option<i128>,
    pub line: String,
    /// The line of a different number that could be the answer too.
    pub rival_line: Option<String>,
}

impl Layout {
    /// `repeated` is a second run on the first grid, which shows what changes by itself. A number
    /// that could be either part's goes to part 2 if only that is `asked` about.
    pub fn learn(
        puzzle: &dyn Puzzle,
        cases: &[Case],
        runs: &[Run],
        repeated: Option<&Run>,
        asked: &[Part],
    ) -> Self {
        let learn_with =
            |thousands| Self::learn_with(puzzle, cases, runs, repeated, asked, thousands);
        let apart = learn_with(Thousands::Apart);
        if !apart.has_thousands {
            return apart;
        }
        let joined = learn_with(Thousands::Joined);
        let merit = |layout: &Self| (layout.score(), Reverse(layout.total_error(cases, runs)));
        if merit(&joined) > merit(&apart) { joined } else { apart }
    }

    /// How far the numbers that it reads are from the answers, all in all.
    fn total_error(&self, cases: &[Case], runs: &[Run]) -> u128 {
        let mut total = 0;
        for (case, run) in cases.iter().zip(runs) {
            let readings = self.readings(&self.output(run, self.thousands), case);
            for part in Part::BOTH {
                total += error(&readings[part], case.answers[part]);
            }
        }
        total
    }

    fn learn_with(
        puzzle: &dyn Puzzle,
        cases: &[Case],
        runs: &[Run],
        repeated: Option<&Run>,
        asked: &[Part],
        thousands: Thousands,
    ) -> Self {
        let answer_words = puzzle.answer_words();
        let mut outputs: Vec<_> =
            runs.iter().map(|run| Output::new(run, answer_words, thousands)).collect();
        let example = puzzle.case(&puzzle.example()).expect("the worked example is fair");
        let self_tests = SelfTests::learn(&outputs, &example.answers);
        for output in &mut outputs {
            self_tests.remove_from(output);
        }
        let has_thousands = outputs.iter().any(|output| output.has_thousands);
        let mut layout =
            Self { answer_words, thousands, has_thousands, self_tests, ..Self::default() };

        let repeated = repeated.map(|run| layout.output(run, thousands));
        let candidates = Candidate::all(&FirstOutputs {
            answers: cases.iter().map(|case| case.answers).collect(),
            outputs: &outputs,
            repeated: repeated.as_ref(),
            offset: &|part, errors| puzzle.offset(part, errors),
        });
        layout.depends_on_grid = candidates.iter().any(shows_that_grid_is_read);
        if !layout.depends_on_grid {
            return layout;
        }

        let chosen = evidence::choose(&candidates, asked);
        for part in Part::BOTH {
            let Some(choice) = chosen[part] else { continue };
            let rivals = evidence::rivals(&candidates, part, chosen);
            layout.sources[part] = Some(Source {
                place: choice.candidate.place.clone(),
                rivals: rivals.iter().map(|rival| rival.place.clone()).collect(),
                evidence: choice.evidence,
                offset: choice.candidate.offsets[part],
            });
        }
        layout.has_either_order =
            outputs.iter().zip(cases).any(|(output, case)| layout.shows_other_order(output, case));
        layout
    }

    pub fn has(&self, part: Part) -> bool {
        self.sources[part].is_some()
    }

    /// Whether it prints this answer to an example, whatever the grid.
    pub fn has_self_test(&self, answer: u64) -> bool {
        self.self_tests.have(answer)
    }

    /// How far the part's number is off on the first grids, if it rises and falls with the answer.
    pub fn offset(&self, part: Part) -> Option<i128> {
        self.sources[part].as_ref()?.offset
    }

    /// Whether the part's number was right on the first grids, and no other could be the answer.
    pub fn is_certain(&self, part: Part) -> bool {
        let source = self.sources[part].as_ref();
        source.is_some_and(|source| source.offset == Some(0) && source.rivals.is_empty())
    }

    /// How many parts are right, and how many rise and fall with their answer.
    pub fn score(&self) -> (usize, usize) {
        let offsets = Part::BOTH.map(|part| self.offset(part));
        let right = offsets.iter().filter(|&&offset| offset == Some(0)).count();
        (right, offsets.iter().flatten().count())
    }

    /// What a run printed for each part.
    pub fn read(&self, run: &Run, case: &Case) -> [Option<Reading>; 2] {
        let output = self.output(run, self.thousands);
        let mut readings = self.readings(&output, case);
        if !output.has_thousands {
            return readings;
        }
        // The first grids' answers may all be too small to show how thousands are printed.
        let others = self.readings(&self.output(run, self.thousands.other()), case);
        for (part, other) in Part::BOTH.into_iter().zip(others) {
            let answer = case.answers[part];
            if error(&other, answer) < error(&readings[part], answer) {
                readings[part] = other;
            }
        }
        readings
    }

    fn readings(&self, output: &Output, case: &Case) -> [Option<Reading>; 2] {
        let numbers = self.numbers(output, case);
        Part::BOTH.map(|part| {
            let number = numbers[part]?;
            let rival = self.sources[part].as_ref()?.rival(output, case, part, numbers);
            Some(Reading {
                value: number.value,
                line: number.line.text.clone(),
                rival_line: rival.map(|rival| rival.line.text.clone()),
            })
        })
    }

    fn output(&self, run: &Run, thousands: Thousands) -> Output {
        let mut output = Output::new(run, self.answer_words, thousands);
        self.self_tests.remove_from(&mut output);
        output
    }

    fn numbers<'a>(&self, output: &'a Output, case: &Case) -> [Option<&'a Number>; 2] {
        let read = |part: Part| {
            self.sources[part].as_ref()?.place.answer_or_at_position(output, case.answers[part])
        };
        match Part::BOTH.map(read) {
            [Some(one), Some(two)] if one == two => give_to_one_part(one, output, case),
            [None, Some(only)] if self.shares_a_list() => give_to_one_part(only, output, case),
            [Some(one), Some(two)]
                if self.has_either_order && are_in_other_order([one, two], case) =>
            {
                [Some(two), Some(one)]
            }
            numbers => numbers,
        }
    }

    fn shows_other_order(&self, output: &Output, case: &Case) -> bool {
        let [Some(one), Some(two)] = self.numbers(output, case) else { return false };
        self.shares_a_list() && are_in_other_order([one, two], case)
    }

    fn shares_a_list(&self) -> bool {
        matches!(&self.sources, [Some(one), Some(two)] if one.place.list == two.place.list)
    }
}

impl Source {
    /// A number that could be the part's answer too, and differs from the one that was `read`.
    fn rival<'a>(
        &self,
        output: &'a Output,
        case: &Case,
        part: Part,
        read: [Option<&Number>; 2],
    ) -> Option<&'a Number> {
        let value = read[part]?.value;
        let differs = |other: &&Number| other.value != value && !read.contains(&Some(other));
        let unmoved = self.rivals.iter().filter(|place| place.has_usual_length(output));
        if let Some(rival) = unmoved.filter_map(|place| place.at_position(output)).find(differs) {
            return Some(rival);
        }

        // The user may pick the answer by eye from a short list that has no name.
        let list = self.place.list.numbers(output);
        let is_named = matches!(self.evidence, Evidence::NamedAndFollows | Evidence::Named);
        if is_named || list.len() > LIST_LENGTH {
            return None;
        }
        let answer = Some(case.answers[part].into());
        list.into_iter().filter(differs).find(|other| other.value == answer)
    }
}

fn shows_that_grid_is_read(candidate: &Candidate) -> bool {
    let is_close = Part::BOTH.iter().any(|&part| candidate.is_close(part));
    if candidate.changes_by_itself {
        return is_close;
    }
    // The logs of builds and crashes change too.
    if candidate.is_on_stderr() {
        return Part::BOTH.iter().any(|&part| candidate.follows(part));
    }
    candidate.changes_with_grid || is_close
}

fn error(reading: &Option<Reading>, answer: u64) -> u128 {
    distance(reading.as_ref().and_then(|reading| reading.value), answer)
}

fn distance(value: Option<i128>, answer: u64) -> u128 {
    value.map_or(FAR_OFF, |value| value.abs_diff(answer.into()).min(FAR_OFF))
}

/// For one number that was printed in place of two. Before a crash or a hang it is part 1's.
fn give_to_one_part<'a>(
    number: &'a Number,
    output: &Output,
    case: &Case,
) -> [Option<&'a Number>; 2] {
    let [to_one, to_two] = case.answers.map(|answer| distance(number.value, answer));
    if output.ending == Ending::Clean && to_two < to_one {
        return [None, Some(number)];
    }
    [Some(number), None]
}

fn are_in_other_order([one, two]: [&Number; 2], case: &Case) -> bool {
    let [first, second] = case.answers;
    let as_read = distance(one.value, first) + distance(two.value, second);
    let swapped = distance(two.value, first) + distance(one.value, second);
    swapped < as_read / FAR_NEARER
}
