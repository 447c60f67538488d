//! Which grids a solver is tried on. They are seeded, so every trial has the same.

use app::Random;
use common::Grid;

use crate::puzzle::{Case, Part, Puzzle, Suspect};
use crate::shrink::{WITH_A_MODEL, shrink};

/// So many gentle grids come first, to learn from. The second half of them are like real inputs.
pub const GENTLE: usize = 8;
const AIMED_AT_EACH: usize = 2;
/// How many grids are drawn in search of one that shows a mistake.
const DRAWS: usize = 5000;

/// Gentle grids, the examples, grids that are aimed at each mistake, and everyday ones.
pub fn all(puzzle: &Puzzle) -> Vec<Case> {
    let suspects = || Part::BOTH.into_iter().flat_map(|part| puzzle.suspects(part, 1));
    let (draw, count) = puzzle.everyday;
    let mut everyday = Vec::from_iter(drawn(puzzle, draw).take(count));
    // On a gentle grid most mistakes give the right answer, which shows where a solver prints it.
    everyday.sort_by_cached_key(|case| suspects().filter(|one| one.is_wrong_on(case)).count());
    let mut cases = Vec::from_iter(everyday.drain(..GENTLE / 2));
    let is_like_real = |case: &mut Case| (puzzle.oddity)(case).is_none();
    cases.extend(everyday.extract_if(.., is_like_real).take(GENTLE / 2));
    cases.extend(puzzle.examples.iter().filter_map(|text| puzzle.case(text.parse().ok()?)));

    for suspect in suspects() {
        let shown =
            cases.iter().filter(|case| suspect.is_wrong_on(case)).take(AIMED_AT_EACH).count();
        let is_new = |case: &Case| cases.iter().all(|known| known.grid != case.grid);
        let aimed =
            drawn(puzzle, puzzle.tricky).filter(|case| suspect.is_wrong_on(case) && is_new(case));
        let aimed = Vec::from_iter(aimed.take(AIMED_AT_EACH - shown));
        cases.extend(aimed);
    }
    // The gentler of the rest still come first, before a solver that hangs is given up on.
    cases.extend(everyday);
    cases
}

/// A small grid on which `suspect` gives a wrong number that no other mistake gives, or if none is
/// found, any on which it is wrong. Every grid on the way is one that `allows`.
pub fn telling(puzzle: &Puzzle, suspect: &Suspect, allows: impl Fn(&Case) -> bool) -> Option<Case> {
    let shows = |case: &Case| allows(case) && suspect.is_wrong_on(case);
    let tells = |case: &Case| {
        let mut others =
            puzzle.suspects(suspect.part, 1).filter(|one| one.name() != suspect.name());
        shows(case)
            && (suspect.solve)(&case.grid)
                .is_some_and(|number| others.all(|other| (other.solve)(&case.grid) != Some(number)))
    };
    let shown = || drawn(puzzle, puzzle.tricky).filter(shows);
    let Some(case) = shown().take(10).find(tells) else {
        return Some(shrink(puzzle, shown().next()?, WITH_A_MODEL, shows));
    };
    // Asking all the others at each step is slow, and is seldom needed.
    let quickly = Some(shrink(puzzle, case.clone(), WITH_A_MODEL, shows)).filter(tells);
    quickly.or_else(|| Some(shrink(puzzle, case, WITH_A_MODEL, tells)))
}

fn drawn(puzzle: &Puzzle, draw: fn(&mut Random) -> Grid) -> impl Iterator<Item = Case> {
    let mut random = Random::new(1);
    (0..DRAWS).filter_map(move |_| puzzle.case(draw(&mut random)))
}
