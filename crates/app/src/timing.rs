//! Medians of repeated runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;

/// Long enough for a steady median, and short enough for a folder of many inputs.
pub const TIME_PER_INPUT: Duration = Duration::from_millis(30);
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
    let middle = times.len() / 2;
    *times.select_nth_unstable(middle).1
}

/// What `solve` gives when it is first called, and the median time of that call and some more.
pub fn measure<T>(solve: impl Fn() -> Result<T>) -> Result<(T, Duration)> {
    let mut first = None;
    let mut times = Vec::new();
    repeat(TIME_PER_INPUT, || {
        let (value, time) = time(&solve);
        // A solver that keeps something between calls may answer differently later.
        first.get_or_insert(value?);
        times.push(time);
        Ok(())
    })?;
    Ok((first.expect("there is at least one round"), median(times)))
}
