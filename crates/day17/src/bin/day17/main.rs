//! The `day17` program.

mod json;
mod mistakes;
mod options;
mod recording;
mod solve;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use common::app::{self, Input, PageFile, trial};

use options::{DAY, Options};
use solve::Solution;

fn main() -> ExitCode {
    app::exit(run(&app::parse()))
}

fn run(options: &Options) -> Result<ExitCode> {
    if options.trial.is_asked() {
        return trial::run(&mistakes::puzzle(), &options.args, &options.trial);
    }
    let input = Input::load(&options.args, DAY, day17::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, recording::MAX_BLOCKS)?;

    let solution = Solution::new(&input.grid, options);
    let printed = if options.args.json { json::print(&solution) } else { text::print(&solution) };
    let status = app::unless_closed(printed.and_then(|()| conclude(&solution)))?;
    if let Some(file) = page_file {
        file.write(&recording::page(&solution)?, &input)?;
    }
    Ok(status)
}

/// Adds the notes that follow the results, and gives the exit status.
fn conclude(solution: &Solution) -> Result<ExitCode> {
    let parts = solution.wanted()?;
    let illegal = parts.iter().filter(|part| matches!(part.verdict, Some(Err(_)))).count();
    if illegal > 0 && illegal < parts.len() {
        app::note("the route was judged for both crucibles: pass --part to judge it for one");
    }
    Ok(if illegal > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
