//! One run of a user's command, in bounded time and memory, which ends with its process group.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use app::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::solver::{Ending, MAX_MEGABYTES, Run, Wait};

/// Of a flood, only so many bytes are worth reading.
const KEPT_OF_FLOOD: usize = 1_000_000;
const POLL: Duration = Duration::from_millis(1);
/// How long the last output may take to arrive. Only a child that escaped keeps a pipe open longer.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// A piece of standard output, at 0, or of standard error, at 1.
type Piece = (usize, Vec<u8>);

/// `line` for the system's shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/D /S /C \"{line}\""));
    #[cfg(not(windows))]
    shell.args(["-c", line]);
    shell
}

/// Calls `waiting` many times a second.
pub fn run(mut command: Command, wait: Wait, waiting: impl Fn()) -> Result<Run> {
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

    let (started, mut streams) = (Instant::now(), [Vec::new(), Vec::new()]);
    let mut next_look = wait.at_least;
    let ending = loop {
        match pieces.recv_timeout(POLL) {
            Ok((stream, piece)) => streams[stream].extend(piece),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        interrupt::check()?;
        waiting();
        // This asks the shell alone. On Windows the wrapper would wait for a build server too.
        if let Some(status) = family.0.inner_mut().try_wait()? {
            break if status.success() { Ending::Clean } else { Ending::Crashed(status.code()) };
        } else if streams[0].len() + streams[1].len() > MAX_MEGABYTES * 1_000_000 {
            streams.iter_mut().for_each(|stream| stream.truncate(KEPT_OF_FLOOD));
            break Ending::Flooded;
        } else if started.elapsed() > wait.at_most {
            break Ending::TimedOut(wait.at_most);
        } else if started.elapsed() > next_look {
            if (wait.is_enough)(&String::from_utf8_lossy(&streams[0])) {
                break Ending::CutShort;
            }
            // Reading the output takes time, so it is done ever more seldom.
            next_look = started.elapsed().mul_f64(1.5);
        }
    };
    drop(family);
    let (took, ended) = (started.elapsed(), Instant::now());
    while let Some(left) = LAST_WORDS.checked_sub(ended.elapsed())
        && let Ok((stream, piece)) = pieces.recv_timeout(left)
    {
        streams[stream].extend(piece);
    }
    let [stdout, stderr] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { ending, took, stdout, stderr, has_read_grid: false })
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
