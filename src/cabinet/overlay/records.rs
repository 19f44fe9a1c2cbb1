//! The records, as leaves of the overlay.

use super::layout::{Leaf, Line};
use crate::cabinet::Cabinet;
use crate::cabinet::listing::listing;
use crate::kalah::Level;
use crate::mines::FirstDig;
use crate::play::{
    Board, DeviceLevel, Game, KalahKey, MineFieldLevel, MinesKey, Records, Stones, Tally, Value,
};
use crate::time::in_seconds;

const fn title(game: Game) -> &'static str {
    listing(game).title
}

impl Cabinet {
    /// This game's come first. Both Mancala screens share theirs.
    pub(super) fn record_leaves(&self) -> Vec<Leaf> {
        let (records, settings) = (&self.lent.records, &self.lent.settings);
        let mut games = [Game::MineField, Game::Mancala, Game::DeviceMines];
        games.sort_by_key(|&game| self.stage.game().map(title) != Some(title(game)));
        let leaves = |game| match game {
            Game::MineField => {
                let standard = MineFieldLevel::ALL.iter().filter(|level| level.size().is_some());
                let boards: Vec<Board> = standard.map(|&level| Board::MineField(level)).collect();
                mines_leaves(records, game, &boards, settings.minefield_first_dig)
            }
            Game::DeviceMines => {
                let boards: Vec<Board> =
                    DeviceLevel::ALL.iter().map(|&level| Board::Device(level)).collect();
                mines_leaves(records, game, &boards, settings.device_first_dig)
            }
            Game::Mancala | Game::DeviceMancala => mancala_leaves(records),
        };
        games.into_iter().flat_map(leaves).collect()
    }
}

/// A leaf for the rule in use, and one for each other rule that has been played.
fn mines_leaves(records: &Records, game: Game, boards: &[Board], in_use: FirstDig) -> Vec<Leaf> {
    let tally = |board, first_dig| records.tally(MinesKey { board, first_dig });
    let played = |&rule: &FirstDig| {
        rule != in_use && boards.iter().any(|&board| tally(board, rule).played > 0)
    };
    let leaf = |rule| {
        let rows = boards.iter().flat_map(|&board| tally_lines(board, tally(board, rule)));
        let lines = [Line::Faint(format!("First dig: {rule}"))].into_iter().chain(rows).collect();
        Leaf { title: format!("{} records", title(game)), lines }
    };
    [in_use].into_iter().chain(FirstDig::ALL.iter().copied().filter(played)).map(leaf).collect()
}

fn tally_lines(board: Board, tally: Tally) -> [Line; 4] {
    let best = match tally.best_ms.map(|ms| ms.get()) {
        Some(ms) => format!("best {} s", in_seconds(ms)),
        None => "not cleared yet".to_owned(),
    };
    [
        Line::Text(String::new()),
        Line::Term(board.name().to_owned(), best),
        Line::Term(String::new(), format!("won {} of {}", tally.won, tally.played)),
        Line::Term(
            String::new(),
            format!("streak {}, longest {}", tally.streak, tally.longest_streak),
        ),
    ]
}

/// Two levels to a leaf.
fn mancala_leaves(records: &Records) -> Vec<Leaf> {
    let level_lines = |&level: &Level| {
        let row = move |(place, stones): (usize, Stones)| {
            let stones = stones.get() as u8;
            let score = records.score(KalahKey { level, stones });
            let name = if place == 0 { level.name() } else { "" };
            Line::Term(
                name.to_owned(),
                format!("{stones:>4}{:>7}{:>7}{:>7}", score.wins, score.draws, score.losses),
            )
        };
        [Line::Text(String::new())]
            .into_iter()
            .chain(Stones::choices().into_iter().enumerate().map(row))
    };
    let leaf = |levels: &[Level]| {
        let heading = Line::Faint(format!(
            "{:<11}{:>6}{:>7}{:>7}{:>7}",
            "against", "stones", "won", "drawn", "lost"
        ));
        Leaf {
            title: "Mancala records".to_owned(),
            lines: [heading].into_iter().chain(levels.iter().flat_map(level_lines)).collect(),
        }
    };
    Level::ALL.chunks(2).map(leaf).collect()
}
