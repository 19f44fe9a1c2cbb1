//! The front door: the three machines side by side.

use crate::gfx::{Format, Frame, Rect, SMALL};
use crate::input::{Key, Mouse};
use crate::play::Game;
use crate::screens::{Context, Event, Request, Screen, ScreenId, Spot, Target};

const MACHINES: [(&str, ScreenId); 3] = [
    ("MineField", ScreenId::Game(Game::MineField)),
    ("Mancala", ScreenId::Game(Game::Mancala)),
    ("Handheld", ScreenId::DeviceShelf),
];

pub struct Shelf;

impl Shelf {
    pub fn new() -> Self {
        Self
    }
}

impl Screen for Shelf {
    fn format(&self) -> Format {
        Format::VGA
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        frame.set_palette(0, &[[0; 3], [255; 3]]);
        frame.fill(frame.bounds(), 0);
        for spot in self.targets(context) {
            frame.outline(spot.rect, 1);
            SMALL.draw(frame, spot.rect.centre(), &spot.target.to_string(), 1);
        }
    }

    fn targets(&self, _: &Context) -> Vec<Spot> {
        (0..)
            .zip(MACHINES)
            .map(|(at, (label, _))| {
                Spot::new(Target::Label(label), Rect::new(20 + at * 200, 140, 190, 200))
            })
            .collect()
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        match event {
            Event::Key(stroke) if stroke.key == Key::Char('g') => {
                requests.push(Request::Open(ScreenId::DeviceShelf))
            }
            Event::Key(stroke) if stroke.key == Key::Escape => requests.push(Request::Leave),
            Event::Up(Mouse::Left) => {
                let place = self
                    .targets(context)
                    .iter()
                    .position(|spot| spot.rect.contains(context.pointer));
                requests.extend(place.map(|place| Request::Open(MACHINES[place].1)));
            }
            _ => {}
        }
    }
}
