//! Help, from the words.

use super::content::Chapter;
use crate::cabinet::contract::View;
use crate::cabinet::input::prompts::UNBOUND;
use crate::input::Device;
use crate::screens::HelpPart;
use crate::widgets::page;
use crate::words::{message, say};

/// The rules, the controls of the input that opened Help, advice, and the original.
pub fn chapters(device: Device, view: &View) -> Vec<Chapter> {
    let (words, shared) = (view.words(), view.shared);
    let text = |message| shared.instruction_for(device, message);
    let chapter =
        |title, text: String| Chapter { title, items: Vec::new(), blocks: page(&text, UNBOUND) };
    let everywhere = match (shared.kiosk, shared.in_browser()) {
        (true, _) => message!("help-keys-kiosk"),
        (_, true) => message!("help-keys-browser"),
        _ => message!("help-keys-desktop"),
    };
    let with_keys = |message| match device {
        Device::Keyboard => format!("{}\n{}", text(message), text(everywhere)),
        _ => text(message),
    };
    let part = |part: &HelpPart| match *part {
        HelpPart::Page(title, message) => chapter(say!(words, title), text(message)),
        HelpPart::Controls(message) => chapter(text(message!("help-with")), with_keys(message)),
    };
    view.listing().help.iter().map(part).collect()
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
            let has_keys = device == Device::Keyboard;
            assert_eq!(chapters.len(), 4);
            assert_eq!(text.contains("F3"), has_keys, "{game}, {device}");
            assert!(chapters[1].title.starts_with("With"), "{game}, {device}");
        }
    }

    #[test]
    fn a_kiosk_names_no_locked_key() {
        let bench = Bench::of(Launch { kiosk: true, ..Launch::plain(ScreenId::Shelf) });
        let chapters = chapters(Device::Keyboard, &bench.view());
        let text = format!("{:?}", chapters.iter().map(|it| &it.blocks).collect::<Vec<_>>());
        let named = ["F3", "F11", "Ctrl+V"].map(|words| text.contains(words));
        assert_eq!(named, [true, false, false]);
    }
}
