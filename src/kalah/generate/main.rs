//! Makes the files in `assets/books/`: `make kalah-networks` and `make kalah-book` run it.
//!
//! It includes the engine's source, to reach the parts that the library keeps to itself.

#[path = "../../choice.rs"]
mod choice;
#[allow(dead_code)]
#[path = "../../day.rs"]
mod day;
#[allow(dead_code, unused_imports, reason = "it needs only a part of the engine")]
#[path = "../mod.rs"]
mod kalah;

mod book;
mod evaluation;
mod learner;
mod ordering;

use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use kalah::solver::PackedBoard;
use kalah::solver::endgame::EndgameDatabase;
use kalah::{Position, Rule, Side};

fn main() -> io::Result<()> {
    let mut random = Random::seed_from_u64(1997);
    match std::env::args().nth(1).as_deref() {
        Some("ordering") => {
            let [passing, again] = ordering::train(&mut random);
            write("order-passing.net", &passing.bytes())?;
            write("order-again.net", &again.bytes())
        }
        Some("evaluation") => write("evaluation.net", &evaluation::train(&mut random).bytes()),
        Some("book") => {
            let rule = std::env::args().nth(2).unwrap_or_default();
            let rule: Rule = rule.parse().map_err(io::Error::other)?;
            let book = book::build(rule).map_err(io::Error::other)?;
            write(&format!("{rule}.book"), &miniz_oxide::deflate::compress_to_vec_zlib(&book, 10))
        }
        _ => Err(io::Error::other("say what to make: ordering, evaluation or book RULE")),
    }
}

fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::write(format!("{}/assets/books/{name}", env!("CARGO_MANIFEST_DIR")), bytes)
}

fn endgame_database(rule: Rule, stones: u8) -> EndgameDatabase {
    let mut endgame = EndgameDatabase::new(rule, 2 << 30, 1).expect("there is memory");
    while endgame.stones() < stones {
        endgame.grow(1, || true).expect("there is memory");
    }
    endgame
}

/// The first position of a random game that has `stones` in its pits.
fn random_position(stones: u8, rule: Rule, random: &mut Random) -> Position {
    loop {
        let mut position = Position::opening(random.random_range(3..=5), Side::Bottom).unwrap();
        while let Some(pit) = position.moves().choose(random) {
            position.sow(pit, rule);
            if PackedBoard::from(position).stones() == stones {
                return position;
            }
        }
    }
}
