//! A wrong limit on a run's length: which mistake it is, and how it is put into words.

use itertools::Itertools;
use tester::{Finding, Mistake, Part};

use crate::catalogue::{FIRST_RUN, LAST_RUN, NO_LIMIT, RUN_LIMIT, STOPS};
use crate::layout::Lengths;
use crate::maps::Laid;

/// A solver that goes so many blocks past a limit is taken to have none. In part 2, this is the
/// step from the shortest legal run to a run of 1.
pub const FAR: usize = 3;

/// We see only that its number is an illegal route's, and not that its search has taken that route.
const IF_LIMIT_IS_RIGHT: &str = "If your limit is right already, check that the heat that you \
    print is added up along one route, and not taken from a table that several routes share";

/// Where a run comes in its route.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    First,
    Middle,
    Last,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Shortest,
    Longest,
}

impl Bound {
    pub fn of(self, lengths: Lengths) -> usize {
        match self {
            Self::Shortest => lengths.shortest,
            Self::Longest => lengths.longest,
        }
    }
}

/// A limit of the solver's that is not the rule's.
pub struct WrongLimit {
    pub place: Place,
    pub bound: Bound,
    /// The rule's limit.
    pub rule: usize,
    /// The solver's limit, as far as it was followed.
    pub length: usize,
    /// A route that it should take and misses, or should not take and takes.
    pub shown: Laid,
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
        let finding = finding.because(first.evidence());
        if mistake == STOPS {
            findings.push(finding);
            continue;
        }
        let mut fix = format!("in part {part}, {changes}");
        if own.iter().any(|limit| limit.is_too_loose()) {
            fix = format!("{fix}. {IF_LIMIT_IS_RIGHT}");
        }
        findings.push(finding.fixed_by(fix));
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

    /// Whether the solver seems to have no such limit at all.
    pub fn is_absent(&self) -> bool {
        self.is_too_loose() && self.length.abs_diff(self.rule) >= FAR
    }

    fn mistake(&self) -> Mistake {
        match self.place {
            Place::First => FIRST_RUN,
            Place::Last if self.is_absent() && self.bound == Bound::Shortest => STOPS,
            Place::Middle | Place::Last if self.is_absent() => NO_LIMIT,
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
        format!("misses routes with a {} of {}", self.run_name(), self.rule)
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
        if self.is_absent() {
            let past = if self.bound == Bound::Longest { "longer" } else { "shorter" };
            return format!("allow no {run} that is {past} than {rule}");
        }
        let verb = if length < rule { "raise" } else { "lower" };
        format!("{verb} the {bound} {run} from {length} to {rule}")
    }
}
