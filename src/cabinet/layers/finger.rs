//! One finger on a square: a tap, a hold, or a slide that cancels. Also its buttons for tilting.

use crate::action::Action;
use crate::cabinet::contract::{FRAME, Layer, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand};
use crate::gfx::{Point, Rect};
use crate::input::Button;
use crate::screens::Event;
use crate::time::Ticks;
use crate::widgets::marks::Marker;
use crate::widgets::{Spot, Square, Target, spot_at};
use crate::words::say;

#[derive(Default)]
pub struct Finger {
    touch: Option<Touch>,
}

#[derive(Debug, Clone, Copy)]
struct Touch {
    square: Square,
    rect: Rect,
    start: Point,
    since: Ticks,
}

impl Touch {
    /// Whether a finger that is now `at` has slid more than half a square.
    fn has_slid(&self, at: Point) -> bool {
        let travel = at - self.start;
        travel.x.abs() * 2 > self.rect.w || travel.y.abs() * 2 > self.rect.h
    }
}

impl Finger {
    /// Ends the touch, if there is one, as a tap or as a hold.
    fn end(&mut self, held: bool, view: &View, out: &mut Commands) {
        let (Some(Touch { square, .. }), Some(play)) = (self.touch.take(), view.play()) else {
            return;
        };
        // A number cannot be flagged, so a tap on one chords whichever way the switch stands.
        let taps_number = !held && !play.takes_flag(Target::Square(square));
        let digs = taps_number || held == view.tap_flags();
        out.push(touched(square, !digs));
    }
}

fn touched(square: Square, flags: bool) -> GameCommand {
    GameCommand::Deliver(if flags { Event::TouchFlag(square) } else { Event::TouchDig(square) })
}

impl Layer for Finger {
    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let pointer = view.context().pointer;
        match event {
            Event::Down(Button::Finger) => {
                if let Some(Spot { target: Target::Square(square), rect }) =
                    spot_at(&view.screen_spots(), pointer)
                {
                    self.touch = Some(Touch { square, rect, start: pointer, since: view.now() });
                    return Flow::Taken;
                }
            }
            Event::Up(Button::Finger) => self.end(false, view, out),
            // Where a slide drags the field, the cabinet cancels the touch when it begins to.
            Event::Motion if view.arrangement().viewport.is_none() => {
                self.touch.take_if(|touch| touch.has_slid(pointer));
            }
            _ => {}
        }
        Flow::Pass
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, view.screen().cursor()) {
            (Action::AtCursor { flags }, Some(Target::Square(at))) => out.push(touched(at, flags)),
            (Action::Tilt, _) if view.shared.controls.acceleration().is_none() => {
                out.reply(say!(view.words(), "no-tilt"));
            }
            (Action::Tilt, _) => out.push(GameCommand::Deliver(Event::Tilt)),
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, _: &View, _: &mut Commands) {
        self.touch.take_if(|_| *event == CabinetEvent::PressesCancelled);
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        self.touch
            .map(|touch| (view.now() + FRAME).min(touch.since + view.shared.settings.hold_length()))
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if self
            .touch
            .is_some_and(|touch| view.now() >= touch.since + view.shared.settings.hold_length())
        {
            self.end(true, view, out);
        }
    }

    fn draw(&self, marker: &mut Marker, view: &View) {
        if let Some(touch) = self.touch {
            let part = (view.now() - touch.since).part_of(view.shared.settings.hold_length());
            marker.hold_ring(touch.rect.centre(), part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::tests::Bench;
    use crate::input::Input;
    use crate::screens::ScreenId;
    use crate::stored::Game;

    #[test]
    fn a_hold_flags_and_its_release_then_does_nothing() {
        let (mut bench, mut finger) =
            (Bench::new(ScreenId::Game(Game::MineField)), Finger::default());
        let square = Square::new(2, 3);
        bench.input(Input::Motion(bench.view().place_of(Target::Square(square)).unwrap().centre()));
        bench.input(Input::Down(Button::Finger));
        assert_eq!(
            bench.commands(|view, out| finger.handle(Event::Down(Button::Finger), view, out)),
            []
        );
        bench.wait(Ticks::from_ms(400));
        let flag = GameCommand::Deliver(Event::TouchFlag(square));
        assert_eq!(bench.commands(|view, out| finger.wake(view, out)), [flag.into()]);
        assert_eq!(
            bench.commands(|view, out| finger.handle(Event::Up(Button::Finger), view, out)),
            []
        );
    }
}
