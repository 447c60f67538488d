//! From what was seen to what is said. Nothing here runs anything.
//!
//! `verdict` decides each part's verdict and each fault's effect. `secrets` decides which of the
//! solver's numbers may be shown. What they give is a [`Report`], which tells no answer to the
//! user's input, and which `text` and `json` write out.

mod json;
mod secrets;
mod shown;
mod text;
mod verdict;

pub use json::grid_and_numbers;
pub use shown::{Remarks, Report};
pub use text::drawn;
