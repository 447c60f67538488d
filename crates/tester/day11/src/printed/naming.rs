//! Names the mistakes with which the model gives exactly the grid that a solver printed.

use tester::{Mistake, Part, Switch};

use super::step::Energies;
use super::wrong::Wrong;
use crate::catalogue::{NEVER_RESETS, step_switches};
use crate::model::Rules;
use common::Grid;

/// With more at once, the model could give a small grid by chance.
const MOST_MISTAKES: usize = 3;

/// The model's recursion, and the search through its switches, are too slow for a larger grid.
pub const MAX_MODEL_CELLS: usize = 20 * 20;

/// Earlier steps rule out some of the mistakes that give the wrong one. A few do that well enough.
const EARLIER_STEPS: usize = 3;

/// Whether one step from `before`, with a single mistake, gives the table.
pub fn comes_of_one_mistake(before: &Grid, table: &Energies) -> bool {
    let gives_table = |rules: &Rules| gives(rules, before, 1, table);
    can_tell(table) && !fitting_sets(1, &gives_table).is_empty()
}

/// The fewest mistakes that give the `wrong` step of a run from `start`. There are none unless the set
/// is the only one of its size.
pub fn mistakes(start: &Grid, wrong: &Wrong) -> Vec<Mistake> {
    let (before, table) = (&wrong.before, &wrong.printed);
    let steps = wrong.step - wrong.last_right;
    if !can_tell(table) {
        return Vec::new();
    }
    let earlier_steps = wrong.last_right.min(EARLIER_STEPS) as u64;
    let earlier = Rules::right(Part::One).energies_after(start, earlier_steps);
    let fits = |rules: &Rules| {
        gives(rules, before, steps, table) && rules.energies_after(start, earlier_steps) == earlier
    };
    // Each further step takes as long again, so several get one mistake only.
    let most = if steps == 1 { MOST_MISTAKES } else { 1 };
    for size in 1..=most {
        let mut sets = fitting_sets(size, &fits);
        // This name is for an octopus that is not 0 when no other mistake says why.
        if sets.iter().any(|set| !set.contains(&NEVER_RESETS)) {
            sets.retain(|set| !set.contains(&NEVER_RESETS));
        }
        match sets.len() {
            0 => {}
            1 => return sets.remove(0),
            _ => break,
        }
    }
    Vec::new()
}

/// Whether the model can tell which mistake gives a table. Any bug that sets off too many flashes ends
/// with a grid that is nearly all 0s, so one in five must be something else.
fn can_tell(table: &Energies) -> bool {
    let not_zero = table.cells().iter().filter(|&&energy| energy != 0).count();
    table.cells().len() <= MAX_MODEL_CELLS && 5 * not_zero >= table.cells().len()
}

fn gives(rules: &Rules, before: &Grid, steps: usize, table: &Energies) -> bool {
    let energies = rules.energies_after(before, steps as u64);
    energies.into_iter().map(u32::from).eq(table.cells().iter().copied())
}

/// Every set of `size` mistakes with which the model `fits`.
fn fitting_sets(size: usize, fits: &dyn Fn(&Rules) -> bool) -> Vec<Vec<Mistake>> {
    let mut search = Search { size, fits, chosen: Vec::new(), sets: Vec::new() };
    search.add_from(&step_switches(Part::One), Rules::right(Part::One));
    search.sets
}

struct Search<'a> {
    size: usize,
    fits: &'a dyn Fn(&Rules) -> bool,
    chosen: Vec<Mistake>,
    sets: Vec<Vec<Mistake>>,
}

impl Search<'_> {
    /// Tries each way to fill up the chosen mistakes, which give the `rules`, from the `switches`.
    fn add_from(&mut self, switches: &[Switch<Rules>], rules: Rules) {
        if self.chosen.len() == self.size {
            if (self.fits)(&rules) {
                let mut set = self.chosen.clone();
                set.sort_by_key(|mistake| mistake.name);
                if !self.sets.contains(&set) {
                    self.sets.push(set);
                }
            }
            return;
        }
        for (index, switch) in switches.iter().enumerate() {
            if self.chosen.contains(&switch.mistake) {
                continue;
            }
            let mut rules = rules;
            (switch.set)(&mut rules);
            self.chosen.push(switch.mistake);
            self.add_from(&switches[index + 1..], rules);
            self.chosen.pop();
        }
    }
}
