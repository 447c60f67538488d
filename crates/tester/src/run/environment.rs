//! The environment variables of the command.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::command::Moved;
use super::copy::ProjectCopy;
use super::project::{Project, resolve, text_of};

const PROXIES: [&str; 3] = ["http_proxy", "https_proxy", "all_proxy"];
/// `cargo run` sets these for our own program, and each one that starts with `CARGO_PKG_`.
const SET_BY_CARGO: [&str; 6] = [
    "CARGO",
    "CARGO_MANIFEST_DIR",
    "CARGO_MANIFEST_PATH",
    "OUT_DIR",
    "RUSTUP_TOOLCHAIN",
    "RUSTUP_TOOLCHAIN_SOURCE",
];
const TARGET_DIR: &str = "CARGO_TARGET_DIR";

pub fn set(command: &mut Command, proxy_url: &str, moved: &[Moved]) {
    let is_under_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some();
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        let is_cargos = SET_BY_CARGO.contains(&name.as_str()) || name.starts_with("CARGO_PKG_");
        // Another proxy, or the exceptions in `NO_PROXY`, would be a way past ours.
        if name.to_lowercase().ends_with("_proxy") || (is_under_cargo && is_cargos) {
            command.env_remove(name);
        }
    }
    for name in PROXIES {
        command.env(name, proxy_url).env(name.to_uppercase(), proxy_url);
    }
    command.env("NODE_USE_ENV_PROXY", "1");
    // Python would otherwise lose what it printed before it hung, and on Windows fail on emoji.
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");

    command.envs(moved.iter().map(|folder| (folder.variable, &folder.to)));
    if !moved.is_empty() {
        // Cargo can also be set to keep its intermediate files in a folder that projects share.
        let target = moved.iter().find(|folder| folder.variable == TARGET_DIR);
        let build = target.map_or(Path::new("{workspace-root}/target"), |target| &target.to);
        command.env("CARGO_BUILD_BUILD_DIR", build);
    }
}

/// The project, and any folder that Cargo is set to build in. A build with our grid in it must not
/// get there, or the user's next `cargo run` would solve that grid.
pub fn moved_folders(project: &Project, copy: &ProjectCopy) -> Vec<Moved> {
    let (from, to) = (project.root.clone(), copy.root.clone());
    let mut moved = vec![Moved { from, to, variable: "PROJECT_COPY" }];
    if let Some(from) = cargo_target_dir(project) {
        let is_inside = from.starts_with(&project.root);
        let to = if is_inside { copy.path_of(&from) } else { copy.folder.path().join(".target") };
        moved.push(Moved { from, to, variable: TARGET_DIR });
    }
    moved
}

/// `None` if it is not set, so that each workspace builds in its own `target`.
fn cargo_target_dir(project: &Project) -> Option<PathBuf> {
    if let Some(folder) = env::var_os(TARGET_DIR).or(env::var_os("CARGO_BUILD_TARGET_DIR")) {
        return Some(resolve(&project.from.join(folder)));
    }
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // The command may go into a folder that it names.
    let named = project.in_command.iter().map(PathBuf::as_path);
    let folders = named.chain(project.from.ancestors()).map(|folder| folder.join(".cargo"));
    folders.chain(home).find_map(|settings| {
        let text = text_of(&settings.join("config.toml")).or(text_of(&settings.join("config")))?;
        let is_setting = |line: &&str| line.trim_start_matches("build.").starts_with("target-dir");
        let folder = text.lines().map(str::trim).find(is_setting)?.split(['"', '\'']).nth(1)?;
        Some(resolve(&settings.parent()?.join(folder)))
    })
}
