//! What the page plays: for each crucible, the cost of every block and the best routes to them.

use std::hash::{DefaultHasher, Hash, Hasher};

use app::Page;
use day17::{Axis, Direction, Fault, Moves, Route, Rule, Run};
use serde_json::{Value, json};

use crate::options::DAY;
use crate::solve::{Question, Solved};
use crate::text;

pub const MAX_BLOCKS: usize = 500 * 500;
/// For one crucible's better routes.
const MAX_BYTES: usize = 500_000;

const MODULES: &[(&str, &str)] = &[
    ("day17/city.js", include_str!("../../../page/city.js")),
    ("day17/recording.js", include_str!("../../../page/recording.js")),
    ("day17/scene.js", include_str!("../../../page/scene.js")),
    ("day17/stages.js", include_str!("../../../page/stages.js")),
    ("day17/timeline.js", include_str!("../../../page/timeline.js")),
    ("day17/verdict.js", include_str!("../../../page/verdict.js")),
];

/// A page always shows both parts. `recording.js` describes what is recorded.
pub fn page(question: &Question, parts: &[Solved]) -> Page {
    let (mut crucibles, mut is_cut) = (Vec::new(), false);
    for solved in parts {
        let better_routes = better_routes(&solved.trace.better_routes);
        is_cut |= better_routes.len() < solved.trace.better_routes.len();
        crucibles.push(crucible(question, solved, better_routes));
    }
    let heat: String = question.map.to_string().lines().collect();
    // The user's route is cut after the first move that leaves the map.
    let on_map = |moves: &Moves| {
        moves
            .0
            .iter()
            .take(moves.positions(question.map).count())
            .map(|way| way.arrow())
            .collect::<String>()
    };
    let own_moves = question.own_route.as_ref().map(on_map);
    let limit = format!("past {} kB of better routes", MAX_BYTES / 1000);
    let cut = is_cut.then(|| format!("the recording is cut short: {limit}, it skips to the best"));
    Page {
        day: DAY,
        title: "Clumsy Crucible",
        panel: include_str!("../../../page/panel.html"),
        beside_readout: "",
        style: include_str!("../../../page/style.css"),
        modules: MODULES,
        content: json!({
            "heat": heat,
            "ownMoves": own_moves,
            "checkHash": check_hash(question),
            "crucibles": crucibles,
        }),
        cut,
    }
}

/// A hash of what `--check` was asked. When it changes, a page that is reloaded shows the new route
/// and not what was on show before.
fn check_hash(question: &Question) -> Option<String> {
    let moves = question.own_route.as_ref()?;
    let mut hasher = DefaultHasher::new();
    question.map.to_string().hash(&mut hasher);
    moves.to_string().hash(&mut hasher);
    for part in question.options.parts() {
        if question.options.wants(part) {
            part.to_string().hash(&mut hasher);
        }
    }
    Some(hasher.finish().to_string())
}

fn crucible(question: &Question, solved: &Solved, better_routes: Vec<Value>) -> Value {
    let (map, part) = (question.map, solved.part);
    let costs = solved.costs.as_ref().expect("the costs are found for a page");
    let arrival = |at| if costs.by_axis(at, Axis::Horizontal) == costs.at(at) { 'h' } else { 'v' };
    let signed_length = |run: Option<Run>| match run {
        Some(Run { direction: Direction::Right | Direction::Down, length }) => length as i64,
        Some(Run { length, .. }) => -(length as i64),
        None => 0,
    };
    let best_moves =
        solved.nearest_route.as_ref().or(solved.route.as_ref().map(|route| &route.moves));
    json!({
        "label": part.to_string(),
        "verdict": verdict(question, solved),
        "wanted": question.options.wants(part),
        "runs": part.crucible().to_string(),
        "moves": best_moves.map(Moves::to_string),
        "costs": map.positions().map(|at| costs.at(at)).collect::<Value>(),
        "arrivals": map.positions().map(arrival).collect::<String>(),
        "lastRuns": costs.last_runs().into_iter().flatten().map(signed_length).collect::<Value>(),
        "betterRoutes": better_routes,
    })
}

/// The judgement of the user's route, if there is one.
fn verdict(question: &Question, solved: &Solved) -> Option<Value> {
    let (moves, verdict) = (question.own_route.as_ref()?, solved.verdict?);
    let mut words = text::verdict(verdict, solved.first_loss, false, |_, word| word.to_owned());
    let mut legal_moves = moves.0.len();
    let mut earlier_loss = None;
    if let Err(fault) = verdict {
        legal_moves = legal_moves_before(fault);
        if let Some(loss) = solved.first_loss
            && loss.move_number <= legal_moves
        {
            words += &format!("\n{}", text::departure(fault, loss));
            earlier_loss = Some(loss.move_number);
        }
    }
    Some(json!({
        "words": words,
        "isLegal": verdict.is_ok(),
        "legalMoves": legal_moves,
        "moveAtFault": solved.move_at_fault(),
        "earlierLoss": earlier_loss,
    }))
}

fn legal_moves_before(fault: Fault) -> usize {
    match fault.rule {
        // A route that ends wrongly is faulted at its last move, which broke no rule itself.
        Rule::StopTooEarly | Rule::EndsElsewhere => fault.move_number,
        _ => fault.move_number - 1,
    }
}

/// As many as there is room for, and the best. Each is `[heat loss, moves shared with the one
/// before, other moves]`.
fn better_routes(routes: &[Route]) -> Vec<Value> {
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
    recorded
}
