//! What each day's tests hold its probes to: the model's switches, alone and in pairs.

use std::collections::{BTreeMap, HashMap};

use common::Grid;
use itertools::Itertools;
use tester::{Catalogue, Mistake, Part, Puzzle, Switch};

/// What the probes make of the model with some switches set.
struct Probed {
    /// The mistake of each finding.
    found: Vec<Option<Mistake>>,
    /// The model's number for each grid that it was asked about.
    numbers: HashMap<Grid, Option<u64>>,
}

#[derive(Default)]
struct Count {
    both_named: usize,
    tried: usize,
}

/// Probes the model with each switch, and with each pair of two mistakes' first `variants`. Gives a
/// line for each two mistakes, with how often both were named.
///
/// # Panics
/// If a switch alone gives any finding but its own, or if a pair is named as a third mistake from
/// which the probes' grids tell it apart.
pub fn pairs<Rules>(puzzle: &dyn Puzzle, all: &Catalogue<Rules>, variants: usize) -> String {
    for (index, switch) in all.switches.iter().enumerate() {
        assert_eq!(probe(puzzle, all, &[switch]).found, [Some(switch.mistake)], "switch {index}");
    }

    let mut counts: BTreeMap<_, Count> = BTreeMap::new();
    for [a, b] in first_variants(all, variants).into_iter().array_combinations() {
        if a.part != b.part || a.mistake == b.mistake {
            continue;
        }
        let names = (a.mistake.name, b.mistake.name);
        let probed = probe(puzzle, all, &[a, b]);
        for &found in probed.found.iter().flatten() {
            let is_own = found == a.mistake || found == b.mistake;
            let is_true = is_own || gives_same_numbers(puzzle, a.part, found, &probed);
            assert!(is_true, "{names:?} are named as {} in part {}", found.name, a.part);
        }

        let count = counts.entry(names).or_default();
        count.tried += 1;
        if probed.found.contains(&Some(a.mistake)) && probed.found.contains(&Some(b.mistake)) {
            count.both_named += 1;
        }
    }

    let mut lines = String::new();
    for ((a, b), Count { both_named, tried }) in counts {
        lines += &format!("{a} and {b}: {both_named} of {tried}\n");
    }
    lines
}

fn probe<Rules>(puzzle: &dyn Puzzle, all: &Catalogue<Rules>, set: &[&Switch<Rules>]) -> Probed {
    let rules = all.rules(set);
    let mut numbers = HashMap::new();
    let findings = puzzle.probe(set[0].part, None, &mut |grid| {
        let number = numbers.entry(grid.clone()).or_insert_with(|| (all.solve)(&rules, grid));
        (*number).into()
    });
    Probed { found: findings.iter().map(|finding| finding.mistake).collect(), numbers }
}

/// The first few switches of each mistake in each part.
fn first_variants<Rules>(all: &Catalogue<Rules>, variants: usize) -> Vec<&Switch<Rules>> {
    let mut seen = HashMap::new();
    let mut chosen = Vec::new();
    for switch in &all.switches {
        let earlier = seen.entry((switch.part.number(), switch.mistake.name)).or_insert(0);
        if *earlier < variants {
            chosen.push(switch);
        }
        *earlier += 1;
    }
    chosen
}

/// Whether some form of a `mistake` gives the same number on every grid that was asked about.
fn gives_same_numbers(puzzle: &dyn Puzzle, part: Part, mistake: Mistake, probed: &Probed) -> bool {
    puzzle.suspects().iter().any(|suspect| {
        suspect.part == part
            && suspect.mistake == mistake
            && probed.numbers.iter().all(|(grid, &number)| (suspect.solve)(grid) == number)
    })
}
