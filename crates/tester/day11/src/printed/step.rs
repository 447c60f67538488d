//! The right steps from one start, and the ways in which a printed table can be like one of them.

use std::cell::RefCell;

use common::{Grid, Position};
use itertools::Itertools;

/// A grid as a solver prints it, in which an energy may be above 9.
pub type Energies = Grid<u32>;

/// A printed grid is looked for among at most this many steps. That is past the end of a real
/// input's part 2.
const LOOK_AHEAD: usize = 1000;

/// A large grid gets fewer steps, so that no more energies than this are worked out. It still gets
/// those with which a wrong grid is compared.
const MOST_ENERGIES: usize = 100_000;

/// After this many steps, a wrong grid is no longer like the right one.
pub const STEPS_OF_LIKENESS: usize = 10;

/// The right grids, which are worked out as they are needed.
pub struct RightSteps {
    grids: RefCell<Vec<Energies>>,
}

impl RightSteps {
    pub fn new(start: &Grid) -> Self {
        let start = start.map(|&energy| u32::from(energy));
        Self { grids: RefCell::new(vec![start]) }
    }

    /// Step 0 changes nothing, and ends with the start.
    pub fn step(&self, number: usize) -> Step {
        let mut grids = self.grids.borrow_mut();
        while grids.len() <= number {
            add_step(&mut grids);
        }
        Step { before: grids[number.saturating_sub(1)].clone(), after: grids[number].clone() }
    }

    /// The first step that ends with the table, once the energies above 9 are set to 0. Level grids
    /// are left out, since most runs come to them.
    pub fn find(&self, table: &Energies) -> Option<usize> {
        let wanted = table.map(|&energy| if energy > 9 { 0 } else { energy });
        let last = (MOST_ENERGIES / table.cells().len()).clamp(STEPS_OF_LIKENESS, LOOK_AHEAD);
        let mut grids = self.grids.borrow_mut();
        while grids.len() <= last && !is_level(&grids[grids.len() - 1]) {
            add_step(&mut grids);
        }
        grids.iter().take(last + 1).position(|grid| *grid == wanted).filter(|_| !is_level(&wanted))
    }
}

fn add_step(grids: &mut Vec<Energies>) {
    let (_, after) = take_step(grids.last().expect("the start is always there"));
    grids.push(after);
}

/// Takes a right step. Gives the octopuses that flash in each wave, and the grid after the last.
pub fn take_step(before: &Energies) -> (Vec<Vec<Position>>, Energies) {
    let mut grid = before.map(|&energy| energy.min(9));
    let mut waves = Vec::new();
    let mut gaining: Vec<Position> = before.positions().collect();
    while !gaining.is_empty() {
        let mut wave = Vec::new();
        for octopus in gaining {
            let energy = &mut grid[octopus];
            *energy += 1;
            if *energy == 10 {
                wave.push(octopus);
            }
        }
        gaining = wave.iter().flat_map(|&octopus| before.neighbours(octopus)).collect();
        waves.push(wave);
    }
    for &octopus in waves.iter().flatten() {
        grid[octopus] = 0;
    }
    (waves, grid)
}

/// One right step. The octopuses that flash in it are those that are 0 after it.
pub struct Step {
    pub before: Energies,
    pub after: Energies,
}

impl Step {
    pub fn from(before: &Energies) -> Self {
        Self { before: before.clone(), after: take_step(before).1 }
    }

    pub fn has_flashes(&self) -> bool {
        self.after.cells().contains(&0)
    }

    /// Whether the table has a 1 for each octopus that flashes, and a 0 for every other.
    pub fn has_flags(&self, table: &Energies) -> bool {
        self.holds_for_all(table, |_, after, flag| flag == u32::from(after == 0))
    }

    /// Whether all have gained 1, and no flash has spread yet. A 10 may be shown as 0.
    pub fn begins_with(&self, table: &Energies) -> bool {
        self.holds_for_all(table, |before, _, printed| {
            printed == before + 1 || before == 9 && printed == 0
        })
    }

    /// Whether the table is the step's end, or lacks only the return to 0 after some flashes.
    pub fn ends_but_for_resets(&self, table: &Energies) -> bool {
        self.holds_for_all(table, |_, after, printed| printed == after || after == 0 && printed > 9)
    }

    /// Whether a right solver could have the table at some time in the step. Solvers have many ways
    /// to note a flash, so an octopus that flashes may have any number.
    pub fn passes_through(&self, table: &Energies) -> bool {
        self.holds_for_all(table, |before, after, printed| {
            after == 0 || (before..=after).contains(&printed)
        })
    }

    /// Whether the table is too like the step to be so by chance.
    pub fn is_like(&self, table: &Energies) -> bool {
        // If hardly any are left that do not flash, any table would do.
        let not_flashing = self.after.cells().iter().filter(|&&energy| energy != 0).count();
        let is_on_the_way = 4 * not_flashing >= table.cells().len()
            && self.holds_for_all(table, |before, after, printed| {
                after == 0 || before < printed && printed <= after
            });
        // Those that no flash reaches have only one right energy, so they tell the most.
        let has_only_gained_one =
            |&at: &Position| table[at] == self.before[at] + 1 && self.flashes_near(table, at) == 0;
        let quiet = table.positions().filter(has_only_gained_one).count();
        is_on_the_way
            || self.ends_but_for_resets(table)
            || self.is_mostly_right(table)
            || 10 * quiet >= table.cells().len() && self.could_go_wrong_to(table)
    }

    /// Whether more than half of the octopuses are right, among those that are not so by chance.
    pub fn is_mostly_right(&self, table: &Energies) -> bool {
        // A table of what each has gained would be right wherever there was a 0.
        let telling = table.positions().filter(|&at| self.before[at] != 0).collect_vec();
        if 4 * telling.len() < table.cells().len() {
            return false;
        }
        let count = |grid: &Energies, it| telling.iter().filter(|&&at| grid[at] == it).count();
        let equal_pairs: usize = (0..=9).map(|it| count(table, it) * count(&self.after, it)).sum();
        let by_chance = equal_pairs.div_ceil(telling.len());
        let right = telling.iter().filter(|&&at| table[at] == self.after[at]).count();
        2 * right > telling.len() + by_chance
    }

    /// Whether a wrong step could give the table: it shows a flash, and 19 octopuses in 20 flash,
    /// or else gain 1 and at most 2 more for each flash beside them.
    pub fn could_go_wrong_to(&self, table: &Energies) -> bool {
        let fits = |&at: &Position| {
            let least = self.before[at] + 1;
            let most = least + 2 * self.flashes_near(table, at);
            let flashes = self.after[at] == 0 || table[at] == 0 && most >= 9;
            flashes || (least..=most).contains(&table[at])
        };
        let shows_flash = table.cells().iter().any(|&energy| energy == 0 || energy > 9);
        shows_flash && 20 * table.positions().filter(fits).count() >= 19 * table.cells().len()
    }

    /// How many of an octopus's neighbours flash in the step, or may have in the table.
    fn flashes_near(&self, table: &Energies, octopus: Position) -> u32 {
        let may_flash = |&at: &Position| self.after[at] == 0 || table[at] == 0 || table[at] >= 9;
        table.neighbours(octopus).filter(may_flash).count() as u32
    }

    /// Whether a `rule` holds for each octopus's energies before the step, after it, and in a
    /// table.
    pub fn holds_for_all(&self, table: &Energies, rule: impl Fn(u32, u32, u32) -> bool) -> bool {
        itertools::izip!(self.before.cells(), self.after.cells(), table.cells())
            .all(|(&before, &after, &printed)| rule(before, after, printed))
    }
}

/// Whether all have the same energy.
pub fn is_level<T: PartialEq>(grid: &Grid<T>) -> bool {
    grid.cells().iter().all_equal()
}

/// The grid, if all its energies are digits.
pub fn as_digits(energies: &Energies) -> Option<Grid> {
    let cells = energies.cells().iter().map(|&energy| energy.min(10) as u8);
    Grid::new(energies.width(), cells.collect()).ok()
}
