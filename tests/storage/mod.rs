//! The real program and its data folder: what it keeps, and what it does when things go wrong.

mod faults;
mod files;
mod guests;
mod history;
mod keeping;
mod moving;
mod slips;
mod speech;
mod two_copies;
mod unfinished;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::common;

const UNWRITTEN: &str = "could not write";

/// A screen, and where ten mines leave the rest of its field to open at one dig.
#[derive(Clone, Copy)]
struct Screen {
    args: &'static str,
    name: &'static str,
    mines: &'static str,
    file: &'static str,
}

const MINEFIELD: Screen = Screen {
    args: "minefield --level beginner",
    name: "minefield",
    mines: "0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 0,6 1,6",
    file: "records.dat",
};
const HANDHELD: Screen = Screen {
    args: "device mines --level easy",
    name: "device-mines",
    mines: "0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6",
    file: "mines_rec.dat",
};

impl Screen {
    /// Wins in two digs, `ms` apart: a number, and then the opening. Prints `state` once the
    /// next game has started.
    fn win(self, ms: u32) -> String {
        format!("{}wait {ms}\n{}key F2\nstate\n", self.start(), dig("4 0"))
    }

    fn lose(self) -> String {
        format!("deal {}\n{}key F2\nstate\n", self.mines, dig("0 6"))
    }

    fn start(self) -> String {
        format!("deal {}\n{}", self.mines, dig("0 5"))
    }
}

fn dig(cell: &str) -> String {
    format!("point cell {cell}\nclick left\n")
}

/// A scratch folder, with the data folder in it as `data`.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the data folder that the first release wrote, once it has been given its history.
    fn from_fixture() -> Self {
        let home = Self::copy_of(&fixture());
        assert!(home.command("history").output().unwrap().status.success());
        home
    }

    fn copy_of(folder: &Path) -> Self {
        let home = Self::new();
        for (name, bytes) in files_in(folder) {
            home.put(&name, &bytes);
        }
        home
    }

    fn data(&self, name: &str) -> PathBuf {
        self.0.path().join("data").join(name)
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.data(name).parent().unwrap()).unwrap();
        fs::write(self.data(name), bytes).unwrap();
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.data(""))
    }

    fn replays(&self) -> Vec<String> {
        self.names_in("replays/")
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let names = self.files().into_keys();
        names.filter_map(|name| Some(name.strip_prefix(folder)?.to_owned())).collect()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = common::pithead(&format!("{args} --data-dir data"));
        command.current_dir(self.0.path());
        command
    }

    /// Plays a script, and gives each `state`.
    fn play(&self, args: &str, script: &str) -> Vec<Value> {
        common::states(self.0.path(), &format!("{args} --data-dir data"), script)
    }

    fn warnings(&self, args: &str, script: &str) -> Vec<String> {
        let args = format!("{args} --data-dir data --script -");
        warnings(common::run_in(self.0.path(), &args, script))
    }

    /// What a command prints, which has to be without a warning.
    fn printed(&self, args: &str) -> String {
        let output = self.command(args).output().unwrap();
        assert_eq!(warnings(output.clone()), [""; 0]);
        String::from_utf8(output.stdout).unwrap()
    }

    fn records(&self) -> Value {
        serde_json::from_str(&self.printed("records --json")).unwrap()
    }

    /// One figure of the screen's first record.
    fn figure(&self, screen: Screen, name: &str) -> u64 {
        let records = self.records();
        let mut rows = records["mines"].as_array().unwrap().iter();
        rows.find(|row| row["screen"] == screen.name).map_or(0, |row| row[name].as_u64().unwrap())
    }
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends a script, and waits for its `state`.
fn tell(child: &mut Child, script: &str) -> Value {
    child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
    let mut state = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut state).unwrap();
    serde_json::from_str(&state).unwrap()
}

/// Of a run that has to succeed, unless it ends by naming what it could not write.
fn warnings(output: Output) -> Vec<String> {
    let said = String::from_utf8(output.stderr).unwrap();
    let has_failed = said.lines().last().is_some_and(|last| last.contains(UNWRITTEN));
    assert_eq!(output.status.code(), Some(has_failed.into()), "{said}");
    said.lines().map(str::to_owned).collect()
}

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1")
}

/// Every file under `dir` but the lock, by its name from there.
fn files_in(dir: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let inner = files_in(&path).into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else if name != ".lock" {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}
