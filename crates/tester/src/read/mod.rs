//! Finding each part's answer in what a solver prints. Nothing here runs anything.
//!
//! ```text
//! lines ──> tokens ──> output ──> candidates ──> evidence ──> layout
//! ```
//!
//! Each of the `lines` is split into `tokens`, and the `output` files each number under its label.
//! The numbers of any `self_tests` are set aside. A `place`, such as "the last number after the word
//! `total`", picks one number from any run. Each place is a `candidate`, with the numbers that stood
//! there on the first grids. The `evidence` decides which candidate is a part's answer. The resulting
//! `layout` then reads every later run.

mod candidate;
mod evidence;
mod layout;
mod lines;
mod output;
mod place;
mod self_tests;
mod tokens;

pub use layout::{Layout, Reading};
pub use output::Output;
pub use tokens::{THOUSANDS_SEPARATORS, as_shown};
