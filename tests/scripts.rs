//! Plays every script under `tests/scripts/`. What each expects is in its comments:
//!
//!     #args FLAGS      the command line
//!     #expect JSON     fields of the last `state`; {"from": a, "to": b} is a range
//!
//! Each `shot NAME.png` or `snap NAME.png` must equal `golden/NAME.png` beside the script. `UPDATE_GOLDEN=1` writes those.

mod common;

use std::fs;
use std::path::Path;

use serde_json::Value;

fn matches(got: &Value, want: &Value) -> bool {
    match (got, want) {
        (Value::Number(got), Value::Object(range)) => {
            (range["from"].as_i64()..=range["to"].as_i64()).contains(&got.as_i64())
        }
        (Value::Array(got), Value::Array(want)) => {
            got.len() == want.len() && got.iter().zip(want).all(|(got, want)| matches(got, want))
        }
        _ => got == want,
    }
}

fn same_picture(shot: &Path, golden: &Path) -> bool {
    let pixels = |path| image::open(path).ok().map(|image| image.into_rgb8());
    let same = pixels(shot) == pixels(golden);
    if !same && std::env::var_os("UPDATE_GOLDEN").is_some() {
        fs::create_dir_all(golden.parent().unwrap()).unwrap();
        return fs::copy(shot, golden).is_ok();
    }
    same
}

fn faults_of(path: &Path) -> Vec<String> {
    let script = fs::read_to_string(path).unwrap();
    let args = script.lines().find_map(|line| line.strip_prefix("#args")).expect("an #args line");
    let folder = tempfile::tempdir().unwrap();
    let mut states = common::states(folder.path(), args, &script).into_iter();
    let (mut state, mut checks, mut faults) = (Value::Null, 0, Vec::new());
    for (number, line) in (1..).zip(script.lines()) {
        let mut fault = |what| faults.push(format!("{}:{number}: {what}", path.display()));
        if line == "state" {
            state = states.next().unwrap_or_default();
        } else if let Some(fields) = line.strip_prefix("#expect ") {
            checks += 1;
            for (key, want) in serde_json::from_str::<serde_json::Map<_, _>>(fields).unwrap() {
                match state.get(&key) {
                    Some(got) if matches(got, &want) => {}
                    Some(got) => fault(format!("{key} is {got}, not {want}")),
                    None => fault(format!("the state has no field {key}")),
                }
            }
        } else if let Some(name) = line.strip_prefix("shot ").or(line.strip_prefix("snap ")) {
            checks += 1;
            if !same_picture(&folder.path().join(name), &path.with_file_name("golden").join(name)) {
                fault(format!("{name} differs from its golden frame"));
            }
        }
    }
    assert!(checks > 0, "{} expects nothing", path.display());
    faults
}

fn play_all(screen: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts").join(screen);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "script")).collect();
    assert!(!scripts.is_empty());
    let faults: Vec<_> = scripts.iter().flat_map(|path| faults_of(path)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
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
