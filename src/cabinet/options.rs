//! The options that the menu offers, and how each is stepped.

use super::view::Shared;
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
    /// The same in a kiosk, where it skips the values that the operator forbids.
    Restricted(Key),
    CustomCols,
    CustomRows,
    CustomMines,
}

#[derive(Clone, Copy)]
pub struct Row {
    /// What scripts call it.
    pub name: &'static str,
    /// Of its label in the words, which has the row's explanation as its `about`.
    pub key: &'static str,
    pub knob: Knob,
}

const fn row(name: &'static str, key: &'static str, setting: Key) -> Row {
    Row { name, key, knob: Knob::Setting(setting) }
}

pub const MINEFIELD: &[Row] = &[
    row("Level", "option-level", Key::MineFieldLevel),
    row("First dig", "option-first-dig", Key::MineFieldFirstDig),
    row("? marks", "option-marks", Key::Marks),
    row("Click chords", "option-click-chords", Key::ClickChords),
    row("Workbench", "option-workbench", Key::Workbench),
    row("View", "option-view", Key::View),
    Row { name: "Custom width", key: "option-custom-width", knob: Knob::CustomCols },
    Row { name: "Custom height", key: "option-custom-height", knob: Knob::CustomRows },
    Row { name: "Custom mines", key: "option-custom-mines", knob: Knob::CustomMines },
    row("Colours", "option-colours", Key::Colours),
];

pub const DEVICE_MINES: &[Row] = &[
    row("Level", "option-level", Key::DeviceLevel),
    row("First dig", "option-first-dig", Key::DeviceFirstDig),
    row("Tilt", "option-tilt", Key::Tilt),
];

pub const MANCALA: &[Row] = &[
    row("Stones", "option-stones", Key::Stones),
    row("Computer", "option-computer", Key::Computer),
    row("Level", "option-opponent", Key::Opponent),
    row("PC goes first", "option-pc-first", Key::PcFirst),
    row("Rule", "option-rule", Key::Rule),
    row("Speed", "option-speed", Key::SowingSpeed),
];

/// A kiosk's visitors get these, and leave the machine as its operator mounted it.
const SIGHT_AND_SOUND: &[Row] = &[
    row("Sound", "option-sound", Key::Sound),
    row("Filter", "option-filter", Key::Filter),
    row("Volume", "option-volume", Key::Volume),
];

const MACHINE: &[Row] = &[
    row("Fullscreen", "option-fullscreen", Key::Fullscreen),
    row("Scale", "option-scale", Key::Scale),
    row("Focus lost", "option-timer", Key::Timer),
    row("Touch", "option-touch", Key::Touch),
    row("Hold time", "option-hold", Key::Hold),
    row("Pointer", "option-pointer", Key::Pointer),
    row("Rotate", "option-rotate", Key::Rotate),
    row("Monitor", "option-monitor", Key::Monitor),
    row("Panel", "option-panel", Key::Panel),
    row("Margin", "option-margin", Key::Margin),
];

/// Those of these rows that the operator has not hidden, and that the host can obey.
pub fn shown(rows: &[Row], shared: &Shared) -> Vec<Row> {
    let is_hidden = |row: &Row| match row.knob {
        Knob::Setting(Key::Monitor) if shared.in_browser() => true,
        Knob::Setting(key) => shared.hides(key),
        // These change the level too.
        _ => shared.hides(Key::Custom) || shared.hides(Key::MineFieldLevel),
    };
    let restrict = |row: Row| match row.knob {
        Knob::Setting(key) if shared.kiosk => Row { knob: Knob::Restricted(key), ..row },
        _ => row,
    };
    rows.iter().copied().filter(|row| !is_hidden(row)).map(restrict).collect()
}

pub fn display_and_sound(shared: &Shared) -> Vec<Row> {
    shown(&[SIGHT_AND_SOUND, if shared.kiosk { &[] } else { MACHINE }].concat(), shared)
}

impl Knob {
    pub fn value(self, settings: &Settings) -> String {
        let custom = settings.custom.size();
        match self {
            Self::Setting(key) | Self::Restricted(key) => settings.get(key).written().to_string(),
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
            Self::Restricted(key) => {
                let steps = std::iter::successors(Some(settings.get(key)), |it| neighbour(it, way));
                let mut others = steps.skip(1).take(key.choices().len());
                return others
                    .find(|it| !settings.hidden_options.forbids(it))
                    .into_iter()
                    .collect();
            }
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
    if let (Setting::Volume(_) | Setting::Hold(_) | Setting::Margin(_), Written::Number(amount)) =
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
pub fn all_rows() -> Vec<Row> {
    [MINEFIELD, DEVICE_MINES, MANCALA, SIGHT_AND_SOUND, MACHINE].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_but_the_operators_has_a_row() {
        let has_row = |key: &&Key| all_rows().iter().any(|row| row.knob == Knob::Setting(**key));
        let is_operators =
            |key: &&Key| ["kiosk", "labels", "keys", "controller"].contains(&key.path().0);
        let without = Key::ALL.iter().filter(|key| !has_row(key) && !is_operators(key));
        assert_eq!(
            Vec::from_iter(without.copied()),
            [Key::Custom, Key::TrueSize, Key::MonitorInches, Key::Languages, Key::Buttons]
        );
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
