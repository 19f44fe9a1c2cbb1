//! The player's pointer or cursor, which a recording lacks, put back from the moves.

use crate::cabinet::{Cabinet, Mode};
use crate::gfx::Point;
use crate::mines::Move;
use crate::play::{Play, Recording};
use crate::screens::Target;
use crate::time::Ticks;

/// How long the pointer takes to reach the next move.
const GLIDE: Ticks = Ticks::from_ms(300);

impl Cabinet {
    pub(super) fn point_out_last_move(&mut self) {
        if let Mode::Replay(replay) = &self.mode
            && let Some(Target::Square(square)) =
                replay.made.checked_sub(1).and_then(|last| self.target_of_move(last))
        {
            self.stage.screen.point_out(square);
        }
    }

    fn target_of_move(&self, index: usize) -> Option<Target> {
        let Mode::Replay(replay) = &self.mode else { return None };
        match (&replay.recording, self.stage.screen.play()?) {
            (Recording::Mines(game), _) => match game.moves.get(index)?.step {
                Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _) => {
                    Some(Target::Square(square))
                }
                Move::Show => Some(Target::Label("SHOW")),
            },
            // The computer needs no pointer, so it stays where a person last played.
            (Recording::Kalah(game), Play::Kalah(play)) => {
                let made = play.sowings().iter().map(|sowing| (sowing.side, sowing.pit));
                let next =
                    game.moves.get(replay.made).map(|timed| (play.position().turn(), timed.step));
                let by_people =
                    made.chain(next).take(index + 1).filter(|&(side, _)| play.is_persons(side));
                by_people.last().map(|(side, pit)| Target::Pit(side, pit))
            }
            (Recording::Kalah(_), Play::Mines(_)) => None,
        }
    }

    /// Where the player's pointer would be: on its way from the last move to the next.
    pub(in crate::cabinet) fn replay_pointer(&self) -> Option<Point> {
        let Mode::Replay(replay) = &self.mode else { return None };
        let spots = self.stage.screen.targets(&self.context());
        let place = |index| {
            let target = self.target_of_move(index)?;
            spots.iter().find(|spot| spot.target == target).map(|spot| spot.rect.centre())
        };
        let last = replay.made.checked_sub(1).and_then(place);
        let Some(next) = place(replay.made) else { return last };
        let glide = GLIDE.min(replay.shown_gap());
        let part = if replay.waited == Ticks::ZERO {
            0.0
        } else {
            (replay.waited + glide - replay.shown_gap()).part_of(glide)
        };
        Some(last.unwrap_or(next).toward(next, part))
    }
}
