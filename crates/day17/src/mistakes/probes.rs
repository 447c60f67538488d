//! Day 17's probes. Each asks whether the solver takes one route.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Crucible, Grid, Position};
use itertools::Itertools;
use tester::{Ask, Finding, Mistake, Part, Reply};

use super::catalogue::{
    FIRST_ROUTE, FIRST_RUN, HEAT, LAST_RUN, NEVER_BACK, NO_LIMIT, REVERSES, RUN_LIMIT, STARTS,
    STATE, STOPS,
};
use super::maps::{Filler, Laid, Runs, SIDE, moves, transposed};

/// A limit that is off by so much is no slip.
const FAR: usize = 3;

struct Prober<'a> {
    ask: Ask<'a>,
    crucible: Crucible,
    /// The length of each run of the plain route. Other routes start and end with such a run too.
    plain: usize,
    filler: Filler,
    /// Whether to transpose the maps: first as suits the solver, then the other way if that does too.
    transposes: Vec<bool>,
    /// What the solver adds to every route's heat loss.
    offset: i128,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    First,
    Middle,
    Last,
}

/// The longest or shortest run that a solver makes, where that is not the rule's.
struct Limit {
    length: usize,
    /// A route that it should take and misses, or should not and takes.
    shown_by: Laid,
    is_missed: bool,
}

pub fn probes(part: Part, side: Option<usize>, ask: Ask) -> Vec<Finding> {
    let crucible = [Crucible::ORDINARY, Crucible::ULTRA][part];
    let filler = Filler { side, lengths: 1..=1 };
    let (transposes, findings) = (vec![false], Vec::new());
    let mut it = Prober { ask, crucible, plain: 1, filler, transposes, offset: 0, findings };
    if let Some(plain) = it.plain_route(part) {
        it.other_start(&plain);
        it.other_size();
        it.ends_counted(&plain);
        let longest = it.run_limits(crucible.max_run(), 1);
        it.filler.lengths = *it.filler.lengths.start()..=longest.min(*it.filler.lengths.end());
        let shortest = it.run_limits(crucible.min_run(), -1);
        it.filler.lengths = shortest.max(crucible.min_run())..=longest.min(crucible.max_run());
        // A search that is not for the best route loses routes for that reason alone.
        if it.better_route() {
            it.going_back(shortest, longest.min(crucible.max_run()));
            it.state(shortest, longest);
        }
        it.reversing(shortest, longest);
    }
    it.findings
}

/// Grids on which both parts' plain routes lie both ways, each once more with its middle raised.
pub fn first_grids(side: usize) -> Vec<Grid> {
    let pair = |lengths| {
        let plain = Filler { side: Some(side), lengths }.lay(&[], &[]).expect("a plain route fits");
        let both = plain.transposed().with_ones(&plain.route);
        let middle = [&plain.blocks()[7..18], &both.blocks()[7..18]].concat();
        [both.map.clone(), both.with(&middle, 2).map]
    };
    [pair(1..=2), pair(5..=8)].concat()
}

impl Prober<'_> {
    /// A route of short, even runs that the solver takes, which is the control for all else.
    fn plain_route(&mut self, part: Part) -> Option<Laid> {
        // In part 1, one that cannot turn after a single block still takes runs of 2.
        for (length, lengths) in
            [&[(1, 1..=2), (2, 2..=3)][..], &[(6, 5..=8)]][part].iter().cloned()
        {
            (self.plain, self.filler.lengths) = (length, lengths);
            let plain = self.filler.lay(&[], &[])?;
            let ways = [(false, plain.clone()), (true, plain.transposed())].into_iter();
            let offsets = ways.filter_map(|(way, laid)| Some((self.excess(&laid)?, way, laid)));
            let (offset, transposes, plain) = offsets.min_by_key(|it| it.0.abs())?;
            let blocks = plain.blocks();
            let raised = plain.clone().with(&blocks[1..blocks.len() - 1], 2);
            if offset == 0 || self.excess(&raised) == Some(offset) {
                (self.offset, self.transposes) = (offset, vec![transposes]);
                return Some(plain);
            }
        }
        None
    }

    fn other_start(&mut self, plain: &Laid) {
        let other = plain.transposed();
        if !self.misses(&other) {
            return self.transposes.push(!self.transposes[0]);
        }
        // That route also ends the other way. This one only starts so.
        let control = self.lay(&[], &[(Right, self.plain)]).map(|laid| laid.transposed());
        let [first, last] = [plain.route.0[0], transposed(plain.route.0[0])].map(name);
        let evidence = "It takes this route's mirror image, but not the route";
        match control.is_some_and(|control| self.takes(&control)) {
            true => self.report(None, format!("only ends with a move {last}"), &other, evidence),
            false => {
                self.report(STARTS, format!("only starts with a move {first}"), &other, evidence);
            }
        }
    }

    fn other_size(&mut self) {
        if self.filler.side.is_some() {
            return;
        }
        self.filler.side = Some(SIDE + 6);
        let larger = self.lay(&[], &[]).expect("a plain route fits");
        let reply = (self.ask)(&larger.map);
        let blocks = larger.blocks();
        let raised = larger.clone().with(&blocks[blocks.len() - 6..], 2);
        if reply != Reply::Stopped && !self.takes(&larger) && (self.ask)(&raised.map) == reply {
            let does = format!("works only on maps of {SIDE}x{SIDE}, and was judged on those");
            let evidence = "It does the same whatever the heat near this map's end";
            self.report(Mistake::SIZE_BUILT_IN, does, &larger, evidence);
            self.filler.side = Some(SIDE);
        } else {
            self.filler.side = None;
        }
    }

    fn ends_counted(&mut self, plain: &Laid) {
        // Each way to miscount these two gives another sum.
        let ends =
            plain.clone().with(&[Position::new(0, 0)], 8).with(&[plain.map.bottom_right()], 3);
        let (does, on_plain_route) = match self.excess(&ends) {
            Some(7) => ("counts the heat of the start", 1),
            Some(5) => {
                ("counts the heat of the block that it leaves, not the one that it enters", 0)
            }
            Some(-2) => ("leaves out the heat of the last block", -1),
            Some(0) | None => ("", 0),
            Some(_) => ("miscounts the heat of the start or of the last block", self.offset),
        };
        let added = self.offset - on_plain_route;
        let adds = format!("adds {added} to every route's heat");
        let does = [does, if added == 0 { "" } else { &adds }]
            .iter()
            .filter(|it| !it.is_empty())
            .join(", and ");
        if !does.is_empty() {
            self.report(
                HEAT,
                does,
                &ends,
                "Its number follows the heat of the route's other blocks",
            );
        }
    }

    /// Probes the rule's limit at one end, and gives the solver's. `outwards` leads past the limit.
    fn run_limits(&mut self, rule: usize, outwards: isize) -> usize {
        let extreme = if outwards > 0 { "longest" } else { "shortest" };
        let mut usual = rule;
        for run in [Run::Middle, Run::First, Run::Last] {
            let Some(limit) = self.limit(run, rule, outwards).filter(|it| it.length != usual)
            else {
                continue;
            };
            let (length, is_far) = (limit.length, limit.length.abs_diff(rule) >= FAR);
            let (mistake, which) = match run {
                Run::Middle if is_far => (NO_LIMIT, "run"),
                Run::Middle => (RUN_LIMIT, "run"),
                Run::First => (FIRST_RUN, "first run"),
                Run::Last if is_far && outwards < 0 => (STOPS, "last run"),
                Run::Last if is_far => (NO_LIMIT, "last run"),
                Run::Last => (LAST_RUN, "last run"),
            };
            let (does, evidence) = match limit.is_missed {
                true => (
                    format!("makes no {which} of {rule}"),
                    format!(
                        "It takes a route like this with a {which} of {length}, but not this one"
                    ),
                ),
                false => (
                    format!("allows a {which} of {length}"),
                    format!("Its number is this route's, but the {extreme} run allowed is {rule}"),
                ),
            };
            self.report(mistake, does, &limit.shown_by, &evidence);
            if run == Run::Middle {
                usual = length;
                if is_far {
                    break;
                }
            }
        }
        usual
    }

    fn limit(&mut self, run: Run, rule: usize, outwards: isize) -> Option<Limit> {
        let past = |by: isize| rule.checked_add_signed(by * outwards).filter(|&length| length > 0);
        let at_limit = self.with_run(run, rule);
        if let Some(missed) = at_limit.iter().find(|laid| self.misses(laid)) {
            let mut controls = [-1, -2].into_iter().filter_map(past);
            let length = controls.find(|&length| self.takes_all(&self.with_run(run, length)))?;
            return Some(Limit { length, shown_by: missed.clone(), is_missed: true });
        }
        let taken = |length| {
            let shown_by = self.with_run(run, length).into_iter().find(|laid| self.takes(laid))?;
            Some(Limit { length, shown_by, is_missed: false })
        };
        (1..=FAR as isize).map_while(past).map_while(taken).last()
    }

    /// Routes in which a run has some length, across and down.
    fn with_run(&self, run: Run, length: usize) -> Vec<Laid> {
        let plain = self.plain;
        match run {
            Run::First => self.both_ways(self.lay(&[(Right, length)], &[])),
            // A limit that is kept at the start and in the middle is the same both ways.
            Run::Last => self.lay(&[], &[(Down, length)]).into_iter().collect(),
            Run::Middle
                if (self.crucible.min_run()..=self.crucible.max_run()).contains(&length) =>
            {
                self.lay(&[(Right, plain), (Down, length), (Right, length)], &[])
                    .into_iter()
                    .collect()
            }
            Run::Middle => self.down_and_across(&[(Down, length)]),
        }
    }

    /// Of two routes that keep apart, the better one is costly at first and the other near its end.
    fn better_route(&mut self) -> bool {
        let (short, long, times) =
            if self.plain > 2 { (5, 7, 1) } else { (self.plain, self.plain + 1, 4) };
        let [steep, flat] = [[(Right, short), (Down, long)], [(Right, long), (Down, short)]]
            .map(|runs| runs.repeat(times));
        let mut routes = [[&steep[..], &flat].concat(), [&flat[..], &steep].concat()];
        let third = 2 * times * (short + long) / 3;
        let (mut early, late) = (third, 2 * third + 1);
        // A greedy search must see the 8 as it chooses. That takes routes which part at once.
        if short == 1 && self.lay(&[(Right, 3)], &[]).is_some_and(|laid| self.takes(&laid)) {
            routes[1][0].1 += 1;
            routes[1][2].1 -= 1;
            early = 2;
        }
        let [Some(better), Some(worse)] = routes.map(|runs| self.lay(&runs, &[])) else {
            return true;
        };
        let both = better.clone().with_ones(&worse.route).with(&[better.blocks()[early]], 8);
        let [control, both] = [early, late].map(|at| both.clone().with(&[worse.blocks()[at]], 9));
        let is_lost = self.excess(&both) == Some(1) && self.takes(&control);
        if is_lost {
            let evidence =
                "It takes the other route, which loses 1 more, unless that too starts badly";
            self.report(FIRST_ROUTE, "settles for a route that starts cheaply", &both, evidence);
        }
        !is_lost
    }

    fn going_back(&mut self, shortest: usize, longest: usize) {
        // A run of 1 between them would let two stretches of the route touch.
        let across = (Right, shortest.max(2));
        let detour = |way| [(Down, longest), across, (way, shortest), across, (Down, longest)];
        let probes = self.down_and_across(&detour(Up));
        let controls = self.down_and_across(&detour(Down));
        let missed = probes
            .into_iter()
            .zip(controls)
            .filter(|(it, control)| self.misses(it) && self.takes(control));
        let missed = missed.map(|(laid, _)| laid).collect_vec();
        if let Some(first) = missed.first() {
            let ways = [Up, Left]
                .into_iter()
                .filter(|way| missed.iter().any(|it| it.route.0.contains(way)));
            let does = format!("never moves {}", ways.map(name).join(" or "));
            let evidence =
                "It takes a route like this that only goes right and down, but not this one";
            self.report(NEVER_BACK, does, first, evidence);
        }
    }

    /// A second way leads into the best route more cheaply, but cannot go on along it.
    fn state(&mut self, shortest: usize, longest: usize) {
        let (start, s) = ((Right, self.plain), shortest);
        // The second way has used up a part of the long run.
        let best = [start, (Down, s), (Right, s), (Down, s), (Right, longest)];
        let mut maps =
            self.both_ways(self.with_second_way(&best, &[start, (Down, 2 * s), (Right, s)]));
        // It comes the opposite way along a run, and cannot turn where the best route does.
        maps.extend(match s {
            1 => self.with_second_way(
                &[(Right, 1), (Down, 3), (Right, 2)],
                &[(Right, 3), (Down, 3), (Left, 1)],
            ),
            _ => self.with_second_way(
                &[(Right, 4), (Down, 8), (Right, 5)],
                &[(Right, 8), (Down, 4), (Right, 4), (Down, 4), (Left, 4)],
            ),
        });
        for laid in maps {
            let others =
                laid.map.positions().filter(|it| !laid.blocks().contains(it)).collect_vec();
            if self.misses(&laid) && self.takes(&laid.clone().with(&others, 9)) {
                let does = "drops the best route where a cheaper one meets it";
                let evidence = "It takes this route if the other 1s are 9s. They lead into it, but cannot go on";
                return self.report(STATE, does, &laid, evidence);
            }
        }
    }

    /// The `best` route is made the costlier one just after the two part.
    fn with_second_way(&self, best: Runs, second: Runs) -> Option<Laid> {
        let (laid, second) = (self.filler.lay(best, &[(Down, self.plain)])?, moves(second));
        let shared = laid.route.0.iter().zip(&second.0).take_while(|(a, b)| a == b).count();
        let longer_by = second.0.len().saturating_sub(moves(best).0.len());
        let costly = &laid.blocks()[shared + 1..shared + 2 + longer_by / 5];
        Some(self.as_suits(laid.with_ones(&second).with(costly, 6)))
    }

    /// A run that is too long, with a dead end on each side of it.
    fn reversing(&mut self, shortest: usize, longest: usize) {
        let half = (Down, longest / 2 + 1);
        let into = |way: Direction| [half, (way, shortest), (way.opposite(), shortest), half];
        let sides =
            self.down_and_across(&into(Right)).into_iter().zip(self.down_and_across(&into(Left)));
        for (laid, other) in sides {
            let laid = laid.with_ones(&other.route);
            if self.takes(&laid) {
                let evidence = "Its number is that of a route into a dead end and straight back";
                return self.report(REVERSES, "lets the crucible turn back", &laid, evidence);
            }
        }
    }
}

/// Laying maps, and asking about them.
impl Prober<'_> {
    fn lay(&self, head: Runs, tail: Runs) -> Option<Laid> {
        let (first, last) = ([(Right, self.plain)], [(Down, self.plain)]);
        let [or_first, or_last] =
            [(head, &first), (tail, &last)].map(|(it, or)| if it.is_empty() { or } else { it });
        // A map of a fixed side may leave no choice but the rule's limits.
        let any =
            Filler { lengths: self.crucible.min_run()..=self.crucible.max_run(), ..self.filler };
        self.filler
            .lay(or_first, or_last)
            .or_else(|| any.side.and(any.lay(head, tail)))
            .map(|it| self.as_suits(it))
    }

    fn as_suits(&self, laid: Laid) -> Laid {
        if self.transposes[0] { laid.transposed() } else { laid }
    }

    fn both_ways(&self, laid: Option<Laid>) -> Vec<Laid> {
        let both = laid.into_iter().flat_map(|laid| [laid.clone(), laid.transposed()]);
        both.take(self.transposes.len()).collect()
    }

    /// A route with `runs` in its middle, and one with their mirror image.
    fn down_and_across(&self, runs: Runs) -> Vec<Laid> {
        let (right, down) = ((Right, self.plain), (Down, self.plain));
        let mirrored = runs.iter().map(|&(way, length)| (transposed(way), length)).collect_vec();
        let heads = [[&[right], runs].concat(), [&[right, down], &mirrored[..]].concat()];
        heads.iter().filter_map(|head| self.lay(head, &[])).collect()
    }

    /// By how much the solver's number is more than it would be for the route.
    fn excess(&mut self, laid: &Laid) -> Option<i128> {
        (self.ask)(&laid.map).number().map(|number| number - self.offset - laid.heat_loss())
    }

    fn takes(&mut self, laid: &Laid) -> bool {
        self.excess(laid) == Some(0)
    }

    fn takes_all(&mut self, all: &[Laid]) -> bool {
        !all.is_empty() && all.iter().all(|laid| self.takes(laid))
    }

    /// A solver that finds no route at all may also say so with 0 or -1.
    fn misses(&mut self, laid: &Laid) -> bool {
        match (self.ask)(&laid.map) {
            Reply::Number(number) => number <= 0 || self.excess(laid) > Some(0),
            Reply::NoNumber => true,
            Reply::Stopped => false,
        }
    }

    /// One cause gives one finding, so only a mistake's first is kept.
    fn report(
        &mut self,
        mistake: impl Into<Option<Mistake>>,
        does: impl Into<String>,
        laid: &Laid,
        evidence: &str,
    ) {
        let finding = Finding::new(mistake, does, &laid.map);
        if self.findings.iter().all(|known| known.mistake != finding.mistake) {
            self.findings.push(Finding {
                marks: laid.arrows(),
                evidence: evidence.into(),
                ..finding
            });
        }
    }
}

fn name(way: Direction) -> String {
    format!("{way:?}").to_lowercase()
}
