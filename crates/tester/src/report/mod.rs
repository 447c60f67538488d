//! From what was seen to what is said. Nothing here runs anything.
//!
//! `verdict` decides each part's verdict and each fault's effect. `secrets` decides which of the
//! solver's numbers may be shown. The `reporter` puts the two together as a [`Report`], which is
//! all that is `shown`, and which `text` and `json` write out.

mod json;
mod reporter;
mod secrets;
mod shown;
mod text;
mod verdict;

pub use json::grid_and_numbers;
pub use shown::{Remarks, Report};
pub use text::drawn;
