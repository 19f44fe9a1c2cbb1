//! Replays come from strangers, who can also mend a checksum.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::kalah::{Depth, assess};
use crate::mines::testing::mutations;
use crate::store::read_replay;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/replays");

fn sealed(version: u32, body: &[u8]) -> Vec<u8> {
    let prefix = [version, body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    [b"PITHEADG", prefix.as_flattened(), body].concat()
}

fn review_quickly(recording: &Recording) {
    match recording {
        Recording::Mines(game) => {
            let review = mines::review(game, true, &ProgressBar::hidden()).unwrap();
            review.add_json(&mut json!({}));
            review.print(&mut io::sink()).unwrap();
        }
        Recording::Kalah(game) => {
            let pits: Vec<_> = game.moves.iter().take(1).map(|timed| timed.step).collect();
            let stop = AtomicBool::new(false);
            let moves = assess(game.start, game.rule, &pits, Depth::Estimates, &stop, &|_, _| {});
            assert_eq!(moves.unwrap().len(), pits.len());
        }
    }
}

#[test]
fn a_damaged_replay_of_either_format_is_refused_or_reviewed() {
    let (mut accepted, mut refused) = (0, 0);
    for file in std::fs::read_dir(FIXTURES).unwrap() {
        let old = std::fs::read(file.unwrap().path()).unwrap();
        let recording = read_replay(old.as_slice()).unwrap();
        let new = bincode::serde::encode_to_vec(&recording, bincode::config::legacy()).unwrap();
        for (version, body) in [(1, &old[sealed(1, &[]).len()..]), (3, &new)] {
            assert_eq!(read_replay(sealed(version, body).as_slice()).unwrap(), recording);
            for body in mutations(body, 300) {
                match read_replay(sealed(version, &body).as_slice()) {
                    Ok(recording) => {
                        review_quickly(&recording);
                        accepted += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(accepted >= 50 && refused >= 50, "{accepted}, {refused}");
}
