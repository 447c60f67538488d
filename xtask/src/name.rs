//! A day's name, such as `day12` or `day11-2023`. Its crate and its folder of inputs both bear it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// Names are ordered by year, and those without one come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayName {
    pub year: Option<u16>,
    pub number: u8,
    /// Whether the number has a leading zero, as in a `day04` that was made by hand.
    pub is_padded: bool,
}

impl DayName {
    pub fn is_same_puzzle(self, other: Self) -> bool {
        (self.year, self.number) == (other.year, other.number)
    }

    /// The name without `day`, as the tasks take it and the table shows it.
    pub fn short(self) -> String {
        let digits = if self.is_padded { 2 } else { 1 };
        let number = format!("{:0digits$}", self.number);
        match self.year {
            Some(year) => format!("{number}-{year}"),
            None => number,
        }
    }
}

impl fmt::Display for DayName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "day{}", self.short())
    }
}

/// From the whole name or the short one.
impl FromStr for DayName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let expected = "expected a day such as 11, or one with a year such as 11-2023";
        let short = text.strip_prefix("day").unwrap_or(text);
        let (number, year) = match short.split_once('-') {
            Some((number, year)) => (number, Some(year.parse().context(expected)?)),
            None => (short, None),
        };
        let is_padded = number.starts_with('0');
        Ok(Self { year, number: number.parse().context(expected)?, is_padded })
    }
}
