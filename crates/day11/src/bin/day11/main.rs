//! The `day11` program.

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
    let input = Input::load(&options.args, DAY, day11::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, recording::MAX_CELLS)?;

    let solution = Solution::new(&input.grid, options);
    let printed = if options.args.json { json::print(&solution) } else { text::print(&solution) };
    let status = app::unless_closed(printed.map(|()| conclude(&solution)))?;
    if let Some(file) = page_file {
        file.write(&recording::page(&solution), &input)?;
    }
    Ok(status)
}

/// Adds the notes that follow the results, and gives the exit status.
fn conclude(solution: &Solution) -> ExitCode {
    let Some(undecided) = solution.undecided() else { return ExitCode::SUCCESS };
    let advice = format!("pass --max-steps {}", undecided.steps.saturating_mul(10).max(1000));
    app::note(&format!(
        "the search ran out of steps, which proves nothing: to go further, {advice}"
    ));
    ExitCode::FAILURE
}
