//! The `day11` program.

mod options;
mod recording;
mod report;

use std::process::ExitCode;

use anyhow::Result;
use common::app::{self, Input, PageFile};

use options::Options;

const DAY: u8 = 11;

fn main() -> ExitCode {
    app::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode> {
    let input = Input::load(&options.args, DAY, day11::EXAMPLE)?;
    let page_file = PageFile::new(&options.args, &input, recording::MAX_CELLS)?;

    let mut fate = None;
    let status = app::unless_closed(report::print(&input.grid, options, &mut fate))?;
    if let Some(file) = page_file {
        file.write(&recording::page(&input.grid, options, fate), &input)?;
    }
    Ok(status)
}
