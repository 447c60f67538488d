//! The `day11` program.

mod json;
mod options;
mod page;
mod solve;
mod text;

use std::process::ExitCode;

use anyhow::{Result, bail};
use app::{Input, PageFile};
use day11::{CHECKPOINT, Fate, Grid, Method, Simulation};
use tester::Part;
use tester11::Day11;

use options::{DAY, Options};
use solve::{Solution, Solver};

fn main() -> ExitCode {
    app::main(|mut options: Options| {
        options.args.stdin_is_taken = options.check.as_deref() == Some("-");
        run(&options)
    })
}

fn run(options: &Options) -> Result<ExitCode> {
    if options.trial.is_asked() {
        return tester::run(&Day11 { solve: answer }, &options.args, &options.trial);
    }
    if let Some(argument) = &options.check {
        return tester11::check::run(argument, &options.args);
    }
    let input = Input::load(&options.args, DAY, day11::REAL_SIDE, day11::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, DAY, page::MAX_CELLS)?;

    let mut solver = Solver::new(&input.grid, options);
    let mut solution = Solution::default();
    let printed = solve_and_print(&input.grid, options, &mut solver, &mut solution);
    let status = app::unless_closed(printed.map(|()| conclude(&solution, options)))?;
    if let Some(file) = page_file {
        // A page shows both parts, whatever was printed.
        let part1 = solution.part1.unwrap_or_else(|| solver.part1());
        let part2 = solution.part2.unwrap_or_else(|| solver.part2());
        file.write(&page::new(&input.grid, options.checkpoint(), &part1, part2), &input)?;
    }
    Ok(status)
}

/// What the tester holds a user's solver against.
fn answer(grid: &Grid, part: Part) -> Result<Option<u64>> {
    let mut simulation = Simulation::new(grid, Method::Tuned);
    if part == Part::One {
        simulation.go_to(CHECKPOINT)?;
        return Ok(Some(simulation.total_flashes().try_into()?));
    }
    match simulation.fate() {
        Fate::InStep(step) => Ok(Some(step)),
        Fate::Never(_) => Ok(None),
        undecided @ Fate::Undecided(_) => bail!("part 2 is {undecided}"),
    }
}

/// Text is printed as soon as it is known. If the output closes, `solution` has what was solved.
fn solve_and_print(
    grid: &Grid,
    options: &Options,
    solver: &mut Solver,
    solution: &mut Solution,
) -> Result<()> {
    let is_json = options.args.json;
    if is_json {
        json::print_start(grid, options, || solver.trace())?;
    } else if options.trace {
        text::print_trace(solver.trace())?;
    }
    if options.args.wants(1) || options.show {
        let part1 = solution.part1.insert(solver.part1());
        if !is_json {
            text::print_part1(part1, options)?;
        }
    }
    if options.args.wants(2) {
        let part2 = solution.part2.insert(solver.part2());
        if !is_json {
            text::print_part2(*part2)?;
        }
    }
    if is_json { json::print_answers(solution, options) } else { Ok(()) }
}

/// Adds the notes that follow the results, and gives the exit status.
fn conclude(solution: &Solution, options: &Options) -> ExitCode {
    let last = options.checkpoint();
    if options.args.wants(1) && last != CHECKPOINT && matches!(solution.part1, Some(Ok(_))) {
        app::note(&format!(
            "part 1 counts up to step {last} here, so it is not the puzzle's answer, which counts \
                up to {CHECKPOINT}"
        ));
    }
    if options.trace
        && let Some(fate) = solution.part2
    {
        let stops = format!("the trace stops at step {last}");
        match fate {
            Fate::InStep(step) if step <= last => {}
            Fate::InStep(step) => {
                app::note(&format!("{stops}: to reach part 2, pass --steps {step}"));
            }
            _ => app::note(&format!("{stops}: to go further, pass a larger --steps")),
        }
    }
    let Some(undecided) = solution.undecided(options) else { return ExitCode::SUCCESS };
    let advice = format!("pass --max-steps {}", undecided.steps.saturating_mul(10).max(1000));
    app::note(&format!(
        "the search ran out of steps, which proves nothing: to go further, {advice}"
    ));
    ExitCode::FAILURE
}
