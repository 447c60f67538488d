//! From bytes to text.

use super::{ReadError, mistaken};

pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    match bytes.as_slice() {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(save_again("UTF-32")),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
            Err(save_again("UTF-16 without a byte order mark"))
        }
        _ => {
            mistaken::refuse_bytes(&bytes)?;
            Ok(String::from_utf8(bytes).unwrap_or_else(|error| latin1(error.as_bytes())))
        }
    }
}

fn save_again(encoding: &str) -> ReadError {
    ReadError::new(format!("it looks like {encoding}: save it as UTF-8"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    // Half a character stays in the text, so that the refusal can point at it.
    Ok(text.chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER)).collect())
}

/// The old code pages agree on the digits, so taking the wrong one can only garble a title.
fn latin1(bytes: &[u8]) -> String {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).iter().copied().map(char::from).collect()
}
