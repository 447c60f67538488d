//! Holds each day's probes against its model of a solver.

mod day11;
mod day17;
mod proof;
