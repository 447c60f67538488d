//! Medians of repeated runs, and how they are written.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use fearless_simd::Level;

/// The median of this many times is not moved by one or two that were disturbed.
const MIN_ROUNDS: usize = 5;
/// Slow work makes do with fewer rounds, so that the user is not kept waiting.
const MAX_WAIT_FOR_ROUNDS: Duration = Duration::from_secs(5);

pub fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// Calls `round` for about `budget`, and at least `MIN_ROUNDS` times unless those take too long.
/// It gives the last round's value, or the first error.
pub fn repeat<T>(budget: Duration, mut round: impl FnMut() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    let mut rounds = 0;
    loop {
        let value = round()?;
        rounds += 1;
        let limit = if rounds < MIN_ROUNDS { MAX_WAIT_FOR_ROUNDS } else { budget };
        if start.elapsed() > limit {
            return Ok(value);
        }
    }
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

pub fn format(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        seconds @ ..1.0 => format!("{:.2} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

/// The instructions that the tuned solvers pick on this machine.
pub fn vector_level() -> String {
    let level = format!("{:?}", Level::new());
    level.split('(').next().unwrap_or_default().replace('_', ".").to_uppercase()
}
