//! A game of Mancala as the end of a link: `p=POSITION&rule=RULE&level=LEVEL&first=pc`.
//!
//! A part that is left out has its default, whatever the reader's own options are, so that whoever
//! opens the link plays the same game.

use std::fmt::Display;

use crate::games::GuestGame;
use crate::kalah::{Hole, Level, Position, PositionError, Rule, Side};
use crate::settings::{Settings, Value};
use crate::stored::{Game, Header, KalahRecording, Recording};
use crate::time::Ticks;
use crate::words::{Message, Trouble, message};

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
pub fn read(game: Game, text: &str) -> Result<GuestGame, Trouble> {
    let part = |key| text.split(['?', '#', '&']).find_map(|part| part.trim().strip_prefix(key));
    let position =
        part("p=").unwrap_or(text).parse::<Position>().map_err(|error| explain(&error))?;
    if position.is_over() {
        let detail = "the game is over, since a row is empty";
        return Err(no_position(message!("position-is-over"), detail));
    }
    if part("p=").is_none() {
        return Ok(guest_from_position(game, position));
    }
    let usual = Settings::default();
    let turn = match part("first=") {
        None => Side::Bottom,
        Some("pc") => Side::Top,
        Some(other) => {
            let part = format!("first={other}");
            return Err(wrong_part(&part, format_args!("`{part}` is not `first=pc`")));
        }
    };
    let opponent = match part("level=") {
        Some(TWO_PLAYERS) => None,
        level => Some(level.map_or(Ok(usual.opponent), |name| value("level", name))?),
    };
    let mut holes = [0; Hole::COUNT];
    holes.iter_mut().zip(Hole::all()).for_each(|(stones, hole)| *stones = position.stones(hole));
    Ok(GuestGame::exactly(Recording::Kalah(KalahRecording {
        header: Header::blank(game),
        rule: part("rule=").map_or(Ok(usual.rule), |name| value("rule", name))?,
        opponent,
        start: Position::try_from((holes, turn)).map_err(|error| explain(&error))?,
        moves: Vec::new(),
        elapsed: Ticks::ZERO,
    })))
}

fn value<T: Value>(key: &str, name: &str) -> Result<T, Trouble> {
    T::read(name).map_err(|detail| wrong_part(&format!("{key}={name}"), detail))
}

fn no_position(cause: Message, detail: impl Display) -> Trouble {
    let trouble = Trouble::new(cause, format_args!("That is no position: {detail}"));
    trouble.under(message!("bad-position"))
}

fn wrong_part(part: &str, detail: impl Display) -> Trouble {
    no_position(message!("code-part-wrong"), detail).quoting(part)
}

fn explain(error: &PositionError) -> Trouble {
    match error {
        PositionError::Rows | PositionError::RowLength(_) => {
            no_position(message!("position-rows"), error)
        }
        PositionError::NotANumber(text) => wrong_part(text, error),
        PositionError::TooMany(_) => {
            no_position(message!("position-stones"), error).with("most", Position::MAX_STONES)
        }
    }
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
            assert!(
                read_start(Game::Mancala, &link).unwrap_err().to_string().contains("oware"),
                "{part}"
            );
        }
    }
}
