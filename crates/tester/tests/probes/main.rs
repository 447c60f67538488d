//! Holds each day's probes against its model of a solver.

mod day11;
mod day17;
mod proof;
#[path = "../../day11/tests/puzzle/mod.rs"]
mod puzzle11;
#[path = "../../day17/tests/puzzle/mod.rs"]
mod puzzle17;
