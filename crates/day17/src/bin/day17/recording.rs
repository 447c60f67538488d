//! What the page plays: for each crucible, the cost of every block and the best routes to them.

use anyhow::Result;
use common::app::Page;
use day17::{Axis, Direction, Grid, Method, Route, Run, Search};
use serde_json::{Value, json};

use crate::DAY;
use crate::options::Options;
use crate::part::Solved;

pub const MAX_BLOCKS: usize = 500 * 500;
/// For one crucible's better routes.
const MAX_BYTES: usize = 500_000;

const PANEL: &str = include_str!("../../../page/panel.html");
const SCRIPTS: &[&str] = &[
    include_str!("../../../page/recording.js"),
    include_str!("../../../page/city.js"),
    include_str!("../../../page/scene.js"),
];

/// A page always shows both parts, so it solves whichever is not yet `solved`.
pub fn page<'a>(map: &'a Grid, options: &Options, mut solved: Vec<Solved<'a>>) -> Result<Page> {
    let (mut crucibles, mut cut) = (Vec::new(), None);
    for part in options.parts() {
        let solved = match solved.iter().position(|solved| solved.part == part) {
            Some(index) => solved.swap_remove(index),
            None => Solved::new(map, part, options, |_| Ok(()))?,
        };
        let (better_routes, is_whole) = better_routes(&solved.trace.better_routes);
        if !is_whole {
            let limit = MAX_BYTES / 1000;
            cut = Some(format!(
                "the recording is cut short: past {limit} kB of better routes, it skips to the best"
            ));
        }
        crucibles.push(crucible(map, solved, better_routes)?);
    }
    let heat: String = map.to_string().lines().collect();
    let recording = json!({ "heat": heat, "crucibles": crucibles });
    Ok(Page { day: DAY, title: "Clumsy Crucible", panel: PANEL, scripts: SCRIPTS, recording, cut })
}

fn crucible(map: &Grid, solved: Solved, better_routes: Vec<Value>) -> Result<Value> {
    let (answer, part) = (solved.answer(), solved.part);
    let costs = match solved.costs {
        Some(costs) => costs,
        None => Search::new(map, part.crucible, Method::Sweep).costs()?,
    };
    let arrival = |at| match costs.by_axis(at, Axis::Horizontal) == costs.at(at) {
        true => 'h',
        false => 'v',
    };
    let signed_length = |run: Option<Run>| match run {
        Some(Run { direction: Direction::Right | Direction::Down, length }) => length as i64,
        Some(Run { length, .. }) => -(length as i64),
        None => 0,
    };
    Ok(json!({
        "label": part.label(),
        "answer": answer,
        "wanted": part.wanted,
        "runs": part.crucible.to_string(),
        "moves": solved.route.map(|route| route.moves.to_string()),
        "costs": Value::from_iter(map.positions().map(|at| costs.at(at))),
        "arrivals": String::from_iter(map.positions().map(arrival)),
        "lastRuns": Value::from_iter(costs.last_runs().into_iter().flatten().map(signed_length)),
        "betterRoutes": better_routes,
    }))
}

/// Each as `[heat loss, moves shared with the one before, other moves]`, and whether that is all.
fn better_routes(routes: &[Route]) -> (Vec<Value>, bool) {
    let (mut recorded, mut bytes, mut previous) = (Vec::new(), 0, String::new());
    for (index, route) in routes.iter().enumerate() {
        if bytes < MAX_BYTES || index + 1 == routes.len() {
            let moves = route.moves.to_string();
            let shared = moves.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
            let entry = json!([route.heat_loss, shared, moves[shared..]]);
            bytes += entry.to_string().len();
            recorded.push(entry);
            previous = moves;
        }
    }
    let is_whole = recorded.len() == routes.len();
    (recorded, is_whole)
}
