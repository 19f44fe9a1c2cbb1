//! Plays every script under `tests/scripts/`, in its own folder, with the flags in its `#args`
//! comment. A script makes its own checks, by `expect`, `compare` and `compare-snap`.
//!
//! `UPDATE_GOLDEN=1` redraws the pictures in `golden/` that a failing script compares.

use std::fs;
use std::path::Path;

use crate::common;

const CHECKS: [&str; 3] = ["expect", "compare", "compare-snap"];
/// Lines that look like checks, and would pass whatever happened.
const NOT_CHECKS: [&str; 4] = ["#expect", "state", "shot", "snap"];

/// The same script, writing each picture that it would compare.
fn redrawing(script: &str) -> String {
    script.replace("\ncompare ", "\nshot ").replace("\ncompare-snap ", "\nsnap ")
}

fn fault_of(path: &Path) -> Option<String> {
    let (script, folder) = (fs::read_to_string(path).unwrap(), path.parent().unwrap());
    let words = || script.lines().filter_map(|line| line.split_whitespace().next());
    if let Some(word) = words().find(|word| NOT_CHECKS.contains(word)) {
        return Some(format!("{}: `{word}` checks nothing; use {CHECKS:?}\n", path.display()));
    }
    assert!(words().any(|word| CHECKS.contains(&word)), "{} checks nothing", path.display());
    let args = script.lines().find_map(|line| line.strip_prefix("#args")).expect("an #args line");
    let play = || {
        let mut command = common::pithead(args);
        let output = command.arg("--script").arg(path).current_dir(folder).output().unwrap();
        (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
    };
    let fault = play()?;
    if std::env::var_os("UPDATE_GOLDEN").is_none() {
        return Some(fault);
    }
    common::run_in(folder, &format!("{args} --script -"), &redrawing(&script));
    play()
}

fn play_all(screen: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts").join(screen);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "script")).collect();
    assert!(!scripts.is_empty());
    let faults: Vec<_> = scripts.iter().filter_map(|path| fault_of(path)).collect();
    assert!(faults.is_empty(), "\n{}", faults.concat());
}

#[test]
fn minefield() {
    play_all("minefield");
}

#[test]
fn mancala() {
    play_all("mancala");
}

#[test]
fn device() {
    play_all("device");
}

#[test]
fn cabinet() {
    play_all("cabinet");
}
