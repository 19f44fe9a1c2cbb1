//! Drops a press that would act on something that the player has had no time to see.
//!
//! Two habits make such presses. The second half of a double click lands on whatever the first
//! half brought up. Someone who taps along to hurry Mancala's stones taps once more than was needed.

use crate::cabinet::contract::View;
use crate::cabinet::input::shortcuts;
use crate::cabinet::state::Role;
use crate::gfx::Point;
use crate::input::{Button, Input, Key};
use crate::screens::ScreenId;
use crate::settings::Verb;
use crate::time::Ticks;
use crate::widgets::{Hit, Spot, Target, spot_at};

/// From the release of one click to the press of the next.
const DOUBLE_CLICK: Ticks = Ticks::from_ms(400);
/// A quick player's next tap may be on its way to a square that a result has just covered.
const NEXT_TAP: Ticks = Ticks::from_ms(700);
/// A run of hurrying presses ends after this long without one.
const RUN_GAP: Ticks = Ticks::from_ms(1000);
/// In dots, how far apart two clicks in the same place may be. A finger may be half a fingertip off.
const SAME_PLACE: i32 = 8;

#[derive(Debug, Clone, Copy, Default)]
pub struct PressGuard {
    /// The last click or tap that went through, for as long as the pointer stays there.
    click: Option<Click>,
    run: Option<Run>,
    /// The last tap on a field over which the panel may open.
    tap_by_bar: Option<Ticks>,
}

#[derive(Debug, Clone, Copy)]
struct Click {
    /// In the display's pixels.
    at: Point,
    /// `None` if the click only woke the game, so that whatever the next one finds is new.
    found: Option<Pointed>,
    /// Until then another button joins this click, as in a chord, and is not a second one.
    released: Option<Ticks>,
}

/// A run of Spaces or taps that began while Mancala's stones were moving.
#[derive(Debug, Clone, Copy)]
struct Run {
    last_press: Ticks,
    /// The pit under the last tap.
    pit: Option<Target>,
}

/// What is under the pointer. Comparing two of these needs no word from any screen or layer about
/// what it has opened or closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Pointed {
    screen: ScreenId,
    role: Role,
    is_live: bool,
    part: Part,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    /// One of the cabinet's own controls, by its name.
    Cabinet(&'static str),
    /// Any square or pit. They all count as one, so that no click in play is dropped.
    Board,
    Screen(Target),
    Nothing,
}

impl PressGuard {
    /// Follows an input, and says whether it may act. `hit` finds the cabinet's control under the pointer.
    pub fn admits(
        &mut self,
        input: Input,
        is_press: bool,
        view: &View,
        hit: impl FnOnce() -> Option<Hit>,
    ) -> bool {
        self.run.take_if(|run| view.now() >= run.last_press + RUN_GAP);
        match input {
            Input::Down(button) => return self.admits_click(button, hit(), view),
            Input::KeyDown(_) | Input::PadDown(_) if is_press => {
                self.forget_click();
                return self.admits_key(input, view);
            }
            Input::Up(_) => {
                if let Some(click) = &mut self.click {
                    click.released.get_or_insert(view.now());
                }
            }
            Input::Motion(_) | Input::Point(_) => self.follow_pointer(view),
            Input::Focus(false) => self.forget_click(),
            _ => {}
        }
        true
    }

    /// The next click is not the second half of a double click.
    pub fn forget_click(&mut self) {
        (self.click, self.tap_by_bar) = (None, None);
    }

    /// The last click did nothing but wake the game. A cover may have gone just before it, since a
    /// window gets the focus before it gets the click that gave it.
    pub fn note_waking_click(&mut self) {
        self.click.iter_mut().for_each(|click| click.found = None);
    }

    fn follow_pointer(&mut self, view: &View) {
        let arrangement = view.arrangement();
        let limit = SAME_PLACE.max(arrangement.fingertip / 2) * arrangement.dot;
        let at = view.shared.controls.on_display(arrangement);
        let Some(click) = &mut self.click else { return };
        let Point { x, y } = at - click.at;
        if click.released.is_none() {
            // A button acts where it is released.
            click.at = at;
        } else if x.abs().max(y.abs()) > limit {
            self.click = None;
        }
    }

    fn admits_click(&mut self, button: Button, hit: Option<Hit>, view: &View) -> bool {
        let (spots, pointer) = (view.screen_spots(), view.context().pointer);
        let target = spot_at(&spots, pointer).map(|spot| spot.target);
        let part = match (hit, target) {
            (Some(hit), _) => Part::Cabinet(hit.name),
            (None, Some(target)) if target.is_board() => Part::Board,
            (None, target) => target.map_or(Part::Nothing, Part::Screen),
        };
        let (screen, is_live) = (view.games.front().id(), view.status.is_live());
        let found = Some(Pointed { screen, role: view.role(), is_live, part });
        let is_double =
            |click: Click| click.released.is_some_and(|at| view.now() < at + DOUBLE_CLICK);
        let is_unseen = self.click.is_some_and(|click| is_double(click) && click.found != found);

        let pit = target.filter(|_| part == Part::Board);
        let is_banner = |spot: &Spot| spot.target == Target::Cover && spot.rect.contains(pointer);
        let may_be_in_run = match part {
            Part::Cabinet(_) => false,
            Part::Screen(_) => spots.iter().any(is_banner),
            Part::Nothing => true,
            // A mouse's click on a pit is a move, and so is the tap of a finger that has gone to another.
            Part::Board => {
                let is_same_pit = self.run.is_some_and(|run| run.pit == pit);
                can_hurry(view) || (button == Button::Finger && is_same_pit)
            }
        };
        self.run.take_if(|_| !may_be_in_run && part != Part::Board);
        let is_surplus = may_be_in_run && self.is_surplus(pit, view);
        let is_just_covered =
            view.has_panel() && self.tap_by_bar.is_some_and(|at| view.now() < at + NEXT_TAP);
        if is_unseen || is_surplus || is_just_covered {
            return false;
        }
        self.tap_by_bar = (part == Part::Board && view.has_bar()).then_some(view.now());
        let at = view.shared.controls.on_display(view.arrangement());
        self.click = Some(Click { at, found, released: None });
        true
    }

    fn admits_key(&mut self, press: Input, view: &View) -> bool {
        let chooses = shortcuts::verb_of(press, &view.shared.settings) == Some(Verb::Dig);
        match press {
            Input::KeyDown(stroke) if stroke.key == Key::Space && chooses => {
                return !self.is_surplus(None, view);
            }
            // One hand may go on tapping Space while the other plays pits by their numbers.
            Input::KeyDown(stroke) if stroke.digit().is_some() => {}
            // Whoever presses something else once the stones have stopped has seen them stop.
            _ => _ = self.run.take_if(|_| !can_hurry(view)),
        }
        true
    }

    /// Begins or prolongs a run, and says whether this press of it has nothing left to hurry.
    fn is_surplus(&mut self, pit: Option<Target>, view: &View) -> bool {
        let shows_board = view.screen_spots().iter().any(|spot| spot.target.is_board());
        let is_in_run = view.status.is_live()
            && view.role() != Role::Replay
            && shows_board
            && (self.run.is_some() || can_hurry(view));
        self.run = is_in_run.then(|| Run { last_press: view.now(), pit });
        is_in_run && !can_hurry(view)
    }
}

fn can_hurry(view: &View) -> bool {
    view.screen().can_be_hurried()
}
