//! The focus on the cabinet's own buttons, for a player who has no pointer.
//!
//! A stick with one button reaches them by pushing past the right or the bottom edge of the board, a
//! controller past the right edge, and the keys by way of the menu.
//! Pushing past their left or their top gives the stick back to the board.

use crate::action::Action;
use crate::cabinet::contract::{Card, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::Role;
use crate::gfx::Rect;
use crate::input::{Device, Direction};
use crate::screens::Event;
use crate::widgets::{Hit, Response, Surface};

/// The control that the stick has reached, by its name. With none, the stick plays the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Focus {
    pub name: Option<&'static str>,
    /// The cabinet put the focus here because the board cannot be played. It goes back when it can.
    is_locked: bool,
}

/// The controls that can have the focus just now.
pub struct FocusTargets {
    /// Back to front. A greyed control keeps the focus if it has it, but a step skips it.
    all: Vec<Hit>,
    /// The highlighted button, which is the likely next choice.
    lit: Option<&'static str>,
    /// The move at which a review's timeline stands.
    timeline_at: usize,
    /// The board cannot be played, so the focus stays on these controls.
    locks_focus: bool,
}

impl FocusTargets {
    /// `None` if the card reads the stick itself.
    pub fn on(surface: &Surface, card: &Card, view: &View) -> Option<Self> {
        let is_slider = |hit: &Hit| matches!(hit.response, Response::Slide(_));
        let mut all: Vec<Hit> = Vec::new();
        // What is on the machine's case is there for a pointer.
        let is_on_case =
            |hit: &Hit| matches!(hit.response, Response::Key(_) | Response::Act(Action::Tube));
        for hit in surface.hits.iter().filter(|hit| !hit.name.is_empty() && !is_on_case(hit)) {
            // A control that has two names is one target, and so are a timeline and its chart.
            if !all.iter().any(|it| it.rect == hit.rect || (is_slider(it) && is_slider(hit))) {
                all.push(*hit);
            }
        }
        let is_idle = view.has_ended() && (view.has_panel() || card.is_modal);
        (!card.takes_stick).then(|| Self {
            all,
            lit: surface.lit,
            timeline_at: card.timeline.as_ref().map_or(0, |timeline| timeline.made),
            // Other inputs have buttons to spare for these.
            locks_focus: view.shared.device() == Device::Stick
                && (is_idle
                    || view.role() == Role::Replay
                    || (card.is_modal && surface.lit.is_some())),
        })
    }

    fn enabled(&self) -> impl DoubleEndedIterator<Item = &Hit> + Clone {
        self.all.iter().filter(|hit| hit.response != Response::None)
    }

    fn named(&self, name: Option<&str>) -> Option<&Hit> {
        self.all.iter().find(|hit| Some(hit.name) == name)
    }

    /// Where the focus lands on leaving the board: the highlighted button, or else the bottom row.
    /// `New game` is higher up, so a player who overshoots the board and presses loses no game.
    fn entrance(&self) -> Option<&Hit> {
        let lowest = self.enabled().min_by_key(|hit| (-hit.rect.bottom(), hit.rect.x));
        self.named(self.lit).or(lowest)
    }

    /// Sideways a step keeps to its row. Up or down it takes the nearest of the next row.
    fn beyond(&self, from: Rect, direction: Direction) -> Option<&Hit> {
        let distance = |to: Rect| {
            let is_level = to.y < from.bottom() && from.y < to.bottom();
            let (gap, is_in_line) = match direction {
                Direction::Left => (from.x - to.right(), is_level),
                Direction::Right => (to.x - from.right(), is_level),
                Direction::Up => (from.y - to.bottom(), true),
                Direction::Down => (to.y - from.bottom(), true),
            };
            (gap >= 0 && is_in_line).then_some((gap, (to.centre().x - from.centre().x).abs()))
        };
        let ahead = self.enabled().filter_map(|hit| Some((distance(hit.rect)?, hit)));
        ahead.min_by_key(|&(distance, _)| distance).map(|(_, hit)| hit)
    }

    /// The next in reading order, or the one before, going round.
    fn in_turn(&self, from: Rect, onward: bool) -> Option<&Hit> {
        let sign = if onward { 1 } else { -1 };
        let order = |rect: Rect| (sign * rect.y, sign * rect.x);
        self.enabled().min_by_key(|hit| (order(hit.rect) <= order(from), order(hit.rect)))
    }
}

impl Focus {
    pub const fn on(name: &'static str) -> Self {
        Self { name: Some(name), is_locked: false }
    }

    /// Moves or drops the focus if its control has gone.
    pub fn settled(self, targets: &FocusTargets) -> Self {
        let stays = targets.named(self.name).filter(|_| self.is_locked == targets.locks_focus);
        let first = || targets.named(targets.lit).or(targets.enabled().next());
        let target = stays.or_else(|| first().filter(|_| targets.locks_focus));
        Self { name: target.map(|hit| hit.name), is_locked: targets.locks_focus }
    }

    pub fn follow(
        &mut self,
        event: Event,
        targets: &FocusTargets,
        view: &View,
    ) -> (Flow, Option<Action>) {
        let Some(at) = targets.named(self.name) else {
            return (self.leave_board(event, targets, view), None);
        };
        let action = match (event, at.response) {
            (Event::Step(Direction::Left), Response::Slide(_)) => {
                Some(Action::Seek(targets.timeline_at.saturating_sub(1)))
            }
            (Event::Step(Direction::Right), Response::Slide(last)) => {
                Some(Action::Seek(last.min(targets.timeline_at + 1)))
            }
            (Event::Step(direction), _) => {
                self.step(at.rect, direction, targets);
                None
            }
            (Event::Choose, Response::Act(action)) => {
                self.name = self.name.filter(|_| self.is_locked);
                Some(action)
            }
            (Event::Choose, Response::Slide(_)) => {
                self.step(at.rect, Direction::Down, targets);
                None
            }
            (Event::Choose, Response::None) => None,
            (Event::Back, _) if !self.is_locked => {
                self.name = None;
                None
            }
            _ => return (Flow::Pass, None),
        };
        (Flow::Taken, action)
    }

    /// A held stick stops at the board's edge, and only a fresh push crosses it.
    fn leave_board(&mut self, event: Event, targets: &FocusTargets, view: &View) -> Flow {
        let Event::Step(direction @ (Direction::Right | Direction::Down)) = event else {
            return Flow::Pass;
        };
        if direction == Direction::Down && view.shared.device() != Device::Stick {
            return Flow::Pass;
        }
        let is_at_edge = view.has_ended() || view.screen().is_at_edge(direction, &view.context());
        let entrance = targets.entrance().filter(|_| is_at_edge);
        self.name = entrance.filter(|_| !view.shared.controls.is_repeating()).map(|hit| hit.name);
        Flow::taken_if(entrance.is_some())
    }

    fn step(&mut self, from: Rect, direction: Direction, targets: &FocusTargets) {
        let onward = matches!(direction, Direction::Right | Direction::Down);
        match targets.beyond(from, direction) {
            Some(next) => self.name = Some(next.name),
            None if self.is_locked => self.name = targets.in_turn(from, onward).map(|hit| hit.name),
            None if onward => {}
            None => self.name = None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::tests::Bench;
    use crate::screens::ScreenId;
    use Direction::{Down, Left, Right, Up};

    /// Every name that some run of steps leads to.
    fn reached(targets: &FocusTargets) -> Vec<&'static str> {
        let (bench, mut seen) = (Bench::new(ScreenId::Shelf), Vec::new());
        let mut waiting = vec![Focus::default().settled(targets)];
        while let Some(focus) = waiting.pop() {
            let name = focus.name.expect("a locked focus never leaves");
            if !seen.contains(&name) {
                seen.push(name);
                waiting.extend([Up, Down, Left, Right].map(|direction| {
                    let mut next = focus;
                    next.follow(Event::Step(direction), targets, &bench.view());
                    next
                }));
            }
        }
        seen.sort_unstable();
        seen
    }

    #[test]
    fn a_timeline_that_shares_its_row_is_no_trap_and_a_greyed_button_is_passed_by() {
        let act = Response::Act(Action::Hint);
        let row = [("a", Response::Slide(9)), ("b", act), ("c", Response::None), ("d", act)];
        let hit = |(x, (name, response))| Hit { name, rect: Rect::new(x * 9, 0, 9, 9), response };
        let all = (0..).zip(row).map(hit).collect();
        assert_eq!(
            reached(&FocusTargets { all, lit: None, timeline_at: 0, locks_focus: true }),
            ["a", "b", "d"]
        );
    }
}
