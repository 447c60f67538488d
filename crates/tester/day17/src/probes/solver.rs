//! The solver on trial, and what its number says about a route.

use app::Random;
use tester::Reply;

use crate::layout::Layout;
use crate::maps::{HOT, Laid};
use common::Direction::Down;
use common::{Grid, Position};

/// A faulty queue misses most routes that are only just the best, so it seldom finds this many.
const ONLY_JUST_BEST_MAPS: u64 = 6;

/// A probe or its control lays one map for each layout, if there is room for it.
pub type Probe<'a> = &'a dyn Fn(Layout) -> Option<Laid>;

/// A way to ask the solver, and what the easy maps have shown about it.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub ask: &'a dyn Fn(&Grid) -> Reply,
    pub counting: Counting,
    /// Whether its routes are known to start and to end both rightwards and downwards.
    pub goes_both_ways: bool,
}

/// How a solver adds up a route's heat.
#[derive(Clone, Copy)]
pub struct Counting {
    pub ends: Ends,
    /// What it adds for each block that it enters.
    pub per_block: i128,
    /// What it adds to the whole.
    pub constant: i128,
}

/// How a solver counts the start and the last block.
#[derive(Clone, Copy)]
pub enum Ends {
    Correct,
    WithStart,
    StartForLast,
    WithoutLast,
    LastTwice,
}

impl Ends {
    pub const ALL: [Self; 5] =
        [Self::Correct, Self::WithStart, Self::StartForLast, Self::WithoutLast, Self::LastTwice];

    /// How many times more than it should it counts the start, and the last block.
    pub fn extra_times(self) -> (i128, i128) {
        match self {
            Self::Correct => (0, 0),
            Self::WithStart => (1, 0),
            Self::StartForLast => (1, -1),
            Self::WithoutLast => (0, -1),
            Self::LastTwice => (0, 1),
        }
    }
}

impl Counting {
    pub const CORRECT: Self = Self { ends: Ends::Correct, per_block: 0, constant: 0 };

    /// The number that the solver prints if it takes the route.
    pub fn number_for(self, laid: &Laid) -> i128 {
        let start = i128::from(laid.map[Position::new(0, 0)]);
        let last = i128::from(laid.map[laid.map.bottom_right()]);
        let (extra_starts, extra_lasts) = self.ends.extra_times();
        let at_ends = extra_starts * start + extra_lasts * last;
        laid.heat_loss() + at_ends + self.per_block * laid.route.len() as i128 + self.constant
    }
}

impl Solver<'_> {
    pub fn reply(self, map: &Grid) -> Reply {
        (self.ask)(map)
    }

    /// Its number, unless it gives none or one that stands for "no route".
    pub fn number(self, map: &Grid) -> Option<i128> {
        // No search enters a block more often than it has states: 4 directions by 10 run lengths.
        let most_heat = i128::from(HOT) * 4 * 10 * map.cells().len() as i128;
        let number = self.reply(map).number()?;
        if number <= 0 || number > most_heat { None } else { Some(number) }
    }

    pub fn takes(self, laid: &Laid) -> bool {
        self.reply(&laid.map) == Reply::Number(self.counting.number_for(laid))
    }

    /// Whether it takes a costlier route, or finds none. A solver that was stopped may only be
    /// slow.
    pub fn misses(self, laid: &Laid) -> bool {
        if self.reply(&laid.map) == Reply::Stopped {
            return false;
        }
        match self.number(&laid.map) {
            Some(number) => number > self.counting.number_for(laid),
            None => true,
        }
    }

    /// A small map of a `probe`, if the solver takes its route in every variant of the layout.
    pub fn always_takes(self, layout: Layout, probe: Probe) -> Option<Laid> {
        for variant in layout.variants() {
            if !self.takes(&probe(variant)?) {
                return None;
            }
        }
        if let Some(small) = probe(layout.smallest())
            && self.takes(&small)
        {
            return Some(small);
        }
        probe(layout)
    }

    /// A small map of a `probe`, if in every variant of the layout the solver misses its route
    /// and takes that of the `control`. The two differ only in what is asked about.
    pub fn always_misses(self, layout: Layout, probe: Probe, control: Probe) -> Option<Laid> {
        for variant in layout.variants() {
            if !self.misses(&probe(variant)?) || !self.takes(&control(variant)?) {
                return None;
            }
        }
        let missed = probe(layout)?;
        if !self.strays(&missed) || !self.searches_soundly(layout) {
            return None;
        }
        if let Some(small) = probe(layout.smallest())
            && self.misses(&small)
            && control(layout.smallest()).is_some_and(|control| self.takes(&control))
        {
            return Some(small);
        }
        Some(missed)
    }

    /// Whether the solver really leaves the route, and does not just add it up wrongly. If so,
    /// its number changes when the 9s are 8s.
    fn strays(self, missed: &Laid) -> bool {
        let nines: Vec<_> = missed.map.positions().filter(|&at| missed.map[at] == HOT).collect();
        let Some(number) = self.number(&missed.map) else { return true };
        self.number(&missed.with_heat(&nines, HOT - 1).map) != Some(number)
    }

    /// Whether it finds plain routes that are only just the best. No wrong rule and no small state
    /// loses those, but a faulty queue does, and then a missed route proves nothing.
    fn searches_soundly(self, layout: Layout) -> bool {
        for seed in 0..ONLY_JUST_BEST_MAPS {
            let middle_run = layout.plain_run + seed as usize % 2;
            let Some(plain) = layout.lay_down(&[(Down, middle_run)]) else { continue };
            let laid = plain.only_just_best(&mut Random::new(seed));
            if self.reply(&laid.map) == Reply::Stopped {
                // These maps are slow work for a search that tries every route.
                break;
            }
            if self.misses(&laid) {
                return false;
            }
        }
        true
    }
}
