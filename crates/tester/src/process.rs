//! One run of a user's command, in bounded time and memory, with nothing left running after it.

use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use app::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// A command that prints more is stopped.
pub const MAX_MEGABYTES: usize = 200;
/// So many bytes are kept of a stream's start, and as many of its end.
const KEPT: usize = 500_000;
const POLL: Duration = Duration::from_millis(1);
/// How long the last output may take to arrive. Only a child that escaped keeps a pipe open longer.
const LAST_WORDS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Clean,
    Crashed(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

impl Ending {
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::Flooded)
    }
}

pub struct Output {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

/// A piece of standard output, at 0, or of standard error, at 1.
type Piece = (usize, Vec<u8>);

/// `line` for the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/S /C \"{line}\""));
    #[cfg(not(windows))]
    shell.args(["-c", line]);
    shell
}

/// Calls `waiting` many times a second.
pub fn run(mut command: Command, timeout: Duration, waiting: impl Fn()) -> Result<Output> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    // Its children end with it. In a session of its own it has no terminal to wait on for a key.
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut family = Family(command.spawn().context("cannot start the system's shell")?);

    let (sender, pieces) = mpsc::sync_channel(16);
    forward(family.0.stdout().take(), 0, sender.clone());
    forward(family.0.stderr().take(), 1, sender);

    let (started, mut streams, mut printed) = (Instant::now(), [Vec::new(), Vec::new()], 0);
    let ending = loop {
        match pieces.recv_timeout(POLL) {
            Ok((stream, piece)) => printed += keep(&mut streams[stream], piece),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        interrupt::check()?;
        waiting();
        match family.0.try_wait()? {
            Some(status) if status.success() => break Ending::Clean,
            Some(status) => break Ending::Crashed(status),
            None if printed > MAX_MEGABYTES * 1_000_000 => break Ending::Flooded,
            None if started.elapsed() > timeout => break Ending::TimedOut(timeout),
            None => {}
        }
    };
    drop(family);
    let ended = Instant::now();
    while let Some(left) = LAST_WORDS.checked_sub(ended.elapsed())
        && let Ok((stream, piece)) = pieces.recv_timeout(left)
    {
        keep(&mut streams[stream], piece);
    }
    let [stdout, stderr] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Output { ending, stdout, stderr })
}

/// A process and all its children, which end when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, stream: usize, sender: SyncSender<Piece>) {
    let mut pipe = pipe.expect("both streams are piped");
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

/// Adds a piece to a stream, of which the middle is dropped. Returns the piece's length.
fn keep(stream: &mut Vec<u8>, piece: Vec<u8>) -> usize {
    stream.extend(&piece);
    if stream.len() > 2 * KEPT {
        stream.drain(KEPT..stream.len() - KEPT);
    }
    piece.len()
}
