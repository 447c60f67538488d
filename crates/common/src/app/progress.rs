//! A line on a terminal's standard error that shows long work going on.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

/// Stays hidden while the work is short, and wherever standard error is no terminal.
pub struct Progress {
    started: Instant,
    bar: OnceCell<ProgressBar>,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), bar: OnceCell::new() }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() > Duration::from_millis(400) {
            let bar = self.bar.get_or_init(ProgressBar::new_spinner);
            bar.set_message(message());
            bar.tick();
        }
    }

    /// Runs `print` with the line out of its way.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
