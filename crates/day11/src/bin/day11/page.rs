//! What the simulator is given: the grid and its answers. It takes the steps itself.

use app::Page;
use day11::{Cycle, EXAMPLE, Fate, Grid, REAL_SIDE};
use indoc::indoc;
use serde_json::{Value, json};

use crate::options::DAY;
use crate::solve::Part1;

/// The page takes at least a hundred steps without a pause, which must not freeze a phone.
pub const MAX_CELLS: usize = 250 * 250;

/// The puzzle's other worked example.
const SMALL_EXAMPLE: &str = indoc! {"
    11111
    19991
    19191
    19991
    11111
"};

const MODULES: &[(&str, &str)] = &[
    ("day11/answers.js", include_str!("../../../page/answers.js")),
    ("day11/cavern.js", include_str!("../../../page/cavern.js")),
    ("day11/chart.js", include_str!("../../../page/chart.js")),
    ("day11/editor.js", include_str!("../../../page/editor.js")),
    ("day11/given.js", include_str!("../../../page/given.js")),
    ("day11/grid.js", include_str!("../../../page/grid.js")),
    ("day11/jump.js", include_str!("../../../page/jump.js")),
    ("day11/rules.js", include_str!("../../../page/rules.js")),
    ("day11/scene.js", include_str!("../../../page/scene.js")),
    ("day11/simulation.js", include_str!("../../../page/simulation.js")),
    ("day11/task.js", include_str!("../../../page/task.js")),
    ("day11/timeline.js", include_str!("../../../page/timeline.js")),
    ("day11/words.js", include_str!("../../../page/words.js")),
];

/// A page always shows both parts. `given.js` describes its content.
pub fn new(grid: &Grid, checkpoint: u64, part1: &Part1, fate: Fate) -> Page {
    // Steps and totals are text, because they can be too large for a JavaScript number.
    let content = json!({
        "digits": grid.to_string().replace('\n', ""),
        "checkpoint": checkpoint.to_string(),
        "part1": part1.as_ref().ok().map(|count| count.total.to_string()),
        "part2": part2(fate),
        "example": EXAMPLE,
        "smallExample": SMALL_EXAMPLE,
        "realSide": REAL_SIDE,
        "maxCells": MAX_CELLS,
    });
    Page {
        day: DAY,
        title: "Dumbo Octopus",
        panel: include_str!("../../../page/panel.html"),
        beside_readout: include_str!("../../../page/energy.html"),
        style: include_str!("../../../page/style.css"),
        modules: MODULES,
        content,
        cut: None,
    }
}

fn part2(fate: Fate) -> Value {
    match fate {
        Fate::InStep(step) => json!({ "inStep": step.to_string() }),
        Fate::Never(Cycle { start, length }) => {
            json!({ "cycle": { "start": start.to_string(), "length": length.to_string() } })
        }
        Fate::Undecided(spent) => json!({ "searched": spent.steps.to_string() }),
    }
}
