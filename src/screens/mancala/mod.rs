//! Mancala!, a DOS game of 1997, in VGA mode 12h.

mod board;
mod carving;
mod controls;
mod cursor;
mod dialogue;
pub mod dos;
mod layout;
mod palette;
mod scatter;
mod stones;

use board::Ring;
use controls::Control;
use cursor::Cursor;
use dialogue::Remark;
use layout::{Bowl, Column};
use stones::Stones;

use super::list::play_of;
use super::{Context, Event, HelpPart, Listing, Request, Screen, ScreenId};
use crate::games::Play;
use crate::games::kalah::KalahPlay;
use crate::gfx::{Format, Frame, Point, Pointer, Rect};
use crate::input::{Button, Direction, Key, Stroke};
use crate::kalah::{Hole, Pit, Side};
use crate::widgets::{Spot, Target};
use crate::words::Words;

/// The cabinet's mark on a pit reaches this far past its bowl.
const MARK_MARGIN: i32 = 2;

pub const LISTING: Listing = Listing {
    title: "Mancala",
    build: |play| Box::new(Mancala::new(play_of(play))),
    shelf: Some(ScreenId::Shelf),
    help: &HelpPart::of_game("help-mancala", "help-mancala"),
    options: Some(crate::settings::Page::Mancala),
    shows_result: true,
    has_sound: true,
};

pub struct Mancala {
    play: KalahPlay,
    stones: Stones,
    cursor: Cursor,
    /// The pointer was used last, so the cursor is hidden and the pit pointed at is lit.
    pointing: bool,
    /// The control on which the left button or a finger went down.
    held: Option<Control>,
    /// The last remark, and how many moves had been made at the time. The next move hides it.
    remark: Option<(Remark, usize)>,
}

impl Mancala {
    pub fn new(play: KalahPlay) -> Self {
        let stones = Stones::new(play.scatter_seed());
        Self { play, stones, cursor: Cursor::default(), pointing: false, held: None, remark: None }
    }

    fn is_pointing(&self, context: &Context) -> bool {
        self.pointing && !context.steered
    }

    /// The pit that Return would play.
    fn chosen_pit(&self, context: &Context) -> Option<Pit> {
        let side = self.play.keyed_side();
        if self.is_pointing(context) {
            pit_at(context.pointer).filter(|&(owner, _)| owner == side).map(|(_, pit)| pit)
        } else {
            self.cursor.control.is_none().then(|| self.cursor.column.pit(side))
        }
    }

    /// The focused check box or option button, if Space would tick it and not start a game.
    fn ticked_by_space(&self, context: &Context) -> Option<Control> {
        self.cursor.control.filter(|control| control.takes_space(context.settings))
    }

    /// The control that an event works, if any. Controls act during a move too.
    fn control_worked(&mut self, event: Event, context: &Context) -> Option<Control> {
        match event {
            Event::Up(Button::LEFT | Button::Finger) => {
                self.held.take().filter(|held| held.rect().contains(context.pointer))
            }
            Event::Key(Stroke { key: Key::Escape, .. }) => Some(Control::Exit),
            Event::Back if self.cursor.control.is_none() => Some(Control::Exit),
            Event::Key(stroke) if stroke.alt => Control::all().find(|control| {
                let key = if stroke.digit().is_some() { stroke.place } else { stroke.key };
                key == Key::Char(control.mnemonic().to_ascii_lowercase())
            }),
            Event::Choose => self.cursor.control,
            Event::Key(Stroke { key: Key::Space, .. }) => {
                self.ticked_by_space(context).or((!self.can_be_hurried()).then_some(Control::New))
            }
            _ => None,
        }
    }

    /// A press of anything but a control, with no move being shown.
    fn press(&mut self, event: Event, context: &Context) {
        match event {
            Event::Down(Button::LEFT | Button::Finger) => self.click(context),
            Event::Step(direction) => {
                self.pointing = false;
                self.cursor.step(direction);
            }
            Event::Key(Stroke { key: Key::Tab, shift, alt: false, .. }) => {
                self.pointing = false;
                self.cursor.tab(shift);
            }
            Event::Choose => {
                // With no pit lit, the first press only brings the cursor back.
                if let Some(pit) = self.chosen_pit(context) {
                    self.choose(self.play.keyed_side(), pit, context);
                }
                self.pointing = false;
            }
            Event::Back => self.cursor.control = None,
            Event::Key(stroke) if !stroke.ctrl && !stroke.alt => {
                if let Some(column) = stroke.digit().and_then(Column::numbered) {
                    self.pointing = false;
                    let side = self.play.keyed_side();
                    self.choose(side, column.pit(side), context);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, context: &Context) {
        let in_mancala = |&side| Bowl::of(Hole::Mancala(side)).contains(context.pointer);
        if let Some((side, pit)) = pit_at(context.pointer) {
            self.choose(side, pit, context);
        } else if Side::ALL.iter().any(in_mancala) {
            self.play.refuse();
            self.say(Remark::MancalaClicked);
        }
    }

    fn choose(&mut self, side: Side, pit: Pit, context: &Context) {
        self.cursor = Cursor::on(Column::of(side, pit));
        if let Err(refusal) =
            self.play.choose(side, pit, context.settings.sowing_speed, context.now)
        {
            self.say(Remark::Refused(refusal));
        }
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, self.play.sowings().len()));
    }

    fn dialogue(&self, context: &Context, words: &Words) -> Vec<dialogue::Line> {
        let fresh = self.remark.filter(|&(_, moves)| moves == self.play.sowings().len());
        let (remark, phase) = (fresh.map(|(remark, _)| remark), self.play.scene(context.now).phase);
        let space_is_new = context.names_keys() && self.ticked_by_space(context).is_none();
        dialogue::lines(&self.play, phase, remark, context.settings, space_is_new, words)
    }

    fn follow_pointer(&mut self, pointer: Point) {
        self.pointing = true;
        let column = pit_at(pointer).map(|(side, pit)| Column::of(side, pit));
        self.cursor = Cursor::on(column.unwrap_or(self.cursor.column));
    }

    /// Rings the pit that a click or Return would play. The cursor shows on an empty pit too.
    fn draw_choice(&self, frame: &mut Frame, context: &Context) {
        let chosen = self.chosen_pit(context).filter(|_| !self.play.is_busy());
        let Some(pit) = chosen else { return };
        let hole = Hole::Pit(self.play.keyed_side(), pit);
        if self.play.position().moves().any(|legal| legal == pit) {
            board::ring(frame, hole, Ring::BRIGHT);
        } else if !self.is_pointing(context) && !self.play.is_over() {
            board::ring(frame, hole, Ring::PLAIN);
        }
    }
}

fn pits() -> impl Iterator<Item = (Side, Pit)> {
    Side::ALL.iter().flat_map(|&side| Pit::ALL.iter().map(move |&pit| (side, pit)))
}

fn pit_at(point: Point) -> Option<(Side, Pit)> {
    pits().find(|&(side, pit)| layout::cell(side, pit).contains(point))
}

impl Screen for Mancala {
    fn format(&self) -> Format {
        Format::VGA
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let scene = self.play.scene(context.now);
        board::draw(frame, &self.play, scene);
        self.draw_choice(frame, context);
        self.stones.draw(frame, scene);

        let pressed = self.held.filter(|held| held.rect().contains(context.pointer));
        controls::draw(frame, context, pressed, self.cursor.control);
        dialogue::draw(frame, &dialogue::ENGLISH.with(|english| self.dialogue(context, english)));
    }

    fn narration(&self, context: &Context, words: &Words) -> Option<String> {
        let lines = self.dialogue(context, words).into_iter().map(|(line, _)| line);
        Some(Vec::from_iter(lines.filter(|line| !line.is_empty())).join(" "))
    }

    fn targets(&self, _context: &Context) -> Vec<Spot> {
        let controls =
            Control::all().map(|control| Spot::new(Target::Label(control.label()), control.rect()));
        let pits =
            pits().map(|(side, pit)| Spot::new(Target::Pit(side, pit), layout::cell(side, pit)));
        controls.chain(pits).collect()
    }

    fn hollow(&self, target: Target) -> Option<Rect> {
        let Target::Pit(side, pit) = target else { return None };
        Some(Bowl::of(Hole::Pit(side, pit)).grown(MARK_MARGIN).bounds())
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        if matches!(event, Event::Motion | Event::Down(_)) {
            self.follow_pointer(context.pointer);
        }
        if matches!(event, Event::Down(Button::LEFT | Button::Finger)) {
            self.held = Control::all().find(|control| control.rect().contains(context.pointer));
            if self.held.is_some() {
                return;
            }
        }
        if let Some(control) = self.control_worked(event, context) {
            self.say(Remark::Worked(control));
            // Coming back from the shelf, Return should play and not leave again.
            self.cursor.control.take_if(|_| control == Control::Exit);
            requests.push(control.request(context.settings));
        } else if !matches!(event, Event::Motion | Event::Up(_))
            && !self.play.finish_animation(context.now)
        {
            self.press(event, context);
        }
    }

    /// Before the computer's opening move there is no game to lose, so Space may start another.
    fn can_be_hurried(&self) -> bool {
        self.play.is_busy() && !self.play.sowings().is_empty()
    }

    fn is_at_edge(&self, direction: Direction, _context: &Context) -> bool {
        self.cursor.is_at_edge(direction)
    }

    /// Space is `New`, and Escape is `Exit` wherever the focus is.
    fn own_keys(&self) -> &'static [Key] {
        &[Key::Space, Key::Escape]
    }

    fn cancel(&mut self) {
        self.held = None;
    }

    fn pointer(&self, _context: &Context) -> Option<&'static Pointer> {
        Some(&dos::ARROW)
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut dyn Play> {
        Some(&mut self.play)
    }

    fn restart(&mut self) {
        self.stones = Stones::new(self.play.scatter_seed());
        self.cursor.control = None;
        self.remark = None;
    }
}
