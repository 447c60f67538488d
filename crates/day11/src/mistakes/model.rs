//! A plain solver that scans the grid, as most users' do, with a switch for each mistake.

use std::collections::VecDeque;

use crate::{Grid, Position};
use tester::Part;

/// The model looks no further for a step in which all flash.
pub const LAST_STEP: u64 = 1500;

pub const DIAGONAL_STEPS: &[(isize, isize)] = &[(-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Copy)]
pub struct Rules {
    pub part: Part,
    /// Part 1's last step, and whether it also ends when all flash.
    pub steps: u64,
    pub stops_in_step: bool,
    /// The steps in which part 2 looks, and what it adds to the one that it finds.
    pub first_look: u64,
    pub last_look: u64,
    pub miscount: i64,
    /// The neighbours that get no energy, as steps right and down.
    pub left_out: &'static [(isize, isize)],
    pub edges: Edges,
    pub order: Order,
    /// The most energy with which an octopus still flashes.
    pub most_to_flash: u8,
    pub passes: usize,
    pub leftovers: Leftovers,
    /// Whether an octopus goes back to 0 as it flashes, and not at the end of the step.
    pub resets_early: bool,
}

#[derive(Clone, Copy)]
pub enum Edges {
    Closed,
    /// The last row and column are taken to be outside.
    OneShort,
    /// The index -1 is the last.
    WrapBelowZero,
    WrapAll,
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

struct Cavern<'a> {
    rules: &'a Rules,
    neighbours: &'a [Vec<usize>],
    energies: Vec<u8>,
    flashed: Vec<bool>,
    work_list: VecDeque<usize>,
}

impl Rules {
    pub fn right(part: Part) -> Self {
        Self {
            part,
            steps: 100,
            stops_in_step: false,
            first_look: 1,
            last_look: LAST_STEP,
            miscount: 0,
            left_out: &[],
            edges: Edges::Closed,
            order: Order::Scan,
            most_to_flash: u8::MAX,
            passes: usize::MAX,
            leftovers: Leftovers::Wait,
            resets_early: false,
        }
    }

    pub fn solve(&self, grid: &Grid) -> Option<u64> {
        let neighbours = &grid.positions().map(|at| self.neighbours(grid, at)).collect::<Vec<_>>();
        let (energies, octopuses) = (grid.cells().to_vec(), grid.cells().len());
        let mut cavern = Cavern {
            rules: self,
            neighbours,
            energies,
            flashed: vec![false; octopuses],
            work_list: VecDeque::new(),
        };
        if self.part == Part::One { Some(cavern.count_flashes()) } else { cavern.find_step() }
    }

    fn neighbours(&self, grid: &Grid, at: Position) -> Vec<usize> {
        let (width, height) = (grid.width() as isize, grid.height() as isize);
        let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (right, down)));
        let touches = |step: &(isize, isize)| *step != (0, 0) && !self.left_out.contains(step);
        let index = |(right, down)| {
            let (x, y): (isize, isize) = (at.x as isize + right, at.y as isize + down);
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            let wrapped = y.rem_euclid(height) * width + x.rem_euclid(width);
            match self.edges {
                Edges::Closed => is_inside.then_some(wrapped),
                Edges::OneShort => {
                    (is_inside && x < width - 1 && y < height - 1).then_some(wrapped)
                }
                Edges::WrapBelowZero => (x < width && y < height).then_some(wrapped),
                Edges::WrapAll => Some(wrapped),
                Edges::JoinRows => {
                    Some(y * width + x).filter(|at| (0..width * height).contains(at))
                }
            }
        };
        around.filter(touches).filter_map(index).map(|index| index as usize).collect()
    }
}

impl Cavern<'_> {
    fn count_flashes(&mut self) -> u64 {
        let mut total = 0;
        for _ in 0..self.rules.steps {
            let flashes = self.step();
            total += flashes as u64;
            if self.rules.stops_in_step && flashes == self.energies.len() {
                break;
            }
        }
        total
    }

    fn find_step(&mut self) -> Option<u64> {
        let mut earlier = Vec::new();
        for step in 1..=self.rules.last_look {
            if self.step() == self.energies.len() && step >= self.rules.first_look {
                return step.checked_add_signed(self.rules.miscount);
            }
            // Most broken cascades soon go round in circles, and then there is no need to go on.
            if self.energies == earlier {
                break;
            }
            if step >= self.rules.first_look && step.is_multiple_of(50) {
                earlier = self.energies.clone();
            }
        }
        None
    }

    /// Takes one step and counts its flashes.
    fn step(&mut self) -> usize {
        let (rules, all) = (self.rules, 0..self.energies.len());
        self.flashed.fill(false);
        if rules.order == Order::WhileCharging {
            all.clone().for_each(|octopus| self.charge(octopus));
        } else {
            self.energies.iter_mut().for_each(|energy| *energy = energy.saturating_add(1));
        }

        let mut ready = Vec::with_capacity(all.len());
        for _ in 0..rules.passes {
            ready.clear();
            ready.extend(all.clone().filter(|&octopus| self.is_ready(octopus)));
            let Some(&first) = ready.first() else { break };
            match rules.order {
                Order::Waves | Order::WavesAtOnce => ready.iter().for_each(|&one| self.spread(one)),
                Order::Queue | Order::Stack => self.work_through(&ready),
                _ => (first..all.end).for_each(|octopus| self.flash(octopus)),
            }
            if rules.resets_early && rules.order == Order::WavesAtOnce {
                ready.iter().for_each(|&octopus| self.energies[octopus] = 0);
            }
        }

        let mut flashes = 0;
        for (energy, &flashed) in self.energies.iter_mut().zip(&self.flashed) {
            let is_leftover = *energy > 9 && !flashed;
            flashes +=
                usize::from(flashed || is_leftover && rules.leftovers == Leftovers::ResetAndCount);
            if flashed && !rules.resets_early || is_leftover && rules.leftovers != Leftovers::Wait {
                *energy = 0;
            }
        }
        flashes
    }

    fn work_through(&mut self, ready: &[usize]) {
        let next =
            if self.rules.order == Order::Queue { VecDeque::pop_front } else { VecDeque::pop_back };
        self.work_list.extend(ready);
        while let Some(octopus) = next(&mut self.work_list) {
            self.flash(octopus);
        }
    }

    fn is_ready(&self, octopus: usize) -> bool {
        (10..=self.rules.most_to_flash).contains(&self.energies[octopus]) && !self.flashed[octopus]
    }

    /// Does nothing unless the octopus is ready.
    fn flash(&mut self, octopus: usize) {
        if self.is_ready(octopus) {
            self.spread(octopus);
        }
    }

    fn spread(&mut self, octopus: usize) {
        self.flashed[octopus] = true;
        if self.rules.resets_early {
            self.energies[octopus] = 0;
        }
        self.neighbours[octopus].iter().for_each(|&lit| self.charge(lit));
    }

    fn charge(&mut self, octopus: usize) {
        self.energies[octopus] = self.energies[octopus].saturating_add(1);
        match self.rules.order {
            Order::Recursive | Order::WhileCharging => self.flash(octopus),
            Order::Queue | Order::Stack if self.energies[octopus] == 10 => {
                self.work_list.push_back(octopus);
            }
            _ => {}
        }
    }
}
