//! The results as JSON. Whatever a part has besides its answer is keyed like the answers.

use std::collections::BTreeMap;

use anyhow::Result;
use app::List;
use day17::{Axis, Costs, Fault, Grid, Position, Work};
use serde::Serialize;
use serde_derive::Serialize;
use serde_json::{Value, json};

use crate::loss::Loss;
use crate::options::{DAY, Part};
use crate::solve::{Legal, Question, Solved};
use crate::total::WrongTotal;

type ByPart<T> = BTreeMap<&'static str, T>;

/// What was not asked for is empty, and left out.
#[derive(Serialize)]
struct Report<Tables> {
    day: u8,
    width: usize,
    height: usize,
    #[serde(flatten)]
    answers: ByPart<Option<u64>>,
    #[serde(skip_serializing_if = "ByPart::is_empty")]
    routes: ByPart<Option<String>>,
    #[serde(skip_serializing_if = "ByPart::is_empty")]
    costs: ByPart<Tables>,
    #[serde(skip_serializing_if = "ByPart::is_empty")]
    trace: ByPart<Value>,
    #[serde(skip_serializing_if = "ByPart::is_empty")]
    check: ByPart<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_total: Option<Value>,
}

#[derive(Serialize)]
struct Tables<Table> {
    least: Table,
    horizontal: Table,
    vertical: Table,
}

pub fn print(question: &Question, parts: &[Solved]) -> Result<()> {
    let Question { map, options, .. } = question;
    let is_kept_back = question.keeps_answer_back();
    let moves = |solved: &Solved| solved.route.as_ref().map(|route| route.moves.to_string());
    app::print_json(&Report {
        day: DAY,
        width: map.width(),
        height: map.height(),
        answers: by_part(parts, |solved| (!is_kept_back).then_some(solved.heat_loss)),
        routes: by_part(parts, |solved| question.shows_best_route().then(|| moves(solved))),
        costs: by_part(parts, |solved| {
            Some(tables(map, solved.costs.as_ref().filter(|_| options.costs)?))
        }),
        trace: by_part(parts, |solved| options.trace.then(|| trace(solved))),
        check: by_part(parts, |solved| {
            Some(verdict(solved.verdict?, solved.first_loss, is_kept_back))
        }),
        wrong_total: question.wrong_total.map(|total| wrong_total(total, is_kept_back)),
    })
}

fn by_part<'a, T>(parts: &'a [Solved], value: impl Fn(&'a Solved) -> Option<T>) -> ByPart<T> {
    let key = |part| match part {
        Part::One => "part1",
        Part::Two => "part2",
        Part::Custom(_) => "custom",
    };
    parts.iter().filter_map(|solved| Some((key(solved.part), value(solved)?))).collect()
}

fn tables(map: &Grid, costs: &Costs) -> Tables<impl Serialize> {
    let table = |axis: Option<Axis>| {
        let cost = move |at| axis.map_or_else(|| costs.at(at), |axis| costs.by_axis(at, axis));
        let row = move |y| List(move || (0..map.width()).map(move |x| cost(Position::new(x, y))));
        List(move || (0..map.height()).map(row))
    };
    let [horizontal, vertical] = Axis::ALL.map(|axis| table(Some(axis)));
    Tables { least: table(None), horizontal, vertical }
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
        "work": work.collect::<Value>(),
        "better_routes": routes.collect::<Value>(),
        "hand_over": solved.trace.hand_over,
    })
}

fn wrong_total(WrongTotal { stated, heat_loss, cause }: WrongTotal, is_kept_back: bool) -> Value {
    let cause = cause.map(|cause| cause.name);
    if is_kept_back {
        return json!({ "stated": stated, "cause": cause });
    }
    json!({ "stated": stated, "heat_loss": heat_loss, "cause": cause })
}

fn verdict(verdict: Result<Legal, Fault>, first_loss: Option<Loss>, is_kept_back: bool) -> Value {
    let loss = |Loss { move_number, position, best, .. }| {
        let best = best.map(|direction| direction.arrow());
        let (row, column) = (position.y + 1, position.x + 1);
        json!({ "move": move_number, "row": row, "column": column, "best": best })
    };
    match verdict {
        Ok(_) if is_kept_back => json!({ "legal": true, "first_loss": first_loss.map(loss) }),
        Ok(legal) => json!({
            "legal": true,
            "heat_loss": legal.heat_loss,
            "above_best": legal.above_best,
            "first_loss": first_loss.map(loss),
        }),
        Err(fault) => json!({
            "legal": false,
            "rule": fault.rule.name(),
            "move": fault.move_number,
            "row": fault.position.y + 1,
            "column": fault.position.x + 1,
            "message": fault.to_string(),
            "first_loss": first_loss.map(loss),
        }),
    }
}
