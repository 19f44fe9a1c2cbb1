//! The figures by which a game of Minesweeper is measured.

use serde::{Deserialize, Serialize};

use super::{Clicks, MinesRecording};
use crate::mines::{Face, Field, Mark, Move, ThreeBv};
use crate::time::Ticks;

/// A game's figures as far as it has gone. They give the field away, so show them only at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesFigures {
    /// 3BV: the openings, and the numbers that border none.
    pub bbbv: u32,
    /// How much of the 3BV is uncovered.
    pub bbbv_solved: u32,
    pub openings: u32,
    pub islands: u32,
    /// Format 1 did not count them.
    pub clicks: Option<Clicks>,
    /// No flag was ever set.
    pub flagless: bool,
    pub elapsed: Ticks,
}

impl MinesFigures {
    /// `None` if the game has no mines yet.
    pub fn of(game: &MinesRecording) -> Option<Self> {
        let layout = game.layout()?;
        let mut field = Field::laid(layout.clone());
        game.moves.iter().for_each(|timed| _ = field.apply(timed.step));
        let ThreeBv { total, solved, openings, islands } =
            ThreeBv::of(&layout, |square| matches!(field.face(square), Face::Open(_)));
        Some(Self {
            bbbv: total,
            bbbv_solved: solved,
            openings,
            islands,
            clicks: game.clicks,
            flagless: !game.moves.iter().any(|made| matches!(made.step, Move::Mark(_, Mark::Flag))),
            elapsed: game.elapsed,
        })
    }

    /// Solved 3BV a second. `None` if no time has passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        let seconds = self.elapsed.duration().as_secs_f64();
        (seconds > 0.0).then(|| f64::from(self.bbbv_solved) / seconds)
    }

    /// Solved 3BV a click, which chords can take past 1. `None` if no click was counted.
    pub fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks?.total();
        (clicks > 0).then(|| f64::from(self.bbbv_solved) / clicks as f64)
    }

    /// How long the whole field would have taken at this pace, in milliseconds. `None` if it was
    /// cleared, or none of it was.
    pub fn estimated_ms(&self) -> Option<u64> {
        let is_partly_solved = (1..self.bbbv).contains(&self.bbbv_solved);
        is_partly_solved.then(|| {
            self.elapsed.ms().saturating_mul(self.bbbv.into()) / u64::from(self.bbbv_solved)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{FirstDig, Square, testing};
    use crate::stored::{Game, GameId, Header, Timed};

    /// Two seconds on a field of one row, whose 3BV is two lone numbers and an opening.
    fn game(steps: &[Move]) -> MinesRecording {
        let (layout, mut clicks) = (testing::layout(".*.*..."), Clicks::default());
        steps.iter().for_each(|&step| clicks.count(step));
        MinesRecording {
            header: Header::new(Game::MineField, GameId(1), 1),
            size: layout.size(),
            first_dig: FirstDig::Safe,
            mines: Some(layout.mines().collect()),
            start: None,
            moves: steps.iter().map(|&step| Timed { at: Ticks::ZERO, step }).collect(),
            clicks: Some(clicks),
            elapsed: Ticks::from_seconds(2),
        }
    }

    fn dig(col: u8) -> Move {
        Move::Dig(Square::new(col, 0))
    }

    #[test]
    fn a_loss_is_measured_by_what_was_solved() {
        let flag = Move::Mark(Square::new(3, 0), Mark::Flag);
        let figures = MinesFigures::of(&game(&[flag, dig(6), dig(0), dig(1)])).unwrap();
        assert_eq!((figures.bbbv, figures.bbbv_solved, figures.flagless), (3, 2, false));
        assert_eq!(figures.bbbv_per_second(), Some(1.0));
        assert_eq!(figures.efficiency(), Some(0.5));
        assert_eq!(figures.estimated_ms(), Some(3000));
    }

    #[test]
    fn a_win_needs_no_estimate_and_its_own_flags_do_not_count() {
        let figures = MinesFigures::of(&game(&[dig(6), dig(0), dig(2)])).unwrap();
        assert_eq!((figures.bbbv_solved, figures.flagless), (3, true));
        assert_eq!(figures.estimated_ms(), None);
    }

    #[test]
    fn nothing_is_divided_by_zero() {
        let figures = MinesFigures::of(&MinesRecording { elapsed: Ticks::ZERO, ..game(&[]) });
        let rates = figures.map(|it| (it.bbbv_per_second(), it.efficiency(), it.estimated_ms()));
        assert_eq!(rates, Some((None, None, None)));
    }

    #[test]
    fn the_code_starts_at_the_first_dig_unless_that_was_a_mine() {
        let code = |steps: &[Move]| game(steps).board_code().unwrap().to_string();
        assert_eq!(code(&[dig(6), dig(0)]), "b=71&m=a0&s=6,0");
        assert_eq!(code(&[dig(1)]), "b=71&m=a0");
    }
}
