//! The keyboard on which a winner gives three initials: by finger, by stick, or by typing.

use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::display::{PanelPlace, Side};
use crate::cabinet::input::{Way, shortcuts};
use crate::gfx::Rect;
use crate::input::{Device, Direction, Key, Stroke};
use crate::kiosk::Initials;
use crate::screens::Event;
use crate::widgets::{
    ALARM, Align, Block, Button, FAINT, LAMP, Response, SHADOW, SOFT, Surface, TextFlow, scenery,
};
use crate::words::{message, say};

/// The keys are numbered in reading order: the letters, and then these.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DELETE: usize = LETTERS.len();
const DONE: usize = DELETE + 1;
/// This key is in the header, outside the grid that a stick moves over.
const CANCEL: usize = DONE + 1;
const COLUMNS: usize = 7;
const ROWS: usize = 4;
/// In dots, where there is the room.
const NARROWEST_KEY: i32 = 32;
const PADDING: i32 = 8;
const COMPACT_PADDING: i32 = 3;

pub struct Signing {
    initials: Initials,
    /// The key that a stick or the arrows have reached.
    cursor: usize,
    was_refused: bool,
}

pub enum Outcome {
    GoesOn,
    Cancelled,
    Signed(Initials),
}

impl Signing {
    pub fn new(initials: Initials) -> Self {
        let cursor = if initials.is_full() { DONE } else { 0 };
        Self { initials, cursor, was_refused: false }
    }

    pub fn typed(&self) -> &str {
        self.initials.as_str()
    }

    /// What has been typed, unless the operator refuses it.
    pub fn accepted(&self, view: &View) -> Option<Initials> {
        Some(self.initials.clone()).filter(|it| !view.shared.settings.refused_initials.has(it))
    }

    /// Takes the keys that type. One that the settings have given a job, as on an arcade's encoder,
    /// keeps that job.
    pub fn type_key(&mut self, stroke: Stroke, view: &View) -> Option<Outcome> {
        let letter = match (stroke.key, stroke.place) {
            _ if shortcuts::bound_verb(stroke, &view.shared.settings).is_some() => return None,
            (Key::Backspace | Key::Delete, _) => return Some(self.press(DELETE, view)),
            // A controller has no Backspace, so going back deletes first. Escape need not.
            (Key::Escape, _) => return Some(Outcome::Cancelled),
            _ if stroke.ctrl || stroke.alt || view.shared.has_one_button() => return None,
            // A Greek or a Cyrillic keyboard has Latin letters only by their places.
            (Key::Char(own), Key::Char(by_place)) if !own.is_ascii() => by_place,
            (Key::Char(own), _) => own,
            _ => return None,
        };
        let outcome = self.press(LETTERS.find(letter.to_ascii_uppercase())?, view);
        self.cursor = DONE;
        Some(outcome)
    }

    pub fn handle(&mut self, event: Event, view: &View) -> Outcome {
        match event {
            Event::Step(direction) => self.step(direction),
            Event::Choose => return self.press(self.cursor, view),
            Event::Back if self.initials.is_empty() => return Outcome::Cancelled,
            Event::Back => return self.press(DELETE, view),
            _ => {}
        }
        Outcome::GoesOn
    }

    /// The keyboard's edges join, so that no key is more than five steps away.
    fn step(&mut self, direction: Direction) {
        let (mut column, mut row) = (self.cursor % COLUMNS, self.cursor / COLUMNS);
        match direction {
            Direction::Left => column = Way::Previous.from(column, COLUMNS),
            Direction::Right => column = Way::Next.from(column, COLUMNS),
            Direction::Up => row = Way::Previous.from(row, ROWS),
            Direction::Down => row = Way::Next.from(row, ROWS),
        }
        self.cursor = row * COLUMNS + column;
    }

    pub fn press(&mut self, key: usize, view: &View) -> Outcome {
        self.was_refused = false;
        match (key, LETTERS.chars().nth(key)) {
            (_, Some(letter)) => {
                self.initials.push(letter);
                self.cursor = if self.initials.is_full() { DONE } else { key };
            }
            (DELETE, _) => self.initials.pop(),
            (DONE, _) => match self.accepted(view) {
                Some(initials) => return Outcome::Signed(initials),
                None => *self = Self { was_refused: true, ..Self::new(Initials::default()) },
            },
            _ => return Outcome::Cancelled,
        }
        Outcome::GoesOn
    }

    fn button(&self, key: usize) -> Button {
        let action = Action::PressSigningKey(key);
        match key {
            DELETE => Button::icon("Delete", "delete", action),
            DONE => Button::icon("Done", "tick", action).lit_if(!self.initials.is_empty()),
            CANCEL => Button::icon("Cancel", "close", action),
            _ => {
                let name = &LETTERS[key..=key];
                Button { label: name.to_owned(), icon: None, ..Button::icon(name, "", action) }
            }
        }
    }

    pub fn present(&self, surface: &mut Surface, view: &View) {
        let (fonts, row) = (surface.fonts, surface.row);
        let padding = if surface.is_compact { COMPACT_PADDING } else { PADDING };
        let width = (COLUMNS as i32 * row.max(NARROWEST_KEY)).min(surface.room.w - 2 * padding);
        let how = [Block::Small(view.shared.instruction(message!("how-to-type")), SOFT)];
        let refusal = [Block::Small(say!(view.words(), "initials-refused"), ALARM)];
        let [how, refusal] = [&how, &refusal].map(|it| TextFlow::new(it, width, fonts));
        // The keys stay where they are when the one text replaces the other.
        let (words, header) = (how.height().max(refusal.height()), row.max(fonts.title.height()));
        let boxes = fonts.title.height() + padding;
        let height = header + boxes + words + ROWS as i32 * row + 4 * padding;
        let frame = place(width + 2 * padding, height, view);
        surface.hit("", frame, Response::None);
        scenery::board(surface, frame);

        let mut area = frame.inset(padding, padding);
        let (mut header, title) = (area.take_top(header), say!(view.words(), "your-initials"));
        self.button(CANCEL).present(surface, header.take_right(row).centred(row, row));
        let font = if fonts.title.width(&title) <= header.w { fonts.title } else { fonts.body };
        scenery::gilded(surface, header, &title, font, Align::Left);
        self.present_letters(surface, area.take_top(boxes));
        area.take_top(padding);
        if self.was_refused { refusal } else { how }.present(surface, &mut area.take_top(words));

        let mut keys = area.take_bottom(ROWS as i32 * row);
        let points = matches!(view.shared.device(), Device::Mouse | Device::Finger);
        surface.focus = (!points).then(|| self.button(self.cursor).name);
        for first in (0..=DONE).step_by(COLUMNS) {
            let line = keys.take_top(row);
            for column in 0..COLUMNS {
                self.button(first + column).present(surface, line.column(column, COLUMNS));
            }
        }
    }

    /// A box for each, of which the next to be filled is lit.
    fn present_letters(&self, surface: &mut Surface, strip: Rect) {
        let boxes = strip.centred(Initials::LENGTH as i32 * (strip.h + 2), strip.h);
        for place in 0..Initials::LENGTH {
            let (rect, typed) = (boxes.column(place, Initials::LENGTH).inset(1, 0), self.typed());
            surface.plate(rect, if place == typed.len() { LAMP } else { FAINT }, SHADOW);
            let letter = typed.get(place..=place).unwrap_or_default();
            surface.text(rect, letter, surface.fonts.title, Align::Centre, LAMP);
        }
    }
}

/// Centres the keyboard over the game. It covers the panel only if it would not fit otherwise.
fn place(width: i32, height: i32, view: &View) -> Rect {
    let mut stage = view.arrangement().room;
    match view.arrangement().panel {
        Some(PanelPlace { slot, side: Side::Beside }) => stage.w = (stage.w - slot.w).max(width),
        Some(PanelPlace { slot, side: Side::Below }) => stage.h = (stage.h - slot.h).max(height),
        None => {}
    }
    stage.centred(width, height)
}
