//! The packages that `make dist` built, run as their users would run them. `make proofs` starts
//! this, after `unpack`.

#![cfg(target_os = "linux")]

mod alike;
#[allow(dead_code)]
#[path = "../window/desktop.rs"]
mod desktop;
mod linux;
mod portmaster;
mod session;
mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const NOTICES: &str = include_str!("../../assets/packaging/NOTICES.txt");
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn folder(variable: &str) -> PathBuf {
    fs::canonicalize(env::var_os(variable).expect("start this by `make proofs`")).unwrap()
}

fn package(name: &str) -> PathBuf {
    folder("PITHEAD_DIST").join(name)
}

/// A path in the folder that the build and `unpack` filled.
fn work(path: &str) -> String {
    format!("{}/{path}", folder("PITHEAD_WORK").display())
}

/// Runs a command that must succeed, and gives what it printed.
#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_holds_the_notices(path: impl AsRef<Path>) {
    assert!(fs::read_to_string(path).unwrap().contains(NOTICES));
}

/// Keeps a picture for a person to look at.
fn keep(picture: &image::RgbImage, name: &str) {
    picture.save(work(&format!("unpacked/{name}.png"))).unwrap();
}
