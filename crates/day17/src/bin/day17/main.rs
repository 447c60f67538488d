//! The `day17` program.

mod drawing;
mod json;
mod loss;
mod options;
mod recording;
mod solve;
mod text;
mod total;

use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use app::{Input, PageFile, WrongUsage};
use common::{abridge, bytes_of, decode};
use day17::{Crucible, Grid, Method, Moves, Search};
use tester17::Day17;
use tester17::notation::{self, Form};

use options::{DAY, Options};
use solve::{Question, Solved};
use total::WrongTotal;

/// A route may take this much, and a byte for each block of a drawing. Reading takes far more.
const ROUTE_MEBIBYTES: usize = 16;

fn main() -> ExitCode {
    app::main(|mut options: Options| {
        options.args.stdin_is_taken = options.check.as_deref() == Some("-");
        run(&options)
    })
}

fn run(options: &Options) -> Result<ExitCode> {
    if options.trial.is_asked() {
        return tester::run(
            &Day17 { solve: answer, real_side: day17::REAL_SIDE },
            &options.args,
            &options.trial,
        );
    }
    if options.args.stdin_is_taken && options.args.input.as_deref() == Some(Path::new("-")) {
        let clash = anyhow!("standard input cannot hold both the map and the route");
        return Err(clash.context(WrongUsage("--check -")));
    }
    let input = Input::load(&options.args, DAY, day17::REAL_SIDE, day17::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, DAY, recording::MAX_BLOCKS)?;
    let own_route = options.check.as_ref().map(|route| read_route(route, &input.grid, options.xy));
    let own_route = own_route.transpose()?;
    let wrong_total = own_route.as_ref().and_then(|route| WrongTotal::of(route, &input.grid));
    let (own_route, form) = own_route.map(|route| (Moves(route.moves), route.form)).unzip();

    let question = Question { map: &input.grid, options, own_route, wrong_total };
    let mut solved = Vec::new();
    let printed = solve_and_print(&question, &mut solved);
    let status = app::unless_closed(printed.map(|()| conclude(&question, &solved, form)))?;
    if let Some(file) = page_file {
        // A page shows both parts, whatever was printed.
        for (index, part) in options.parts().into_iter().enumerate() {
            if solved.iter().all(|known| known.part != part) {
                solved.insert(index, question.solve(part, |_| ())?);
            }
        }
        file.write(&recording::page(&question, &solved), &input)?;
    }
    Ok(status)
}

/// What the tester holds a user's solver against.
fn answer(map: &Grid, part: tester::Part) -> Result<Option<u64>> {
    let crucible = [Crucible::ORDINARY, Crucible::ULTRA][part];
    Search::new(map, crucible, Method::Sweep).heat_loss()
}

/// Text is printed as soon as it is known. If the output closes, `solved` has the parts so far.
fn solve_and_print<'a>(question: &Question<'a>, solved: &mut Vec<Solved<'a>>) -> Result<()> {
    let options = question.options;
    let parts = options.parts().into_iter().filter(|&part| options.wants(part));
    if options.args.json {
        *solved = parts.map(|part| question.solve(part, |_| ())).collect::<Result<_>>()?;
        return json::print(question, solved);
    }
    for (index, part) in parts.enumerate() {
        if index > 0 {
            text::print_gap(options)?;
        }
        solved.push(question.solve(part, |event| text::print_event(part, event))?);
        text::print_part(question, &solved[index])?;
    }
    text::print_wrong_total(question)
}

fn read_route(argument: &str, map: &Grid, xy: bool) -> Result<notation::PrintedRoute> {
    let limit = ROUTE_MEBIBYTES + (map.cells().len() >> 20);
    let read = |source: &mut dyn Read| anyhow::Ok(bytes_of(source, limit)?);
    let bytes = match argument.strip_prefix('@') {
        Some(path) => {
            let bytes = app::open(Path::new(path)).and_then(|mut file| read(&mut file));
            bytes.with_context(|| app::shown(path))?
        }
        None if argument == "-" => {
            read(&mut app::open_stdin("the route")).context("standard input")?
        }
        None => argument.into(),
    };
    let text = decode(&bytes);
    let route = notation::read(&text, map, xy).context(WrongUsage("--check"))?;
    if let Form::Blocks { how, .. } = &route.form {
        app::note(how);
    }
    Ok(route)
}

/// Adds the notes that follow the results, and gives the exit status.
fn conclude(question: &Question, parts: &[Solved], form: Option<Form>) -> ExitCode {
    let is_drawn = question.own_route.is_some() || parts.iter().any(|part| part.route.is_some());
    let scale = drawing::scale(question.map);
    if question.options.show && !question.options.args.json && is_drawn && scale > 1 {
        let blocks = format!("{scale}x{}", 2 * scale);
        app::note(&format!(
            "to fit the terminal, a character stands for {blocks} blocks; pipe the output for \
                every block"
        ));
    }
    let illegal = parts.iter().filter(|part| matches!(part.verdict, Some(Err(_)))).count();
    if illegal > 0 && illegal < parts.len() {
        app::note("the route was judged for both crucibles: pass --part to judge it for one");
    }
    if illegal > 0
        && let Some(form) = form
        && let Some(moves) = &question.own_route
    {
        let (count, start) =
            (app::count(moves.0.len(), "move", "moves"), abridge(&moves.to_string()));
        app::note(&format!("read the route as {}, with {count}: {start}", form.name()));
    }
    if illegal > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
