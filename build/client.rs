//! Builds the browser client inside `OUT_DIR`, so that `cargo run` and `cargo install` need no second step.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What the client is built from, under `web/`.
const INPUTS: [&str; 11] = [
    ".npmrc",
    "package.json",
    "package-lock.json",
    "index.html",
    "tsconfig.json",
    "vite.config.ts",
    "languages.ts",
    "public",
    "src",
    "../editions",
    "../locales",
];

const INSTALL_NODE: &str = "The browser client is built with npm and Node.js: 22.12 or newer, or Node.js 20 from 20.19 on. \
    Install both from https://nodejs.org or your package manager, then run this command again. For the engine alone, \
    which needs neither, pass --no-default-features.";

pub fn build() -> io::Result<()> {
    INPUTS.iter().for_each(|input| println!("cargo::rerun-if-changed=web/{input}"));
    check_node()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?);
    let web = out.join("web");
    fs::create_dir_all(&web)?;
    for input in INPUTS {
        mirror(&Path::new("web").join(input), &web.join(input))?;
    }
    let (lock, installed) = (fs::read(web.join("package-lock.json"))?, web.join("installed-lock.json"));
    let build = || npm(&web, &["run", "build", "--", "--outDir", "../dist", "--emptyOutDir"]);
    // Packages that were installed before may be damaged, or for another Node.js, so a failure installs them afresh.
    if fs::read(&installed).is_ok_and(|before| before == lock) && build().is_ok() {
        return Ok(());
    }
    fs::write(&installed, "")?;
    npm(&web, &["ci", "--omit=dev", "--ignore-scripts"])?;
    fs::write(installed, lock)?;
    build()
}

fn check_node() -> io::Result<()> {
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|_| io::Error::other(format!("Node.js was not found. {INSTALL_NODE}")))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let numbers: Vec<u32> =
        version.trim().trim_start_matches('v').split('.').map_while(|part| part.parse().ok()).collect();
    // Vite's range. Outside it npm leaves out the bundler's native part, and says nothing.
    match numbers.first().zip(numbers.get(1)) {
        Some((20, 19..) | (22, 12..) | (23.., _)) => Ok(()),
        _ => Err(io::Error::other(format!("Node.js {} cannot run Vite. {INSTALL_NODE}", version.trim()))),
    }
}

/// Replaces `to` with a copy of the file or folder `from`.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| entry.and_then(|entry| mirror(&entry.path(), &to.join(entry.file_name()))))
}

fn npm(folder: &Path, args: &[&str]) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" }).args(args).current_dir(folder).output();
    let output = output.map_err(|_| io::Error::other(format!("npm was not found. {INSTALL_NODE}")))?;
    if output.status.success() {
        return Ok(());
    }
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    Err(io::Error::other(format!("`npm {}` failed:\n{stdout}{stderr}", args.join(" "))))
}
