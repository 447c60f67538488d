//! The chores that need Node and Chromium. Their scripts are in `xtask/browser`.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn npm_run(root: &Path, scripts: &[&str]) -> Result<()> {
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let build = ["build", "--quiet", "--package", "day11", "--package", "day17"];
    run(Command::new(cargo).args(build).current_dir(root))?;

    let npm = |args: &[&str]| {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(args).current_dir(root.join("xtask/browser"));
        // The days were built beside this program.
        let own = std::env::current_exe()?;
        for day in ["day11", "day17"] {
            npm.env(day.to_uppercase(), own.with_file_name(format!("{day}{EXE_SUFFIX}")));
        }
        run(&mut npm)
    };
    npm(&["ci", "--no-audit", "--no-fund"])?;
    scripts.iter().try_for_each(|script| npm(&["run", script]))
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status =
        command.status().with_context(|| format!("cannot start {name}: is it installed?"))?;
    ensure!(status.success(), "{name} failed with {status}");
    Ok(())
}
