//! The files that people end up with in place of their input, and what to do about each.

use super::error::ReadError;

pub const EMPTY: &str = "it is empty: download or paste the input again, and save it";
const SAVE_AS_TEXT: &str = "it is a document or an archive, not text: save the grid as plain text";
const WEB_PAGE: &str = "it is a web page (HTML), not an input: save the input itself as plain text";

const SIGNATURES: [(&str, &str); 5] = [
    ("\0GITCRYPT", "it is encrypted with git-crypt: run `git-crypt unlock` in its repository"),
    ("\x1f\u{fffd}", "it is compressed with gzip, not text: unpack it first"),
    ("PK\x03\x04", SAVE_AS_TEXT),
    ("%PDF-", SAVE_AS_TEXT),
    ("{\\rtf", SAVE_AS_TEXT),
];

const LOG_IN: &str = "it is the site's log-in notice, not an input: log in and download it again";
const LOCKED: &str =
    "it is the site's notice that the puzzle is still locked: check the year and the day";
const SERVER_ERROR: &str =
    "it is a server's error message: check the address and your log-in, and download it again";
const LINK: &str = "it holds only a path, as a link does that git could not create: open that file";
const LFS: &str =
    "it is a Git LFS pointer, not the file itself: run `git lfs pull` in its repository";

const PHRASES: [(&[&str], &str); 5] = [
    (&["<!doctype", "<html"], WEB_PAGE),
    (&["puzzle inputs differ by user", "please log in"], LOG_IN),
    (&["before it unlocks"], LOCKED),
    (
        &["404 not found", "404: not found", "400 bad request", "internal server error"],
        SERVER_ERROR,
    ),
    (&["version https://git-lfs"], LFS),
];

/// These show a piece of a web page, but another puzzle's input may hold them by chance.
const TAGS: [&str; 6] = ["<head", "<body", "<pre", "<div", "<table", "<br"];

/// Every kind of file known here shows itself within this many characters.
const HEAD: usize = 1024;

/// Refuses text that is known to be no puzzle's input.
pub fn refuse_for_any_puzzle(text: &str) -> Result<(), ReadError> {
    if let Some((_, cause)) = SIGNATURES.iter().find(|(start, _)| text.starts_with(start)) {
        return Err(ReadError::new(*cause));
    }
    let head = head(text);
    if head.is_empty() {
        return Err(ReadError::new(EMPTY));
    }
    match PHRASES.iter().find(|(phrases, _)| phrases.iter().any(|phrase| head.contains(phrase))) {
        Some((_, cause)) => Err(ReadError::new(*cause)),
        None => Ok(()),
    }
}

/// Refuses text that is known to be something other than a grid of digits.
pub fn refuse(text: &str) -> Result<(), ReadError> {
    refuse_for_any_puzzle(text)?;
    let head = head(text);
    let is_path =
        head.contains('/') && !head.contains([':', '<', '#', '[', '"']) || head.ends_with(".txt");
    if is_path && head.starts_with(|c: char| !c.is_numeric()) && !head.contains(['\n', '\r']) {
        return Err(ReadError::new(LINK));
    }
    if TAGS.iter().any(|tag| head.contains(tag)) {
        return Err(ReadError::new(WEB_PAGE));
    }
    Ok(())
}

/// The start of the text, trimmed and in lower case.
fn head(text: &str) -> String {
    let head: String = text.trim_start().chars().take(HEAD).collect();
    head.trim_end().to_ascii_lowercase()
}
