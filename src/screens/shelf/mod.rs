//! The front door: machines on a shelf below the pithead, the chosen one under its lamp.

mod art;
mod layer;
mod machines;
mod nameplate;
mod palette;

use std::ops::Range;

use art::{BAYS, Light};
use machines::MACHINES;

use super::{Context, Event, HelpPart, Listing, Request, Screen, ScreenId};
use crate::gfx::{Format, Frame, Pointer, Rect};
use crate::input::{Button, Direction, Key, Stroke};
use crate::widgets::{Spot, Target};

/// The strip below the shelf, and the room for each tip in it.
const FLOOR: Rect = Rect::new(0, 448, 640, 32);
const TIP_WIDTH: i32 = 88;

/// A key that the bottom line mentions. Pointing at it does the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tip {
    Menu,
    /// Turns to the next page of machines.
    More,
    Quit,
}

impl Tip {
    fn is_shown(self, context: &Context) -> bool {
        match self {
            Self::Menu => true,
            Self::More => MACHINES.len() > BAYS,
            Self::Quit => !context.kiosk && !context.in_browser,
        }
    }

    const fn key_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::Menu => ("F1", "menu"),
            Self::More => ("Tab", "more"),
            Self::Quit => ("Esc", "quit"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Control {
    /// By its place in [`MACHINES`].
    Machine(usize),
    Tip(Tip),
}

impl Control {
    fn label(self) -> &'static str {
        match self {
            Self::Machine(place) => MACHINES[place].name,
            Self::Tip(tip) => tip.key_and_meaning().0,
        }
    }
}

/// The places of the machines that have a game on offer.
fn switched_on(context: &Context) -> impl DoubleEndedIterator<Item = usize> {
    let is_offered = |game| context.offered.contains(game);
    (0..MACHINES.len()).filter(move |&place| MACHINES[place].games.iter().any(is_offered))
}

fn if_on(place: usize, context: &Context) -> Option<usize> {
    switched_on(context).find(|&on| on == place)
}

/// The places that are in sight together with `place`, on a shelf of `count` machines.
fn page(place: usize, count: usize) -> Range<usize> {
    let first = place - place % BAYS;
    first..count.min(first + BAYS)
}

fn tips(context: &Context) -> impl Iterator<Item = (Tip, Rect)> {
    let tips: Vec<_> =
        [Tip::Menu, Tip::More, Tip::Quit].into_iter().filter(|tip| tip.is_shown(context)).collect();
    let first = Rect { w: TIP_WIDTH, ..FLOOR.centred(tips.len() as i32 * TIP_WIDTH, FLOOR.h) };
    (0..).zip(tips).map(move |(place, tip)| (tip, first.shifted(place * TIP_WIDTH, 0)))
}

pub const LISTING: Listing = Listing {
    title: "Pithead",
    build: |_| Box::new(Shelf::new()),
    shelf: None,
    help: &[HelpPart::Controls(crate::words::Message::named("help-shelf"))],
    options: None,
    shows_result: false,
    has_sound: false,
};

pub struct Shelf {
    /// The machine last pointed at, stepped to or opened.
    wanted: usize,
    /// What the left button or a finger went down on.
    held: Option<Control>,
}

impl Shelf {
    pub const fn new() -> Self {
        Self { wanted: 0, held: None }
    }

    /// The machine under the lit lamp.
    fn chosen(&self, context: &Context) -> Option<usize> {
        if_on(self.wanted, context).or_else(|| switched_on(context).next())
    }

    fn in_sight(&self, context: &Context) -> Range<usize> {
        page(self.chosen(context).unwrap_or(0), MACHINES.len())
    }

    fn controls(&self, context: &Context) -> impl Iterator<Item = (Control, Rect)> {
        let places = self.in_sight(context).filter_map(|place| if_on(place, context));
        let machines = places.map(|place| (Control::Machine(place), art::bay(place % BAYS)));
        machines.chain(tips(context).map(|(tip, rect)| (Control::Tip(tip), rect)))
    }

    fn pointed_at(&self, context: &Context) -> Option<Control> {
        let under = self.controls(context).find(|(_, rect)| rect.contains(context.pointer));
        under.map(|(control, _)| control)
    }

    fn activate(&mut self, control: Control, context: &Context, requests: &mut Vec<Request>) {
        match control {
            Control::Machine(place) => {
                self.wanted = place;
                requests.push(Request::Open(MACHINES[place].opens));
            }
            Control::Tip(Tip::Menu) => requests.push(Request::OpenMenu),
            Control::Tip(Tip::More) => {
                let beyond = self.in_sight(context).end;
                self.wanted = switched_on(context).find(|&place| place >= beyond).unwrap_or(0);
            }
            Control::Tip(Tip::Quit) => requests.push(Request::Leave),
        }
    }

    fn choose(&mut self, control: Option<Control>) {
        if let Some(Control::Machine(place)) = control {
            self.wanted = place;
        }
    }

    /// The next machine that is switched on, to the right or to the left.
    fn neighbour(&self, rightward: bool, context: &Context) -> Option<usize> {
        let from = self.chosen(context)?;
        let mut places = switched_on(context);
        if rightward { places.find(|&to| to > from) } else { places.rfind(|&to| to < from) }
    }

    fn named_by(&self, stroke: Stroke, context: &Context) -> Option<Control> {
        let place = match stroke.key {
            _ if stroke.ctrl || stroke.alt => return None,
            Key::Escape if !context.in_browser => return Some(Control::Tip(Tip::Quit)),
            Key::Tab => return Tip::More.is_shown(context).then_some(Control::Tip(Tip::More)),
            Key::Char('g') => {
                MACHINES.iter().position(|machine| machine.opens == ScreenId::DeviceShelf)?
            }
            _ => usize::from(stroke.digit()?).checked_sub(1)?,
        };
        if_on(place, context).map(Control::Machine)
    }

    fn light(&self, control: Control, context: &Context) -> Light {
        let is_pointed_at = self.pointed_at(context) == Some(control);
        match control {
            _ if is_pointed_at && self.held == Some(control) => Light::Pressed,
            Control::Machine(place) if if_on(place, context).is_none() => Light::Off,
            Control::Machine(place) if self.chosen(context) == Some(place) => Light::Lit,
            Control::Tip(_) if is_pointed_at => Light::Lit,
            _ => Light::Resting,
        }
    }
}

impl Screen for Shelf {
    fn format(&self) -> Format {
        Format::VGA
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let lit = |place| (&MACHINES[place], self.light(Control::Machine(place), context));
        art::draw_room(frame, self.in_sight(context).map(lit));
        for (tip, rect) in tips(context) {
            let (key, meaning) = tip.key_and_meaning();
            let (key, meaning) = if context.keyless { (meaning, "") } else { (key, meaning) };
            art::draw_tip(frame, rect, key, meaning, self.light(Control::Tip(tip), context));
        }
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let spot = |(control, rect): (Control, _)| Spot::new(Target::Label(control.label()), rect);
        self.controls(context).map(spot).collect()
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        let pointed_at = self.pointed_at(context);
        let mut used = None;
        match event {
            Event::Motion if self.held.is_none() => self.choose(pointed_at),
            Event::Down(Button::LEFT | Button::Finger) => {
                self.held = pointed_at;
                self.choose(pointed_at);
            }
            Event::Up(Button::LEFT | Button::Finger) => {
                self.choose(pointed_at);
                used = self.held.take().filter(|&held| pointed_at == Some(held));
            }
            Event::Step(direction) => {
                let step = direction.step();
                self.choose(self.neighbour(step.x + step.y > 0, context).map(Control::Machine));
            }
            Event::Key(stroke) => used = self.named_by(stroke, context),
            Event::Choose => used = self.chosen(context).map(Control::Machine),
            _ => {}
        }
        if let Some(control) = used {
            self.activate(control, context, requests);
        }
    }

    fn is_at_edge(&self, direction: Direction, context: &Context) -> bool {
        let step = direction.step().x;
        step == 0 || self.neighbour(step > 0, context).is_none()
    }

    /// Escape quits, but a controller's B must not end the program.
    fn own_keys(&self) -> &'static [Key] {
        &[Key::Escape]
    }

    fn cancel(&mut self) {
        self.held = None;
    }

    fn pointer(&self, _: &Context) -> Option<&'static Pointer> {
        Some(&art::POINTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use crate::stored::Records;

    #[test]
    fn a_browser_has_no_way_to_quit() {
        let (settings, records) = (Settings::default(), Records::default());
        for in_browser in [false, true] {
            let context = Context { in_browser, ..Context::plain(&settings, &records) };
            let (mut shelf, mut requests) = (Shelf::new(), Vec::new());
            shelf.handle(Event::Key(Stroke::plain(Key::Escape)), &context, &mut requests);
            assert_eq!(requests.is_empty(), in_browser);
            assert_eq!(tips(&context).all(|(tip, _)| tip != Tip::Quit), in_browser);
        }
    }

    #[test]
    fn a_page_holds_three_machines_and_the_last_holds_the_rest() {
        let pages: Vec<_> = (0..5).map(|place| page(place, 5)).collect();
        assert_eq!(pages, [0..3, 0..3, 0..3, 3..5, 3..5]);
    }
}
