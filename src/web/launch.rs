//! The cabinet that a visit to the page starts with.

use serde::Deserialize;

use super::address::{self, Destination};
use crate::cabinet::{Cabinet, Dealer, GameRequest, Launch, Venue};
use crate::screens::ScreenId;
use crate::settings::{Motion, language_tag};
use crate::store::Store;
use crate::words::message;

/// How the page was opened.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub address: String,
    random: [[u8; 8]; 2],
    /// Its main pointer is a finger.
    is_touched: bool,
    has_fullscreen: bool,
    prefers_reduced_motion: bool,
    /// Tags such as `de-AT`, the most wanted first.
    languages: Vec<String>,
}

/// The shelf is always home, since there is nothing to quit to.
pub fn launch(visit: &Visit, store: &mut Store) -> Cabinet {
    let destination = address::read(&visit.address, store.today());
    let request = match &destination {
        Ok(Destination { screen: ScreenId::Game(game), given }) => Some(GameRequest {
            game: *game,
            flags: Vec::new(),
            guest: given.clone(),
            practises: false,
        }),
        _ => None,
    };
    let [seed, id] = visit.random.map(u64::from_le_bytes);
    let mut settings = store.settings();
    // A browser grants it only to a gesture.
    settings.fullscreen = false;
    if visit.prefers_reduced_motion {
        settings.motion = Motion::Reduced;
    }
    let mut cabinet = Cabinet::new(Launch {
        home: ScreenId::Shelf,
        venue: Venue::Browser {
            is_touched: visit.is_touched,
            has_fullscreen: visit.has_fullscreen,
        },
        settings,
        // This first, since it ends any game whose ending was cut short.
        saved: store.saved_games(),
        records: store.records(),
        last_game: store.last_game(),
        kiosk: false,
        has_script: false,
        dealer: Dealer { seed, id, ..Dealer::default() },
        request,
        replay: None,
        words: Vec::new(),
        picture: None,
        system_languages: visit.languages.iter().filter_map(|it| language_tag(it).ok()).collect(),
    });
    match destination {
        Ok(destination) => cabinet.navigate(destination.screen, false),
        Err(trouble) => cabinet.explain(&trouble.under(message!("bad-address"))),
    }
    cabinet
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::{Effect, StoreRequest};
    use crate::settings::SettingKey;
    use crate::store::memory::Memory;

    fn visit(prefers_reduced_motion: bool) -> Visit {
        Visit {
            address: "https://example.org/#chess".to_owned(),
            random: Default::default(),
            is_touched: false,
            has_fullscreen: true,
            prefers_reduced_motion,
            languages: ["ja", "de-AT", "en"].map(str::to_owned).into(),
        }
    }

    #[test]
    fn the_browsers_wish_for_less_motion_holds_for_one_visit_and_never_adds_any() {
        let mut store = Memory::default().store();
        let mut calm = launch(&visit(true), &mut store);
        assert_eq!(calm.settings().motion, Motion::Reduced);
        let is_change = |effect: &Effect| matches!(effect, Effect::Store(StoreRequest::Change(_)));
        assert!(!calm.take_effects().iter().any(is_change));
        assert_eq!(launch(&visit(false), &mut store).settings().motion, Motion::Full);
        store.perform(StoreRequest::Change(SettingKey::Motion.read("reduced").unwrap()));
        assert_eq!(launch(&visit(false), &mut store).settings().motion, Motion::Reduced);
    }

    #[test]
    fn the_browsers_language_is_spoken_until_another_is_chosen() {
        let mut store = Memory::default().store();
        let notice = |store: &mut Store| {
            launch(&visit(false), store).picture().state()["notice"].to_string()
        };
        assert!(notice(&mut store).contains("Ein Spiel namens „chess“"));
        store.perform(StoreRequest::Change(SettingKey::Language.read("en").unwrap()));
        assert!(notice(&mut store).contains("There is no game called"));
    }
}
