//! Attract mode: the solvers play each game in turn, through the same events as a visitor.

mod gestures;

use std::collections::VecDeque;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::cabinet::bulletin::{Bulletin, Card};
use crate::cabinet::engine::{Click, DEMO_LEVEL, Engine};
use crate::cabinet::games::{GameCommand, Role};
use crate::cabinet::layer::{Command, Commands, Layer, Notification};
use crate::cabinet::view::{Status, View};
use crate::cabinet::words::say;
use crate::gfx::Point;
use crate::play::{Answer, Job, Settings};
use crate::screens::{ScreenId, Target};
use crate::time::Ticks;
use gestures::Gesture;

const LOOK_AGAIN: Ticks = Ticks::from_ms(250);
const ADMIRE: Ticks = Ticks::from_seconds(4);
/// A long game makes way for the next after this.
const LONGEST_TURN: Ticks = Ticks::from_seconds(150);
const THINKING_MS: Range<u64> = 100..700;
const AIMING_MS: Range<u64> = 60..220;

pub struct Attract {
    /// The operator's, to which every reset returns.
    settings: Settings,
    rng: Xoshiro256PlusPlus,
    demo: Option<Demo>,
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
    /// When it last did anything.
    since: Ticks,
}

impl Attract {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self { settings, rng: Xoshiro256PlusPlus::seed_from_u64(seed), demo: None }
    }

    /// Shows the game in front playing itself, or the next if that is doing so already.
    fn start(&mut self, view: &View, out: &mut Commands) {
        let games = &view.shared.offered;
        let shown = games.iter().position(|&game| ScreenId::Game(game) == view.games.front().id());
        let next = shown.map_or(0, |place| place + usize::from(self.demo.is_some()));
        let settings = Settings { computer: true, opponent: DEMO_LEVEL, ..self.settings.clone() };
        out.push(Command::ResetSettings(Box::new(settings)));
        out.push(GameCommand::Reset(games[next % games.len()], Role::Demo));
        self.demo =
            Some(Demo { ends: view.now() + LONGEST_TURN, since: view.now(), ..Demo::default() });
    }

    /// Leaves a new game ready, of the kind that drew the visitor in.
    fn stop(&mut self, view: &View, out: &mut Commands) {
        self.demo = None;
        out.push(Command::ResetSettings(Box::new(self.settings.clone())));
        if let ScreenId::Game(game) = view.games.front().id() {
            out.push(GameCommand::Reset(game, Role::Player));
        }
    }
}

impl Demo {
    fn due(&self) -> Option<Ticks> {
        let wait = self.gestures.front().map_or(LOOK_AGAIN, |gesture| gesture.wait);
        self.job.is_none().then(|| self.since + wait)
    }

    /// Sets out for the next click, or asks the solver for more.
    fn decide(&mut self, engine: &dyn Engine, view: &View, rng: &mut Xoshiro256PlusPlus) {
        self.plan.retain(|click| engine.is_playable(click.target));
        let Some(Click { target, button }) = self.plan.pop_front().or(engine.demo_opening()) else {
            self.job = Some(engine.demo_job(rng.random()));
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

    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        match (notification, &mut self.demo) {
            (Notification::Idle, _) => self.start(view, out),
            (Notification::Visitor, _) => self.stop(view, out),
            (Notification::Opened { .. }, Some(demo)) => {
                demo.pointer = Some(view.format().bounds().centre())
            }
            _ => {}
        }
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        self.demo.as_ref()?.due()
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let now = view.now();
        let is_due = |demo: &&mut Demo| demo.due().is_some_and(|due| now >= due);
        let (Some(demo), Some(play), Some(engine)) =
            (self.demo.as_mut().filter(is_due), view.play(), view.engine())
        else {
            return;
        };
        demo.since = now;
        if let Some(Gesture { pointer, event, .. }) = demo.gestures.pop_front() {
            demo.pointer = Some(pointer);
            out.push(GameCommand::Deliver(event));
        } else if now >= demo.ends {
            self.start(view, out);
        } else if !play.is_busy() && play.is_over() {
            demo.ends = demo.ends.min(now + ADMIRE);
        } else if !play.is_busy() {
            demo.decide(engine, view, &mut self.rng);
        }
    }

    fn job(&self) -> Option<&Job> {
        self.demo.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, _: &mut Commands) {
        let (Some(demo), Some(engine)) = (&mut self.demo, view.engine()) else { return };
        demo.job = None;
        demo.since = view.now() + Ticks::from_ms(self.rng.random_range(THINKING_MS));
        demo.plan = engine.demo_clicks(answer, demo.last_target).into();
        demo.last_target = demo.plan.back().map(|click| click.target);
        if demo.plan.is_empty() {
            demo.ends = view.now();
        }
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        if self.demo.is_some() {
            let blocks = view.engine().map(|engine| engine.rules(view.shared)).unwrap_or_default();
            bulletin.card = Card { blocks, is_modal: true, ..Card::default() };
            bulletin.remark = Some(say!(view.words(), "invitation"));
        }
    }
}
