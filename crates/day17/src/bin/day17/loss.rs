//! Where a route first parts from every best one, and how a best one goes on from there.

use anyhow::Result;
use day17::{Costs, Crucible, Direction, Grid, Method, Moves, Position, Search};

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

/// All the best routes of a map that has one.
pub struct BestRoutes<'a> {
    map: &'a Grid,
    crucible: Crucible,
    heat_loss: u64,
    /// Of the map turned half round, so they are the costs from each block to the factory.
    costs: Costs<'a>,
}

/// A crucible on its way.
#[derive(Clone, Copy)]
struct State {
    at: Position,
    cost: u64,
    heading: Option<Direction>,
    run: usize,
}

pub fn turned_half_round(map: &Grid) -> Result<Grid> {
    Grid::new(map.width(), map.cells().iter().rev().copied().collect())
}

impl<'a> BestRoutes<'a> {
    pub fn new(
        map: &'a Grid,
        turned: &'a Grid,
        crucible: Crucible,
        heat_loss: u64,
    ) -> Result<Self> {
        let costs = Search::new(turned, crucible, Method::Sweep).costs()?;
        Ok(Self { map, crucible, heat_loss, costs })
    }

    pub fn first_loss(&self, moves: &Moves) -> Option<Loss> {
        let (shared, state) = self.follow(moves);
        let (&taken, best) = (moves.0.get(shared)?, self.way_on(state).map(|(way, _)| way));
        Some(Loss { move_number: shared + 1, position: state.at, taken, best })
    }

    /// The best route that starts with the most of `moves`, which need not be legal.
    pub fn nearest_to(&self, moves: &Moves) -> Moves {
        let (shared, state) = self.follow(moves);
        let mut route = moves.0[..shared].to_vec();
        let has_arrived = state.at == self.map.bottom_right() && self.may_turn(state);
        let Some((direction, stop)) = self.way_on(state).filter(|_| !has_arrived) else {
            return Moves(route);
        };
        let run_so_far = if state.heading == Some(direction) { state.run } else { 0 };
        route.extend(std::iter::repeat_n(direction, stop.run - run_so_far));

        // A route to the turned map's block, read backwards, is one from this block to the factory.
        let (last_runs, mut axis) = (self.costs.last_runs(), direction.axis().turned());
        let mut at = stop.at;
        while let Some(run) = last_runs[self.map.offset(self.turned(at))][axis as usize] {
            for _ in 0..run.length {
                route.push(run.direction);
                at = self.map.step(at, run.direction).expect("a best route stays on the map");
            }
            axis = axis.turned();
        }
        Moves(route)
    }

    /// How many of `moves` some best route starts with, and where they lead.
    fn follow(&self, moves: &Moves) -> (usize, State) {
        let mut state = State { at: Position::new(0, 0), cost: 0, heading: None, run: 0 };
        for (index, &direction) in moves.0.iter().enumerate() {
            match self.step(state, direction) {
                Some(next) if self.next_stop(state, direction).is_some() => state = next,
                _ => return (index, state),
            }
        }
        (moves.0.len(), state)
    }

    /// A direction in which a best route goes on, and where it then stops.
    fn way_on(&self, state: State) -> Option<(Direction, State)> {
        Direction::ALL.into_iter().find_map(|way| Some((way, self.next_stop(state, way)?)))
    }

    /// The first place straight ahead at which a best route turns or ends.
    fn next_stop(&self, state: State, direction: Direction) -> Option<State> {
        let ahead = |&state: &State| self.step(state, direction);
        let is_best = |stop: &State| {
            // The turned search enters this block and not the factory. The crucible does the
            // opposite.
            let rest = self.costs.by_axis(self.turned(stop.at), direction.axis().turned());
            let [here, factory] =
                [stop.at, self.map.bottom_right()].map(|at| u64::from(self.map[at]));
            rest.is_some_and(|rest| stop.cost + rest + factory - here == self.heat_loss)
        };
        std::iter::successors(ahead(&state), ahead)
            .find(|stop| self.may_turn(*stop) && is_best(stop))
    }

    /// The state after one move, if the rules allow it.
    fn step(&self, state: State, direction: Direction) -> Option<State> {
        let run = match state.heading {
            Some(heading) if heading == direction => state.run + 1,
            Some(heading) if heading == direction.opposite() || !self.may_turn(state) => {
                return None;
            }
            _ => 1,
        };
        let at = self.map.step(state.at, direction).filter(|_| run <= self.crucible.max_run())?;
        Some(State {
            at,
            cost: state.cost + u64::from(self.map[at]),
            heading: Some(direction),
            run,
        })
    }

    fn may_turn(&self, state: State) -> bool {
        state.heading.is_none() || state.run >= self.crucible.min_run()
    }

    fn turned(&self, at: Position) -> Position {
        let factory = self.map.bottom_right();
        Position::new(factory.x - at.x, factory.y - at.y)
    }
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

            let turned = turned_half_round(&map).unwrap();
            let best_routes = BestRoutes::new(&map, &turned, crucible, least).unwrap();
            for (moves, _) in all.iter().step_by(all.len().div_ceil(20)) {
                let is_shared = |n| best.iter().any(|best| best.starts_with(&moves[..n]));
                let expected = (1..=moves.len()).find(|&n| !is_shared(n));
                let loss = best_routes.first_loss(&Moves(moves.clone()));
                prop_assert_eq!(loss.map(|loss| loss.move_number), expected);
                // The same goes for a route that ends too soon, or then turns back.
                let half = &moves[..moves.len() / 2];
                for own in [moves.clone(), half.to_vec(), [half, &[Direction::Left; 9]].concat()] {
                    let nearest = best_routes.nearest_to(&Moves(own.clone())).0;
                    let shared =
                        |route: &[_]| route.iter().zip(&own).take_while(|(a, b)| a == b).count();
                    prop_assert!(best.contains(&&nearest));
                    let most_shared = best.iter().map(|route| shared(route)).max();
                    prop_assert_eq!(Some(shared(&nearest)), most_shared);
                }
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
