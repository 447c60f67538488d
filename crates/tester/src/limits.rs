//! How long a solver may take. Every time limit of a trial is set here.

use std::time::Duration;

/// A slow language's start and an unoptimised search of a small grid fit in this many times over.
const SMALL_GRID: Duration = Duration::from_secs(10);
/// A first build with many packages takes this long on a small machine.
const BUILD: Duration = Duration::from_secs(180);

#[derive(Clone, Copy)]
pub struct Limits {
    /// The user's `--timeout`.
    timeout: Option<Duration>,
}

impl Limits {
    pub fn new(timeout: Option<Duration>) -> Self {
        Self { timeout }
    }

    /// The time for one run on a small grid.
    pub fn small_grid(self) -> Duration {
        self.timeout.unwrap_or(SMALL_GRID)
    }

    /// The time for a real input of day 17's size, which has over 100 times the example's blocks.
    /// Five minutes is as long as anyone will wait.
    pub fn large_input(self) -> Duration {
        self.small_grid() * 30
    }

    /// The time for a first run that may have to build the solver. `--timeout` allows it none.
    pub fn build(self) -> Option<Duration> {
        self.timeout.is_none().then_some(BUILD)
    }

    /// What each run gets on top, given the quickest run so far. Some commands build every time.
    pub fn for_rebuilding(self, quickest: Duration) -> Duration {
        if self.timeout.is_some() { Duration::ZERO } else { quickest * 2 }
    }

    /// The time for a second try at a grid on which the solver has used up its time. A solver that
    /// never ends is thus reported within a minute.
    pub fn after_a_hang(self) -> Duration {
        self.small_grid() / 5
    }

    /// How long a solver that is known to hang may go on once it has printed the wanted number. It
    /// may be about to print a better one, but 80 such waits must not take minutes.
    pub fn after_answering(self) -> Duration {
        self.small_grid() / 20
    }
}
