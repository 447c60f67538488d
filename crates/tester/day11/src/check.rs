//! `--check`: says how many of the steps that a solver printed are right, and shows the first wrong
//! one.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::advice::CHARACTER_CODES_SEEN;
use crate::printed::{self, Check, Origin, Run, Unparsed, Wrong, wrap};
use anyhow::{Context, Result, anyhow};
use app::{Args, Out, SavedInput, WrongUsage, count};
use clap::builder::styling::{AnsiColor, Style};
use common::Grid;
use serde_json::{Value, json};
use tester::Part;

use crate::grids::SIDE;
use crate::model::Rules;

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

const ALL_FLASH_AT_ONCE: &str = "The first grid is all 0s and the next all 1s, as if all had flashed \
    in step 1. That happens if the digits are left as characters or strings. Turn each into a number \
    as you read the input, and print the grid before step 1 to see what was read.";

pub fn run(argument: &str, args: &Args) -> Result<ExitCode> {
    if args.stdin_is_taken && args.input.as_deref() == Some(Path::new("-")) {
        let clash = anyhow!("standard input cannot hold both the input and the printed grids");
        return Err(clash.context(WrongUsage("--check -")));
    }
    // Status 1 means a wrong step, so whatever keeps the steps from being read gives 2.
    let input = users_input(args).context(WrongUsage("--check"))?;
    let text = read(argument).context(WrongUsage("--check"))?;
    let check = printed::check(&text, input.as_slice());
    let Some(run) = check.main_run() else {
        return Err(
            anyhow!(why_no_step(&check, argument, input.is_some())).context(WrongUsage("--check"))
        );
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
    if check.runs.last().is_some_and(|run| run.ends_within_step) {
        app::note(&format!(
            "what follows may be from the middle of a step, so it is not judged. {HOW_TO_PRINT}"
        ));
    } else if check.tables_left > 0 {
        let left = count(check.tables_left, "more table", "more tables");
        app::note(&format!("{left} could not be matched with any step. {HOW_TO_PRINT}"));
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

fn read(argument: &str) -> Result<String> {
    if let Some(path) = argument.strip_prefix('@') {
        let text = app::open(Path::new(path)).and_then(|mut file| read_start(&mut file));
        return text.with_context(|| app::shown(path));
    }
    if argument == "-" {
        return read_start(&mut app::open_stdin("the grids")).context("standard input");
    }
    Ok(argument.to_owned())
}

fn read_start(source: &mut dyn Read) -> Result<String> {
    let limit = MEBIBYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).context("it cannot be read")?;
    if bytes.len() > limit {
        bytes.truncate(limit);
        app::note(&format!("only the first {MEBIBYTES} MiB are checked, which is the limit"));
    }
    Ok(common::decode(&bytes).into_owned())
}

fn why_no_step(check: &Check, argument: &str, has_input: bool) -> String {
    if check.tables == 0 && Path::new(argument).is_file() {
        return format!("to read a file, pass --check=@{}", app::shown(argument));
    }
    if let Some(sign) = check.unparsed {
        let seen = match sign {
            Unparsed::CharacterCodes => format!("As it is printed, {CHARACTER_CODES_SEEN}"),
            Unparsed::AllFlashAtOnce => ALL_FLASH_AT_ONCE.to_owned(),
        };
        return format!("no step can be followed.\n{}", wrap(&seen));
    }
    let found = match check.runs.last() {
        _ if check.tables == 0 => "no grid was found".to_owned(),
        Some(run) if run.ends_within_step => {
            "step 1 is printed only as it may be before it is over".to_owned()
        }
        Some(_) if check.tables_left == 0 => "only the grid before step 1 was found".to_owned(),
        _ => format!(
            "{} found, but no step that can be followed from a known start",
            count(check.tables, "table of numbers was", "tables of numbers were")
        ),
    };
    let mut lines = vec![format!("{found}."), wrap(HOW_TO_PRINT)];
    if !has_input && check.runs.is_empty() && check.tables > 0 {
        lines.push("If the steps start from your input, name it: day11 input.txt --check -".into());
    }
    lines.join("\n")
}

fn write_check(out: &mut Out, check: &Check) -> io::Result<()> {
    for (index, run) in check.runs.iter().enumerate() {
        // Part 2 often takes part 1's steps again, and then only its run is worth a line.
        let is_repeated = check.runs[index + 1..].iter().any(|later| {
            later.start == run.start
                && (later.wrong.is_some() || later.last_right >= run.last_right)
        });
        if !run.has_steps() || is_repeated {
            continue;
        }
        writeln!(out, "{}", wrap(&summary(run)))?;
        let Some(wrong) = &run.wrong else { continue };
        writeln!(out, "\n{}", wrong.explanation(&|energy| app::paint(DIFFERS, energy)))?;
        let mistakes = run.mistakes();
        if mistakes.is_empty() {
            if let Some(hint) = wrong.hint() {
                writeln!(out, "\n{hint}")?;
            }
            writeln!(out, "\nNext: {}, and then check again.", what_to_do(wrong))?;
        }
        for mistake in mistakes {
            writeln!(out, "\nIt {} ({}).", mistake.does, mistake.name)?;
            writeln!(out, "{}", wrap(&format!("To fix it: {}.", mistake.fix)))?;
        }
    }
    Ok(())
}

fn what_to_do(wrong: &Wrong) -> &'static str {
    if wrong.follows_character_codes {
        return "Change how you read the input";
    }
    if wrong.step > wrong.last_right + 1 {
        return "Print every step";
    }
    "Follow that octopus through the step in your code"
}

fn summary(run: &Run) -> String {
    let start = match run.origin {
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
        _ if is_secret => sentences.push("All of them are right.".to_owned()),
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
        sentences.push(format!("{step} is wrong for {octopuses}."));
    }
    sentences.join(" ")
}

/// Whether its last step's number would give away part 2. A solver that stops when all flash may print its
/// last grid a step before or after that.
fn ends_near_answer(run: &Run) -> bool {
    let step = run.wrong.as_ref().map_or(run.last_right, |wrong| wrong.step);
    if step <= FIRST_STEPS {
        return false;
    }
    let rules = Rules { last_look: step as u64 + 1, ..Rules::right(Part::Two) };
    rules.solve(&run.start).is_some_and(|answer| answer.abs_diff(step as u64) <= 1)
}

fn to_json(run: &Run) -> Value {
    let mistakes: Vec<&str> = run.mistakes().iter().map(|mistake| mistake.name).collect();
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
