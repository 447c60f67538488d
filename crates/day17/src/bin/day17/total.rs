//! A total that a solver states beside its route, and that is not the route's heat.

use day17::{Direction, Grid, Position};
use tester17::notation::{Form, Route};

#[derive(Clone, Copy)]
pub struct WrongTotal {
    pub stated: u64,
    pub heat_loss: u64,
    pub slip: Option<Slip>,
}

/// A way of adding up that gives the stated total.
#[derive(Clone, Copy)]
pub struct Slip {
    /// Its name in JSON.
    pub name: &'static str,
    /// In words that follow "as if your solver".
    pub does: &'static str,
}

impl WrongTotal {
    /// A route that leaves the map has no heat, so its total is not judged.
    pub fn of(route: &Route, map: &Grid) -> Option<Self> {
        let stated = route.total?;
        let (heat_loss, end) = heat_and_end(map, route.moves.iter().copied())?;
        // The blocks may have their column first, and a note says what to pass for that.
        let mirrored = heat_and_end(map, route.moves.iter().copied().map(mirror));
        if matches!(route.form, Form::Blocks(_)) && mirrored.is_some_and(|it| it.0 == stated) {
            return None;
        }
        let (first, last) = (i128::from(map.cells()[0]), i128::from(map[end]));
        let slips = [
            (first, "counts_start", "counts the start block, whose heat is not lost"),
            (-last, "leaves_out_last", "leaves out the last block"),
            (
                first - last,
                "counts_blocks_left",
                "counts the blocks it leaves, not those it enters",
            ),
            (last, "counts_last_twice", "counts the last block twice"),
            (-first, "takes_off_start", "takes off the start block's heat, which it never added"),
        ];
        let difference = i128::from(stated) - i128::from(heat_loss);
        let slip = slips.into_iter().find(|&(gives, ..)| gives == difference);
        let slip = slip.map(|(_, name, does)| Slip { name, does });
        (difference != 0).then_some(Self { stated, heat_loss, slip })
    }
}

fn heat_and_end(map: &Grid, moves: impl Iterator<Item = Direction>) -> Option<(u64, Position)> {
    let (mut heat_loss, mut at) = (0, Position::new(0, 0));
    for direction in moves {
        at = map.step(at, direction)?;
        heat_loss += u64::from(map[at]);
    }
    Some((heat_loss, at))
}

/// The same move when rows and columns are swapped.
fn mirror(direction: Direction) -> Direction {
    match direction {
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Right,
        Direction::Left => Direction::Up,
        Direction::Up => Direction::Left,
    }
}
