//! All of the panel but its words: the board, the title, the level and the buttons.
//!
//! It stands on the bottom of its slot and grows upward, so that its buttons stay where they are.

use crate::cabinet::display::{PanelPlace, Side};
use crate::gfx::Rect;
use crate::widgets::{
    Align, Button, Fonts, Keypad, Response, SOFT, Surface, TEXT, Timeline, scenery,
};

/// In dots.
pub const MARGIN: i32 = 5;
/// Words stand this much further in than buttons.
const INDENT: i32 = 2;
/// A panel with a narrower slot has no room around it, and little inside its rim.
const NARROWEST_WITH_ROOM: i32 = 176;
const ROOM_AROUND: i32 = 5;
const PADDING: i32 = 3;
const NARROWEST_FOR_LARGE: i32 = 200;
/// A lower slot has no room for the sky.
const LOWEST_WITH_SKY: i32 = 340;
/// Below the game, a panel is at most this many times as wide as a line of its text is high.
const WIDEST_IN_LINES: i32 = 24;
/// The room that a review's words and chart need. The title and the level give way to that.
const REVIEWS_WORDS: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    Sky,
    Title,
    None,
}

pub struct PanelFrame<'a> {
    /// At its largest.
    board: Rect,
    header: Header,
    standing: Option<[String; 2]>,
    keypad: Keypad<'a>,
    timeline: Option<&'a Timeline>,
    /// Whether its buttons are beside its words, and not below them.
    is_shallow: bool,
}

impl<'a> PanelFrame<'a> {
    /// `standing` is the level and the record there. It may change the surface's fonts.
    pub fn new(
        surface: &mut Surface,
        PanelPlace { slot, side }: PanelPlace,
        standing: Option<[String; 2]>,
        buttons: &'a [Vec<Button>],
        timeline: Option<&'a Timeline>,
    ) -> Self {
        if slot.w < NARROWEST_FOR_LARGE && !surface.is_compact {
            surface.fonts = Fonts::USUAL;
        }
        let is_roomy = slot.w >= NARROWEST_WITH_ROOM && slot.h >= LOWEST_WITH_SKY;
        let mut board = if is_roomy { slot.inset(ROOM_AROUND, ROOM_AROUND) } else { slot };
        let is_shallow = 2 * slot.w > 3 * slot.h;
        if side == Side::Below {
            let columns = if is_shallow { 2 } else { 1 };
            let widest = columns * WIDEST_IN_LINES * surface.fonts.body.height();
            board = board.centred(board.w.min(widest), board.h);
        }
        let header = if slot.h >= LOWEST_WITH_SKY { Header::Sky } else { Header::Title };
        let inside = board.w - 2 * (scenery::RIM + PADDING);
        let keypad = Keypad::new(buttons, if is_shallow { inside / 2 } else { inside }, surface);
        let frame = Self { board, header, standing, keypad, timeline, is_shallow };
        if timeline.is_some() && frame.room_for_words(surface).h < REVIEWS_WORDS {
            return Self { header: Header::None, standing: None, ..frame };
        }
        frame
    }

    /// The title gives way, if that is what makes room for words of any of these heights.
    pub fn making_room_for(self, heights: &[i32], surface: &Surface) -> Self {
        let room = self.room_for_words(surface).h;
        if heights.iter().any(|height| (1..=self.header_height(surface)).contains(&(height - room)))
        {
            Self { header: Header::None, ..self }
        } else {
            self
        }
    }

    fn header_height(&self, surface: &Surface) -> i32 {
        match self.header {
            Header::Sky => scenery::sky_height() + scenery::beam_height(),
            Header::Title => surface.fonts.title.height() + PADDING,
            Header::None => 0,
        }
    }

    fn controls_height(&self, surface: &Surface) -> i32 {
        self.keypad.height() + self.timeline.map_or(0, |_| surface.row)
    }

    /// The places of the header, the words with the level above them, and the controls.
    fn parts(&self, board: Rect, surface: &Surface) -> [Rect; 3] {
        let mut area = board.inset(scenery::RIM, scenery::RIM);
        let header = area.take_top(self.header_height(surface));
        let mut area = area.inset(PADDING, PADDING);
        let controls = match self.is_shallow {
            true => area.take_right(area.w / 2),
            false => area.take_bottom(self.controls_height(surface)),
        };
        [header, area.inset(INDENT, 0), controls]
    }

    /// The most room that its words can have.
    pub fn room_for_words(&self, surface: &Surface) -> Rect {
        let [_, mut words, _] = self.parts(self.board, surface);
        words.take_top(self.standing_height(words.w, surface));
        words
    }

    /// Draws it around words of this height, and gives their place.
    pub fn present(&self, surface: &mut Surface, title: &str, words: i32) -> Rect {
        let [.., controls] = self.parts(self.board, surface);
        let mut spare = self.room_for_words(surface).h - words;
        if self.is_shallow {
            spare = spare.min(controls.h - self.controls_height(surface));
        }
        let mut board = self.board;
        let above = board.take_top(spare.max(0));
        let [mut header, mut words, mut controls] = self.parts(board, surface);

        surface.panel = Some(board);
        surface.hit("", board, Response::None);
        scenery::board(surface, board);
        scenery::perch(surface, above);
        if self.header == Header::Sky {
            let sky = header.take_top(scenery::sky_height());
            scenery::sky(surface, sky);
            scenery::headframe(surface, sky);
            scenery::beam(surface, &mut header);
            header = sky;
        }
        if self.header != Header::None {
            let font = surface.fonts.title;
            scenery::gilded(surface, header.inset(PADDING + INDENT, 0), title, font, Align::Left);
        }

        self.present_standing(surface, words.take_top(self.standing_height(words.w, surface)));
        self.keypad.present(surface, controls.take_bottom(self.keypad.height()));
        if let Some(timeline) = self.timeline {
            timeline.present(surface, controls.take_bottom(surface.row).inset(INDENT, 0));
        }
        words
    }

    /// The record shares the level's line if it fits there.
    fn standing_height(&self, width: i32, surface: &Surface) -> i32 {
        let (Some([level, best]), fonts) = (&self.standing, surface.fonts) else { return 0 };
        let is_one_line = fonts.bold.width(level) + MARGIN + fonts.small.width(best) <= width;
        fonts.bold.height()
            + MARGIN
            + if is_one_line || best.is_empty() { 0 } else { fonts.small.height() }
    }

    fn present_standing(&self, surface: &mut Surface, mut area: Rect) {
        let (Some([level, best]), fonts) = (&self.standing, surface.fonts) else { return };
        let line = area.take_top(fonts.bold.height());
        let font = if fonts.bold.width(level) <= line.w { fonts.bold } else { fonts.small };
        surface.text(line, level, font, Align::Left, TEXT);
        if area.h > MARGIN {
            surface.text(area.take_top(fonts.small.height()), best, fonts.small, Align::Left, SOFT);
        } else {
            let font = surface.font_for(best, line.w - font.width(level) - MARGIN);
            surface.text(line, best, font, Align::Right, SOFT);
        }
    }
}
