//! `--check`, and the comparison of printed grids behind it.

mod counts;
mod forms;
#[path = "../puzzle/mod.rs"]
mod puzzle11;
mod runs;
mod samples;
mod solver;
