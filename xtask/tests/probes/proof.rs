//! What each day's tests hold its probes to: the model's switches, and the docs' table.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use tester::{Catalogue, Puzzle, Switch};

/// A Markdown row for each mistake, with the probe that finds its first suspect.
pub fn table(puzzle: &dyn Puzzle) -> String {
    let mut table =
        "| Mistake | For example, the solver… | Part | Probe | Right | Wrong |\n".to_owned();
    table += "|---|---|---|---|---|---|\n";
    for suspect in puzzle.suspects().iter().unique_by(|suspect| suspect.mistake.name) {
        let finding = puzzle.convict(suspect).expect("a probe finds each suspect");
        let (name, does, part) = (suspect.mistake.name, &finding.does, suspect.part.number());
        let rows = finding.grid.to_string().lines().join("<br>");
        let right = puzzle.case(&finding.grid).expect("a probe is fair").answers[suspect.part];
        let wrong = (suspect.solve)(&finding.grid).map_or("No answer".into(), |it| it.to_string());
        table +=
            &format!("| `{name}` | {does} | {part} | <samp>{rows}</samp> | {right} | {wrong} |\n");
    }
    table
}

/// Probes the model with each switch, and with each pair of two mistakes' first `variants`. Gives a
/// line for each two mistakes, with how often both were named.
///
/// # Panics
/// If a switch alone gives any finding but its own, or if a pair is named as a third mistake from
/// which the probes' grids tell it apart.
pub fn pairs<Rules>(puzzle: &dyn Puzzle, all: &Catalogue<Rules>, variants: usize) -> String {
    let probe = |switches: &[&Switch<Rules>]| {
        let (rules, mut numbers) = (all.rules(switches), HashMap::new());
        let findings = puzzle.probe(switches[0].part, None, &mut |grid| {
            (*numbers.entry(grid.clone()).or_insert_with(|| (all.solve)(&rules, grid))).into()
        });
        (findings.iter().map(|finding| finding.mistake).collect_vec(), numbers)
    };
    let mut chosen: Vec<&Switch<Rules>> = Vec::new();
    for (index, switch) in all.switches.iter().enumerate() {
        assert_eq!(probe(&[switch]).0, [Some(switch.mistake)], "switch {index}");
        let alike =
            chosen.iter().filter(|it| (it.part, it.mistake) == (switch.part, switch.mistake));
        chosen.extend((alike.count() < variants).then_some(switch));
    }

    let all_suspects = puzzle.suspects();
    let mut counts = BTreeMap::new();
    let pairs = chosen.into_iter().array_combinations();
    for [a, b] in pairs.filter(|[a, b]| a.part == b.part && a.mistake != b.mistake) {
        let ((found, numbers), names) = (probe(&[a, b]), (a.mistake.name, b.mistake.name));
        for &third in found.iter().flatten().filter(|it| ![a.mistake, b.mistake].contains(it)) {
            let mut suspects =
                all_suspects.iter().filter(|it| (it.part, it.mistake) == (a.part, third));
            let is_alike =
                suspects.any(|it| numbers.iter().all(|(grid, &n)| (it.solve)(grid) == n));
            assert!(is_alike, "{names:?} are named as {}", third.name);
        }
        let (both, tried) = counts.entry(names).or_insert((0, 0));
        *both += usize::from([a, b].iter().all(|it| found.contains(&Some(it.mistake))));
        *tried += 1;
    }
    counts
        .iter()
        .map(|((a, b), (both, tried))| format!("{a} and {b}: {both} of {tried}\n"))
        .join("")
}
