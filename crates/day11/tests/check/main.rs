//! `--check`, and the comparison of printed grids behind it.

mod counts;
mod forms;
mod program;
mod runs;
mod solver;
