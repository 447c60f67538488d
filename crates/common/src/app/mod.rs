//! What the programs share: arguments, input, output, progress, the page, and the trial of a user's
//! solver.

mod args;
mod input;
mod interrupt;
mod json;
mod message;
mod output;
mod page;
mod page_file;
mod progress;
mod random;
mod squareness;
mod stdin;
pub mod trial;

pub use crate::sanitise::abridge;
pub use args::{Args, main};
pub use input::{Input, read_stdin, read_text};
pub use json::{List, print_json, rows};
pub use message::{WrongUsage, count, error, note, shown, unless_closed};
pub use output::{Out, paint, print, styled, terminal_width};
pub use page::Page;
pub use page_file::PageFile;
pub use progress::Progress;
pub use random::Random;
pub use squareness::suspicion;
