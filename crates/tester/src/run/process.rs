//! One run of a user's command, in bounded time and space, which ends with all that it started.

use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use app::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::NamedTempFile;

use super::timer::Timer;
use crate::solver::{Ending, MAX_MEGABYTES, Run};

const MAX_BYTES: u64 = MAX_MEGABYTES as u64 * 1_000_000;
/// A flood repeats itself, so this many bytes of its start tell as much as all of it.
const KEPT_OF_FLOOD: u64 = 1_000_000;
/// A quick solver ends within a few milliseconds, and each run may overshoot by this much.
const POLL: Duration = Duration::from_millis(1);

/// `line` for the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/D /S /C \"{line}\""));
    #[cfg(not(windows))]
    shell.args(["-c", line]);
    shell
}

/// Keeps the output in the `scratch` folder, and calls `waiting` many times a second.
pub fn run(
    mut command: Command,
    scratch: &Path,
    mut timer: Timer,
    waiting: impl Fn(),
) -> Result<Run> {
    let (stdout, stderr) = (Stream::new(scratch)?, Stream::new(scratch)?);
    command.stdout(stdout.0.as_file().try_clone()?).stderr(stderr.0.as_file().try_clone()?);
    let mut processes = Processes::start(command)?;

    let started = Instant::now();
    let ending = loop {
        thread::sleep(POLL);
        let status = processes.0.inner_mut().try_wait()?;
        interrupt::check()?;
        waiting();
        if stdout.length() + stderr.length() > MAX_BYTES {
            break Ending::Flooded;
        }
        if let Some(status) = status {
            break if status.success() { Ending::Clean } else { Ending::Crashed(status.code()) };
        }
        let printed = || (stdout.text(MAX_BYTES), stderr.text(MAX_BYTES));
        if let Some(ending) = timer.ending(started.elapsed(), printed) {
            break ending;
        }
    };
    let took = started.elapsed();
    drop(processes);

    let kept = if ending == Ending::Flooded { KEPT_OF_FLOOD } else { MAX_BYTES };
    Ok(Run { ending, took, stdout: stdout.text(kept), stderr: stderr.text(kept) })
}

/// Output goes to a file, because Node drops what a pipe has not yet taken when it is told to exit.
struct Stream(NamedTempFile);

impl Stream {
    fn new(folder: &Path) -> Result<Self> {
        let file = tempfile::Builder::new().append(true).tempfile_in(folder);
        Ok(Self(file.context("cannot make a file for the solver's output")?))
    }

    fn length(&self) -> u64 {
        self.0.as_file().metadata().map_or(0, |metadata| metadata.len())
    }

    /// It is empty if the command has removed the file.
    fn text(&self, max_bytes: u64) -> String {
        let mut bytes = Vec::new();
        let _ = self.0.reopen().and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// The shell and all that it starts, which end when this is dropped. Only the shell itself is asked
/// whether it has ended, since on Windows the wrapper would wait for a build server too.
struct Processes(Box<dyn ChildWrapper>);

impl Processes {
    fn start(command: Command) -> Result<Self> {
        let mut command = CommandWrap::from(command);
        // In a session of its own, it also has no terminal on which to wait for a key.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self(command.spawn().context("cannot start the system's shell")?))
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        // These fail only if all have ended already.
        let _ = self.0.start_kill();
        #[cfg(target_os = "linux")]
        end_session(self.0.id());
        let _ = self.0.wait();
    }
}

/// `timeout` makes a process group of its own, but it stays in the session of the `shell`.
#[cfg(target_os = "linux")]
fn end_session(shell: u32) {
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::{Pid, getpgid, getsid};

    let session = Pid::from_raw(shell.cast_signed());
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    for process in ids.map(|id| Some(Pid::from_raw(id))) {
        if getsid(process) == Ok(session) {
            let _ = getpgid(process).and_then(|group| killpg(group, Signal::SIGKILL));
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::solver::Wait;

    #[test]
    fn only_the_start_of_a_flood_is_kept() {
        let long = Duration::from_secs(600);
        let wait = Wait { task: "", at_most: long, at_least: long, is_enough: &|_| false };
        let scratch = tempfile::tempdir().unwrap();
        let run = run(shell("yes abcdef"), scratch.path(), Timer::new(wait, None), || {}).unwrap();
        assert_eq!(run.ending, Ending::Flooded);
        assert_eq!(run.stdout.len() as u64, KEPT_OF_FLOOD);
    }

    #[test]
    fn a_run_is_cut_short_once_it_has_printed_enough() {
        let is_enough = &|stdout: &str| stdout.contains('7');
        let at_most = Duration::from_secs(600);
        let wait = crate::solver::Wait { task: "", at_most, at_least: Duration::ZERO, is_enough };
        let scratch = tempfile::tempdir().unwrap();
        let command = shell("echo 7; sleep 60");
        let run = run(command, scratch.path(), Timer::new(wait, None), || {}).unwrap();
        assert_eq!((run.ending, &*run.stdout), (Ending::CutShort, "7\n"));
    }
}
