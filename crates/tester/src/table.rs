//! The docs' table of classic mistakes, which each day's tests hold its page to.

use crate::grids::telling;
use crate::puzzle::{Case, Puzzle};

/// A Markdown row for each mistake, with a small grid on which no other gives the same number.
pub fn table(puzzle: &Puzzle) -> String {
    let mut singles = Vec::from_iter(puzzle.suspects.iter().filter(|one| one.mistakes.len() == 1));
    singles.dedup_by_key(|suspect| suspect.name());
    let mut table =
        String::from("| Mistake | For example, the solver… | Part | Grid | Right | Wrong |\n");
    table += "|---|---|---|---|---|---|\n";
    for suspect in singles {
        let Case { grid, answers } = telling(puzzle, suspect, |_| true).expect("a grid shows it");
        let (name, deed, part) = (suspect.name(), &suspect.mistakes[0].1, suspect.part);
        let rows = grid.to_string().trim_end().replace('\n', "<br>");
        let wrong = (suspect.solve)(&grid).map_or("No answer".into(), |wrong| wrong.to_string());
        let (number, right) = (part.number(), answers[part]);
        table += &format!(
            "| `{name}` | {deed} | {number} | <samp>{rows}</samp> | {right} | {wrong} |\n"
        );
    }
    table
}
