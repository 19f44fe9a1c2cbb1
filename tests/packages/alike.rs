//! What must be the same on every system: a seed's games, and the stored files.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{NOTICES, printed, work};

const SYSTEMS: [&str; 3] = ["linux-x86_64", "linux-aarch64", "windows-x86_64"];
/// Each game, with moves that leave it under way.
const GAMES: [(&str, &str); 4] = [
    ("minefield --level expert --first-dig no-guess", "point cell 9 9\nclick left\nsettle"),
    ("device mines --level hard", "key Space\nsettle"),
    ("mancala --stones 4 --opponent normal", "key 1\nsettle\nkey 2\nsettle"),
    ("device mancala --stones 5 --opponent easy", "key 1\nsettle\nkey 3\nsettle"),
];

fn run(system: &str, folder: &Path, args: &str) -> String {
    let mut command = Command::new(work(&format!("run/{system}")));
    printed(command.current_dir(folder).args(args.split_whitespace()))
}

fn state_after(system: &str, folder: &Path, args: &str, moves: &str) -> Value {
    fs::write(folder.join("script"), format!("{moves}\nstate\n")).unwrap();
    serde_json::from_str(&run(system, folder, &format!("{args} --script script"))).unwrap()
}

/// Gives what all the systems agree on.
#[track_caller]
fn agreed<T: PartialEq + std::fmt::Debug>(look: impl Fn(&str, &Path) -> T) -> T {
    let [first, others @ ..] = SYSTEMS.map(|system| look(system, TempDir::new().unwrap().path()));
    for (other, system) in others.iter().zip(&SYSTEMS[1..]) {
        assert_eq!(*other, first, "on {system}");
    }
    first
}

#[test]
fn a_seed_gives_the_same_game() {
    for (game, moves) in GAMES {
        let args = format!("{game} --seed 7");
        let state = agreed(|system, folder| state_after(system, folder, &args, moves));
        assert_eq!(state["status"], "playing", "{game}");
    }
}

#[test]
fn a_game_saved_on_one_system_is_resumed_on_the_others() {
    for (game, moves) in GAMES {
        let args = format!("{game} --data-dir data");
        for saver in SYSTEMS {
            let home = TempDir::new().unwrap();
            let left = state_after(saver, home.path(), &format!("{args} --seed 7"), moves);
            assert_eq!(left["status"], "playing", "{game}");
            for opener in SYSTEMS {
                let found = state_after(opener, home.path(), &args, "");
                for field in ["status", "rows", "position", "elapsed_ms"] {
                    assert_eq!(found[field], left[field], "{game}, from {saver} to {opener}");
                }
            }
        }
    }
}

#[test]
fn every_system_adds_to_the_same_records_and_reads_them() {
    const WIN: &str = "deal 0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6\nkey Space\nsettle";
    let home = TempDir::new().unwrap();
    for system in SYSTEMS {
        let state =
            state_after(system, home.path(), "device mines --level easy --data-dir data", WIN);
        assert_eq!(state["status"], "won");
    }
    let history = agreed(|system, _| {
        let table = run(system, home.path(), "history --csv --data-dir data");
        // The last column is a path, which each system spells in its own way.
        table.lines().map(|row| row.rsplit_once(',').unwrap().0.to_owned()).collect::<Vec<_>>()
    });
    assert_eq!(history.iter().filter(|row| row.contains(",won,")).count(), SYSTEMS.len());
}

#[test]
fn the_first_releases_replays_play_to_the_same_end() {
    let replays = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/replays");
    for replay in fs::read_dir(replays).unwrap().map(|entry| entry.unwrap().path()) {
        let state = agreed(|system, folder| {
            fs::copy(&replay, folder.join("game.replay")).unwrap();
            state_after(system, folder, "replay game.replay", "settle")
        });
        assert!(matches!(state["status"].as_str(), Some("won" | "lost" | "over")), "{state}");
    }
}

#[test]
fn every_program_prints_the_notices() {
    assert!(agreed(|system, folder| run(system, folder, "licences") == NOTICES));
}
