//! `cargo xtask all`: solves, checks and times every input in a folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::app::{self, count, sanitise};
use common::{Grid, Reading};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::answers::{self, Expected};
use crate::days::{Answers, Day, Solver};
use crate::generate::Size;
use crate::{print, table, timing};

const TIME_PER_INPUT: Duration = Duration::from_millis(30);

struct Row {
    day: u8,
    name: String,
    solved: Option<Solved>,
    /// What the answers should be, or why the input or its `.answers` is of no use.
    expected: Result<Expected>,
}

struct Solved {
    size: Size,
    answers: Answers,
    parse: Duration,
    solve: Duration,
}

pub fn run(days: &[&Day], folder: &Path, json: bool) -> Result<ExitCode> {
    let mut rows = Vec::new();
    for day in days {
        rows.extend(inputs(day, folder)?.iter().map(|path| Row::new(day, path)));
    }
    let wanted = days.iter().map(|day| format!("day{}/*.txt", day.number)).join(" or ");
    ensure!(!rows.is_empty(), "there are no inputs: {} holds no {wanted}", shown(folder));

    let printed = print(if json { format!("{}\n", as_json(&rows)) } else { as_table(&rows) });
    for row in &rows {
        if let Err(error) = &row.expected {
            app::error(&format!("day{}/{}: {error:#}", row.day, row.name));
        }
    }
    let passed = rows.iter().all(|row| matches!(row.status(), "right" | "unchecked"));
    if passed { printed.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
}

fn inputs(day: &Day, folder: &Path) -> Result<Vec<PathBuf>> {
    let folder = folder.join(format!("day{}", day.number));
    let paths: Vec<PathBuf> = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries
            .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
            .with_context(|| format!("cannot list {}", shown(&folder)))?,
    };
    let is_input = |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt"));
    Ok(paths.into_iter().filter(is_input).sorted().collect())
}

fn shown(path: &Path) -> String {
    sanitise(&path.to_string_lossy())
}

impl Row {
    fn new(day: &Day, path: &Path) -> Self {
        let name = shown(path.file_name().unwrap_or_default().as_ref());
        let (solved, expected) = match Solved::new(day, path, &name) {
            Ok(solved) => (Some(solved), answers::beside(path)),
            Err(error) => (None, Err(error)),
        };
        Self { day: day.number, name, solved, expected }
    }

    /// Each part that is wrong, with its right answer.
    fn corrections(&self) -> Vec<(usize, Option<u64>)> {
        let (Some(solved), Ok(expected)) = (&self.solved, &self.expected) else {
            return Vec::new();
        };
        let wrong = |part: usize| expected[part].filter(|&right| right != solved.answers[part]);
        (0..2).filter_map(|part| Some((part + 1, wrong(part)?))).collect()
    }

    fn status(&self) -> &'static str {
        match self.expected {
            Err(_) => "failed",
            Ok([None, None]) => "unchecked",
            Ok(_) if self.corrections().is_empty() => "right",
            Ok(_) => "wrong",
        }
    }

    fn verdict(&self) -> String {
        let correction = |(part, right)| format!("part {part} should be {}", in_words(right));
        match (self.status(), &self.expected) {
            ("wrong", _) => {
                format!("WRONG: {}", self.corrections().into_iter().map(correction).join(", "))
            }
            ("failed", _) => "FAILED: see below".to_owned(),
            ("right", Ok([_, None])) => "right (part 2 unchecked)".to_owned(),
            ("right", Ok([None, _])) => "right (part 1 unchecked)".to_owned(),
            (status, _) => status.to_owned(),
        }
    }
}

impl Solved {
    fn new(day: &Day, path: &Path, name: &str) -> Result<Self> {
        let text = app::read_text(path)?;
        let Reading { grid, notes, .. } = Reading::from_text(&text)?;
        for note in notes {
            app::note(&format!("day{}/{name}: {note}", day.number));
        }
        let (mut parses, mut solves, mut answers) = (Vec::new(), Vec::new(), Ok([None; 2]));
        timing::repeat(TIME_PER_INPUT, || {
            parses.push(timing::time(|| text.parse::<Grid>()).1);
            let (solved, time) = timing::time(|| (day.solve)(&grid, Solver::Tuned));
            answers = solved;
            solves.push(time);
        });
        let (parse, solve) = (timing::median(parses), timing::median(solves));
        Ok(Self { size: Size(grid.width(), grid.height()), answers: answers?, parse, solve })
    }
}

fn in_words(answer: Option<u64>) -> String {
    answer.map_or("none".to_owned(), |number| number.to_string())
}

/// The time to parse them all, and to solve them all.
fn totals(rows: &[Row]) -> [Duration; 2] {
    let solved = || rows.iter().filter_map(|row| row.solved.as_ref());
    [solved().map(|solved| solved.parse).sum(), solved().map(|solved| solved.solve).sum()]
}

fn as_table(rows: &[Row]) -> String {
    let head = ["Day", "Input", "Size", "Part 1", "Part 2", "Parse", "Solve", "Check"];
    let mut lines = vec![head.map(String::from)];
    for row in rows {
        let [size, part1, part2, parse, solve] =
            row.solved.as_ref().map_or(Default::default(), |solved| {
                let [part1, part2] = solved.answers.map(in_words);
                [
                    solved.size.to_string(),
                    part1,
                    part2,
                    timing::format(solved.parse),
                    timing::format(solved.solve),
                ]
            });
        lines.push([
            row.day.to_string(),
            row.name.clone(),
            size,
            part1,
            part2,
            parse,
            solve,
            row.verdict(),
        ]);
    }

    let tally = rows.iter().map(Row::status).sorted().dedup_with_count();
    let tally = tally.map(|(number, status)| format!("{number} {status}")).join(", ");
    let [parse, solve] = totals(rows).map(timing::format);
    let inputs = count(rows.len(), "input", "inputs");
    lines.push(["Total", &inputs, "", "", "", &parse, &solve, &tally].map(String::from));

    let (table, level) = (table::format(b"<<>>>>><", &lines), timing::vector_level());
    format!(
        "{table}\nVector level: {level}. Times are medians on one core, without the file read.\n"
    )
}

fn as_json(rows: &[Row]) -> Value {
    let nanoseconds = |time: Duration| time.as_nanos() as u64;
    let inputs = rows.iter().map(|row| {
        let mut input = json!({ "day": row.day, "input": row.name, "status": row.status() });
        if let Some(Solved { size, answers, parse, solve }) = &row.solved {
            (input["width"], input["height"]) = (json!(size.0), json!(size.1));
            (input["part1"], input["part2"]) = (json!(answers[0]), json!(answers[1]));
            (input["parse_ns"], input["solve_ns"]) =
                (json!(nanoseconds(*parse)), json!(nanoseconds(*solve)));
        }
        for (part, right) in row.corrections() {
            input["expected"][format!("part{part}")] = json!(right);
        }
        if let Err(error) = &row.expected {
            input["error"] = json!(format!("{error:#}"));
        }
        input
    });
    let [parse, solve] = totals(rows).map(nanoseconds);
    json!({
        "vector_level": timing::vector_level(),
        "inputs": Value::from_iter(inputs),
        "parse_ns": parse,
        "solve_ns": solve,
    })
}
