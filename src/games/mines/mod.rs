//! Minesweeper, as MineField and the handheld play it.

mod demo;
mod describe;
mod ending;
mod hints;
mod job;
mod lesson;
mod play;
mod records;
mod review;
mod review_text;

pub use job::{MinesAnswer, MinesJob};
pub use play::{MinesPlay, Status};

use review::MinesReview;

use super::{Answer, BackEnd, GuestGame, Guide, Job, Play, Review};
use crate::mines::{BoardCode, FirstDig};
use crate::settings::{Setting, Settings};
use crate::stored::{
    Category, Clicks, Corrupt, Game, Header, MinesLevel, MinesRecording, Recording, Records, Setup,
};
use crate::time::Ticks;
use crate::widgets::Block;
use crate::words::{Words, message, say};

pub struct Minesweeper;

impl BackEnd for Minesweeper {
    fn guide(&self) -> &'static Guide {
        &lesson::GUIDE
    }

    fn new_play(&self, header: Header, settings: &Settings) -> Box<dyn Play> {
        Box::new(MinesPlay::new(header, settings))
    }

    fn restore(&self, game: &Recording, now: Ticks) -> Result<Box<dyn Play>, Corrupt> {
        let Recording::Mines(game) = game else { return Err(Corrupt::Screen(game.game())) };
        Ok(Box::new(MinesPlay::restore(game, now)?))
    }

    fn agrees_on(&self, flag: &Setting, saved: Setup, asked: Setup) -> bool {
        let (Setup::Mines(_, size, first_dig), Setup::Mines(_, asked_size, asked_dig)) =
            (saved, asked)
        else {
            return false;
        };
        match flag {
            Setting::MineFieldLevel(_) | Setting::DeviceLevel(_) => size == asked_size,
            Setting::MineFieldFirstDig(_) | Setting::DeviceFirstDig(_) => first_dig == asked_dig,
            _ => true,
        }
    }

    fn read_code(&self, game: Game, text: &str, words: &Words) -> Result<GuestGame, String> {
        let refusal = |cause: String| say!(words, "bad-board", cause = cause);
        let code = text.parse::<BoardCode>().map_err(|cause| refusal(cause.to_string()))?;
        let size = code.layout().size();
        if size.mines() == 0 {
            return Err(refusal(say!(words, "board-has-no-mines")));
        }
        if MinesLevel::of(game, size).is_none() {
            let sizes = if game == Game::MineField {
                message!("minefield-sizes")
            } else {
                message!("device-mines-sizes")
            };
            return Err(say!(words, sizes, size = size.to_string()));
        }
        Ok(GuestGame::exactly(Recording::Mines(MinesRecording {
            header: Header::blank(game),
            size,
            first_dig: FirstDig::Risky,
            mines: Some(code.layout().mines().collect()),
            start: code.start(),
            moves: Vec::new(),
            clicks: Some(Clicks::default()),
            elapsed: Ticks::ZERO,
        })))
    }

    fn review_jobs(&self, game: &Recording) -> Vec<Job> {
        let Recording::Mines(game) = game else { return Vec::new() };
        Vec::from_iter(review::job(game))
    }

    fn review(&self, game: &Recording, answer: Option<&Answer>) -> Option<Box<dyn Review>> {
        let Recording::Mines(log) = game else { return None };
        Some(Box::new(MinesReview::new(log, game.is_over(), answer)?))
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
        records.mines.values().any(|tally| tally.won > 0)
    }
}

/// A chance in whole percent, where 0 and 100 are kept for certainty.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
