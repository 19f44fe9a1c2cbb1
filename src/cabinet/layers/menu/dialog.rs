//! How a page of the menu looks, and what can be pressed on it.

use super::content::{Choice, Look};
use super::history::LINE_NAMES;
use super::item;
use super::layout::Page;
use crate::action::Action;
use crate::cabinet::input::Way;
use crate::gfx::Rect;
use crate::widgets::{
    Align, Button, Response, SHADOW, SOFT, Surface, TEXT, TextFlow, scenery, slate,
};

/// In dots, the most that the header's buttons keep from its ends.
const PADDING: i32 = 8;
/// Two lines hold about this much of their width, in percent, since a line breaks between words.
const TWO_LINES_PERCENT: i32 = 180;

/// A place that takes presses.
pub struct Control {
    pub name: &'static str,
    pub rect: Rect,
    pub choice: Option<Choice>,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// All or part of the item with this place on the page.
    Item(usize),
    /// A button in the header, with its icon.
    Header(&'static str),
}

impl Page<'_> {
    /// Back to front. An [`Action::UseMenuControl`] is a place in this list.
    pub fn controls(&self, is_first: bool, pages: usize, surface: &Surface) -> Vec<Control> {
        let mut controls = Vec::new();
        for (place, item) in self.items.iter().enumerate() {
            let (rect, kind) = (self.place(place), Kind::Item(place));
            // A list's first item is the row that chooses it.
            let name =
                if item.name.is_empty() { LINE_NAMES[place.saturating_sub(1)] } else { item.name };
            controls.push(Control { name, rect, choice: item.choice.clone(), kind });
            if let Look::Value { previous, .. } = &item.look {
                // It ends before the row's middle, where a script's click steps forward.
                let x = item::value_field(rect).x.min(rect.centre().x - rect.h);
                let rect = Rect { x, w: rect.h, ..rect };
                controls.push(Control {
                    name: "Previous value",
                    rect,
                    choice: Some(previous.clone()),
                    kind,
                });
            }
        }
        let side = surface.row;
        let mut header =
            self.header.centred(self.header.w - (self.header.h - side).min(PADDING), side);
        let mut button = |name, rect, icon, choice| {
            controls.push(Control { name, rect, choice: Some(choice), kind: Kind::Header(icon) });
        };
        button("Menu", header.take_right(side), "close", Choice::Act(Action::Menu));
        if pages > 1 {
            button("Next page", header.take_right(side), "right", Choice::Turn(Way::Next));
            header.take_right(surface.fonts.small.width("00/00") + 2);
            button("Previous page", header.take_right(side), "left", Choice::Turn(Way::Previous));
        }
        if !is_first {
            button("Back", header.take_left(side), "undo", Choice::Back);
        }
        controls
    }

    /// `count` says which page of how many this is.
    pub fn present(
        &self,
        surface: &mut Surface,
        controls: &[Control],
        selected: usize,
        count: &str,
    ) {
        surface.shade();
        surface.hit("", surface.room, Response::None);
        scenery::board(surface, self.frame);
        let mut below = Rect {
            y: self.header.bottom(),
            h: self.footer.bottom() - self.header.bottom(),
            ..self.header
        };
        scenery::sky(surface, self.header);
        if !surface.is_compact {
            scenery::beam(surface, &mut below);
        }
        self.present_header(surface, controls, count);
        for (pick, control) in controls.iter().enumerate() {
            let action = Action::UseMenuControl(pick);
            match control.kind {
                Kind::Header(icon) => {
                    Button::icon(control.name, icon, action).present(surface, control.rect)
                }
                Kind::Item(_) => surface.hit(control.name, control.rect, Response::Act(action)),
            }
        }
        let mut rest = self.body;
        for (place, item) in self.items.iter().enumerate() {
            let rect = self.place(place);
            item::present(surface, item, rect, place == selected, self.items);
            if place < self.items_above() {
                rest.take_top(rect.h);
            } else {
                rest.h = rect.y - rest.y;
            }
        }
        self.text.iter().for_each(|text| text.present(surface, &mut rest));
    }

    fn present_header(&self, surface: &mut Surface, controls: &[Control], count: &str) {
        let place = |name| controls.iter().find(|it| it.name == name).map(|it| it.rect);
        let left =
            place("Back").map_or(self.header.x, Rect::right) + surface.fonts.small.height() / 2;
        let right = place("Previous page").or(place("Menu")).map_or(self.header.right(), |it| it.x);
        let title = self.title;
        let (room, fonts) = (Rect { x: left, w: right - left, ..self.header }, surface.fonts);
        let arrows = place("Previous page").zip(place("Next page"));
        if arrows.is_none() {
            scenery::headframe(surface, room);
        }
        let font = [fonts.title, fonts.bold].into_iter().find(|font| font.width(title) <= room.w);
        scenery::gilded(surface, room, title, font.unwrap_or(fonts.small), Align::Left);
        if let Some((left, right)) = arrows {
            surface.text(left.union(right), count, fonts.small, Align::Centre, TEXT);
        }
    }

    /// What the selected item does.
    pub fn present_about(&self, surface: &mut Surface, text: &str) {
        let area = self.footer;
        surface.fill(area, SHADOW);
        let font = surface.font_for(text, self.body.w * TWO_LINES_PERCENT / 100);
        let lines = font.wrap(text, self.body.w);
        let count = (lines.len() as i32).min((area.h + 1) / font.height());
        let mut area = area.centred(self.body.w, count * font.height());
        for line in &lines[..count.max(0) as usize] {
            surface.text(area.take_top(font.height()), line, font, Align::Left, SOFT);
        }
    }

    /// A notice lies over the foot of a page, and below it as far as there is room.
    pub fn present_notice(&self, surface: &mut Surface, notice: &str) {
        let (padding, blocks) = (slate::padding(surface), slate::blocks(notice));
        let words = TextFlow::new(&blocks, self.footer.w - 2 * padding.x, surface.fonts);
        let height = (words.height() + 2 * padding.y).max(self.footer.h);
        let y = self.footer.y.min(surface.room.bottom() - height);
        slate::present(surface, Rect { y, h: height, ..self.footer }, &words);
    }
}
