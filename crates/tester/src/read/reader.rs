//! Where a solver prints each part's answer. That is learnt from the first runs, and then used to
//! read every later one.

use super::choose::{choose, end_of_log};
use super::line::{Claim, Line};
use super::output::{END_OF_LOG, Output, Spot};
use super::statement::{FirstOutputs, Statement};
use crate::finding::Reply;
use crate::part::Part;
use crate::puzzle::Case;
use crate::solver::{Ending, Run};

#[derive(Default)]
pub struct Reader {
    sources: [Option<Source>; 2],
    /// For a part whose number is stated, but cannot be judged.
    pub unusable: [Option<Unusable>; 2],
    /// Whether anything that it prints is known to change with the grid.
    pub depend_on_grid: bool,
    are_on_stderr: bool,
}

pub enum Unusable {
    /// It prints this line whatever the grid.
    Constant(String),
    /// The number on this line changes by itself, and nothing shows that it is about our grid.
    Varying(String),
}

/// Where one part's answer is read from.
struct Source {
    /// These must agree. Each comes with the most lines of its shape in a first run.
    spots: Vec<(Spot, usize)>,
    offset: Option<i128>,
    is_named: bool,
}

/// What one run printed for one part.
#[derive(Clone)]
pub struct Reading {
    pub value: Reply,
    pub line: String,
    /// Other numbers that could be the answer too, each with its line.
    pub rivals: Vec<(Reply, String)>,
}

impl Reader {
    /// Takes a run on each of the `cases`, and a `repeated` one on the first.
    pub fn learn(
        cases: &[Case],
        runs: &[Run],
        repeated: &Run,
        example_answers: [u64; 2],
        asked: &[Part],
    ) -> Self {
        let from = |are_on_stderr| {
            let outputs = runs.iter().map(|run| output_of(run, are_on_stderr)).collect();
            let repeated = output_of(repeated, are_on_stderr);
            let first = FirstOutputs { cases, outputs, repeated, example_answers };
            Self { are_on_stderr, ..Self::learn_from(&first, asked) }
        };
        let on_stdout = from(false);
        if Part::BOTH.iter().any(|&part| on_stdout.finds(part)) {
            return on_stdout;
        }
        // Builds and loggers write here too, so more must speak for a number.
        let on_stderr = from(true);
        let is_sure = |source: &Source| source.is_named || source.offset.is_some();
        if on_stderr.sources.iter().flatten().any(is_sure) {
            return on_stderr;
        }
        Self { depend_on_grid: on_stdout.depend_on_grid || on_stderr.depend_on_grid, ..on_stdout }
    }

    fn learn_from(first: &FirstOutputs, asked: &[Part]) -> Self {
        let (statements, ends_of_logs) = (first.statements(), first.ends_of_logs());
        let mut chosen = choose(&statements, first, asked);
        let is_stated = |it: &&Statement| !it.is_constant || it.claim >= Claim::Bare;
        let has_stated_answer = chosen.iter().flatten().any(is_stated);
        if !has_stated_answer {
            let in_log = end_of_log(&ends_of_logs, asked);
            if in_log.iter().any(|statements| !statements.is_empty()) {
                chosen = in_log;
            }
        }

        let mut reader = Self { depend_on_grid: first.depend_on_grid(), ..Self::default() };
        for part in Part::BOTH {
            let Some(leader) = chosen[part].first() else { continue };
            if leader.is_constant {
                reader.unusable[part] = Some(Unusable::Constant(leader.line.clone()));
                continue;
            }
            if leader.changes_by_itself && !leader.follows_any() {
                reader.unusable[part] = Some(Unusable::Varying(leader.line.clone()));
                reader.depend_on_grid = reader.finds(part.other());
                continue;
            }
            let with_count = |it: &&Statement| (it.spot.clone(), first.most_lines(&it.spot.shape));
            let spots = chosen[part].iter().map(with_count).collect();
            let (offset, is_named) = (leader.offsets[part], leader.part.is_some());
            reader.depend_on_grid = true;
            reader.sources[part] = Some(Source { spots, offset, is_named });
        }
        reader
    }

    pub fn finds(&self, part: Part) -> bool {
        self.sources[part].is_some()
    }

    /// How far the part's number is off on the first grids, if it rises and falls with the answer.
    pub fn offset(&self, part: Part) -> Option<i128> {
        self.sources[part].as_ref()?.offset
    }

    pub fn is_unnamed(&self, part: Part) -> bool {
        self.sources[part].as_ref().is_some_and(|source| !source.is_named)
    }

    /// Whether nothing but its spot says that the number is this part's.
    pub fn is_assumed(&self, part: Part) -> bool {
        self.is_unnamed(part) && self.offset(part).is_none()
    }

    /// Whether the two parts are told apart only by their order.
    pub fn share_a_shape(&self) -> bool {
        let [Some(one), Some(two)] = &self.sources else { return false };
        one.spots[0].0.shape == two.spots[0].0.shape
    }

    pub fn read(&self, run: &Run, case: &Case) -> [Option<Reading>; 2] {
        let output = output_of(run, self.are_on_stderr);
        Part::BOTH.map(|part| self.sources[part].as_ref()?.read(&output, case.answers[part]))
    }
}

impl Source {
    fn read(&self, output: &Output, answer: u64) -> Option<Reading> {
        let mut stated = Vec::new();
        let mut doubtful = Vec::new();
        for (spot, usual_lines) in &self.spots {
            let number_on =
                |line: &Line| Some((line.numbers.get(spot.number)?.value, line.text.clone()));
            let mut lines = output.lines_of(&spot.shape).filter_map(number_on);
            let count = output.count(&spot.shape);
            let has_more_lines = spot.line.is_some() && count > *usual_lines;
            // A long run may print its progress in the answer's shape. The last line still counts.
            let was_last = spot.line == Some(usual_lines - 1);
            if has_more_lines && was_last && output.ends_with(&spot.shape) {
                stated.extend(lines.next_back());
                continue;
            }

            stated.extend(output.at(spot).and_then(|(line, _)| number_on(line)));
            if has_more_lines {
                doubtful.extend(lines);
                doubtful.push((Reply::NoNumber, "and more lines like it".to_owned()));
            } else if spot.line.is_none() {
                // The user may pick the answer by eye from the end of a list.
                let last = lines.rev().take(END_OF_LOG);
                doubtful.extend(last.filter(|(value, _)| *value == Some(answer).into()));
            }
        }
        let (value, line) = stated.first()?.clone();
        let rivals = stated.into_iter().chain(doubtful).filter(|it| it.0 != value).collect();
        Some(Reading { value, line, rivals })
    }
}

fn output_of(run: &Run, is_stderr: bool) -> Output {
    let text = match (is_stderr, run.ending) {
        (false, _) => &run.stdout,
        // A backtrace may well have the name of a part with a number after it.
        (true, Ending::Crashed(_)) => "",
        (true, _) => &run.stderr,
    };
    Output::new(text, run.ending)
}
