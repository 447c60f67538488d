//! Finds the lines on which a grid may be the one that a test expects, and not the solver's own.

/// With one of these, a line begins the report of a failed test.
const FAILURES: [&str; 3] = ["assert", "Assert", "FAIL"];

/// With one of these, a test runner goes on to what the solver itself has printed.
const OWN_OUTPUT: [&str; 2] = ["stdout", "Captured"];

const LABELS: [&str; 2] = ["expected", "Expected"];

/// Says for each line whether it is in such a report, or has or follows the label `expected`.
pub fn lines(text: &str) -> Vec<bool> {
    let mut quoted = Vec::new();
    let (mut is_in_report, mut follows_label) = (false, false);
    for line in text.split('\n') {
        let has_letters = line.bytes().any(|byte| byte.is_ascii_alphabetic());
        let has = |words: &[&str]| has_letters && words.iter().any(|word| line.contains(word));
        is_in_report = has(&FAILURES) || is_in_report && !has(&OWN_OUTPUT);
        quoted.push(is_in_report || follows_label || has(&LABELS));
        // A label with a number, as in `expected 1656`, is about that number.
        let has_digits = || line.contains(|c: char| c.is_ascii_digit());
        let is_label = has(&LABELS) && (line.trim_end().ends_with(':') || !has_digits());
        follows_label = is_label || follows_label && !has_letters && !has_digits();
    }
    quoted
}
