use std::collections::HashSet;

use crate::puzzle11::DAY_11;
use tester::{Finding, Part, Puzzle};
use tester11::catalogue;
use tester11::model::{Edge, Rules};

use crate::proof;

#[test]
fn the_model_is_right_without_a_switch_and_passes_every_probe() {
    for part in Part::BOTH {
        let findings = DAY_11.probe(part, None, &mut |grid| {
            let number = Rules::right(part).solve(grid);
            assert_eq!(number, Some(DAY_11.case(grid).unwrap().answers[part]));
            number.into()
        });
        assert!(findings.is_empty());
    }
}

#[test]
fn each_switch_and_each_pair_gives_its_own_findings_and_no_others() {
    // More of each mistake's variants would only take time.
    let pairs = proof::pairs(&DAY_11, &catalogue::catalogue(), 2);
    snapbox::assert_data_eq!(pairs, snapbox::file!["pairs11.txt"]);
}

#[test]
fn a_grid_that_is_not_like_the_puzzles_is_no_case() {
    for (width, height) in [(100, 100), (10, 100), (9, 9)] {
        let grid = day11::Grid::new(width, vec![1; width * height]).unwrap();
        assert!(DAY_11.case(&grid).is_none());
    }
}

#[test]
fn a_right_solver_is_asked_about_at_most_50_grids() {
    let mut grids = HashSet::new();
    for part in Part::BOTH {
        DAY_11.probe(part, None, &mut |grid| {
            grids.insert(grid.clone());
            Rules::right(part).solve(grid).into()
        });
    }
    assert!(grids.len() <= 50, "it is asked about {}", grids.len());
}

#[test]
fn the_docs_list_every_mistake() {
    let docs = std::fs::read_to_string("../../docs/day11.md").unwrap();
    for suspect in DAY_11.suspects() {
        let name = suspect.mistake.name;
        assert!(docs.contains(&format!("\n| `{name}` |")), "{name} is not listed");
    }
}

fn only_finding(rules: Rules) -> Finding {
    let mut findings = DAY_11.probe(rules.part, None, &mut |grid| rules.solve(grid).into());
    assert_eq!(findings.len(), 1);
    findings.remove(0)
}

#[test]
fn the_advice_fits_the_edges_that_are_missed() {
    let missing = |unreached| only_finding(Rules { unreached, ..Rules::right(Part::One) });
    let first = missing(&[Edge::Top, Edge::Left]);
    assert!(first.fix().unwrap().contains("from the first row") && first.causes[0].contains("> 0"));
    let last = missing(&[Edge::Bottom]);
    assert!(last.fix().unwrap().contains("up to the last row") && last.causes[0].contains("< 9"));
    let both = missing(&[Edge::Top, Edge::Right]);
    assert!(both.causes != first.causes && both.causes != last.causes);
}

#[test]
fn the_advice_fits_the_part_and_the_way_in_which_the_count_is_off() {
    let off_by = |added_to_step| only_finding(Rules { added_to_step, ..Rules::right(Part::Two) });
    assert!(
        off_by(1).causes[0].contains("before the step")
            && !off_by(1).fix().unwrap().contains("flashes")
    );
    assert!(off_by(-1).causes[0].contains("from 0"));
    assert!(
        only_finding(Rules { steps: 101, ..Rules::right(Part::One) })
            .fix()
            .unwrap()
            .contains("1 to 100")
    );
}
