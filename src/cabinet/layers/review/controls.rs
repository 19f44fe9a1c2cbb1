//! A review's keys and buttons.

use super::playback::Playback;
use crate::action::{Action, ReviewControl};
use crate::cabinet::contract::View;
use crate::input::{self, Direction, Key, Pad};
use crate::screens::Event;
use crate::widgets::Button;
use crate::words::{message, say};

impl ReviewControl {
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
}

/// `mistakes` says whether there is one before the present move, and one after it.
pub fn buttons(playback: &Playback, mistakes: [bool; 2], view: &View) -> Vec<Vec<Button>> {
    use ReviewControl::{
        Back, Close, End, Forward, NextMistake, Pause, PlayFromHere, PreviousMistake, Speed, Start,
    };
    let icon = |name, icon, control| Button::icon(name, icon, Action::ControlReview(control));
    let labelled = |label, icon, control, key, pad| {
        let shortcut = view.shared.prompts().pad(pad).or(view.shared.prompts().key(key));
        Button { shortcut, ..view.shared.button(label, icon, Action::ControlReview(control)) }
    };
    let pause = if playback.is_playing(view) { "pause" } else { "play" };
    let speed = icon("Speed", "play", Speed);
    let mut transport = vec![
        icon("Start", "start", Start),
        icon("Step back", "step-back", Back),
        icon("Pause", pause, Pause),
        icon("Step", "step", Forward),
        icon("End", "end", End),
        Button { label: playback.speed_name().to_owned(), icon: None, ..speed },
    ];
    // Elsewhere this is in the menu, which a phone cannot open during a review.
    if view.shared.in_browser() && view.shared.has_finger() {
        transport.push(Button::icon("Save replay", "download", Action::SaveReplay));
    }
    let with_pad = |button: Button, pad| Button {
        shortcut: button.shortcut.or(view.shared.prompts().pad(pad)),
        ..button
    };
    let odds = view.shared.button(message!("Odds"), "odds", Action::Odds);
    let odds = Button { label: say!(view.words(), playback.guide().odds), ..odds };
    let mut others = vec![
        labelled(
            message!("Previous mistake"),
            "previous-mistake",
            PreviousMistake,
            Key::Char('p'),
            Pad::LeftShoulder,
        )
        .lit_if(!mistakes[1])
        .only_if(mistakes[0]),
        labelled(
            message!("Next mistake"),
            "next-mistake",
            NextMistake,
            Key::Char('n'),
            Pad::RightShoulder,
        )
        .lit_if(true)
        .only_if(mistakes[1]),
        with_pad(view.shared.button(message!("Hint"), "hint", Action::Hint), Pad::Y),
        with_pad(odds, Pad::Back),
    ];
    let play_on =
        labelled(message!("Play from here"), "teach", PlayFromHere, Key::Char('g'), Pad::X);
    others.extend(
        playback.allows_playing_on().then(|| play_on.only_if(playback.can_be_played_on(view))),
    );
    others.push(labelled(message!("Close"), "close", Close, Key::Escape, Pad::B));
    vec![transport, others]
}
