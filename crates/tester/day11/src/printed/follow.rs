//! Matches the printed tables with the right steps.
//!
//! A table that matches a step exactly proves the steps up to it. The tables between two steps in a
//! row are skipped, whatever they are. Any other gap between the matches is judged.

use std::ops::Range;
use std::rc::Rc;

use itertools::chain;

use super::run::{Match, Origin, Run, Start};
use super::step::{as_digits, is_level};
use super::tables::{Form, NARROWEST_GRID, Table, Tables};

/// Even a solver that prints after every gain of energy has fewer tables in a step.
const LONGEST_GAP: usize = 1000;

/// A solver may run both examples and its input, each for both parts. With a limit on the runs, the
/// time stays in proportion to the text.
const MOST_RUNS: usize = 20;

/// The first tables may be from the middle of a step, so a few are tried as the start.
const PRINTED_STARTS: usize = 3;

/// The runs in the tables, up to the first wrong step.
pub fn runs(tables: &Tables, known: &[Rc<Start>]) -> Vec<Run> {
    let mut follower = Follower { tables, known, runs: Vec::new(), has_skipped: false };
    let mut from = 0;
    while follower.runs.len() <= MOST_RUNS {
        match follower.read_on(from) {
            Next::Match(found) => {
                from = found.index + 1;
                follower.record(found);
            }
            Next::WrongStep | Next::Nothing => break,
        }
    }
    follower.runs
}

struct Follower<'a> {
    tables: &'a Tables,
    known: &'a [Rc<Start>],
    runs: Vec<Run>,
    /// Whether the solver has printed other grids than the ends of its steps.
    has_skipped: bool,
}

/// What comes after the last match.
enum Next {
    Match(Match),
    /// The last run now has it.
    WrongStep,
    Nothing,
}

/// The tables between one match and the next.
struct Gap<'a> {
    indices: Range<usize>,
    /// Those of them that may be grids of energies.
    grids: Vec<&'a Table>,
    /// Whether all earlier grids were the ends of steps, and no match comes later.
    prints_only_ends: bool,
}

impl Follower<'_> {
    /// Reads on from the table with the index `from`.
    fn read_on(&mut self, from: usize) -> Next {
        let limit = self.tables.all.len().min(from + LONGEST_GAP);
        let mut later = (from..limit).find_map(|index| self.match_at(index));
        if let Some(found) = later.take_if(|found| self.follows_directly(found)) {
            return Next::Match(found);
        }
        let indices = self.gap_start()..later.as_ref().map_or(limit, |found| found.index);
        let gap = Gap {
            grids: self.tables.grids_in(indices.clone()),
            indices,
            prints_only_ends: !self.has_skipped && later.is_none(),
        };
        self.judge_last_run(&gap);
        if self.runs.last().is_some_and(|run| run.wrong.is_some()) {
            return Next::WrongStep;
        }
        self.look_for_new_run(&gap, later)
    }

    fn follows_directly(&self, found: &Match) -> bool {
        let Some(run) = self.runs.last() else { return false };
        run.goes_on_with(found) && found.step <= run.last_right + 1
    }

    fn judge_last_run(&mut self, gap: &Gap) {
        let Some(run) = self.runs.last_mut() else { return };
        // Only a match with a known start shows that no table has parts of two grids.
        if self.tables.may_be_shifted && run.start.origin == Origin::Printed {
            return;
        }
        run.judge(&gap.grids, gap.prints_only_ends);
    }

    /// A run may begin in the `gap`. If none does, the `later` match, which ends it, comes next.
    fn look_for_new_run(&mut self, gap: &Gap, later: Option<Match>) -> Next {
        let proven_start = self.proven_start(gap.indices.clone());
        // The tables before a later step may be from the steps that lead up to it.
        if later.as_ref().is_some_and(|found| found.step > 0) {
            return proven_start.or(later).map_or(Next::Nothing, Next::Match);
        }
        // A right run from a mistyped example is no wrong run from the example itself.
        let may_be_start = |origin| matches!(origin, Origin::Given(_)) || proven_start.is_none();
        if !self.tables.may_be_shifted
            && let Some(run) = self.wrong_from_the_start(gap)
            && may_be_start(run.start.origin)
        {
            self.runs.push(run);
            return Next::WrongStep;
        }
        let matches = chain!(proven_start, self.likely_start(gap.indices.clone()), later);
        matches.min_by_key(|found| found.index).map_or(Next::Nothing, Next::Match)
    }

    /// A run that has no match, since its start is not printed and its first grid is wrong.
    fn wrong_from_the_start(&self, gap: &Gap) -> Option<Run> {
        let has_run = |start| self.runs.iter().any(|run| Rc::ptr_eq(&run.start, start));
        let judged = self.known.iter().filter(|start| !has_run(start)).filter_map(|start| {
            let mut run = Run::new(start, gap.indices.start);
            run.judge(&gap.grids, gap.prints_only_ends);
            Some((run.wrong.as_ref()?.differences().len(), run))
        });
        judged.min_by_key(|(differences, _)| *differences).map(|(_, run)| run)
    }

    fn record(&mut self, found: Match) {
        self.has_skipped |= !self.tables.grids_in(self.gap_start()..found.index).is_empty();
        if !self.runs.last().is_some_and(|run| run.goes_on_with(&found)) {
            self.runs.push(Run::new(&found.start, found.index));
        }
        let run = self.runs.last_mut().expect("a run has begun");
        if found.step > run.last_right {
            run.stride = found.step - run.last_right;
            run.last_right = found.step;
        }
        // A table from the middle of a step may yet turn out to be all that the solver does in it.
        run.tables.end = found.index + usize::from(found.is_end);
    }

    fn gap_start(&self) -> usize {
        self.runs.last().map_or(0, |run| run.tables.end)
    }

    fn match_at(&self, index: usize) -> Option<Match> {
        let table = &self.tables.all[index];
        let from_known = || self.known.iter().find_map(|start| start.match_anywhere(index, table));
        let Some(run) = self.runs.last() else { return from_known() };
        if is_level(&table.energies) {
            return self.match_of_level_grid(run, index);
        }
        let expected = [0, 1, 2, run.stride].map(|ahead| run.last_right + ahead);
        let found = (run.start.match_among(&expected, index, table))
            .or_else(|| run.start.match_anywhere(index, table))
            .or_else(from_known)?;
        let is_old_news = run.goes_on_with(&found) && found.step == run.last_right;
        (found.is_end || !is_old_news).then_some(found)
    }

    /// Wrong runs come to level grids too. So such a grid counts only where it is due, and not
    /// after a grid with which the solver may have left the right steps.
    fn match_of_level_grid(&self, run: &Run, index: usize) -> Option<Match> {
        let (last, next) = (run.last_right, run.last_right + 1);
        let mut skipped = self.tables.all[run.tables.end..index].iter();
        let steps = match skipped.rfind(|table| !table.says_little()) {
            // With no grid between, it repeats the last step, or comes one step or one stride on.
            None => vec![last, next, last + run.stride],
            // The grid before was from the next step. This one ends that, or is from the one after.
            Some(it) if run.start.match_among(&[next], index, it).is_some() => vec![next, next + 1],
            // This solver prints other grids between right steps, so the next step is still due.
            Some(_) if self.has_skipped => vec![next],
            // This one has printed only right ends so far, so the grid before may be a wrong step.
            Some(_) => Vec::new(),
        };
        run.start.match_among(&steps, index, &self.tables.all[index])
    }

    /// One of the first grids in a gap, if right steps with flashes lead from it to a later table.
    /// Steps without flashes prove little, since they only add 1 to everything.
    fn proven_start(&self, gap: Range<usize>) -> Option<Match> {
        let is_proven = |found: &Match| {
            let Match { start, index, .. } = found;
            (index + 1..gap.end)
                .filter_map(|later| start.match_anywhere(later, &self.tables.all[later]))
                .any(|later| start.has_flashes_by(later.step))
        };
        self.printed_starts(gap.clone()).take(PRINTED_STARTS).find(is_proven)
    }

    /// The first wide grid in a gap, if it has no 0. Real inputs have none, and a grid from the
    /// middle of a step often has.
    fn likely_start(&self, gap: Range<usize>) -> Option<Match> {
        let is_wide = |found: &Match| found.start.grid.width() >= NARROWEST_GRID;
        let found = self.printed_starts(gap).find(is_wide)?;
        let is_in_rows = self.tables.all[found.index].form == Form::Rows;
        (is_in_rows && !found.start.grid.cells().contains(&0)).then_some(found)
    }

    fn printed_starts(&self, gap: Range<usize>) -> impl Iterator<Item = Match> {
        gap.filter_map(|index| {
            let table = &self.tables.all[index];
            let grid = as_digits(&table.energies).filter(|_| !table.says_little())?;
            Some(Match { start: Start::new(Origin::Printed, grid), index, step: 0, is_end: true })
        })
    }
}
