//! The results as JSON. Whatever a part has besides its answer is keyed like the answers.

use std::fmt::Display;

use anyhow::Result;
use common::app::{Output, json_list, json_object};
use day17::{Axis, Costs, Fault, Grid, Position, Work};
use serde_json::{Value, json};

use crate::options::Options;
use crate::part::Solved;

pub fn print(out: &mut Output, map: &Grid, options: &Options, parts: &[Solved]) -> Result<()> {
    for solved in parts {
        out.field(solved.part.key, json!(solved.heat_loss))?;
    }
    if options.args.show {
        let moves =
            |solved: &Solved| Some(json!(solved.route.as_ref().map(|r| r.moves.to_string())));
        out.field("routes", by_part(parts, moves))?;
    }
    if options.costs {
        out.field("costs", by_part(parts, |solved| Some(tables(map, solved.costs.as_ref()?))))?;
    }
    if options.args.trace {
        out.field("trace", by_part(parts, |solved| Some(trace(solved))))?;
    }
    if options.check.is_some() {
        out.field("check", by_part(parts, |solved| Some(verdict(solved, solved.verdict?))))?;
    }
    Ok(())
}

fn by_part<'a, V: Display>(
    parts: &'a [Solved<'a>],
    value: impl Fn(&'a Solved<'a>) -> Option<V> + Copy,
) -> impl Display {
    json_object(move || {
        parts.iter().filter_map(move |solved| Some((solved.part.key, value(solved)?)))
    })
}

fn tables(map: &Grid, costs: &Costs) -> impl Display {
    let table = move |axis: Option<Axis>| {
        let cost =
            move |at| json!(axis.map_or_else(|| costs.at(at), |axis| costs.by_axis(at, axis)));
        let row =
            move |y| json_list(move || (0..map.width()).map(move |x| cost(Position::new(x, y))));
        json_list(move || (0..map.height()).map(row))
    };
    let tables = [
        ("least", None),
        ("horizontal", Some(Axis::Horizontal)),
        ("vertical", Some(Axis::Vertical)),
    ];
    json_object(move || tables.into_iter().map(move |(key, axis)| (key, table(axis))))
}

fn trace(solved: &Solved) -> Value {
    let work = solved.trace.work.iter().map(|&work| match work {
        Work::Sweep { tiles, sweeps, lines, .. } => {
            json!({ "method": "sweep", "tiles": tiles, "sweeps": sweeps, "lines": lines })
        }
        Work::Dijkstra { stops, runs, .. } => {
            json!({ "method": "dijkstra", "stops": stops, "runs": runs })
        }
        Work::Dfs { stops, runs, routes, .. } => {
            json!({ "method": "dfs", "stops": stops, "runs": runs, "routes": routes })
        }
        _ => json!({}),
    });
    let routes = (solved.trace.better_routes.iter())
        .map(|route| json!({ "heat_loss": route.heat_loss, "moves": route.moves.to_string() }));
    json!({
        "work": Value::from_iter(work),
        "better_routes": Value::from_iter(routes),
        "hand_over": solved.trace.hand_over,
    })
}

fn verdict(solved: &Solved, verdict: Result<u64, Fault>) -> Value {
    match verdict {
        Ok(heat_loss) => {
            let above_best = solved.above_best(heat_loss);
            json!({ "legal": true, "heat_loss": heat_loss, "above_best": above_best })
        }
        Err(fault) => json!({
            "legal": false,
            "rule": fault.rule.name(),
            "move": fault.move_number,
            "row": fault.position.y + 1,
            "column": fault.position.x + 1,
            "message": fault.to_string(),
        }),
    }
}
