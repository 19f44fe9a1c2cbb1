//! Mancala's options page.

use std::ops::Range;

use super::pages::MAIN_LEVELS;
use crate::gfx::{Frame, Point, Rect};
use crate::input::Direction;
use crate::screens::device::controls::{Command, Link, wrap};
use crate::screens::device::page::{self, COLUMN, Footer, MARGIN};
use crate::screens::device::paint::{Corners, Text};
use crate::screens::device::palette::{GOLD, GREY, LIGHT, NIGHT, ORANGE, SLATE, WHITE};
use crate::settings::{Setting, SettingKey, Settings};

const FIRST_ROW_Y: i32 = 21;
const ROW_PITCH: i32 = 13;
const VALUES_X: i32 = 66;
const VALUE_GAP: i32 = 10;
/// All six levels fit only in a row without its name.
const WIDE_VALUES_X: i32 = MARGIN + 3;
const WIDE_VALUE_GAP: i32 = 6;
const ROWS_SHOWN: usize = 6;
/// A badge reaches this far past its text's ink.
const BADGE_PADDING: Point = Point::new(3, 1);
/// The cursor's outline lies this far outside its row's ink.
const CURSOR_PADDING: i32 = 3;
const NOTE: Point = Point::new(MARGIN, 103);
const FOOTER: Footer<2> = Footer([("O close", Command::Options), ("R new game", Command::NewGame)]);

struct Row {
    name: &'static str,
    key: SettingKey,
    /// A word for each of the key's choices, in their order.
    values: &'static [&'static str],
    note: &'static str,
}

const ROWS: [Row; 7] = [
    Row {
        name: "STONES",
        key: SettingKey::Stones,
        values: &["3", "4", "5", "6"],
        note: "stones in each pit at the start",
    },
    Row {
        name: "OPPONENT",
        key: SettingKey::Computer,
        values: &["HUMAN", "COMPUTER"],
        note: "who plays the top row",
    },
    Row {
        name: "LEVEL",
        key: SettingKey::Opponent,
        values: &["GENTLE", "EASY", "CASUAL", "NORMAL", "HARD", "MASTER"],
        note: "how well the computer plays",
    },
    Row {
        name: "FIRST",
        key: SettingKey::PcFirst,
        values: &["YOU", "CPU"],
        note: "who starts against the computer",
    },
    Row {
        name: "CAPTURE",
        key: SettingKey::Rule,
        values: &["ALWAYS", "NOT IF EMPTY"],
        note: "when the facing pit has no stones",
    },
    Row {
        name: "SOUND",
        key: SettingKey::Sound,
        values: &["OFF", "ON"],
        note: "beeps for stones and results",
    },
    Row {
        name: "SPEED",
        key: SettingKey::SowingSpeed,
        values: &["SLOW", "NORMAL", "FAST"],
        note: "how fast the stones are sown",
    },
];

/// A value's word, where it is written, and the setting that it stands for.
struct Value {
    word: &'static str,
    at: Point,
    /// The room between it and its neighbours.
    gap: i32,
    setting: Setting,
}

impl Value {
    fn badge(&self) -> Rect {
        let cells = Text::Small.bounds(self.at, self.word);
        Rect { w: cells.w - 1, h: cells.h - 1, ..cells }.inset(-BADGE_PADDING.x, -BADGE_PADDING.y)
    }

    fn link(&self) -> Link {
        let area = self.badge().centred(self.badge().w + self.gap / 2, ROW_PITCH);
        Link::new(self.word, area, Command::Dig)
    }
}

/// The page keeps only its cursor: the values shown are the settings themselves.
#[derive(Debug, Clone, Copy, Default)]
pub struct OptionsPage {
    row: usize,
}

impl OptionsPage {
    pub fn links(self, settings: &Settings) -> impl Iterator<Item = Link> {
        let values = self.shown().flat_map(move |row| self.values(row, settings));
        values.map(|value| value.link()).chain(FOOTER.links())
    }

    /// The list scrolls so that the row below the cursor is in view.
    fn shown(self) -> Range<usize> {
        let end = (self.row + 2).clamp(ROWS_SHOWN, ROWS.len());
        end - ROWS_SHOWN..end
    }

    fn row_y(self, row: usize) -> i32 {
        FIRST_ROW_Y + (row - self.shown().start) as i32 * ROW_PITCH
    }

    /// Whether this is the row of levels, and shows all six.
    fn is_wide(self, row: usize, settings: &Settings) -> bool {
        ROWS[row].key == SettingKey::Opponent
            && (row == self.row || !MAIN_LEVELS.contains(&settings.opponent))
    }

    fn values(self, row: usize, settings: &Settings) -> impl Iterator<Item = Value> + use<> {
        let Row { key, values, .. } = ROWS[row];
        let is_wide = self.is_wide(row, settings);
        let (x, gap) =
            if is_wide { (WIDE_VALUES_X, WIDE_VALUE_GAP) } else { (VALUES_X, VALUE_GAP) };
        let shown = values.iter().zip(key.choices()).filter(move |(_, setting)| match setting {
            Setting::Opponent(level) => is_wide || MAIN_LEVELS.contains(level),
            _ => true,
        });
        shown.scan(x, move |x, (&word, setting)| {
            let at = Point::new(*x, self.row_y(row));
            *x += Text::Small.width(word) + gap;
            Some(Value { word, at, gap, setting })
        })
    }

    /// Up and down choose a row; left and right give the value before or after its present one.
    pub fn step(&mut self, direction: Direction, settings: &Settings) -> Option<Setting> {
        let step = direction.step();
        self.row = wrap(self.row, step.y, ROWS.len());
        let key = ROWS[self.row].key;
        let mut choices = key.choices();
        let present = choices.iter().position(|choice| *choice == settings.get(key))?;
        (step.x != 0).then(|| choices.swap_remove(wrap(present, step.x, choices.len())))
    }

    /// Gives the value at a point, and brings the cursor to its row.
    pub fn pick(&mut self, at: Point, settings: &Settings) -> Option<Setting> {
        let is_hit = |value: &Value| value.link().rect.contains(at);
        let hit = |row| Some((row, self.values(row, settings).find(is_hit)?));
        let (row, value) = self.shown().find_map(hit)?;
        self.row = row;
        Some(value.setting)
    }

    /// `waiting` says that the game under way has other options than these.
    pub fn draw(self, frame: &mut Frame, settings: &Settings, waiting: bool) {
        page::begin(frame, "MANCALA OPTIONS", if waiting { "from the next game" } else { "" });
        for (index, row) in self.shown().map(|index| (index, &ROWS[index])) {
            let needs_computer = matches!(row.key, SettingKey::Opponent | SettingKey::PcFirst);
            let (ink, badge) = match () {
                () if needs_computer && !settings.computer => (SLATE, LIGHT),
                () if index == self.row => (WHITE, GOLD),
                () => (GREY, GOLD),
            };
            if !self.is_wide(index, settings) {
                Text::Small.draw(frame, Point::new(MARGIN, self.row_y(index)), row.name, ink);
            }
            for value in self.values(index, settings) {
                let chosen = value.setting == settings.get(row.key);
                if chosen {
                    Corners::BADGE.fill(frame, value.badge(), badge);
                }
                Text::Small.draw(frame, value.at, value.word, if chosen { NIGHT } else { ink });
            }
        }
        let line = Rect { y: self.row_y(self.row), h: Text::Small.height() - 1, ..COLUMN };
        frame.outline(line.inset(-CURSOR_PADDING, -CURSOR_PADDING), ORANGE);
        Text::Small.draw(frame, NOTE, ROWS[self.row].note, ORANGE);
        FOOTER.draw(frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_stands_for_its_value() {
        let values = |row| OptionsPage { row }.values(row, &Settings::default());
        let meanings = (0..ROWS.len()).flat_map(values);
        let meanings: Vec<_> =
            meanings.map(|value| format!("{}={}", value.word, value.setting.written())).collect();
        assert_eq!(
            meanings.join(" "),
            "3=3 4=4 5=5 6=6 HUMAN=off COMPUTER=on GENTLE=gentle EASY=easy CASUAL=casual \
             NORMAL=normal HARD=hard MASTER=master YOU=off CPU=on ALWAYS=empty-capture \
             NOT IF EMPTY=no-empty-capture OFF=off ON=on SLOW=slow NORMAL=normal FAST=fast"
        );
    }

    #[test]
    fn every_mancala_option_is_offered_with_all_its_values() {
        for &key in SettingKey::ALL.iter().filter(|key| key.path().0 == "mancala") {
            let offered = ROWS.iter().find(|row| row.key == key).map(|row| row.values.len());
            assert_eq!(offered, Some(key.choices().len()), "{key:?}");
        }
    }
}
