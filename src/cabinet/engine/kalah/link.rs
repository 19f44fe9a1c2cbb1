//! A game of Mancala as the end of a link: `p=POSITION&rule=RULE&level=LEVEL&first=pc`.
//!
//! A part that is left out has its default, whatever the reader's own options are, so that whoever
//! opens the link plays the same game.

use crate::cabinet::games::Given;
use crate::cabinet::words::{Words, say};
use crate::kalah::{Hole, Position, Rule, Side, Skill};
use crate::play::{Game, GameId, Header, KalahRecording, Recording, Settings, Value};
use crate::time::Ticks;

const TWO_PLAYERS: &str = "two-players";

/// The copier's own row, the bottom one, comes first whoever is to move.
pub fn code(position: Position, rule: Rule, opponent: Option<Skill>) -> String {
    let usual = Settings::default();
    let level = opponent.map_or(TWO_PLAYERS, Skill::name);
    let parts = [
        Some(format!("p={position}")),
        (rule != usual.rule).then(|| format!("rule={rule}")),
        (opponent != Some(usual.opponent)).then(|| format!("level={level}")),
        (position.turn() == Side::Top).then(|| "first=pc".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("&")
}

/// Reads a link, or a bare position, which is played under the player's own options.
pub fn read_code(game: Game, text: &str, words: &Words) -> Result<Given, String> {
    read(game, text, words).map_err(|cause| say!(words, "bad-position", cause = cause))
}

fn read(game: Game, text: &str, words: &Words) -> Result<Given, String> {
    let part = |key| text.split(['?', '#', '&']).find_map(|part| part.trim().strip_prefix(key));
    let position =
        part("p=").unwrap_or(text).parse::<Position>().map_err(|cause| cause.to_string())?;
    if position.is_over() {
        return Err(say!(words, "position-is-over"));
    }
    if part("p=").is_none() {
        return Ok(Given::Position(position));
    }
    let usual = Settings::default();
    let turn = match part("first=") {
        None => Side::Bottom,
        Some("pc") => Side::Top,
        Some(other) => return Err(format!("`first={other}` is not `first=pc`")),
    };
    let opponent = match part("level=") {
        Some(TWO_PLAYERS) => None,
        level => Some(level.map_or(Ok(usual.opponent), Skill::read)?),
    };
    let mut holes = [0; Hole::COUNT];
    holes.iter_mut().zip(Hole::all()).for_each(|(stones, hole)| *stones = position.stones(hole));
    Ok(Given::Known(Box::new(Recording::Kalah(KalahRecording {
        header: Header::new(game, GameId::default(), 0),
        rule: part("rule=").map_or(Ok(usual.rule), Rule::read)?,
        opponent,
        start: Position::try_from((holes, turn)).map_err(|cause| cause.to_string())?,
        moves: Vec::new(),
        elapsed: Ticks::ZERO,
    }))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::read_start;
    use crate::play::Setup;

    fn setup(link: &str) -> Setup {
        let Ok(Given::Known(game)) = read_start(Game::Mancala, link) else { panic!("{link}") };
        game.setup()
    }

    #[test]
    fn every_game_reads_back_as_it_was_copied() {
        let mut position = Position::opening(4, Side::Bottom).unwrap();
        for pit in [crate::kalah::Pit::First; 2] {
            position.sow(pit, Rule::EmptyCapture);
            for &rule in Rule::ALL {
                for opponent in Skill::ALL.iter().copied().map(Some).chain([None]) {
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
        let usual = |position| code(position, Rule::EmptyCapture, Some(Skill::Normal));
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
