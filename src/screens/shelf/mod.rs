//! The front door: three machines on a shelf below the pithead, the chosen one under its lamp.

mod art;

use std::sync::LazyLock;

use art::{FIRST_BAY, Light};

use crate::gfx::{Format, Frame, Painting, Pointer, Rect};
use crate::input::{Key, Mouse, Pad, Stroke};
use crate::play::Game;
use crate::screens::{Context, Event, Request, Screen, ScreenId, Spot, Target};

/// The strip below the shelf, and the room for each tip in it.
const FLOOR: Rect = Rect::new(0, 448, 640, 32);
const TIP_WIDTH: i32 = 88;

struct Machine {
    name: &'static str,
    caption: &'static str,
    picture: &'static LazyLock<Painting>,
    opens: ScreenId,
    games: &'static [Game],
}

static MACHINES: [Machine; 3] = [
    Machine {
        name: "MineField",
        caption: "Amiga, 1993",
        picture: &art::MINEFIELD,
        opens: ScreenId::Game(Game::MineField),
        games: &[Game::MineField],
    },
    Machine {
        name: "Mancala",
        caption: "DOS PC, 1997",
        picture: &art::MANCALA,
        opens: ScreenId::Game(Game::Mancala),
        games: &[Game::Mancala],
    },
    Machine {
        name: "Handheld",
        caption: "Cardputer, 240x135",
        picture: &art::HANDHELD,
        opens: ScreenId::DeviceShelf,
        games: &[Game::DeviceMines, Game::DeviceMancala],
    },
];
const HANDHELD: usize = 2;

/// A key that the bottom line mentions. Pointing at it does the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tip {
    Menu,
    Quit,
}

impl Tip {
    const fn shown(context: &Context) -> &'static [Self] {
        if context.kiosk { &[Self::Menu] } else { &[Self::Menu, Self::Quit] }
    }

    const fn key_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::Menu => ("F1", "menu"),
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

    fn request(self) -> Request {
        match self {
            Self::Machine(place) => Request::Open(MACHINES[place].opens),
            Self::Tip(Tip::Menu) => Request::OpenOverlay,
            Self::Tip(Tip::Quit) => Request::Leave,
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

const fn bay(place: usize) -> Rect {
    FIRST_BAY.shifted(place as i32 * FIRST_BAY.w, 0)
}

fn tips(context: &Context) -> impl Iterator<Item = (Tip, Rect)> {
    let tips = Tip::shown(context);
    let first = Rect { w: TIP_WIDTH, ..FLOOR.centred(tips.len() as i32 * TIP_WIDTH, FLOOR.h) };
    (0..).zip(tips).map(move |(place, &tip)| (tip, first.shifted(place * TIP_WIDTH, 0)))
}

fn controls(context: &Context) -> impl Iterator<Item = (Control, Rect)> {
    let machines = switched_on(context).map(|place| (Control::Machine(place), bay(place)));
    machines.chain(tips(context).map(|(tip, rect)| (Control::Tip(tip), rect)))
}

fn pointed_at(context: &Context) -> Option<Control> {
    controls(context).find(|(_, rect)| rect.contains(context.pointer)).map(|(control, _)| control)
}

pub struct Shelf {
    /// The machine last pointed at, stepped to or opened.
    wanted: usize,
    /// What the left button went down on.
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
            Key::Escape => return Some(Control::Tip(Tip::Quit)),
            Key::Return | Key::Space => self.chosen(context)?,
            Key::Char('g') => HANDHELD,
            _ => usize::from(stroke.digit()?).checked_sub(1)?,
        };
        if_on(place, context).map(Control::Machine)
    }

    fn light(&self, control: Control, context: &Context) -> Light {
        let is_pointed_at = pointed_at(context) == Some(control);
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
        art::draw_room(frame);
        for (place, machine) in MACHINES.iter().enumerate() {
            match self.light(Control::Machine(place), context) {
                Light::Off => art::draw_bay(frame, bay(place), "Switched off", Light::Off),
                light => {
                    art::draw_bay(frame, bay(place), machine.caption, light);
                    machine.picture.draw(frame);
                }
            }
        }
        for (tip, rect) in tips(context) {
            let (key, meaning) = tip.key_and_meaning();
            let (key, meaning) = if context.keyless { (meaning, "") } else { (key, meaning) };
            art::draw_tip(frame, rect, key, meaning, self.light(Control::Tip(tip), context));
        }
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let spot = |(control, rect): (Control, _)| Spot::new(Target::Label(control.label()), rect);
        controls(context).map(spot).collect()
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        let pointed_at = pointed_at(context);
        let mut used = None;
        match event {
            Event::Motion if self.held.is_none() => self.choose(pointed_at),
            Event::Down(Mouse::Left) => {
                self.held = pointed_at;
                self.choose(pointed_at);
            }
            Event::Up(Mouse::Left) => {
                self.choose(pointed_at);
                used = self.held.take().filter(|&held| pointed_at == Some(held));
            }
            Event::Step(direction) => {
                let step = direction.step();
                self.choose(self.neighbour(step.x + step.y > 0, context).map(Control::Machine));
            }
            Event::Key(stroke) => used = self.named_by(stroke, context),
            Event::Pad(Pad::A) => used = self.chosen(context).map(Control::Machine),
            _ => {}
        }
        self.choose(used);
        requests.extend(used.map(Control::request));
    }

    fn cancel(&mut self) {
        self.held = None;
    }

    fn pointer(&self, _: &Context) -> Option<&'static Pointer> {
        Some(&art::POINTER)
    }
}
