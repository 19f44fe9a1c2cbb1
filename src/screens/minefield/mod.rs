//! MineField (Amiga, 1993): a window on the Workbench.
//!
//! This file holds the screen's state. `mouse` and `keys` change it, and `draw` shows it.

mod about;
mod custom;
mod draw;
mod ending;
mod game_menu;
mod game_window;
mod grip;
pub mod intuition;
mod keys;
mod mouse;
mod squares;

use serde_json::{Map, Value, json};

use super::list::play_of;
use super::{
    Closeup, Context, Counters, Event, FieldPlace, HelpPart, Listing, Request, Screen, ScreenId,
};
use crate::games::Play;
use crate::games::mines::MinesPlay;
use crate::gfx::{Format, Frame, Point, Pointer};
use crate::input::{Button, Direction};
use crate::mines::{Move, Square};
use crate::settings::{Setting, ViewMode};
use crate::stored::MineFieldLevel;
use crate::time::{Ticks, earliest};
use crate::widgets::{Spot, Target};
use custom::Custom;
use ending::Ending;
use game_menu::{Command, GAME_MENU};
use game_window::{COUNTER_MAX, GameWindow, NEW, SHOW, TITLE};
use intuition::{CLOSE, Disk, Look, Menu, Requester, SCREEN, SCREEN_BAR, SCREEN_TITLE};
use keys::{Aim, Intent};
use mouse::{Hold, as_mouse};

const OK: &str = "OK";
const CANCEL: &str = "Cancel";

pub const LISTING: Listing = Listing {
    title: "MineField",
    build: |play| Box::new(MineField::new(play_of(play))),
    shelf: Some(ScreenId::Shelf),
    help: &HelpPart::of_game("help-mines", "help-minefield"),
    options: Some(crate::settings::Page::MineField),
    shows_result: false,
    has_sound: false,
};

pub struct MineField {
    play: MinesPlay,
    /// Where the window was dragged to. Until then it is centred, whatever its size.
    corner: Option<Point>,
    front: Option<Front>,
    hold: Option<Hold>,
    cursor: Square,
    aim: Aim,
    selected: Option<Disk>,
}

/// What is open in front of the game, and takes its input.
enum Front {
    Menu(Menu<Command>),
    About(Requester),
    Custom(Custom),
}

impl MineField {
    pub fn new(play: MinesPlay) -> Self {
        let cursor = play.field().size().centre();
        Self {
            play,
            corner: None,
            front: None,
            hold: None,
            cursor,
            aim: Aim::Unset,
            selected: None,
        }
    }

    fn game_window(&self) -> GameWindow {
        GameWindow::new(self.play.field().size(), self.corner)
    }

    /// The disks on the backdrop. One that the centred window would partly cover is left out.
    fn disks<'a>(&self, look: &'a Look) -> impl Iterator<Item = Disk> + use<'a> {
        let centred = self.corner.is_none().then(|| self.game_window().window.rect);
        Disk::ALL
            .into_iter()
            .filter(move |disk| centred.is_none_or(|rect| !disk.touches(rect, look)))
    }

    fn requester(&self) -> Option<Requester> {
        match self.front.as_ref()? {
            Front::About(requester) => Some(*requester),
            Front::Custom(custom) => Some(custom.requester),
            Front::Menu(_) => None,
        }
    }

    fn seconds(&self, now: Ticks) -> u64 {
        self.play.elapsed(now).seconds().min(COUNTER_MAX)
    }

    /// Opens or closes a menu or a requester. The mouse lets go of whatever it held.
    fn bring_up(&mut self, front: Option<Front>) {
        self.front = front;
        self.hold = None;
    }

    fn drop_menu(&mut self, context: &Context) {
        self.bring_up(Some(Front::Menu(Menu::dropped(&GAME_MENU, context.settings.workbench))));
    }

    /// Does what the button or gadget with this label is for.
    fn activate(&mut self, label: &str, context: &Context, requests: &mut Vec<Request>) {
        match (label, &mut self.front) {
            (NEW, _) => requests.push(Request::NewGame),
            (SHOW, _) => self.play.make(Move::Show, context.now),
            (CLOSE, _) => requests.push(Request::Leave),
            // The period menu's rows are too small for a finger, so it gets the cabinet's menu.
            (TITLE, _) if context.keyless && context.settings.view == ViewMode::Auto => {
                requests.push(Request::OpenMenu)
            }
            // A close-up leaves out the screen bar, so the window's own stands in for it.
            (TITLE, _) => self.drop_menu(context),
            (OK, Some(Front::Custom(custom))) => {
                if let Some(size) = custom.submit() {
                    requests.push(Request::Change(Setting::Custom(size)));
                    self.obey(Command::Level(MineFieldLevel::Custom), context, requests);
                }
            }
            (OK | CANCEL, _) => self.bring_up(None),
            // The depth gadget has no other window to put this one behind.
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, context: &Context, requests: &mut Vec<Request>) {
        let settings = context.settings;
        self.bring_up(None);
        match command {
            Command::NewGame => requests.push(Request::NewGame),
            Command::Level(level) => {
                requests
                    .extend([Request::Change(Setting::MineFieldLevel(level)), Request::NewGame]);
            }
            Command::Custom => self.bring_up(Some(Front::Custom(Custom::new(settings.custom)))),
            Command::Marks => requests.push(Request::Change(Setting::Marks(!settings.marks))),
            Command::About => self.bring_up(Some(Front::About(about::requester()))),
            Command::Quit => requests.push(Request::Leave),
        }
    }

    fn touch(&mut self, square: Square) {
        self.cursor = square;
        self.aim = Aim::Pointer;
    }
}

impl Screen for MineField {
    fn format(&self) -> Format {
        Format::PAL_HIRES
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        self.paint(frame, context);
    }

    fn draw_front(&self, frame: &mut Frame, context: &Context) {
        self.paint_front(frame, context);
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let look = Look::of(context.settings.workbench);
        let mut spots = match &self.front {
            Some(Front::Menu(menu)) => menu.spots(),
            Some(Front::Custom(custom)) => custom.spots().collect(),
            Some(Front::About(_)) | None => Vec::new(),
        };
        spots.extend(self.requester().into_iter().flat_map(|requester| requester.spots(look)));
        spots.extend(self.game_window().spots(look));
        spots.push(Spot::new(Target::Label(SCREEN_TITLE), SCREEN_BAR));
        if !context.closeup {
            spots.extend(self.disks(look).map(|disk| disk.spot(look)));
        }
        spots.push(Spot::new(Target::Backdrop, SCREEN));
        spots
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        match event {
            Event::Motion => self.follow_pointer(context),
            Event::Down(Button::Finger)
                if self.front.is_none()
                    && self.game_window().is_just_above_field(context.pointer) => {}
            Event::Down(button) => self.press(as_mouse(button), context, requests),
            Event::Up(button) => self.release(as_mouse(button), context, requests),
            Event::TouchDig(square) => {
                self.touch(square);
                self.play.dig_or_chord(square, context.now);
            }
            Event::TouchFlag(square) => {
                self.touch(square);
                self.play.cycle_mark(square, context.settings.marks, context.now);
            }
            _ => {
                if let Some(intent) = Intent::of(event) {
                    self.carry_out(intent, context, requests);
                }
            }
        }
    }

    fn cancel(&mut self) {
        self.hold = None;
        self.front.take_if(|front| matches!(front, Front::Menu(menu) if menu.is_held()));
    }

    fn due(&self, context: &Context) -> Option<Ticks> {
        let ending = Ending::of(&self.play, context.settings.motion);
        let ending = ending.and_then(|ending| ending.due(context.now));
        earliest([self.hold.as_ref().and_then(Hold::due), ending])
    }

    fn wake(&mut self, context: &Context) {
        self.repeat_stepper(context);
    }

    fn pointer(&self, context: &Context) -> Option<&'static Pointer> {
        Some(&Look::of(context.settings.workbench).pointer)
    }

    fn closeup(&self) -> Option<Closeup> {
        Some(Closeup { rect: self.game_window().window.rect, is_enough: self.front.is_none() })
    }

    fn field(&self) -> Option<FieldPlace> {
        self.front.is_none().then(|| self.game_window().field_place())
    }

    fn counters(&self, context: &Context) -> Option<Counters> {
        let mines_left = self.play.field().mines_left();
        Some(Counters { mines_left, seconds: self.seconds(context.now) })
    }

    fn cursor(&self) -> Option<Target> {
        Some(Target::Square(self.cursor))
    }

    fn point_out(&mut self, target: Target) {
        if let Target::Square(square) = target {
            self.cursor = square;
        }
    }

    fn is_at_edge(&self, direction: Direction, _context: &Context) -> bool {
        let is_on_field = self.front.is_none() && !matches!(self.aim, Aim::Button(_));
        is_on_field && self.beside_cursor(direction).is_none()
    }

    fn report(&self, state: &mut Map<String, Value>, context: &Context) {
        state.insert("cursor".into(), json!([self.cursor.col, self.cursor.row]));
        state.insert("shown_seconds".into(), self.seconds(context.now).into());
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut dyn Play> {
        Some(&mut self.play)
    }

    fn restart(&mut self) {
        self.bring_up(None);
        self.cursor = self.play.field().size().centre();
        if let Aim::Button(_) = self.aim {
            self.aim = Aim::Cursor;
        }
    }
}
