//! The arguments that both days take.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::sanitise;

/// The shared arguments, parsed.
pub struct Args {
    pub input: Option<PathBuf>,
    pub example: bool,
    pub part: Option<u8>,
    pub json: bool,
    pub html: Option<PathBuf>,
    pub show: bool,
    pub trace: bool,
}

impl Args {
    pub fn new(matches: &ArgMatches) -> Self {
        Self {
            input: matches.get_one("input").cloned(),
            example: matches.get_flag("example"),
            part: matches.get_one("part").copied(),
            json: matches.get_flag("json"),
            html: matches.get_one("html").cloned(),
            show: matches.get_flag("show"),
            trace: matches.get_flag("trace"),
        }
    }

    pub fn wants(&self, part: u8) -> bool {
        self.part.is_none_or(|wanted| wanted == part)
    }
}

/// A day's command with the shared arguments. `show` and `trace` are the help for those flags.
pub fn command(name: &'static str, show: &'static str, trace: &'static str) -> Command {
    let input =
        Arg::new("input").value_name("INPUT").value_parser(value_parser!(PathBuf)).help(format!(
            "A file, or - for standard input. Without it, the first of: a file redirected to\n\
             standard input; inputs/{name}/input.txt here or in a folder above; the worked example"
        ));
    Command::new(name).version(env!("CARGO_PKG_VERSION")).args([
        input,
        flag("example", "Solve the worked example").conflicts_with("input"),
        option("part", "1|2", "Solve one part only").value_parser(value_parser!(u8).range(1..=2)),
        flag("json", "Print one JSON object"),
        option("html", "FILE", "Also write a page that plays it all in a browser")
            .value_parser(PathBufValueParser::new().try_map(page_path)),
        flag("show", show),
        flag("trace", trace),
    ])
}

pub fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
}

/// The process's arguments. Exits after help or the version, and with status 2 on wrong usage.
pub fn parse(command: Command) -> ArgMatches {
    command.try_get_matches().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // The message quotes the user's own words.
        for line in error.to_string().lines() {
            let _ = writeln!(std::io::stderr(), "{}", sanitise(line));
        }
        std::process::exit(error.exit_code())
    })
}

fn page_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let refusal = "standard output holds the results, so name a file for the page";
    if path.as_os_str() == "-" { Err(refusal) } else { Ok(path) }
}
