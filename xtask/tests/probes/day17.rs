use day17::mistakes::model::Rules;
use day17::mistakes::{Day17, catalogue};
use tester::{Part, Puzzle};

use crate::proof;

#[test]
fn the_model_is_right_without_a_switch_and_passes_every_probe() {
    for part in Part::BOTH {
        let findings = Day17.probe(part, None, &mut |grid| {
            let number = Rules::right(part).solve(grid);
            assert_eq!(number, Some(Day17.case(grid).unwrap().answers[part]));
            number.into()
        });
        assert!(findings.is_empty());
    }
}

#[test]
fn each_switch_and_each_pair_gives_its_own_findings_and_no_others() {
    let pairs = proof::pairs(&Day17, &catalogue::catalogue(), usize::MAX);
    snapbox::assert_data_eq!(pairs, snapbox::file!["pairs17.txt"]);
}

#[test]
fn the_docs_table_comes_from_the_probes() {
    let docs = std::fs::read_to_string("../docs/day17.md").unwrap();
    let table = proof::table(&Day17);
    assert!(docs.contains(&format!("\n\n{table}\n")), "the table should be:\n{table}");
}
