//! Whole trials of solvers that are closures, so no process runs.

mod answers;
mod failures;
mod faults;
mod mock;
#[path = "../../day11/tests/puzzle/mod.rs"]
mod puzzle11;
#[path = "../../day17/tests/puzzle/mod.rs"]
mod puzzle17;
mod secrets;
mod solvers;
mod steps;
mod truths;
