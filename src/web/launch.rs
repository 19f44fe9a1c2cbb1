//! The cabinet that a visit to the page starts with.

use serde::Deserialize;

use super::address::{self, Destination};
use crate::cabinet::{Cabinet, Dealer, GameRequest, Launch, Venue};
use crate::screens::ScreenId;
use crate::settings::{Setting, SettingKey};
use crate::store::Store;
use crate::words::{SHIPPED_WORDS, message};

/// How the page was opened.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub address: String,
    random: [[u8; 8]; 2],
    /// Its main pointer is a finger.
    is_touched: bool,
    /// Tags such as `de-AT`, the most wanted first.
    languages: Vec<String>,
}

/// The shelf is always home, since there is nothing to quit to.
pub fn launch(visit: &Visit, store: &mut Store) -> Cabinet {
    let destination = address::read(&visit.address);
    let request = match &destination {
        Ok(Destination { screen: ScreenId::Game(game), given }) => {
            Some(GameRequest { game: *game, flags: Vec::new(), guest: given.clone() })
        }
        _ => None,
    };
    let [seed, id] = visit.random.map(u64::from_le_bytes);
    let mut settings = store.settings();
    // A browser grants it only to a gesture.
    settings.fullscreen = false;
    languages(&visit.languages).into_iter().for_each(|languages| settings.set(languages));
    let mut cabinet = Cabinet::new(Launch {
        home: ScreenId::Shelf,
        venue: Venue::Browser { is_touched: visit.is_touched },
        settings,
        // This first, since it ends any game whose ending was cut short.
        saved: store.saved_games(),
        records: store.records(),
        last_game: store.last_game(),
        kiosk: false,
        dealer: Dealer { seed, id, ..Dealer::default() },
        request,
        replay: None,
        words: Vec::new(),
    });
    match destination {
        Ok(destination) => cabinet.open(destination.screen),
        Err(cause) => cabinet.announce(message!("bad-address"), &cause),
    }
    cabinet
}

/// Those that the visitor reads and the cabinet speaks. Nobody can edit a browser's settings file.
fn languages(wanted: &[String]) -> Option<Setting> {
    let place = |tag| wanted.iter().position(|wanted| wanted.split('-').next() == Some(tag));
    let mut known: Vec<_> =
        SHIPPED_WORDS.iter().filter_map(|&(tag, _)| Some((place(tag)?, tag))).collect();
    known.sort_unstable();
    let tags: Vec<_> = known.into_iter().map(|(_, tag)| tag).collect();
    SettingKey::Languages.read(&tags.join(",")).ok()
}
