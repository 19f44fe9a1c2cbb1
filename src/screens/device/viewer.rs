//! A developer's own pictures, on the panel of the handheld or of another device.

use serde_json::{Map, Value, json};

use crate::gfx::{Format, Frame, Photo, Point, Rect, Rgb565};
use crate::input::{Direction, Key, Stroke};
use crate::preview::{Difference, Panel, Slide, Stream, Swap, Swaps};
use crate::screens::{Context, Event, HelpPart, Listing, Request, Screen};
use crate::time::Ticks;
use crate::widgets::{Spot, Target};

/// Notices keep this many pixels away from the one that is pointed at.
const CLEARANCE: i32 = 4;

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

/// What a host tells the viewer.
#[derive(Debug, Clone, PartialEq)]
pub enum ViewerNews {
    /// All that there are, as they are now.
    Pages(Vec<Slide>),
    /// What every page is compared with.
    Capture(Slide),
    /// Show the page at this place in the list.
    TurnTo(usize),
    ShowCapture,
    Swap(Swaps),
}

#[derive(Default)]
pub struct Viewer {
    pages: Vec<Slide>,
    capture: Option<Slide>,
    page: usize,
    /// When the page was turned to, which is when its animation starts.
    turned_at: Ticks,
    /// They change the pages. The capture is what those are meant to look like.
    swaps: Swaps,
    is_flipped: bool,
    is_marking: bool,
}

impl Viewer {
    /// It steps through the swaps, and works while all other keys go to a program.
    pub const SWAP_KEY: Key = Key::F(10);

    pub fn hear(&mut self, news: ViewerNews, now: Ticks) {
        match news {
            ViewerNews::Pages(pages) => {
                // A folder's files come and go, and the one that shows is to stay.
                let is_shown = |it: &Slide| self.page().is_some_and(|page| page.name == it.name);
                let is_in_place = pages.get(self.page).is_some_and(is_shown);
                let moved = pages.iter().position(is_shown).filter(|_| !is_in_place);
                self.page = moved.unwrap_or(self.page).min(pages.len().saturating_sub(1));
                self.pages = pages;
            }
            ViewerNews::Capture(capture) => self.capture = Some(capture),
            ViewerNews::TurnTo(page) => {
                self.turn_to(page, now);
                self.is_flipped = false;
            }
            ViewerNews::ShowCapture => self.is_flipped = self.capture.is_some(),
            ViewerNews::Swap(swaps) => self.swaps = swaps,
        }
    }

    /// The last page is followed by the first.
    fn turn_to(&mut self, page: usize, now: Ticks) {
        (self.page, self.turned_at) = (page % self.pages.len().max(1), now);
    }

    pub fn pages(&self) -> &[Slide] {
        &self.pages
    }

    pub fn page(&self) -> Option<&Slide> {
        self.pages.get(self.page)
    }

    pub fn capture(&self) -> Option<&Slide> {
        self.capture.as_ref()
    }

    pub fn shown(&self) -> Option<&Slide> {
        if self.is_flipped { self.capture() } else { self.page() }
    }

    /// The one of the page and the capture that does not show.
    pub fn hidden(&self) -> Option<&Slide> {
        if self.is_flipped { self.page() } else { self.capture() }
    }

    pub fn panel(&self) -> Panel {
        self.shown().map(|slide| slide.panel).unwrap_or_default()
    }

    /// Counted from 1.
    pub fn page_number(&self) -> usize {
        self.page + 1
    }

    pub fn swaps(&self) -> Swaps {
        self.swaps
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

    /// The page if it is in trouble, or else the capture if that is, and the cause.
    pub fn trouble(&self) -> Option<(&Slide, &str)> {
        let mut slides = self.page().into_iter().chain(self.capture());
        slides.find_map(|slide| Some((slide, slide.trouble.as_deref()?)))
    }

    fn on_panel(&self, slide: &Slide, swaps: Swaps, now: Ticks) -> Option<Photo> {
        let (photo, _) = slide.frame_at(now - self.turned_at)?;
        Some(slide.panel.show(&swaps.apply(photo)))
    }

    /// A page and the capture, as their panels show them just now.
    fn pair(&self, page: Option<&Slide>, now: Ticks) -> [Option<Photo>; 2] {
        let capture = self.capture().and_then(|it| self.on_panel(it, Swaps::default(), now));
        [page.and_then(|page| self.on_panel(page, self.swaps, now)), capture]
    }

    fn shown_and_hidden(&self, now: Ticks) -> [Option<Photo>; 2] {
        let [page, capture] = self.pair(self.page(), now);
        if self.is_flipped { [capture, page] } else { [page, capture] }
    }

    /// How many pixels of a page are not as in the capture. `None` while either has no picture.
    pub fn differences(&self, page: &Slide, now: Ticks) -> Option<usize> {
        self.capture()?;
        let [page, capture] = self.pair(Some(page), now);
        Some(Difference::between(&page?, &capture?).map_or(0, |difference| difference.count))
    }

    fn pointed(&self, context: &Context) -> Option<Point> {
        Some(context.pointer).filter(|&at| self.format().bounds().contains(at))
    }

    /// The pixel under the pointer: its place, its colour, and its colour in the hidden picture.
    pub fn pixel(&self, context: &Context) -> Option<(Point, Rgb565, Option<Rgb565>)> {
        let at = self.pointed(context)?;
        let [shown, hidden] = self.shown_and_hidden(context.now).map(|photo| photo?.at(at));
        Some((at, shown.unwrap_or(Rgb565::BLACK), hidden))
    }
}

impl Screen for Viewer {
    fn format(&self) -> Format {
        let size = self.panel().size;
        Format { width: size.w, height: size.h, pixel_height: 1 }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        frame.show_photo(match self.shown_and_hidden(context.now) {
            [Some(shown), Some(hidden)] if self.is_marking => Difference::marked(&shown, &hidden),
            [shown, _] => shown.unwrap_or_else(|| Photo::black(self.panel().size)),
        });
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let around = |at| Rect::at(at, 1, 1).inset(-CLEARANCE, -CLEARANCE);
        Vec::from_iter(
            self.pointed(context).map(|at| Spot::new(Target::Label("Pixel"), around(at))),
        )
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        let (can_compare, count) = (self.capture().is_some(), self.pages.len().max(1));
        match event {
            Event::Step(Direction::Right | Direction::Down) => {
                self.turn_to(self.page + 1, context.now)
            }
            Event::Step(_) => self.turn_to(self.page + count - 1, context.now),
            Event::Choose | Event::Key(Stroke { key: Key::F(6), .. }) => {
                self.is_flipped ^= can_compare
            }
            Event::Flag | Event::Key(Stroke { key: Key::Char('d') | Key::F(7), .. }) => {
                self.is_marking ^= can_compare
            }
            Event::Key(Stroke { key: Key::Char('b'), .. }) => self.swaps.toggle(Swap::Bytes),
            Event::Key(Stroke { key: Key::Char('r'), .. }) => self.swaps.toggle(Swap::RedBlue),
            Event::Key(Stroke { key: Self::SWAP_KEY, .. }) => self.swaps = self.swaps.next(),
            Event::Back => requests.push(Request::Leave),
            _ => {}
        }
    }

    fn due(&self, context: &Context) -> Option<Ticks> {
        let slides = self.page().into_iter().chain(self.capture());
        let waits = slides.filter_map(|slide| slide.frame_at(context.now - self.turned_at)?.1);
        waits.min().map(|wait| context.now + wait)
    }

    fn is_at_edge(&self, direction: Direction, _: &Context) -> bool {
        matches!(direction, Direction::Down | Direction::Right)
    }

    fn report(&self, state: &mut Map<String, Value>, context: &Context) {
        let pixel = self.pixel(context).map(|(at, colour, _)| [at.x, at.y, colour.0.into()]);
        let differences = self.page().and_then(|page| self.differences(page, context.now));
        let size = self.panel().size;
        let fields = [
            ("file", json!(self.shown().map(|slide| &slide.name))),
            ("page", json!([self.page_number(), self.pages.len()])),
            ("size", json!([size.w, size.h])),
            ("swap", json!(Vec::from_iter(self.swaps.list().map(Swap::name)))),
            ("pixel", json!(pixel)),
            ("differences", json!(differences)),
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
