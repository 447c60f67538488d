//! The limits on a run's length: in the middle of a route, at its start and at its end.
//!
//! The solver must take a route with a run at the limit, and no route with a run past it.
//!
//! ```text
//! 1 1 9 9      1 1 9 9
//! 9 1 9 9      9 1 9 9
//! 9 1 9 9      9 1 9 9
//! 9 1 1 9      9 1 9 9
//! 9 9 1 1      9 1 1 1
//! ```

use itertools::Itertools;
use tester::{Finding, Mistake, Part};

use super::solver::Solver;
use crate::Crucible;
use crate::Direction::{Down, Right};
use crate::mistakes::catalogue::{FIRST_RUN, LAST_RUN, NO_LIMIT, RUN_LIMIT, STOPS};
use crate::mistakes::causes;
use crate::mistakes::layout::Layout;
use crate::mistakes::maps::Laid;

/// A solver that goes so many blocks past a limit is taken to have none. In part 2, this is the
/// step from the shortest legal run to a run of 1.
const FAR: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    First,
    Middle,
    Last,
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Shortest,
    Longest,
}

/// A limit of the solver's that is not the rule's.
pub struct WrongLimit {
    place: Place,
    bound: Bound,
    rule: usize,
    length: usize,
    /// A route that it should take and misses, or should not take and takes.
    shown: Laid,
}

/// The shortest and the longest run that the solver makes in the middle of a route.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub shortest: usize,
    pub longest: usize,
}

impl Lengths {
    pub fn of(crucible: Crucible, limits: &[WrongLimit]) -> Self {
        let mut lengths = Self { shortest: crucible.min_run(), longest: crucible.max_run() };
        for limit in limits {
            match (limit.place, limit.bound) {
                (Place::Middle, Bound::Shortest) => lengths.shortest = limit.length,
                (Place::Middle, Bound::Longest) => lengths.longest = limit.length,
                _ => {}
            }
        }
        lengths
    }

    fn at(self, bound: Bound) -> usize {
        match bound {
            Bound::Shortest => self.shortest,
            Bound::Longest => self.longest,
        }
    }

    /// Those of the lengths that are also legal.
    pub fn within(self, crucible: Crucible) -> Self {
        Self {
            shortest: self.shortest.max(crucible.min_run()),
            longest: self.longest.min(crucible.max_run()),
        }
    }
}

/// Finds the wrong limits. Those that only a missed route shows are left out unless `trusts_misses`.
pub fn limits(
    solver: Solver,
    layout: Layout,
    goes_both_ways: bool,
    mut trusts_misses: bool,
) -> Vec<WrongLimit> {
    let mut limits: Vec<WrongLimit> = Vec::new();
    for bound in [Bound::Longest, Bound::Shortest] {
        for place in [Place::Middle, Place::First, Place::Last] {
            let usual = Lengths::of(layout.crucible, &limits);
            let layout = layout.with_stairs(layout.stairs.0, layout.stairs.1.min(usual.longest));
            let probe = Probe { solver, layout, goes_both_ways, place, bound };
            let too_strict = if trusts_misses { probe.too_strict() } else { None };
            if place == Place::Middle && too_strict.is_none() && probe.is_wrong_at_limit() {
                // Whatever spoils that run would spoil a first and a last run too.
                trusts_misses = false;
            }
            let Some(limit) = too_strict.or_else(|| probe.too_loose()) else { continue };

            // A limit that is wrong in the same way for every run is one fault.
            if limit.length == usual.at(bound) {
                continue;
            }
            let has_no_limit = place == Place::Middle && limit.is_missing();
            limits.push(limit);
            if has_no_limit {
                break;
            }
        }
    }
    limits
}

/// Whether the solver's last run is always as short as it can be.
pub fn ends_only_with_shortest_run(crucible: Crucible, limits: &[WrongLimit]) -> bool {
    limits.iter().any(|limit| limit.place == Place::Last && limit.length == crucible.min_run())
}

/// Asks about one limit, at one place in the route.
struct Probe<'a> {
    solver: Solver<'a>,
    layout: Layout,
    goes_both_ways: bool,
    place: Place,
    bound: Bound,
}

impl Probe<'_> {
    fn rule(&self) -> usize {
        match self.bound {
            Bound::Shortest => self.layout.crucible.min_run(),
            Bound::Longest => self.layout.crucible.max_run(),
        }
    }

    fn is_wrong_at_limit(&self) -> bool {
        self.with_legal_run(self.layout, self.rule()).is_some_and(|laid| !self.solver.takes(&laid))
    }

    /// The solver misses a run at the limit. Its own limit is the nearest length that it takes.
    fn too_strict(&self) -> Option<WrongLimit> {
        let (min, max) = (self.layout.crucible.min_run(), self.layout.crucible.max_run());
        let inwards: Vec<usize> = match self.bound {
            Bound::Shortest => (min + 1..=max).collect(),
            Bound::Longest => (min..max).rev().collect(),
        };
        for layout in self.layouts() {
            let at_limit = |layout| self.with_legal_run(layout, self.rule());
            if !at_limit(layout).is_some_and(|laid| self.solver.misses(&laid)) {
                continue;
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
        let probe = |layout| self.with_run_at_end(layout, length);
        self.layouts().into_iter().find_map(|layout| self.solver.always_takes(layout, &probe))
    }

    /// A solver often has a line of its own for each way to start, so the first run is tried in both.
    fn layouts(&self) -> Vec<Layout> {
        if self.place == Place::First && self.goes_both_ways {
            return vec![self.layout, self.layout.transposed()];
        }
        vec![self.layout]
    }

    fn with_legal_run(&self, layout: Layout, length: usize) -> Option<Laid> {
        if self.place == Place::Middle {
            return layout.lay_down(&[(Down, length), (Right, length)]);
        }
        self.with_run_at_end(layout, length)
    }

    fn with_run_at_end(&self, layout: Layout, length: usize) -> Option<Laid> {
        if self.place == Place::First {
            return layout.lay(&[(Right, length)], &[]);
        }
        layout.lay(&[], &[(Down, length)])
    }

    fn wrong_limit(&self, length: usize, shown: Laid) -> WrongLimit {
        WrongLimit { place: self.place, bound: self.bound, rule: self.rule(), length, shown }
    }
}

/// One finding for each mistake. If both of its limits are off, the finding says both.
pub fn findings(part: Part, limits: &[WrongLimit]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for mistake in [NO_LIMIT, RUN_LIMIT, FIRST_RUN, STOPS, LAST_RUN] {
        let own: Vec<_> = limits.iter().filter(|limit| limit.mistake() == mistake).collect();
        let Some(first) = own.first() else { continue };
        let does = own.iter().map(|limit| limit.does()).join(", and ");
        let changes = own.iter().map(|limit| limit.change()).join(", and ");
        let finding = first.shown.finding(Some(mistake), &does);
        let finding = finding.because(first.evidence()).caused_by(first.causes());
        if mistake == STOPS {
            findings.push(finding);
        } else {
            findings.push(finding.fixed_by(format!("in part {part}, {changes}")));
        }
    }
    findings
}

impl WrongLimit {
    fn is_too_loose(&self) -> bool {
        match self.bound {
            Bound::Shortest => self.length < self.rule,
            Bound::Longest => self.length > self.rule,
        }
    }

    fn is_missing(&self) -> bool {
        self.is_too_loose() && self.length.abs_diff(self.rule) >= FAR
    }

    fn mistake(&self) -> Mistake {
        match self.place {
            Place::First => FIRST_RUN,
            Place::Last if self.is_missing() && self.bound == Bound::Shortest => STOPS,
            Place::Middle | Place::Last if self.is_missing() => NO_LIMIT,
            Place::Middle => RUN_LIMIT,
            Place::Last => LAST_RUN,
        }
    }

    fn run_name(&self) -> &'static str {
        match self.place {
            Place::First => "first run",
            Place::Middle => "run",
            Place::Last => "last run",
        }
    }

    fn bound_name(&self) -> &'static str {
        match self.bound {
            Bound::Shortest => "shortest",
            Bound::Longest => "longest",
        }
    }

    fn does(&self) -> String {
        if self.is_too_loose() {
            return format!("allows a {} of {}", self.run_name(), self.length);
        }
        format!("makes no {} of {}", self.run_name(), self.rule)
    }

    fn evidence(&self) -> String {
        let (run, bound) = (self.run_name(), self.bound_name());
        let Self { rule, length, .. } = self;
        if self.is_too_loose() {
            return format!(
                "A run is a straight stretch, and the {bound} allowed is {rule}. Its number is \
                 exactly that of this route, which has a {run} of {length}"
            );
        }
        format!(
            "A run is a straight stretch. It misses routes like this, with a {run} of {rule}, and \
             finds them with a {run} of {length}"
        )
    }

    fn change(&self) -> String {
        let (run, bound) = (self.run_name(), self.bound_name());
        let Self { rule, length, .. } = self;
        if self.is_missing() {
            let past = if self.bound == Bound::Longest { "longer" } else { "shorter" };
            return format!("allow no {run} that is {past} than {rule}");
        }
        let verb = if length < rule { "raise" } else { "lower" };
        format!("{verb} the {bound} {run} from {length} to {rule}")
    }

    fn causes(&self) -> &'static [&'static str] {
        match self.place {
            Place::First => causes::FIRST_RUN,
            Place::Last if self.mistake() == STOPS => causes::STOPS_TOO_EARLY,
            Place::Last => causes::LAST_RUN,
            Place::Middle if self.is_missing() => causes::NO_RUN_LIMIT,
            Place::Middle => causes::RUN_LIMIT,
        }
    }
}
