use std::collections::HashSet;

use day11::mistakes::model::Rules;
use day11::mistakes::{Day11, catalogue};
use tester::{Part, Puzzle};

use crate::proof;

#[test]
fn the_model_is_right_without_a_switch_and_passes_every_probe() {
    for part in Part::BOTH {
        let findings = Day11.probe(part, None, &mut |grid| {
            let number = Rules::right(part).solve(grid);
            assert_eq!(number, Some(Day11.case(grid).unwrap().answers[part]));
            number.into()
        });
        assert!(findings.is_empty());
    }
}

#[test]
fn each_switch_and_each_pair_gives_its_own_findings_and_no_others() {
    // More of each mistake's variants would only take time.
    let pairs = proof::pairs(&Day11, &catalogue::catalogue(), 3);
    snapbox::assert_data_eq!(pairs, snapbox::file!["pairs11.txt"]);
}

#[test]
fn a_grid_that_is_not_like_the_puzzles_is_no_case() {
    for (width, height) in [(100, 100), (10, 100), (9, 9)] {
        let grid = day11::Grid::new(width, vec![1; width * height]).unwrap();
        assert!(Day11.case(&grid).is_none());
    }
}

#[test]
fn a_right_solver_is_asked_about_at_most_50_grids() {
    let mut grids = HashSet::new();
    for part in Part::BOTH {
        Day11.probe(part, None, &mut |grid| {
            grids.insert(grid.clone());
            Rules::right(part).solve(grid).into()
        });
    }
    assert!(grids.len() <= 50, "it is asked about {}", grids.len());
}

#[test]
fn the_docs_list_every_mistake() {
    let docs = std::fs::read_to_string("../docs/day11.md").unwrap();
    for suspect in Day11.suspects() {
        let name = suspect.mistake.name;
        assert!(docs.contains(&format!("\n| `{name}` |")), "{name} is not listed");
    }
}
