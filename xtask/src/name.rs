//! A day's name, such as `day12` or `day11-2023`. Its crate and its folder of inputs both bear it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// Names are ordered by year, and those without one come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayName {
    pub year: Option<u16>,
    pub number: u8,
}

impl DayName {
    /// The name without `day`, as the tasks take it and the table shows it.
    pub fn short(self) -> String {
        match self.year {
            Some(year) => format!("{}-{year}", self.number),
            None => self.number.to_string(),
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
        Ok(Self { year, number: number.parse().context(expected)? })
    }
}
