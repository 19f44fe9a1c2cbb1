//! Sowing, capturing and the final sweep.

use super::{Hole, Pit, Position, Side};
use crate::choice::choice;

choice! {
    /// What happens to a last stone that lands in an empty own pit facing an empty pit.
    pub enum Rule {
        /// It is captured all the same.
        EmptyCapture = "empty-capture",
        /// It stays.
        NoEmptyCapture = "no-empty-capture",
    }
}

/// A last stone's capture of the pit that faces it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capture {
    /// The mover's pit, where the last stone fell.
    pub pit: Pit,
    /// The stones won, the last stone among them.
    pub stones: u8,
}

/// The steps of one move, in the order that they happen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sowing {
    /// Who moved.
    pub side: Side,
    /// The pit that was emptied.
    pub pit: Pit,
    /// Where each stone fell.
    pub drops: Vec<Hole>,
    /// What the last stone captured, if anything.
    pub capture: Option<Capture>,
    /// The game is over, and each row went to its own mancala.
    pub swept: bool,
    /// The same side moves again.
    pub extra_turn: bool,
}

impl Position {
    /// Plays a pit of the side to move. `None`, with no change, if it is empty or the game is over.
    pub fn sow(&mut self, pit: Pit, rule: Rule) -> Option<Sowing> {
        self.moves().find(|&legal| legal == pit)?;
        let side = self.turn;
        let mut hole = Hole::Pit(side, pit);
        let mut drops = Vec::new();
        for _ in 0..self.take(hole) {
            hole = hole.next(side);
            self.holes[hole.index()] += 1;
            drops.push(hole);
        }
        let capture = match hole {
            Hole::Pit(owner, last) if owner == side => self.capture(last, rule),
            _ => None,
        };
        let swept = self.sweep();
        let extra_turn = hole == Hole::Mancala(side) && !swept;
        if !extra_turn {
            self.turn = side.other();
        }
        Some(Sowing { side, pit, drops, capture, swept, extra_turn })
    }

    /// If the game is over, adds each row to its own mancala. Says whether it is.
    pub fn sweep(&mut self) -> bool {
        let over = self.is_over();
        if over {
            for &side in Side::ALL {
                let left: u8 = Pit::ALL.iter().map(|&pit| self.take(Hole::Pit(side, pit))).sum();
                self.holes[Hole::Mancala(side).index()] += left;
            }
        }
        over
    }

    fn capture(&mut self, pit: Pit, rule: Rule) -> Option<Capture> {
        let own = Hole::Pit(self.turn, pit);
        let facing = Hole::Pit(self.turn.other(), pit.opposite());
        if self.stones(own) != 1 || (rule == Rule::NoEmptyCapture && self.stones(facing) == 0) {
            return None;
        }
        let stones = self.take(own) + self.take(facing);
        self.holes[Hole::Mancala(self.turn).index()] += stones;
        Some(Capture { pit, stones })
    }

    fn take(&mut self, hole: Hole) -> u8 {
        std::mem::take(&mut self.holes[hole.index()])
    }
}
