//! Judges the tables that follow the last right step.
//!
//! They may show a wrong step. But a right solver prints such tables too: another run, a table of
//! counts, or the middle of a step. So a step is wrong only if a table plainly belongs to it, and is
//! the solver's last word on it.

use super::naming;
use super::step::{self, Energies, RightSteps, Step};
use super::tables::{Form, Table};
use super::wrong::Wrong;

/// After this many steps, a wrong grid is no longer like the right one.
pub const STEPS_OF_LIKENESS: usize = 10;

/// A wrong solver soon leaves the right steps altogether. One whose tables could be from right steps,
/// this many times in a row, is taken to print them from the middle of each.
const STEPS_TO_TRUST: usize = 5;

/// A solver that prints whole steps has up to this many tables for each, with its flags and counts.
const TABLES_OF_A_STEP: usize = 3;

/// The place at which the exact matches break off, and what is known by then.
pub struct Break<'a> {
    pub tables: &'a [&'a Table],
    /// The step that was right before them.
    pub reached: usize,
    pub is_start_proven: bool,
    /// Whether a step with flashes in it was right.
    pub are_flashes_proven: bool,
    /// The most tables that the solver has printed between two right steps.
    pub most_skipped: usize,
    /// Whether the text ends in the middle of the next table.
    pub is_cut_off: bool,
    /// Whether a later step is right.
    pub is_right_again: bool,
}

/// What the tables after one that is in doubt show.
struct Afterwards {
    /// Through how many more steps they stay within the right ones.
    steps_within: usize,
    /// Whether the solver then takes a step that no right one could.
    strays: bool,
}

pub enum Judgement {
    /// They show no wrong step, nor the middle of the next one.
    Unrelated,
    /// They may all be from the middle of right steps.
    WithinStep,
    Wrong(Wrong),
}

impl Break<'_> {
    pub fn judge(&self, right: &mut RightSteps) -> Judgement {
        if let Some(wrong) = self.flashes_too_soon(right) {
            return Judgement::Wrong(wrong);
        }
        let Some((first, number)) = self.first_related(right) else { return Judgement::Unrelated };
        let last = self.last_of_step(first, number, right);
        let step = right.step(number);
        let printed = self.tables[last].read_for(step).into_owned();

        // A level grid is not always taken for a match, since many runs come to one. It is no fault.
        if step.ends_with(&printed) {
            return Judgement::Unrelated;
        }
        let is_within = step.could_pass_through(&printed);
        let lacks_only_resets = step.ends_but_for_resets(&printed);
        if is_before_flashes(step, &printed) && !self.is_followed_by_gain(last, number, right) {
            return Judgement::WithinStep;
        }
        let Afterwards { steps_within, strays } = self.afterwards(last, number, right);
        // The table that is cut off may be this step's end, unless too many others come first.
        let may_lack_end = self.is_cut_off && self.tables.len() < TABLES_OF_A_STEP;
        // With one table a step, there is no reason to think that this one is from the middle.
        let prints_once_a_step = self.most_skipped == 0 && last == 0 && !may_lack_end;
        if is_within && (steps_within >= STEPS_TO_TRUST || !strays && !prints_once_a_step) {
            return Judgement::WithinStep;
        }
        // An energy above 9 is the usual sign of a step that is not over. It is taken for a fault only
        // in the very next step, and not if the solver has shown that it knows to reset it.
        let has_flashes_pending = printed.cells().iter().any(|&energy| energy > 9);
        let is_doubtful = number > self.reached + 1
            || self.is_right_again
            || self.are_flashes_proven && lacks_only_resets;
        if is_within && has_flashes_pending && is_doubtful && !strays {
            return Judgement::WithinStep;
        }
        Judgement::Wrong(Wrong {
            step: number,
            last_right: self.reached,
            before: right.step(self.reached).after.clone(),
            right: right.step(number).after.clone(),
            printed,
            is_joined: matches!(self.tables[last].form, Form::Joined(_)),
            could_be_unfinished: is_within && !strays,
            follows_character_codes: false,
        })
    }

    /// In a step without flashes, the grid is right as soon as all have gained 1. A solver may print
    /// that, and then go on to flash in the same step.
    fn flashes_too_soon(&self, right: &mut RightSteps) -> Option<Wrong> {
        // A step rarely has more waves than this.
        const MOST_WAVES: usize = 20;
        let step = right.step(self.reached);
        if self.reached == 0 || step.has_flashes() {
            return None;
        }
        let shows_mistake = |table: &&&Table| {
            !step.ends_with(&table.energies)
                && naming::comes_of_one_mistake(step.before, &table.energies)
        };
        let table = self.tables.iter().take(MOST_WAVES).find(shows_mistake)?;
        Some(Wrong {
            step: self.reached,
            last_right: self.reached - 1,
            before: step.before.clone(),
            right: step.after.clone(),
            printed: table.energies.clone(),
            is_joined: matches!(table.form, Form::Joined(_)),
            could_be_unfinished: false,
            follows_character_codes: false,
        })
    }

    /// The index of the first table that belongs to one of the next steps, and that step's number.
    fn first_related(&self, right: &mut RightSteps) -> Option<(usize, usize)> {
        let next = self.reached + 1;
        // It may come after as many other tables as before, or after one that is new.
        for (index, table) in self.tables.iter().enumerate().take(self.most_skipped + 2) {
            let step = right.step(next);
            let energies = table.read_for(step);
            let is_from_step = step.begins_with(&energies) || step.ends_but_for_resets(&energies);
            if is_from_step
                || step.is_like(&energies)
                || self.are_flashes_proven && step.is_mostly_right(&energies)
                || index == 0 && naming::comes_of_one_mistake(step.before, &energies)
            {
                return Some((index, next));
            }
            if step.could_pass_through(&energies) {
                continue;
            }
            for number in next + 1..=self.reached + STEPS_OF_LIKENESS {
                let step = right.step(number);
                if step.is_like(&table.read_for(step)) {
                    return Some((index, number));
                }
            }
        }
        if self.is_wild_first_step(right) { Some((0, next)) } else { None }
    }

    /// A bad enough bug leaves no likeness. But it shows as soon as there are flashes, and the table
    /// still looks like a whole step from the last right grid.
    fn is_wild_first_step(&self, right: &mut RightSteps) -> bool {
        if !self.is_start_proven || self.are_flashes_proven || self.most_skipped > 0 {
            return false;
        }
        let step = right.step(self.reached + 1);
        let Some(table) = self.tables.first() else { return false };
        let table = table.read_for(step);
        let is_from_same_step = |next: &&Table| step::is_part_of_a_step(&table, &next.energies);
        // Any grid of high energies would look like a step from any other, so more must fit.
        let before = step::energies_of(step.before);
        let some_only_gain = 10 * step::gained_one(&before, &table) >= table.cells().len();
        step::could_be_a_step(&before, &table)
            && (some_only_gain || step.has_first_flashes_in(&table))
            && self.tables.len() > 1
            && !self.tables.get(1).is_some_and(is_from_same_step)
    }

    /// The index of the last table of the step whose first table has the index `first`.
    fn last_of_step(&self, first: usize, number: usize, right: &mut RightSteps) -> usize {
        if self.are_flashes_proven && self.most_skipped == 0 {
            return first;
        }
        let mut last = first;
        while last + 1 < self.tables.len() && self.is_from_same_step(last + 1, number, right) {
            last += 1;
        }
        last
    }

    /// Whether the table at `index` is from the same step as the one before it.
    fn is_from_same_step(&self, index: usize, number: usize, right: &mut RightSteps) -> bool {
        let step = right.step(number);
        let (earlier, table) =
            (self.tables[index - 1].read_for(step), self.tables[index].read_for(step));
        if !is_before_flashes(step, &earlier) {
            return step::is_part_of_a_step(&earlier, &table) && !step.is_overtaken_by(&table);
        }
        // The first flashes can change every octopus, so other signs must tell.
        if step.could_pass_through(&table) {
            return true;
        }
        if self.is_followed_by_gain(index - 1, number, right) {
            return false;
        }
        let is_last = self.is_followed_by_gain(index, number, right);
        let step = right.step(number);
        let has_moved_on = step::could_be_a_step(&step::energies_of(step.before), &table);
        step.is_like(&table) || has_moved_on && (is_last || !step.is_overtaken_by(&table))
    }

    /// Reads on from the table at `last`, which belongs to the step with this `number`.
    fn afterwards(&self, last: usize, mut number: usize, right: &mut RightSteps) -> Afterwards {
        let mut steps_within = 0;
        for index in last..self.tables.len() - 1 {
            let pair = &self.tables[index..=index + 1];
            // A solver that prints at each flash prints nothing in a step that has none. A table that
            // is 1 higher all over skips no step.
            let mut furthest = number + 1;
            if !self.is_followed_by_gain(index, number, right) {
                while !right.step(furthest).has_flashes() {
                    furthest += 1;
                }
            }
            let is_within = |number: &usize| {
                let step = right.step(*number);
                step.could_pass_through(&pair[1].read_for(step))
            };
            let Some(found) = (number..=furthest).find(is_within) else {
                let from = pair[0].read_for(right.step(number));
                let to = pair[1].read_for(right.step(number + 1));
                return Afterwards { steps_within, strays: step::could_be_a_step(&from, &to) };
            };
            steps_within += usize::from(found > number);
            number = found;
        }
        Afterwards { steps_within, strays: false }
    }

    /// Whether the next table is 1 higher all over, so that it begins the next step.
    fn is_followed_by_gain(&self, index: usize, number: usize, right: &mut RightSteps) -> bool {
        let Some(next) = self.tables.get(index + 1) else { return false };
        let table = self.tables[index].read_for(right.step(number));
        step::gained_one(&table, &next.read_for(right.step(number + 1))) == table.cells().len()
    }
}

/// Whether all have gained 1, and those that come to 10 have yet to flash.
fn is_before_flashes(step: Step, table: &Energies) -> bool {
    step.begins_with(table) && table.cells().contains(&10)
}
