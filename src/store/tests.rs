//! The decoders against anything at all. `tests/storage/` has the tests of the whole program.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::format::{Damage, Format, ReadError};
use super::handheld::HandheldRecords;
use super::*;
use crate::mines::{Mark, Move, Square};
use crate::stored::{MinesRecording, Timed};
use crate::time::Ticks;

const RECORDS: &[u8] = include_bytes!("../../tests/fixtures/format-1/records.dat");
const HANDHELD: &[u8] = include_bytes!("../../tests/fixtures/format-1/mines_rec.dat");
const MINES: &[u8] = include_bytes!("../../tests/fixtures/format-1/saved/minefield.replay");
const KALAH: &[u8] = include_bytes!("../../tests/fixtures/format-1/saved/mancala.replay");
/// Where the body starts.
const BODY: usize = 20;
/// What the decoder of a small file may hold at once: serde reserves up to 1 MiB for a list.
const MOST_ALLOCATED: u64 = 2 << 20;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}

/// Gives a changed file the length and checksum that let it through to bincode.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let (length, checksum) = ((file.len() - BODY) as u32, crc32fast::hash(&file[BODY..]));
    file[BODY - 8..BODY].copy_from_slice(&[length.to_le_bytes(), checksum.to_le_bytes()].concat());
    file
}

fn most_allocated_by_any_decoder(file: &[u8]) -> u64 {
    let used = allocation_counter::measure(|| {
        let _ = (Records::read(file), Recording::read(file), HandheldRecords::read(file));
    });
    used.bytes_max
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn noise_is_refused(magic in select(vec![&RECORDS[..12], &MINES[..12], &[]]), noise: Vec<u8>) {
        let file = [magic, &noise].concat();
        prop_assert!(most_allocated_by_any_decoder(&file) < MOST_ALLOCATED);
        prop_assert!(Records::decode(&file).is_err() && Recording::decode(&file).is_err());
        prop_assert!(HandheldRecords::decode(&file).is_err());
    }

    #[test]
    fn a_forged_file_takes_little_memory_and_means_one_thing(
        file in select(&[RECORDS, MINES, KALAH][..]),
        changes in prop::collection::vec((any::<Index>(), prop_oneof![0..8u8, any::<u8>()]), 1..4),
    ) {
        let mut file = file.to_vec();
        for (place, byte) in changes {
            *place.get_mut(&mut file[BODY..]) = byte;
        }
        let file = resealed(file);
        prop_assert!(most_allocated_by_any_decoder(&file) < MOST_ALLOCATED);
        if let Ok(recording) = Recording::decode(&file) {
            prop_assert_eq!(Recording::decode(&recording.encode()).unwrap(), recording);
        }
    }

    #[test]
    fn any_handheld_file_is_written_back_as_it_was(levels: [u8; 36]) {
        let file = [&HANDHELD[..4], &levels].concat();
        let records = Records::from(HandheldRecords::decode(&file).unwrap());
        prop_assert_eq!(HandheldRecords::from(records).encode(), file);
    }
}

#[test]
fn a_huge_length_anywhere_takes_little_memory() {
    for original in [RECORDS, MINES, KALAH] {
        for at in BODY..=original.len() - 8 {
            for length in [u64::MAX, 1 << 40, 1 << 24] {
                let mut file = original.to_vec();
                file[at..at + 8].copy_from_slice(&length.to_le_bytes());
                assert!(most_allocated_by_any_decoder(&resealed(file)) < MOST_ALLOCATED);
            }
        }
    }
}

fn every_fault_is_noticed<T: Format>(file: &[u8]) {
    assert_eq!(T::decode(file).unwrap().encode(), file);
    for length in 0..file.len() {
        assert!(matches!(T::decode(&file[..length]), Err(ReadError::Damaged(Damage::CutShort))));
    }
    for bit in 0..file.len() * 8 {
        let mut flipped = file.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        // An earlier version's number is harmless on a file whose layout has not changed since.
        let is_harmless = |read: T| (8..12).contains(&(bit / 8)) && read.encode() == file;
        assert!(T::decode(&flipped).ok().is_none_or(is_harmless), "bit {bit}");
    }
    let longer = [file, &[0]].concat();
    assert!(T::decode(&longer).is_err() && T::decode(&resealed(longer)).is_err());
}

#[test]
fn every_cut_flipped_bit_and_trailing_byte_is_noticed() {
    every_fault_is_noticed::<Records>(&Records::decode(RECORDS).unwrap().encode());
    for game in [MINES, KALAH] {
        every_fault_is_noticed::<Recording>(&Recording::decode(game).unwrap().encode());
    }
}

#[test]
fn an_endless_replay_is_refused_at_the_limit() {
    let refusal = read_replay(MINES.chain(std::io::repeat(0))).unwrap_err();
    assert_eq!(refusal.to_string(), "it is longer than 4194304 bytes");
}

fn with_moves(steps: &[Move], times: usize) -> Recording {
    let Ok(Recording::Mines(game)) = Recording::decode(MINES) else { panic!("no MineField game") };
    let moves = steps.iter().cycle().take(times).map(|&step| Timed { at: Ticks::ZERO, step });
    Recording::Mines(MinesRecording { moves: moves.collect(), ..game })
}

#[test]
fn a_replay_of_a_game_that_cannot_be_played_is_refused() {
    let file = with_moves(&[Move::Dig(Square::new(200, 0))], 1).encode();
    assert_eq!(read_replay(&file[..]).unwrap_err().to_string(), "move 1 is against the rules");
}

#[test]
fn a_game_too_long_to_read_back_does_not_replace_the_saved_one() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(dir.path().to_owned());
    let saved = Recording::decode(MINES).unwrap();
    store.perform(StoreRequest::Save(saved.clone()));
    let mut endless = with_moves(
        &[Mark::Flag, Mark::None].map(|mark| Move::Mark(Square::new(0, 0), mark)),
        250_000,
    );
    endless.header_mut().revision += 1;
    let replies = store.perform(StoreRequest::Save(endless));
    assert!(
        matches!(&replies[..], [StoreReply::Unsaved(true), StoreReply::Troubles(all)] if all.len() == 1 && all[0].to_string().contains("not written"))
    );
    assert_eq!(Store::new(dir.path().to_owned()).saved_games(), [saved]);
}

#[test]
fn a_screenshot_never_replaces_another() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(dir.path().to_owned());
    let paths = [3, 5].map(|side| store.screenshot("shelf", &RgbImage::new(side, side)).unwrap());
    assert_eq!(paths[1], dir.path().join("screenshots/shelf-002.png"));
    assert_eq!(paths.map(|path| image::open(path).unwrap().width()), [3, 5]);
}

#[test]
fn a_digest_lists_a_game_whose_replay_loads_until_it_is_gone() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(dir.path().to_owned());
    let game = with_moves(&[Move::Dig(Square::new(0, 6))], 1);
    store.perform(StoreRequest::Save(game.clone()));
    let category = game.replayed().unwrap().category();
    let listed_replay = |store: &mut Store| match &store.perform(StoreRequest::Digest(category))[..]
    {
        [StoreReply::Digest(digest)] => digest.latest[0].entry.replay.clone(),
        other => panic!("{other:?}"),
    };
    let load = StoreRequest::LoadReplay(listed_replay(&mut store).unwrap());
    assert_eq!(store.perform(load.clone()), [StoreReply::Replay(game)]);
    std::fs::remove_dir_all(store.replays_dir()).unwrap();
    assert_eq!(listed_replay(&mut store), None);
    assert!(
        matches!(&store.perform(load)[..], [StoreReply::Troubles(all)] if all.len() == 1 && all[0].to_string().contains("gone"))
    );
}

#[test]
fn a_forged_row_is_read_or_left_out_and_can_be_digested() {
    let dir = tempfile::tempdir().unwrap();
    let (mut store, path) = (Store::new(dir.path().to_owned()), dir.path().join("history.dat"));
    let game = with_moves(&[Move::Dig(Square::new(4, 0))], 1);
    store.perform(StoreRequest::Save(game));
    let (row, mut read) = (std::fs::read(&path).unwrap(), 0);
    for (at, byte) in (BODY..row.len()).flat_map(|at| [0, 1, 0x7F, 0xFF].map(|byte| (at, byte))) {
        let mut forged = row.clone();
        forged[at] = byte;
        std::fs::write(&path, resealed(forged)).unwrap();
        for entry in store.history().unwrap() {
            let replies = store.perform(StoreRequest::Digest(entry.category()));
            assert!(matches!(&replies[0], StoreReply::Digest(digest) if digest.played == 1));
            read += 1;
        }
    }
    assert!(read > row.len(), "{read}");
}
