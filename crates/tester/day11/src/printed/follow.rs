//! Follows the right steps from one start through the printed tables.
//!
//! A table that matches a step exactly proves that step. The tables between two such are skipped,
//! whatever they are, since the solver was right again after them. Only where the matches break off
//! are the tables that follow judged, in `judge.rs`.

use super::judge::{Break, Judgement, STEPS_OF_LIKENESS};
use super::step::{RightSteps, gained_one};
use super::tables::{Form, Table, Tables};
use super::wrong::Wrong;
use crate::grids::SIDE;
use common::Grid;

/// How many steps may lie between two printed grids. That is past the end of a real input's part 2.
const LOOK_AHEAD: usize = 1000;

/// What the tables show of the steps from one start.
#[derive(Default)]
pub struct Followed {
    /// The last step that is known to be right, or 0.
    pub last_right: usize,
    pub wrong: Option<Wrong>,
    /// How many tables match exactly, and how many of those prove a step with flashes in it.
    pub matches: usize,
    pub steps_with_flashes: usize,
    /// The index of the first table that belongs to the run, and the index after the last.
    pub first_table: Option<usize>,
    pub end: usize,
    /// Whether it ends with tables that may be from the middle of the next step.
    pub ends_within_step: bool,
}

impl Followed {
    /// Steps without flashes prove little, since they only add 1 to everything.
    pub fn is_proven_right(&self) -> bool {
        self.wrong.is_none() && self.steps_with_flashes > 0
    }
}

/// The place of a table in the right steps.
#[derive(Clone, Copy)]
struct Place {
    /// The last step that it proves to be right.
    step: usize,
    /// Whether it is from that step's end, and not from the middle of the next.
    is_end: bool,
}

struct Follower<'a> {
    tables: &'a Tables,
    right: RightSteps,
    found: Followed,
    /// The step that the solver has reached. It goes back if part 2 starts again.
    reached: usize,
    /// Whether it came there by steps that it did not print.
    has_jumped: bool,
    /// The indices of the tables since then.
    unmatched: Vec<usize>,
    /// Whether a whole step has passed between two of those, so that the solver has left the right
    /// steps. A level grid then proves nothing.
    has_strayed: bool,
    /// Whether the last match was from the middle of a step.
    is_within_step: bool,
    /// The most tables that have been skipped between two steps.
    most_skipped: usize,
}

/// Follows the tables from the one with the index `from`, up to the first wrong step.
pub fn follow(start: &Grid, tables: &Tables, from: usize) -> Followed {
    let mut follower = Follower {
        tables,
        right: RightSteps::new(start),
        found: Followed::default(),
        reached: 0,
        has_jumped: false,
        unmatched: Vec::new(),
        has_strayed: false,
        is_within_step: false,
        most_skipped: 0,
    };
    for (index, table) in tables.all.iter().enumerate().skip(from) {
        if table.size() == (start.width(), start.height()) {
            follower.take(index);
        }
        if follower.found.wrong.is_some() {
            return follower.found;
        }
        // Even a solver that prints after every gain of energy has fewer tables in a step.
        if follower.unmatched.len() > 10 * start.cells().len() {
            break;
        }
    }
    follower.judge_unmatched(false);
    follower.found
}

/// A larger grid gets fewer steps, so that it takes no longer than a real input. But each step that
/// could be called wrong must first have had its chance to match.
fn steps_to_look_ahead(octopuses: usize) -> usize {
    (LOOK_AHEAD * SIDE * SIDE / octopuses).clamp(STEPS_OF_LIKENESS, LOOK_AHEAD)
}

impl Follower<'_> {
    fn take(&mut self, index: usize) {
        let Some(place) = self.place_of(&self.tables.all[index]) else {
            self.skip(index);
            return;
        };
        let is_next_step = place.step == self.reached + 1;
        if place.step != self.reached && !is_next_step {
            // A wrong run can start again, or come back to the right grids by chance.
            let is_right_again = place.step > self.reached;
            self.judge_unmatched(is_right_again);
            if self.found.wrong.is_some() {
                return;
            }
        }
        if place.step != self.reached {
            self.reach(place.step);
        }
        self.found.matches += 1;
        self.found.first_table.get_or_insert(index);
        self.found.end = index + 1;
        self.found.ends_within_step = false;
        self.is_within_step = !place.is_end;
        if !place.is_end {
            // It may yet turn out to be all that the solver does in the step.
            self.skip(index);
        }
    }

    fn reach(&mut self, step: usize) {
        // What stands before the first match says nothing of how the run is printed.
        if self.found.matches > 0 {
            self.most_skipped = self.most_skipped.max(self.unmatched.len());
        }
        if step > self.found.last_right {
            self.found.last_right = step;
            self.found.steps_with_flashes += usize::from(self.right.step(step).has_flashes());
        }
        self.has_jumped = step > self.reached + 1;
        self.reached = step;
        self.unmatched.clear();
        self.has_strayed = false;
    }

    fn skip(&mut self, index: usize) {
        let table = &self.tables.all[index];
        // If only some steps are printed, a level grid may be from any later one.
        if table.says_little() && (self.has_jumped || !self.tables.shows_all_have_flashed(index)) {
            return;
        }
        if let Some(&last) = self.unmatched.last() {
            let last = &self.tables.all[last].energies;
            if *last == table.energies {
                return;
            }
            let is_digits = table.energies.cells().iter().all(|&energy| energy <= 9);
            let most_gained_one = 2 * gained_one(last, &table.energies) > last.cells().len();
            self.has_strayed |= is_digits && most_gained_one;
        }
        self.unmatched.push(index);
    }

    fn place_of(&mut self, table: &Table) -> Option<Place> {
        // After a table from the middle of a step, the next may be from the step after that.
        let next = self.reached + 1 + usize::from(self.is_within_step);
        for number in self.reached..=next {
            let step = self.right.step(number);
            let energies = table.read_for(step);
            if step.ends_level() && self.has_strayed {
                continue;
            }
            if step.ends_with(&energies) {
                return Some(Place { step: number, is_end: true });
            }
            let is_within = step.begins_with(&energies) || step.ends_but_for_resets(&energies);
            if number > self.reached && is_within {
                return Some(Place { step: number - 1, is_end: false });
            }
        }
        if matches!(table.form, Form::Joined(_)) || table.says_little() {
            return None;
        }

        // The solver may print only some of its steps, or start again for part 2.
        let look_ahead = steps_to_look_ahead(table.energies.cells().len());
        let (later, earlier) = (next + 1..=next + look_ahead, 0..self.reached.min(look_ahead));
        for number in later.chain(earlier) {
            let step = self.right.step(number);
            if step.ends_but_for_resets(&table.energies) && !step.ends_level() {
                let is_end = step.ends_with(&table.energies);
                return Some(Place { step: number.saturating_sub(usize::from(!is_end)), is_end });
            }
        }
        None
    }

    fn judge_unmatched(&mut self, is_right_again: bool) {
        let tables: Vec<&Table> =
            self.unmatched.iter().map(|&index| &self.tables.all[index]).collect();
        let has_last_table =
            self.unmatched.last() == Some(&self.tables.all.len().saturating_sub(1));
        let at_break = Break {
            tables: &tables,
            reached: self.reached,
            is_start_proven: self.found.matches > 0,
            are_flashes_proven: self.found.steps_with_flashes > 0,
            most_skipped: self.most_skipped,
            is_cut_off: self.tables.is_cut_off && has_last_table,
            is_right_again,
        };
        match at_break.judge(&mut self.right) {
            Judgement::Unrelated => {}
            Judgement::WithinStep => self.found.ends_within_step = true,
            Judgement::Wrong(wrong) => {
                self.found.first_table.get_or_insert(self.unmatched[0]);
                self.found.last_right = wrong.last_right;
                self.found.wrong = Some(wrong);
            }
        }
    }
}
