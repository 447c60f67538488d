//! The limits on a run's length: in the middle of a route, at its start and at its end.
//!
//! The solver must take a route with a run at the limit, and no route with a run past it. These
//! have a run of 4, which part 1 does not allow: in the middle, first and last.
//!
//! ```text
//! 1 1 9 9 9 9      1 1 1 1 1 9      1 1 1 9 9 9
//! 9 1 9 9 9 9      9 9 9 9 1 9      9 9 1 1 1 1
//! 9 1 9 9 9 9      9 9 9 9 1 9      9 9 9 9 9 1
//! 9 1 9 9 9 9      9 9 9 9 1 1      9 9 9 9 9 1
//! 9 1 1 1 9 9      9 9 9 9 9 1      9 9 9 9 9 1
//! 9 9 9 1 1 1      9 9 9 9 9 1      9 9 9 9 9 1
//! ```

use super::solver::Solver;
use super::wrong_limit::{Bound, FAR, Place, WrongLimit};
use crate::layout::{Layout, Lengths};
use crate::maps::Laid;
use common::Direction::{Down, Right};

/// The lengths of the runs that a solver with these `limits` makes in the middle of a route.
pub fn middle_lengths(legal: Lengths, limits: &[WrongLimit]) -> Lengths {
    let mut lengths = legal;
    for limit in limits {
        match (limit.place, limit.bound) {
            (Place::Middle, Bound::Shortest) => lengths.shortest = limit.length,
            (Place::Middle, Bound::Longest) => lengths.longest = limit.length,
            _ => {}
        }
    }
    lengths
}

/// Finds the wrong limits. Those that only a missed route shows are left out unless
/// `trusts_misses`.
pub fn limits(solver: Solver, layout: Layout, mut trusts_misses: bool) -> Vec<WrongLimit> {
    let mut limits: Vec<WrongLimit> = Vec::new();
    for bound in [Bound::Longest, Bound::Shortest] {
        for place in [Place::Middle, Place::First, Place::Last] {
            let in_middle = middle_lengths(layout.legal, &limits);
            let longest = layout.stairs.longest.min(in_middle.longest);
            let layout = layout.with_stairs(Lengths { longest, ..layout.stairs });
            let probe = LimitProbe { solver, layout, place, bound };
            let too_strict = if trusts_misses { probe.too_strict() } else { None };
            if place == Place::Middle && too_strict.is_none() && probe.is_wrong_at_limit() {
                // Whatever spoils that run would spoil a first and a last run too.
                trusts_misses = false;
            }
            let Some(limit) = too_strict.or_else(|| probe.too_loose()) else { continue };

            // A limit that is wrong in the same way for every run is one fault.
            if limit.length == bound.of(in_middle) {
                continue;
            }
            let has_no_limit = place == Place::Middle && limit.is_absent();
            limits.push(limit);
            if has_no_limit {
                break;
            }
        }
    }
    limits
}

/// Whether the solver's last run is always as short as it can be.
pub fn ends_only_with_shortest_run(legal: Lengths, limits: &[WrongLimit]) -> bool {
    limits.iter().any(|limit| limit.place == Place::Last && limit.length == legal.shortest)
}

/// Asks about one limit, at one place in the route.
struct LimitProbe<'a> {
    solver: Solver<'a>,
    layout: Layout,
    place: Place,
    bound: Bound,
}

impl LimitProbe<'_> {
    fn rule(&self) -> usize {
        self.bound.of(self.layout.legal)
    }

    fn is_wrong_at_limit(&self) -> bool {
        self.with_legal_run(self.layout, self.rule()).is_some_and(|laid| !self.solver.takes(&laid))
    }

    /// The solver misses a run at the limit. Its own limit is the nearest length that it takes.
    fn too_strict(&self) -> Option<WrongLimit> {
        let (min, max) = (self.layout.legal.shortest, self.layout.legal.longest);
        let inwards: Vec<usize> = match self.bound {
            Bound::Shortest => (min + 1..=max).collect(),
            Bound::Longest => (min..max).rev().collect(),
        };
        for layout in self.layouts() {
            let at_limit = |layout| self.with_legal_run(layout, self.rule());
            if !at_limit(layout).is_some_and(|laid| self.solver.misses(&laid)) {
                continue;
            }
            if self.place == Place::Middle && self.makes_run_elsewhere() {
                return None;
            }
            let length = *inwards.iter().find(|&&length| {
                self.with_legal_run(layout, length).is_some_and(|laid| self.solver.takes(&laid))
            })?;
            let control = |layout| self.with_legal_run(layout, length);
            let shown = self.solver.always_misses(layout, &at_limit, &control)?;
            // A true limit is sharp: the very next length is missed too.
            let next = if length < self.rule() { length + 1 } else { length - 1 };
            let just_past = |layout| self.with_legal_run(layout, next);
            self.solver.always_misses(layout, &just_past, &control)?;
            return Some(self.wrong_limit(length, shown));
        }
        None
    }

    /// Whether it makes a run at the limit, both across and down, between two runs of half the
    /// longest length. Those keep the route near the diagonal, and the next such run further off.
    fn makes_run_elsewhere(&self) -> bool {
        let beside = self.layout.legal.longest.div_ceil(2);
        let head = [(Right, beside), (Down, self.rule()), (Right, beside)];
        let takes =
            |layout: Layout| layout.lay(&head, &[]).is_some_and(|it| self.solver.takes(&it));
        takes(self.layout) && (!self.solver.goes_both_ways || takes(self.layout.transposed()))
    }

    /// The solver takes a run past the limit. Its own limit is the furthest length that it takes.
    fn too_loose(&self) -> Option<WrongLimit> {
        let mut furthest = None;
        for past in 1..=FAR {
            let length = match self.bound {
                Bound::Shortest if past >= self.rule() => break,
                Bound::Shortest => self.rule() - past,
                Bound::Longest => self.rule() + past,
            };
            let Some(shown) = self.taken_with_run(length) else { break };
            furthest = Some(self.wrong_limit(length, shown));
        }
        furthest
    }

    /// A route with an illegal run that the solver takes, whether the run goes across or down.
    fn taken_with_run(&self, length: usize) -> Option<Laid> {
        if self.place == Place::Middle {
            let down = |layout: Layout| layout.lay_down(&[(Down, length)]);
            let across = |layout: Layout| layout.lay_across(&[(Down, length)]);
            let taken = self.solver.always_takes(self.layout, &down);
            return taken.or_else(|| self.solver.always_takes(self.layout, &across));
        }
        let probe = |layout| self.with_first_or_last_run(layout, length);
        self.layouts().into_iter().find_map(|layout| self.solver.always_takes(layout, &probe))
    }

    /// A solver often has a line of its own for each way to start, so the first run is tried in
    /// both.
    fn layouts(&self) -> Vec<Layout> {
        if self.place == Place::First && self.solver.goes_both_ways {
            return vec![self.layout, self.layout.transposed()];
        }
        vec![self.layout]
    }

    /// In the middle there are two such runs, so that a wrong limit on either axis loses the route.
    fn with_legal_run(&self, layout: Layout, length: usize) -> Option<Laid> {
        if self.place == Place::Middle {
            return layout.lay_down(&[(Down, length), (Right, length)]);
        }
        self.with_first_or_last_run(layout, length)
    }

    fn with_first_or_last_run(&self, layout: Layout, length: usize) -> Option<Laid> {
        if self.place == Place::First {
            return layout.lay(&[(Right, length)], &[]);
        }
        layout.lay(&[], &[(Down, length)])
    }

    fn wrong_limit(&self, length: usize, shown: Laid) -> WrongLimit {
        WrongLimit { place: self.place, bound: self.bound, rule: self.rule(), length, shown }
    }
}
