//! The library against `simple.rs`.

use day17::{Axis, Crucible, Event, Grid, Method, Position, Search, check, simple};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn maps() -> impl Strategy<Value = Grid> {
    let digits: &[&[u8]] =
        &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &[0, 9], &[0, 0, 0, 1], &[1, 9, 9], &[0]];
    (1..19usize, 1..19usize, select(digits)).prop_flat_map(|(width, height, digits)| {
        let cells = prop::collection::vec(select(digits), width * height);
        cells.prop_map(move |cells| Grid::new(width, cells).unwrap())
    })
}

fn crucibles() -> impl Strategy<Value = Crucible> {
    let other = (1..7usize, prop_oneof![0..3usize, 0..14usize, Just(usize::MAX)])
        .prop_map(|(min, more)| Crucible::new(min, min.saturating_add(more)).unwrap());
    prop_oneof![1 => Just(Crucible::ORDINARY), 1 => Just(Crucible::ULTRA), 3 => other]
}

fn factory(map: &Grid) -> Position {
    map.positions().last().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(17), ..Default::default()
    })]

    #[test]
    fn every_method_matches_the_simple_solution(map in maps(), crucible in crucibles()) {
        let expected = simple::costs(&map, crucible.min_run(), crucible.max_run());
        let least = |position, axis| expected.get(&(position, axis)).copied();
        let best = Axis::ALL.iter().filter_map(|&axis| least(factory(&map), axis)).min();
        for &method in Method::ALL {
            let search = || Search::new(&map, crucible, method);
            prop_assert_eq!(search().heat_loss().unwrap(), best, "{:?}", method);

            let route = search().route().unwrap();
            prop_assert_eq!(route.as_ref().map(|route| route.heat_loss), best, "{:?}", method);
            prop_assert_eq!(route.map(|route| check(&map, crucible, &route.moves)), best.map(Ok));

            let costs = search().costs().unwrap();
            for (at, axis) in map.positions().flat_map(|at| Axis::ALL.map(|axis| (at, axis))) {
                prop_assert_eq!(costs.by_axis(at, axis), least(at, axis));
            }
        }
    }

    #[test]
    fn both_answers_are_those_of_the_simple_solution(map in maps()) {
        let answers = day17::solve_grid(&map).unwrap();
        prop_assert_eq!((answers.part1, answers.part2), (simple::part1(&map), simple::part2(&map)));
    }

    #[test]
    fn the_answers_survive_transposition(map in maps()) {
        let solve = |map: &Grid| day17::solve(&map.to_string()).unwrap();
        prop_assert_eq!(solve(&map), solve(&map.transposed()));
    }

    #[test]
    fn each_better_route_is_legal_and_better(map in maps(), crucible in crucibles()) {
        let mut routes = Vec::new();
        let search = Search::new(&map, crucible, Method::Dfs).on_event(|event| {
            if let Event::BetterRoute(route) = event {
                routes.push(route.clone());
            }
        });
        let best = search.route().unwrap();
        prop_assert_eq!(routes.last(), best.as_ref());
        prop_assert!(routes.is_sorted_by(|a, b| a.heat_loss > b.heat_loss));
        for route in routes {
            prop_assert_eq!(check(&map, crucible, &route.moves), Ok(route.heat_loss));
        }
    }

    #[test]
    fn last_runs_lead_back_to_the_start_at_each_cost(map in maps(), crucible in crucibles()) {
        let costs = Search::new(&map, crucible, Method::Sweep).costs().unwrap();
        let last_runs = costs.last_runs();
        for (end, last_axis) in map.positions().flat_map(|at| Axis::ALL.map(|axis| (at, axis))) {
            let (mut position, mut axis, mut heat) = (end, last_axis, 0);
            for _ in 0..2 * last_runs.len() {
                let Some(run) = last_runs[map.offset(position)][axis as usize] else { break };
                prop_assert!((crucible.min_run()..=crucible.max_run()).contains(&run.length));
                for _ in 0..run.length {
                    heat += u64::from(map[position]);
                    position = map.step(position, run.direction.opposite()).unwrap();
                }
                axis = axis.turned();
            }
            let walked = (position == Position::new(0, 0)).then_some(heat);
            prop_assert_eq!(walked, costs.by_axis(end, last_axis));
        }
    }
}

#[test]
fn every_method_reports_progress_on_long_work() {
    for (method, width, height, max_run) in [
        (Method::Sweep, 70_000, 48, 3),
        (Method::Dijkstra, 140, 140, 140),
        (Method::Dfs, 70, 70, 10),
    ] {
        let cells = (0..width * height).map(|at: usize| (at * at % 97 % 9 + 1) as u8).collect();
        let map = Grid::new(width, cells).unwrap();
        let mut reports = Vec::new();
        let search =
            Search::new(&map, Crucible::new(1, max_run).unwrap(), method).on_event(|event| {
                if let Event::Progress(work) = event {
                    reports.push(work.to_string());
                }
            });
        search.heat_loss().unwrap();
        assert!(reports.first().is_some_and(|work| work.starts_with(method.name())), "{method:?}");
    }
}
