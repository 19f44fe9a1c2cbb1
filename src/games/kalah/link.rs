//! A game of Mancala as the end of a link: `p=POSITION&rule=RULE&level=LEVEL&first=pc`.
//!
//! A part that is left out has its default, whatever the reader's own options are, so that whoever
//! opens the link plays the same game.

use crate::games::GuestGame;
use crate::kalah::{Hole, Level, Position, Rule, Side};
use crate::settings::{Settings, Value};
use crate::stored::{Game, Header, KalahRecording, Recording};
use crate::time::Ticks;
use crate::words::{Words, say};

const TWO_PLAYERS: &str = "two-players";

/// The copier's own row, the bottom one, comes first whoever is to move.
pub fn code(position: Position, rule: Rule, opponent: Option<Level>) -> String {
    let usual = Settings::default();
    let level = opponent.map_or(TWO_PLAYERS, Level::name);
    let parts = [
        Some(format!("p={position}")),
        (rule != usual.rule).then(|| format!("rule={rule}")),
        (opponent != Some(usual.opponent)).then(|| format!("level={level}")),
        (position.turn() == Side::Top).then(|| "first=pc".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("&")
}

/// A position alone, which is played under the player's own options.
pub fn guest_from_position(game: Game, position: Position) -> GuestGame {
    let start = super::play::unplayed(Header::blank(game), &Settings::default(), position);
    GuestGame { takes_options: true, ..GuestGame::exactly(Recording::Kalah(start)) }
}

/// Reads a link, or a position alone.
pub fn read(game: Game, text: &str, words: &Words) -> Result<GuestGame, String> {
    let part = |key| text.split(['?', '#', '&']).find_map(|part| part.trim().strip_prefix(key));
    let position =
        part("p=").unwrap_or(text).parse::<Position>().map_err(|cause| cause.to_string())?;
    if position.is_over() {
        return Err(say!(words, "position-is-over"));
    }
    if part("p=").is_none() {
        return Ok(guest_from_position(game, position));
    }
    let usual = Settings::default();
    let turn = match part("first=") {
        None => Side::Bottom,
        Some("pc") => Side::Top,
        Some(other) => return Err(format!("`first={other}` is not `first=pc`")),
    };
    let opponent = match part("level=") {
        Some(TWO_PLAYERS) => None,
        level => Some(level.map_or(Ok(usual.opponent), Level::read)?),
    };
    let mut holes = [0; Hole::COUNT];
    holes.iter_mut().zip(Hole::all()).for_each(|(stones, hole)| *stones = position.stones(hole));
    Ok(GuestGame::exactly(Recording::Kalah(KalahRecording {
        header: Header::blank(game),
        rule: part("rule=").map_or(Ok(usual.rule), Rule::read)?,
        opponent,
        start: Position::try_from((holes, turn)).map_err(|cause| cause.to_string())?,
        moves: Vec::new(),
        elapsed: Ticks::ZERO,
    })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::read_start;
    use crate::stored::Setup;

    fn setup(link: &str) -> Setup {
        read_start(Game::Mancala, link).unwrap().start.setup()
    }

    #[test]
    fn every_game_reads_back_as_it_was_copied() {
        let mut position = Position::opening(4, Side::Bottom).unwrap();
        for pit in [crate::kalah::Pit::First; 2] {
            position.sow(pit, Rule::EmptyCapture);
            for &rule in Rule::ALL {
                for opponent in Level::ALL.iter().copied().map(Some).chain([None]) {
                    let link =
                        format!("https://example.org/#mancala&{}", code(position, rule, opponent));
                    let copied = Setup::Kalah(Game::Mancala, rule, opponent, position);
                    assert_eq!(setup(&link), copied);
                    assert_eq!(setup(&link.replace(',', "%2C").replace('&', "&amp;")), copied);
                }
            }
        }
    }

    #[test]
    fn defaults_are_left_out_and_the_copiers_row_comes_first() {
        let mut position = Position::opening(3, Side::Bottom).unwrap();
        let usual = |position| code(position, Rule::EmptyCapture, Some(Level::Normal));
        assert_eq!(usual(position), "p=3,3,3,3,3,3,0/3,3,3,3,3,3,0");
        position.sow(crate::kalah::Pit::First, Rule::EmptyCapture);
        assert_eq!(usual(position), "p=0,4,4,4,3,3,0/3,3,3,3,3,3,0&first=pc");
    }

    #[test]
    fn a_bad_part_is_named() {
        for part in ["rule=oware", "level=oware", "first=oware"] {
            let link = format!("p=3,3,3,3,3,3,0/3,3,3,3,3,3,0&{part}");
            assert!(read_start(Game::Mancala, &link).unwrap_err().contains("oware"), "{part}");
        }
    }
}
