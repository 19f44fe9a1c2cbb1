//! A review's keys and buttons.

use super::playback::Playback;
use crate::action::{Action, ReviewControl};
use crate::cabinet::contract::View;
use crate::input::{self, Direction, Key, Pad};
use crate::screens::Event;
use crate::widgets::Button;
use crate::words::{Message, message};

impl ReviewControl {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(stroke) => match stroke.key {
                Key::Char('q') => Self::Close,
                Key::Home => Self::Start,
                Key::End => Self::End,
                Key::Char('p') => Self::PreviousMistake,
                Key::Char('n') => Self::NextMistake,
                Key::Char('t') => Self::TryAgain,
                Key::Char('w') => Self::ShowWhy,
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

/// What the present move has to offer.
pub struct Offers {
    pub can_retry: bool,
    pub has_why: bool,
}

fn icon(name: &'static str, icon: &'static str, control: ReviewControl) -> Button {
    Button::icon(name, icon, Action::ControlReview(control))
}

/// With the key or the controller's button that does the same.
fn labelled(label: Message, icon: &'static str, control: ReviewControl, view: &View) -> Button {
    let prompts = view.shared.prompts();
    let shortcut = match control {
        ReviewControl::TryAgain => prompts.key(Key::Char('t')),
        ReviewControl::ShowWhy => prompts.pad(Pad::Y).or(prompts.key(Key::Char('w'))),
        ReviewControl::PlayFromHere => prompts.key(Key::Char('g')),
        _ => prompts.pad(Pad::B).or(prompts.key(Key::Escape)),
    };
    Button { shortcut, ..view.shared.button(label, icon, Action::ControlReview(control)) }
}

fn transport(playback: &Playback, view: &View) -> Vec<Button> {
    vec![
        icon("Previous mistake", "previous-mistake", ReviewControl::PreviousMistake),
        icon("Step back", "step-back", ReviewControl::Back),
        icon(
            "Pause",
            if playback.is_playing(view) { "pause" } else { "play" },
            ReviewControl::Pause,
        ),
        icon("Step", "step", ReviewControl::Forward),
        icon("Next mistake", "next-mistake", ReviewControl::NextMistake),
    ]
}

/// Each button keeps its place. One place has whichever of `Speed`, `Show why` and `Hint` is of use.
pub fn buttons(playback: &Playback, offers: Offers, view: &View) -> Vec<Vec<Button>> {
    use ReviewControl::{Close, PlayFromHere, ShowWhy, Speed, TryAgain};
    let mut transport = transport(playback, view);
    // Elsewhere this is in the menu, which a phone cannot open during a review.
    if view.shared.in_browser() && view.shared.has_finger() {
        transport.push(Button::icon("Save replay", "download", Action::SaveReplay));
    }
    let or_pad = |button: Button, pad| Button {
        shortcut: button.shortcut.or(view.shared.prompts().pad(pad)),
        ..button
    };
    let retry = labelled(message!("Try again"), "again", TryAgain, view);
    let help = match () {
        () if playback.is_playing(view) => {
            Button { label: playback.speed_name().to_owned(), ..icon("Speed", "clock", Speed) }
        }
        () if offers.has_why => labelled(message!("Show why"), "film", ShowWhy, view),
        () => or_pad(view.shared.button(message!("Hint"), "hint", Action::Hint), Pad::Y),
    };
    let play_on = labelled(message!("Play from here"), "teach", PlayFromHere, view);
    let [retry, play_on] = match offers.can_retry {
        true => [or_pad(retry, Pad::X).lit_if(true), play_on],
        false => [retry.only_if(false), or_pad(play_on, Pad::X)],
    };
    let play_on = play_on.only_if(playback.can_be_played_on(view));
    let close = labelled(message!("Close"), "close", Close, view);
    vec![transport, vec![retry, help, play_on, close]]
}

/// For while one of a mistake's two lines is shown.
pub fn line_buttons(playback: &Playback, is_better: bool, view: &View) -> Vec<Vec<Button>> {
    let label = if is_better { message!("Played line") } else { message!("Better line") };
    let other = labelled(label, "film", ReviewControl::ShowWhy, view);
    let back = labelled(message!("Close"), "close", ReviewControl::Close, view);
    let is_over = !playback.is_playing(view);
    vec![
        transport(playback, view),
        vec![other.lit_if(is_over && !is_better), back.lit_if(is_over && is_better)],
    ]
}
