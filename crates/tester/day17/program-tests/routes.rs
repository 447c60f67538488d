//! What `--check` says of a route. The tests of the library have the forms in which it is read.

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};

/// A best route of part 1 on the worked example, where it loses 102. The start has a heat of 2, and
/// the last block of 3.
const BEST: &str = ">>v>>>^>>>vv>>vv>vvv>vvv<vv>";

/// A user's own map. Its best route is `>>v>v>`, which loses 22, and its start has a heat of 7.
const MAP: &str = "72399\n99129\n99968";

/// The program, in a folder that has no saved input in it or above it.
fn day17(args: &[&str]) -> Command {
    let root = std::env::temp_dir().ancestors().last().unwrap().to_owned();
    Command::new(cargo_bin!("day17")).args(args).env("NO_COLOR", "1").current_dir(root)
}

fn on_example(route: &str) -> Command {
    day17(&["--example", "--part", "1", "--check", route])
}

fn on_own_map(route: &str) -> Command {
    day17(&["-", "--part", "1", "--check", route]).stdin(MAP)
}

fn stdout_of(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn json_of(command: Command) -> Value {
    serde_json::from_str(&stdout_of(command.arg("--json"))).unwrap()
}

#[test]
fn a_total_that_is_not_the_routes_heat_is_pointed_out_with_its_cause() {
    let with_total = |total: u64| on_example(&format!("path = {BEST} total {total}"));
    assert!(!stdout_of(with_total(102)).contains("total"));
    let said = "...\nThe number 110 was taken for your total, but your route loses 102\n";
    with_total(110).assert().success().stdout_eq(said);
    for (total, cause) in [
        (104, "counts the start block"),
        (99, "leaves out the last block"),
        (101, "counts the blocks it leaves"),
        (105, "counts the last block twice"),
        (100, "takes off the start block's heat"),
    ] {
        assert!(stdout_of(with_total(total)).contains(cause), "{total}");
    }
    let expected = json!({ "stated": 104, "heat_loss": 102, "cause": "counts_start" });
    assert_eq!(json_of(with_total(104))["wrong_total"], expected);
}

#[test]
fn a_wrong_total_on_the_users_own_map_comes_without_the_routes_heat() {
    let route = ">>v>v> total 29";
    let said = "Part 1\nYour route is legal, and a best one\n\n\
                The number 29 was taken for your total, but it is not the heat of your route\n\
                It is as if your solver counts the start block, whose heat is not lost\n";
    on_own_map(route).assert().success().stdout_eq(said).stderr_eq("");
    let expected = json!({ "stated": 29, "cause": "counts_start" });
    assert_eq!(json_of(on_own_map(route))["wrong_total"], expected);
}

#[test]
fn a_total_is_not_blamed_for_blocks_that_have_their_column_first() {
    let ultra = |route| stdout_of(day17(&["--example", "--part", "2", "--check", route]));
    assert!(!ultra("94 [(8, 0), (8, 4), (12, 4), (12, 12)]").contains("total"));
    assert!(ultra("95 [(8, 0), (8, 4), (12, 4), (12, 12)]").contains("total"));
}

#[test]
fn where_the_order_is_known_a_total_of_the_mirrored_route_is_pointed_out() {
    // The route loses 22, and 24 with its rows and columns swapped.
    let cause = |route: &str, flags: &[&str]| {
        let command = day17(&["-", "--part", "1", "--check", route]).args(flags);
        json_of(command.stdin("199\n993\n951"))["wrong_total"]["cause"].clone()
    };
    let swaps = "swaps_rows_and_columns";
    assert_eq!(cause("(row=0, col=0) (row=0, col=2) (row=2, col=2) total 24", &[]), swaps);
    assert_eq!(cause("row,col\n0,0\n0,2\n2,2\n24", &[]), swaps);
    assert_eq!(cause("(0, 0) (2, 0) (2, 2) total 24", &["--xy"]), swaps);
}

#[test]
fn an_illegal_route_is_told_where_a_best_one_goes() {
    let at_fault = "...\nYour route is illegal: move 6, [..]\n\
                    There it goes left, where a best route goes right\n";
    on_example(">>v>><").assert().code(1).stdout_eq(at_fault);
    let earlier = "...\nYour route is illegal: move 4, [..]\nBefore that, it leaves every best \
                   route at move 2, from row 2, column 1: it goes down, where a best route \
                   goes right\n";
    on_example("vvvv").assert().code(1).stdout_eq(earlier);
    let expected = json!({ "move": 6, "row": 2, "column": 5, "best": ">" });
    assert_eq!(json_of(on_example(">>v>><"))["check"]["part1"]["first_loss"], expected);
}

#[test]
fn a_route_through_row_minus_1_is_illegal_where_it_leaves_the_map() {
    let said = "...\n[..]move 2, from row 1, column 2, leaves the map\n...\n";
    let notes = "note: read the blocks as (row, column), [..]\n\
                 note: read the route as a list of blocks, with 3 moves: >^>\n";
    let command = on_own_map("[(0, 0), (0, 1), (-1, 1), (-1, 2)]");
    command.assert().code(1).stdout_eq(said).stderr_eq(notes);
}

#[test]
fn a_text_of_over_16_mebibytes_is_refused() {
    let command = on_example("-").stdin(BEST.to_owned() + &" ".repeat(16 << 20));
    command.assert().failure().stderr_eq("[..]over the limit of 16 MiB[..]\n");
}
