//! Minesweeper's records page and its help.

use crate::gfx::Frame;
use crate::mines::FirstDig;
use crate::screens::device::controls::{Command, Link};
use crate::screens::device::help::Line::{Heading, Key, Plain};
use crate::screens::device::help::Manual;
use crate::screens::device::page::{self, Footer, Table};
use crate::stored::{DeviceLevel, MinesKey, MinesLevel, Records, Tally};

const TABLE: Table = Table { heading: "LEVEL   BEST   WIN/PLAY  STREAK", row_pitch: 14 };

pub static MANUAL: Manual = Manual {
    subject: "Minesweeper",
    pages: &[
        [
            Key("Arrows", "move (also ;,./ and EASD)"),
            Key("]", "dig (also SPC / ENT / G)"),
            Key("[", "flag on / off (also F)"),
            Key("1-3", "easy / normal / hard"),
            Key("R", "new game"),
            Key("B", "records"),
            Key("ESC", "back to the games"),
        ],
        [
            Heading("Dig every square without a mine"),
            Plain("A number counts the mines around it."),
            Plain("Flag the squares you are sure of."),
            Heading("Chord"),
            Plain("Dig a number that has all its flags"),
            Plain("to open the other squares around it."),
            Plain("If a flag is wrong, it goes BOOM."),
        ],
        [
            Key("I", "tilt on / off"),
            Plain("The pose you press it in is level."),
            Plain("Lower an edge to roll the cursor."),
            Heading("Mouse"),
            Plain("Left digs, right flags, middle tilts."),
            Plain("Click the title for the records,"),
            Plain("the timer for this help."),
        ],
    ],
};

pub const fn level_name(level: DeviceLevel) -> &'static str {
    match level {
        DeviceLevel::Easy => "EASY",
        DeviceLevel::Normal => "NORMAL",
        DeviceLevel::Hard => "HARD",
    }
}

/// Whole seconds, rounded down and not capped.
pub fn best_time(tally: Tally) -> String {
    tally.best_ms.map_or_else(|| "--".to_owned(), |ms| format!("{}s", ms.get() / 1000))
}

/// The records of one first-dig rule, with one level selected.
#[derive(Debug, Clone, Copy)]
pub struct RecordsPage {
    pub level: DeviceLevel,
    pub first_dig: FirstDig,
}

impl RecordsPage {
    pub fn tally(self, records: &Records, level: DeviceLevel) -> Tally {
        records.tally(MinesKey { level: MinesLevel::Device(level), first_dig: self.first_dig })
    }

    pub fn draw(self, frame: &mut Frame, records: &Records) {
        // The firmware has one rule, which it does not name.
        let rule = if self.first_dig == FirstDig::Opening { "" } else { self.first_dig.name() };
        page::begin(frame, "MINESWEEPER RECORDS", rule);
        let levels = DeviceLevel::ALL.iter();
        let rows =
            levels.map(|&level| (row(level, self.tally(records, level)), level == self.level));
        let streak = self.tally(records, self.level).streak;
        TABLE.draw(frame, rows, &format!("current streak  {streak}"));
        self.footer().draw(frame);
    }

    pub fn links(self) -> impl Iterator<Item = Link> {
        let rows = DeviceLevel::ALL.iter().enumerate().map(|(index, &level)| {
            Link::new(level_name(level), TABLE.row(index), Command::Digit(index as u8 + 1))
        });
        rows.chain(self.footer().links())
    }

    fn footer(self) -> Footer<3> {
        let next_level = (self.level as u8 + 1) % DeviceLevel::ALL.len() as u8;
        Footer([
            ("B close", Command::Records),
            ("1-3 level", Command::Digit(next_level + 1)),
            ("R new game", Command::NewGame),
        ])
    }
}

fn row(level: DeviceLevel, tally: Tally) -> String {
    let Tally { won, played, longest_streak, .. } = tally;
    let (name, best) = (level_name(level), best_time(tally));
    format!("{name:<7} {best:>4}  {won:>3}/{played:<3} {longest_streak:>5}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_number_pushes_the_rest_of_its_row_along() {
        assert_eq!(row(DeviceLevel::Easy, Tally::default()), "EASY      --    0/0       0");
        let best_ms = 12_345_999.try_into().ok();
        let tally = Tally { best_ms, won: 4321, played: 65535, streak: 0, longest_streak: 1000 };
        assert_eq!(row(DeviceLevel::Normal, tally), "NORMAL  12345s  4321/65535  1000");
    }
}
