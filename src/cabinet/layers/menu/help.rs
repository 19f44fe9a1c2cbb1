//! Help, from the words.

use super::content::Chapter;
use crate::cabinet::contract::View;
use crate::cabinet::input::prompts::UNBOUND;
use crate::cabinet::state::Shared;
use crate::input::Device;
use crate::screens::HelpPart;
use crate::words::{Message, message, say};

/// The input that opened Help comes first, and then any others that the player has.
fn devices(first: Device, shared: &Shared) -> Vec<Device> {
    let is_desk = |device| matches!(device, Device::Mouse | Device::Keyboard);
    let has = |&device: &Device| {
        let is_the_stick = matches!(device, Device::Keyboard | Device::Controller);
        device != first
            && !(is_the_stick && shared.has_one_button())
            && (shared.controls.has_used(device)
                || (is_desk(device) && is_desk(first) && !shared.kiosk))
    };
    [first].into_iter().chain(Device::ALL.iter().copied().filter(has)).collect()
}

pub fn chapters(first: Device, view: &View) -> Vec<Chapter> {
    let (devices, words) = (devices(first, view.shared), view.words());
    let pages = |part: &HelpPart| match *part {
        HelpPart::Page { title, text } => vec![chapter(say!(words, title), text, first, view)],
        HelpPart::Keys if !devices.contains(&Device::Keyboard) => Vec::new(),
        HelpPart::Keys => {
            let (title, text) = match (view.shared.kiosk, view.shared.in_browser()) {
                (true, _) => (message!("help-cabinet-kiosk.title"), message!("help-cabinet-kiosk")),
                (_, true) => {
                    (message!("help-cabinet-browser.title"), message!("help-cabinet-browser"))
                }
                _ => (message!("help-cabinet.title"), message!("help-cabinet")),
            };
            vec![chapter(say!(words, title), text, first, view)]
        }
        HelpPart::Controls(texts) => {
            let title = |device: Device| say!(words, "help-with", input = device.name());
            devices.iter().map(|&it| chapter(title(it), texts[it as usize], it, view)).collect()
        }
    };
    view.listing().help.iter().flat_map(pages).collect()
}

fn chapter(title: String, text: Message, device: Device, view: &View) -> Chapter {
    let blocks = crate::widgets::page(&view.shared.instruction_for(device, text), UNBOUND);
    Chapter { title, items: Vec::new(), blocks }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::Launch;
    use crate::cabinet::tests::Bench;
    use crate::screens::ScreenId;
    use crate::stored::Game;

    #[test]
    fn every_game_explains_every_input_and_names_no_key_to_those_without_one() {
        for (&game, &device) in
            Game::ALL.iter().flat_map(|game| Device::ALL.iter().map(move |it| (game, it)))
        {
            let chapters = chapters(device, &Bench::new(ScreenId::Game(game)).view());
            let text = format!("{:?}", chapters.iter().map(|it| &it.blocks).collect::<Vec<_>>());
            let has_keys = matches!(device, Device::Mouse | Device::Keyboard);
            assert_eq!(text.contains("F3"), has_keys, "{game}, {device}");
            assert!(chapters[2].title.starts_with("With"), "{game}, {device}");
        }
    }

    #[test]
    fn a_kiosk_names_no_locked_key_and_promises_no_saved_game() {
        let bench = Bench::of(Launch { kiosk: true, ..Launch::plain(ScreenId::Shelf) });
        let chapters = chapters(Device::Keyboard, &bench.view());
        let text = format!("{:?}", chapters.iter().map(|it| &it.blocks).collect::<Vec<_>>());
        let named = ["F3", "F11", "Ctrl+V", "next time"].map(|words| text.contains(words));
        assert_eq!(named, [true, false, false, false]);
    }
}
