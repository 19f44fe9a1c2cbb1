//! A walk through all that a kiosk's visitor sees, for `pithead kiosk check`.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use super::Cabinet;
use super::state::{CabinetEvent, Command, GameCommand, Role};
use crate::action::Action;
use crate::games::Click;
use crate::input::{Button, Direction, Input, Mouse};
use crate::screens::{Event, ScreenId};
use crate::settings::IdleSeconds;
use crate::stored::{Ending, Game};
use crate::time::Ticks;
use crate::widgets::Target;
use crate::words::Words;

/// Long enough for a notice or confetti to go.
const PAUSE: Ticks = Ticks::from_seconds(8);
const MOMENT: Ticks = Ticks::from_ms(500);
/// No game or lesson takes more clicks, and the solver wins at least one of so many fields.
const MOST_CLICKS: usize = 1000;
const MOST_GAMES: usize = 12;

/// Is shown each scene, by its name, once in each language.
type Onlooker<'a> = &'a mut dyn FnMut(&str, &Cabinet);

struct Tour<'a> {
    cabinet: &'a mut Cabinet,
    onlooker: Onlooker<'a>,
}

impl Cabinet {
    pub fn words(&self) -> &Words {
        &self.shared.words
    }

    /// The texts on show that have too little room.
    pub fn misfits(&self) -> Vec<String> {
        let (view, picture) = (self.view(), self.picture());
        let mut surface = view.surface(None);
        surface.misfits = Some(Vec::new());
        picture.present(&mut surface, &picture.content(&view), &view);
        surface.misfits.unwrap_or_default()
    }

    /// It does its own jobs, and its effects are dropped.
    pub fn tour(&mut self, onlooker: Onlooker) {
        let (offered, mut tour) = (self.shared.offered.clone(), Tour { cabinet: self, onlooker });
        if offered.len() > 1 {
            tour.open(ScreenId::Shelf);
            tour.show("ready");
            tour.pages(Action::About, "about");
        }
        offered.into_iter().for_each(|game| tour.game(game));
    }
}

impl Tour<'_> {
    fn game(&mut self, game: Game) {
        let screen = ScreenId::Game(game);
        self.open(screen);
        self.command(CabinetEvent::Idle);
        self.show("attract");
        self.command(CabinetEvent::Visitor);
        self.open(screen);
        self.show("ready");
        self.pages(Action::About, "about");
        self.pages(Action::Menu, "menu");
        self.pages(Action::Help, "help");
        self.lesson();

        self.open(screen);
        self.play_well(1);
        self.show("playing");
        self.command(Action::Hint);
        self.show("hint");
        self.open(screen);
        self.ask_if_still_playing();
        if self.cabinet.view().guide().is_some_and(|guide| guide.has_flags) {
            self.open(screen);
            self.board().into_iter().for_each(|target| self.click_unless_over(target));
            self.show_end();
        }
        for _ in 0..MOST_GAMES {
            self.open(screen);
            self.play_well(MOST_CLICKS);
            if self.ending() == Some(Ending::Won)
                || self.cabinet.view().guide().is_some_and(|it| !it.has_flags)
            {
                break;
            }
        }
        self.show_end();
        self.command(Action::Sign);
        if !self.cabinet.picture().state()["signing"].is_null() {
            self.show("signing");
        }
    }

    fn show(&mut self, scene: &str) {
        let name = format!("{}-{scene}", self.cabinet.picture().screen().name());
        for words in self.cabinet.shared.words.clone().in_each_listed_language() {
            self.cabinet.shared.words = words;
            (self.onlooker)(&name, self.cabinet);
        }
        self.cabinet.shared.words = self.cabinet.shared.words.first_language();
    }

    fn show_end(&mut self) {
        self.wait(PAUSE);
        self.ending().into_iter().for_each(|ending| self.show(ending.name()));
    }

    fn ending(&self) -> Option<Ending> {
        self.cabinet.view().play()?.progress().ending
    }

    fn command(&mut self, command: impl Into<Command>) {
        self.cabinet.perform_one(command);
        self.work();
    }

    fn work(&mut self) {
        // A hint's first answer is enough to show, and its proof may take a minute.
        while let Some(job) = self.cabinet.job()
            && self.cabinet.picture().state()["hint"].is_null()
        {
            self.cabinet.answer(&job, &job.run(&AtomicBool::new(false)));
        }
        self.cabinet.take_effects();
    }

    /// Waits this long, and then for the game to come to rest.
    fn wait(&mut self, mut span: Ticks) {
        while span > Ticks::ZERO || !self.cabinet.picture().is_settled() {
            span = span
                - self.cabinet.advance(if span > Ticks::ZERO { span } else { MOMENT }).min(span);
            self.work();
        }
    }

    /// With a new game, and with no reset to come.
    fn open(&mut self, screen: ScreenId) {
        self.cabinet.shared.settings.idle = IdleSeconds::clamped(u32::MAX);
        self.command(GameCommand::Reset(screen, Role::Player));
        self.command(CabinetEvent::ClearNotice);
        self.wait(MOMENT);
    }

    fn ask_if_still_playing(&mut self) {
        self.command(CabinetEvent::Visitor);
        self.cabinet.shared.settings.idle = IdleSeconds::clamped(60);
        self.wait(Ticks::from_seconds(45));
        self.show("still-playing");
        self.command(CabinetEvent::Visitor);
    }

    /// Languages may need different numbers of pages, so each has the menu opened anew.
    fn pages(&mut self, action: Action, scene: &str) {
        let screen = self.cabinet.picture().screen().name();
        for words in self.cabinet.shared.words.clone().in_each_listed_language() {
            self.cabinet.shared.words = words;
            self.command(action);
            let count = self.cabinet.picture().state()["menu"]["page"][1].as_u64().unwrap_or(0);
            for page in 1..=count {
                (self.onlooker)(&format!("{screen}-{scene}-{page}"), self.cabinet);
                self.command(Command::Deliver(Event::Step(Direction::Right)));
            }
            if self.cabinet.status().menu_open {
                self.command(Action::Menu);
            }
        }
        self.cabinet.shared.words = self.cabinet.shared.words.first_language();
    }

    /// A wrong click does no harm in a lesson, so each step is found by trying them all.
    fn lesson(&mut self) {
        let step = |tour: &Self| tour.cabinet.picture().state()["lesson"].clone();
        self.command(Action::Lesson);
        for number in 1.. {
            self.wait(PAUSE);
            self.show(&format!("lesson-{number}"));
            let before = step(self);
            let clicks =
                self.board().into_iter().flat_map(|it| [(it, Mouse::Left), (it, Mouse::Right)]);
            let is_passed = clicks.into_iter().any(|(target, button)| {
                self.click(Click { target, button });
                step(self) != before
            });
            if !is_passed {
                return;
            }
        }
    }

    fn board(&self) -> Vec<Target> {
        let spots = self.cabinet.view().screen_spots().into_iter();
        spots.map(|spot| spot.target).filter(|target| target.is_board()).collect()
    }

    fn click_unless_over(&mut self, target: Target) {
        if self.ending().is_none() {
            self.click(Click { target, button: Mouse::Left });
        }
    }

    /// It makes no input but the pointer's, so that the words stay those for the kiosk's own controls.
    fn click(&mut self, Click { target, button }: Click) {
        let events = match (target, button, self.cabinet.view().place_of(target)) {
            (Target::Square(square), Mouse::Right, _) => vec![Event::TouchFlag(square)],
            (Target::Square(square), ..) => vec![Event::TouchDig(square)],
            (_, _, Some(place)) => {
                self.cabinet.input(Input::Motion(place.centre()));
                vec![Event::Down(Button::Mouse(button)), Event::Up(Button::Mouse(button))]
            }
            _ => Vec::new(),
        };
        events.into_iter().for_each(|event| self.command(Command::Deliver(event)));
        self.wait(MOMENT);
    }

    /// As attract mode would.
    fn play_well(&mut self, most_clicks: usize) {
        let mut plan = VecDeque::new();
        for seed in 0..most_clicks as u64 {
            let Some(play) = self.cabinet.view().play().filter(|play| !play.is_over()) else {
                return;
            };
            let click = play.demo_click(&mut plan).or_else(|| {
                plan =
                    play.demo_plan(&play.demo_job(seed).run(&AtomicBool::new(false)), None).into();
                play.demo_click(&mut plan)
            });
            click.into_iter().for_each(|click| self.click(click));
        }
    }
}
