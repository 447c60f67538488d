//! A day that is not compiled into xtask. Its own program solves and times each input, so whatever
//! goes wrong in it stays there.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use app::Timed;
use serde_json::Value;

use super::solved::Solved;
use crate::name::DayName;
use crate::workspace;

/// How long a part may keep the user waiting before a note says which one it is.
const PATIENCE: Duration = Duration::from_secs(10);
/// The exit status of a Rust program that has panicked.
const PANICKED: i32 = 101;

/// Builds the day as `cargo run` would, and gives the path of its program.
pub fn build(day: DayName) -> Result<PathBuf> {
    let name = day.to_string();
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let output = Command::new(cargo)
        .args(["build", "--quiet", "--message-format=json-render-diagnostics", "--package", &name])
        .current_dir(workspace::root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "the day does not compile");

    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    messages
        .map_while(Result::ok)
        .filter(|message| message["target"]["name"] == name)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("the crate has no program called {name}"))
}

/// Adds each answer to `solved` as it comes, so that a later failure does not lose it.
pub fn solve(
    program: &Path,
    input: &Path,
    only_part: Option<usize>,
    label: &str,
    solved: &mut Solved,
) -> Result<()> {
    let mut command = Command::new(program);
    command.arg("--timed").args(only_part.map(|part| format!("--part={part}")));
    command.arg("--").arg(input).stdin(Stdio::null()).stdout(Stdio::piped());
    let mut child = command.spawn().context("cannot start the day's program")?;
    let reports = reports(child.stdout.take().expect("its output is piped"));

    let mut failure = None;
    while let Some(report) = wait(&reports, label, solved) {
        match report {
            Ok((answers, time)) => solved.add(answers, time),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    let status = child.wait()?;
    if let Some(error) = failure {
        bail!(error);
    }
    ensure!(status.code() != Some(PANICKED), "the solver panicked");
    ensure!(status.success(), "the day's program ended with {status}");
    for part in (1..=2).filter(|&part| only_part.is_none_or(|only| only == part)) {
        ensure!(solved.answer(part).is_some(), "the day's program did not answer part {part}");
    }
    Ok(())
}

/// The lines that are reports. Any other line is one that the solver printed.
fn reports(output: ChildStdout) -> Receiver<Timed> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        let mut reports = lines.filter_map(|line| serde_json::from_slice(&line).ok());
        reports.try_for_each(|report| sender.send(report))
    });
    receiver
}

/// The next report, or `None` after the last.
fn wait(reports: &Receiver<Timed>, label: &str, solved: &Solved) -> Option<Timed> {
    match reports.recv_timeout(PATIENCE) {
        Err(RecvTimeoutError::Timeout) => {}
        outcome => return outcome.ok(),
    }
    match solved.answer(1) {
        Some(answer) => app::note(&format!(
            "{label}: part 1 is {answer}, and part 2 is still running; \
             an .answers file that has only part 1 skips it"
        )),
        None => app::note(&format!("{label}: it is still running")),
    }
    reports.recv().ok()
}
