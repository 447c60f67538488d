//! Puts rows together into tables. A table may turn out to be a grid of energies, or something
//! else.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use common::Grid;
use itertools::{Itertools, chain};

use super::rows::{self, Piece, Row, SHORTEST_ROW};
use super::step::{Energies, Step, is_level};
use super::{joined, quoted};

/// A width and a height.
pub type Size = (usize, usize);

/// Of the sizes that no known grid has, only squares up to this side are looked for. That bounds
/// the work for each row.
const LARGEST_UNKNOWN_SIDE: usize = 32;

/// A few lines of a log can pass for a narrower table.
pub const NARROWEST_GRID: usize = 5;

/// The codes of the characters `0` to `9`.
const CHARACTER_CODES: RangeInclusive<u32> = 48..=57;

pub struct Table {
    /// A mark or a negative number, which stands for a flash, is read as 0.
    pub energies: Energies,
    pub form: Form,
    /// The line on which it begins, counted from 1.
    pub line: usize,
}

#[derive(PartialEq)]
pub enum Form {
    Rows,
    /// One list of all the energies, which need not be row by row.
    Flat,
    /// Rows in which energies above 9 run together with the others. These are their digits.
    Joined(Vec<String>),
}

#[derive(Default)]
pub struct Tables {
    pub all: Vec<Table>,
    pub others: Vec<Other>,
    /// Whether nothing stands between the tables and some rows are left over. The text may then
    /// begin in the middle of a grid, so that each table has parts of two.
    pub may_be_shifted: bool,
    /// Whether a table had the codes of the digits' characters. It now has the digits.
    pub has_character_codes: bool,
}

/// Something that looks like a grid, and is not taken as a table.
pub struct Other {
    pub unread: Unread,
    pub width: usize,
    pub tables_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unread {
    /// The line on which it begins, counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Its rows make no table.
    Ragged,
    /// It may be what a test expects.
    Quoted,
    /// It is the end of no right step, and cannot be told to be that of a wrong one.
    Unmatched,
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
    let (rows, is_quoted) = (rows::find(&text), quoted::lines(&text));
    let known = &known.iter().copied().unique().collect_vec();
    let mut tables = Tables::default();
    let mut rest = &rows[..];
    let mut left_over = Vec::new();
    while let Some(first) = rest.first() {
        let found = if is_heading(rest, known) { None } else { table_at(rest, known) };
        let Some((table, height)) = found else {
            left_over.push(first);
            rest = &rest[1..];
            continue;
        };
        tables.add_ragged(&std::mem::take(&mut left_over));
        tables.may_be_shifted |= has_a_row_too_many(&table, rest, height, known);
        if is_quoted[first.line] {
            tables.add_other(first, table.energies.width(), Cause::Quoted);
        } else {
            tables.add(table);
        }
        rest = &rest[height..];
    }
    tables.add_ragged(&left_over);
    take_off_borders(&mut tables.all, known);
    tables
}

/// Whether the `table`, which takes the first `height` of the `rows`, runs on into a row that is
/// just like its own and yet begins no other table.
fn has_a_row_too_many(table: &Table, rows: &[Row], height: usize, known: &[Size]) -> bool {
    if height == 1 || block(rows, height + 1).is_none() {
        return false;
    }
    let (next, width) = (&rows[height], table.energies.width());
    if width < NARROWEST_GRID || rows::length(&next.pieces) < width {
        return false;
    }
    let rest = &rows[height..];
    is_heading(rest, known) || table_at(rest, known).is_none()
}

/// Whether the first of the `rows` only stands above a table.
fn is_heading(rows: &[Row], known: &[Size]) -> bool {
    could_be_heading(&rows[0]) && table_at(&rows[1..], known).is_some()
}

impl Tables {
    /// The tables that may be grids of energies, without repeats. One of all 0s may as well hold
    /// flags, unless it is soon followed by one of all 1s and one of all 2s.
    pub fn grids_in(&self, indices: Range<usize>) -> Vec<&Table> {
        // That is three steps, with up to three tables in each.
        const SOON: usize = 9;
        let have_all_flashed = |index: usize| {
            let comes_soon =
                |energy| self.all[index..].iter().take(SOON).any(|it| it.is_all(energy));
            self.all[index].is_all(0) && comes_soon(1) && comes_soon(2)
        };
        let indices = indices.filter(|&at| !self.all[at].says_little() || have_all_flashed(at));
        indices.map(|index| &self.all[index]).dedup_by(|a, b| a.energies == b.energies).collect()
    }

    fn add(&mut self, mut table: Table) {
        if table.energies.cells().iter().all(|energy| CHARACTER_CODES.contains(energy)) {
            table.energies = table.energies.map(|code| code - CHARACTER_CODES.start());
            self.has_character_codes = true;
        }
        self.all.push(table);
    }

    /// Notes what is most like a grid among the rows that are `left_over` between two tables.
    fn add_ragged(&mut self, left_over: &[&Row]) {
        const LONG_LIST: usize = 20;
        let rows = left_over.iter().copied().filter(|row| !could_be_heading(row)).collect_vec();
        // A few long numbers may be times, so it takes three rows or a list as long as that.
        let long_lists = rows.chunks(1).filter(|list| list[0].pieces.len() > LONG_LIST);
        // A line of stars may be a heading, but three in a row are from a grid.
        let stars = left_over.windows(3).filter(|three| {
            three[2].line == three[0].line + 2 && three.iter().all(|row| could_be_heading(row))
        });
        let candidates = chain!(rows.windows(3), long_lists, stars);

        let width = |rows: &[&Row]| rows.iter().map(|row| most_energies(row)).min().unwrap_or(0);
        if let Some(widest) = candidates.min_by_key(|rows| Reverse(width(rows))) {
            self.add_other(widest[0], width(widest), Cause::Ragged);
        }
        if let Some(width) = self.all.last().map(|table| table.energies.width())
            && let Some(first) = start_of_cut_grid(&rows, width)
        {
            self.add_other(first, width, Cause::Ragged);
        }
    }

    fn add_other(&mut self, first: &Row, width: usize, cause: Cause) {
        let unread = Unread { line: first.line + 1, cause };
        self.others.push(Other { unread, width, tables_before: self.all.len() });
    }
}

impl Table {
    pub fn size(&self) -> Size {
        (self.energies.width(), self.energies.height())
    }

    /// Its energies. Where those run together, they are split to be as like the `step` as can be.
    pub fn read_for(&self, step: &Step) -> Energies {
        match &self.form {
            Form::Joined(rows) => joined::split_like(rows, step),
            _ => self.energies.clone(),
        }
    }

    /// Whether it could come from any run: it has only 0s and 1s, as a table of who has flashed
    /// does, or one number all over.
    pub fn says_little(&self) -> bool {
        self.energies.cells().iter().all(|&energy| energy <= 1) || is_level(&self.energies)
    }

    pub fn is_all(&self, energy: u32) -> bool {
        self.energies.cells().iter().all(|&it| it == energy)
    }
}

/// The first of the `rows` that has just the `width` of a grid. Among words it may be a time or a
/// total, so there it takes two such rows.
fn start_of_cut_grid<'a>(rows: &[&'a Row<'a>], width: usize) -> Option<&'a Row<'a>> {
    let fits = |row: &Row| {
        most_energies(row) >= width && READINGS.iter().any(|reading| reading.width(row) == width)
    };
    for (index, &row) in rows.iter().enumerate() {
        let has_second = rows.get(index + 1).is_some_and(|next| fits(next));
        if fits(row) && (has_second || !row.has_words) {
            return Some(row);
        }
    }
    None
}

fn most_energies(row: &Row) -> usize {
    match row.pieces[..] {
        // It is a fraction, such as a time in seconds.
        [Piece::Digits(_), Piece::Mark, Piece::Digits(_)] => 0,
        _ => rows::length(&row.pieces),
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
    let table = |energies, form| Table { energies, form, line: first.line + 1 };
    for &(width, height) in known {
        if let Some(energies) = in_rows(rows, (width, height), &READINGS) {
            return Some((table(energies, Form::Rows), height));
        }
        if let Some(cells) = in_rows(rows, (width * height, 1), &READINGS) {
            let energies = Grid::from_cells(width, cells.cells().to_vec()).ok()?;
            return Some((table(energies, Form::Flat), 1));
        }
    }
    // Almost any text has a square of marks, so they count only at a known size.
    for reading in READINGS.into_iter().filter(|reading| !reading.counts_marks) {
        let side = reading.width(first);
        if (SHORTEST_ROW..=LARGEST_UNKNOWN_SIDE).contains(&side)
            && let Some(energies) = in_rows(rows, (side, side), &[reading])
        {
            return Some((table(energies, Form::Rows), side));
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

fn in_rows(rows: &[Row], (width, height): Size, readings: &[Reading]) -> Option<Energies> {
    for reading in readings {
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
        digit_rows.push(digits.to_owned());
    }
    block(rows, height)?;
    // Rows of ten 1s, with a total above them or not, are a large grid's and not a small one's 11s.
    let is_twice_as_wide = digit_rows[1..].iter().all(|digits| digits.len() == 2 * width);
    if is_twice_as_wide && known.iter().any(|&(other_width, _)| other_width == 2 * width) {
        return None;
    }
    let mut cells = Vec::new();
    for digits in &digit_rows {
        cells.extend(joined::split(digits, width, &|_, _| 0)?);
    }
    let energies = Grid::from_cells(width, cells).ok()?;
    Some(Table { energies, form: Form::Joined(digit_rows), line: rows[0].line + 1 })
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
            table.energies = Grid::from_cells(width, cells).expect("the inside is a rectangle");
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
            Piece::NotANumber => 0,
        };
        self.pieces(row).iter().map(width).sum()
    }

    fn energies(self, row: &Row) -> Vec<u32> {
        let mut energies = Vec::new();
        for piece in self.pieces(row) {
            let first = energies.len();
            match piece {
                Piece::Digits(digits) | Piece::Negative(digits) if self.by_digit => {
                    energies.extend(digits.chars().filter_map(|digit| digit.to_digit(10)));
                }
                Piece::Digits(digits) | Piece::Negative(digits) => {
                    energies.push(rows::value(digits));
                }
                Piece::Mark if self.counts_marks => energies.push(0),
                Piece::Mark | Piece::NotANumber => {}
            }
            if let Piece::Negative(_) = piece {
                energies[first] = 0;
            }
        }
        energies
    }
}
