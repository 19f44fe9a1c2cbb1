//! The stored types that name every game, and all that depends on which game one holds.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Clicks, Ending, GameResult, Header, KalahKey, KalahRecording, MineFieldLevel, MinesFigures,
    MinesKey, MinesLevel, MinesRecording, Timed, Verdict,
};
use crate::choice::choice;
use crate::kalah::{Level, Pit, Position, Rule};
use crate::mines::{FirstDig, Move, Size};
use crate::time::Ticks;
use crate::words::{Words, say};

choice! {
    /// The screens that hold a game.
    pub enum Game {
        MineField = "minefield",
        Mancala = "mancala",
        DeviceMines = "device-mines",
        DeviceMancala = "device-mancala",
    }
}

impl Game {
    /// Whether it has a board for each day.
    pub const fn has_daily(self) -> bool {
        matches!(self, Self::MineField | Self::Mancala)
    }
}

/// It may come from anyone: `games::restore` checks it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recording {
    Mines(MinesRecording),
    Kalah(KalahRecording),
}

/// A move of either engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Mines(Move),
    Kalah(Pit),
}

/// What tells one of a screen's unfinished games from another: each level and rule keeps its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    Mines(Game, Size, FirstDig),
    Kalah(Game, Rule, Option<Level>, Position),
}

/// The game's own part of a row in the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Details {
    Mines {
        size: Size,
        first_dig: FirstDig,
        /// `None` if the game was abandoned before its first dig.
        figures: Option<MinesFigures>,
    },
    Kalah {
        opponent: Option<Level>,
        /// In each pit at the start, unless the game began from some other position.
        stones: Option<u8>,
        rule: Rule,
        moves: u32,
        /// The bottom mancala's stones, and the top one's.
        score: [u8; 2],
    },
}

/// A screen and level: the games that are ranked together, as the records group them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Category {
    /// A board from a code has no rule for its first dig.
    Mines {
        game: Game,
        size: Size,
        first_dig: Option<FirstDig>,
    },
    Kalah {
        game: Game,
        opponent: Option<Level>,
        stones: Option<u8>,
    },
}

/// What one table is kept for. Minesweeper ranks by time, and Mancala by the winner's lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Contest {
    Mines(MinesKey),
    Mancala(KalahKey),
}

/// Does the same with whichever game's recording this is. They all have a `header`, `moves` and
/// `elapsed`, and the methods `setup` and `keep_moves`.
macro_rules! with_either {
    ($recording:expr, $game:ident => $body:expr) => {
        match $recording {
            Recording::Mines($game) => $body,
            Recording::Kalah($game) => $body,
        }
    };
}
pub(super) use with_either;

impl Recording {
    /// A move, counted from 0.
    pub fn step(&self, index: usize) -> Option<Timed<Step>> {
        match self {
            Self::Mines(game) => game.moves.get(index).map(|timed| timed.map(Step::Mines)),
            Self::Kalah(game) => game.moves.get(index).map(|timed| timed.map(Step::Kalah)),
        }
    }

    /// Whether two games began on the same board, under the same rules.
    pub fn has_start_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mines(one), Self::Mines(other)) => {
                one.size == other.size && one.mines == other.mines
            }
            _ => self.setup() == other.setup(),
        }
    }

    /// As [`Recording::cut`], for someone to play. A field has its first square marked.
    pub fn to_play_on(&self, moves: usize) -> Self {
        let mut start = self.cut(moves);
        if let (Self::Mines(start), Self::Mines(whole)) = (&mut start, self) {
            start.start = whole.board_code().and_then(|code| code.start());
        }
        start
    }
}

impl Details {
    pub const fn figures(self) -> Option<MinesFigures> {
        if let Self::Mines { figures, .. } = self { figures } else { None }
    }

    /// The bottom player's and the top's, in a game that keeps a score.
    pub const fn score(self) -> Option<[u8; 2]> {
        if let Self::Kalah { score, .. } = self { Some(score) } else { None }
    }

    pub fn category(self, Header { game, practice, .. }: Header) -> Category {
        match self {
            Self::Mines { size, first_dig, .. } => {
                // A code promises nothing of the first dig, so its game is stored as `Risky`.
                let is_from_code = practice && first_dig == FirstDig::Risky;
                Category::Mines { game, size, first_dig: (!is_from_code).then_some(first_dig) }
            }
            Self::Kalah { opponent, stones, .. } => Category::Kalah { game, opponent, stones },
        }
    }

    /// What a game that came to this `ending` adds to the counts of the records.
    pub fn result(self, header: Header, ending: Ending, elapsed: Ticks) -> Option<GameResult> {
        let verdict = match ending {
            _ if !header.counts() => return None,
            Ending::Abandoned => return None,
            Ending::Won => Verdict::Win,
            Ending::Drawn => Verdict::Draw,
            Ending::Lost => Verdict::Loss,
        };
        Some(match self {
            Self::Mines { size, first_dig, .. } => {
                let level = MinesLevel::of(header.game, size).filter(|it| it.size().is_some())?;
                let (key, ms) = (MinesKey { level, first_dig }, elapsed.ms());
                match verdict {
                    Verdict::Win => {
                        GameResult::Cleared { key, ms: (!header.untimed).then_some(ms) }
                    }
                    _ => GameResult::Blown(key),
                }
            }
            Self::Kalah { opponent, stones, .. } => {
                GameResult::Mancala(KalahKey { level: opponent?, stones: stones? }, verdict)
            }
        })
    }

    pub fn to_json(self) -> Value {
        // To four places.
        let rounded = |rate: f64| (rate * 1e4).round() / 1e4;
        match self {
            Self::Mines { first_dig, figures, .. } => json!({
                "first_dig": first_dig.name(),
                "bbbv": figures.map(|figures| figures.bbbv),
                "bbbv_solved": figures.map(|figures| figures.bbbv_solved),
                "openings": figures.map(|figures| figures.openings),
                "islands": figures.map(|figures| figures.islands),
                "clicks": figures.and_then(|figures| figures.clicks).map(Clicks::each),
                "flagless": figures.map(|figures| figures.flagless),
                "bbbv_per_second": figures.and_then(|figures| figures.bbbv_per_second()).map(rounded),
                "efficiency": figures.and_then(|figures| figures.efficiency()).map(rounded),
                "estimated_ms": figures.and_then(|figures| figures.estimated_ms()),
            }),
            Self::Kalah { stones, rule, moves, score, .. } => {
                json!({"stones": stones, "rule": rule.name(), "moves": moves, "score": score})
            }
        }
    }
}

impl Category {
    pub const fn game(self) -> Game {
        let (Self::Mines { game, .. } | Self::Kalah { game, .. }) = self;
        game
    }

    /// As `--level` and `--opponent` name it, or a custom field's size, or `two-players`.
    pub fn level_name(self) -> String {
        match self {
            Self::Mines { game, size, .. } => MinesLevel::of(game, size)
                .filter(|&level| level != MinesLevel::MineField(MineFieldLevel::Custom))
                .map_or_else(|| size.to_string(), |level| level.name().to_owned()),
            Self::Kalah { opponent, .. } => opponent.map_or("two-players", Level::name).to_owned(),
        }
    }

    /// Its level, and the rule that sets it apart from others of that level.
    pub fn name(self, words: &Words) -> String {
        let rule = match self {
            Self::Mines { first_dig: Some(rule), .. } => words.value(rule.name()),
            Self::Kalah { stones: Some(count), .. } => say!(words, "stones-count", stones = count),
            Self::Mines { first_dig: None, .. } | Self::Kalah { stones: None, .. } => {
                say!(words, "shared-board")
            }
        };
        format!("{}, {rule}", words.value(&self.level_name()))
    }

    /// That rule, for a terminal.
    pub fn rule_name(self) -> String {
        match self {
            Self::Mines { first_dig: Some(rule), .. } => format!("first dig {rule}"),
            Self::Mines { first_dig: None, .. } => "from a code".to_owned(),
            Self::Kalah { stones: Some(stones), .. } => format!("{stones} stones"),
            Self::Kalah { stones: None, .. } => "from a position".to_owned(),
        }
    }

    pub const fn is_for_two_players(self) -> bool {
        matches!(self, Self::Kalah { opponent: None, .. })
    }

    /// Whether its games are ranked by the winner's lead, and not by time.
    pub const fn is_scored_by_lead(self) -> bool {
        matches!(self, Self::Kalah { .. })
    }
}

impl Contest {
    /// Its games on this screen, if it has any there. Both screens of Mancala share their tables.
    pub fn category_on(self, game: Game) -> Option<Category> {
        match self {
            Self::Mines(MinesKey { level, first_dig }) => {
                let size = level.size().filter(|_| level.game() == game)?;
                Some(Category::Mines { game, size, first_dig: Some(first_dig) })
            }
            Self::Mancala(KalahKey { level, stones }) => {
                matches!(game, Game::Mancala | Game::DeviceMancala).then_some(Category::Kalah {
                    game,
                    opponent: Some(level),
                    stones: Some(stones),
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_from_a_given_position_are_not_named_by_a_count_of_stones() {
        let category = |stones| Category::Kalah { game: Game::Mancala, opponent: None, stones };
        let names = [Some(4), None].map(|stones| category(stones).name(&Words::english()));
        assert_eq!(names, ["Two players, 4 stones", "Two players, Shared board"]);
    }
}
