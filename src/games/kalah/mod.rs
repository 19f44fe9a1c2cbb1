//! Mancala, under the rules of Kalah.

mod demo;
mod describe;
mod hints;
mod job;
mod lesson;
mod lines;
mod link;
mod play;
mod records;
mod review;
mod review_text;
mod sowing;
#[cfg(feature = "web")]
mod spoken;
mod tunes;

pub use job::{KalahAnswer, KalahJob};
pub use link::guest_from_position;
pub use play::{KalahPlay, Refusal};
pub use sowing::{Hop, Phase, Scene, Stone, StoneSpot};

use review::KalahReview;

use super::{Answer, BackEnd, GuestGame, Guide, Job, Play, Review};
use crate::day::Day;
use crate::kalah::{Depth, Level, Pit, Position, Side, daily};
use crate::settings::{Setting, Settings};
use crate::stored::{Category, Corrupt, Game, Header, KalahRecording, Recording, Records, Setup};
use crate::time::Ticks;
use crate::words::{Trouble, Words, say};

pub struct Kalah;

impl BackEnd for Kalah {
    fn guide(&self) -> &'static Guide {
        &lesson::GUIDE
    }

    fn new_play(&self, header: Header, settings: &Settings) -> Box<dyn Play> {
        Box::new(KalahPlay::new(header, settings))
    }

    fn restore(&self, game: &Recording, now: Ticks) -> Result<Box<dyn Play>, Corrupt> {
        let Recording::Kalah(game) = game else { return Err(Corrupt::Screen(game.game())) };
        Ok(Box::new(KalahPlay::restore(game, now)?))
    }

    fn agrees_on(&self, flag: &Setting, saved: Setup, _: Setup) -> bool {
        let Setup::Kalah(_, rule, opponent, start) = saved else { return false };
        match *flag {
            Setting::Stones(stones) => {
                Position::opening(stones.get() as u8, start.turn()) == Ok(start)
            }
            Setting::Computer(on) => opponent.is_some() == on,
            Setting::Opponent(level) => opponent == Some(level),
            Setting::PcFirst(on) => opponent.is_none() || (start.turn() == Side::Top) == on,
            Setting::Rule(asked) => rule == asked,
            _ => true,
        }
    }

    fn under_options(&self, start: &Recording, settings: &Settings) -> Option<Recording> {
        let Recording::Kalah(game) = start else { return None };
        let own = play::unplayed(game.header, settings, game.start);
        game.header.daily.is_none().then_some(Recording::Kalah(own))
    }

    fn daily(&self, game: Game, day: Day) -> Option<Recording> {
        let start =
            play::unplayed(Header::blank(game), &Settings::default(), daily::position(day)?);
        let (rule, opponent) = (daily::RULE, Some(Level::Master));
        Some(Recording::Kalah(KalahRecording { rule, opponent, ..start }))
    }

    fn read_code(&self, game: Game, text: &str) -> Result<GuestGame, Trouble> {
        link::read(game, text)
    }

    fn review_jobs(&self, game: &Recording) -> Vec<Job> {
        let Recording::Kalah(game) = game else { return Vec::new() };
        let job = |depth| {
            let pits = game.moves.iter().map(|timed| timed.step).collect();
            Job::Kalah(KalahJob::Assess { start: game.start, rule: game.rule, pits, depth })
        };
        [Depth::Estimates, Depth::Quick, Depth::Full].map(job).into()
    }

    fn review(&self, game: &Recording, answer: Option<&Answer>) -> Option<Box<dyn Review>> {
        let (Recording::Kalah(game), Answer::Kalah(KalahAnswer::Assessments(moves))) =
            (game, answer?)
        else {
            return None;
        };
        Some(Box::new(KalahReview::new(game, moves.as_ref()?)))
    }

    fn record(
        &self,
        category: Category,
        records: &Records,
        words: &Words,
    ) -> Option<Vec<[String; 2]>> {
        records::rows(category, records, words)
    }

    fn has_been_won(&self, records: &Records) -> bool {
        records.mancala.values().any(|score| score.wins > 0)
    }
}

/// A pit's number on the board, where both rows count from the left.
fn number(side: Side, pit: Pit) -> usize {
    (if side == Side::Top { pit.opposite() } else { pit }).index() + 1
}

/// How the game ends for a side whose final lead is `lead`: "wins by 4".
fn outcome(lead: i32, words: &Words) -> String {
    match lead {
        0 => say!(words, "outcome-draw"),
        1.. => say!(words, "outcome-win", lead = lead),
        _ => say!(words, "outcome-loss", lead = -lead),
    }
}

const fn yes_if(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

/// What the player of a row is called.
fn player_name(opponent: Option<Level>, side: Side, words: &Words) -> String {
    words.value(match (opponent, side) {
        (Some(_), Side::Bottom) => "you",
        (Some(_), Side::Top) => "computer",
        (None, _) => side.name(),
    })
}
