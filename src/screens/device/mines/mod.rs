//! The handheld's Minesweeper.

mod grid;
mod imu;
mod pages;
mod tilt;

use serde_json::{Map, Value, json};

use super::chrome::{BAR_LINKS, Banner, TopBar};
use super::controls::{self, Command, Link, wrap};
use super::help::Help;
use super::palette::{self, GOLD, NIGHT, RED, WHITE};
use crate::games::Play;
use crate::games::mines::MinesPlay;
use crate::gfx::{Format, Frame, Point, Rect};
use crate::input::{Button, Direction, Key, Mouse, Stroke};
use crate::mines::{Outcome, Square};
use crate::screens::list::play_of;
use crate::screens::{
    Context, Counters, Event, FieldPlace, HelpPart, Listing, Request, Screen, ScreenId,
};
use crate::settings::{Setting, TiltSource};
use crate::stored::{DeviceLevel, MinesLevel};
use crate::time::Ticks;
use crate::widgets::{Spot, Target, spot_at};
use grid::Grid;
use imu::Imu;
use pages::{MANUAL, RecordsPage};

const LOWEST_COUNT: i32 = -99;
const HIGHEST_SECONDS: u64 = 999;
/// A quick player's next click may be on its way to another square, which the banner now covers.
const BANNER_GRACE: Ticks = Ticks::from_ms(600);

pub const LISTING: Listing = Listing {
    title: "Minesweeper",
    build: |play| Box::new(DeviceMines::new(play_of(play))),
    shelf: Some(ScreenId::DeviceShelf),
    help: &HelpPart::of_game("help-mines", "help-device-mines"),
    options: Some(crate::settings::Page::DeviceMines),
    shows_result: true,
    has_sound: false,
};

pub struct DeviceMines {
    play: MinesPlay,
    cursor: Square,
    imu: Imu,
    shows_records: bool,
    /// It lies over the records page too.
    help: Option<Help>,
}

impl DeviceMines {
    pub fn new(play: MinesPlay) -> Self {
        Self {
            cursor: play.field().size().centre(),
            play,
            imu: Imu::default(),
            shows_records: false,
            help: None,
        }
    }

    fn level(&self) -> DeviceLevel {
        match self.play.level() {
            MinesLevel::Device(level) => level,
            MinesLevel::MineField(_) => unreachable!("the handheld is given only its own plays"),
        }
    }

    fn records_page(&self) -> RecordsPage {
        RecordsPage { level: self.level(), first_dig: self.play.first_dig() }
    }

    fn shows_field(&self) -> bool {
        self.help.is_none() && !self.shows_records
    }

    fn seconds(&self, context: &Context) -> u64 {
        self.play.elapsed(context.now).seconds()
    }

    fn banner(&self, context: &Context) -> Option<Banner> {
        if self.play.field().outcome()? != Outcome::Won {
            return Some(Banner {
                headline: "BOOM",
                ink: RED,
                detail: if context.names_keys() { "R restart   B records" } else { "play again" }
                    .to_owned(),
            });
        }
        let seconds = self.seconds(context);
        let detail = if self.play.is_best() {
            format!("{seconds}s  NEW BEST!")
        } else {
            let tally = self.records_page().tally(context.records, self.level());
            format!("{seconds}s   best {}", pages::best_time(tally))
        };
        Some(Banner { headline: "CLEARED", ink: GOLD, detail })
    }

    fn draw_game(&self, frame: &mut Frame, context: &Context) {
        palette::clear(frame, NIGHT);
        Grid::of(self.level()).draw(frame, self.play.field(), self.cursor);
        let banner = self.banner(context);
        let mines_left = self.play.field().mines_left().max(LOWEST_COUNT);
        let level = (pages::level_name(self.level()), GOLD);
        TopBar {
            icon: "flag-icon",
            count: (mines_left, if mines_left < 0 { RED } else { WHITE }),
            title: banner.as_ref().map_or(level, |banner| (banner.headline, banner.ink)),
            readout: &format!("{:03}s", self.seconds(context).min(HIGHEST_SECONDS)),
        }
        .draw(frame);
        self.imu.draw(frame);
    }

    fn links(&self, context: &Context) -> Vec<Link> {
        if self.help.is_some() {
            Help::LINKS.to_vec()
        } else if self.shows_records {
            self.records_page().links().collect()
        } else {
            let banner = self.banner(context).filter(|_| !context.studying);
            let banner = banner.into_iter().flat_map(|banner| banner.links());
            banner.chain(BAR_LINKS).chain([Imu::LINK]).collect()
        }
    }

    /// What an event asks. A click or a touch on a square also brings the cursor there.
    fn interpret(&mut self, event: Event, context: &Context) -> Option<Command> {
        let (square, command) = match event {
            Event::TouchDig(square) => (square, Command::Dig),
            Event::TouchFlag(square) => (square, Command::Flag),
            Event::Tilt | Event::Down(Button::Mouse(Mouse::Middle)) => return Some(Command::Tilt),
            Event::Down(button) if self.shows_field() => {
                let is_right = button == Button::Mouse(Mouse::Right);
                let command = if is_right { Command::Flag } else { Command::Dig };
                match spot_at(&self.targets(context), context.pointer).map(|spot| spot.target) {
                    Some(Target::Label(_)) if self.banner_is_fresh(context.now) => return None,
                    Some(Target::Label(label)) if label == Imu::LINK.label => {
                        return (!is_right).then_some(Command::Tilt);
                    }
                    // While the mouse tilts, a click acts on the cursor and not on the square under it.
                    _ if self.imu.follows(TiltSource::Mouse) && !self.play.is_over() => {
                        (self.cursor, command)
                    }
                    Some(Target::Square(square)) => (square, command),
                    _ => return Command::of(event, &self.links(context), context.pointer),
                }
            }
            _ => return Command::of(event, &self.links(context), context.pointer),
        };
        self.cursor = square;
        Some(command)
    }

    fn obey(&mut self, command: Command, context: &Context, requests: &mut Vec<Request>) {
        if let Some(help) = self.help {
            self.help = help.after(command);
            return;
        }
        match command {
            Command::Help => self.help = Some(Help::open(&MANUAL)),
            Command::Records => self.shows_records = !self.shows_records,
            Command::NewGame => requests.push(Request::NewGame),
            Command::Digit(digit @ 1..=3) => {
                self.shows_records = false;
                let level = DeviceLevel::ALL[usize::from(digit) - 1];
                if level != self.level() {
                    requests
                        .extend([Request::Change(Setting::DeviceLevel(level)), Request::NewGame]);
                }
            }
            Command::Go | Command::Back if self.shows_records => self.shows_records = false,
            Command::Escape | Command::Back => {
                self.shows_records = false;
                requests.push(Request::Open(ScreenId::DeviceShelf));
            }
            _ if self.shows_records => {}
            Command::Step(direction) => self.step(direction),
            Command::Dig | Command::Go => self.play.dig_or_chord(self.cursor, context.now),
            Command::Flag => self.play.cycle_mark(self.cursor, false, context.now),
            Command::Tilt => self.imu.toggle(context),
            Command::Digit(_) | Command::Options => {}
        }
    }

    fn banner_is_fresh(&self, now: Ticks) -> bool {
        self.play.ended_at().is_some_and(|ended| now < ended + BANNER_GRACE)
    }

    fn step(&mut self, direction: Direction) {
        let (size, step) = (self.play.field().size(), direction.step());
        let along = |at: u8, step, count: u8| wrap(at.into(), step, count.into()) as u8;
        let Square { col, row } = self.cursor;
        self.cursor = Square::new(along(col, step.x, size.cols()), along(row, step.y, size.rows()));
    }
}

impl Screen for DeviceMines {
    fn format(&self) -> Format {
        Format::HANDHELD
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        match self.help {
            Some(help) => help.draw(frame),
            None if self.shows_records => self.records_page().draw(frame, context.records),
            None => self.draw_game(frame, context),
        }
    }

    fn draw_front(&self, frame: &mut Frame, context: &Context) {
        if let Some(banner) =
            self.banner(context).filter(|_| self.shows_field() && !context.studying)
        {
            banner.draw(frame);
        }
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let mut spots: Vec<Spot> = self.links(context).into_iter().map(Link::spot).collect();
        if self.shows_field() {
            spots.extend((self.play.is_over() && !context.studying).then_some(Banner::SPOT));
            spots.extend(Grid::of(self.level()).spots());
        }
        spots
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        if matches!(event, Event::Motion | Event::Up(_)) {
            return;
        }
        if let Some(command) = self.interpret(event, context) {
            self.obey(command, context, requests);
        }
    }

    fn due(&self, _context: &Context) -> Option<Ticks> {
        self.imu.due()
    }

    fn wake(&mut self, context: &Context) {
        if let Some(direction) = self.imu.wake(context).filter(|_| self.shows_field()) {
            self.step(direction);
        }
    }

    fn own_keys(&self) -> &'static [Key] {
        controls::OWN_KEYS
    }

    fn direction(&self, stroke: Stroke) -> Option<Direction> {
        controls::direction(stroke)
    }

    fn takes_stick(&self, _context: &Context) -> bool {
        self.imu.follows(TiltSource::Stick) && self.shows_field()
    }

    fn field(&self) -> Option<FieldPlace> {
        self.shows_field().then(|| Grid::of(self.level()).place())
    }

    fn counters(&self, context: &Context) -> Option<Counters> {
        let mines_left = self.play.field().mines_left();
        Some(Counters { mines_left, seconds: self.seconds(context).min(HIGHEST_SECONDS) })
    }

    fn is_tilted(&self) -> Option<bool> {
        Some(self.imu.is_on())
    }

    fn cursor(&self) -> Option<Target> {
        Some(Target::Square(self.cursor))
    }

    fn is_at_edge(&self, direction: Direction, _context: &Context) -> bool {
        let (Square { col, row }, size) = (self.cursor, self.play.field().size());
        let field = Rect::new(0, 0, size.cols().into(), size.rows().into());
        self.shows_field() && !field.contains(Point::new(col.into(), row.into()) + direction.step())
    }

    fn point_out(&mut self, target: Target) {
        if let Target::Square(square) = target {
            self.cursor = square;
        }
    }

    fn report(&self, state: &mut Map<String, Value>, context: &Context) {
        state.insert("cursor".into(), json!([self.cursor.col, self.cursor.row]));
        state.insert("shown_seconds".into(), self.seconds(context).min(HIGHEST_SECONDS).into());
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut dyn Play> {
        Some(&mut self.play)
    }

    /// Tilt and its neutral pose outlast a game.
    fn restart(&mut self) {
        self.cursor = self.play.field().size().centre();
        self.shows_records = false;
        self.help = None;
    }
}
