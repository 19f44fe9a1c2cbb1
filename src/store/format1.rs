//! Games as format 1 stored them. Its records need no migration.

use serde::Deserialize;

use super::format::{Damage, from_bytes};
use crate::kalah::{Level, Pit, Position, Rule};
use crate::mines::{FirstDig, Move, Size, Square};
use crate::stored::{Game, GameId, Header, KalahRecording, MinesRecording, Recording, Timed};
use crate::time::Ticks;

#[derive(Deserialize)]
enum Edition {
    Desktop,
    Handheld,
}

#[derive(Deserialize)]
enum Stored {
    Mines {
        edition: Edition,
        size: Size,
        first_dig: FirstDig,
        seed: u64,
        mines: Option<Vec<Square>>,
        moves: Vec<Timed<Move>>,
        elapsed: Ticks,
        counts: bool,
    },
    Kalah {
        edition: Edition,
        rule: Rule,
        opponent: Option<Level>,
        seed: u64,
        start: Position,
        moves: Vec<Timed<Pit>>,
        elapsed: Ticks,
        counts: bool,
    },
}

pub fn recording(body: &[u8]) -> Result<Recording, Damage> {
    // It has no id, so it gets one that every copy works out alike. It does not say why a game did
    // not count.
    let header = |game, seed: u64, counts: bool| {
        let id = GameId(seed.rotate_left(32) ^ u64::from(crc32fast::hash(body)));
        Header { assisted: !counts, ..Header::new(game, id, seed) }
    };
    Ok(match from_bytes(body)? {
        Stored::Mines { edition, size, first_dig, seed, mines, moves, elapsed, counts } => {
            let game = match edition {
                Edition::Desktop => Game::MineField,
                Edition::Handheld => Game::DeviceMines,
            };
            let (header, start, clicks) = (header(game, seed, counts), None, None);
            let game =
                MinesRecording { header, size, first_dig, mines, start, moves, clicks, elapsed };
            Recording::Mines(game)
        }
        Stored::Kalah { edition, rule, opponent, seed, start, moves, elapsed, counts } => {
            let game = match edition {
                Edition::Desktop => Game::Mancala,
                Edition::Handheld => Game::DeviceMancala,
            };
            let header = header(game, seed, counts);
            Recording::Kalah(KalahRecording { header, rule, opponent, start, moves, elapsed })
        }
    })
}
