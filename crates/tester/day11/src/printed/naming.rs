//! Names the mistakes that give the grid that a solver printed.

use common::{Grid, Position};
use tester::{Mistake, Part, fitting};

use super::run::Run;
use super::step::{Energies, as_digits};
use super::wrong::Wrong;
use crate::catalogue::{CHARGES, NEVER_RESETS, step_switches};
use crate::model::Rules;

/// With more at once, the model could give a small grid by chance.
const MOST_MISTAKES: usize = 3;

/// With fewer flashes in a step, one mistake can pass for another.
const FEWEST_FLASHES: usize = 5;

/// The model's recursion, and the search through its switches, are too slow for a larger grid.
pub const MAX_MODEL_CELLS: usize = 20 * 20;

/// Earlier steps rule out some of the mistakes that give the wrong one. A few do that well enough.
const EARLIER_STEPS: usize = 3;

/// The fewest mistakes that give a run's wrong step. There are none unless the set
/// is the only one of its size.
pub fn mistakes(run: &Run) -> Vec<Mistake> {
    let Some(wrong) = &run.wrong else { return Vec::new() };
    let is_one_step = wrong.step == wrong.last_right + 1;
    // Each further step takes as long again, so several get one mistake only.
    let most = if is_one_step { MOST_MISTAKES } else { 1 };
    let resets_none =
        wrong.right.positions().all(|at| wrong.right[at] != 0 || wrong.printed[at] > 9);
    for size in 1..=most {
        let mut sets = fitting_sets(&run.start.grid, wrong, size);
        // Other mistakes leave an octopus above 0 too, and say why. But they do reset some.
        let is_likelier = |set: &Vec<Mistake>| set.contains(&NEVER_RESETS) == resets_none;
        if sets.iter().any(is_likelier) {
            sets.retain(is_likelier);
        }
        match sets.len() {
            0 if is_one_step && charges_after_flash(wrong) => return vec![CHARGES],
            0 => {}
            1 => return sets.remove(0),
            _ => break,
        }
    }
    Vec::new()
}

/// Every set of `size` mistakes with which the model gives exactly the wrong grid.
fn fitting_sets(start: &Grid, wrong: &Wrong, size: usize) -> Vec<Vec<Mistake>> {
    if !can_tell(wrong) {
        return Vec::new();
    }
    let right = Rules::right(Part::One);
    let before = as_digits(&wrong.before).expect("a right grid has only digits");
    let steps = (wrong.step - wrong.last_right) as u64;
    let earlier_steps = wrong.last_right.min(EARLIER_STEPS) as u64;
    let earlier = right.energies_after(start, earlier_steps);
    fitting(&step_switches(Part::One), &right, size, &mut |rules| {
        let energies = rules.energies_after(&before, steps).into_iter().map(u32::from);
        energies.eq(wrong.printed.cells().iter().copied())
            && rules.energies_after(start, earlier_steps) == earlier
    })
}

/// Whether the model can tell which mistake gives the grid. Any bug that sets off too many flashes
/// ends with a grid that is nearly all 0s.
fn can_tell(wrong: &Wrong) -> bool {
    wrong.printed.cells().len() <= MAX_MODEL_CELLS
        && zeros(&wrong.right).max(zeros(&wrong.printed)) >= FEWEST_FLASHES
        && !is_nearly_all_zeros(&wrong.printed)
}

/// Whether fewer than one octopus in five has any energy.
fn is_nearly_all_zeros(grid: &Energies) -> bool {
    5 * zeros(grid) > 4 * grid.cells().len()
}

fn zeros(grid: &Energies) -> usize {
    grid.cells().iter().filter(|&&energy| energy == 0).count()
}

/// The grid that this mistake gives depends on the order of the flashes, and solvers have more
/// orders than the model. Its sign is that only octopuses that flash are wrong. They have lost
/// their energy, and then gained at most 1 for each flash beside them. That says nothing where
/// nearly all flash.
fn charges_after_flash(wrong: &Wrong) -> bool {
    if is_nearly_all_zeros(&wrong.right) {
        return false;
    }
    let flashes = |at: &Position| wrong.right[*at] == 0;
    let flashes_near = |at| wrong.right.neighbours(at).filter(flashes).count() as u32;
    let differences = wrong.differences();
    differences.iter().all(|&at| flashes(&at) && wrong.printed[at] <= flashes_near(at))
        && differences.iter().any(|&at| wrong.printed[at] < wrong.before[at])
}
