//! The fast path: rows of digits that all end alike, so they can be copied without a search.

use crate::grid::Grid;

/// The grid, or `None` if the text needs the general reader.
pub fn read(text: &str) -> Option<Grid> {
    let bytes = text.trim_start_matches('\u{feff}').trim_ascii_end().as_bytes();
    let width = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
    let ending: &[u8] = if bytes[width] == b'\r' { b"\r\n" } else { b"\n" };
    let stride = width + ending.len();
    let height = bytes.len().div_ceil(stride);
    if bytes.len() + ending.len() != height * stride || width * height > Grid::MAX_CELLS {
        return None;
    }

    let mut cells = Vec::with_capacity(width * height);
    for line in bytes.chunks(stride) {
        let (digits, end) = line.split_at(width);
        if end.iter().zip(ending).any(|(found, expected)| found != expected) {
            return None;
        }
        cells.extend_from_slice(digits);
    }
    cells.iter_mut().for_each(|cell| *cell = cell.wrapping_sub(b'0'));
    Grid::new(width, cells).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::string::string_regex;
    use proptest::test_runner::RngSeed;

    use crate::read::layout;

    const NEARLY_CLEAN: &str = "\u{feff}?(([0-9]{3}\n){1,3}|([0-9]{3}\r\n){1,3})[0-9\r\n ,/:]{0,5}";

    #[test]
    fn takes_the_forms_that_downloads_have() {
        for text in ["12\n34\n", "12\n34", "12\r\n34\r\n", "\u{feff}12\r\n34"] {
            assert_eq!(super::read(text).unwrap().cells(), [1, 2, 3, 4]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000, rng_seed: RngSeed::Fixed(1), ..Default::default()
        })]

        #[test]
        fn agrees_with_the_general_reader(text in string_regex(NEARLY_CLEAN).unwrap()) {
            if let Some(grid) = super::read(&text) {
                prop_assert_eq!(layout::read(&text).unwrap(), (grid, vec![]));
            }
        }
    }
}
