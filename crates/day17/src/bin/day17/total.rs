//! A total that a solver states beside its route, and that is not the route's heat.

use day17::{Direction, Grid, Position};
use tester17::notation::{Form, PrintedRoute};

#[derive(Clone, Copy)]
pub struct WrongTotal {
    pub stated: u64,
    pub heat_loss: u64,
    pub cause: Option<Cause>,
}

/// A way of adding up that gives the stated total.
#[derive(Clone, Copy)]
pub struct Cause {
    /// Its name in JSON.
    pub name: &'static str,
    /// In words that follow "as if your solver".
    pub does: &'static str,
}

const SWAPS: Cause = Cause {
    name: "swaps_rows_and_columns",
    does: "swaps rows and columns, in looking up the heat or in printing the route",
};

impl WrongTotal {
    /// A route that leaves the map has no heat, so its total is not judged.
    pub fn of(route: &PrintedRoute, map: &Grid) -> Option<Self> {
        let stated = route.total?;
        let (heat_loss, end) = heat_and_end(map, route.moves.iter().copied())?;
        let mirrored = heat_and_end(map, route.moves.iter().copied().map(mirror));
        let fits_mirrored = mirrored.is_some_and(|(heat_loss, _)| heat_loss == stated);
        // The blocks may have their column first, and a note says what to pass for that.
        let advises_xy = matches!(route.form, Form::Blocks { is_order_assumed: true, .. });
        if stated == heat_loss || fits_mirrored && advises_xy {
            return None;
        }
        let (first, last) = (i128::from(map.cells()[0]), i128::from(map[end]));
        let causes = [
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
        let cause = causes.into_iter().find(|&(gives, ..)| gives == difference);
        let cause = cause.map(|(_, name, does)| Cause { name, does });
        Some(Self { stated, heat_loss, cause: cause.or(fits_mirrored.then_some(SWAPS)) })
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
