//! The `day17` program.

mod json;
mod options;
mod part;
mod recording;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use common::app::{self, Input, Output, PageFile};
use day17::Grid;

use options::Options;
use part::Solved;

const DAY: u8 = 17;

fn main() -> ExitCode {
    app::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode> {
    let input = Input::load(&options.args, DAY, day17::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, recording::MAX_BLOCKS)?;

    let mut solved = Vec::new();
    let status = app::unless_closed(report(&input.grid, options, &mut solved))?;
    if let Some(file) = page_file {
        file.write(&recording::page(&input.grid, options, solved)?, &input)?;
    }
    Ok(status)
}

/// Solves and prints the parts that were asked for, and leaves them in `solved`.
fn report<'a>(map: &'a Grid, options: &Options, solved: &mut Vec<Solved<'a>>) -> Result<ExitCode> {
    let mut out = Output::new(options.args.json, DAY, map);
    for part in options.parts().into_iter().filter(|part| part.wanted) {
        if options.shows_work() && !solved.is_empty() {
            out.line("")?;
        }
        let result = Solved::new(map, part, options, |event| text::trace(&mut out, part, event))?;
        text::print(&mut out, map, options, &result)?;
        solved.push(result);
    }
    json::print(&mut out, map, options, solved)?;
    out.finish()?;

    let illegal = solved.iter().filter(|part| matches!(part.verdict, Some(Err(_)))).count();
    if illegal > 0 && illegal < solved.len() {
        app::note("the route was judged for both crucibles: pass --part to judge it for one");
    }
    Ok(if illegal > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
