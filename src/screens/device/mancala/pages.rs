//! Mancala's records page and its help.

use super::commentary::level_name;
use crate::games::kalah::KalahPlay;
use crate::gfx::Frame;
use crate::kalah::Level;
use crate::screens::device::controls::{Command, Link, wrap};
use crate::screens::device::help::Line::{Heading, Key, Plain};
use crate::screens::device::help::Manual;
use crate::screens::device::page::{self, Footer, Table};
use crate::settings::{Stones, Value};
use crate::stored::{KalahKey, Records, Score};

const TABLE: Table = Table { heading: "LEVEL      WIN    DRAW    LOSS", row_pitch: 12 };
const CROWDED_TABLE: Table = Table { row_pitch: 9, ..TABLE };

/// The levels that the page has room for at ease. The others appear when they are of interest.
const MAIN_LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

pub static MANUAL: Manual = Manual {
    subject: "Mancala",
    pages: &[
        [
            Key("1-6", "play a pit, left to right"),
            Key("Arrows", "choose a pit (also , /)"),
            Key("]", "play it (also SPC / ENT / G)"),
            Key("O", "options"),
            Key("R", "new game"),
            Key("B", "records"),
            Key("ESC", "back to the games"),
        ],
        [
            Heading("Bring the most stones home"),
            Plain("Home is the mancala on your right."),
            Plain("Empty one of your pits and sow its"),
            Plain("stones one to a hole, anticlockwise,"),
            Plain("passing over the other mancala."),
            Plain("When either row is bare, each side"),
            Plain("takes what is left in its own row."),
        ],
        [
            Heading("Last stone in your mancala"),
            Plain("You play again."),
            Heading("Last stone in your own empty pit"),
            Plain("You capture it and the facing pit."),
            Heading("Mouse"),
            Plain("Click a pit to play it, or the title"),
            Plain("for the records."),
        ],
    ],
};

/// The results against each level, for one number of stones.
#[derive(Debug, Clone, Copy)]
pub struct RecordsPage {
    stones: Stones,
    /// The bright row.
    level: Option<Level>,
}

impl RecordsPage {
    /// The page that holds the records of games like this one.
    pub fn of(play: &KalahPlay) -> Self {
        Self { stones: Stones::clamped(play.stones().unwrap_or(0).into()), level: play.opponent() }
    }

    /// Left, right and a digit turn to another number of stones.
    pub fn after(self, command: Command) -> Self {
        let stones = match command {
            Command::Step(direction) => Some(self.beside(direction.step().x)),
            Command::Digit(digit) => {
                Stones::choices().into_iter().find(|stones| stones.get() == u32::from(digit))
            }
            _ => None,
        };
        Self { stones: stones.unwrap_or(self.stones), ..self }
    }

    pub fn draw(self, frame: &mut Frame, records: &Records) {
        let stones = self.stones.get() as u8;
        let score = |level| records.score(KalahKey { level, stones });
        let mut levels = Level::BY_STRENGTH.to_vec();
        levels.retain(|&level| {
            MAIN_LEVELS.contains(&level)
                || self.level == Some(level)
                || score(level) != Score::default()
        });
        let table = if levels.len() > MAIN_LEVELS.len() { CROWDED_TABLE } else { TABLE };
        let rows = levels.into_iter().map(|level| {
            let Score { wins, draws, losses } = score(level);
            let row = format!("{:<6} {wins:>7} {draws:>7} {losses:>7}", level_name(level));
            (row, self.level == Some(level))
        });
        page::begin(frame, "MANCALA RECORDS", "");
        table.draw(frame, rows, &format!("stones in a pit  {stones}"));
        self.footer().draw(frame);
    }

    pub fn links(self) -> impl Iterator<Item = Link> {
        self.footer().links()
    }

    fn beside(self, step: i32) -> Stones {
        let choices = Stones::choices();
        let present = choices.iter().position(|&stones| stones == self.stones).unwrap_or(0);
        choices[wrap(present, step, choices.len())]
    }

    fn footer(self) -> Footer<3> {
        Footer([
            ("B close", Command::Records),
            ("3-6 stones", Command::Digit(self.beside(1).get() as u8)),
            ("R new game", Command::NewGame),
        ])
    }
}
