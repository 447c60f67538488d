//! `--check`, and the comparison of printed grids behind it.

mod forms;
mod program;
mod runs;
mod solver;
