//! The arguments of `--test` and `--guess`.

use std::path::PathBuf;
use std::time::Duration;

use clap::ArgGroup;

use crate::limits::Limits;

/// A day's own options say that they conflict with the group `trial`.
#[derive(clap::Args)]
#[group(skip)]
#[command(
    next_help_heading = "Finding your own solver's bug",
    group = ArgGroup::new("trial").args(["test", "guess"]).conflicts_with("html"),
    group = ArgGroup::new("running").args(["reads", "from", "in_place", "timeout"]).multiple(true)
        .requires("test").conflicts_with("guess"),
)]
pub struct Options {
    /// Run your solver on many grids: on its standard input, and in a file for each {}
    #[arg(long, value_name = "COMMAND")]
    pub test: Option<String>,
    /// Put our grids in this file, and in no other. It may be absolute with --in-place
    #[arg(long, value_name = "FILE")]
    pub reads: Option<PathBuf>,
    /// The folder to run your solver in
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub from: PathBuf,
    /// Run it in DIR itself, not in a copy. Its input file is set aside, and then put back
    #[arg(long)]
    pub in_place: bool,
    /// The time for one run on a small grid [default: 10, and more for a build]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Say whether NUMBER is the answer to --part, and which mistakes would give it
    #[arg(long, value_name = "NUMBER", requires = "part")]
    pub guess: Option<i128>,
}

impl Options {
    pub fn is_asked(&self) -> bool {
        self.test.is_some() || self.guess.is_some()
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::new(self.timeout)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to a day's")
}
