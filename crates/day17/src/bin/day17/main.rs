//! The `day17` program.

mod drawing;
mod json;
mod loss;
mod mistakes;
mod notation;
mod options;
mod recording;
mod solve;
mod text;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use app::{Input, PageFile, WrongUsage};
use day17::{Grid, Moves};

use options::{DAY, Options};
use solve::Solution;

fn main() -> ExitCode {
    app::main(|mut options: Options| {
        options.args.stdin_is_taken = options.check.as_deref() == Some("-");
        run(&options)
    })
}

fn run(options: &Options) -> Result<ExitCode> {
    if options.trial.is_asked() {
        return tester::run(&mistakes::puzzle(), &options.args, &options.trial);
    }
    if options.args.stdin_is_taken && options.args.input.as_deref() == Some(Path::new("-")) {
        let clash = anyhow!("standard input cannot hold both the map and the route");
        return Err(clash.context(WrongUsage("--check -")));
    }
    let input = Input::load(&options.args, DAY, day17::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, DAY, recording::MAX_BLOCKS)?;
    let own_route = options.check.as_ref().map(|route| read_route(route, &input.grid, options.xy));

    let solution = Solution::new(&input.grid, options, own_route.transpose()?);
    let printed = if options.args.json { json::print(&solution) } else { text::print(&solution) };
    let status = app::unless_closed(printed.and_then(|()| conclude(&solution)))?;
    if let Some(file) = page_file {
        file.write(&recording::page(&solution)?, &input)?;
    }
    Ok(status)
}

fn read_route(argument: &str, map: &Grid, xy: bool) -> Result<Moves> {
    let text = match argument.strip_prefix('@') {
        Some(path) => app::read_text(Path::new(path)).with_context(|| app::shown(path))?,
        None if argument == "-" => app::read_stdin("the route").context("standard input")?,
        None => argument.to_owned(),
    };
    let (moves, how) = notation::read(&text, map, xy).context(WrongUsage("--check"))?;
    how.iter().for_each(|how| app::note(how));
    Ok(moves)
}

/// Adds the notes that follow the results, and gives the exit status.
fn conclude(solution: &Solution) -> Result<ExitCode> {
    let parts = solution.wanted()?;
    let is_drawn = solution.own_route.is_some() || parts.iter().any(|part| part.route.is_some());
    if solution.options.show
        && !solution.options.args.json
        && is_drawn
        && let scale @ 2.. = drawing::scale(solution.map)
    {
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
    Ok(if illegal > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
