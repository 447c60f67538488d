//! The sweep against Dijkstra's algorithm, on every vector level and across every tile boundary.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Method, Search};

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    let mut levels: Vec<_> = [best].into_iter().chain(older.into_iter().flatten()).collect();
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// Made of square patches, so that on some maps the best routes wind far out of their way.
fn maps(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Grid> {
    let digits: &[&[u8]] =
        &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &[0, 9], &[0, 0, 1], &[1, 9, 9], &[9]];
    (size, select(digits), select(&[1, 1, 5, 23][..])).prop_perturb(
        |((width, height), digits, patch), mut random| {
            let pick = |_| digits[random.next_u32() as usize % digits.len()];
            let patches: Vec<_> = (0..width * height).map(pick).collect();
            let cell = |at: usize| patches[at / width / patch * width + at % width / patch];
            Grid::new(width, (0..width * height).map(cell).collect()).unwrap()
        },
    )
}

fn crucibles() -> impl Strategy<Value = Crucible> {
    let other =
        (1..=MAX_RUN, 1..=MAX_RUN).prop_map(|(a, b)| Crucible::new(a.min(b), a.max(b)).unwrap());
    prop_oneof![Just(Crucible::ORDINARY), Just(Crucible::ULTRA), other]
}

/// Sweeps even the maps that are too thin to be worth it.
fn assert_twins(map: &Grid, crucible: Crucible) {
    let plain = Search::new(map, crucible, Method::Dijkstra).costs().unwrap();
    for level in levels() {
        let mut planes = Planes::new(map);
        let mut sweep = |reach| {
            let mut tiles = Tiles::new(&mut planes, crucible, level).unwrap();
            tiles.settle_all(&mut |_| (), reach).unwrap();
            (tiles.heat_loss(), tiles.costs(), tiles.route())
        };
        assert!(sweep(Reach::Everywhere).1 == plain, "the tables differ on {level:?}");

        let (heat_loss, stopped_early, route) = sweep(Reach::Factory);
        assert_eq!(heat_loss, plain.at(map.bottom_right()), "{level:?}");
        assert_eq!(route, stopped_early.route_to(map.bottom_right()), "{level:?}");
        let checked = route.map(|route| crate::check(map, crucible, &route.moves).unwrap());
        assert_eq!(checked, plain.at(map.bottom_right()), "{level:?}");
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17),
        max_shrink_iters: 20,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(1))]

    #[test]
    fn every_length_through_three_tiles(long in maps(Just((3 * SIDE, 12)))) {
        for width in 1..=long.width() {
            let cells = long.rows().flat_map(|row| &row[..width]).copied().collect();
            let map = Grid::new(width, cells).unwrap();
            assert_twins(&map, Crucible::ORDINARY);
            assert_twins(&map.transposed(), Crucible::ULTRA);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn within_one_tile(map in maps((1..=SIDE, 1..=SIDE)), crucible in crucibles()) {
        assert_twins(&map, crucible);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn across_tiles_both_ways(
        map in maps((SIDE..3 * SIDE, SIDE..3 * SIDE)),
        crucible in crucibles(),
    ) {
        assert_twins(&map, crucible);
    }
}

#[test]
fn costs_past_16_bits() {
    let map = Grid::new(8000, vec![9; 8000 * 20]).unwrap();
    assert_twins(&map, Crucible::ULTRA);
    assert_twins(&map.transposed(), Crucible::ORDINARY);
}

/// The reason for the hand-over, after checking that it does not change the answer.
fn hand_over(map: &Grid, crucible: Crucible) -> String {
    let mut reasons = String::new();
    let search = Search::new(map, crucible, Method::Sweep).on_event(|event| {
        if let Event::HandOver(reason) = event {
            reasons += reason;
        }
    });
    assert!(
        search.costs().unwrap() == Search::new(map, crucible, Method::Dijkstra).costs().unwrap()
    );
    reasons
}

#[test]
fn costs_that_drift_apart_within_a_tile_go_to_the_queue() {
    // With runs of exactly one, a route that starts down can never join this free zigzag.
    let width = 5000;
    let zigzag = |x: usize, y: usize| [[0, 1], [0, 1], [1, 2], [1, 2]][x % 4].contains(&y);
    let cell = |at: usize| if zigzag(at % width, at / width) { 0 } else { 9 };
    let map = Grid::new(width, (0..width * 60).map(cell).collect()).unwrap();
    assert!(hand_over(&map, Crucible::new(1, 1).unwrap()).contains("16 bits"));
}

#[test]
fn only_a_thin_map_goes_to_the_queue() {
    let map = Grid::new(5, vec![1; 5000]).unwrap();
    assert!(hand_over(&map, Crucible::ULTRA).contains("too thin"));
    let just_over_one_tile = Grid::new(SIDE + 1, vec![1; (SIDE + 1).pow(2)]).unwrap();
    assert_eq!(hand_over(&just_over_one_tile, Crucible::ULTRA), "");
}

#[test]
fn routes_that_wind_too_much_go_to_the_queue() {
    // One free corridor goes to and fro along the diagonals, so each tile is entered many times.
    let (width, height) = (2 * SIDE - MAX_RUN, SIDE);
    let is_free = |x: usize, y: usize| {
        let goes_down = (x + y) / 4 % 2 == 1;
        let from_bend = if goes_down { x.min(height - 1 - y) } else { y.min(width - 1 - x) };
        (x + y) % 4 < 2 || from_bend < 2
    };
    let cell = |at: usize| if is_free(at % width, at / width) { 0 } else { 9 };
    let map = Grid::new(width, (0..width * height).map(cell).collect()).unwrap();
    assert!(hand_over(&map, Crucible::ORDINARY).contains("wind too much"));
}
