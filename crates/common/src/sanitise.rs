//! Users' text, made safe to print.

/// `text` with whatever could steer a terminal, or reorder a line, written as an escape.
pub fn sanitise(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        let reorders = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if c.is_control() || reorders {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The start of `text`, safe to print and short enough to quote.
pub fn abridge(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => sanitise(&text[..end]) + "...",
        None => sanitise(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_controls_and_keeps_the_rest() {
        assert_eq!(sanitise("é\x1b[2J\n\u{9b}\u{202e}\\"), r"é\u{1b}[2J\n\u{9b}\u{202e}\");
    }
}
