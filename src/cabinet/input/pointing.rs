//! A pointer's presses on the cabinet's own picture.

use super::Flow;
use crate::action::Action;
use crate::gfx::Point;
use crate::input::{Button, Key};
use crate::screens::Event;
use crate::widgets::{Hit, Response};

/// What the left button or a finger went down on, while it is down.
#[derive(Debug, Clone, Copy, Default)]
pub struct Press(pub Option<Hit>);

impl Press {
    /// `under` is what a fresh press has found, and `at` is the pointer in dots.
    pub fn follow(
        &mut self,
        event: Event,
        under: Option<Hit>,
        at: Point,
    ) -> (Flow, Option<Action>) {
        match event {
            Event::Down(Button::LEFT | Button::Finger) => {
                self.0 = under;
                (Flow::taken_if(under.is_some()), self.slid_to(at))
            }
            Event::Down(_) => (Flow::taken_if(under.is_some()), None),
            Event::Motion => (Flow::Pass, self.slid_to(at)),
            Event::Up(Button::LEFT | Button::Finger) => match self.0.take() {
                Some(Hit { response: Response::Act(action), rect, .. }) if rect.contains(at) => {
                    (Flow::Taken, Some(action))
                }
                pressed => (Flow::taken_if(pressed.is_some()), None),
            },
            _ => (Flow::Pass, None),
        }
    }

    /// The key of the handheld's body that it holds.
    pub fn key(self) -> Option<Key> {
        if let Response::Key(key) = self.0?.response { Some(key) } else { None }
    }

    fn slid_to(self, at: Point) -> Option<Action> {
        let Hit { response: Response::Slide(last), rect, .. } = self.0? else { return None };
        let part = ((at.x - rect.x) as f32 + 0.5) / rect.w as f32;
        Some(Action::Seek(((part * (last + 1) as f32) as usize).min(last)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rect;

    fn hit(response: Response) -> Option<Hit> {
        Some(Hit { name: "", rect: Rect::new(10, 0, 100, 20), response })
    }

    #[test]
    fn a_button_acts_only_if_it_is_released_where_it_was_pressed() {
        for (x, expected) in [(60, Some(Action::Hint)), (9, None)] {
            let mut press = Press::default();
            let under = hit(Response::Act(Action::Hint));
            let down = press.follow(Event::Down(Button::LEFT), under, Point::new(20, 5));
            let up = press.follow(Event::Up(Button::LEFT), None, Point::new(x, 5));
            assert_eq!([down, up], [(Flow::Taken, None), (Flow::Taken, expected)]);
        }
    }

    #[test]
    fn a_slider_follows_the_pointer_to_its_ends_and_no_further() {
        let mut press = Press(hit(Response::Slide(9)));
        let sought = [-50, 65, 500].map(|x| press.follow(Event::Motion, None, Point::new(x, 90)).1);
        assert_eq!(sought, [0, 5, 9].map(|place| Some(Action::Seek(place))));
    }
}
