//! A grid that a solver may have started from, and the run of steps that it is seen to take.

use std::ops::Range;
use std::rc::Rc;

use common::Grid;
use itertools::Itertools;

use super::judge::Judge;
use super::step::RightSteps;
use super::tables::{Size, Table};
use super::wrong::Wrong;
use crate::grids::{SIDE, example, small_example};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The one with this index among the grids that the caller gave.
    Given(usize),
    Example,
    SmallExample,
    /// A grid that is known only from the text.
    Printed,
}

pub struct Start {
    pub origin: Origin,
    /// As the solver prints it, which may be with rows and columns swapped.
    pub grid: Grid,
    right: RightSteps,
}

/// The steps that a solver took from one grid.
pub struct Run {
    pub start: Rc<Start>,
    /// The last step that is known to be right, or 0.
    pub last_right: usize,
    pub wrong: Option<Wrong>,
    /// The indices of the tables from the first match to the last.
    pub tables: Range<usize>,
    /// How many steps lay between the last two matches.
    pub stride: usize,
}

/// A table that only the right steps from a start give.
pub struct Match {
    pub start: Rc<Start>,
    pub index: usize,
    /// The last step that it proves.
    pub step: usize,
    /// Whether it is that step's end. Otherwise it is from the next step, before the flashes or
    /// before the resets.
    pub is_end: bool,
}

/// The given grids and the examples, each also with its rows and columns swapped. That changes no
/// answer, so a right solver may do it.
pub fn known_starts(given: &[Grid]) -> Vec<Rc<Start>> {
    let given = given.iter().enumerate().map(|(index, grid)| (Origin::Given(index), grid.clone()));
    given
        .chain([(Origin::Example, example()), (Origin::SmallExample, small_example())])
        .flat_map(|(origin, grid)| [(origin, grid.clone()), (origin, grid.transposed())])
        .unique_by(|(_, grid)| grid.clone())
        .map(|(origin, grid)| Start::new(origin, grid))
        .collect()
}

impl Start {
    pub fn new(origin: Origin, grid: Grid) -> Rc<Self> {
        Rc::new(Self { origin, right: RightSteps::new(&grid), grid })
    }

    pub fn size(&self) -> Size {
        (self.grid.width(), self.grid.height())
    }

    pub fn has_flashes_by(&self, last_step: usize) -> bool {
        (1..=last_step).any(|number| self.right.step(number).has_flashes())
    }

    /// The solver may print only some of its steps, or start again for part 2.
    pub fn match_anywhere(self: &Rc<Self>, index: usize, table: &Table) -> Option<Match> {
        if table.size() != self.size() {
            return None;
        }
        self.match_among(&[0, 1], index, table)
            .or_else(|| self.match_among(&[self.right.find(&table.energies)?], index, table))
    }

    /// The match of the table with this `index` with the first of the `steps` that gives it.
    pub fn match_among(
        self: &Rc<Self>,
        steps: &[usize],
        index: usize,
        table: &Table,
    ) -> Option<Match> {
        if table.size() != self.size() {
            return None;
        }
        steps.iter().find_map(|&number| {
            let step = self.right.step(number);
            let printed = table.read_for(&step);
            let is_end = printed == step.after;
            let is_middle = step.begins_with(&printed) || step.ends_but_for_resets(&printed);
            let step = if is_end { number } else { number.checked_sub(1).filter(|_| is_middle)? };
            Some(Match { start: Rc::clone(self), index, step, is_end })
        })
    }
}

impl Run {
    pub fn new(start: &Rc<Start>, index: usize) -> Self {
        let start = Rc::clone(start);
        Self { start, last_right: 0, wrong: None, tables: index..index, stride: 1 }
    }

    pub fn has_steps(&self) -> bool {
        self.last_right > 0 || self.wrong.is_some()
    }

    /// Whether the run has tables on both sides of a place that has so many before it.
    pub fn surrounds(&self, tables_before: usize) -> bool {
        self.tables.start < tables_before && tables_before < self.tables.end
    }

    /// Whether a table lies within the run, leads into its first step, or has its last step's
    /// flags.
    pub fn explains(&self, index: usize, table: &Table) -> bool {
        if self.start.origin == Origin::Printed && !self.has_steps() {
            return false;
        }
        if table.size() != self.start.size() || self.tables.contains(&index) {
            return self.tables.contains(&index);
        }
        if index >= self.tables.end {
            // The flags of a step without flashes are all 0s, and so is many a wrong grid.
            let last_step = self.start.right.step(self.last_right);
            return last_step.has_flashes() && last_step.has_flags(&table.energies);
        }
        let first_step = self.start.right.step(1);
        table.says_little() || first_step.passes_through(&table.read_for(&first_step))
    }

    pub fn goes_on_with(&self, found: &Match) -> bool {
        Rc::ptr_eq(&self.start, &found.start) && found.step >= self.last_right
    }

    /// Looks for a wrong step in the `grids` that follow the last match.
    pub fn judge(&mut self, grids: &[&Table], prints_only_ends: bool) {
        // A narrow table that no step has followed from may hold something else than energies.
        let is_like_input = self.start.origin != Origin::Printed || self.start.grid.width() == SIDE;
        let is_start_seen = self.last_right > 0 || is_like_input && !self.tables.is_empty();
        let judge = Judge {
            right: &self.start.right,
            reached: self.last_right,
            is_untested: is_start_seen && !self.start.has_flashes_by(self.last_right),
            prints_only_ends,
        };
        let grids = grids.iter().copied().filter(|it| it.size() == self.start.size()).collect_vec();
        self.wrong = judge.wrong_step(&grids);
        self.last_right = self.wrong.as_ref().map_or(self.last_right, |wrong| wrong.last_right);
    }
}
