//! A line on a terminal's standard error that shows long work going on.

use std::cell::Cell;
use std::time::{Duration, Instant};

use console::{Term, truncate_str};

/// Work that is shorter than this shows no line.
const QUIET_START: Duration = Duration::from_millis(400);
const BETWEEN_FRAMES: Duration = Duration::from_millis(50);
const SPINNER: [char; 8] = ['⠁', '⠉', '⠙', '⠸', '⢰', '⣠', '⣄', '⠆'];

/// Stays hidden while the work is short, and wherever standard error is no terminal.
pub struct Progress {
    next_frame: Cell<Instant>,
    /// How many have been drawn since the line was last taken away.
    frames: Cell<usize>,
}

impl Progress {
    pub fn start() -> Self {
        Self { next_frame: Cell::new(Instant::now() + QUIET_START), frames: Cell::new(0) }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        let now = Instant::now();
        if now >= self.next_frame.get() {
            self.next_frame.set(now + BETWEEN_FRAMES);
            self.draw(&message());
        }
    }

    /// Takes the line away, to make room for a result. [`show`](Self::show) brings it back.
    pub fn clear(&self) {
        if self.frames.take() > 0 {
            let _ = Term::stderr().clear_line();
        }
    }

    fn draw(&self, message: &str) {
        let terminal = Term::buffered_stderr();
        if !terminal.is_term() || console::is_dumb() {
            return;
        }
        let frame = self.frames.replace(self.frames.get() + 1);
        let line = format!("{} {message}", SPINNER[frame % SPINNER.len()]);
        // A line that wraps could not be taken away again.
        let (_, columns) = terminal.size();
        let line = truncate_str(&line, usize::from(columns).saturating_sub(1), "");
        // The work goes on even if its progress cannot be shown.
        let _ = terminal.clear_line();
        let _ = terminal.write_str(&line);
        let _ = terminal.flush();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
