//! The results as JSON. A trace may be endless, so the object is printed in two pieces: up to the
//! trace before anything is solved, and the answers afterwards.

use std::io::{self, Write};

use anyhow::Result;
use app::{List, Out};
use day11::{Cycle, Fate, Grid};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Value, json};

use crate::options::{DAY, Options};
use crate::solve::{Solution, Step, Undecided};

pub fn print_start<Trace>(grid: &Grid, options: &Options, trace: impl Fn() -> Trace) -> Result<()>
where
    Trace: Iterator<Item = Step>,
{
    app::print(|out| {
        write!(out, r#"{{"day":{DAY}"#)?;
        field(out, "width", grid.width())?;
        field(out, "height", grid.height())?;
        if let Some(steps) = options.steps {
            field(out, "steps", steps)?;
        }
        if options.trace {
            field(out, "trace", List(trace))?;
        }
        Ok(())
    })
}

/// An undecided result is absent, because `null` is an answer.
pub fn print_answers(solution: &Solution, options: &Options) -> Result<()> {
    app::print(|out| {
        if let Some(Ok(count)) = &solution.part1 {
            if let Some(step) = &count.shown {
                field(out, "show", step)?;
            }
            if options.args.wants(1) {
                field(out, "part1", count.total)?;
            }
        }
        match solution.part2 {
            Some(Fate::InStep(step)) => field(out, "part2", step)?,
            Some(Fate::Never(Cycle { start, length })) => {
                field(out, "part2", Value::Null)?;
                write!(out, r#","cycle":{{"start":{start},"length":{length}}}"#)?;
            }
            Some(Fate::Undecided(_)) | None => {}
        }
        if let Some(Undecided { keys, steps }) = solution.undecided(options) {
            field(out, "undecided", json!({ "keys": keys, "steps": steps }))?;
        }
        writeln!(out, "}}")
    })
}

fn field(out: &mut Out, key: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, r#","{key}":"#)?;
    Ok(serde_json::to_writer(out, &value)?)
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = self.grid.to_string();
        let mut object = serializer.serialize_struct("Step", 4)?;
        object.serialize_field("step", &self.step)?;
        object.serialize_field("flashes", &self.flashes)?;
        object.serialize_field("total", &self.total)?;
        object.serialize_field("grid", &List(|| grid.lines()))?;
        object.end()
    }
}
