//! How times are written.

use std::time::Duration;

use fearless_simd::Level;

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
