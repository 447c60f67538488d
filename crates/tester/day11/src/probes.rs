//! Probes of what happens within a step, for a solver that prints only its answer.
//!
//! On a grid of 9s all flash in step 1. Most probes lower one octopus so far that it flashes only
//! if every neighbour reaches it. If it does, the answer is just that of the 9s:
//!
//! ```text
//! 9 9 9                                   9 4 9    On an edge, a 4
//! 9 1 9    1 + 1 + 8 neighbours = 10      9 9 9    needs all five.
//! 9 9 9
//! ```
//!
//! The first probe that a solver fails is the finding. Its name is the one mistake with which the
//! model prints all the solver's numbers. If there is none, it is the probe's own, provided that
//! the solver passes the controls, which the other mistakes that fail the probe would fail too.

use itertools::Itertools;
use tester::{Ask, Finding, Mistake, Part};

use super::advice::{LATE_ON_LEVEL, MISSES_FIRST, MISSES_LAST};
use super::catalogue::{AT_9, CASCADE, CHARGES, DIAGONALS, EXACTLY_10, NEIGHBOURS, TWICE, WRAPS};
use super::counting::{self, Counting, FEW_STEPS};
use super::grids::{eights_with_a_nine, ever_slower, example, level, level_with};
use super::model::{Counted, Rules};
use super::replies::Replies;
use common::{Grid, Position};

const MIDDLE: Position = Position::new(5, 5);
const TOP_LEFT: Position = Position::new(0, 0);
const BOTTOM_RIGHT: Position = Position::new(9, 9);

/// A place on the rim, which is the edges and the corners: its name, an octopus there, and the one
/// next to it further in.
type Place = (&'static str, Position, Position);

const EDGES: [Place; 4] = [
    ("top edge", Position::new(5, 0), Position::new(5, 1)),
    ("left edge", Position::new(0, 5), Position::new(1, 5)),
    ("bottom edge", Position::new(5, 9), Position::new(5, 8)),
    ("right edge", Position::new(9, 5), Position::new(8, 5)),
];
const CORNERS: [Place; 4] = [
    ("top left corner", TOP_LEFT, Position::new(1, 1)),
    ("top right corner", Position::new(9, 0), Position::new(8, 1)),
    ("bottom left corner", Position::new(0, 9), Position::new(1, 8)),
    ("bottom right corner", BOTTOM_RIGHT, Position::new(8, 8)),
];

/// A grid on which all should flash in step 1, or all but the marked octopus.
#[derive(Clone)]
struct Experiment {
    grid: Grid,
    marked: Position,
    all_flash: bool,
}

struct Probe {
    experiment: Experiment,
    controls: Vec<Experiment>,
    /// What it shows in a solver that passes the controls.
    mistake: Option<Mistake>,
    /// The place on the rim that it tries.
    place: Option<&'static str>,
}

/// The probes, in groups. Each counts on those before it, and a group's are reported together.
fn groups() -> Vec<Vec<Probe>> {
    let probe = |experiment, controls: &[Experiment], mistake| {
        vec![Probe { experiment, controls: controls.to_vec(), mistake, place: None }]
    };
    // One 9 sets off a grid of 8s, wave after wave, with or against the order of a scan.
    let cascades = [TOP_LEFT, BOTTOM_RIGHT].map(|corner| Experiment {
        grid: eights_with_a_nine(corner),
        marked: corner,
        all_flash: true,
    });
    // A 4 needs five neighbours. These need only the ones beside, above and below them. Two 5s that
    // touch at a corner would wait for each other if flashes went only along the diagonals.
    let two_fives = level_with(9, &[(MIDDLE, 5), (Position::new(4, 4), 5)]);
    let mut straight_only = vec![
        Experiment { grid: two_fives, ..should_flash(MIDDLE, 5) },
        should_flash(EDGES[0].1, 6),
    ];
    straight_only.extend(cascades.clone());
    let on_rim = |places: [Place; 4]| {
        let mut probes = Vec::new();
        for (place, outer, inner) in places {
            // The outer one must get energy, and the inner one needs the outer ones to give it.
            for at in [outer, inner] {
                let (experiment, controls) = (needs_every_neighbour(at), cascades.to_vec());
                probes.push(Probe {
                    experiment,
                    controls,
                    mistake: Some(NEIGHBOURS),
                    place: Some(place),
                });
            }
        }
        probes
    };
    // The 1 needs the flash of the octopus beside it, which as an 8 jumps past 10 and as a 2 does
    // not.
    let one_beside = |energy| Experiment {
        grid: level_with(9, &[(MIDDLE, 1), (Position::new(4, 5), energy)]),
        ..needs_every_neighbour(MIDDLE)
    };

    vec![
        probe(should_flash(MIDDLE, 8), &[needs_every_neighbour(MIDDLE)], Some(EXACTLY_10)),
        probe(should_flash(MIDDLE, 4), &straight_only, Some(DIAGONALS)),
        probe(needs_every_neighbour(MIDDLE), &cascades, Some(NEIGHBOURS)),
        on_rim(EDGES),
        on_rim(CORNERS),
        probe(one_beside(8), &[one_beside(2)], Some(EXACTLY_10)),
        probe(cascades[0].clone(), &[], Some(CASCADE)),
        probe(cascades[1].clone(), &[], Some(CASCADE)),
        probe(should_not_flash(MIDDLE, 0), &[], None),
    ]
}

/// An octopus on an edge gets as much as one in the middle if flashes come round from the far side.
/// No other mistake lets a 1 flash there and not a 0, so these count on no earlier probe.
fn across_edges() -> [Probe; 4] {
    EDGES.map(|(_, at, _)| Probe {
        experiment: should_not_flash(at, 1),
        controls: vec![should_not_flash(at, 0)],
        mistake: Some(WRAPS),
        place: None,
    })
}

fn should_flash(at: Position, energy: u8) -> Experiment {
    Experiment { grid: level_with(9, &[(at, energy)]), marked: at, all_flash: true }
}

fn should_not_flash(at: Position, energy: u8) -> Experiment {
    Experiment { all_flash: false, ..should_flash(at, energy) }
}

fn needs_every_neighbour(at: Position) -> Experiment {
    should_flash(at, 9 - level(9).neighbours(at).count() as u8)
}

pub fn probes(part: Part, ask: Ask) -> Vec<Finding> {
    let mut replies = Replies::new(ask);
    let Counting { rules, findings: mut in_counting } = Counting::of(part, &mut replies);
    let mut prober = Prober { replies, rules };

    let mut findings = prober.within_step();
    if findings.iter().all(|finding| finding.mistake.is_none())
        && let Some(finding) = prober.flashes_late()
    {
        return vec![finding];
    }
    if !findings.is_empty() {
        // Its number for the example could then be anything.
        in_counting.retain(|finding| finding.grid != example());
    } else if part == Part::Two {
        in_counting.extend(counting::gives_up(&rules, &mut prober.replies));
    }
    findings.extend(in_counting);
    findings
}

struct Prober<'a> {
    replies: Replies<'a>,
    /// The model that counts as the solver does, and has right steps.
    rules: Rules,
}

impl Prober<'_> {
    /// On a level grid, a solver that flashes only above 10 is a step late, just like one that
    /// counts a step too many. But it is late again in every round, which the other grids show.
    fn flashes_late(&mut self) -> Option<Finding> {
        let late = Rules { least_to_flash: 11, ..Rules::right(self.rules.part) };
        let is_late = self.replies.fit_all(&late, &[level(9), level(1)]);
        let several_rounds = [ever_slower().remove(0), example()];
        if !is_late || several_rounds.iter().any(|grid| self.replies.fit(&self.rules, grid)) {
            return None;
        }
        let finding =
            Finding::new(None, "is late even when all start with the same energy", &level(9));
        Some(finding.because(level_evidence(&level(9))).caused_by(LATE_ON_LEVEL))
    }

    fn within_step(&mut self) -> Vec<Finding> {
        // A miscount is named only if right steps give the solver's numbers, and it can hide a
        // probe's flashes.
        if self.rules.counted != Counted::All {
            return Vec::new();
        }
        // Every probe is compared with the 9s, so a wrong number there would make them all fail.
        if !self.replies.fit_all(&self.rules, &[level(9), level(1)]) {
            // That it stops is the finding, and explains the wrong number.
            if self.rules.stops_when_in_step {
                return Vec::new();
            }
            if let Some(findings) = self.in_few_steps() {
                return findings;
            }
            return Vec::from_iter(self.on_level_grids());
        }
        let mut findings = Vec::from_iter(self.first_failure());
        for probe in across_edges() {
            if self.fails(&probe.experiment) && self.passes(&probe.controls[0]) {
                findings.push(self.finding(&[probe]));
                break;
            }
        }
        findings.dedup_by_key(|finding| finding.mistake);
        if findings.is_empty() {
            findings.extend(self.in_later_steps());
        }
        findings
    }

    fn first_failure(&mut self) -> Option<Finding> {
        for mut group in groups() {
            group.retain(|probe| self.fails(&probe.experiment));
            if !group.is_empty() {
                return Some(self.finding(&group));
            }
        }
        None
    }

    /// Whether the solver's number shows that it does the wrong thing in step 1.
    fn fails(&mut self, experiment: &Experiment) -> bool {
        if self.replies.fit(&self.rules, &experiment.grid) {
            return false;
        }
        // Any bug can spoil the steps after one that leaves an octopus behind. Only the number of
        // the 9s shows that it has flashed.
        experiment.all_flash || self.replies.on(&experiment.grid) == self.replies.on(&level(9))
    }

    /// Whether a control shows that the solver keeps the rule.
    fn passes(&mut self, control: &Experiment) -> bool {
        let as_on_nines = self.rules.solve(&control.grid) == self.rules.solve(&level(9));
        // With some numbers of steps, an octopus that stays behind makes no difference to the
        // total.
        (control.all_flash || !as_on_nines) && !self.fails(control)
    }

    fn finding(&mut self, failed: &[Probe]) -> Finding {
        let Probe { experiment, controls, mistake, .. } = &failed[0];
        let passes_controls = controls.iter().all(|control| self.passes(control));
        let own_mistake = if passes_controls { *mistake } else { None };
        let mistake = self.mistake_by_model().or(own_mistake);

        let places = failed.iter().filter_map(|probe| probe.place).dedup().collect_vec();
        let mut finding = match mistake {
            Some(NEIGHBOURS) if !places.is_empty() => rim_finding(&places, &experiment.grid),
            Some(mistake) => Finding::of(mistake, &experiment.grid),
            None if experiment.all_flash => {
                let does = "is wrong when an octopus needs its neighbours' flashes to flash";
                Finding::new(None, does, &experiment.grid)
            }
            None => {
                let does = "acts as if all had flashed when one octopus has too little energy";
                Finding::new(None, does, &experiment.grid)
            }
        };
        finding.marks = vec![(experiment.marked, '*')];
        finding.because(evidence(experiment))
    }

    /// The mistake with which the model gives every reply so far.
    fn mistake_by_model(&mut self) -> Option<Mistake> {
        let mut grids = self.replies.grids();
        if self.rules.part == Part::Two {
            // The solver may give up on the example, or be stopped before it has finished.
            grids.retain(|grid| *grid != example());
        }
        // On a few grids, a model could agree by chance. These are run only if one agrees so far.
        grids.push(eights_with_a_nine(MIDDLE));
        grids.extend(EDGES.map(|(_, at, _)| should_not_flash(at, 1).grid));
        for (_, corner, _) in CORNERS {
            grids.extend([should_flash(corner, 7).grid, should_flash(corner, 8).grid]);
        }
        self.replies.only_mistake(&self.rules, &grids)
    }

    /// On a level grid no flash sets off another. So what is wrong there is when an octopus
    /// flashes, or what becomes of it then.
    fn on_level_grids(&mut self) -> Option<Finding> {
        // The 0s are left out, since a solver that reads each row as one number cannot read them.
        let levels = [level(1), level(9), level(8)];
        let (ones, nines) = (self.replies.number(&level(1))?, self.replies.number(&level(9))?);
        let grid = levels.iter().find(|grid| !self.replies.fit(&self.rules, grid))?;
        let on_levels_alone = self.replies.only_mistake(&self.rules, &levels);
        if self.rules.part == Part::Two {
            // A test for the step in which all flash has too many ways to be wrong on these grids.
            return if on_levels_alone == Some(AT_9) {
                Some(level_finding(AT_9, grid))
            } else {
                None
            };
        }

        let right = i128::from(self.rules.solve(&level(1))?);
        let mistake = match (self.mistake_by_model(), on_levels_alone) {
            (Some(on_all_grids), _) => Some(on_all_grids),
            // To count each flash twice gives the same numbers here, so the other grids must agree.
            (None, Some(TWICE)) => None,
            (None, None) if are_rounds_broken(ones, nines, right) => Some(CHARGES),
            (None, _) => on_levels_alone,
        };
        if let Some(mistake) = mistake {
            return Some(level_finding(mistake, grid));
        }
        let is_too_high = self.replies.number(grid) > self.rules.solve(grid).map(i128::from);
        let how = if is_too_high { "many" } else { "few" };
        let does = format!("counts too {how} flashes even when all start with the same energy");
        Some(Finding::new(None, does, grid).because(level_evidence(grid)))
    }

    /// The level grids may fit a few steps although the example does not, because a step is wrong.
    fn in_few_steps(&mut self) -> Option<Vec<Finding>> {
        if self.rules.part == Part::Two {
            return None;
        }
        for steps in FEW_STEPS {
            let rules = Rules { steps, ..self.rules };
            if !self.replies.fit_all(&rules, &[level(9), level(1), level(0)]) {
                continue;
            }
            // Totals this small agree by chance unless there are many of them.
            if let Some(mistake) = self.replies.only_mistake(&rules, &ever_slower()) {
                let grid =
                    ever_slower().into_iter().find(|grid| !self.replies.fit(&self.rules, grid))?;
                return Some(vec![
                    model_finding(mistake, &grid),
                    counting::takes_only(steps, &level(9)),
                ]);
            }
        }
        None
    }

    /// For a solver that passes every probe, and yet is wrong on the example. What a step leaves
    /// behind shows only if not all flash in it, and only in the steps after it.
    fn in_later_steps(&mut self) -> Option<Finding> {
        if self.replies.fit(&self.rules, &example()) {
            return None;
        }
        let mut first_wrong = None;
        for energy in 0..=3 {
            let grid = should_not_flash(TOP_LEFT, energy).grid;
            if !self.replies.fit(&self.rules, &grid) {
                first_wrong.get_or_insert(grid);
            }
        }
        let grid = first_wrong?;
        Some(model_finding(self.mistake_by_model()?, &grid))
    }
}

/// Energy that is left after a flash brings the next one sooner for some octopuses than for others.
/// Other mistakes keep all flashing together, so that the 9s are at most one round ahead of the 1s.
/// A round is a step in which all flash.
fn are_rounds_broken(on_ones: i128, on_nines: i128, right: i128) -> bool {
    // On average half of the neighbours flash later, which cannot bring three times the flashes.
    if on_ones <= right || on_nines <= on_ones || on_nines > 3 * right {
        return false;
    }
    // A round counts for 100, unless some of its flashes are counted twice or not at all. The 1s
    // have 10 rounds, or up to 12 if a mistake makes them come sooner.
    let lead = on_nines - on_ones;
    let is_one_round = lead == 100 || (10..=12).any(|rounds| rounds * lead == on_ones);
    !is_one_round
}

fn rim_finding(places: &[&str], grid: &Grid) -> Finding {
    let are_all = |edges: [&str; 2]| places.iter().all(|place| edges.contains(place));
    let does = format!("misses neighbours at the {}", places.join(" and the "));
    let finding = Finding::new(NEIGHBOURS, does, grid);
    if are_all(["top edge", "left edge"]) {
        let fix = "give energy to all eight neighbours, from the first row and column on";
        return finding.caused_by(MISSES_FIRST).fixed_by(fix);
    }
    if are_all(["bottom edge", "right edge"]) {
        let fix = "give energy to all eight neighbours, up to the last row and column";
        return finding.caused_by(MISSES_LAST).fixed_by(fix);
    }
    finding
}

fn model_finding(mistake: Mistake, grid: &Grid) -> Finding {
    let evidence = "A solver that has this mistake, and that counts as yours does, prints the \
        same numbers on our grids";
    Finding::of(mistake, grid).because(evidence)
}

fn level_finding(mistake: Mistake, grid: &Grid) -> Finding {
    Finding::of(mistake, grid).because(level_evidence(grid))
}

fn level_evidence(grid: &Grid) -> String {
    let step = 10 - grid.cells()[0];
    format!("All 100 should flash in step {step} and then be 0, so they flash again every 10 steps")
}

fn evidence(experiment: &Experiment) -> String {
    let energy = experiment.grid[experiment.marked];
    if energy == 9 {
        return "The marked 9 sets off all the 8s in step 1, so the answer is that of a grid of 9s"
            .into();
    }
    if experiment.all_flash {
        return format!(
            "The flashes around the marked {energy} take it past 9 in step 1. So all flash, as on \
             a grid of 9s"
        );
    }
    format!(
        "The marked {energy} has too few neighbours to flash in step 1. But it prints just what it \
         does for a grid of 9s"
    )
}
