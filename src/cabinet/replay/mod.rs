//! Watching a recorded game in its own screen, with pause, speed and stepping.

mod controls;
mod pointer;

use super::focus::Focus;
use super::stage::Stage;
use super::timing::FRAME;
use super::{Cabinet, Mode};
use crate::play::{Corrupt, Play, Recording};
use crate::screens::ScreenId;
use crate::time::Ticks;

const LEAD_IN: Ticks = Ticks::from_ms(700);
/// Each speed's name, and its ticks of the game to two of the viewer's.
const SPEEDS: [(&str, u64); 5] = [("x.5", 1), ("x1", 2), ("x2", 4), ("x4", 8), ("x8", 16)];
const NORMAL_SPEED: usize = 1;

/// How a replay treats the player's long thoughts. The timer jumps over what is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// With its controls, and no wait over 10 s.
    Watched,
    /// With no controls, and no wait over 1.5 s.
    Exported,
}

pub struct Replay {
    recording: Recording,
    pace: Pace,
    /// How many of its moves have been made.
    made: usize,
    /// The game's time since the last of them.
    waited: Ticks,
    speed: usize,
    /// Half a tick left over from the slowest speed.
    spare_half: u64,
    paused: bool,
    /// Whether the last move is still being shown.
    ending: bool,
    /// The screen to go back to. Without one, the replay is all that the program was started for.
    behind: Option<ScreenId>,
}

impl Replay {
    pub fn is_playing(&self) -> bool {
        !self.paused && (self.made < self.recording.length() || self.ending)
    }

    pub fn due(&self, now: Ticks) -> Option<Ticks> {
        self.is_playing().then(|| now + FRAME)
    }

    /// The time that the player took over the next move.
    fn gap(&self) -> Ticks {
        self.recording.time_after(self.made + 1) - self.recording.time_after(self.made)
    }

    fn shown_gap(&self) -> Ticks {
        let longest = Ticks::from_ms(if self.pace == Pace::Watched { 10_000 } else { 1_500 });
        if self.made == 0 { LEAD_IN } else { self.gap().min(longest) }
    }
}

impl Cabinet {
    /// Plays a recording. Closing it ends the program, unless it was opened from the overlay.
    pub fn watch(&mut self, recording: Recording, pace: Pace) -> Result<(), Corrupt> {
        Play::restore(&recording, Ticks::ZERO)?;
        let start = Play::restore(&recording.cut(0), Ticks::ZERO)?;
        self.save();
        let from_overlay = self.overlay.is_some();
        let left = self.show(Stage::new(ScreenId::Game(recording.game()), |_| start));
        let behind = from_overlay.then_some(left.id);
        self.waiting.push(left);
        self.lent.focus = Focus::HERE;
        self.mode = Mode::Replay(Box::new(Replay {
            recording,
            pace,
            made: 0,
            waited: Ticks::ZERO,
            speed: NORMAL_SPEED,
            spare_half: 0,
            paused: false,
            ending: false,
            behind,
        }));
        Ok(())
    }

    /// Goes back to the menu that the replay was opened from, so that the game behind stays paused.
    pub(super) fn close_replay(&mut self) {
        let Mode::Replay(replay) = &self.mode else { return };
        let Some(place) = self.waiting.iter().position(|stage| Some(stage.id) == replay.behind)
        else {
            return self.quit();
        };
        let stage = self.waiting.swap_remove(place);
        self.show(stage);
        self.mode = Mode::Player;
        self.toggle_overlay();
    }

    pub(super) fn advance_replay(&mut self, span: Ticks) {
        let is_live = self.is_live();
        let Mode::Replay(replay) = &mut self.mode else { return };
        if !is_live || !replay.is_playing() {
            return;
        }
        let halves = span.0 * SPEEDS[replay.speed].1 + replay.spare_half;
        replay.spare_half = halves % 2;
        let mut left = Ticks(halves / 2);
        while self.advance_to_next_move(&mut left) {}
    }

    /// Spends some of `left` on the wait for the next move, and makes the move if that is reached.
    fn advance_to_next_move(&mut self, left: &mut Ticks) -> bool {
        let is_animating = |stage: &Stage| matches!(stage.screen.play(), Some(Play::Kalah(play)) if play.is_animating());
        let Mode::Replay(replay) = &mut self.mode else { return false };
        let more = replay.made < replay.recording.length();
        let to_wait = replay.shown_gap() - replay.waited;
        let span = if more && !is_animating(&self.stage) { to_wait.min(*left) } else { *left };
        *left = *left - span;
        replay.waited += span;
        self.advance_stage(span);
        let Mode::Replay(replay) = &mut self.mode else { return false };
        replay.ending = is_animating(&self.stage);
        if !more || replay.ending || span < to_wait {
            return false;
        }
        self.stage.now += replay.gap() - replay.waited;
        match (&replay.recording, self.stage.screen.play_mut()) {
            (Recording::Mines(game), Some(Play::Mines(play))) => {
                play.make(game.moves[replay.made].step, self.stage.now)
            }
            (Recording::Kalah(game), Some(Play::Kalah(play))) => {
                _ = play.sow(game.moves[replay.made].step, self.stage.now)
            }
            _ => {}
        }
        replay.made += 1;
        replay.waited = Ticks::ZERO;
        replay.ending = is_animating(&self.stage);
        self.point_out_last_move();
        self.hear_news();
        true
    }

    /// Shows the game as it was after `made` moves.
    fn seek(&mut self, made: usize, paused: bool) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        let made = made.min(replay.recording.length());
        (replay.made, replay.waited, replay.paused, replay.ending) =
            (made, Ticks::ZERO, paused, false);
        if let Ok(play) = Play::restore(&replay.recording.cut(made), self.stage.now) {
            self.stage.replace_play(play);
            self.point_out_last_move();
        }
    }
}
