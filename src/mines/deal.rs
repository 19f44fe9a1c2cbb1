//! Dealing: where the mines go, given the first dig.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::cells::{Cell, CellSet};
use super::{Layout, Size, Square, no_guess};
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
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Deal {
    /// Where the mines are.
    pub layout: Layout,
    /// No no-guess field was found within the bound, so this one only has an opening.
    pub fell_back: bool,
}

/// Deals a field for a first dig `at`. The same arguments give the same field on any machine.
/// Setting `stop` ends a no-guess search as if it had reached its bound.
///
/// If `at` is outside the field, there is no first dig to protect.
pub fn deal(size: Size, rule: FirstDig, at: Square, seed: u64, stop: &AtomicBool) -> Deal {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut allowed = allowed(size, rule, at, &mut rng);
    let mut mines = scatter(size, &mut allowed, &mut rng);
    let mut fell_back = rule == FirstDig::NoGuess;
    if fell_back && size.contains(at) {
        let allowed = allowed.into_iter().collect();
        if let Some(found) =
            no_guess::search(size, at.into(), mines.clone(), &allowed, &mut rng, stop)
        {
            (mines, fell_back) = (found, false);
        }
    }
    let mines: Vec<Square> = mines.iter().map(Cell::square).collect();
    Deal { layout: Layout::new(size, &mines).expect("as many mines as the size says"), fell_back }
}

/// The squares that may hold a mine: at least as many as there are mines.
fn allowed(size: Size, rule: FirstDig, at: Square, rng: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
    let mut squares = CellSet::field(size);
    if rule != FirstDig::Risky && size.contains(at) {
        squares.remove(at.into());
        if rule != FirstDig::Safe {
            let mut neighbours: Vec<Cell> = squares.around(at.into()).collect();
            neighbours.shuffle(rng);
            neighbours.truncate(size.area() - 1 - usize::from(size.mines()));
            neighbours.into_iter().for_each(|cell| squares.remove(cell));
        }
    }
    squares.iter().collect()
}

/// Any choice of the `allowed` squares, each as likely as another.
fn scatter(size: Size, allowed: &mut [Cell], rng: &mut Xoshiro256PlusPlus) -> CellSet {
    allowed.partial_shuffle(rng, size.mines().into()).0.iter().copied().collect()
}
