//! Which of the settings' rows the menu offers, and how each is stepped.

use crate::cabinet::contract::View;
use crate::cabinet::input::Way;
use crate::cabinet::state::{Shared, Venue};
use crate::settings::{Page, Row, Setting, SettingKey, Settings, Stepping, Written};

/// A row that is on show, and the setting that it changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Knob {
    pub row: Row,
    key: SettingKey,
    /// There it skips the values that the operator forbids.
    in_kiosk: bool,
}

/// The rows of a page that the operator has not hidden, and that the host can obey.
fn shown(page: Option<Page>, shared: &Shared) -> Vec<Knob> {
    let is_hidden = |key| match key {
        SettingKey::Monitor if shared.in_browser() => true,
        SettingKey::Fullscreen
            if matches!(shared.venue, Venue::Browser { has_fullscreen: false, .. }) =>
        {
            true
        }
        // Its rows change the level too.
        SettingKey::Custom if shared.hides(SettingKey::MineFieldLevel) => true,
        _ => shared.hides(key),
    };
    let mut knobs = Vec::new();
    for &key in SettingKey::ALL.iter().filter(|&&key| !is_hidden(key)) {
        let rows = key.declaration().rows.iter().filter(|row| Some(row.page) == page);
        knobs.extend(rows.map(|&row| Knob { row, key, in_kiosk: shared.kiosk }));
    }
    knobs.sort_by_key(|knob| knob.row.order);
    knobs
}

/// The game's own rows come first. A replay or a lesson has none.
pub fn usual(view: &View) -> Vec<Knob> {
    let own = view.listing().options.filter(|_| view.is_players());
    let pages = [own, Some(Page::Everyone), (!view.shared.kiosk).then_some(Page::Desktop)];
    pages.map(|page| shown(page, view.shared)).concat()
}

pub fn rare(view: &View) -> Vec<Knob> {
    let has_own = view.listing().options == Some(Page::MineField) && view.is_players();
    let pages =
        [has_own.then_some(Page::RareMineField), (!view.shared.kiosk).then_some(Page::Rare)];
    pages.map(|page| shown(page, view.shared)).concat()
}

impl Knob {
    /// Whether it is one of a game's own, which may call for a new game.
    pub fn is_games_own(self) -> bool {
        !matches!(self.row.page, Page::Everyone | Page::Desktop | Page::Rare)
    }

    pub fn value(self, settings: &Settings) -> String {
        match self.row.stepping {
            Stepping::Ring | Stepping::Amount => settings.get(self.key).written().to_string(),
            Stepping::Custom(part) => settings.custom.parts()[part as usize].to_string(),
        }
    }

    /// The changes that one step makes: none at the end of a range.
    pub fn stepped(self, settings: &Settings, way: Way) -> Vec<Setting> {
        let (present, mut choices) = (settings.get(self.key), self.key.choices());
        choices
            .retain(|it| *it == present || !self.in_kiosk || !settings.hidden_options.forbids(it));
        match self.row.stepping {
            Stepping::Ring => {
                let place = choices.iter().position(|choice| *choice == present).unwrap_or(0);
                vec![choices.swap_remove(way.from(place, choices.len()))]
            }
            Stepping::Amount => Vec::from_iter(next_amount(&present, choices, way)),
            Stepping::Custom(part) => {
                let size = settings.custom.stepped(part, if way == Way::Next { 1 } else { -1 });
                size.map(Setting::custom_field).unwrap_or_default()
            }
        }
    }
}

/// The file may hold an amount that lies between two choices.
fn next_amount(present: &Setting, choices: Vec<Setting>, way: Way) -> Option<Setting> {
    let amount =
        |setting: &Setting| if let Written::Number(it) = setting.written() { it } else { 0 };
    match way {
        Way::Next => choices.into_iter().find(|choice| amount(choice) > amount(present)),
        Way::Previous => choices.into_iter().rfind(|choice| amount(choice) < amount(present)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_can_be_stepped() {
        let settings = Settings::default();
        for &key in SettingKey::ALL {
            for &row in key.declaration().rows {
                let changes = Knob { row, key, in_kiosk: false }.stepped(&settings, Way::Next);
                assert_ne!(changes[0], settings.get(key));
            }
        }
    }

    #[test]
    fn the_volume_stops_at_its_ends_and_joins_the_steps_from_between_them() {
        let key = SettingKey::Volume;
        let step = |from, way| {
            next_amount(&key.read(from).unwrap(), key.choices(), way)
                .map(|to| to.written().to_string())
        };
        assert_eq!([step("0", Way::Previous), step("100", Way::Next)], [None, None]);
        assert_eq!(
            [step("35", Way::Previous), step("35", Way::Next)],
            [Some("30".into()), Some("40".into())]
        );
    }
}
