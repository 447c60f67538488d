//! The files that people end up with in place of their input, and what to do about each.

use super::ReadError;

const SAVE_AS_TEXT: &str = "it is a document or an archive, not text: save the grid as plain text";
const WEB_PAGE: &str = "it is a web page (HTML), not an input: save the input itself as plain text";

const SIGNATURES: [(&[u8], &str); 5] = [
    (b"\0GITCRYPT", "it is encrypted with git-crypt: run `git-crypt unlock` in its repository"),
    (b"\x1f\x8b", "it is compressed with gzip, not text: unpack it first"),
    (b"PK\x03\x04", SAVE_AS_TEXT),
    (b"%PDF-", SAVE_AS_TEXT),
    (b"{\\rtf", SAVE_AS_TEXT),
];

const PHRASES: [(&[&str], &str); 5] = [
    (&["<!doctype", "<html", "<head", "<body", "<pre", "<div", "<table", "<br"], WEB_PAGE),
    (
        &["puzzle inputs differ by user", "please log in"],
        "it is the site's log-in notice, not an input: log in and download it again",
    ),
    (
        &["before it unlocks"],
        "it is the site's notice that the puzzle is still locked: check the year and the day",
    ),
    (
        &["404 not found", "404: not found", "400 bad request", "internal server error"],
        "it is a server's error message: check the address and your log-in, and download it again",
    ),
    (
        &["version https://git-lfs"],
        "it is a Git LFS pointer, not the file itself: run `git lfs pull` in its repository",
    ),
];

/// Every kind of file known here shows itself within this many bytes.
const HEAD: usize = 1024;

/// Refuses what is not text at all.
pub fn refuse_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    if let Some((_, cause)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::new(*cause));
    }
    // A stray control byte among digits is damage, which the parser reports with its place.
    let head = &bytes[..bytes.len().min(HEAD)];
    let count = |wanted: fn(&u8) -> bool| head.iter().filter(|byte| wanted(byte)).count();
    let controls = count(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_utf8 = head.utf8_chunks().next().is_none_or(|run| run.valid().len() + 3 >= head.len());
    let foreign = if is_utf8 { controls } else { controls + count(|byte| !byte.is_ascii()) };
    if (controls > 1 && foreign * 3 > head.len()) || (!is_utf8 && foreign * 4 > head.len() * 3) {
        return Err(ReadError::new("it is binary data, not text: give the input as a text file"));
    }
    Ok(())
}

/// Refuses text that is known to be something else.
pub fn refuse_text(text: &str) -> Result<(), ReadError> {
    let head: String = text.trim_start().chars().take(HEAD).collect();
    let head = head.to_ascii_lowercase();
    match PHRASES.iter().find(|(phrases, _)| phrases.iter().any(|phrase| head.contains(phrase))) {
        Some((_, cause)) => Err(ReadError::new(*cause)),
        None => Ok(()),
    }
}
