//! Mancala's options page.

use crate::gfx::{Frame, Point, Rect};
use crate::input::Direction;
use crate::screens::device::controls::{Command, Link, wrap};
use crate::screens::device::page::{self, COLUMN, Footer, MARGIN};
use crate::screens::device::paint::{Corners, Text};
use crate::screens::device::palette::{GOLD, GREY, LIGHT, NIGHT, ORANGE, SLATE, WHITE};
use crate::settings::{Setting, SettingKey, Settings};

const FIRST_LINE_Y: i32 = 17;
const LINE_PITCH: i32 = 11;
const VALUES_X: i32 = 66;
const VALUE_GAP: i32 = 10;
/// A row with more values than this takes two lines, half of them on each.
const MOST_ON_A_LINE: usize = 4;
/// A badge reaches this far past its text's ink.
const BADGE_PADDING: Point = Point::new(3, 1);
/// The cursor's outline lies this far outside its row's ink.
const CURSOR_PADDING: Point = Point::new(3, 3);
const NOTE: Point = Point::new(MARGIN, 107);
const FOOTER: Footer<2> = Footer([("O close", Command::Options), ("R new game", Command::NewGame)]);

struct Row {
    name: &'static str,
    key: SettingKey,
    /// A word for each of the key's choices, in their order.
    values: &'static [&'static str],
    note: &'static str,
}

impl Row {
    const fn lines(&self) -> usize {
        self.values.len().div_ceil(MOST_ON_A_LINE)
    }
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
    setting: Setting,
}

impl Value {
    fn badge(&self) -> Rect {
        let cells = Text::Small.bounds(self.at, self.word);
        Rect { w: cells.w - 1, h: cells.h - 1, ..cells }.inset(-BADGE_PADDING.x, -BADGE_PADDING.y)
    }

    fn link(&self) -> Link {
        let area = self.badge().centred(self.badge().w + VALUE_GAP / 2, LINE_PITCH);
        Link::new(self.word, area, Command::Dig)
    }
}

/// The top of a row's first line. Nothing on the page ever moves, so that a finger can aim at it.
fn row_y(row: usize) -> i32 {
    FIRST_LINE_Y + ROWS[..row].iter().map(Row::lines).sum::<usize>() as i32 * LINE_PITCH
}

fn values(row: usize) -> impl Iterator<Item = Value> {
    let Row { key, values: words, .. } = ROWS[row];
    let lines = words.chunks(words.len().div_ceil(ROWS[row].lines()));
    let places = (0..).zip(lines).flat_map(move |(line, words)| {
        words.iter().scan(VALUES_X, move |x, &word| {
            let at = Point::new(*x, row_y(row) + line * LINE_PITCH);
            *x += Text::Small.width(word) + VALUE_GAP;
            Some((word, at))
        })
    });
    places.zip(key.choices()).map(|((word, at), setting)| Value { word, at, setting })
}

/// The page keeps only its cursor: the values shown are the settings themselves.
#[derive(Debug, Clone, Copy, Default)]
pub struct OptionsPage {
    row: usize,
}

impl OptionsPage {
    pub fn links() -> impl Iterator<Item = Link> {
        (0..ROWS.len()).flat_map(values).map(|value| value.link()).chain(FOOTER.links())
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
    pub fn pick(&mut self, at: Point) -> Option<Setting> {
        let is_hit = |value: &Value| value.link().rect.contains(at);
        let hit = |row| Some((row, values(row).find(is_hit)?));
        let (row, value) = (0..ROWS.len()).find_map(hit)?;
        self.row = row;
        Some(value.setting)
    }

    /// `waiting` says that the game under way has other options than these.
    pub fn draw(self, frame: &mut Frame, settings: &Settings, waiting: bool) {
        page::begin(frame, "MANCALA OPTIONS", if waiting { "from the next game" } else { "" });
        for (index, row) in ROWS.iter().enumerate() {
            let needs_computer = matches!(row.key, SettingKey::Opponent | SettingKey::PcFirst);
            let (ink, badge) = match () {
                () if needs_computer && !settings.computer => (SLATE, LIGHT),
                () if index == self.row => (WHITE, GOLD),
                () => (GREY, GOLD),
            };
            Text::Small.draw(frame, Point::new(MARGIN, row_y(index)), row.name, ink);
            for value in values(index) {
                let chosen = value.setting == settings.get(row.key);
                if chosen {
                    Corners::BADGE.fill(frame, value.badge(), badge);
                }
                Text::Small.draw(frame, value.at, value.word, if chosen { NIGHT } else { ink });
            }
        }
        let h = (ROWS[self.row].lines() as i32 - 1) * LINE_PITCH + Text::Small.height() - 1;
        let inked = Rect { y: row_y(self.row), h, ..COLUMN };
        frame.outline(inked.inset(-CURSOR_PADDING.x, -CURSOR_PADDING.y), ORANGE);
        Text::Small.draw(frame, NOTE, ROWS[self.row].note, ORANGE);
        FOOTER.draw(frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_stands_for_its_value() {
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
