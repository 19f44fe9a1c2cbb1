//! Everything modern, one layer to each concern.

mod attract;
mod bar;
mod boards;
mod case;
mod confetti;
mod exhibit;
mod field_strip;
mod finger;
mod given_up;
mod hints;
mod keepers_page;
mod keyboard;
mod kiosk;
mod lesson;
mod menu;
mod noises;
mod notices;
mod one_button;
mod panel;
mod parts;
mod pause;
mod power;
mod practice;
mod preview;
mod result;
mod review;
mod safekeeping;
mod scores;
mod strips;
mod usage;

pub use review::Pace;

use super::Launch;
use super::contract::Layer;

/// The layers, front to back. Their order decides who hears an input first, who is drawn on top,
/// whose notice shows and whose job runs.
pub fn stack(launch: &Launch) -> Vec<Box<dyn Layer>> {
    let mut stack: Vec<Box<dyn Layer>> = Vec::new();
    if launch.kiosk {
        stack.push(Box::new(keepers_page::KeepersPage::default()));
        stack.push(Box::new(usage::UsageCounter::default()));
        stack.push(Box::new(kiosk::Kiosk::default()));
        stack.push(Box::new(attract::Attract::new(launch.settings.clone(), launch.dealer.seed)));
    }
    stack.push(Box::new(notices::Notices::default()));
    stack.push(Box::new(menu::Menu::default()));
    stack.push(Box::new(power::Power::new(launch.has_script)));
    stack.push(Box::new(noises::Noises));
    stack.push(Box::new(confetti::Confetti::default()));
    if launch.kiosk {
        stack.push(Box::new(scores::Scoreboard::default()));
        stack.push(Box::new(exhibit::Exhibit));
    }
    stack.push(Box::new(safekeeping::Safekeeping::default()));
    stack.push(Box::new(panel::Panel));
    stack.push(Box::new(strips::Strips));
    stack.push(Box::new(bar::Bar));
    stack.push(Box::new(field_strip::FieldStrip));
    stack.push(Box::new(case::CaseControls));
    stack.push(Box::new(keyboard::Keyboard::default()));
    stack.push(Box::new(preview::Preview::default()));
    stack.push(Box::new(pause::Pause::default()));
    stack.push(Box::new(practice::Practice::new(launch.request.as_ref())));
    stack.push(Box::new(hints::Hints::default()));
    stack.push(Box::new(lesson::Teacher::default()));
    stack.push(Box::new(review::Reviewer::new(launch.replay.clone())));
    stack.push(Box::new(finger::Finger::default()));
    stack.push(Box::new(result::Results::default()));
    stack.push(Box::new(boards::Boards));
    stack.push(Box::new(given_up::GivenUp));
    stack.push(Box::new(one_button::OneButton::default()));
    stack
}
