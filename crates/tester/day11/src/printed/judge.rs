//! Judges the grids that follow the last exact match.
//!
//! | The solver's last grid for the next step | Is |
//! |---|---|
//! | Nothing like that step | Not judged |
//! | One that no right step passes through | Wrong |
//! | One from which the solver takes another step | Wrong |
//! | The only one, from a solver that prints one a step | Wrong, unless it is printed too soon |
//! | Any other | Not judged, since it may be from the middle of a right step |

use itertools::{Itertools, chain};

use super::step::{Energies, RightSteps, STEPS_OF_LIKENESS, Step};
use super::tables::{Form, Table};
use super::wrong::Wrong;

/// A table of counts or two may come before the grid.
const FIRST_TABLES: usize = 3;

pub struct Judge<'a> {
    pub right: &'a RightSteps,
    /// The step of the last exact match.
    pub reached: usize,
    /// Whether the solver is seen to have this start, and no step with flashes has been right yet.
    /// A bad enough bug leaves no likeness, but it shows by then.
    pub is_untested: bool,
    /// Whether all its earlier grids were the ends of steps, and no right one comes later.
    pub prints_only_ends: bool,
}

impl Judge<'_> {
    pub fn wrong_step(&self, grids: &[&Table]) -> Option<Wrong> {
        let (index, number) = self.last_grid_of_next_step(grids)?;
        let step = self.right.step(number);
        let printed = grids[index].read_for(&step);

        let is_certain = !step.passes_through(&printed)
            || grids.get(index + 1).is_some_and(|next| self.strays(number, &printed, next));
        let is_only_grid = index == 0 && self.prints_only_ends && !awaits_flashes(&step, &printed);
        if printed == step.after || !(is_certain || is_only_grid) {
            return None;
        }
        let last_right = self.reached.min(number - 1);
        Some(Wrong {
            step: number,
            last_right,
            before: self.right.step(last_right).after,
            right: step.after,
            printed,
            is_joined: matches!(grids[index].form, Form::Joined(_)),
            is_doubtful: !is_certain,
        })
    }

    /// The index of that grid, and the number of the step. The solver need not print every step.
    fn last_grid_of_next_step(&self, grids: &[&Table]) -> Option<(usize, usize)> {
        let next = self.reached + 1;
        // A step without flashes looks right once all have gained 1, and may go wrong after that.
        let same = (self.is_untested && self.reached > 0).then_some(self.reached);
        let (first, number) = (0..grids.len().min(FIRST_TABLES))
            .cartesian_product(chain!([next], same, next + 1..next + STEPS_OF_LIKENESS))
            .find(|&(index, number)| self.belongs_to(number, grids[index]))?;

        let step = self.right.step(number);
        let goes_on = |two: &&[&Table]| self.belongs_to(number, two[1]) && is_same_step(&step, two);
        Some((first + grids[first..].windows(2).take_while(goes_on).count(), number))
    }

    fn belongs_to(&self, number: usize, table: &Table) -> bool {
        let (step, next) = (self.right.step(number), self.right.step(self.reached + 1));
        let printed = table.read_for(&step);
        if number > self.reached + 1 {
            return step.is_mostly_right(&printed) && !next.passes_through(&printed);
        }
        step.is_like(&printed) || self.is_untested && step.could_go_wrong_to(&printed)
    }

    /// Whether the `next` table is a step on from the `printed` grid, and no right solver's.
    fn strays(&self, number: usize, printed: &Energies, next: &Table) -> bool {
        let own_step = Step::from(printed);
        let energies = next.read_for(&own_step);
        // A solver that prints at each flash prints nothing in a step that has none.
        let mut next_flashes = number + 1;
        while !self.right.step(next_flashes).has_flashes() {
            next_flashes += 1;
        }
        let mut right_steps = (number..=next_flashes).map(|number| self.right.step(number));
        let may_be_right = right_steps.any(|step| step.passes_through(&next.read_for(&step)));
        own_step.begins_with(&energies) || own_step.is_like(&energies) && !may_be_right
    }
}

/// Whether the second of a `pair` of tables is still from the `step`, as the first is.
fn is_same_step(step: &Step, pair: &[&Table]) -> bool {
    let (earlier, later) = (pair[0].read_for(step), pair[1].read_for(step));
    if awaits_flashes(step, &earlier) {
        // The flashes may change all, so only a second gain of 1, with or without them, tells.
        return !step.holds_for_all(&later, |before, after, printed| {
            after == 0 || printed == before + 2 || printed == after + 1
        });
    }
    // An octopus that no flash reaches keeps its energy until the next step begins.
    let is_quiet = |at| step.after[at] == step.before[at] + 1;
    let mut witnesses = later.positions().filter(|&at| is_quiet(at)).collect_vec();
    if witnesses.is_empty() {
        witnesses = later.positions().collect();
    }
    let unchanged = witnesses.iter().filter(|&&at| earlier[at] == later[at]).count();
    2 * unchanged >= witnesses.len()
}

/// Whether all have gained 1, and those that come to 10 have yet to flash.
fn awaits_flashes(step: &Step, table: &Energies) -> bool {
    step.begins_with(table) && table.cells().contains(&10)
}
