//! Attract mode: the solvers play each game in turn, through the same events as a visitor.

mod gestures;
mod invitation;

use std::collections::VecDeque;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::layers::parts::{score_tables, visitor};
use crate::cabinet::state::{CabinetEvent, Command, Commands, GameCommand, Role, Status};
use crate::games::{Advice, Answer, Click, Job, Play, back_end};
use crate::gfx::Point;
use crate::input::Mouse;
use crate::screens::ScreenId;
use crate::settings::Settings;
use crate::time::{Ticks, earliest};
use crate::widgets::{Block, Sign, Surface, TEXT, Target, slate};
use crate::words::say;
use gestures::Gesture;

const LOOK_AGAIN: Ticks = Ticks::from_ms(250);
const ADMIRE: Ticks = Ticks::from_seconds(6);
const SHELF_TURN: Ticks = Ticks::from_seconds(10);
const FIRST_EXPLANATION: Ticks = Ticks::from_seconds(3);
const EXPLAINING: Ticks = Ticks::from_seconds(7);
const EXPLAIN_EVERY: Ticks = Ticks::from_seconds(30);
/// A long game makes way for the next after this.
const LONGEST_TURN: Ticks = Ticks::from_seconds(150);
const THINKING_MS: Range<u64> = 100..700;
const AIMING_MS: Range<u64> = 60..220;

pub struct Attract {
    /// The operator's, to which every reset returns.
    settings: Settings,
    rng: Xoshiro256PlusPlus,
    /// The place of the last game to be shown, among those on offer.
    turn: usize,
    demo: Option<Demo>,
    /// When the last visitor had left. The invitation starts in the first language from then.
    since: Ticks,
    sign: Sign,
}

/// One game playing itself.
#[derive(Default)]
struct Demo {
    ends: Ticks,
    /// `None` until it first moves, from the middle of the screen.
    pointer: Option<Point>,
    /// The solver's work, while the demonstrator is thinking.
    job: Option<Job>,
    /// What it has decided on.
    plan: VecDeque<Click>,
    last_target: Option<Target>,
    /// What carries out the present click.
    gestures: VecDeque<Gesture>,
    /// The reason for its next move, while that is on show.
    explaining: Option<Advice>,
    explains_from: Ticks,
    /// When it last did anything.
    since: Ticks,
}

impl Attract {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            turn: 0,
            demo: None,
            since: Ticks::ZERO,
            sign: Sign::default(),
        }
    }

    fn show(&mut self, id: ScreenId, span: Ticks, view: &View, out: &mut Commands) {
        let mut settings = self.settings.clone();
        if let ScreenId::Game(game) = id {
            back_end(game).guide().demo_options.iter().for_each(|it| settings.set(it.clone()));
        }
        out.push(Command::ResetSettings(Box::new(settings)));
        out.push(GameCommand::Reset(id, Role::Demo));
        let (now, explains_from) = (view.now(), view.now() + FIRST_EXPLANATION);
        self.demo = Some(Demo { ends: now + span, since: now, explains_from, ..Demo::default() });
    }

    /// Shows the game in front playing itself, or on a shelf the first game.
    fn start(&mut self, view: &View, out: &mut Commands) {
        let games = &view.shared.offered;
        let shown = games.iter().position(|&game| ScreenId::Game(game) == view.games.front().id());
        (self.turn, self.since) = (shown.unwrap_or(0), view.now());
        self.show(ScreenId::Game(games[self.turn]), LONGEST_TURN, view, out);
    }

    /// The shelf comes between two games, where there is a choice of them.
    fn go_on(&mut self, view: &View, out: &mut Commands) {
        let games = &view.shared.offered;
        if let Some(shelf) = view.games.shelf(view.shared).filter(|_| games.len() > 1) {
            return self.show(shelf, SHELF_TURN, view, out);
        }
        self.turn = (self.turn + 1) % games.len();
        self.show(ScreenId::Game(games[self.turn]), LONGEST_TURN, view, out);
    }

    /// Leaves what drew the visitor in ready for them: the shelf, or a new game of that kind.
    fn stop(&mut self, view: &View, out: &mut Commands) {
        self.demo = None;
        out.push(Command::ResetSettings(Box::new(self.settings.clone())));
        out.push(GameCommand::Reset(view.games.front().id(), Role::Player));
    }
}

impl Demo {
    fn due(&self) -> Option<Ticks> {
        let wait = self.gestures.front().map_or(LOOK_AGAIN, |gesture| gesture.wait);
        self.job.is_none().then(|| self.since + wait)
    }

    /// Sets out for the next click, or asks the solver for more.
    fn decide(&mut self, play: &dyn Play, view: &View, rng: &mut Xoshiro256PlusPlus) {
        let Some(Click { target, button }) = play.demo_click(&mut self.plan) else {
            self.job = Some(play.demo_job(rng.random()));
            return;
        };
        let (screen, from) = (view.screen(), view.context().pointer);
        match (target, screen.cursor(), screen.pointer(&view.context())) {
            (Target::Square(to), Some(Target::Square(cursor)), None) => {
                self.gestures.extend(gestures::walk(cursor, to, from, button));
            }
            _ => {
                let aim = Ticks::from_ms(rng.random_range(AIMING_MS));
                let place = view.place_of(target).into_iter();
                self.gestures
                    .extend(place.flat_map(|to| gestures::click(from, to.centre(), aim, button)));
            }
        }
    }
}

impl Layer for Attract {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.pointer = self.demo.as_ref().and_then(|demo| demo.pointer);
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match (event, &mut self.demo) {
            (CabinetEvent::Idle, _) => self.start(view, out),
            (CabinetEvent::Visitor, _) => self.stop(view, out),
            (CabinetEvent::Opened { .. }, Some(demo)) => {
                demo.pointer = view.play().map(|_| view.format().bounds().centre());
            }
            (CabinetEvent::Kept(setting), _) => self.settings.set(setting.clone()),
            (CabinetEvent::Moved, Some(demo)) => demo.explaining = None,
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let beat = view.now() + (view.now() - self.since).until_next(invitation::BEAT);
        earliest([self.demo.as_ref()?.due(), Some(beat)])
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let now = view.now();
        let is_due = |demo: &&mut Demo| demo.due().is_some_and(|due| now >= due);
        let Some(demo) = self.demo.as_mut().filter(is_due) else { return };
        demo.since = now;
        if view.status.switching.is_some() {
            demo.explains_from = now + FIRST_EXPLANATION;
            return;
        }
        let idle = view.play().filter(|play| !play.progress().is_busy);
        if let Some(Gesture { pointer, event, .. }) = demo.gestures.pop_front() {
            demo.pointer = Some(pointer);
            out.push(GameCommand::Deliver(event));
        } else if now >= demo.ends {
            self.go_on(view, out);
        } else if idle.is_some_and(|play| play.is_over()) {
            demo.ends = demo.ends.min(now + ADMIRE);
        } else if let Some(play) = idle {
            demo.decide(play, view, &mut self.rng);
        }
    }

    fn job(&self) -> Option<&Job> {
        self.demo.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, _: &mut Commands) {
        let (Some(demo), Some(play)) = (&mut self.demo, view.play()) else { return };
        demo.job = None;
        demo.since = view.now() + Ticks::from_ms(self.rng.random_range(THINKING_MS));
        demo.plan = play.demo_plan(answer, demo.last_target).into();
        demo.last_target = demo.plan.back().map(|click| click.target);
        if view.now() >= demo.explains_from
            && let Some(advice) = play.demo_advice(answer, view.words())
        {
            (demo.since, demo.explains_from) =
                (view.now() + EXPLAINING, view.now() + EXPLAIN_EVERY);
            demo.plan = [Click { target: advice.choice, button: Mouse::Left }].into();
            demo.explaining = Some(advice);
        }
        if demo.plan.is_empty() {
            demo.ends = view.now();
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let Some(demo) = &self.demo else { return };
        let blocks = match (&demo.explaining, view.play()) {
            (Some(advice), _) => slate::blocks(&advice.text),
            (None, Some(_)) if !content.label.is_empty() => Vec::new(),
            (None, Some(_)) if !view.has_ended() => view.rules(),
            (None, _) => match score_tables::of_the_day(view.shared) {
                best if !best.is_empty() || !content.label.is_empty() => best,
                _ => vec![Block::Text(say!(view.words(), "welcome"), TEXT)],
            },
        };
        // A panel has these buttons anyway. Without one, a bar has them and a strip the explanation.
        let buttons = if view.has_panel() { Vec::new() } else { visitor::always(view.shared) };
        let summary = demo.explaining.as_ref().map(|advice| advice.text.clone());
        content.card = Card { blocks, buttons, summary, is_modal: true, ..Card::default() };
        content.marks = demo.explaining.as_ref().map(|it| it.marks.clone()).unwrap_or_default();
        content.sign = Some(invitation::text(view.now() - self.since, view));
    }

    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        if let Some(text) = content.sign.as_ref().filter(|_| self.demo.is_some()) {
            invitation::present(&self.sign, surface, text, view.now() - self.since, view);
        }
    }
}
