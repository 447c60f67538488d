//! What the programs share: arguments, input, output, progress and the page.
//!
//! It serves this workspace only, and is not a stable interface.

// Only this workspace uses these items, so a clear name needs no comment.
#![allow(missing_docs)]

mod answer;
mod args;
mod day;
pub mod file_times;
mod input;
pub mod interrupt;
mod json;
mod message;
mod output;
mod page;
mod page_file;
mod progress;
mod random;
pub mod set_aside;
mod slips;
mod stdin;
pub mod timing;

pub use answer::{Answers, SolveText, tidy};
pub use args::{Args, main};
pub use day::{Timed, run_day, run_parts};
pub use input::{Input, SavedInput, open, open_stdin, read_text};
pub use json::{List, print_json};
pub use message::{WrongUsage, count, error, note, shown, unless_closed};
pub use output::{Out, paint, print, styled, terminal_width};
pub use page::Page;
pub use page_file::PageFile;
pub use progress::Progress;
pub use random::Random;
pub use slips::refuse_slips;
