//! The solver playing a whole game by the rules.

use std::sync::atomic::AtomicBool;

use super::solver::next_digs;
use super::{Field, FirstDig, Move, Outcome, Size, Square, deal};

/// Plays the field that `seed` deals, and says whether the solver won. A position past the
/// solver's limit of effort counts as lost.
pub fn autoplay(size: Size, rule: FirstDig, seed: u64) -> bool {
    let first = first_dig(size, rule);
    let mut field = Field::new(size);
    field.lay(deal(size, rule, first, seed, &AtomicBool::new(false)).layout);
    field.apply(Move::Dig(first));
    while field.outcome().is_none()
        && let Ok(digs) = next_digs(&field.view())
    {
        for square in digs {
            field.apply(Move::Dig(square));
        }
    }
    field.outcome() == Some(Outcome::Won)
}

/// A corner is the likeliest square to open. When an opening is promised, it is larger further in.
fn first_dig(size: Size, rule: FirstDig) -> Square {
    const INSET: u8 = 3;
    match rule {
        FirstDig::Risky | FirstDig::Safe => Square::new(0, 0),
        FirstDig::Opening => Square::new(INSET.min(size.cols() / 3), INSET.min(size.rows() / 3)),
        FirstDig::NoGuess => size.centre(),
    }
}
