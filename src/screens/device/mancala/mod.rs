//! Mancala, as the handheld's firmware might have had it.

mod board;
mod commentary;
mod options;
mod pages;
mod stones;
mod view;

use super::chrome::Banner;
use super::controls::{self, Command, Link, wrap};
use super::help::Help;
use crate::games::Play;
use crate::games::kalah::{KalahPlay, Refusal};
use crate::gfx::{Format, Frame, Rect};
use crate::input::{Button, Direction, Key, Stroke};
use crate::kalah::{Hole, Pit, Side};
use crate::screens::list::play_of;
use crate::screens::{Context, Event, HelpPart, Listing, Request, Screen, ScreenId};
use crate::time::Ticks;
use crate::widgets::{Spot, Target, spot_at};
use board::{COLUMNS, column_of, pit_in};
use options::OptionsPage;
use pages::{MANUAL, RecordsPage};
use view::View;

const REFUSAL_TIME: Ticks = Ticks::from_ms(1500);

#[derive(Debug, Clone, Copy)]
enum Page {
    Board,
    Records(RecordsPage),
    Options(OptionsPage),
}

pub const LISTING: Listing = Listing {
    title: "Mancala",
    build: |play| Box::new(DeviceMancala::new(play_of(play))),
    shelf: Some(ScreenId::DeviceShelf),
    help: &HelpPart::of_game("help-mancala", "help-device-mancala"),
    options: Some(crate::settings::Page::Mancala),
    shows_result: true,
    has_sound: true,
};

pub struct DeviceMancala {
    play: KalahPlay,
    /// The cursor's column, from the left. Its row is the mover's.
    column: usize,
    page: Page,
    /// It lies over any page.
    help: Option<Help>,
    /// Why a pit was refused, and until when that is shown.
    refusal: Option<(Refusal, Ticks)>,
    /// Whether the options page has changed a setting since this game began.
    has_new_options: bool,
}

impl DeviceMancala {
    pub fn new(play: KalahPlay) -> Self {
        Self {
            play,
            column: 0,
            page: Page::Board,
            help: None,
            refusal: None,
            has_new_options: false,
        }
    }

    fn shows_board(&self) -> bool {
        self.help.is_none() && matches!(self.page, Page::Board)
    }

    fn view(&self) -> View<'_> {
        View { play: &self.play, column: self.column, refusal: self.refusal.map(|(why, _)| why) }
    }

    fn options_wait(&self, context: &Context) -> bool {
        self.has_new_options && self.play.differs_from(context.settings)
    }

    fn links(&self, context: &Context) -> Vec<Link> {
        match self.page {
            _ if self.help.is_some() => Help::LINKS.to_vec(),
            Page::Records(page) => page.links().collect(),
            Page::Options(_) => OptionsPage::links().collect(),
            Page::Board => self.view().links(context),
        }
    }

    fn pit_at(&self, context: &Context) -> Option<(Side, Pit)> {
        match spot_at(&self.targets(context), context.pointer)?.target {
            Target::Pit(side, pit) => Some((side, pit)),
            _ => None,
        }
    }

    fn choose(&mut self, side: Side, pit: Pit, context: &Context) {
        self.column = column_of(side, pit);
        let chosen = self.play.choose(side, pit, context.settings.sowing_speed, context.now);
        self.refusal = chosen.err().map(|why| (why, context.now + REFUSAL_TIME));
    }

    /// The keys that work on every page. Says whether `command` was one.
    fn navigate(
        &mut self,
        command: Command,
        context: &Context,
        requests: &mut Vec<Request>,
    ) -> bool {
        use Command::{Back, Escape, Flag, Go, NewGame, Options, Records};
        // There is nothing to flag, so the controller's X is free to stand for `o`.
        match (command, self.page) {
            (Command::Help, _) => self.help = Some(Help::open(&MANUAL)),
            (NewGame, _) => requests.push(Request::NewGame),
            (Records | Go | Back, Page::Records(_)) => self.page = Page::Board,
            (Options | Flag | Back | Escape, Page::Options(_)) => {
                self.page = Page::Board;
                // A game without a move has nothing to lose, so it need not wait for `r`.
                if self.options_wait(context) {
                    requests.push(Request::ApplyOptions);
                }
            }
            (Escape | Back, _) => {
                self.page = Page::Board;
                requests.push(Request::Open(ScreenId::DeviceShelf));
            }
            (Records, _) => self.page = Page::Records(RecordsPage::of(&self.play)),
            (Options | Flag, _) => self.page = Page::Options(OptionsPage::default()),
            _ => return false,
        }
        true
    }

    fn handle_board(&mut self, is_click: bool, command: Option<Command>, context: &Context) {
        if self.play.finish_animation(context.now) {
            return;
        }
        let side = self.play.keyed_side();
        let chosen = match command {
            Some(Command::Step(direction)) => {
                self.column = wrap(self.column, direction.step().x, COLUMNS);
                None
            }
            Some(Command::Dig | Command::Go) => Some((side, pit_in(side, self.column))),
            Some(Command::Digit(digit @ 1..=6)) => {
                Some((side, pit_in(side, usize::from(digit) - 1)))
            }
            _ => self.pit_at(context).filter(|_| is_click),
        };
        if let Some((side, pit)) = chosen {
            self.choose(side, pit, context);
        }
    }
}

impl Screen for DeviceMancala {
    fn format(&self) -> Format {
        Format::HANDHELD
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        match (self.help, self.page) {
            (Some(help), _) => help.draw(frame),
            (None, Page::Board) => self.view().draw(frame, context),
            (None, Page::Records(page)) => page.draw(frame, context.records),
            (None, Page::Options(page)) => {
                let waiting = self.options_wait(context) && !self.play.sowings().is_empty();
                page.draw(frame, context.settings, waiting);
            }
        }
    }

    fn targets(&self, context: &Context) -> Vec<Spot> {
        let mut spots: Vec<Spot> = self.links(context).into_iter().map(Link::spot).collect();
        if self.shows_board() {
            spots.extend(self.view().shown_banner(context).map(|_| Banner::SPOT));
            spots.extend(board::spots());
        }
        spots
    }

    fn hollow(&self, target: Target) -> Option<Rect> {
        let Target::Pit(side, pit) = target else { return None };
        Some(board::well(Hole::Pit(side, pit)).inset(-1, -1))
    }

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>) {
        match event {
            Event::Up(_) => return,
            Event::Motion => {
                if let Some((side, pit)) = self.pit_at(context) {
                    self.column = column_of(side, pit);
                }
                return;
            }
            _ => {}
        }
        let is_click = matches!(event, Event::Down(Button::LEFT | Button::Finger));
        let command = Command::of(event, &self.links(context), context.pointer);
        if let Some(help) = self.help {
            self.help = command.map_or(Some(help), |command| help.after(command));
            return;
        }
        if command.is_some_and(|command| self.navigate(command, context, requests)) {
            return;
        }
        match (&mut self.page, command) {
            (Page::Board, _) => self.handle_board(is_click, command, context),
            (Page::Records(page), Some(command)) => *page = page.after(command),
            (Page::Options(page), Some(command)) => {
                let setting = match command {
                    _ if is_click => page.pick(context.pointer),
                    Command::Step(direction) => page.step(direction, context.settings),
                    Command::Dig | Command::Go => page.step(Direction::Right, context.settings),
                    _ => None,
                };
                self.has_new_options |= setting.is_some();
                requests.extend(setting.map(Request::Change));
            }
            (_, None) => {}
        }
    }

    fn can_be_hurried(&self) -> bool {
        self.play.is_busy()
    }

    fn due(&self, _context: &Context) -> Option<Ticks> {
        self.refusal.map(|(_, until)| until)
    }

    fn wake(&mut self, context: &Context) {
        self.refusal.take_if(|&mut (_, until)| until <= context.now);
    }

    fn is_at_edge(&self, direction: Direction, _context: &Context) -> bool {
        self.shows_board() && controls::leaves_row(self.column, direction, COLUMNS)
    }

    fn own_keys(&self) -> &'static [Key] {
        controls::OWN_KEYS
    }

    fn direction(&self, stroke: Stroke) -> Option<Direction> {
        controls::direction(stroke)
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut dyn Play> {
        Some(&mut self.play)
    }

    fn restart(&mut self) {
        self.page = Page::Board;
        self.help = None;
        self.refusal = None;
        self.has_new_options = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use crate::stored::{Game, GameId, Header, Records};

    #[test]
    fn a_banner_that_is_hidden_for_study_cannot_be_pressed() {
        let (settings, records) = (Settings::default(), Records::default());
        let header = Header::new(Game::DeviceMancala, GameId(0), 0);
        let last_move = "0,0,0,0,0,1,9/2,0,0,0,0,0,3".parse().unwrap();
        let mut play = KalahPlay::from_position(header, &settings, last_move);
        assert!(play.sow(Pit::Sixth, Ticks::ZERO) && play.finish_animation(Ticks::ZERO));
        let mut screen = DeviceMancala::new(play);
        let context = Context::plain(&settings, &records);
        let is_restart = |spot: &Spot| spot.target == Target::Label("R restart");
        let pointer = screen.targets(&context).into_iter().find(is_restart).unwrap().rect.centre();
        for (studying, expected) in [(false, vec![Request::NewGame]), (true, vec![])] {
            let (context, mut requests) = (Context { pointer, studying, ..context }, Vec::new());
            assert_eq!(screen.targets(&context).iter().any(is_restart), !studying);
            screen.handle(Event::Down(Button::LEFT), &context, &mut requests);
            assert_eq!(requests, expected);
        }
    }
}
