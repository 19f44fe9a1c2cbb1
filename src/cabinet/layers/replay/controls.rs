//! A replay's keys, and its bar of buttons.

use super::playback::Playback;
use crate::cabinet::view::View;
use crate::cabinet::widgets::{Canvas, EDGE, ICONS, LAMP, PANEL, RAISED, SOFT, TEXT};
use crate::gfx::{Frame, Point, Rect};
use crate::input::{Direction, Key, Mouse, Pad};
use crate::screens::{Event, Spot, Target};

const BAR: Point = Point::new(168, 16);
const BUTTON_WIDTH: i32 = 22;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Back,
    Pause,
    Forward,
    Speed,
    Close,
    Faster,
    Slower,
}

const BUTTONS: [(Control, &str); 5] = [
    (Control::Back, "Step back"),
    (Control::Pause, "Pause"),
    (Control::Forward, "Step"),
    (Control::Speed, "Speed"),
    (Control::Close, "Close"),
];

impl Control {
    pub fn of(event: Event, view: &View) -> Option<Self> {
        Some(match event {
            Event::Key(stroke) if matches!(stroke.key, Key::Space | Key::Return) => Self::Pause,
            Event::Key(stroke) if matches!(stroke.key, Key::Escape | Key::Char('q')) => Self::Close,
            Event::Pad(Pad::A) => Self::Pause,
            Event::Pad(Pad::B) => Self::Close,
            Event::Step(Direction::Left) => Self::Back,
            Event::Step(Direction::Right) => Self::Forward,
            Event::Step(Direction::Up) => Self::Faster,
            Event::Step(Direction::Down) => Self::Slower,
            Event::Down(Mouse::Left) => {
                let is_under = |rect| view.grid().pixels(rect).contains(view.context().pointer);
                buttons(view)
                    .find(|&(.., rect)| is_under(rect))
                    .map_or(Self::Pause, |(control, ..)| control)
            }
            _ => return None,
        })
    }
}

/// The bar lies over the top of a crowded screen, and below any other game.
fn bar(view: &View) -> Rect {
    let bounds = view.grid().bounds;
    Rect {
        y: if view.listing().is_crowded { 0 } else { bounds.h - BAR.y },
        ..bounds.centred(BAR.x, BAR.y)
    }
}

fn buttons(view: &View) -> impl Iterator<Item = (Control, &'static str, Rect)> + use<> {
    let bar = bar(view);
    let first = Rect { w: BUTTON_WIDTH, ..bar };
    let place = move |control| match control {
        Control::Close => first.shifted(bar.w - BUTTON_WIDTH, 0),
        _ => first.shifted(control as i32 * BUTTON_WIDTH, 0),
    };
    BUTTONS.into_iter().map(move |(control, label)| (control, label, place(control)))
}

pub fn spots(view: &View) -> impl Iterator<Item = Spot> + use<> {
    let grid = view.grid();
    buttons(view).map(move |(_, label, rect)| Spot::new(Target::Label(label), grid.pixels(rect)))
}

pub fn draw(frame: &mut Frame, playback: &Playback, view: &View) {
    let (mut canvas, bar) = (Canvas::new(frame, view.grid()), bar(view));
    canvas.plate(bar, EDGE, PANEL);
    for (control, _, rect) in buttons(view) {
        canvas.lozenge(rect.inset(1, 2), RAISED);
        match control {
            Control::Back => canvas.stamp_centred(ICONS.get("step-back"), rect, TEXT),
            Control::Pause if playback.is_playing(view) => {
                canvas.stamp_centred(ICONS.get("pause"), rect, LAMP)
            }
            Control::Pause => canvas.stamp_centred(ICONS.get("play"), rect, LAMP),
            Control::Forward => canvas.stamp_centred(ICONS.get("step"), rect, TEXT),
            Control::Close => canvas.stamp_centred(ICONS.get("close"), rect, TEXT),
            Control::Speed | Control::Faster | Control::Slower => {
                canvas.text_centred(rect, playback.speed_name(), TEXT)
            }
        }
    }
    let count = Rect { x: bar.x + 4 * BUTTON_WIDTH, w: bar.w - 5 * BUTTON_WIDTH, ..bar };
    canvas.text_centred(count, &format!("{}/{}", playback.made(), playback.length()), SOFT);
}
