//! A line on a terminal's standard error that shows long work going on.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

/// Stays hidden while the work is short, and wherever standard error is no terminal.
pub struct Progress {
    started: Instant,
    bar: RefCell<Option<ProgressBar>>,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), bar: RefCell::new(None) }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() > Duration::from_millis(400) {
            let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            let mut bar = self.bar.borrow_mut();
            let bar = bar.get_or_insert_with(spinner);
            bar.set_message(message());
            bar.tick();
        }
    }

    /// Takes the line away, to make room for a result. [`show`](Self::show) brings it back.
    pub fn clear(&self) {
        self.bar.take();
    }
}
