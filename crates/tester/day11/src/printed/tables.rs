//! Puts rows together into tables. A table may turn out to be a grid of energies, or something else.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::joined;
use super::rows::{self, Piece, Row, SHORTEST_ROW};
use super::step::{Energies, Step};
use common::Grid;

/// A width and a height.
pub type Size = (usize, usize);

/// Of the sizes that no known grid has, only squares up to this side are looked for. That bounds the
/// work for each row.
const LARGEST_UNKNOWN_SIDE: usize = 32;

/// The codes of the characters `0` to `9`.
pub const CHARACTER_CODES: RangeInclusive<u32> = 48..=57;

pub struct Table {
    /// A mark or a negative number, which stands for a flash, is read as 0.
    pub energies: Energies,
    pub form: Form,
}

#[derive(PartialEq)]
pub enum Form {
    Rows,
    /// One list of all the energies, which need not be row by row.
    Flat,
    /// Rows in which energies above 9 run together with the others. These are their digits.
    Joined(Vec<Vec<u8>>),
    /// Rows from which a border has been taken off.
    Padded,
}

pub struct Tables {
    pub all: Vec<Table>,
    /// Whether the text ends with only some of the rows of one more.
    pub is_cut_off: bool,
    /// Whether nothing stands between the tables and some rows are left over. The text may then begin
    /// in the middle of a grid, so that each table has parts of two.
    pub could_be_shifted: bool,
}

/// One way to take energies from a row's pieces.
#[derive(Clone, Copy)]
struct Reading {
    /// The first number counts the rows.
    has_label: bool,
    /// Each digit is an energy, and not each number.
    by_digit: bool,
    /// A mark stands in place of an energy. Otherwise it stands beside one, and is ignored.
    counts_marks: bool,
}

/// The plainest come first.
const READINGS: [Reading; 6] = [
    Reading { has_label: false, by_digit: false, counts_marks: false },
    Reading { has_label: false, by_digit: true, counts_marks: false },
    Reading { has_label: true, by_digit: false, counts_marks: false },
    Reading { has_label: true, by_digit: true, counts_marks: false },
    Reading { has_label: false, by_digit: false, counts_marks: true },
    Reading { has_label: false, by_digit: true, counts_marks: true },
];

/// Finds the tables in a text. Those of the `known` sizes are looked for first.
pub fn find(text: &str, known: &[Size]) -> Tables {
    let text = rows::clean(text);
    let rows = rows::find(&text);
    let mut all = Vec::new();
    let mut rest = &rows[..];
    let mut left_over = rest;
    let mut runs_on = false;
    while let Some(first) = rest.first() {
        let is_heading = could_be_heading(first) && table_at(&rest[1..], known).is_some();
        match table_at(rest, known) {
            Some((table, rows_taken)) if !is_heading => {
                // The next row follows just as the table's own rows do.
                runs_on |= rows_taken > 1 && block(rest, rows_taken + 1).is_some();
                all.push(table);
                rest = &rest[rows_taken..];
                left_over = rest;
            }
            _ => rest = &rest[1..],
        }
    }
    let is_cut_off = match (all.last(), left_over.first()) {
        (Some(table), Some(row)) => {
            let is_as_wide = |reading: &Reading| reading.width(row) == table.energies.width();
            !could_be_heading(row) && READINGS.iter().any(is_as_wide)
        }
        _ => false,
    };
    take_off_borders(&mut all, known);
    Tables { all, is_cut_off, could_be_shifted: is_cut_off && runs_on }
}

impl Tables {
    /// Whether the table at `index` is all 0s or all 1s, and one that is all 2s soon follows. It is
    /// then no table of flags, but a grid in which all have flashed.
    pub fn shows_all_have_flashed(&self, index: usize) -> bool {
        // That is two steps, with up to three tables in each.
        const SOON: usize = 6;
        let table = &self.all[index];
        (table.is_all(0) || table.is_all(1))
            && self.all[index + 1..].iter().take(SOON).any(|later| later.is_all(2))
    }
}

impl Table {
    pub fn size(&self) -> Size {
        (self.energies.width(), self.energies.height())
    }

    /// Its energies. Where those run together, they are split to be as like the `step` as can be.
    pub fn read_for(&self, step: Step) -> Cow<'_, Energies> {
        match &self.form {
            Form::Joined(rows) => Cow::Owned(joined::split_like(rows, step)),
            _ => Cow::Borrowed(&self.energies),
        }
    }

    /// Whether it could come from any run: it has only 0s and 1s, as a table of who has flashed does,
    /// or one number all over.
    pub fn says_little(&self) -> bool {
        let cells = self.energies.cells();
        cells.iter().all(|&energy| energy <= 1) || cells.iter().all(|&energy| energy == cells[0])
    }

    pub fn is_all(&self, energy: u32) -> bool {
        self.energies.cells().iter().all(|&it| it == energy)
    }

    pub fn has_character_codes(&self) -> bool {
        self.energies.cells().iter().all(|energy| CHARACTER_CODES.contains(energy))
    }

    /// The grid, if all its energies are digits.
    pub fn as_grid(&self) -> Option<Grid> {
        let digits = self.energies.cells().iter().map(|&energy| energy.min(10) as u8);
        Grid::new(self.energies.width(), digits.collect()).ok()
    }
}

/// Whether a row is a line of stars, or the numbers of the columns.
fn could_be_heading(row: &Row) -> bool {
    let is_of_columns = |by_digit| {
        counts_up(&Reading { has_label: false, by_digit, counts_marks: false }.energies(row))
    };
    let is_of_marks = row.pieces.iter().all(|&piece| piece == Piece::Mark);
    is_of_marks || is_of_columns(false) || is_of_columns(true)
}

/// Whether the numbers count from 0 or 1. Three energies may well do that by chance.
fn counts_up(numbers: &[u32]) -> bool {
    let is_next = |pair: &[u32]| pair[1].checked_sub(pair[0]) == Some(1);
    numbers.len() > 3 && numbers[0] <= 1 && numbers.windows(2).all(is_next)
}

/// The table that begins with the first of the `rows`, and how many rows it takes.
fn table_at(rows: &[Row], known: &[Size]) -> Option<(Table, usize)> {
    let first = rows.first()?;
    for &(width, height) in known {
        if let Some(energies) = in_rows(rows, (width, height)) {
            return Some((Table { energies, form: Form::Rows }, height));
        }
        if let Some(cells) = in_rows(rows, (width * height, 1)) {
            let energies = Grid::from_cells(width, cells.cells().to_vec()).ok()?;
            return Some((Table { energies, form: Form::Flat }, 1));
        }
    }
    for reading in READINGS {
        let side = reading.width(first);
        if (SHORTEST_ROW..=LARGEST_UNKNOWN_SIDE).contains(&side)
            && let Some(energies) = in_rows(rows, (side, side))
        {
            return Some((Table { energies, form: Form::Rows }, side));
        }
    }
    known.iter().find_map(|&size| Some((run_together(rows, size, known)?, size.1)))
}

/// The first `height` rows, if there are that many and the gaps between them are all alike.
fn block<'a>(rows: &'a [Row<'a>], height: usize) -> Option<&'a [Row<'a>]> {
    let block = rows.get(..height)?;
    if block[1..].windows(2).any(|pair| pair[0].gap != pair[1].gap) {
        return None;
    }
    Some(block)
}

fn in_rows(rows: &[Row], (width, height): Size) -> Option<Energies> {
    for reading in READINGS {
        let fits = |row: &Row| reading.width(row) == width;
        if !fits(rows.first()?) {
            continue;
        }
        let block = block(rows, height)?;
        if !block.iter().all(fits) || reading.has_label && !are_numbered(block) {
            continue;
        }
        let cells = block.iter().flat_map(|row| reading.energies(row));
        return Grid::from_cells(width, cells.collect()).ok();
    }
    None
}

fn are_numbered(rows: &[Row]) -> bool {
    let label = |row: &Row| match row.pieces.first() {
        Some(Piece::Digits(digits)) => rows::value(digits),
        _ => u32::MAX,
    };
    counts_up(&rows.iter().map(label).collect::<Vec<_>>())
}

/// Rows of digits, of which some are too long because they hold energies above 9.
fn run_together(rows: &[Row], (width, height): Size, known: &[Size]) -> Option<Table> {
    let mut digit_rows = Vec::new();
    for row in rows.get(..height)? {
        let [Piece::Digits(digits)] = row.pieces[..] else { return None };
        if !(width..=2 * width).contains(&digits.len()) {
            return None;
        }
        digit_rows.push(digits.to_vec());
    }
    block(rows, height)?;
    if digit_rows.iter().all(|digits| digits.len() == 2 * width) {
        // Five rows of ten 1s are the top of a large grid, and not a small one that is full of 11s.
        if known.iter().any(|&(other_width, _)| other_width == 2 * width) {
            return None;
        }
        let pairs = digit_rows.concat().chunks(2).map(rows::value).collect();
        let table = Table { energies: Grid::from_cells(width, pairs).ok()?, form: Form::Rows };
        if table.has_character_codes() {
            return Some(table);
        }
    }
    let mut cells = Vec::new();
    for digits in &digit_rows {
        cells.extend(joined::split(digits, width, &|_, _| 0)?);
    }
    let energies = Grid::from_cells(width, cells).ok()?;
    Some(Table { energies, form: Form::Joined(digit_rows) })
}

/// Some solvers put a border round the grid, so that every octopus has eight neighbours. It is all
/// one number at first, though flashes may then reach it.
fn take_off_borders(tables: &mut [Table], known: &[Size]) {
    for &(width, height) in known {
        let padded = (width + 2, height + 2);
        let is_inside = |x, y| (1..=width).contains(&x) && (1..=height).contains(&y);
        let Some(first) = tables.iter().find(|table| table.size() == padded) else { continue };
        let first = &first.energies;
        let has_border =
            first.positions().all(|at| is_inside(at.x, at.y) || first[at] == first.cells()[0]);
        if !has_border || known.contains(&padded) {
            continue;
        }
        for table in tables.iter_mut().filter(|table| table.size() == padded) {
            let inside = table.energies.positions().filter(|at| is_inside(at.x, at.y));
            let cells = inside.map(|at| table.energies[at]).collect();
            let energies = Grid::from_cells(width, cells).expect("the inside is a rectangle");
            *table = Table { energies, form: Form::Padded };
        }
    }
}

impl Reading {
    fn pieces<'a>(self, row: &'a Row) -> &'a [Piece<'a>] {
        row.pieces.get(usize::from(self.has_label)..).unwrap_or_default()
    }

    fn width(self, row: &Row) -> usize {
        let width = |piece: &Piece| match piece {
            Piece::Digits(digits) | Piece::Negative(digits) if self.by_digit => digits.len(),
            Piece::Digits(_) | Piece::Negative(_) => 1,
            Piece::Mark => usize::from(self.counts_marks),
        };
        self.pieces(row).iter().map(width).sum()
    }

    fn energies(self, row: &Row) -> Vec<u32> {
        let mut energies = Vec::new();
        for piece in self.pieces(row) {
            match piece {
                Piece::Digits(digits) if self.by_digit => {
                    energies.extend(digits.chunks(1).map(rows::value));
                }
                Piece::Digits(digits) => energies.push(rows::value(digits)),
                Piece::Negative(digits) if self.by_digit => {
                    energies.push(0);
                    energies.extend(digits[1..].chunks(1).map(rows::value));
                }
                Piece::Negative(_) => energies.push(0),
                Piece::Mark if self.counts_marks => energies.push(0),
                Piece::Mark => {}
            }
        }
        energies
    }
}
