//! How the end of a game is marked, with no more than Intuition gave a program: the titles of the
//! window and the screen, a flash of the screen, and a highlight.

use crate::games::mines::{MinesPlay, Status};
use crate::mines::Outcome;
use crate::settings::Motion;
use crate::time::Ticks;

const FLASH: Ticks = Ticks::from_ms(120);
/// From one change of the timer's highlight to the next.
const BLINK: Ticks = Ticks::from_ms(200);
/// The changes after the first. It is even, so the timer stays lit.
const BLINKS: u64 = 6;

#[derive(Debug, Clone, Copy)]
pub struct Ending {
    outcome: Outcome,
    is_best: bool,
    /// In the screen's time.
    at: Ticks,
    motion: Motion,
}

impl Ending {
    pub fn of(play: &MinesPlay, motion: Motion) -> Option<Self> {
        let Status::Over(outcome) = play.status() else { return None };
        Some(Self { outcome, is_best: play.is_best(), at: play.ended_at()?, motion })
    }

    /// The narrowest window has room for 11 letters.
    pub const fn window_title(self) -> &'static str {
        match self.outcome {
            Outcome::Won if self.is_best => "Best time!",
            Outcome::Won => "You win!",
            Outcome::Lost => "BOOM!",
            Outcome::Shown => "Given up",
        }
    }

    pub const fn screen_title(self) -> &'static str {
        match self.outcome {
            Outcome::Won => "MineField: the field is clear. Well done!",
            Outcome::Lost => "MineField: you dug up a mine. NEW lays another field.",
            Outcome::Shown => "MineField: here are the mines. NEW lays another field.",
        }
    }

    /// The flash begins a tick late, so that a replay which stands at its last move shows none.
    pub fn flashes_screen(self, now: Ticks) -> bool {
        let is_time = self.at < now && now < self.at + FLASH;
        self.outcome == Outcome::Lost && self.motion == Motion::Full && is_time
    }

    pub fn lights_timer(self, now: Ticks) -> bool {
        let is_lit = self.blinks_by(now).min(BLINKS).is_multiple_of(2);
        self.outcome == Outcome::Won && (is_lit || self.motion == Motion::Reduced)
    }

    fn blinks_by(self, now: Ticks) -> u64 {
        (now - self.at).0 / BLINK.0
    }

    /// When it next looks different.
    pub fn due(self, now: Ticks) -> Option<Ticks> {
        match self.outcome {
            _ if self.motion == Motion::Reduced => None,
            Outcome::Won => {
                (self.blinks_by(now) < BLINKS).then(|| now + (now - self.at).until_next(BLINK))
            }
            Outcome::Lost => {
                [self.at + Ticks::ONE, self.at + FLASH].into_iter().find(|&at| at > now)
            }
            Outcome::Shown => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_due_just_when_its_look_changes_and_then_comes_to_rest() {
        for outcome in [Outcome::Won, Outcome::Lost, Outcome::Shown] {
            let ending = Ending { outcome, is_best: false, at: Ticks(7), motion: Motion::Full };
            let look = |now| (ending.flashes_screen(now), ending.lights_timer(now));
            for now in (7..400).map(Ticks) {
                let change = (now.0..800).map(Ticks).find(|&later| look(later) != look(now));
                assert_eq!(ending.due(now), change, "{outcome:?} at {now:?}");
            }
        }
    }

    #[test]
    fn with_reduced_motion_it_has_its_last_look_at_once_and_is_never_due() {
        for outcome in [Outcome::Won, Outcome::Lost, Outcome::Shown] {
            let ending = Ending { outcome, is_best: false, at: Ticks(7), motion: Motion::Reduced };
            for now in (7..400).map(Ticks) {
                assert!(!ending.flashes_screen(now));
                assert_eq!(ending.lights_timer(now), outcome == Outcome::Won);
                assert_eq!(ending.due(now), None);
            }
        }
    }
}
