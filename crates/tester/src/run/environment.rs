//! The environment variables of the command.

use std::env;
use std::path::Path;
use std::process::Command;

use super::command::Moved;
use super::copy::TARGET_DIR;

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
