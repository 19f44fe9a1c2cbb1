//! The options that the menu offers, and how each is stepped.

use crate::mines::Size;
use crate::play::{CustomSize, MineFieldLevel, Setting, SettingKey as Key, Settings, Written};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Previous,
    Next,
}

impl Way {
    /// The neighbour of `place` in a ring of `count`.
    pub const fn from(self, place: usize, count: usize) -> usize {
        match self {
            Self::Previous => (place + count - 1) % count,
            Self::Next => (place + 1) % count,
        }
    }
}

/// What a row changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Knob {
    Setting(Key),
    CustomCols,
    CustomRows,
    CustomMines,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub label: &'static str,
    pub knob: Knob,
    pub about: &'static str,
}

const fn row(label: &'static str, key: Key, about: &'static str) -> Row {
    Row { label, knob: Knob::Setting(key), about }
}

const FIRST_DIG: &str = "What the first dig is promised; a no-guess field needs only logic.";
const NEXT_GAME: &str = "A game that has begun keeps its own until the next.";
const CUSTOM: &str = "The field of the custom level.";

pub const MINEFIELD: &[Row] = &[
    row("Level", Key::MineFieldLevel, NEXT_GAME),
    row("First dig", Key::MineFieldFirstDig, FIRST_DIG),
    row("? marks", Key::Marks, "Whether a second right click turns a flag into a question mark."),
    row(
        "Click chords",
        Key::ClickChords,
        "For trackpads: a left click on a number digs around it.",
    ),
    row("Workbench", Key::Workbench, "The desktop of an A1200, or the blue and orange of an A500."),
    row("View", Key::View, "The whole screen, or the game's window enlarged for small displays."),
    Row { label: "Custom width", knob: Knob::CustomCols, about: CUSTOM },
    Row { label: "Custom height", knob: Knob::CustomRows, about: CUSTOM },
    Row { label: "Custom mines", knob: Knob::CustomMines, about: CUSTOM },
];

pub const DEVICE_MINES: &[Row] = &[
    row("Level", Key::DeviceLevel, NEXT_GAME),
    row("First dig", Key::DeviceFirstDig, FIRST_DIG),
    row("Tilt", Key::Tilt, "What tilts the handheld: auto is a controller's accelerometer."),
];

pub const MANCALA: &[Row] = &[
    row("Stones", Key::Stones, NEXT_GAME),
    row("Computer", Key::Computer, "Off, two people take turns."),
    row("Level", Key::Opponent, "From a beginner to a master who is perfect with three stones."),
    row("PC goes first", Key::PcFirst, "The first move is worth having."),
    row("Rule", Key::Rule, "Whether a last stone that faces an empty pit is captured, or stays."),
];

/// A kiosk's visitors get these, and leave the machine as its operator mounted it.
pub const SIGHT_AND_SOUND: &[Row] = &[
    row("Sound", Key::Sound, "Mancala's PC speaker."),
    row("Filter", Key::Filter, "A monitor's scanlines, or a panel's pixel grid."),
];

pub const MACHINE: &[Row] = &[
    row("Volume", Key::Volume, "In percent."),
    row("Fullscreen", Key::Fullscreen, "F11 does the same."),
    row("Scale", Key::Scale, "Whole scales are sharpest; fit fills the space."),
    row("Focus lost", Key::Timer, "Without focus: pause and hide the field, or run on as in 1993."),
    row("Touch", Key::Touch, "The left button is a finger: tap to dig, hold to flag."),
    row("Hold time", Key::Hold, "How many milliseconds a finger holds to flag."),
    row("Pointer", Key::Pointer, "Whether the mouse pointer shows."),
    row("Rotate", Key::Rotate, "Degrees clockwise, for a panel mounted on its side."),
    row("Monitor", Key::Monitor, "Counted from 0."),
];

impl Knob {
    pub fn value(self, settings: &Settings) -> String {
        let custom = settings.custom.size();
        match self {
            Self::Setting(key) => settings.get(key).written().to_string(),
            Self::CustomCols => custom.cols().to_string(),
            Self::CustomRows => custom.rows().to_string(),
            Self::CustomMines => custom.mines().to_string(),
        }
    }

    /// The changes that one step makes: none at the end of a range.
    pub fn stepped(self, settings: &Settings, way: Way) -> Vec<Setting> {
        let size = settings.custom.size();
        let mut parts = [usize::from(size.cols()), size.rows().into(), size.mines().into()];
        let part = match self {
            Self::Setting(key) => return neighbour(&settings.get(key), way).into_iter().collect(),
            Self::CustomCols => &mut parts[0],
            Self::CustomRows => &mut parts[1],
            Self::CustomMines => &mut parts[2],
        };
        *part = if way == Way::Next { *part + 1 } else { *part - 1 };
        let [cols, rows, mines] = parts;
        let custom = Size::new(cols, rows, mines.min(cols * rows - 1))
            .ok()
            .and_then(|size| CustomSize::new(size).ok());
        custom
            .into_iter()
            .flat_map(|size| {
                [Setting::Custom(size), Setting::MineFieldLevel(MineFieldLevel::Custom)]
            })
            .collect()
    }
}

/// Choices form a ring, but an amount stops at its ends: no step goes from silent to loudest.
/// The file may hold an amount that lies between two choices.
fn neighbour(present: &Setting, way: Way) -> Option<Setting> {
    let choices = present.key().choices();
    if let (Setting::Volume(_) | Setting::Hold(_), Written::Number(amount)) =
        (present, present.written())
    {
        let order =
            |choice: &Setting| matches!(choice.written(), Written::Number(other) if other > amount);
        return match way {
            Way::Next => choices.into_iter().find(order),
            Way::Previous => {
                choices.into_iter().rfind(|choice| !order(choice) && choice != present)
            }
        };
    }
    let place = choices.iter().position(|choice| choice == present).unwrap_or(0);
    choices.get(way.from(place, choices.len())).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_rows() -> Vec<Row> {
        [MINEFIELD, DEVICE_MINES, MANCALA, SIGHT_AND_SOUND, MACHINE].concat()
    }

    #[test]
    fn every_setting_but_the_operators_has_a_row() {
        let has_row = |key: &&Key| all_rows().iter().any(|row| row.knob == Knob::Setting(**key));
        let without: Vec<_> = Key::ALL.iter().filter(|key| !has_row(key)).copied().collect();
        assert_eq!(without, [Key::Custom, Key::Games, Key::Idle, Key::AttractSound]);
    }

    #[test]
    fn the_volume_stops_at_its_ends_and_joins_the_steps_from_between_them() {
        let step = |from, way| {
            neighbour(&Key::Volume.read(from).unwrap(), way).map(|to| to.written().to_string())
        };
        assert_eq!([step("0", Way::Previous), step("100", Way::Next)], [None, None]);
        assert_eq!(
            [step("35", Way::Previous), step("35", Way::Next)],
            [Some("30".into()), Some("40".into())]
        );
    }
}
