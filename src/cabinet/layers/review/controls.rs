//! A review's keys and buttons.

use super::playback::Playback;
use crate::cabinet::layer::Action;
use crate::cabinet::view::View;
use crate::cabinet::widgets::Button;
use crate::input::{self, Direction, Key, Pad};
use crate::screens::Event;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Start,
    Back,
    Pause,
    Forward,
    End,
    Speed,
    PreviousMistake,
    NextMistake,
    PlayFromHere,
    Close,
    Faster,
    Slower,
}

/// Each button's name and icon, at the place of its [`Action::Pick`].
const BUTTONS: [(Control, &str, &str); 10] = [
    (Control::Start, "Start", "start"),
    (Control::Back, "Step back", "step-back"),
    (Control::Pause, "Pause", "pause"),
    (Control::Forward, "Step", "step"),
    (Control::End, "End", "end"),
    (Control::Speed, "Speed", "play"),
    (Control::PreviousMistake, "Previous mistake", "previous-mistake"),
    (Control::NextMistake, "Next mistake", "next-mistake"),
    (Control::PlayFromHere, "Play from here", "teach"),
    (Control::Close, "Close", "close"),
];

impl Control {
    pub fn picked(place: usize) -> Option<Self> {
        BUTTONS.get(place).map(|&(control, ..)| control)
    }

    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(stroke) => match stroke.key {
                Key::Char('q') => Self::Close,
                Key::Home => Self::Start,
                Key::End => Self::End,
                Key::Char('p') => Self::PreviousMistake,
                Key::Char('n') => Self::NextMistake,
                Key::Char('g') => Self::PlayFromHere,
                _ => return None,
            },
            Event::Choose | Event::Down(input::Button::LEFT | input::Button::Finger) => Self::Pause,
            Event::Back => Self::Close,
            Event::Flag => Self::PlayFromHere,
            Event::Pad(Pad::LeftShoulder) => Self::PreviousMistake,
            Event::Pad(Pad::RightShoulder) => Self::NextMistake,
            Event::Pad(Pad::LeftStick) => Self::Start,
            Event::Pad(Pad::RightStick) => Self::End,
            Event::Step(Direction::Left) => Self::Back,
            Event::Step(Direction::Right) => Self::Forward,
            Event::Step(Direction::Up) => Self::Faster,
            Event::Step(Direction::Down) => Self::Slower,
            _ => return None,
        })
    }

    fn button(self, view: &View, key: Key, pad: Pad) -> Button {
        let (_, name, icon) = BUTTONS[self as usize];
        let shortcut = view.shared.prompts().pad(pad).or(view.shared.prompts().key(key));
        Button { shortcut, ..view.button(name, icon, Action::Pick(self as usize)) }
    }

    fn icon(self) -> Button {
        let (_, name, icon) = BUTTONS[self as usize];
        Button::icon(name, icon, Action::Pick(self as usize))
    }
}

/// `mistakes` says whether there is one before the present move, and one after it.
pub fn buttons(playback: &Playback, mistakes: [bool; 2], view: &View) -> Vec<Vec<Button>> {
    let pause = if playback.is_playing(view) { "pause" } else { "play" };
    let speed =
        Button { label: playback.speed_name().to_owned(), icon: None, ..Control::Speed.icon() };
    let mut transport = vec![
        Control::Start.icon(),
        Control::Back.icon(),
        Button { icon: Some(pause), ..Control::Pause.icon() },
        Control::Forward.icon(),
        Control::End.icon(),
        speed,
    ];
    // Elsewhere this is in the menu, which a phone cannot open during a review.
    if view.shared.in_browser() && view.shared.has_finger() {
        transport.push(Button::icon("Save replay", "download", Action::SaveReplay));
    }
    let with_pad = |button: Button, pad| Button {
        shortcut: button.shortcut.or(view.shared.prompts().pad(pad)),
        ..button
    };
    let mut others = vec![
        Control::PreviousMistake
            .button(view, Key::Char('p'), Pad::LeftShoulder)
            .lit_if(!mistakes[1])
            .only_if(mistakes[0]),
        Control::NextMistake
            .button(view, Key::Char('n'), Pad::RightShoulder)
            .lit_if(true)
            .only_if(mistakes[1]),
        with_pad(view.button("Hint", "hint", Action::Hint), Pad::Y),
        with_pad(view.button("Odds", "odds", Action::Odds), Pad::Back),
    ];
    let play_on = Control::PlayFromHere.button(view, Key::Char('g'), Pad::X);
    others.extend(
        playback.allows_playing_on(view).then(|| play_on.only_if(playback.can_be_played_on(view))),
    );
    others.push(Control::Close.button(view, Key::Escape, Pad::B));
    vec![transport, others]
}
