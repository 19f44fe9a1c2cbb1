//! The panel of controls: where each is, how it looks and what it asks for.

use super::dos::widgets::{self, Kind, Widget};
use crate::gfx::{Frame, Rect};
use crate::screens::{Context, Request};
use crate::settings::{Setting, Settings, Stones};

const PANEL: Rect = Rect::new(8, 384, 344, 90);
const FIRST_BUTTON: Rect = Rect::new(18, 394, 68, 32);
const BUTTON_PITCH: i32 = 38;
/// Checkboxes and option buttons have no gaps between them, for a finger's sake.
const FIRST_CHECKBOX: Rect = Rect::new(98, 391, 148, 25);
const STONES_GROUP: Rect = Rect::new(252, 401, 89, 62);
const FIRST_OPTION: Rect = Rect::new(261, 410, 40, 25);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    New,
    Exit,
    PlaySounds,
    ComputerPlayer,
    PcGoesFirst,
    /// The option button at this place in [`STONE_OPTIONS`].
    Stones(usize),
}

const STONE_OPTIONS: [(u32, &str); 4] = [(3, "3"), (4, "4"), (5, "5"), (6, "6")];

impl Control {
    /// In the order that Tab visits them.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::New, Self::Exit, Self::PlaySounds, Self::ComputerPlayer, Self::PcGoesFirst]
            .into_iter()
            .chain((0..STONE_OPTIONS.len()).map(Self::Stones))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::New => "New",
            Self::Exit => "Exit",
            Self::PlaySounds => "Play Sounds",
            Self::ComputerPlayer => "Computer Player",
            Self::PcGoesFirst => "PC Goes First",
            Self::Stones(place) => STONE_OPTIONS[place].1,
        }
    }

    /// The character of the label that works this control with Alt.
    pub fn mnemonic(self) -> char {
        match self {
            Self::New => 'N',
            Self::Exit => 'x',
            Self::PlaySounds => 'S',
            Self::ComputerPlayer => 'C',
            Self::PcGoesFirst => 'F',
            Self::Stones(_) => char::from(self.label().as_bytes()[0]),
        }
    }

    pub fn rect(self) -> Rect {
        match self {
            Self::New => FIRST_BUTTON,
            Self::Exit => FIRST_BUTTON.shifted(0, BUTTON_PITCH),
            Self::PlaySounds => FIRST_CHECKBOX,
            Self::ComputerPlayer => FIRST_CHECKBOX.shifted(0, FIRST_CHECKBOX.h),
            Self::PcGoesFirst => FIRST_CHECKBOX.shifted(0, 2 * FIRST_CHECKBOX.h),
            Self::Stones(place) => {
                let (across, down) = (place as i32 % 2, place as i32 / 2);
                FIRST_OPTION.shifted(across * FIRST_OPTION.w, down * FIRST_OPTION.h)
            }
        }
    }

    pub fn request(self, settings: &Settings) -> Request {
        Request::Change(match self {
            Self::New => return Request::NewGame,
            Self::Exit => return Request::Leave,
            Self::PlaySounds => Setting::Sound(!settings.sound),
            Self::ComputerPlayer => Setting::Computer(!settings.computer),
            Self::PcGoesFirst => Setting::PcFirst(!settings.pc_first),
            Self::Stones(place) => Setting::Stones(Stones::clamped(STONE_OPTIONS[place].0)),
        })
    }

    /// Whether Space works it when it has the focus. Choosing a chosen option again would do nothing.
    pub fn takes_space(self, settings: &Settings) -> bool {
        matches!(self.kind(settings), Kind::Checkbox { .. } | Kind::Option { chosen: false })
    }

    fn kind(self, settings: &Settings) -> Kind {
        match self {
            Self::New | Self::Exit => Kind::Button,
            Self::PlaySounds => Kind::Checkbox { checked: settings.sound },
            Self::ComputerPlayer => Kind::Checkbox { checked: settings.computer },
            Self::PcGoesFirst => Kind::Checkbox { checked: settings.pc_first },
            Self::Stones(place) => {
                Kind::Option { chosen: settings.stones.get() == STONE_OPTIONS[place].0 }
            }
        }
    }
}

pub fn draw(
    frame: &mut Frame,
    context: &Context,
    pressed: Option<Control>,
    focused: Option<Control>,
) {
    widgets::panel(frame, PANEL);
    widgets::group(frame, STONES_GROUP, "Stones:");
    for control in Control::all() {
        let widget = Widget {
            kind: control.kind(context.settings),
            rect: control.rect(),
            label: control.label(),
            mnemonic: (!context.in_browser).then(|| control.mnemonic()),
            pressed: pressed == Some(control),
            focused: focused == Some(control),
        };
        widget.draw(frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;
    use crate::screens::mancala::dos::font::WIDTH;
    use crate::stored::Records;

    #[test]
    fn a_browser_keeps_alt_so_the_five_underlines_are_left_out() {
        let (settings, records) = (Settings::default(), Records::default());
        let [desktop, browser] = [false, true].map(|in_browser| {
            let context = Context { in_browser, ..Context::plain(&settings, &records) };
            let mut frame = Frame::new(Format::VGA);
            draw(&mut frame, &context, None, None);
            frame
        });
        let differing = desktop.pens().iter().zip(browser.pens()).filter(|(a, b)| a != b);
        assert_eq!(differing.count() as i32, 5 * (WIDTH - 1));
    }
}
