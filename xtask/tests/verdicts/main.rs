//! Whole trials of solvers that are closures, so no process runs.

mod answers;
mod failures;
mod faults;
mod mock;
mod secrets;
mod solvers;
mod steps;
