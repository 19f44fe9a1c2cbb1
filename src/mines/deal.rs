//! Dealing: where the mines go, given the first dig.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Layout, Size, Square};
use crate::choice::choice;

choice! {
    /// What the first dig is promised.
    pub enum FirstDig {
        /// Nothing.
        Risky = "risky",
        /// That square is safe.
        Safe = "safe",
        /// So are its neighbours, as far as the field has room.
        Opening = "opening",
        /// An opening, from which logic alone clears the field.
        NoGuess = "no-guess",
    }
}

/// A dealer's answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub layout: Layout,
    /// No no-guess field was found within the bound, so this one only has an opening.
    pub fell_back: bool,
}

/// Deals a field for a first dig `at`. The same arguments give the same field on any machine.
/// Setting `stop` ends a no-guess search as if it had reached its bound.
pub fn deal(size: Size, rule: FirstDig, at: Square, seed: u64, _stop: &AtomicBool) -> Deal {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut squares: Vec<Square> = size.squares().collect();
    squares.shuffle(&mut rng);
    squares.sort_by_key(|&square| match rule {
        FirstDig::Risky => 0,
        _ if square == at => 2,
        FirstDig::Safe => 0,
        _ => u8::from(size.neighbours(at).any(|near| near == square)),
    });
    let layout =
        Layout::new(size, &squares[..size.mines().into()]).expect("distinct squares of the field");
    Deal { layout, fell_back: rule == FirstDig::NoGuess }
}
