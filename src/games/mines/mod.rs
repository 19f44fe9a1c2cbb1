//! Minesweeper, as MineField and the handheld play it.

mod demo;
mod describe;
mod ending;
mod hints;
mod job;
mod lesson;
mod pauses;
mod play;
mod records;
mod review;
mod review_text;
#[cfg(feature = "web")]
mod spoken;

pub use job::{MinesAnswer, MinesJob};
pub use play::{MinesPlay, Status};

use review::MinesReview;

use super::{Answer, BackEnd, GuestGame, Guide, Job, Play, Review};
use crate::day::Day;
use crate::mines::{BoardCode, FirstDig, SizeError, daily};
use crate::settings::{Setting, Settings};
use crate::stored::{
    Category, Clicks, Corrupt, Game, Header, MinesLevel, MinesRecording, Recording, Records, Setup,
};
use crate::time::Ticks;
use crate::words::{Message, Trouble, Words, message, say};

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

    fn read_code(&self, game: Game, text: &str) -> Result<GuestGame, Trouble> {
        let code = text.parse::<BoardCode>().map_err(|error| explain(&error))?;
        let size = code.layout().size();
        if size.mines() == 0 {
            return Err(no_board(message!("board-has-no-mines"), "it has no mines"));
        }
        if MinesLevel::of(game, size).is_none() {
            let sizes = if game == Game::MineField {
                message!("minefield-sizes")
            } else {
                message!("device-mines-sizes")
            };
            let detail = say!(Words::english(), sizes, size = size.to_string());
            return Err(Trouble::new(sizes, detail).with("size", size));
        }
        Ok(GuestGame::exactly(unplayed(game, &code)))
    }

    fn daily(&self, game: Game, day: Day) -> Option<Recording> {
        Some(unplayed(game, &daily::field(day)))
    }

    fn review_jobs(&self, game: &Recording) -> Vec<Job> {
        let Recording::Mines(game) = game else { return Vec::new() };
        Vec::from_iter(review::job(game, pauses::longest(game)))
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

fn unplayed(game: Game, code: &BoardCode) -> Recording {
    Recording::Mines(MinesRecording {
        header: Header::blank(game),
        size: code.layout().size(),
        first_dig: FirstDig::Risky,
        mines: Some(code.layout().mines().collect()),
        start: code.start(),
        moves: Vec::new(),
        clicks: Some(Clicks::default()),
        elapsed: Ticks::ZERO,
    })
}

fn no_board(cause: Message, detail: impl std::fmt::Display) -> Trouble {
    Trouble::new(cause, format_args!("That is no board: {detail}")).under(message!("bad-board"))
}

type BoardCodeError = <BoardCode as std::str::FromStr>::Err;

fn explain(error: &BoardCodeError) -> Trouble {
    let because = |cause| no_board(cause, error);
    let wrong = |part: String| because(message!("code-part-wrong")).quoting(&part);
    match error {
        // Without its first part, the text is most likely something else altogether.
        BoardCodeError::Missing('b') | BoardCodeError::TooLong | BoardCodeError::Twice(_) => {
            because(message!("not-a-code"))
        }
        BoardCodeError::Missing(key) => {
            because(message!("code-part-missing")).quoting(&format!("{key}="))
        }
        BoardCodeError::Length { wanted, found, .. } => {
            because(message!("code-length")).with("wanted", wanted).with("found", found)
        }
        BoardCodeError::NotASize(size) => wrong(format!("b={size}")),
        BoardCodeError::Start(square) => wrong(format!("s={square}")),
        BoardCodeError::Digit(sign) => wrong(sign.to_string()),
        BoardCodeError::Size(SizeError::Sides(..)) => wrong("b=".to_owned()),
        BoardCodeError::Size(_) | BoardCodeError::Padding => wrong("m=".to_owned()),
    }
}

/// A chance in whole percent, where 0 and 100 are kept for certainty.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
