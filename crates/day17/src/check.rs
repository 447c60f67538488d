//! Judging someone else's route. It shares no code with the searches, so it also checks them.

use std::fmt;

use common::{Direction, Grid, Position};

use crate::crucible::Crucible;
use crate::route::Moves;

/// A rule that a route can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A run goes on past the crucible's longest.
    RunTooLong,
    /// A run turns before the crucible's shortest.
    TurnTooEarly,
    /// The last run ends before the crucible's shortest.
    StopTooEarly,
    /// A move undoes the one before it.
    Reversal,
    /// A move leaves the map.
    LeavesMap,
    /// The route does not end on the bottom right block.
    EndsElsewhere,
}

/// The first rule that a route breaks, and where. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The rule.
    pub rule: Rule,
    /// The move that breaks it, counted from 1. For a wrong ending, that is the last move.
    pub move_number: usize,
    /// Where the crucible stands before that move, or for a wrong ending, after it.
    pub position: Position,
    /// The blocks of the current run up to there.
    pub run_length: usize,
    crucible: Crucible,
}

/// The heat loss of a legal route.
///
/// ```
/// use day17::{Crucible, Rule, check};
///
/// let map = "123\n456".parse()?;
/// assert_eq!(check(&map, Crucible::ORDINARY, &"RDR".parse()?), Ok(13));
/// assert_eq!(check(&map, Crucible::ULTRA, &"RDR".parse()?).unwrap_err().rule, Rule::TurnTooEarly);
/// # Ok::<(), anyhow::Error>(())
/// ```
///
/// # Errors
/// The first rule that the route breaks.
pub fn check(map: &Grid, crucible: Crucible, moves: &Moves) -> Result<u64, Fault> {
    let mut position = Position::new(0, 0);
    let mut heading: Option<Direction> = None;
    let (mut run_length, mut heat_loss) = (0, 0);

    for (move_number, &direction) in (1..).zip(&moves.0) {
        let fault = move |rule| Fault { rule, move_number, position, run_length, crucible };
        let goes_straight = heading.is_none_or(|heading| heading == direction);
        if heading == Some(direction.opposite()) {
            return Err(fault(Rule::Reversal));
        } else if goes_straight && run_length == crucible.max_run() {
            return Err(fault(Rule::RunTooLong));
        } else if !goes_straight && run_length < crucible.min_run() {
            return Err(fault(Rule::TurnTooEarly));
        }
        position = map.step(position, direction).ok_or(fault(Rule::LeavesMap))?;
        heading = Some(direction);
        run_length = if goes_straight { run_length + 1 } else { 1 };
        heat_loss += u64::from(map[position]);
    }

    let fault = |rule| Fault { rule, move_number: moves.0.len(), position, run_length, crucible };
    if position != map.bottom_right() {
        Err(fault(Rule::EndsElsewhere))
    } else if heading.is_some() && run_length < crucible.min_run() {
        Err(fault(Rule::StopTooEarly))
    } else {
        Ok(heat_loss)
    }
}

impl Rule {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RunTooLong => "run_too_long",
            Self::TurnTooEarly => "turn_too_early",
            Self::StopTooEarly => "stop_too_early",
            Self::Reversal => "reversal",
            Self::LeavesMap => "leaves_map",
            Self::EndsElsewhere => "ends_elsewhere",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rule, move_number, position, run_length, crucible } = self;
        let (min, max) = (crucible.min_run(), crucible.max_run());
        let too_short = format!("is {run_length} long and needs {min}");
        let deed = match rule {
            Rule::RunTooLong => format!("makes a run too long: the longest is {max}"),
            Rule::TurnTooEarly => format!("turns too early: the run {too_short}"),
            Rule::Reversal => "reverses: a run must turn left or right".to_owned(),
            Rule::LeavesMap => "leaves the map".to_owned(),
            Rule::StopTooEarly => format!("stops too early: the last run {too_short}"),
            Rule::EndsElsewhere => format!("ends at {position}, not at the bottom right"),
        };
        if matches!(rule, Rule::StopTooEarly | Rule::EndsElsewhere) {
            return write!(f, "after move {move_number} the route {deed}");
        }
        write!(f, "move {move_number}, from {position}, {deed}")
    }
}

impl std::error::Error for Fault {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Judges `moves` on a 5x4 map for runs of 2 to 3, giving the rule, the move, and x and y.
    fn judge(moves: &str) -> Result<u64, (Rule, usize, usize, usize)> {
        let map = "91111\n22222\n33333\n44444".parse().unwrap();
        check(&map, Crucible::new(2, 3).unwrap(), &moves.parse().unwrap())
            .map_err(|fault| (fault.rule, fault.move_number, fault.position.x, fault.position.y))
    }

    #[test]
    fn a_legal_route_costs_the_blocks_that_it_enters() {
        for moves in [">>vvv>>", "RRDDDRR", "r r, d d d\nr r", ">>VVV>>"] {
            assert_eq!(judge(moves), Ok(19));
        }
    }

    #[test]
    fn a_block_entered_twice_costs_twice() {
        assert_eq!(judge(">>vv<<^^>>vvv>>"), Ok(19 + 1 + 1 + 2 + 3 + 3 + 3 + 2 + 9));
    }

    #[test]
    fn a_run_too_long() {
        assert_eq!(judge(">>>>vvv"), Err((Rule::RunTooLong, 4, 3, 0)));
    }

    #[test]
    fn a_turn_too_early() {
        assert_eq!(judge(">>v>>vv"), Err((Rule::TurnTooEarly, 4, 2, 1)));
    }

    #[test]
    fn a_stop_too_early() {
        assert_eq!(judge(">>>vvv>"), Err((Rule::StopTooEarly, 7, 4, 3)));
    }

    #[test]
    fn a_reversal() {
        assert_eq!(judge(">><"), Err((Rule::Reversal, 3, 2, 0)));
    }

    #[test]
    fn leaving_the_map() {
        assert_eq!(judge("^"), Err((Rule::LeavesMap, 1, 0, 0)));
        assert_eq!(judge(">>vvv>>>"), Err((Rule::LeavesMap, 8, 4, 3)));
    }

    #[test]
    fn ending_elsewhere() {
        assert_eq!(judge(">>vv"), Err((Rule::EndsElsewhere, 4, 2, 2)));
        assert_eq!(judge(""), Err((Rule::EndsElsewhere, 0, 0, 0)));
    }

    #[test]
    fn a_single_block_needs_no_moves() {
        assert_eq!(check(&"7".parse().unwrap(), Crucible::ULTRA, &Moves::default()), Ok(0));
    }
}
