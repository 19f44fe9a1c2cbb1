//! What the handheld says about a game: the line under the board, and the banner.

use super::board::column_of;
use crate::games::kalah::{KalahPlay, Phase, Refusal};
use crate::gfx::Pen;
use crate::kalah::{Hole, Level, Side};
use crate::screens::device::chrome::Banner;
use crate::screens::device::palette::{GOLD, GREY, ORANGE, RED, WHITE};
use crate::stored::{Score, Verdict};

const YOU: &str = "YOU";

/// The bottom player's name, then the top one's.
pub fn names(play: &KalahPlay) -> [&'static str; 2] {
    if play.opponent().is_some() { [YOU, "CPU"] } else { ["P1", "P2"] }
}

pub const fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "EASY",
        Level::Gentle => "GENTLE",
        Level::Casual => "CASUAL",
        Level::Normal => "NORMAL",
        Level::Hard => "HARD",
        Level::Master => "MASTER",
    }
}

/// The computer's level, or for two people the games that each has won.
pub fn title(play: &KalahPlay) -> String {
    match (play.opponent(), play.tally()) {
        (Some(level), _) => level_name(level).to_owned(),
        (None, Some(score)) => tally(score),
        (None, None) => "2 PLAYERS".to_owned(),
    }
}

fn tally(score: Score) -> String {
    format!("P1 {}-{} P2", score.wins, score.losses)
}

pub const fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => "the game is over",
        Refusal::ComputersTurn => "wait for the CPU",
        Refusal::OtherRow => "play your own row",
        Refusal::EmptyPit => "that pit is empty",
    }
}

/// What is happening, or else what the last move did and who is next. At most 20 characters.
pub fn status(play: &KalahPlay, phase: Phase) -> (String, Pen) {
    let name = |side: Side| names(play)[side as usize];
    let turn = match name(play.position().turn()) {
        YOU => "your turn".to_owned(),
        next => format!("{next}'s turn"),
    };
    let Some(last) = play.sowings().last() else { return (turn, ORANGE) };
    let mover = if name(last.side) == YOU { "you" } else { name(last.side) };
    match (phase, last.capture.map(|capture| capture.stones)) {
        (Phase::Sowing, _) => {
            (format!("{mover} played {}", column_of(last.side, last.pit) + 1), GREY)
        }
        (Phase::Capture, Some(stones)) => (format!("{mover} captured {stones}"), GOLD),
        (Phase::Capture | Phase::Sweep, _) => ("the rest go home".to_owned(), GREY),
        _ if play.is_over() => (play.tally().map_or_else(|| "game over".to_owned(), tally), GREY),
        _ if last.extra_turn => (format!("{turn} again!"), GOLD),
        (_, Some(stones)) => (format!("{mover} +{stones}  {turn}"), ORANGE),
        (_, None) => (turn, ORANGE),
    }
}

/// The number of the move that is being shown or chosen, or else of the last.
pub fn move_number(play: &KalahPlay) -> usize {
    play.sowings().len() + usize::from(!play.is_animating() && !play.is_over())
}

/// It waits for the last move to be shown.
pub fn banner(play: &KalahPlay) -> Option<Banner> {
    let verdict = play.verdict().filter(|_| !play.is_animating())?;
    let (headline, ink) = match (verdict, play.opponent()) {
        (Verdict::Draw, _) => ("DRAW", WHITE),
        (Verdict::Win, Some(_)) => ("YOU WIN", GOLD),
        (Verdict::Loss, Some(_)) => ("CPU WINS", RED),
        (Verdict::Win, None) => ("P1 WINS", GOLD),
        (Verdict::Loss, None) => ("P2 WINS", GOLD),
    };
    let [bottom, top] =
        [Side::Bottom, Side::Top].map(|side| play.position().stones(Hole::Mancala(side)));
    let detail = format!("{} to {}   R restart", bottom.max(top), bottom.min(top));
    Some(Banner { headline, ink, detail })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::Pit;
    use crate::settings::Settings;
    use crate::stored::{Game, GameId, Header};
    use crate::time::Ticks;

    fn after(position: &str, computer: bool, pit: Pit) -> KalahPlay {
        let settings = Settings { computer, ..Settings::default() };
        let mut play = KalahPlay::from_position(
            Header::new(Game::DeviceMancala, GameId(0), 0),
            &settings,
            position.parse().unwrap(),
        );
        assert!(play.sow(pit, Ticks::ZERO));
        play
    }

    #[test]
    fn a_capture_is_told_while_it_is_shown_and_afterward() {
        let play = after("1,0,0,0,0,5,0/1,1,1,1,11,1,0", true, Pit::First);
        let lines =
            [Phase::Sowing, Phase::Capture, Phase::Rest].map(|phase| status(&play, phase).0);
        assert_eq!(lines, ["you played 1", "you captured 12", "you +12  CPU's turn"]);
    }

    #[test]
    fn the_banner_waits_for_the_last_stone_and_names_the_winner() {
        for (stored, computer, headline, detail) in [
            (9, true, "YOU WIN", "10 to 5   R restart"),
            (4, true, "DRAW", "5 to 5   R restart"),
            (1, true, "CPU WINS", "5 to 2   R restart"),
            (9, false, "P1 WINS", "10 to 5   R restart"),
            (1, false, "P2 WINS", "5 to 2   R restart"),
        ] {
            let mut play =
                after(&format!("0,0,0,0,0,1,{stored}/2,0,0,0,0,0,3"), computer, Pit::Sixth);
            assert!(banner(&play).is_none());
            play.finish_animation(Ticks::ZERO);
            let banner = banner(&play).unwrap();
            assert_eq!((banner.headline, banner.detail.as_str()), (headline, detail));
        }
    }
}
