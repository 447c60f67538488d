//! A route is read as the one that the solver meant, or else it is refused.

use std::fs;

use common::Direction::{self, Down, Left, Right, Up};
use indoc::indoc;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tester17::notation::{self, Form, PrintedRoute};

const MAP: &str = "12345\n67891\n23456";

fn route_on(map: &str, text: &str, xy: bool) -> Result<PrintedRoute, String> {
    notation::read(text, &map.parse().unwrap(), xy).map_err(|error| error.to_string())
}

/// The moves as arrows, or the refusal.
fn read_on(map: &str, text: &str, xy: bool) -> Result<String, String> {
    Ok(route_on(map, text, xy)?.moves.into_iter().map(Direction::arrow).collect())
}

fn read(text: &str) -> Result<String, String> {
    read_on(MAP, text, false)
}

fn how_blocks_are_read(text: &str) -> String {
    let Form::Blocks { how, .. } = route_on(MAP, text, false).unwrap().form else {
        panic!("{text}")
    };
    how
}

#[test]
fn every_form_gives_the_same_route() {
    for text in [
        "rrdrrd",
        "path >>v>>v",
        "best route rrdrrd 29",
        "path [\n  'R', 'R', 'D',\n  'R', 'R', 'D'\n]",
        "path [ [ 0, 2 ], [ 1, 2 ], [ 1, 4 ], [ 2, 4 ] ]",
        "0 2 0 2\r1 2 1 1\r1 4 0 2\r2 4 1 1\r",
        "found it\rMoves: >>v\r>>v\r",
        "1>>45\r67v>>\r2345v\r",
        "17.12.2023 [(0, 2), (1, 2), (1, 4), (2, 4)] 29",
        "Moves: >>v>>v",
        "['R', 'R', 'D', 'R', 'R', 'D']",
        "path = [Direction.RIGHT, Direction.RIGHT, Dir::Down, right, \"east\", south]",
        "→→↓EES",
        "R.R.D.R.R.D",
        "R: 2, D: 1, R: 2, D: 1",
        "R 2 D 1 R 2 D 1",
        "seen = R > R > D > R > R > D",
        "new: 29 >>v>>v",
        "Part 1: 29\nR2 D1 R2 D1",
        "2R 1D 2R 1D (cost: 29)",
        ">>v>>v 0",
        r#"{"cost": 29, "path": "rrdrrd"}"#,
        "found it\nMoves: >>v\n>>v\nYour route is legal",
        "x,y\n2,0\n2,1\n4,1\n4,2",
        "X,Y\n2,0\n2,1\n4,1\n4,2",
        "row,col\n0,2\n1,2\n1,4\n2,4",
        "[src/main.rs:14:5] path = [(0, 2), (1, 2), (1, 4), (2, 4)]",
        "1 > > 4 5 \n6 7 v > > \n2 3 4 5 v \n",
        " >>\n  v>>\n    v\n29",
        "1██45\n67███\n2345█",
        "███  \n  ███\n    █",
        "R2 D1 R2 D1",
        "2R, 1D, 2R, 1D",
        "[('>', 2), ('v', 1), ('>', 2), ('v', 1)]",
        "[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (1, 4), (2, 4)]",
        "(0,2) -> (1,2) -> (1,4) -> (2,4)",
        "1,1 1,3\r\n2,3 2,5 3,5",
        "[[1, 2], [1, 3], [2, 3], [2, 5], [3, 5]]",
        "2 4\n1 4\n1 2\n0 2\n0 0\n",
        "(3, 5), (2, 5), (2, 3), (1, 3)",
        "[Point(x=2, y=0), Point(x=2, y=1), Point(x=4, y=1), Point(x=4, y=2)]",
        "[(0, 2, 'R'), (1, 2, 'D'), (1, 4, 'R'), (2, 4, 'D')]",
        "[(0, 0, None, 0), (0, 2, 'R', 2), (1, 2, 'D', 1), (1, 4, 'R', 2), (2, 4, 'D', 1)]",
        "(0, 2, 0, 2) (1, 2, 1, 1) (1, 4, 0, 2) (2, 4, 1, 1)",
        "[((0, 2), (0, 1), 2), ((1, 2), (1, 0), 1), ((1, 4), (0, 1), 2), ((2, 4), (1, 0), 1)]",
        "29\n(5, 0, 2, 0, 1, 2)\n(13, 1, 2, 1, 0, 1)\n(23, 1, 4, 0, 1, 2)\n(29, 2, 4, 1, 0, 1)",
        "2 4 1 1\n1 4 0 2\n1 2 1 1\n0 2 0 2\n0 0 -1 0",
        "(0, 2) east 2\n(1, 2) south 1\n(1, 4) east 2\n(2, 4) south 1",
        "[(np.int64(0), np.int64(2)), (1, np.int32(2)), (1, 4), (np.uint8(2), np.int64(4))]",
        "[('R', np.int64(2)), ('D', 1), ('R', 2), ('D', np.int64(1))]",
        "1>>45\n67v>>\n2345v\n",
        "Part 1: 29\r\n  \x1b[1mS\x1b[0m>>..\r\n  ..v>>\r\n  ....v",
        "Part 1: 29\nS>>45\n67v>>\n2345v\nMoves: >>v>>v\n",
    ] {
        assert_eq!(read(text).as_deref(), Ok(">>v>>v"), "{text}");
    }
    assert_eq!(read_on(MAP, "(2,0) (2,1) (4,1) (4,2)", true).as_deref(), Ok(">>v>>v"));
    let named = "(row=0, col=2) (row=1, col=2) (row=1, col=4) (row=2, col=4)";
    assert_eq!(read_on(MAP, named, true).as_deref(), Ok(">>v>>v"));
}

#[test]
fn xy_is_advised_only_where_it_would_change_the_reading() {
    let blocks = "0,2\n1,2\n1,4\n2,4";
    assert!(how_blocks_are_read(blocks).contains("pass --xy"));
    let with_header = how_blocks_are_read(&format!("row,col\n{blocks}"));
    assert!(with_header.ends_with("as (row, column), counted from 0"), "{with_header}");
}

#[test]
fn a_route_that_breaks_a_rule_is_still_read() {
    assert_eq!(read("(0,0) (0,2) (0,1)").as_deref(), Ok(">><"));
    assert_eq!(read("(0,0) (0,1) (-1,1) (-1,2) (0,2)").as_deref(), Ok(">^>v"));
    assert_eq!(read("(0,0,0,0) (0,np.int64(-1),2,1) (-1,-1,3,1)").as_deref(), Ok("<^"));
    assert_eq!(read("(x=0, y=1) (x=-2, y=1)").as_deref(), Ok("v<<"));
    assert_eq!(read("R99999999999999999999 D1").as_deref(), Ok(">>>>>v"));
    assert_eq!(read("1>>45\n67v91\n23456").as_deref(), Ok(">>v"));
}

#[test]
fn a_total_is_a_number_beside_the_route_that_is_bare_or_called_the_heat() {
    let total = |text: &str| route_on(MAP, text, false).unwrap().total;
    for text in [
        "path = >>v>>v total 31",
        "31 R2 D1 R2 D1",
        "visited=300 min_heat_loss=31\nMoves: >>v>>v",
        "(31, 'rrdrrd')",
        "the heat loss is 31\n[(0, 2), (1, 2), (1, 4), (2, 4)]",
        "(0,2) -> (1,2) -> (1,4) -> (2,4) 31",
        "(0, 2) east 2\n(1, 2) south 1\n(1, 4) east 2\n(2, 4) south 1\n31",
        r#"{"cost": 31, "path": [{"x": 4, "y": 0, "heat": 14}, {"x": 4, "y": 2, "heat": 21}]}"#,
        "1>>45\n67v>>\n2345v\n31",
        "Part 1: 31\nS>>45\n67v>>\n2345v\nMoves: >>v>>v\n",
    ] {
        assert_eq!(total(text), Some(31), "{text}");
    }
    for text in [
        ">>v>>v",
        "R2 D1 R2 D1",
        ">>v>>v 6",
        "1: >>v>>v",
        ">>v>>v distance 24",
        "states visited in total: 300\nMoves: >>v>>v",
        "total: 300 states\nMoves: >>v>>v",
        "states_total=300\nMoves: >>v>>v",
        "seen 300\nMoves: >>v>>v",
        ">>v>>v total time 31 ms",
        "visited: 31\n>>v>>v",
        "[((0, 2), 2), ((1, 2), 1), ((1, 4), 2), ((2, 4), 1)]",
        "(0, 2) east 2\n(1, 2) south 1\n(1, 4) east 2\n(2, 4) south 1",
        "Node { x: 4, y: 0, heat: 5 }\nNode {\n x: 4,\n y: 2,\n heat: 9\n}",
        "Part 1: 29\nPart 2: 31\n1>>45\n67v>>\n2345v",
    ] {
        assert_eq!(total(text), None, "{text}");
    }
}

#[test]
fn what_could_mean_two_routes_or_none_is_refused() {
    let crossing = indoc! {"
        1v<<5
        6v>^1
        2v>>>
    "};
    for (text, cause) in [
        ("R D X", "`X` at character 5 is no move"),
        ("RRXD RRD", "`RRXD` at character 1 is no move"),
        ("rigth right down", "`rigth` at character 1 is no move"),
        ("R2 D0", "`0` at character 5 is not the length"),
        ("2R D 3", "is not the length"),
        ("(0,1) (1,2)", "no straight run leads from (0, 1) to (1, 2)"),
        ("(0,1,1) (1,2,2)", "does not hold pairs"),
        ("(0,0,0) (4,0,1) (5,0,2)", "does not hold pairs"),
        ("0,1-1,1", "`-1` at character 4 may be negative or follow a dash"),
        ("(0,1) (-99999999999,1)", "far off the map"),
        ("(0,2) (1,2) (1,0)", "either end"),
        ("0,1 0", "pairs"),
        ("R1.5", "`1.5` at character 2"),
        (crossing, "crosses itself"),
        ("1>>45\n6v+>>\n2345v", "crosses itself"),
        ("1>>45\n6vv>>\n2345v", "fork at row 1, column 2"),
        ("1>>99\n67v>>\n2345v", "another map"),
        ("1>>45\n67v>>", "drawing of 5x2"),
        ("Moves: >\nMoves: v", "more than one"),
        ("RR DD: 29", "`DD` at character 4 is no move"),
        ("S>>v>>v", "may mark the start"),
        ("RRD cost: 9\nRRD cost: 20", "is no move"),
        ("error: no route", "`error` at character 1 is no move"),
        ("12345\n67891\n23456", "nothing marks a route"),
        ("1>>45\n67v>>\n2345X", "row 3, column 5 is marked"),
        ("#####\n#####\n#####", "two routes"),
        ("###45\n67891\n2345#", "no route enters each marked block"),
        ("(x=0, y=0) (x=2)", "only their row or their column"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "no {cause:?} in: {message}");
    }
}

#[test]
fn an_error_quotes_only_a_short_piece() {
    let message = read(&format!("{0} oops{0}", ">v".repeat(2000))).unwrap_err();
    assert!(message.contains("`oops` at character 4002") && message.len() < 200, "{message}");
}

#[test]
fn one_route_as_solvers_print_it() {
    let refused = [
        ("enum-short.route", "`D.D` at character 2 is no move"),
        ("marked-colour.route", "colours do not count"),
        ("start-marked.route", "`Sv` at character 1 is no move"),
    ];
    let paths = fs::read_dir("tests/routes").unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|e| e == "route")).collect_vec();
    assert_eq!(paths.len(), 22);
    for path in paths {
        let found =
            read_on(include_str!("routes/map.txt"), &fs::read_to_string(&path).unwrap(), false);
        match refused.iter().find(|(name, _)| path.ends_with(name)) {
            Some((_, cause)) => assert!(found.unwrap_err().contains(cause), "{path:?}"),
            None => assert_eq!(found.as_deref(), Ok("v>>v>>>v>vvv"), "{path:?}"),
        }
    }
}

#[test]
fn five_counting_numbers_are_a_list_and_four_are_runs() {
    assert_eq!(read("1R 2D 3R 4D").as_deref(), Ok(">vv>>>vvvv"));
    assert_eq!(read("1. R\n2. D\n3. R\n4. D\n5. R").as_deref(), Ok(">v>v>"));
}

#[test]
fn a_last_number_is_a_total_if_no_run_on_the_map_is_so_long() {
    assert_eq!(read("R D R 4").as_deref(), Ok(">v>>>>"));
    assert_eq!(read("R D R 5").as_deref(), Ok(">v>"));
    assert_eq!(read("R 1 D 5").as_deref(), Ok(">vvvvv"));
}

#[test]
fn marks_may_touch_but_a_blot_of_them_is_refused() {
    assert_eq!(read("#2###\n###9#\n2345#").as_deref(), Ok("v>>^>>vv"));
    assert_eq!(read("1####\n67###\n2345#").as_deref(), Ok(">>v>^>vv"));
    let blot = ("#".repeat(12) + "\n").repeat(12);
    assert!(
        read_on(&blot.replace('#', "1"), &blot, false).unwrap_err().contains("too many places")
    );
}

const SIDE: usize = 6;

/// A walk from corner to corner that enters no block twice: its moves, and its (row, column)s.
fn walks() -> impl Strategy<Value = Vec<(Direction, (usize, usize))>> {
    let wishes = prop::collection::vec(select(&[Right, Down, Right, Down, Left, Up][..]), 200);
    wishes.prop_filter_map("it got stuck", |wishes| {
        let (mut walk, mut at) = (Vec::new(), (0usize, 0usize));
        for direction in wishes {
            let next = match direction {
                Right => (at.0, at.1 + 1),
                Down => (at.0 + 1, at.1),
                Left => (at.0, at.1.wrapping_sub(1)),
                Up => (at.0.wrapping_sub(1), at.1),
            };
            let is_new = next != (0, 0) && walk.iter().all(|&(_, block)| block != next);
            if next.0 < SIDE && next.1 < SIDE && is_new && at != (SIDE - 1, SIDE - 1) {
                walk.push((direction, next));
                at = next;
            }
        }
        (at == (SIDE - 1, SIDE - 1)).then_some(walk)
    })
}

/// The walk in every form. The flag says whether that form must be read.
fn forms(walk: &[(Direction, (usize, usize))]) -> Vec<(String, bool)> {
    let moves = || walk.iter().map(|&(direction, _)| direction);
    let name = |direction: Direction| format!("{direction:?}");
    let letter = |direction: Direction| name(direction)[..1].to_owned();
    let runs = || moves().dedup_with_count();
    let blocks = || [(0, 0)].into_iter().chain(walk.iter().map(|&(_, block)| block));
    let states = || {
        let run_lengths = runs().flat_map(|(length, _)| 1..=length);
        walk.iter().zip(run_lengths).map(|(&(way, (y, x)), run)| (y, x, way as u8, run))
    };
    let draw = |mark: &dyn Fn(Option<Direction>) -> char, gap: &str| {
        let entered = |at| walk.iter().find(|&&(_, block)| block == at).map(|&(way, _)| way);
        let row = |y| (0..SIDE).map(|x| mark(entered((y, x)))).join(gap) + gap;
        format!("\n{}\n", (0..SIDE).map(row).join("\n"))
    };
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    vec![
        (moves().map(Direction::arrow).collect(), true),
        (moves().map(letter).collect(), true),
        (format!("{:?}", moves().map(letter).collect::<String>().to_lowercase()), true),
        (format!("{:?}", moves().collect_vec()), true),
        (moves().map(letter).join(" → "), true),
        (list(moves().map(|way| format!("<Dir.{}: 1>", name(way).to_uppercase())).collect()), true),
        (list(moves().map(|way| format!("D.{}", letter(way))).collect()), false),
        (moves().zip(1..).map(|(way, n)| format!("\n{n}. {}", letter(way))).collect(), true),
        (runs().map(|(length, way)| format!("{}{length}", letter(way))).join(" "), true),
        (runs().map(|(length, way)| format!("{length} {}", name(way))).join(", "), true),
        (format!("{:?}", blocks().collect_vec()), true),
        (format!("{:#?}", blocks().collect_vec()), true),
        (
            list(states().map(|(y, x, way, run)| format!("({y}, {x}, {way}, {run})")).collect()),
            true,
        ),
        (
            list(states().map(|(y, x, _, run)| format!("(np.int64({y}), {x}, {run})")).collect()),
            true,
        ),
        (blocks().map(|(y, x)| format!("\n{} {}", y + 1, x + 1)).join("") + "\n", true),
        (blocks().map(|(y, x)| format!("{y},{x}")).join(" "), false),
        (
            list(blocks().map(|(y, x)| format!("Node {{ heat: 7, y: {y}, x: {x} }}")).collect()),
            true,
        ),
        (draw(&|way| way.map_or('1', Direction::arrow), ""), true),
        (draw(&|way| way.map_or('.', Direction::arrow), " "), true),
        (draw(&|way| way.map_or(' ', Direction::arrow), ""), true),
        (draw(&|way| way.map_or('1', |_| '#'), ""), false),
    ]
}

const LABELS: [&str; 8] =
    ["", "path = ", "new: ", "seen = ", "d: ", "Part 1:\n", "Best route: ", "path "];

/// What stands before the route and after it, with `N` for the total.
const TOTALS: [(&str, &str); 5] =
    [("", ""), ("N ", ""), ("cost N\n", ""), ("", " N"), ("", "\nheat loss: N")];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_route_in_any_form_is_read_as_itself_or_refused(
        walk in walks(),
        label in select(&LABELS[..]),
        (before, after) in select(&TOTALS[..]),
        total in SIDE..2000,
    ) {
        let map = ("1".repeat(SIDE) + "\n").repeat(SIDE);
        let expected: String = walk.iter().map(|(direction, _)| direction.arrow()).collect();
        let [before, after] = [before, after].map(|text| text.replace('N', &total.to_string()));
        for (form, must_be_read) in forms(&walk) {
            let text = format!("{label}{before}{form}{after}");
            match read_on(&map, &text, false) {
                Ok(moves) => {
                    prop_assert_eq!(&moves, &expected, "{}", text);
                    let stated = route_on(&map, &text, false).unwrap().total;
                    prop_assert!(stated.is_none_or(|it| it == total as u64), "{}", text);
                }
                Err(refusal) => prop_assert!(!must_be_read, "{}\n{}", text, refusal),
            }
        }
    }
}
