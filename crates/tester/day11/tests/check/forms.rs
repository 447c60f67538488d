//! The ways in which people print a grid.

use itertools::Itertools;

use crate::solver::Rows;

/// Each has a name, and gives a grid's text without the last line break.
pub type Form = (&'static str, fn(&Rows) -> String);

pub const FORMS: [Form; 28] = [
    ("digits", |rows| lines(rows, "", "{}", "{}")),
    ("spaces", |rows| lines(rows, " ", "{}", "{}")),
    ("commas", |rows| lines(rows, ",", "{}", "{},")),
    ("double spaced", |rows| lines(rows, "\t", "{}", "{}\n")),
    ("carriage returns", |rows| lines(rows, " ", "{}", "{}\r")),
    ("lists", |rows| lines(rows, ", ", "{}", "[{}]")),
    ("strings", |rows| lines(rows, ", ", "'{}'", "[{}]")),
    ("a logger", |rows| lines(rows, " ", "{}", "2021-12-11 06:15:02 DEBUG grid: {}")),
    ("ruled", |rows| lines(rows, " | ", "{}", "| {} |\n+---+---+")),
    ("numpy", |rows| format!("array([{}], dtype=int8)", lines(rows, " ", "{}.", " [{}]"))),
    ("numpy scalars", |rows| lines(rows, ", ", "np.float64({}.0)", "[{}]")),
    ("structs", |rows| lines(rows, ", ", "Octopus { energy: {}, flashed: false }", "[{}]")),
    ("one line", |rows| format!("[{}]", lines(rows, " ", "{}", "[{}]").replace('\n', " "))),
    ("pretty", |rows| format!("{rows:#?}")),
    ("flat", |rows| format!("{:?}", rows.concat())),
    ("semicolons", |rows| format!("[{}]", lines(rows, " ", "{}", "{}").replace('\n', "; "))),
    ("colours", |rows| flashed_as(rows, "", "\x1b[1;33m0\x1b[0m")),
    ("brackets", |rows| flashed_as(rows, " ", "[0]")),
    ("stars beside", |rows| flashed_as(rows, " ", "0*")),
    ("stars", |rows| format!("{}\n", flashed_as(rows, " ", "*"))),
    ("minus one", |rows| flashed_as(rows, " ", "-1")),
    ("labelled", |rows| numbered(rows, "Row {}:")),
    ("a data frame", |rows| format!("   {}\n{}", (0..rows.len()).join(" "), numbered(rows, "{} "))),
    ("a dictionary", dictionary),
    ("complex keys", complex_keys),
    ("transposed", |rows| lines(&transposed(rows), " ", "{}", "{}")),
    ("padded", |rows| lines(&padded(rows), " ", "{}", "{}")),
    ("underlined", |rows| format!("{}\n**********", lines(rows, " ", "{}", "{}"))),
];

/// The patterns for an energy and for a row have `{}` in its place.
fn lines(rows: &Rows, separator: &str, energy: &str, row: &str) -> String {
    let cell = |value: &i32| energy.replace("{}", &value.to_string());
    rows.iter().map(|cells| row.replace("{}", &cells.iter().map(cell).join(separator))).join("\n")
}

fn flashed_as(rows: &Rows, separator: &str, mark: &str) -> String {
    let cell = |&energy: &i32| if energy == 0 { mark.to_owned() } else { energy.to_string() };
    rows.iter().map(|row| row.iter().map(cell).join(separator)).join("\n")
}

fn numbered(rows: &Rows, label: &str) -> String {
    let line = |(y, row): (usize, &Vec<i32>)| {
        format!("{} {}", label.replace("{}", &y.to_string()), row.iter().join(" "))
    };
    rows.iter().enumerate().map(line).join("\n")
}

/// Its entries come in an order of their own, as in a hash map.
fn dictionary(rows: &Rows) -> String {
    let side = rows.len();
    let positions = (0..side * side).map(|at| at * 7 % (side * side));
    let entry =
        |at: usize| format!("({}, {}): {}", at / side, at % side, rows[at / side][at % side]);
    format!("{{{}}}", positions.map(entry).join(", "))
}

/// Python leaves out a real part of 0, and the brackets with it.
fn complex_keys(rows: &Rows) -> String {
    let key = |y, x| if y == 0 { format!("{x}j") } else { format!("({y}+{x}j)") };
    let positions = (0..rows.len()).cartesian_product(0..rows.len());
    format!("{{{}}}", positions.map(|(x, y)| format!("{}: {}", key(y, x), rows[y][x])).join(", "))
}

fn transposed(rows: &Rows) -> Rows {
    (0..rows.len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect()
}

fn padded(rows: &Rows) -> Rows {
    let border = vec![vec![0; rows.len() + 2]];
    let inside = rows.iter().map(|row| [&[0], &row[..], &[0]].concat()).collect();
    [border.clone(), inside, border].concat()
}
