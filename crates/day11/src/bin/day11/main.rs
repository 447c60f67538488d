//! The `day11` program.

mod json;
mod mistakes;
mod options;
mod recording;
mod solve;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use app::{Input, PageFile};
use day11::{CHECKPOINT, Fate};

use options::{DAY, Options};
use solve::Solution;

fn main() -> ExitCode {
    app::main(|options| run(&options))
}

fn run(options: &Options) -> Result<ExitCode> {
    if options.trial.is_asked() {
        return tester::run(&mistakes::puzzle(), &options.args, &options.trial);
    }
    let input = Input::load(&options.args, DAY, day11::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, DAY, recording::MAX_CELLS)?;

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
    let (options, last) = (solution.options, solution.options.checkpoint());
    if options.args.wants(1) && last != CHECKPOINT && solution.part1().is_ok() {
        app::note(&format!(
            "part 1 counts up to step {last} here, so it is not the puzzle's answer, which counts \
                up to {CHECKPOINT}"
        ));
    }
    if options.trace && options.args.wants(2) {
        let stops = format!("the trace stops at step {last}");
        match solution.part2() {
            Fate::InStep(step) if step <= last => {}
            Fate::InStep(step) => {
                app::note(&format!("{stops}: to reach part 2, pass --steps {step}"));
            }
            _ => app::note(&format!("{stops}: to go further, pass a larger --steps")),
        }
    }
    let Some(undecided) = solution.undecided() else { return ExitCode::SUCCESS };
    let advice = format!("pass --max-steps {}", undecided.steps.saturating_mul(10).max(1000));
    app::note(&format!(
        "the search ran out of steps, which proves nothing: to go further, {advice}"
    ));
    ExitCode::FAILURE
}
