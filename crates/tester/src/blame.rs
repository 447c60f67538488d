//! Naming the mistake: the suspect that gives the solver's numbers, right and wrong.

use crate::numbers::distinct;
use crate::puzzle::{Case, Part, Puzzle, Suspect};

/// A grid, and the solver's number for one part.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub case: &'a Case,
    pub got: Option<i128>,
}

pub struct Blame<'a> {
    /// Each of these explains the evidence by itself.
    pub suspects: Vec<&'a Suspect>,
    /// On how many grids the first gives the solver's number, and how many were weighed.
    pub matched: usize,
    pub weighed: usize,
}

impl Evidence<'_> {
    pub fn is_right(&self, part: Part) -> bool {
        self.got == Some(self.case.answers[part].into())
    }
}

/// Tries one mistake, then two, and then those that no model matches exactly. `known` are the
/// mistakes that the other part has shown.
pub fn blame<'a>(
    puzzle: &'a Puzzle,
    part: Part,
    evidence: &[Evidence],
    known: &[&str],
) -> Option<Blame<'a>> {
    let (right, wrong): (Vec<Evidence>, Vec<_>) =
        evidence.iter().partition(|one| one.is_right(part));
    let gives = |suspect: &Suspect, one: &Evidence| {
        one.got.is_some() && (suspect.solve)(&one.case.grid).map(i128::from) == one.got
    };
    // Where a suspect finds no answer, a solver like it may hang, crash or print anything.
    let agrees = |suspect: &Suspect, one: &Evidence| match (suspect.solve)(&one.case.grid) {
        Some(number) => one.got == Some(number.into()),
        None => !one.is_right(part),
    };
    let count =
        |suspect, among: &[Evidence]| among.iter().filter(|one| gives(suspect, one)).count();
    let explains = |suspect: &&'a Suspect| {
        // That alone would fit any solver that always fails, so there must be more to go on.
        let unforeseen = wrong.iter().filter(|one| !gives(suspect, one)).filter_map(|one| one.got);
        wrong.iter().chain(&right).all(|one| agrees(suspect, one))
            && (count(*suspect, &wrong) > 0 && distinct(unforeseen) <= 1
                || suspect.mistakes.len() == 1 && right.len() > wrong.len())
    };

    let mut suspects = Vec::from_iter(puzzle.suspects(part, 1).filter(explains));
    let most = suspects.iter().map(|suspect| count(suspect, &wrong)).max();
    suspects.retain(|suspect| Some(count(suspect, &wrong)) == most);
    suspects.dedup_by_key(|suspect| suspect.name());
    if suspects.len() > 1 && most == Some(0) {
        suspects.retain(|suspect| known.contains(&suspect.name()));
    }
    if suspects.is_empty() {
        // Most pairs are ruled out by one number, which saves trying them on every grid.
        let first = wrong.iter().find(|one| one.got.is_some());
        let mut pairs =
            puzzle.suspects(part, 2).filter(|pair| first.is_some_and(|one| gives(pair, one)));
        suspects.extend(pairs.find(explains));
    }
    if !suspects.is_empty() {
        return Some(Blame { suspects, matched: evidence.len(), weighed: evidence.len() });
    }

    // Other ties give other numbers, but never too low a one, and mostly on the same grids.
    let is_too_low = |one: &Evidence| {
        one.got.is_some_and(|got| (1..one.case.answers[part].into()).contains(&got))
    };
    let agreed =
        |suspect, among: &[Evidence]| among.iter().filter(|one| agrees(suspect, one)).count();
    let rough = puzzle.suspects(part, 1).filter(|suspect| suspect.mistakes[0].0.depends_on_ties);
    let suspect = rough.max_by_key(|suspect| agreed(suspect, evidence))?;
    let (shared, matched) = (agreed(suspect, &wrong), agreed(suspect, evidence));
    let is_alike = shared >= 3 && shared >= evidence.len() - matched && count(suspect, &wrong) > 0;
    let blame = Blame { suspects: vec![suspect], matched, weighed: evidence.len() };
    (is_alike && !wrong.iter().any(is_too_low)).then_some(blame)
}
