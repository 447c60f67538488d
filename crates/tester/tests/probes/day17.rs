use crate::puzzle17::DAY_17;
use tester::{Part, Puzzle};
use tester17::catalogue;
use tester17::model::Rules;

use crate::proof;

#[test]
fn the_model_is_right_without_a_switch_and_passes_every_probe() {
    for part in Part::BOTH {
        let findings = DAY_17.probe(part, None, &mut |grid| {
            let number = Rules::right(part).solve(grid);
            assert_eq!(number, Some(DAY_17.case(grid).unwrap().answers[part]));
            number.into()
        });
        assert!(findings.is_empty());
    }
}

#[test]
fn each_switch_and_each_pair_gives_its_own_findings_and_no_others() {
    // A solver that keeps out of the top row cannot start rightwards. With a second mistake that
    // hides the edge, it is told so, which is true but would count as a third mistake here.
    let mut all = catalogue::catalogue();
    all.switches.retain(|switch| switch.mistake != catalogue::MISSES_EDGE);
    let pairs = proof::pairs(&DAY_17, &all, usize::MAX);
    snapbox::assert_data_eq!(pairs, snapbox::file!["pairs17.txt"]);
}

#[test]
fn each_suspect_has_a_map_on_which_it_is_wrong() {
    for suspect in DAY_17.suspects() {
        let finding = DAY_17.convict(&suspect).expect(suspect.mistake.name);
        let answer = DAY_17.case(&finding.grid).unwrap().answers[suspect.part];
        assert_ne!((suspect.solve)(&finding.grid), Some(answer), "it {}", finding.does);
    }
}

#[test]
fn the_docs_list_every_mistake() {
    let docs = std::fs::read_to_string("../../docs/day17.md").unwrap();
    for suspect in DAY_17.suspects() {
        let name = suspect.mistake.name;
        assert!(docs.contains(&format!("\n- `{name}`")), "{name} is not listed");
    }
}
