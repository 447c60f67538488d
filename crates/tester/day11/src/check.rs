//! `--check`: says how many of the steps that a solver printed are right, and shows the first wrong
//! one.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use app::{Args, Out, SavedInput, WrongUsage, count};
use clap::builder::styling::{AnsiColor, Style};
use common::Grid;
use serde_json::{Value, json};
use tester::Part;

use crate::grids::{SIDE, small_example};
use crate::model::Rules;
use crate::printed::{self, Cause, Check, Origin, Run, Unread, Wrong, wrap};

const DAY: u8 = 11;

/// No more is read, so that a solver that prints for ever is judged too. It is enough for over
/// 50,000 grids of a real input's size.
const MEBIBYTES: usize = 16;

/// No real input's part 2 is this low, and a learner needs the numbers of the first steps.
const FIRST_STEPS: usize = 20;

const PART_1_STEPS: usize = 100;

const DIFFERS: Style = AnsiColor::BrightRed.on_default().bold();

const HOW_TO_PRINT: &str = "Print the grid before the first step and at the end of every step, one \
    row on each line, with a space between the energies.";

const FOLLOW_OCTOPUS: &str = "Follow that octopus through the step in your code";

const TRY_SMALL_EXAMPLE: &str =
    "Or check your steps from the puzzle's 5x5 example, where a fault is easier to see:";

pub fn run(argument: &str, args: &Args) -> Result<ExitCode> {
    if args.stdin_is_taken && args.input.as_deref() == Some(Path::new("-")) {
        let clash = anyhow!("standard input cannot hold both the input and the printed grids");
        return Err(clash.context(WrongUsage("--check -")));
    }
    // Status 1 means a wrong step, so whatever keeps the steps from being read gives 2.
    check_and_print(argument, args).context(WrongUsage("--check"))
}

fn check_and_print(argument: &str, args: &Args) -> Result<ExitCode> {
    let input = users_input(args)?;
    let (text, is_cut) = read(argument)?;
    let check = printed::check(&text, input.as_slice());
    let Some(run) = check.main_run() else {
        bail!(why_no_step(&check, argument, input.is_some()));
    };

    let written = if args.json {
        app::print_json(&to_json(run))
    } else {
        app::print(|out| write_check(out, &check))
    };
    app::unless_closed(written.map(|()| ExitCode::SUCCESS))?;
    if run.wrong.is_some() {
        return Ok(ExitCode::FAILURE);
    }
    ensure!(!is_cut, "the rest of the text is not read, so this is no pass. Print fewer steps.");
    if let Some(unread) = check.unread {
        bail!("not everything can be read, so this is no pass.\n{}", why_unread(unread));
    }
    Ok(ExitCode::SUCCESS)
}

fn users_input(args: &Args) -> Result<Option<Grid>> {
    if args.example {
        return Ok(None);
    }
    if let Some(named) = SavedInput::named(args, SIDE)? {
        return Ok(Some(named.grid));
    }
    // Nobody asked for the saved input, so it is no error if that cannot be read.
    let saved = SavedInput::at_hand(args, DAY, SIDE).unwrap_or_default();
    Ok(saved.map(|saved| saved.grid))
}

/// The text, and whether it is cut at the limit.
fn read(argument: &str) -> Result<(String, bool)> {
    if let Some(path) = argument.strip_prefix('@') {
        let text = app::open(Path::new(path)).and_then(|mut file| read_start(&mut file));
        return text.with_context(|| app::shown(path));
    }
    if argument == "-" {
        return read_start(&mut app::open_stdin("the grids")).context("standard input");
    }
    Ok((argument.to_owned(), false))
}

fn read_start(source: &mut dyn Read) -> Result<(String, bool)> {
    let limit = MEBIBYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).context("it cannot be read")?;
    let is_cut = bytes.len() > limit;
    if is_cut {
        bytes.truncate(limit);
        app::note(&format!("only the first {MEBIBYTES} MiB are checked, which is the limit"));
    }
    Ok((common::decode(&bytes).into_owned(), is_cut))
}

fn why_no_step(check: &Check, argument: &str, has_input: bool) -> String {
    if check.unread.is_none() && Path::new(argument).is_file() {
        return format!("to read a file, pass --check=@{}", app::shown(argument));
    }
    if let Some(hint) = &check.hint {
        return format!("no step can be followed.\n{hint}");
    }
    let Some(unread) = check.unread else {
        return format!("no grid after a step was found.\n{}", wrap(HOW_TO_PRINT));
    };
    let mut text = format!("no step can be followed.\n{}", why_unread(unread));
    if !has_input && unread.cause == Cause::Unmatched {
        text += "\nIf the steps start from your input, name it: day11 input.txt --check -";
    }
    text
}

fn why_unread(Unread { line, cause }: Unread) -> String {
    let seen = match cause {
        Cause::Ragged => format!(
            "The rows from about line {line} on make no grid. They differ in length, or some are \
             missing, or they hold something that is no energy."
        ),
        Cause::Quoted => format!(
            "The grid on line {line} may be one that a test expects, so it is not taken for yours."
        ),
        Cause::Unmatched => format!(
            "The grid on line {line} cannot be matched with a step. It may be from the middle of \
             one, hold something else than the energies, or follow a wrong step. A grid of one \
             energy proves nothing without the steps before it."
        ),
    };
    wrap(&format!("{seen} {HOW_TO_PRINT}"))
}

fn write_check(out: &mut Out, check: &Check) -> io::Result<()> {
    for (index, run) in check.runs.iter().enumerate() {
        // Part 2 often takes part 1's steps again, and then only its run is worth a line.
        let is_repeated = check.runs[index + 1..].iter().any(|later| {
            later.start.grid == run.start.grid
                && (later.wrong.is_some() || later.last_right >= run.last_right)
        });
        if !is_repeated {
            writeln!(out, "{}", wrap(&summary(run)))?;
        }
    }
    let Some(run) = check.main_run() else { return Ok(()) };
    let Some(wrong) = &run.wrong else { return Ok(()) };
    writeln!(out, "\n{}", wrong.explanation(&|energy| app::paint(DIFFERS, energy)))?;
    let mistakes = printed::mistakes(run);
    for mistake in &mistakes {
        writeln!(out, "\nIt {} ({}).", mistake.does, mistake.name)?;
        writeln!(out, "{}", wrap(&format!("To fix it: {}.", mistake.fix)))?;
    }
    if mistakes.is_empty() {
        writeln!(out, "\n{}", advice(check, run, wrong))?;
    }
    Ok(())
}

/// What to do about a step that has no name.
fn advice(check: &Check, run: &Run, wrong: &Wrong) -> String {
    let mut lines = Vec::from_iter(check.hint.clone());
    let is_one_step = wrong.step == wrong.last_right + 1;
    let deed = if is_one_step { FOLLOW_OCTOPUS } else { "Print every step" };
    lines.push(format!("Next: {deed}, and then check again."));
    if run.start.origin != Origin::SmallExample {
        lines.push(format!("{TRY_SMALL_EXAMPLE}\n{}", small_example().to_string().trim_end()));
    }
    lines.join("\n")
}

fn summary(run: &Run) -> String {
    let start = match run.start.origin {
        Origin::Given(_) => "your input",
        Origin::Example => "the worked example",
        Origin::SmallExample => "the 5x5 example",
        Origin::Printed => "a printed grid, taken as step 0",
    };
    let mut sentences = vec![format!("The steps start from {start}.")];
    let is_secret = ends_near_answer(run);
    match run.last_right {
        0 => {}
        _ if is_secret && run.wrong.is_some() => {}
        _ if is_secret => sentences.push("All that could be followed are right.".to_owned()),
        1 => sentences.push("Step 1 is right.".to_owned()),
        2 => sentences.push("Steps 1 and 2 are right.".to_owned()),
        last => sentences.push(format!("Steps 1 to {last} are right.")),
    }
    if let Some(wrong) = &run.wrong {
        let step = if is_secret {
            "The first wrong one".to_owned()
        } else {
            format!("Step {}", wrong.step)
        };
        let octopuses = count(wrong.differences().len(), "octopus", "octopuses");
        let is = if wrong.is_doubtful { "looks" } else { "is" };
        sentences.push(format!("{step} {is} wrong for {octopuses}."));
    }
    sentences.join(" ")
}

/// Whether its last step's number would give away part 2. A solver that stops when all flash may
/// print its last grid a step before or after that.
fn ends_near_answer(run: &Run) -> bool {
    let step = run.wrong.as_ref().map_or(run.last_right, |wrong| wrong.step);
    if step <= FIRST_STEPS {
        return false;
    }
    let rules = Rules { last_look: step as u64 + 1, ..Rules::right(Part::Two) };
    rules.solve(&run.start.grid).is_some_and(|answer| answer.abs_diff(step as u64) <= 1)
}

fn to_json(run: &Run) -> Value {
    let mistakes: Vec<&str> = printed::mistakes(run).iter().map(|mistake| mistake.name).collect();
    let mut right_steps = run.last_right;
    let mut step = run.wrong.as_ref().map(|wrong| wrong.step);
    if ends_near_answer(run) {
        // An earlier step is right too, and its number gives nothing away.
        let most = if right_steps >= PART_1_STEPS { PART_1_STEPS } else { FIRST_STEPS };
        right_steps = right_steps.min(most);
        step = None;
    }
    let check = json!({
        "right_steps": right_steps,
        "step": step,
        "differences": run.wrong.as_ref().map_or(Vec::new(), differences),
        "mistakes": mistakes,
    });
    json!({ "day": DAY, "check": check })
}

fn differences(wrong: &Wrong) -> Vec<Value> {
    let mut differences = Vec::new();
    for at in wrong.differences() {
        let (expected, got) = (wrong.right[at], wrong.printed[at]);
        differences
            .push(json!({ "row": at.y + 1, "column": at.x + 1, "expected": expected, "got": got }));
    }
    differences
}
