//! Replays come from strangers, who can also mend a checksum.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::mines::testing::mutations;
use crate::store::read_replay;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/replays");

fn sealed(version: u32, body: &[u8]) -> Vec<u8> {
    let prefix = [version, body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    [b"PITHEADG", prefix.as_flattened(), body].concat()
}

/// The roughest review, of the first move alone where each takes long.
fn review_quickly(recording: &Recording) {
    let back_end = back_end(recording.game());
    let game =
        if back_end.review_jobs(recording).len() > 1 { &recording.cut(1) } else { recording };
    let answer = back_end.review_jobs(game).first().map(|job| job.run(&AtomicBool::new(false)));
    let review = back_end.review(game, answer.as_ref()).unwrap();
    review.add_json(&mut json!({}));
    review.print(&mut io::sink()).unwrap();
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
