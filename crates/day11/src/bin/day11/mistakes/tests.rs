use tester::proof;

use super::model::Rules;
use super::*;

#[test]
fn the_model_is_right_without_a_switch_and_passes_every_probe() {
    let puzzle = puzzle();
    for part in Part::BOTH {
        let findings = probes::probes(part, None, &mut |grid| {
            let number = Rules::right(part).solve(grid);
            assert_eq!(number, Some(puzzle.case(grid).unwrap().answers[part]));
            number.into()
        });
        assert!(findings.is_empty());
    }
}

#[test]
fn each_switch_and_each_pair_gives_its_own_findings_and_no_others() {
    // Of the 24 short cascades, more would only take time.
    let pairs = proof::pairs(&puzzle(), &catalogue::catalogue(), 7);
    snapbox::assert_data_eq!(pairs, snapbox::file!["../../../../tests/snapshots/pairs.txt"]);
}

#[test]
fn a_grid_that_is_not_like_the_puzzles_is_never_solved() {
    let puzzle = Puzzle { solve: |_, _| panic!("this could take a minute"), ..puzzle() };
    for (width, height) in [(100, 100), (10, 100), (9, 9)] {
        let grid = Grid::new(width, vec![1; width * height]).unwrap();
        assert!(puzzle.case(&grid).is_none());
    }
}

#[test]
fn the_docs_table_comes_from_the_probes() {
    let docs = std::fs::read_to_string("../../docs/day11.md").unwrap();
    let table = proof::table(&puzzle());
    assert!(docs.contains(&format!("\n\n{table}\n")), "the table should be:\n{table}");
}
