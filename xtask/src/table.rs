//! Columns of text that line up.

use itertools::Itertools;

/// The rows, one a line. `alignment` has a `<` or a `>` for each column.
pub fn format<const N: usize>(alignment: &[u8; N], rows: &[[String; N]]) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let mut cells =
            row.iter().zip(widths).zip(alignment).map(|((cell, width), side)| match side {
                b'<' => format!("{cell:<width$}"),
                _ => format!("{cell:>width$}"),
            });
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
