//! The handheld's menu of games.

use super::controls::{self, Command, Link, wrap};
use super::page::Footer;
use super::paint::{Corners, SCREEN, Text};
use super::palette::{self, BLACK, BRASS, GOLD, NIGHT, ORANGE, SNOW, WELL, WHITE};
use crate::gfx::{Format, Frame, Point, Rect};
use crate::input::{Direction, Stroke};
use crate::screens::{Context, Event, HelpPart, Listing, Request, Screen, ScreenId};
use crate::stored::Game;
use crate::widgets::Spot;

const HEADER: Rect = Rect { h: 28, ..SCREEN };
const TITLE: Point = Point::new(4, 6);
const PAGE_DOT: Rect = Rect::new(228, 12, 5, 5);
const FIRST_CARD: Rect = Rect::new(5, 30, 111, 22);
const CARD_PITCH: i32 = 119;
/// The parts of a card, from its top left corner.
const TILE: Rect = Rect::new(3, 3, 18, 16);
const DIGIT: Point = Point::new(9, 7);
const NAME: Point = Point::new(28, 7);
const FOOTER: Footer<1> = Footer([("ESC back", Command::Escape)]);

struct Card {
    digit: u8,
    name: &'static str,
    /// The digit and the name, by which a script may also point at the card.
    label: &'static str,
    game: Game,
}

const CARDS: [Card; 2] = [
    Card { digit: 8, name: "MINES", label: "8 MINES", game: Game::DeviceMines },
    Card { digit: 9, name: "MANCALA", label: "9 MANCALA", game: Game::DeviceMancala },
];

pub const LISTING: Listing = Listing {
    title: "Pithead",
    build: |_| Box::new(DeviceShelf::new()),
    shelf: Some(ScreenId::Shelf),
    help: &[HelpPart::Controls(crate::words::Message::named("help-shelf"))],
    options: None,
    shows_result: false,
    has_sound: false,
};

pub struct DeviceShelf {
    /// The firmware's shelf has no cursor, so ours shows only once a direction has been pressed.
    cursor: Option<usize>,
}

impl DeviceShelf {
    pub const fn new() -> Self {
        Self { cursor: None }
    }
}

/// The cards of the games on offer, each with its place.
fn cards(context: &Context) -> Vec<(&'static Card, Rect)> {
    let offered = CARDS.iter().filter(|card| context.offered.contains(&card.game));
    offered.zip((0..).map(|index| FIRST_CARD.shifted(index * CARD_PITCH, 0))).collect()
}

fn links(context: &Context) -> Vec<Link> {
    let links = |(card, rect): (&Card, Rect)| {
        [card.name, card.label].map(|label| Link::new(label, rect, Command::Digit(card.digit)))
    };
    let footer = FOOTER.links().filter(|_| context.names_keys());
    cards(context).into_iter().flat_map(links).chain(footer).collect()
}

impl Screen for DeviceShelf {
    fn format(&self) -> Format {
        Format::HANDHELD
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        palette::clear(frame, NIGHT);
        frame.fill(HEADER, BLACK);
        Text::Large.draw(frame, TITLE, "MINI GAMES", SNOW);
        Corners::BADGE.fill(frame, PAGE_DOT, SNOW);
        for (index, (card, rect)) in cards(context).into_iter().enumerate() {
            Corners::CARD.fill(frame, rect, WELL);
            Corners::CARD.outline(frame, rect, BRASS);
            if self.cursor == Some(index) {
                Corners::CARD.outline(frame, rect, ORANGE);
                Corners::BANNER.outline(frame, rect.inset(-1, -1), ORANGE);
            }
            Corners::TILE.fill(frame, TILE.shifted(rect.x, rect.y), GOLD);
            Text::Small.draw(frame, rect.origin() + DIGIT, &card.digit.to_string(), BLACK);
            Text::Small.draw(frame, rect.origin() + NAME, card.name, WHITE);
        }
        if context.names_keys() {
            FOOTER.draw(frame);
        }
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        links(context).into_iter().map(Link::spot).collect()
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        let cards = cards(context);
        let chosen = match Command::of(event, &links(context), context.pointer) {
            Some(Command::Digit(digit)) => cards.iter().find(|(card, _)| card.digit == digit),
            Some(Command::Go | Command::Dig) => cards.get(self.cursor.unwrap_or(0)),
            Some(Command::Step(direction)) if !cards.is_empty() => {
                self.cursor = Some(wrap(self.cursor.unwrap_or(0), direction.step().x, cards.len()));
                None
            }
            Some(Command::Escape | Command::Back) => return requests.push(Request::Leave),
            _ => None,
        };
        requests.extend(chosen.map(|(card, _)| Request::Open(ScreenId::Game(card.game))));
    }

    fn is_at_edge(&self, direction: Direction, context: &Context) -> bool {
        controls::leaves_row(self.cursor.unwrap_or(0), direction, cards(context).len())
    }

    fn direction(&self, stroke: Stroke) -> Option<Direction> {
        controls::direction(stroke)
    }
}
