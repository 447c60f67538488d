//! One run of a user's command, in bounded time and memory, which ends with its process group.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use app::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::timer::Timer;
use crate::solver::{Ending, MAX_MEGABYTES, Run};

/// A flood repeats itself, so this many bytes of its start tell as much as all of it.
const KEPT_OF_FLOOD: usize = 1_000_000;
/// A quick solver ends within a few milliseconds, and each run may overshoot by this much.
const POLL: Duration = Duration::from_millis(1);
/// How long the last output may take to arrive. Only a child that escaped keeps a pipe open longer.
const WAIT_FOR_OUTPUT: Duration = Duration::from_millis(200);

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

#[derive(Default)]
struct Streams {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Streams {
    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Stdout(bytes) => self.stdout.extend(bytes),
            Piece::Stderr(bytes) => self.stderr.extend(bytes),
        }
    }
}

/// `line` for the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/D /S /C \"{line}\""));
    #[cfg(not(windows))]
    shell.args(["-c", line]);
    shell
}

/// Whether the shell has said that there is no such program. The exit status does not tell: a pipe
/// has its last program's, and `cmd` gives 1.
pub fn lacks_program(run: &Run) -> bool {
    let is_complaint = |line: &str| {
        let is_from_sh = line.contains("sh: ") && line.ends_with("not found");
        is_from_sh || line.contains("is not recognized as an internal or external command")
    };
    run.ending == Ending::Crashed(Some(127)) || run.stderr.lines().any(is_complaint)
}

/// Calls `waiting` many times a second.
pub fn run(command: Command, timer: &mut Timer, waiting: impl Fn()) -> Result<Run> {
    let mut group = ProcessGroup::start(command)?;
    // The channel is short, so that a flood waits in its pipe and not in our memory.
    let (sender, pieces) = mpsc::sync_channel(16);
    forward(group.0.stdout().take(), Piece::Stdout, sender.clone());
    forward(group.0.stderr().take(), Piece::Stderr, sender);

    let started = Instant::now();
    let mut streams = Streams::default();
    let ending = loop {
        match pieces.recv_timeout(POLL) {
            Ok(piece) => streams.add(piece),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        interrupt::check()?;
        waiting();
        // This asks the shell alone. On Windows the wrapper would wait for a build server too.
        if let Some(status) = group.0.inner_mut().try_wait()? {
            break if status.success() { Ending::Clean } else { Ending::Crashed(status.code()) };
        }
        if streams.stdout.len() + streams.stderr.len() > MAX_MEGABYTES * 1_000_000 {
            break Ending::Flooded;
        }
        if let Some(ending) = timer.ending(started.elapsed(), &streams.stdout, &streams.stderr) {
            break ending;
        }
    };
    drop(group);
    let took = started.elapsed();

    let ended = Instant::now();
    while let Some(left) = WAIT_FOR_OUTPUT.checked_sub(ended.elapsed())
        && let Ok(piece) = pieces.recv_timeout(left)
    {
        streams.add(piece);
    }
    if ending == Ending::Flooded {
        streams.stdout.truncate(KEPT_OF_FLOOD);
        streams.stderr.truncate(KEPT_OF_FLOOD);
    }
    let stdout = String::from_utf8_lossy(&streams.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&streams.stderr).into_owned();
    Ok(Run { ending, took, stdout, stderr, has_read_grid: false })
}

/// A process and its children, which end when this is dropped, unless they have left the group.
struct ProcessGroup(Box<dyn ChildWrapper>);

impl ProcessGroup {
    fn start(mut command: Command) -> Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // In a session of its own, it also has no terminal on which to wait for a key.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self(command.spawn().context("cannot start the system's shell")?))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // These fail only if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    piece_of: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) {
    let mut pipe = pipe.expect("both streams are piped");
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(piece_of(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn only_the_start_of_a_flood_is_kept() {
        let mut timer = Timer::of_search(Duration::from_secs(600), Duration::from_secs(600));
        let run = run(shell("yes abcdef"), &mut timer, || {}).unwrap();
        assert_eq!(run.ending, Ending::Flooded);
        assert_eq!(run.stdout.len(), KEPT_OF_FLOOD);
    }

    #[test]
    fn a_missing_program_is_known_by_each_shells_words() {
        for (ending, stderr, is_missing) in [
            (Ending::Clean, "sh: 1: jupyter: not found", true),
            (Ending::Clean, "sh: jupyter: command not found", true),
            (
                Ending::Crashed(Some(1)),
                "'.' is not recognized as an internal or external command,\r\n",
                true,
            ),
            (Ending::Crashed(Some(1)), "Error: Path not found", false),
        ] {
            let (stdout, stderr) = (String::new(), stderr.to_owned());
            let run = Run { ending, took: Duration::ZERO, stdout, stderr, has_read_grid: false };
            assert_eq!(lacks_program(&run), is_missing, "{}", run.stderr);
        }
    }
}
