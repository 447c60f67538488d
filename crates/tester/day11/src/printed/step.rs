//! The right steps from one start, and the ways in which a printed table can be like one of them.

use common::{Grid, Position};

/// A grid as a solver prints it, in which an energy may be above 9.
pub type Energies = Grid<u32>;

/// The right grids, which are worked out as they are needed.
pub struct RightSteps {
    grids: Vec<Grid>,
}

impl RightSteps {
    pub fn new(start: &Grid) -> Self {
        Self { grids: vec![start.clone()] }
    }

    /// Step 0 changes nothing, and ends with the start.
    pub fn step(&mut self, number: usize) -> Step<'_> {
        while self.grids.len() <= number {
            let (_, after) = take_step(&self.grids[self.grids.len() - 1]);
            self.grids.push(after);
        }
        Step { before: &self.grids[number.saturating_sub(1)], after: &self.grids[number] }
    }
}

/// Takes a right step. Gives the octopuses that flash in each wave, and the grid after the last.
pub fn take_step(before: &Grid) -> (Vec<Vec<Position>>, Grid) {
    let mut grid = before.clone();
    let mut waves = Vec::new();
    let mut gaining: Vec<Position> = before.positions().collect();
    while !gaining.is_empty() {
        let mut wave = Vec::new();
        for octopus in gaining {
            grid[octopus] += 1;
            if grid[octopus] == 10 {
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
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a Grid,
    pub after: &'a Grid,
}

/// One octopus's energy before and after a right step, and in a table.
#[derive(Clone, Copy)]
struct Octopus {
    before: u32,
    after: u32,
    printed: u32,
}

impl Octopus {
    fn is_right(self) -> bool {
        self.printed == self.after
    }

    /// Whether it flashes in the step, and is printed before it has gone back to 0.
    fn lacks_reset(self) -> bool {
        self.after == 0 && self.printed > 9
    }

    /// Whether it has gained just the step's own 1. A 10 may be shown as 0.
    fn has_only_charged(self) -> bool {
        let is_ten_shown_as_zero = self.before == 9 && self.printed == 0;
        self.printed == self.before + 1 || is_ten_shown_as_zero
    }
}

impl Step<'_> {
    pub fn has_flashes(self) -> bool {
        self.after.cells().contains(&0)
    }

    /// Whether all end with the same energy. Many runs, right or wrong, come to such a grid.
    pub fn ends_level(self) -> bool {
        self.after.cells().iter().all(|&energy| energy == self.after.cells()[0])
    }

    pub fn ends_with(self, table: &Energies) -> bool {
        self.octopuses(table).all(Octopus::is_right)
    }

    /// Whether the table is the step's end, or lacks only the return to 0 of some that have flashed.
    pub fn ends_but_for_resets(self, table: &Energies) -> bool {
        self.octopuses(table).all(|it| it.is_right() || it.lacks_reset())
    }

    /// Whether all have gained 1, and no flash has spread yet.
    pub fn begins_with(self, table: &Energies) -> bool {
        self.octopuses(table).all(Octopus::has_only_charged)
    }

    /// Whether a right solver could have the table at some time in the step. Solvers have many ways
    /// to note a flash, so an octopus that flashes may have any number.
    pub fn could_pass_through(self, table: &Energies) -> bool {
        self.not_flashing(table).all(|it| (it.before..=it.after).contains(&it.printed))
    }

    /// Whether the table is too like the step to be so by chance.
    pub fn is_like(self, table: &Energies) -> bool {
        // If hardly any are left that do not flash, any table would do.
        let are_enough = 4 * self.not_flashing(table).count() >= table.cells().len();
        let is_on_the_way = |it: Octopus| it.before < it.printed && it.printed <= it.after;
        are_enough && self.not_flashing(table).all(is_on_the_way)
            || self.agrees_beyond_chance(table)
    }

    /// Whether the step begins with flashes, and all of those have flashed in the table too.
    pub fn has_first_flashes_in(self, table: &Energies) -> bool {
        let mut nines = self.octopuses(table).filter(|it| it.before == 9);
        self.has_flashes() && nines.all(|it| it.printed == 0 || it.printed > 9)
    }

    /// Whether three in four octopuses are right.
    pub fn is_mostly_right(self, table: &Energies) -> bool {
        let right = self.octopuses(table).filter(|it| it.is_right());
        4 * right.count() >= 3 * table.cells().len()
    }

    /// Whether an octopus has gained 2 or more although no flash is next to it, as in a later step.
    pub fn is_overtaken_by(self, table: &Energies) -> bool {
        self.not_flashing(table).any(|it| it.after == it.before + 1 && it.printed > it.after)
    }

    /// Two grids in which most have the same energy agree in many places by chance. The table must
    /// be right in more than half of the other places.
    fn agrees_beyond_chance(self, table: &Energies) -> bool {
        // A table of what each has gained would be right wherever there was a 0.
        let telling: Vec<Octopus> = self.octopuses(table).filter(|it| it.before != 0).collect();
        if 4 * telling.len() < table.cells().len() {
            return false;
        }
        let mut equal_pairs = 0;
        for energy in 0..=9 {
            let printed = telling.iter().filter(|it| it.printed == energy).count();
            equal_pairs += printed * telling.iter().filter(|it| it.after == energy).count();
        }
        let by_chance = equal_pairs.div_ceil(telling.len());
        let right = telling.iter().filter(|it| it.is_right()).count();
        2 * right > telling.len() + by_chance
    }

    fn not_flashing(self, table: &Energies) -> impl Iterator<Item = Octopus> {
        self.octopuses(table).filter(|it| it.after != 0)
    }

    fn octopuses(self, table: &Energies) -> impl Iterator<Item = Octopus> {
        let right = self.before.cells().iter().zip(self.after.cells());
        right.zip(table.cells()).map(|((&before, &after), &printed)| Octopus {
            before: before.into(),
            after: after.into(),
            printed,
        })
    }
}

/// Whether a third of the octopuses keep their energy, which none does over a whole step.
pub fn is_part_of_a_step(from: &Energies, to: &Energies) -> bool {
    3 * count(from, to, |from, to| from == to) >= from.cells().len()
}

/// Whether all have gained 1, or else some have flashed and 19 in 20 have gained or flashed.
pub fn could_be_a_step(from: &Energies, to: &Energies) -> bool {
    let all = from.cells().len();
    let has_flashes = to.cells().iter().any(|&energy| energy == 0 || energy > 9);
    let has_moved_on = |from, to| to > from || to == 0 || from == 9;
    gained_one(from, to) == all || has_flashes && 20 * count(from, to, has_moved_on) >= 19 * all
}

/// How many octopuses have gained exactly 1.
pub fn gained_one(from: &Energies, to: &Energies) -> usize {
    count(from, to, |from, to| to.checked_sub(from) == Some(1))
}

pub fn energies_of(grid: &Grid) -> Energies {
    let cells = grid.cells().iter().map(|&energy| energy.into()).collect();
    Grid::from_cells(grid.width(), cells).expect("it has the size of a grid")
}

fn count(from: &Energies, to: &Energies, holds: fn(u32, u32) -> bool) -> usize {
    from.cells().iter().zip(to.cells()).filter(|&(&from, &to)| holds(from, to)).count()
}
