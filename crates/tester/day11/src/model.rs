//! A plain solver that scans the grid, as most users' do, with a switch for each mistake.

use std::collections::VecDeque;

use tester::Part;

use common::{Grid, Position};

/// The step up to which part 1 counts flashes.
pub const CHECKPOINT: u64 = 100;

/// The model looks no further for a step in which all flash. That is past the slowest of our grids.
pub const LAST_STEP: u64 = 1500;

/// The model notices a cycle of up to this many steps. A longer one only costs time.
const LONGEST_CYCLE: u64 = 50;

/// The way to a neighbour: so many columns to the right, and so many rows down.
pub type Offset = (isize, isize);

pub const AROUND: &[Offset] =
    &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
pub const DIAGONAL: &[Offset] = &[(-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Copy)]
pub struct Rules {
    pub part: Part,
    /// Part 1's last step.
    pub steps: u64,
    /// Whether part 1 also ends when all flash.
    pub stops_when_in_step: bool,
    pub counted: Counted,
    /// The first and the last step in which part 2 looks whether all flash.
    pub first_look: u64,
    pub last_look: u64,
    /// What part 2 adds to the number of the step that it finds.
    pub added_to_step: i64,
    /// The neighbours that get no energy.
    pub left_out: &'static [Offset],
    /// The outer rows and columns that get no energy from flashes.
    pub unreached: &'static [Edge],
    pub wrapping: Wrapping,
    pub order: Order,
    /// The least and the most energy with which an octopus flashes.
    pub least_to_flash: u8,
    pub most_to_flash: u8,
    /// Whether an octopus can flash again in the same step.
    pub flashes_again: bool,
    /// The most passes over the grid in a step.
    pub passes: usize,
    pub leftovers: Leftovers,
    pub reset: Reset,
}

/// The flashes that part 1 adds up.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    All,
    OfLastStep,
    /// Only those that another flash sets off.
    SetOff,
    /// Only those that the scan itself finds.
    NotSetOff,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Left,
    Bottom,
    Right,
}

#[derive(Clone, Copy)]
pub enum Wrapping {
    None,
    /// The index -1 is the last.
    BelowZero,
    All,
    /// A row's end touches the next row's start, as in a flat list.
    JoinRows,
}

/// The order of the flashes in a step. It matters only along with a mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Row by row, each as soon as the scan comes to it.
    Scan,
    /// Those that were ready when the pass began, one by one.
    Waves,
    /// The same, but all at once.
    WavesAtOnce,
    /// From a work list, the oldest first or the newest.
    Queue,
    Stack,
    /// A flash sets off its neighbours' at once.
    Recursive,
    /// The same, and the step's own energy comes only as the scan reaches an octopus.
    WhileCharging,
}

/// What becomes of those above 9 that the last pass has missed.
#[derive(Clone, Copy, PartialEq)]
pub enum Leftovers {
    Wait,
    Reset,
    ResetAndCount,
}

/// What becomes of an octopus that flashes.
#[derive(Clone, Copy, PartialEq)]
pub enum Reset {
    /// It is 0 when the step ends, which is right.
    AtEnd,
    /// It is 0 at once, and goes on gaining.
    AtOnce,
    /// The same, and it gains from its own flash too.
    AtOnceThenOwnFlash,
    /// It is 0 at once, and no 0 gains from a flash.
    AtOnceAsMark,
    ToOne,
    /// It is 0 when the step ends, but only if it has exactly 10 then.
    OnlyFromTen,
    Never,
}

impl Rules {
    pub fn right(part: Part) -> Self {
        Self {
            part,
            steps: CHECKPOINT,
            stops_when_in_step: false,
            counted: Counted::All,
            first_look: 1,
            last_look: LAST_STEP,
            added_to_step: 0,
            left_out: &[],
            unreached: &[],
            wrapping: Wrapping::None,
            order: Order::Scan,
            least_to_flash: 10,
            most_to_flash: u8::MAX,
            flashes_again: false,
            passes: usize::MAX,
            leftovers: Leftovers::Wait,
            reset: Reset::AtEnd,
        }
    }

    pub fn solve(&self, grid: &Grid) -> Option<u64> {
        let mut cavern = Cavern::new(self, grid);
        match self.part {
            Part::One => Some(cavern.count_flashes()),
            Part::Two => cavern.find_step(),
        }
    }

    /// Every energy after some steps, row by row. A mistake can leave one above 9.
    pub fn energies_after(&self, grid: &Grid, steps: u64) -> Vec<u8> {
        let mut cavern = Cavern::new(self, grid);
        for _ in 0..steps {
            cavern.step();
        }
        cavern.energies
    }

    /// The octopus that a flash at `from` reaches by an `offset`, as an index into the cells.
    fn neighbour(&self, grid: &Grid, from: Position, offset: Offset) -> Option<usize> {
        if self.left_out.contains(&offset) {
            return None;
        }
        let (width, height) = (grid.width() as isize, grid.height() as isize);
        let (x, y) = (from.x as isize + offset.0, from.y as isize + offset.1);
        let is_on = |edge: &Edge| match edge {
            Edge::Top => y == 0,
            Edge::Left => x == 0,
            Edge::Bottom => y == height - 1,
            Edge::Right => x == width - 1,
        };
        if self.unreached.iter().any(is_on) {
            return None;
        }
        if (0..width).contains(&x) && (0..height).contains(&y) {
            return Some((y * width + x) as usize);
        }
        let wrapped = y.rem_euclid(height) * width + x.rem_euclid(width);
        let joined = y * width + x;
        match self.wrapping {
            Wrapping::BelowZero if x < width && y < height => Some(wrapped as usize),
            Wrapping::All => Some(wrapped as usize),
            Wrapping::JoinRows if (0..width * height).contains(&joined) => Some(joined as usize),
            _ => None,
        }
    }
}

struct Cavern<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    energies: Vec<u8>,
    flashed: Vec<bool>,
    work_list: VecDeque<usize>,
    /// Whom each octopus's flash reaches. That is worked out when it first flashes.
    neighbours: Vec<Option<[Option<usize>; 8]>>,
    /// This step's flashes, and how many of them another flash has set off.
    flashes: u64,
    set_off: u64,
}

impl<'a> Cavern<'a> {
    fn new(rules: &'a Rules, grid: &'a Grid) -> Self {
        let energies = grid.cells().to_vec();
        let flashed = vec![false; energies.len()];
        let neighbours = vec![None; energies.len()];
        Self {
            rules,
            grid,
            energies,
            flashed,
            neighbours,
            work_list: VecDeque::new(),
            flashes: 0,
            set_off: 0,
        }
    }

    fn count_flashes(&mut self) -> u64 {
        let mut total = 0;
        for _ in 0..self.rules.steps {
            self.step();
            match self.rules.counted {
                Counted::All => total += self.flashes,
                Counted::OfLastStep => total = self.flashes,
                Counted::SetOff => total += self.set_off,
                Counted::NotSetOff => total += self.flashes - self.set_off,
            }
            if self.rules.stops_when_in_step && self.have_all_flashed() {
                break;
            }
        }
        total
    }

    fn find_step(&mut self) -> Option<u64> {
        let mut earlier = Vec::new();
        for step in 1..=self.rules.last_look {
            self.step();
            if self.have_all_flashed() && step >= self.rules.first_look {
                return step.checked_add_signed(self.rules.added_to_step);
            }
            // Most broken cascades soon go round in circles, and then there is no need to go on.
            if self.energies == earlier {
                break;
            }
            if step >= self.rules.first_look && step.is_multiple_of(LONGEST_CYCLE) {
                earlier = self.energies.clone();
            }
        }
        None
    }

    fn have_all_flashed(&self) -> bool {
        self.flashes == self.energies.len() as u64
    }

    fn step(&mut self) {
        self.flashed.fill(false);
        (self.flashes, self.set_off) = (0, 0);
        for octopus in 0..self.energies.len() {
            self.energies[octopus] = self.energies[octopus].saturating_add(1);
            if self.rules.order == Order::WhileCharging && self.is_ready(octopus) {
                self.flash(octopus);
            }
        }
        for _ in 0..self.rules.passes {
            if !(0..self.energies.len()).any(|octopus| self.is_ready(octopus)) {
                break;
            }
            match self.rules.order {
                Order::Scan | Order::Recursive | Order::WhileCharging => self.scan(),
                Order::Waves | Order::WavesAtOnce => self.wave(self.all_ready()),
                Order::Queue | Order::Stack => {
                    self.work_through(self.all_ready());
                    break;
                }
            }
        }
        self.end_step();
    }

    fn scan(&mut self) {
        for octopus in 0..self.energies.len() {
            if self.is_ready(octopus) || self.is_ready_again(octopus) {
                self.flash(octopus);
            }
        }
    }

    fn wave(&mut self, mut ready: Vec<usize>) {
        ready.extend((0..self.energies.len()).filter(|&octopus| self.is_ready_again(octopus)));
        for &octopus in &ready {
            self.flash(octopus);
        }
        if self.rules.reset == Reset::AtOnce && self.rules.order == Order::WavesAtOnce {
            for &octopus in &ready {
                self.energies[octopus] = 0;
            }
        }
    }

    /// An octopus is marked as it joins the list. To forget that for the first ones lets them join
    /// it again.
    fn work_through(&mut self, ready: Vec<usize>) {
        for &octopus in &ready {
            self.flashed[octopus] = !self.rules.flashes_again;
        }
        self.work_list.extend(ready);
        while let Some(octopus) = self.next_in_work_list() {
            self.spread(octopus);
        }
    }

    fn next_in_work_list(&mut self) -> Option<usize> {
        if self.rules.order == Order::Queue {
            self.work_list.pop_front()
        } else {
            self.work_list.pop_back()
        }
    }

    fn end_step(&mut self) {
        let rules = self.rules;
        for (energy, &flashed) in self.energies.iter_mut().zip(&self.flashed) {
            if flashed {
                *energy = match rules.reset {
                    Reset::AtEnd => 0,
                    Reset::ToOne => 1,
                    Reset::OnlyFromTen if *energy == 10 => 0,
                    _ => *energy,
                };
            } else if *energy >= rules.least_to_flash && rules.leftovers != Leftovers::Wait {
                *energy = 0;
                self.flashes += u64::from(rules.leftovers == Leftovers::ResetAndCount);
            }
        }
    }

    fn has_energy_to_flash(&self, octopus: usize) -> bool {
        (self.rules.least_to_flash..=self.rules.most_to_flash).contains(&self.energies[octopus])
    }

    fn is_ready(&self, octopus: usize) -> bool {
        self.has_energy_to_flash(octopus) && !self.flashed[octopus]
    }

    fn all_ready(&self) -> Vec<usize> {
        (0..self.energies.len()).filter(|&octopus| self.is_ready(octopus)).collect()
    }

    fn is_ready_again(&self, octopus: usize) -> bool {
        self.rules.flashes_again && self.flashed[octopus] && self.has_energy_to_flash(octopus)
    }

    fn flash(&mut self, octopus: usize) {
        self.flashed[octopus] = true;
        self.spread(octopus);
    }

    fn spread(&mut self, octopus: usize) {
        self.flashes += 1;
        match self.rules.reset {
            Reset::AtOnce | Reset::AtOnceAsMark => self.energies[octopus] = 0,
            Reset::AtOnceThenOwnFlash => self.energies[octopus] = 1,
            _ => {}
        }
        let (rules, grid) = (self.rules, self.grid);
        let neighbours = *self.neighbours[octopus].get_or_insert_with(|| {
            let from = Position::new(octopus % grid.width(), octopus / grid.width());
            std::array::from_fn(|index| rules.neighbour(grid, from, AROUND[index]))
        });
        for neighbour in neighbours.into_iter().flatten() {
            self.charge(neighbour);
        }
    }

    /// Gives an octopus the energy of one flash.
    fn charge(&mut self, octopus: usize) {
        if self.rules.reset == Reset::AtOnceAsMark && self.energies[octopus] == 0 {
            return;
        }
        self.energies[octopus] = self.energies[octopus].saturating_add(1);
        if !self.is_ready(octopus) {
            return;
        }
        match self.rules.order {
            Order::Recursive | Order::WhileCharging => {
                self.set_off += 1;
                self.flash(octopus);
            }
            Order::Queue | Order::Stack => {
                self.set_off += 1;
                self.flashed[octopus] = true;
                self.work_list.push_back(octopus);
            }
            Order::Scan | Order::Waves | Order::WavesAtOnce => {}
        }
    }
}
