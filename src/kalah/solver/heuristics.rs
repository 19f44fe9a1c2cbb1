//! Static evaluation and move ordering for the estimate. No exact value depends on them.

use super::network::{self, Inputs, Network};
use super::packed_board::{PackedBoard, Successor};
use super::row::Row;
use crate::kalah::Rule;

/// The unit of evaluation: a stone of lead.
pub const STONE: i32 = 32;

/// What a pit adds to its owner's final lead, by pit and stones. The figures are a rounded
/// least-squares fit to the exact values of 6,000 positions with 20 to 32 stones in play.
static PIT_VALUES: [[i16; 256]; 6] = {
    let mut table = [[0; 256]; 6];
    let mut entry = 6;
    while entry < 6 * 256 {
        let (pit, stones) = (entry % 6, (entry / 6) as i16);
        let to_mancala = 6 - pit as i16;
        table[pit][stones as usize] = match stones - to_mancala {
            // They can be sown without feeding the opponent, and a side with such moves in hand
            // outlasts the other and sweeps up.
            ..0 => 44 + 36 * stones,
            0 => 12 + 34 * stones,
            // They will spill into the opponent's row.
            1..=5 => -90 + 24 * to_mancala,
            // They will come round again.
            past => -90 + 24 * to_mancala + 40 * (past - 5),
        };
        entry += 1;
    }
    table
};

fn row_value(row: Row) -> i32 {
    (0..6).map(|pit| i32::from(PIT_VALUES[pit][usize::from(row.stones(pit))])).sum()
}

static NETWORK: Network = Network::new(include_bytes!("../../../assets/books/evaluation.net"));

/// How to guess what the stones in play will add to the mover's lead.
#[derive(Clone, Copy)]
pub enum Evaluation {
    /// As nothing, so that only stored stones count.
    Blind,
    /// By the worth of each pit on its own.
    PitValues,
    Network(&'static Network),
}

impl Evaluation {
    pub const BEST: Self = Self::Network(&NETWORK);

    /// In parts of a [`STONE`].
    #[inline]
    pub fn of(self, board: PackedBoard, rule: Rule) -> i32 {
        match self {
            Self::Blind => 0,
            Self::PitValues => by_pit_values(board, rule),
            Self::Network(weights) => {
                weights.apply(network_inputs(board, rule)) / (network::ONE.pow(2) / STONE)
            }
        }
    }
}

/// Beside the board: the most that one move stores, and the stage of the game under its rule.
#[inline]
pub fn network_inputs(board: PackedBoard, rule: Rule) -> Inputs {
    const STONES_PER_STAGE: u8 = 5;
    let stage = board.stones() / STONES_PER_STAGE;
    Inputs::new(board, [most_stored(board, rule), 2 * stage + rule as u8])
}

fn most_stored(board: PackedBoard, rule: Rule) -> u8 {
    (0..6).map(|pit| board.sow(pit, rule).stored).fold(0, u8::max)
}

fn by_pit_values(board: PackedBoard, rule: Rule) -> i32 {
    /// For each stone that the mover's best move stores.
    const STORED: i32 = 28;
    /// For each pit that gives the mover another turn.
    const EXTRA_TURN: i32 = 30;

    row_value(board.own) - row_value(board.other)
        + STORED * i32::from(most_stored(board, rule))
        + EXTRA_TURN * i32::from(board.own.count_extra_turns())
}

/// How early to try a move. The aim is the smallest search and not the best move, so it is greedier
/// than the evaluation: the figures were tuned on the nodes searched.
#[inline]
pub fn priority(sown: Successor, pit: u8) -> i32 {
    const STORED: i32 = 68;
    const AGAIN: i32 = 224;
    /// For each place nearer the mancala, as sowing there spoils no other pit's extra turn.
    const NEARNESS: i32 = 20;
    /// For each extra turn that the next mover will have.
    const EXTRA_TURN: i32 = 20;
    /// Against each pit that the sower leaves filled, as every move left is one more to search.
    const FILLED: i32 = 36;

    let PackedBoard { own, other } = sown.board;
    let extra_turns = EXTRA_TURN * i32::from(sown.next().own.count_extra_turns());
    row_value(own) - row_value(other) + STORED * i32::from(sown.stored) + NEARNESS * i32::from(pit)
        - FILLED * i32::from(own.count_filled())
        + if sown.again { AGAIN + extra_turns } else { -extra_turns }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::kalah::Position;

    /// How far `guess` is out, summed over the table of known values.
    pub fn total_error(guess: impl Fn(PackedBoard, Rule) -> i32) -> i32 {
        let error = |line: &str| {
            let fields: Vec<&str> = line.split('\t').collect();
            let position: Position = fields[0].parse().unwrap();
            let gain = fields[2].parse::<i32>().unwrap() - position.lead(position.turn());
            (guess(position.into(), fields[1].parse().unwrap()) - STONE * gain).abs()
        };
        include_str!("../../../tests/kalah/positions.tsv").lines().skip(1).map(error).sum()
    }

    #[test]
    fn the_network_comes_nearer_to_known_values_than_the_pit_values_do() {
        let [network, pit_values] = [Evaluation::BEST, Evaluation::PitValues]
            .map(|evaluation| total_error(|board, rule| evaluation.of(board, rule)));
        assert!(network < pit_values, "{network} against {pit_values}");
    }
}
