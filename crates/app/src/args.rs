//! The arguments that both days take.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, Command, Parser, value_parser};
use common::sanitise;

use crate::message::exit;
use crate::output::print;

#[derive(clap::Args, Default)]
pub struct Args {
    // `parse` adds its help, which names the day.
    pub input: Option<PathBuf>,
    /// Solve the worked example
    #[arg(long, conflicts_with = "input")]
    pub example: bool,
    /// Take the grid as it stands, even if it looks like a damaged input
    #[arg(long)]
    pub any_shape: bool,
    /// Solve one part only
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write a page that plays it all in a browser
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(page_path))]
    pub html: Option<PathBuf>,
    /// Whether standard input holds something other than the grid.
    #[arg(skip)]
    pub stdin_is_taken: bool,
}

impl Args {
    pub fn wants(&self, part: u8) -> bool {
        self.part.is_none_or(|wanted| wanted == part)
    }
}

/// A program's `main`: parses its arguments, has `run` do the work, and gives the exit status.
pub fn main<Options: Parser>(run: fn(Options) -> anyhow::Result<ExitCode>) -> ExitCode {
    parse(Options::command()).map_or_else(|status| status, |options| exit(run(options)))
}

/// The process's arguments, or the exit status after help, the version or wrong usage.
pub fn parse<Options: Parser>(command: Command) -> Result<Options, ExitCode> {
    let name = command.get_name().to_owned();
    let finish = |arg: Arg| match arg.get_id().as_str() {
        "input" => arg.help(format!(
            "A file, or - for standard input. Without it, the first of: a file redirected to\n\
             standard input; inputs/{name}/input.txt here or in a folder above; the worked example"
        )),
        // So that `--steps -1` is a bad value, and not an unknown option.
        _ if arg.get_action().takes_values() => arg.allow_negative_numbers(true),
        _ => arg,
    };
    let matches = command.mut_args(finish).try_get_matches();
    matches.and_then(|matches| Options::from_arg_matches(&matches)).map_err(|error| {
        if !error.use_stderr() {
            return exit(print(|_| error.print()).map(|()| ExitCode::SUCCESS));
        }
        // The message quotes the user's own words.
        for line in error.to_string().lines() {
            let _ = writeln!(std::io::stderr(), "{}", sanitise(line));
        }
        ExitCode::from(2)
    })
}

fn page_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let refusal = "standard output holds the results, so name a file for the page";
    if path.as_os_str() == "-" { Err(refusal) } else { Ok(path) }
}
