//! A developer's own pictures, on the handheld's panel.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::gfx::{Format, Frame, Photo, Point, Rect, Rgb565};
use crate::input::{Direction, Key, Stroke};
use crate::screens::{Context, Event, HelpPart, Listing, Request, Screen};
use crate::widgets::{Spot, Target};

/// What marks a difference: magenta, which few designs use.
const DIFFERENCE: Rgb565 = Rgb565(0xf81f);
/// All else has this many times less light.
const DIMMING: u8 = 3;
/// Notices keep this many pixels away from the one that is pointed at.
const CLEARANCE: i32 = 4;

/// Where a picture belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Page(usize),
    /// What every page is compared with.
    Capture,
}

/// The latest from a file or a stream.
#[derive(Debug, Clone, PartialEq)]
pub struct Slide {
    pub name: String,
    pub photo: Photo,
    /// Why `photo` is not the latest.
    pub trouble: Option<String>,
    pub stream: Option<Stream>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stream {
    pub frames: u64,
    /// Those that the next one overtook.
    pub dropped: u64,
    pub has_ended: bool,
}

pub const LISTING: Listing = Listing {
    title: "Preview",
    build: |_| Box::<Viewer>::default(),
    shelf: None,
    help: &[HelpPart::Page(
        crate::words::Message::named("help"),
        crate::words::Message::named("help-view"),
    )],
    options: None,
    shows_result: false,
    has_sound: false,
};

#[derive(Default)]
pub struct Viewer {
    slides: BTreeMap<Slot, Slide>,
    page: usize,
    is_flipped: bool,
    is_marking: bool,
}

impl Viewer {
    pub fn receive(&mut self, slot: Slot, slide: Slide) {
        self.slides.insert(slot, slide);
    }

    pub fn page(&self) -> Option<&Slide> {
        self.slides.get(&Slot::Page(self.page))
    }

    pub fn capture(&self) -> Option<&Slide> {
        self.slides.get(&Slot::Capture)
    }

    pub fn shown(&self) -> Option<&Slide> {
        if self.is_flipped { self.capture() } else { self.page() }
    }

    /// Counted from 1.
    pub fn page_number(&self) -> usize {
        self.page + 1
    }

    pub fn page_count(&self) -> usize {
        self.slides.range(..Slot::Capture).count()
    }

    pub fn is_flipped(&self) -> bool {
        self.is_flipped
    }

    pub fn is_marking(&self) -> bool {
        self.is_marking
    }

    pub fn stream(&self) -> Option<Stream> {
        self.page()?.stream
    }

    /// The name and the trouble of the page, or else of the capture.
    pub fn trouble(&self) -> Option<(&str, &str)> {
        let mut slides = self.page().into_iter().chain(self.capture());
        slides.find_map(|slide| Some((slide.name.as_str(), slide.trouble.as_deref()?)))
    }

    /// How many pixels of the page are not as in the capture.
    pub fn differences(&self) -> Option<usize> {
        let (page, capture) = (self.page()?.photo.pixels(), self.capture()?.photo.pixels());
        Some(page.iter().zip(capture).filter(|(page, capture)| page != capture).count())
    }

    pub fn pointed(context: &Context) -> Option<Point> {
        Some(context.pointer).filter(|&at| Photo::FORMAT.bounds().contains(at))
    }

    fn photo(&self) -> Option<Photo> {
        let shown = &self.shown()?.photo;
        let Some((page, capture)) = self.page().zip(self.capture()).filter(|_| self.is_marking)
        else {
            return Some(shown.clone());
        };
        Some(Photo::from_fn(|at| match page.photo.at(at) == capture.photo.at(at) {
            true => Rgb565::from_rgb(shown.at(at).rgb().map(|level| level / DIMMING)),
            false => DIFFERENCE,
        }))
    }
}

impl Screen for Viewer {
    fn format(&self) -> Format {
        Photo::FORMAT
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.show_photo(self.photo().unwrap_or_else(Photo::black));
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let around = |at| Rect::at(at, 1, 1).inset(-CLEARANCE, -CLEARANCE);
        Vec::from_iter(
            Self::pointed(context).map(|at| Spot::new(Target::Label("Pixel"), around(at))),
        )
    }

    fn handle(&mut self, event: Event, _: &Context, requests: &mut Vec<Request>) {
        let (can_compare, count) = (self.capture().is_some(), self.page_count().max(1));
        match event {
            Event::Step(Direction::Right | Direction::Down) => self.page = (self.page + 1) % count,
            Event::Step(_) => self.page = (self.page + count - 1) % count,
            Event::Choose | Event::Key(Stroke { key: Key::F(6), .. }) => {
                self.is_flipped ^= can_compare
            }
            Event::Flag | Event::Key(Stroke { key: Key::Char('d') | Key::F(7), .. }) => {
                self.is_marking ^= can_compare
            }
            Event::Back => requests.push(Request::Leave),
            _ => {}
        }
    }

    fn is_at_edge(&self, direction: Direction, _: &Context) -> bool {
        matches!(direction, Direction::Down | Direction::Right)
    }

    fn report(&self, state: &mut Map<String, Value>, context: &Context) {
        let pixel = Self::pointed(context).zip(self.shown());
        let fields = [
            ("file", json!(self.shown().map(|slide| &slide.name))),
            ("page", json!([self.page_number(), self.page_count()])),
            ("pixel", json!(pixel.map(|(at, it)| [at.x, at.y, it.photo.at(at).0.into()]))),
            ("differences", json!(self.differences())),
            ("trouble", json!(self.trouble().map(|(_, cause)| cause))),
            ("frames", json!(self.stream().map(|stream| stream.frames))),
            ("dropped", json!(self.stream().map(|stream| stream.dropped))),
        ];
        state.extend(fields.map(|(field, value)| (field.to_owned(), value)));
    }

    fn viewer(&self) -> Option<&Viewer> {
        Some(self)
    }

    fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        Some(self)
    }
}
