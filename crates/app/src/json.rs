//! What both days' JSON has in common.

use std::io::Write;

use anyhow::Result;
use serde::{Serialize, Serializer};

use crate::output::print;

/// Prints one object on one line.
pub fn print_json(object: &impl Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, object)?;
        writeln!(out)
    })
}

/// A list that is written item by item as its function gives them, and never held whole.
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
