//! Where a legal route first parts from every best one.

use anyhow::Result;
use day17::{Crucible, Direction, Grid, Method, Moves, Position, Search};

/// The first move with which no best route goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// Counted from 1.
    pub move_number: usize,
    /// Where the crucible stands before that move.
    pub position: Position,
    pub taken: Direction,
    /// What a best route does there, or `None` if it ends.
    pub best: Option<Direction>,
}

/// `moves` must be legal, and `best` is the least heat loss.
pub fn first_loss(
    map: &Grid,
    crucible: Crucible,
    moves: &Moves,
    best: u64,
) -> Result<Option<Loss>> {
    // A search of the map turned half round gives the cost from each block to the factory.
    let turned = Grid::new(map.width(), map.cells().iter().rev().copied().collect())?;
    let costs = Search::new(&turned, crucible, Method::Sweep).costs()?;
    let factory = map.bottom_right();
    let rest = |at: Position, arrived: Direction| {
        let image = Position::new(factory.x - at.x, factory.y - at.y);
        // That search enters this block and not the factory, and the crucible does the opposite.
        let cost = costs.by_axis(image, arrived.axis().turned())?;
        Some(cost + u64::from(turned.cells()[0]) - u64::from(map[at]))
    };
    // Whether a best route goes straight on, from a block and a cost at which its run is so long.
    let is_best = |mut at: Position, mut cost: u64, mut length: usize, direction: Direction| {
        while length < crucible.max_run()
            && let Some(next) = map.step(at, direction)
        {
            (at, cost, length) = (next, cost + u64::from(map[next]), length + 1);
            if length >= crucible.min_run()
                && rest(at, direction).is_some_and(|rest| cost + rest == best)
            {
                return true;
            }
        }
        false
    };

    let (mut cost, mut heading, mut length) = (0, None::<Direction>, 0);
    for (index, (position, &taken)) in moves.positions(map).zip(&moves.0).enumerate() {
        cost += if index > 0 { u64::from(map[position]) } else { 0 };
        let goes_on = |direction: Direction| match heading {
            Some(heading) if heading == direction => is_best(position, cost, length, direction),
            Some(heading) if heading == direction.opposite() || length < crucible.min_run() => {
                false
            }
            _ => is_best(position, cost, 0, direction),
        };
        if !goes_on(taken) {
            let best = Direction::ALL.into_iter().find(|&direction| goes_on(direction));
            return Ok(Some(Loss { move_number: index + 1, position, taken, best }));
        }
        length = if heading.replace(taken) == Some(taken) { length + 1 } else { 1 };
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const MAX_HEAT: u64 = 22;

    /// Every legal route that goes on from `so_far` within `MAX_HEAT`, with its heat.
    fn routes(
        map: &Grid,
        crucible: Crucible,
        so_far: &mut Vec<Direction>,
        (at, heat): (Position, u64),
        found: &mut Vec<(Vec<Direction>, u64)>,
    ) {
        let last = so_far.last().copied();
        let run = so_far.iter().rev().take_while(|&&one| Some(one) == last).count();
        let may_turn = last.is_none() || run >= crucible.min_run();
        if may_turn && map.offset(at) + 1 == map.cells().len() {
            found.push((so_far.clone(), heat));
        }
        for direction in Direction::ALL {
            let is_legal = if Some(direction) == last {
                run < crucible.max_run()
            } else {
                may_turn && Some(direction.opposite()) != last
            };
            let Some(next) = map.step(at, direction).filter(|_| is_legal) else { continue };
            if heat + u64::from(map[next]) <= MAX_HEAT {
                so_far.push(direction);
                routes(map, crucible, so_far, (next, heat + u64::from(map[next])), found);
                so_far.pop();
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), ..Default::default() })]

        #[test]
        fn it_is_where_a_route_leaves_all_the_best_ones(
            (width, height, min, more) in (2..6usize, 2..6usize, 1..3usize, 0..3usize),
            heats in prop::collection::vec(1..4u8, 25),
            free in 0..25usize,
        ) {
            // One block of no heat leaves the routes finite.
            let cells = (0..width * height).map(|at| if at == free { 0 } else { heats[at] });
            let map = Grid::new(width, cells.collect()).unwrap();
            let (crucible, mut all) = (Crucible::new(min, min + more).unwrap(), Vec::new());
            routes(&map, crucible, &mut Vec::new(), (Position::new(0, 0), 0), &mut all);
            let Some(least) = all.iter().map(|&(_, heat)| heat).min() else { return Ok(()) };
            let best = all.iter().filter(|&&(_, heat)| heat == least);
            let best: Vec<_> = best.map(|(moves, _)| moves).collect();

            for (moves, _) in all.iter().step_by(all.len().div_ceil(20)) {
                let is_shared = |n| best.iter().any(|best| best.starts_with(&moves[..n]));
                let expected = (1..=moves.len()).find(|&n| !is_shared(n));
                let loss = first_loss(&map, crucible, &Moves(moves.clone()), least).unwrap();
                prop_assert_eq!(loss.map(|loss| loss.move_number), expected);
                if let Some(Loss { move_number, best: advice, .. }) = loss {
                    let (before, next) = (&moves[..move_number - 1], move_number - 1);
                    let does_so = |route: &&Vec<_>| {
                        route.starts_with(before) && route.get(next) == advice.as_ref()
                    };
                    prop_assert!(best.iter().any(does_so));
                }
            }
        }
    }
}
