//! The input of any puzzle, as the text that its solver expects.

use super::error::ReadError;
use super::line::{BROKEN, Line};
use super::mistaken;

/// The text with every line ended by LF, unless it is known to be no puzzle's input.
pub fn puzzle_text(text: &str) -> Result<String, ReadError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    mistaken::refuse_for_any_puzzle(&text)?;
    if let Some(offset) = text.find([BROKEN, '\0']) {
        let whole_text = Line { number: 1, text: &text, whole: &text, ..Line::default() };
        return Err(ReadError::at(whole_text, offset, "this is not UTF-8 text"));
    }
    Ok(text)
}
