//! Time passing, and slow work coming back.

use super::{Cabinet, Mode};
use crate::play::{Answer, Job};
use crate::screens::Event;
use crate::time::{Ticks, earliest};

/// How often something that the cabinet animates is drawn anew: about every frame of a display.
pub(super) const FRAME: Ticks = Ticks::from_ms(15);

impl Cabinet {
    /// How long until something changes by itself: at least a tick. `None` if nothing will.
    pub fn due(&self) -> Option<Ticks> {
        let own = earliest([
            self.lent.controls.repeat_due(),
            self.touch.map(|touch| (self.now + FRAME).min(touch.since + self.hold_length())),
            self.notice.as_ref().map(|notice| notice.until),
            self.kiosk_due(),
            match &self.mode {
                Mode::Player => None,
                Mode::Replay(replay) => replay.due(self.now).filter(|_| self.is_live()),
                Mode::Attract(attract) => attract.due(),
            },
        ]);
        let staged =
            earliest([self.screen_due(), self.play_due()]).filter(|_| self.stage_runs_itself());
        let spans = [own.map(|at| at - self.now), staged.map(|at| at - self.stage.now)];
        earliest(spans).map(|span| span.max(Ticks::ONE))
    }

    /// Runs until the next thing that is due, or for `most` if that is less. Says how long it ran.
    pub fn advance(&mut self, most: Ticks) -> Ticks {
        let span = self.due().map_or(most, |due| due.min(most));
        self.now += span;
        if let Mode::Replay(_) = self.mode {
            self.advance_replay(span);
        } else if !self.is_paused() {
            self.advance_stage(span);
        }
        if let Some(direction) = self.lent.controls.repeat(self.now) {
            self.deliver(Event::Step(direction));
        }
        if self.touch.is_some_and(|touch| self.now >= touch.since + self.hold_length()) {
            self.end_touch(true);
        }
        self.notice.take_if(|notice| self.now >= notice.until);
        self.wake_attract();
        self.wake_kiosk();
        span
    }

    pub(super) fn advance_stage(&mut self, span: Ticks) {
        let screen_due = self.screen_due();
        self.stage.now += span;
        if !self.is_live() {
            return;
        }
        if let Some(play) = self.stage.screen.play_mut() {
            play.wake(self.stage.now);
        }
        if screen_due.is_some_and(|due| due <= self.stage.now) {
            self.stage.screen.wake(&self.lent.context(self.stage.now));
        }
        self.hear_news();
    }

    /// A replay moves its stage's time on at a speed of its own.
    fn stage_runs_itself(&self) -> bool {
        self.is_live() && !matches!(self.mode, Mode::Replay(_))
    }

    fn screen_due(&self) -> Option<Ticks> {
        self.stage.screen.due(&self.lent.context(self.stage.now))
    }

    fn play_due(&self) -> Option<Ticks> {
        self.stage.screen.play()?.due(self.stage.now)
    }

    /// Whether dealing, animations, the computer's turns and a replay are over, or cannot go on.
    pub fn is_settled(&self) -> bool {
        let busy = match &self.mode {
            Mode::Replay(replay) => replay.is_playing(),
            Mode::Player | Mode::Attract(_) => {
                self.stage.screen.play().is_some_and(|play| play.is_busy())
            }
        };
        !busy || !self.is_live()
    }

    /// The slow work that is wanted now. Whatever was wanted before and is not this can be dropped.
    pub fn job(&self) -> Option<Job> {
        let asked = match &self.mode {
            Mode::Replay(_) => return None,
            Mode::Attract(attract) => attract.job(),
            Mode::Player => self
                .aid
                .as_ref()
                .and_then(|aid| aid.job())
                .or(self.verdict.as_ref().and_then(|verdict| verdict.job())),
        };
        self.play_job().or_else(|| asked.cloned())
    }

    fn play_job(&self) -> Option<Job> {
        self.stage.screen.play()?.job()
    }

    /// Takes the answer to the present [`Cabinet::job`].
    pub fn answer(&mut self, answer: Answer) {
        if self.play_job().is_some() {
            if let Some(play) = self.stage.screen.play_mut() {
                play.answer(answer, self.stage.now);
            }
            self.hear_news();
        } else if self.is_attracting() {
            self.answer_attract(answer);
        } else if let Some(aid) = self.aid.as_mut().filter(|aid| aid.job().is_some()) {
            aid.receive(answer);
        } else {
            self.answer_verdict(answer);
        }
    }
}
