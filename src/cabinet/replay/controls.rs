//! A replay's keys, and its bar of buttons.

use super::{Pace, SPEEDS};
use crate::cabinet::canvas::{Canvas, EDGE, Grid, LAMP, PANEL, RAISED, SOFT, TEXT};
use crate::cabinet::overlay::ICONS;
use crate::cabinet::{Cabinet, Mode};
use crate::gfx::{Frame, Point, Rect};
use crate::input::{Direction, Key, Mouse, Pad};
use crate::screens::{Event, Spot, Target, spot_at};

const BAR: Point = Point::new(168, 16);
const BUTTON_WIDTH: i32 = 22;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Control {
    Back,
    Pause,
    Forward,
    Speed,
    Close,
}

impl Control {
    const LABELS: [(Self, &str); 5] = [
        (Self::Back, "Step back"),
        (Self::Pause, "Pause"),
        (Self::Forward, "Step"),
        (Self::Speed, "Speed"),
        (Self::Close, "Close"),
    ];
}

impl Cabinet {
    pub(in crate::cabinet) fn replay_event(&mut self, event: Event) {
        let pressed = spot_at(&self.replay_spots(), self.lent.pointer()).map(|spot| spot.target);
        let Mode::Replay(replay) = &mut self.mode else { return };
        let control = match event {
            Event::Key(stroke) if matches!(stroke.key, Key::Space | Key::Return) => Control::Pause,
            Event::Key(stroke) if matches!(stroke.key, Key::Escape | Key::Char('q')) => {
                Control::Close
            }
            Event::Pad(Pad::A) => Control::Pause,
            Event::Pad(Pad::B) => Control::Close,
            Event::Step(Direction::Left) => Control::Back,
            Event::Step(Direction::Right) => Control::Forward,
            Event::Step(Direction::Up) => {
                return replay.speed = (replay.speed + 1).min(SPEEDS.len() - 1);
            }
            Event::Step(Direction::Down) => return replay.speed = replay.speed.saturating_sub(1),
            Event::Down(Mouse::Left) => {
                let button = Control::LABELS
                    .iter()
                    .find(|&&(_, label)| pressed == Some(Target::Label(label)));
                button.map_or(Control::Pause, |&(control, _)| control)
            }
            _ => return,
        };
        let made = replay.made;
        match control {
            Control::Back => self.seek(made.saturating_sub(1), true),
            Control::Forward => self.seek(made + 1, true),
            Control::Pause if made == replay.recording.length() && !replay.ending => {
                self.seek(0, false)
            }
            Control::Pause => replay.paused ^= true,
            Control::Speed => replay.speed = (replay.speed + 1) % SPEEDS.len(),
            Control::Close => self.close_replay(),
        }
    }

    /// The bar lies over the handheld's top bar, and below any other game.
    fn replay_bar(&self, grid: Grid) -> Rect {
        let bar = grid.bounds.centred(BAR.x, BAR.y);
        Rect { y: if self.stage.id.is_handheld() { 0 } else { grid.bounds.h - BAR.y }, ..bar }
    }

    fn replay_buttons(
        &self,
        grid: Grid,
    ) -> impl Iterator<Item = (Control, &'static str, Rect)> + use<> {
        let bar = self.replay_bar(grid);
        let first = Rect { w: BUTTON_WIDTH, ..bar };
        let place = move |control| match control {
            Control::Close => first.shifted(bar.w - BUTTON_WIDTH, 0),
            _ => first.shifted(control as i32 * BUTTON_WIDTH, 0),
        };
        Control::LABELS.into_iter().map(move |(control, label)| (control, label, place(control)))
    }

    pub(in crate::cabinet) fn replay_spots(&self) -> Vec<Spot> {
        let grid = self.grid(self.view());
        self.replay_buttons(grid)
            .map(|(_, label, rect)| Spot::new(Target::Label(label), grid.pixels(rect)))
            .collect()
    }

    pub(in crate::cabinet) fn draw_replay_bar(&self, frame: &mut Frame, grid: Grid) {
        let Mode::Replay(replay) = &self.mode else { return };
        if replay.pace == Pace::Exported {
            return;
        }
        let (mut canvas, bar) = (Canvas::new(frame, grid), self.replay_bar(grid));
        canvas.plate(bar, EDGE, PANEL);
        for (control, _, rect) in self.replay_buttons(grid) {
            canvas.lozenge(rect.inset(1, 2), RAISED);
            match control {
                Control::Back => canvas.stamp_centred(ICONS.get("step-back"), rect, TEXT),
                Control::Pause if replay.is_playing() => {
                    canvas.stamp_centred(ICONS.get("pause"), rect, LAMP)
                }
                Control::Pause => canvas.stamp_centred(ICONS.get("play"), rect, LAMP),
                Control::Forward => canvas.stamp_centred(ICONS.get("step"), rect, TEXT),
                Control::Speed => canvas.text_centred(rect, SPEEDS[replay.speed].0, TEXT),
                Control::Close => canvas.stamp_centred(ICONS.get("close"), rect, TEXT),
            }
        }
        let count = Rect { x: bar.x + 4 * BUTTON_WIDTH, w: bar.w - 5 * BUTTON_WIDTH, ..bar };
        canvas.text_centred(count, &format!("{}/{}", replay.made, replay.recording.length()), SOFT);
    }
}
