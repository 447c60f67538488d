//! Finding the answers that a solver states, as a person would. Nothing here runs anything.
//!
//! | File | Job |
//! |---|---|
//! | `line` | Finds the numbers on one line, and what the words around each one claim for it |
//! | `output` | Sorts a run's lines by their shape, so that a spot can be found again in any run |
//! | `statement` | Lists the numbers that the first runs print outside their logs |
//! | `choose` | Has the rules by which statements become each part's answer |
//! | `reader` | Reads every later run at the spots that were chosen |

mod choose;
mod line;
mod output;
mod reader;
mod statement;

pub use output::Output;
pub use reader::{Reader, Reading, Unusable};
pub use statement::ONE_CELL;
