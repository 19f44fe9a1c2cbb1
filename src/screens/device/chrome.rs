//! The top bar and the result banner, which both games wear.

use super::controls::{Command, Link};
use super::paint::{Corners, SCREEN, SPRITES, Text};
use super::palette::{BAR, GREY, SHADOW, WHITE};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::widgets::{Spot, Target};

const TOP_BAR: Rect = Rect { h: 13, ..SCREEN };
pub const BAR_TEXT_Y: i32 = 3;
const ICON: Point = Point::new(2, BAR_TEXT_Y);
const COUNT: Point = Point::new(12, BAR_TEXT_Y);
const READOUT_RIGHT: i32 = 236;

/// The title opens the records, and the readout opens help.
pub const BAR_LINKS: [Link; 2] = [
    Link::new("records", TOP_BAR.centred(54, TOP_BAR.h), Command::Records),
    Link::new("help", Rect { x: 204, w: 36, ..TOP_BAR }, Command::Help),
];

const BANNER: Rect = Rect::new(46, 51, 148, 44);
const BANNER_SHADOW: Rect = BANNER.shifted(3, 3);
const HEADLINE_Y: i32 = 57;
const DETAIL_Y: i32 = 79;
const BANNER_KEYS: [(&str, Command); 2] =
    [("R restart", Command::NewGame), ("B records", Command::Records)];

/// An icon with a count, a title in the middle, and a readout on the right.
pub struct TopBar<'a> {
    pub icon: &'static str,
    pub count: (i32, Pen),
    pub title: (&'a str, Pen),
    pub readout: &'a str,
}

impl TopBar<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        let Self { icon, count: (count, count_ink), title: (title, title_ink), readout } = *self;
        let text = Text::Small;
        frame.fill(TOP_BAR, BAR);
        frame.blit(SPRITES.get(icon), ICON);
        text.draw(frame, COUNT, &count.to_string(), count_ink);
        text.draw(frame, text.centred(BAR_TEXT_Y, title), title, title_ink);
        text.draw(frame, text.ending(READOUT_RIGHT, BAR_TEXT_Y, readout), readout, GREY);
    }
}

/// How a game ended.
pub struct Banner {
    pub headline: &'static str,
    pub ink: Pen,
    pub detail: String,
}

impl Banner {
    pub const SPOT: Spot = Spot::new(Target::Cover, BANNER);

    pub fn draw(&self, frame: &mut Frame) {
        let Self { headline, ink, ref detail } = *self;
        Corners::BANNER.fill(frame, BANNER_SHADOW, SHADOW);
        Corners::BANNER.fill(frame, BANNER, BAR);
        Corners::BANNER.outline(frame, BANNER, ink);
        Text::Large.draw(frame, Text::Large.centred(HEADLINE_Y, headline), headline, ink);
        Text::Small.draw(frame, Text::Small.centred(DETAIL_Y, detail), detail, WHITE);
    }

    /// The keys that it names. One that names none starts a new game as a whole.
    pub fn links(&self) -> Vec<Link> {
        let start = Text::Small.centred(DETAIL_Y, &self.detail);
        let named = BANNER_KEYS.iter().filter_map(|&(label, command)| {
            let (before, _) = self.detail.split_once(label)?;
            Some(Link::on_text(start.shifted(Text::Small.width(before), 0), label, command))
        });
        let named: Vec<Link> = named.collect();
        if named.is_empty() {
            vec![Link::new(self.headline, BANNER, Command::NewGame)]
        } else {
            named
        }
    }
}
