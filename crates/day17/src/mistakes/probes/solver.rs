//! The solver on trial, and what its number says about a route.

use app::Random;
use tester::Reply;

use crate::Direction::Down;
use crate::mistakes::layout::Layout;
use crate::mistakes::maps::{HOT, Laid};
use crate::{Grid, Position};

/// A search with a faulty queue fails on most maps of close calls, so it seldom passes this many.
const CLOSE_CALLS: u64 = 6;

/// Lays one of a probe's maps, if there is room for it.
pub type Lay<'a> = &'a dyn Fn(Layout) -> Option<Laid>;

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub ask: &'a dyn Fn(&Grid) -> Reply,
    pub counting: Counting,
}

/// How a solver adds up a route's heat.
#[derive(Clone, Copy, PartialEq)]
pub struct Counting {
    /// How often it counts the start's heat, and the last block's.
    pub start_times: i128,
    pub last_times: i128,
    /// What it adds for each block that it enters, and to the whole.
    pub per_block: i128,
    pub constant: i128,
}

impl Counting {
    pub const RIGHT: Self = Self { start_times: 0, last_times: 1, per_block: 0, constant: 0 };

    /// The number that the solver prints if it takes the route.
    pub fn number_for(self, laid: &Laid) -> i128 {
        let start = i128::from(laid.map[Position::new(0, 0)]);
        let last = i128::from(laid.map[laid.map.bottom_right()]);
        let ends = self.start_times * start + (self.last_times - 1) * last;
        laid.heat_loss() + ends + self.per_block * laid.route.len() as i128 + self.constant
    }
}

impl Solver<'_> {
    pub fn reply(self, map: &Grid) -> Reply {
        (self.ask)(map)
    }

    /// Its number, unless it gives none or one that stands for "no route".
    pub fn number(self, map: &Grid) -> Option<i128> {
        // No search enters a block more often than it has states: 4 directions by 10 run lengths.
        let most_heat = 9 * 40 * map.cells().len() as i128;
        let number = self.reply(map).number()?;
        if number <= 0 || number > most_heat { None } else { Some(number) }
    }

    pub fn takes(self, laid: &Laid) -> bool {
        self.reply(&laid.map) == Reply::Number(self.counting.number_for(laid))
    }

    /// Whether it takes a costlier route, or finds none. A solver that was stopped may only be slow.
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
    pub fn always_takes(self, layout: Layout, probe: Lay) -> Option<Laid> {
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
    pub fn always_misses(self, layout: Layout, probe: Lay, control: Lay) -> Option<Laid> {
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

    /// Whether the solver really leaves the route, and does not just add it up wrongly. If so, it
    /// gains when the 9s are 8s.
    fn strays(self, missed: &Laid) -> bool {
        let nines: Vec<_> = missed.map.positions().filter(|&at| missed.map[at] == HOT).collect();
        let Some(number) = self.number(&missed.map) else { return true };
        self.number(&missed.with_heat(&nines, HOT - 1).map) != Some(number)
    }

    /// Whether it finds plain routes that are only just the best. No wrong rule and no small state
    /// loses those, but a faulty queue does, and then a missed route proves nothing.
    fn searches_soundly(self, layout: Layout) -> bool {
        for seed in 0..CLOSE_CALLS {
            let middle_run = layout.plain + seed as usize % 2;
            let Some(plain) = layout.lay_down(&[(Down, middle_run)]) else { continue };
            let close_call = plain.only_just_best(&mut Random::new(seed));
            if self.reply(&close_call.map) == Reply::Stopped {
                // These maps are slow work for a search that tries every route.
                break;
            }
            if self.misses(&close_call) {
                return false;
            }
        }
        true
    }
}
