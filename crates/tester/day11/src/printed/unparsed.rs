//! Signs of a solver that has not turned the input's characters into numbers.
//!
//! The code of a digit is 48 or more, and the string `"5"` plus 1 is `"51"` in some languages. Either
//! way, all flash in step 1.

use super::step::RightSteps;
use super::tables::{CHARACTER_CODES, Table, Tables};
use super::wrong::Wrong;
use common::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unparsed {
    /// A table has only energies of 48 to 57.
    CharacterCodes,
    /// The first table is all 0s, and the second all 1s.
    AllFlashAtOnce,
}

pub fn sign(tables: &Tables) -> Option<Unparsed> {
    if tables.all.iter().any(Table::has_character_codes) {
        return Some(Unparsed::CharacterCodes);
    }
    match &tables.all[..] {
        [first, second, ..] if first.is_all(0) && second.is_all(1) => {
            Some(Unparsed::AllFlashAtOnce)
        }
        _ => None,
    }
}

/// Step 1, if the start is printed as character codes and all then flash, as they should not. The
/// codes alone prove nothing, since a right solver may keep them and flash above the code of `9`.
pub fn wrong_step(tables: &Tables) -> Option<Wrong> {
    let [codes, next, ..] = &tables.all[..] else { return None };
    let have_all_flashed = next.is_all(0) && tables.shows_all_have_flashed(1);
    if !codes.has_character_codes() || next.size() != codes.size() || !have_all_flashed {
        return None;
    }
    let digits = codes.energies.cells().iter().map(|code| (code - CHARACTER_CODES.start()) as u8);
    let start = Grid::new(codes.energies.width(), digits.collect()).ok()?;
    let mut right = RightSteps::new(&start);
    let step = right.step(1);
    if step.ends_with(&next.energies) {
        return None;
    }
    Some(Wrong {
        step: 1,
        last_right: 0,
        before: start.clone(),
        right: step.after.clone(),
        printed: next.energies.clone(),
        is_joined: false,
        could_be_unfinished: false,
        follows_character_codes: true,
    })
}
