use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::games::Play;
use crate::kalah::Pit;
use crate::settings::Stones;
use crate::stored::{Game, GameId, Header};
use crate::time::Ticks;

fn header() -> Header {
    Header::new(Game::Mancala, GameId(0), 0)
}

fn two_players() -> Settings {
    Settings { computer: false, ..Settings::default() }
}

/// The box's lines once `pits`, each in its mover's sowing order, have been played and shown.
fn after(settings: &Settings, position: &str, pits: &[usize]) -> Vec<String> {
    let mut play = KalahPlay::from_position(header(), settings, position.parse().unwrap());
    for pit in pits {
        assert!(play.sow(Pit::ALL[pit - 1], Ticks::ZERO));
    }
    lines(&play, Phase::Rest, None, settings, true, &ENGLISH.with(Words::clone))
        .into_iter()
        .map(|(text, _)| text)
        .collect()
}

const OPENING: &str = "3,3,3,3,3,3,0/3,3,3,3,3,3,0";

#[test]
fn it_tells_of_an_extra_turn_and_then_of_a_capture() {
    let settings = Settings::default();
    assert_eq!(
        after(&settings, OPENING, &[4]),
        ["You played pit 4.", "Last stone in the mancala!", "You go again. Pick a pit."]
    );
    assert_eq!(
        after(&settings, OPENING, &[4, 1]),
        ["You played pits 4, 1.", "You captured 4 stones!", "The PC is thinking..."]
    );
}

#[test]
fn the_top_row_is_numbered_as_it_is_seen() {
    assert_eq!(
        after(&Settings::default(), OPENING, &[1, 2]),
        ["The PC played pit 5.", "Your turn. Pick a pit."]
    );
}

#[test]
fn a_long_turn_is_cut_to_its_end() {
    let lines = after(&two_players(), "6,5,4,3,2,1,0/1,1,1,1,1,1,0", &[6, 5, 6, 4, 6, 3]);
    assert_eq!(lines[0], "Player 1 played ...6, 4, 6, 3.");
}

#[test]
fn the_result_names_the_winner_and_puts_the_higher_score_first() {
    let result = |settings: &Settings, stored| {
        after(settings, &format!("0,0,0,0,0,1,{stored}/2,0,0,0,0,0,8"), &[6]).remove(2)
    };
    assert_eq!(result(&Settings::default(), 12), "You win, 13 to 10!");
    assert_eq!(result(&Settings::default(), 9), "A draw, 10 to 10.");
    assert_eq!(result(&Settings::default(), 2), "The PC wins, 10 to 3.");
    assert_eq!(result(&two_players(), 2), "Player 2 wins, 10 to 3!");
}

#[test]
fn the_tally_takes_the_last_line_and_at_the_end_pushes_out_the_first() {
    let game = |id| {
        let start = "0,0,0,0,0,1,12/2,0,0,0,0,0,8".parse().unwrap();
        KalahPlay::from_position(Header::new(Game::Mancala, GameId(id), 0), &two_players(), start)
    };
    let finish = |play: &mut KalahPlay| {
        assert!(play.sow(Pit::Sixth, Ticks::ZERO) && play.finish_animation(Ticks::ZERO));
    };
    let said = |play: &KalahPlay| -> Vec<String> {
        lines(play, Phase::Rest, None, &two_players(), true, &ENGLISH.with(Words::clone))
            .into_iter()
            .map(|(text, _)| text)
            .collect()
    };
    let mut play = game(1);
    finish(&mut play);
    play.replace(Box::new(game(2)));
    assert_eq!(said(&play)[LINES - 1], "Games: P1 1, P2 0");
    finish(&mut play);
    assert_eq!(
        said(&play)[1..],
        ["Player 1 wins, 13 to 10!", "New or Space starts a game.", "Games: P1 2, P2 0"]
    );
}

#[test]
fn changed_options_are_said_to_wait_until_they_are_changed_back() {
    let play = KalahPlay::new(header(), &Settings::default());
    let reminder =
        |settings| reminder(&play, Phase::Rest, None, &settings, "space", &Words::english());
    assert_eq!(reminder(two_players()), Some("Options wait for New or Space.".to_owned()));
    assert_eq!(reminder(Settings { sound: false, ..Settings::default() }), None);
}

#[test]
fn everything_said_in_whole_games_fits_the_box() {
    let refusals =
        [Refusal::GameOver, Refusal::ComputersTurn, Refusal::OtherRow, Refusal::EmptyPit];
    let remarks =
        refusals.map(Remark::Refused).into_iter().chain(Control::all().map(Remark::Worked));
    let remarks: Vec<_> = remarks.chain([Remark::MancalaClicked]).map(Some).chain([None]).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for game in 0..24 {
        let stones = Stones::clamped(3 + game / 6);
        let settings =
            Settings { computer: game % 2 == 0, pc_first: game % 3 == 0, stones, ..two_players() };
        let mut play = KalahPlay::new(header(), &settings);
        while let Some(pit) = play.position().moves().choose(&mut random) {
            play.sow(pit, Ticks::ZERO);
            for phase in [Phase::Sowing, Phase::Capture, Phase::Sweep, Phase::Rest] {
                for &remark in &remarks {
                    assert_fits(&lines(
                        &play,
                        phase,
                        remark,
                        &settings,
                        true,
                        &ENGLISH.with(Words::clone),
                    ));
                    assert_fits(&lines(
                        &play,
                        phase,
                        remark,
                        &two_players(),
                        true,
                        &ENGLISH.with(Words::clone),
                    ));
                }
            }
        }
    }
}

fn assert_fits(lines: &[Line]) {
    let width = lines.iter().map(|(text, _)| ROM.width(text)).max().unwrap();
    let text = Rect::at(TEXT, width, lines.len() as i32 * font::HEIGHT);
    assert_eq!(text.overlap(PAPER.inset(2, 2)), text, "{lines:?}");
}
