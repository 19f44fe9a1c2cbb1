//! The Custom requester: a field's width, height and mines.

use std::ops::RangeInclusive;

use super::intuition::{
    GADGET_HEIGHT, Integer, LINE_PITCH, Painter, Requester, TEXT, gadget, text_width,
};
use super::keys::Intent;
use super::{CANCEL, OK};
use crate::gfx::{Point, Rect};
use crate::input::Direction;
use crate::mines::Size;
use crate::stored::CustomSize;
use crate::time::Ticks;
use crate::widgets::{Spot, Target};

const ROW_PITCH: i32 = GADGET_HEIGHT + 3;
/// From a row's top to its text, which is level with that of its gadgets.
const TEXT_DROP: i32 = 3;
const STEPPER_WIDTH: i32 = 26;
const GAP: i32 = 4;
// The columns, from the body's left edge.
const INTEGER_X: i32 = text_width("Height ".len());
const STEPPERS_X: i32 = INTEGER_X + Integer::WIDTH + GAP;
const RANGE_X: i32 = STEPPERS_X + 2 * STEPPER_WIDTH + 3 * GAP;
const BODY_WIDTH: i32 = RANGE_X + text_width("1 to 599".len());
const MESSAGE_Y: i32 = ENTRIES.len() as i32 * ROW_PITCH + 2;

/// Steps this close together are one held button. After a run of them, mines go by tens.
const RUN_GAP: Ticks = Ticks::from_ms(100);
const RUN_BEFORE_TENS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Entry {
    Width,
    Height,
    Mines,
}

const ENTRIES: [Entry; 3] = [Entry::Width, Entry::Height, Entry::Mines];

impl Entry {
    const fn label(self) -> &'static str {
        ["Width", "Height", "Mines"][self as usize]
    }

    /// Down, then up.
    const fn steppers(self) -> [Stepper; 2] {
        let [less, more] =
            [["Width -", "Width +"], ["Height -", "Height +"], ["Mines -", "Mines +"]]
                [self as usize];
        [Stepper { label: less, entry: self, by: -1 }, Stepper { label: more, entry: self, by: 1 }]
    }
}

/// A button beside an integer gadget, for those without a keyboard.
#[derive(Debug, Clone, Copy)]
pub struct Stepper {
    pub label: &'static str,
    entry: Entry,
    by: i16,
}

impl Stepper {
    pub fn labelled(label: &str) -> Option<Self> {
        ENTRIES.into_iter().flat_map(Entry::steppers).find(|stepper| stepper.label == label)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Focus {
    Entry(Entry),
    Answer(&'static str),
}

const TAB_ORDER: [Focus; 5] = [
    Focus::Entry(Entry::Width),
    Focus::Entry(Entry::Height),
    Focus::Entry(Entry::Mines),
    Focus::Answer(OK),
    Focus::Answer(CANCEL),
];

pub struct Custom {
    pub requester: Requester,
    integers: [Integer; 3],
    focus: Focus,
    refused: Option<Entry>,
    last_step: Ticks,
    run: u32,
}

impl Custom {
    pub fn new(custom: CustomSize) -> Self {
        let size = custom.size();
        Self {
            requester: Requester::new(
                "Custom Setup",
                BODY_WIDTH,
                MESSAGE_Y + LINE_PITCH,
                &[OK, CANCEL],
            ),
            integers: [size.cols().into(), size.rows().into(), size.mines()].map(Integer::new),
            focus: TAB_ORDER[0],
            refused: None,
            last_step: Ticks::ZERO,
            run: 0,
        }
    }

    fn range(&self, entry: Entry) -> RangeInclusive<u16> {
        let widened = |side: RangeInclusive<u8>| u16::from(*side.start())..=u16::from(*side.end());
        match entry {
            Entry::Width => widened(CustomSize::COLS),
            Entry::Height => widened(CustomSize::ROWS),
            Entry::Mines => 1..=self.nearest(Entry::Width, 0) * self.nearest(Entry::Height, 0) - 1,
        }
    }

    /// The allowed value that is nearest to the entry's own plus `change`.
    fn nearest(&self, entry: Entry, change: i16) -> u16 {
        let (least, most) = self.range(entry).into_inner();
        let value = self.integers[entry as usize].value().unwrap_or(0);
        value.saturating_add_signed(change).clamp(least, most)
    }

    fn allowed(&self, entry: Entry) -> Option<u16> {
        self.integers[entry as usize].value().filter(|value| self.range(entry).contains(value))
    }

    /// The entry's value, unless that is refused, which sends the player back to it.
    fn accept(&mut self, entry: Entry) -> Option<usize> {
        let value = self.allowed(entry);
        if value.is_none() {
            self.refused = Some(entry);
            self.set_focus(Focus::Entry(entry));
        }
        value.map(usize::from)
    }

    /// The field that was asked for, unless a value is refused.
    pub fn submit(&mut self) -> Option<CustomSize> {
        let (cols, rows) = (self.accept(Entry::Width)?, self.accept(Entry::Height)?);
        CustomSize::new(Size::new(cols, rows, self.accept(Entry::Mines)?).ok()?).ok()
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
        self.integers.iter_mut().for_each(Integer::select);
    }

    fn tab(&mut self, places: isize) {
        let place = TAB_ORDER.iter().take_while(|&&focus| focus != self.focus).count() as isize;
        self.set_focus(TAB_ORDER[(place + places).rem_euclid(TAB_ORDER.len() as isize) as usize]);
    }

    /// Gives the keys to the integer gadget with this label, if there is one.
    pub fn focus_entry(&mut self, label: &str) -> bool {
        let entry = ENTRIES.into_iter().find(|entry| entry.label() == label);
        entry.map(|entry| self.set_focus(Focus::Entry(entry))).is_some()
    }

    pub fn step(&mut self, Stepper { entry, by, .. }: Stepper, now: Ticks) {
        let is_held = (Ticks::ONE..=RUN_GAP).contains(&(now - self.last_step));
        self.run = if is_held { self.run + 1 } else { 0 };
        self.last_step = now;
        let stride = if entry == Entry::Mines && self.run >= RUN_BEFORE_TENS { 10 } else { 1 };
        self.integers[entry as usize] = Integer::new(self.nearest(entry, by * stride));
        self.set_focus(Focus::Entry(entry));
    }

    /// Gives the label of the answer, once one is chosen.
    pub fn carry_out(&mut self, intent: Intent, now: Ticks) -> Option<&'static str> {
        use Direction::{Down, Left, Right, Up};
        match (intent, self.focus) {
            (Intent::Accept, Focus::Answer(answer)) => return Some(answer),
            (Intent::Accept, Focus::Entry(Entry::Mines)) => return Some(OK),
            (Intent::Accept, Focus::Entry(entry)) => {
                self.accept(entry)?;
                self.tab(1);
            }
            (Intent::NextGadget | Intent::Step(Down), _) => self.tab(1),
            (Intent::PreviousGadget | Intent::Step(Up), _) => self.tab(-1),
            (Intent::Step(Left), Focus::Entry(entry)) => self.step(entry.steppers()[0], now),
            (Intent::Step(Right), Focus::Entry(entry)) => self.step(entry.steppers()[1], now),
            (Intent::Step(Left), Focus::Answer(_)) => self.focus = Focus::Answer(OK),
            (Intent::Step(Right), Focus::Answer(_)) => self.focus = Focus::Answer(CANCEL),
            (Intent::Digit(digit), Focus::Entry(entry)) => {
                self.integers[entry as usize].type_digit(digit)
            }
            (Intent::Erase, Focus::Entry(entry)) => self.integers[entry as usize].erase_digit(),
            _ => {}
        }
        None
    }

    pub const fn focused(&self) -> Target {
        Target::Label(match self.focus {
            Focus::Entry(entry) => entry.label(),
            Focus::Answer(answer) => answer,
        })
    }

    fn row_at(&self, entry: Entry) -> Point {
        self.requester.body().origin().shifted(0, entry as i32 * ROW_PITCH)
    }

    /// An entry's integer gadget and its two steppers.
    fn gadgets(&self, entry: Entry) -> [Spot; 3] {
        let (row, [less, more]) = (self.row_at(entry), entry.steppers());
        [
            gadget(entry.label(), row.shifted(INTEGER_X, 0), Integer::WIDTH),
            gadget(less.label, row.shifted(STEPPERS_X, 0), STEPPER_WIDTH),
            gadget(more.label, row.shifted(STEPPERS_X + STEPPER_WIDTH, 0), STEPPER_WIDTH),
        ]
    }

    /// The gadgets in the requester's body.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        ENTRIES.into_iter().flat_map(|entry| self.gadgets(entry))
    }

    fn range_text(&self, entry: Entry) -> String {
        let (least, most) = self.range(entry).into_inner();
        format!("{least} to {most}")
    }

    /// Stands until the value is mended.
    fn refusal(&self) -> Option<String> {
        let entry = self.refused.filter(|&entry| self.allowed(entry).is_none())?;
        Some(format!("{} must be {}!", entry.label(), self.range_text(entry)))
    }

    /// Draws the requester's body.
    pub fn draw(&self, painter: &mut Painter) {
        for entry in ENTRIES {
            let text_at = self.row_at(entry).shifted(0, TEXT_DROP);
            let [integer, less, more] = self.gadgets(entry);
            painter.text(text_at, entry.label(), TEXT);
            self.integers[entry as usize].draw(painter, integer);
            painter.button_showing(less, "-");
            painter.button_showing(more, "+");
            painter.text(text_at.shifted(RANGE_X, 0), &self.range_text(entry), TEXT);
        }
        let body = self.requester.body();
        let line = Rect { y: body.y + MESSAGE_Y, h: LINE_PITCH, ..body };
        match self.refusal() {
            Some(refusal) => {
                painter.centred_text(line, &refusal, TEXT);
                painter.complement(line.inset(0, -1));
            }
            None => painter.centred_text(line, "Set up your own field.", TEXT),
        }
    }
}
