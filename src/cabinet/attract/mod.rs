//! Attract mode: the solvers play each game in turn, through the same inputs as a visitor.

mod hand;

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::focus::Focus;
use super::stage::Stage;
use super::{Cabinet, Mode};
use crate::gfx::Point;
use crate::input::{Input, Key, Mouse};
use crate::kalah::{Level, Side};
use crate::mines::Square;
use crate::play::{Answer, Game, Job, Play, Settings};
use crate::screens::{ScreenId, Target};
use crate::time::Ticks;

const LOOK_AGAIN: Ticks = Ticks::from_ms(250);
const ADMIRE: Ticks = Ticks::from_seconds(4);
/// A long game makes way for the next after this.
const LONGEST_TURN: Ticks = Ticks::from_seconds(150);
/// Both sides of Mancala. The stronger levels would keep a small machine's fan turning all day.
const LEVEL: Level = Level::Normal;
/// The picture rests at each of these offsets in turn, against burn-in.
const DRIFT: [(i32, i32); 8] =
    [(0, 0), (2, 1), (1, -2), (-2, -1), (-1, 2), (2, -1), (1, 2), (-2, 1)];
const DRIFT_EVERY: Ticks = Ticks::from_seconds(20);

pub struct Attract {
    rng: Xoshiro256PlusPlus,
    turn_ends: Ticks,
    /// The solver's work, while the demonstrator is thinking.
    job: Option<Job>,
    /// What it has decided on, and which button that takes.
    aims: VecDeque<(Target, Mouse)>,
    last_square: Option<Square>,
    /// The inputs that carry out the present aim, each after a wait.
    inputs: VecDeque<(Ticks, Input)>,
    /// When it last did anything.
    since: Ticks,
}

impl Attract {
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    pub fn due(&self) -> Option<Ticks> {
        self.job
            .is_none()
            .then(|| self.since + self.inputs.front().map_or(LOOK_AGAIN, |&(wait, _)| wait))
    }
}

impl Cabinet {
    /// How far a host moves the picture, in the screen's own pixels.
    pub fn drift(&self) -> Point {
        let (x, y) = DRIFT[(self.now.0 / DRIFT_EVERY.0) as usize % DRIFT.len()];
        if self.is_attracting() { Point::new(x, y) } else { Point::default() }
    }

    /// Drops all that the last visitor did, and shows a game playing itself.
    pub(super) fn start_attract(&mut self) {
        let games = &self.lent.offered;
        let shown = games.iter().position(|&game| Some(game) == self.stage.game());
        let next = shown.map_or(0, |place| place + usize::from(self.is_attracting()));
        let game = games[next % games.len()];
        self.reset(game, |settings| (settings.computer, settings.opponent) = (true, LEVEL));
        // A Shift that is still down would turn every click into a chord.
        self.lent.controls.forget(Key::Shift);
        self.lent.controls.pointer = Some(self.format().bounds().centre());
        self.mode = Mode::Attract(Box::new(Attract {
            rng: Xoshiro256PlusPlus::seed_from_u64(self.source.next_seed()),
            turn_ends: self.now + LONGEST_TURN,
            job: None,
            aims: VecDeque::new(),
            last_square: None,
            inputs: VecDeque::new(),
            since: self.now,
        }));
    }

    /// Leaves a new game ready, of the kind that drew the visitor in.
    pub(super) fn end_attract(&mut self) {
        if let Some(game) = self.stage.game() {
            self.reset(game, |_| {});
        }
        self.mode = Mode::Player;
    }

    fn reset(&mut self, game: Game, adjust: impl FnOnce(&mut Settings)) {
        let Some(kiosk) = &self.kiosk else { return };
        self.lent.settings = kiosk.settings.clone();
        adjust(&mut self.lent.settings);
        self.waiting.clear();
        self.last_game = None;
        self.tap_flags = false;
        let stage = Stage::open(ScreenId::Game(game), &mut self.source, &self.lent.settings);
        self.show(stage);
        self.lent.focus = Focus::HERE;
    }

    pub(super) fn wake_attract(&mut self) {
        let Mode::Attract(attract) = &mut self.mode else { return };
        if attract.due().is_none_or(|due| self.now < due) {
            return;
        }
        attract.since = self.now;
        if let Some((_, input)) = attract.inputs.pop_front() {
            let is_press = self.lent.controls.mimic(input, self.now);
            self.route(input, is_press);
        } else if self.now >= attract.turn_ends {
            self.start_attract();
        } else {
            self.decide();
        }
    }

    /// Sets out for the next aim, or asks the solver for more.
    fn decide(&mut self) {
        let (Mode::Attract(attract), Some(play)) = (&mut self.mode, self.stage.screen.play())
        else {
            return;
        };
        if play.is_busy() {
            return;
        }
        if play.is_over() {
            attract.turn_ends = attract.turn_ends.min(self.now + ADMIRE);
            return;
        }
        if let Play::Mines(play) = play {
            let is_covered =
                |target| matches!(target, Target::Square(square) if play.field().can_dig(square));
            attract.aims.retain(|&(target, _)| is_covered(target));
            if play.field().layout().is_none() {
                attract.aims.push_back((Target::Square(play.field().size().centre()), Mouse::Left));
            }
        }
        let Some((target, mouse)) = attract.aims.pop_front() else {
            attract.job = Some(match play {
                Play::Mines(play) => Job::Advise(play.field().view()),
                Play::Kalah(play) => Job::Reply {
                    position: play.position(),
                    rule: play.rule(),
                    level: LEVEL,
                    seed: attract.rng.random(),
                },
            });
            return;
        };
        let screen = &self.stage.screen;
        match (target, screen.cursor().filter(|_| self.stage.id.is_handheld())) {
            (Target::Square(square), Some(cursor)) => attract.walk(cursor, square, mouse),
            _ => {
                let spots = screen.targets(&self.lent.context(self.stage.now));
                if let Some(spot) = spots.iter().find(|spot| spot.target == target) {
                    attract.click(self.lent.pointer(), spot.rect.centre(), mouse);
                }
            }
        }
    }

    pub(super) fn answer_attract(&mut self, answer: Answer) {
        let Mode::Attract(attract) = &mut self.mode else { return };
        attract.job = None;
        attract.since = self.now + attract.pause(100..700);
        match (answer, self.stage.screen.play()) {
            (Answer::Advice(Ok(advice)), Some(Play::Mines(play))) => {
                attract.settle_squares(&advice, play.field())
            }
            (Answer::Reply(Some(pit)), _) => {
                attract.aims.push_back((Target::Pit(Side::Bottom, pit), Mouse::Left))
            }
            _ => attract.turn_ends = self.now,
        }
    }
}
