//! `pithead review` on games of four stones a pit, each from cold.
//!
//! If `BASELINE` names another build of `pithead`, that records the games, so that both can read
//! them, and its reviews alternate with these. Peak memory comes from GNU `time`.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use pithead::kalah::{Level, Rule, Side, reply};
use serde_json::Value;

use crate::opening;

struct Reviewed {
    cpu_seconds: f64,
    megabytes: u64,
    /// Each move's value, and the best move's.
    values: Vec<[Value; 2]>,
}

pub fn run(games: usize) {
    let Some(ours) = option_env!("CARGO_BIN_EXE_pithead").map(OsString::from) else {
        return println!("Reviews need the program, and so the feature `desktop`.");
    };
    let baseline = std::env::var_os("BASELINE");
    let mut totals = [0.0; 2];
    println!("Game  Rule               CPU s  Peak MB  Baseline CPU s  Peak MB");
    for game in 0..games {
        let (folder, rule) = (tempfile::tempdir().unwrap(), Rule::ALL[game % 2]);
        let replay = record(baseline.as_ref().unwrap_or(&ours), rule, game as u64, folder.path());
        let new = review(&ours, &replay);
        print!("{game:4}  {rule:16}  {:6.2}  {:7}", new.cpu_seconds, new.megabytes);
        totals[0] += new.cpu_seconds;
        if let Some(old) = baseline.as_ref().map(|program| review(program, &replay)) {
            assert_eq!(new.values, old.values);
            print!("  {:14.2}  {:7}", old.cpu_seconds, old.megabytes);
            totals[1] += old.cpu_seconds;
        }
        println!();
    }
    let [new, old] = totals;
    println!("In all: {new:.1} s");
    if baseline.is_some() {
        println!("Baseline: {old:.1} s, {:.2} times as long", old / new);
    }
}

/// Has the program record a game of `casual` against `normal`, as one between two people.
fn record(program: &OsStr, rule: Rule, seed: u64, folder: &Path) -> PathBuf {
    let (mut position, mut script) = (opening(4, 0), String::new());
    for ply in 0.. {
        let side = position.turn();
        let level = if side == Side::Bottom { Level::Casual } else { Level::Normal };
        let chosen = reply(position, rule, level, 1000 * seed + ply, &AtomicBool::new(false));
        let Some(pit) = chosen else { break };
        script += &format!("point pit {side} {pit}\nclick left\nsettle\nwait 1000\n");
        position.sow(pit, rule);
    }
    fs::write(folder.join("game"), script).unwrap();
    let flags =
        format!("mancala --opponent off --stones 4 --rule {rule} --data-dir . --script game");
    let played = Command::new(program).args(flags.split(' ')).current_dir(folder).status();
    assert!(played.expect("BASELINE is a program's full path").success());
    fs::read_dir(folder.join("replays")).unwrap().next().unwrap().unwrap().path()
}

fn review(program: &OsStr, replay: &Path) -> Reviewed {
    let mut command = Command::new("time");
    command.args(["-f", "%U %S %M"]).arg(program).args(["review", "--json"]).arg(replay);
    let output = command.output().expect("GNU time is installed");
    let times = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{times}");
    let figures: Vec<f64> = times.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let values = |sowing: &Value| {
        assert_eq!(sowing["exact"], true);
        ["value", "best"].map(|key| sowing[key].clone())
    };
    Reviewed {
        cpu_seconds: figures[0] + figures[1],
        megabytes: (figures[2] as u64).div_ceil(1024),
        values: report["moves"].as_array().unwrap().iter().map(values).collect(),
    }
}
