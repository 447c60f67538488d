//! Day 11's probes of what happens within a step.
//!
//! On a grid of 9s all flash in step 1. A probe lowers an octopus so far that it flashes only if
//! every neighbour reaches it. If it does, the solver prints just what it prints for the 9s,
//! however it counts its steps.

use crate::{Grid, Position};
use itertools::Itertools;
use tester::{Ask, Finding, Mistake, Part, Reply};

use super::catalogue::{CASCADE, CHARGES, DIAGONALS, EXACTLY_10, NEIGHBOURS, WRAPS, catalogue};
use super::counting;
use super::grids::{example, level, level_with};
use super::model::{DIAGONAL, Rules};

const MIDDLE: Position = Position::new(5, 5);
const CORNERS: [Position; 2] = [Position::new(0, 0), Position::new(9, 9)];
/// Each edge, an octopus on it, and the one next to that.
const EDGES: [(&str, Position, Position); 4] = [
    ("top", Position::new(5, 0), Position::new(5, 1)),
    ("left", Position::new(0, 5), Position::new(1, 5)),
    ("bottom", Position::new(5, 9), Position::new(5, 8)),
    ("right", Position::new(9, 5), Position::new(8, 5)),
];

struct Prober<'a> {
    ask: Ask<'a>,
    /// The model, with the mistakes found so far.
    rules: Rules,
    on_nines: Reply,
    asked: Vec<(Grid, Reply)>,
}

pub fn probes(part: Part, _: Option<usize>, ask: Ask) -> Vec<Finding> {
    let (mut in_counting, rules) = counting::probes(part, ask);
    let mut prober = Prober { on_nines: ask(&level(9)), ask, rules, asked: Vec::new() };
    let mut findings = prober.within_step(part);
    if !findings.is_empty() {
        // Its number for the example could then be anything.
        in_counting.retain(|finding| finding.grid != example());
    } else if part == Part::Two {
        in_counting.extend(counting::gives_up(&prober.rules, prober.ask));
    }
    findings.extend(in_counting);
    findings
}

impl Prober<'_> {
    /// Each probe counts on those before it, so most findings end the list.
    fn within_step(&mut self, part: Part) -> Vec<Finding> {
        let on_ones = self.reply(&level(1));
        let Some((nines, ones)) = self.reply(&level(9)).number().zip(on_ones.number()) else {
            return Vec::new();
        };
        match part {
            Part::One if nines > 1100 || nines % 100 != 0 => {
                return vec![self.not_level(nines, ones)];
            }
            Part::Two if [level(9), level(1)].iter().any(|grid| self.is_unforeseen(grid)) => {
                return Vec::new();
            }
            _ => {}
        }
        let mut findings =
            self.second_wave().or_else(|| self.all_neighbours()).into_iter().collect_vec();
        if findings.is_empty() || !self.rules.left_out.is_empty() {
            let at_edges = self.at_edges();
            let in_cascade =
                self.past_10().or_else(|| at_edges.is_none().then(|| self.long_cascade())?);
            findings.extend(at_edges.into_iter().chain(in_cascade));
        }
        findings.extend(self.past_edges());
        if findings.is_empty() {
            findings.extend(self.second_round());
        }
        findings
    }

    fn not_level(&mut self, nines: i128, ones: i128) -> Finding {
        // Energy that is left after a flash brings the next one sooner, and may break up the rounds.
        // Taking more steps, or counting a flash twice, does neither.
        let eights = self.reply(&level(8)).number();
        let is_sooner = nines - ones > 100 || eights < Some(nines) || nines % 100 != ones % 100;
        let mistake = (ones > 1000 && is_sooner).then_some(CHARGES).or_else(|| self.explanation());
        let finding = match (nines, eights, ones) {
            (1200, Some(1200), 1100) => Finding::new(None, "lets an octopus flash at 9", &level(9)),
            _ => Finding::new(mistake, does(mistake), &level(9)),
        };
        finding
            .because("All flash in step 1, and should then all be 0. So they flash every 10 steps")
    }

    /// An 8 needs only one flash to reach it.
    fn second_wave(&mut self) -> Option<Finding> {
        let probe = [(MIDDLE, 8)];
        if self.all_flash(&probe) {
            return None;
        }
        // A 1 comes to exactly 10.
        let mistake =
            if self.all_flash(&[(MIDDLE, 1)]) { Some(EXACTLY_10) } else { self.explanation() };
        Some(self.should_flash(mistake, does(mistake), &probe))
    }

    fn all_neighbours(&mut self) -> Option<Finding> {
        let missing = self.missing(MIDDLE);
        if missing == 0 {
            return None;
        }
        // A scan that ends too soon, or that skips some flashes, also leaves an octopus short. But
        // then it matters where that is.
        let is_alike = self.missing(Position::new(4, 4)) == missing;
        let [first, last] = CORNERS.map(|corner| self.missing(corner));
        let mistake = self.explanation().or(match (missing, first, last) {
            _ if !is_alike || self.rules.steps != 100 => None,
            (4, 1, 1) => Some(DIAGONALS),
            (4, 3, 0) => Some(CASCADE),
            (..4, 0, _) | (..4, _, 0) => Some(NEIGHBOURS),
            _ => None,
        });
        if mistake == Some(DIAGONALS) {
            self.rules.left_out = DIAGONAL;
        }
        Some(self.should_flash(mistake, does(mistake), &[(MIDDLE, 1)]))
    }

    /// How many neighbours do not reach an octopus, which then needs so much more energy to flash.
    fn missing(&mut self, at: Position) -> u8 {
        let least = self.least(at);
        (least..9).find(|&energy| self.all_flash(&[(at, energy)])).unwrap_or(9) - least
    }

    fn at_edges(&mut self) -> Option<Finding> {
        let mut short = Vec::new();
        for (name, on, beside) in EDGES {
            let probes = [on, beside].map(|at| [(at, self.least(at))]);
            short.extend(
                probes.into_iter().find(|probe| !self.all_flash(probe)).map(|it| (name, it)),
            );
        }
        let does = format!(
            "misses neighbours at the {} edge",
            short.iter().map(|it| it.0).join(" and the ")
        );
        short.first().map(|(_, probe)| self.should_flash(Some(NEIGHBOURS), does, probe))
    }

    /// An octopus on an edge has too few neighbours to flash from as low as one in the middle.
    fn past_edges(&mut self) -> Option<Finding> {
        let least = self.least(MIDDLE);
        let (_, at, _) = EDGES.into_iter().find(|&(_, at, _)| self.all_flash(&[(at, least)]))?;
        // With 99 or 101 steps, one that stays behind can make no difference to the total.
        let has_99_steps = self.reply(&level(0)) == Reply::Number(900);
        if has_99_steps || self.rules.steps != 100 || self.all_flash(&[(MIDDLE, least - 1)]) {
            return None;
        }
        let finding = Finding::new(
            WRAPS,
            "lets flashes reach across an edge",
            &level_with(9, &[(at, least)]),
        );
        let evidence = format!(
            "The marked {least} has too few neighbours to flash in step 1. But the solver does just \
             what it does on a grid of 9s, where all flash"
        );
        Some(Finding { marks: vec![(at, '*')], ..finding.because(evidence) })
    }

    /// The low octopus needs the flash of the one beside it, which as an 8 jumps past 10.
    fn past_10(&mut self) -> Option<Finding> {
        let (low, beside) = ((MIDDLE, self.least(MIDDLE)), Position::new(4, 5));
        let (probe, control) = ([low, (beside, 8)], [low, (beside, low.1 + 1)]);
        let is_found = !self.all_flash(&probe) && self.all_flash(&control);
        is_found.then(|| self.should_flash(Some(EXACTLY_10), does(Some(EXACTLY_10)), &probe))
    }

    fn long_cascade(&mut self) -> Option<Finding> {
        let grids = CORNERS.map(|corner| (corner, level_with(8, &[(corner, 9)])));
        let (corner, grid) =
            grids.into_iter().find(|(_, grid)| self.reply(grid) != self.on_nines)?;
        let evidence =
            "The marked 9 sets off all the 8s in step 1, so it should do as on a grid of 9s";
        let mistake = self.explanation().or(Some(CASCADE));
        let finding = Finding::new(mistake, does(mistake), &grid).because(evidence);
        Some(Finding { marks: vec![(corner, '*')], ..finding })
    }

    /// In part 2, what a step leaves behind shows only if not all flash in it.
    fn second_round(&mut self) -> Option<Finding> {
        let grids = [0, 1, 2, 3].map(|energy| level_with(9, &[(CORNERS[0], energy)]));
        let wrong = grids.iter().filter(|grid| self.is_unforeseen(grid)).collect_vec();
        let grid = wrong.first()?;
        let evidence = "All but the marked one flash in step 1, and should then be 0";
        let finding = Finding::new(CHARGES, does(Some(CHARGES)), grid).because(evidence);
        (self.explanation() == Some(CHARGES))
            .then(|| Finding { marks: vec![(CORNERS[0], '*')], ..finding })
    }

    /// For a probe that several mistakes fail: the one with which the model gives every reply.
    fn explanation(&mut self) -> Option<Mistake> {
        // On two or three grids, a model could agree by chance.
        self.reply(&level_with(8, &[(MIDDLE, 9)]));
        for (_, at, _) in EDGES {
            self.reply(&level_with(9, &[(at, 1)]));
        }
        let mut switches = catalogue().switches;
        switches.retain(|switch| {
            let mut rules = self.rules;
            (switch.set)(&mut rules);
            let agrees = |(grid, reply): &(Grid, Reply)| {
                // The model need look no further than the solver's step, however that is counted.
                let last_look = reply.number().unwrap_or(0).clamp(0, 1000) as u64 + 102;
                Rules { last_look, ..rules }.solve(grid).map(i128::from) == reply.number()
            };
            [DIAGONALS, NEIGHBOURS, CHARGES, EXACTLY_10, CASCADE].contains(&switch.mistake)
                && self.asked.iter().rev().all(agrees)
        });
        switches.iter().map(|switch| switch.mistake).all_equal_value().ok()
    }

    /// The least energy with which an octopus among 9s flashes in step 1.
    fn least(&self, at: Position) -> u8 {
        let reaches =
            |other: &Position| self.rules.left_out.is_empty() || other.x == at.x || other.y == at.y;
        9 - level(9).neighbours(at).filter(reaches).count() as u8
    }

    fn all_flash(&mut self, lowered: &[(Position, u8)]) -> bool {
        self.reply(&level_with(9, lowered)) == self.on_nines
    }

    fn is_unforeseen(&mut self, grid: &Grid) -> bool {
        self.reply(grid) != self.rules.solve(grid).into()
    }

    fn reply(&mut self, grid: &Grid) -> Reply {
        if let Some(&(_, reply)) = self.asked.iter().find(|(known, _)| known == grid) {
            return reply;
        }
        let reply = (self.ask)(grid);
        self.asked.push((grid.clone(), reply));
        reply
    }

    fn should_flash(
        &self,
        mistake: Option<Mistake>,
        does: String,
        lowered: &[(Position, u8)],
    ) -> Finding {
        let evidence = format!(
            "The flashes around the marked {} take it past 9 in step 1. So all flash, as on a grid of \
             9s, for which it prints {}",
            lowered[0].1,
            self.on_nines.number().unwrap_or_default()
        );
        let finding = Finding::new(mistake, does, &level_with(9, lowered)).because(evidence);
        Finding { marks: vec![(lowered[0].0, '*')], ..finding }
    }
}

fn does(mistake: Option<Mistake>) -> String {
    let does = match mistake {
        Some(DIAGONALS) => "forgets the diagonal neighbours",
        Some(NEIGHBOURS) => "leaves out some of an octopus's eight neighbours",
        Some(CHARGES) => "lets an octopus gain energy after it has flashed",
        Some(EXACTLY_10) => "misses the flash of an octopus that jumps past 10",
        Some(CASCADE) => "ends a step before all its flashes have spread",
        _ => "goes wrong within a step in which all flash",
    };
    does.into()
}
